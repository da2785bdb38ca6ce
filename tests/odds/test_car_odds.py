"""The odds of car chases, against programs that share no code with the rules."""

import json
from importlib import import_module
from math import sqrt

import pytest
from playouts import BENCHMARKS

from chase_widgets import Chase

CARS = BENCHMARKS / "workloads" / "cars.yaml"
VARIATIONS = {
    "wrecks, and nobody is much hurt": {
        "standard car": "economy car",
        "pickup": "economy car",
        "tram, skill: Drive Auto": "tram, skill: Drive Auto, damage: 1D6",
        "hp: 11": "hp: 40",
        "hp: 10,": "hp: 40,",
        "hp: 12": "hp: 40",
    },
    "a gate that may stand": {"gate, hp: 10": "gate, hp: 26", ", difficulty: hard": ""},
    "frail drivers": {"hp: 11": "hp: 4", "hp: 12, vehicle": "hp: 4, vehicle"},
    "frail passengers": {"hp: 10,": "hp: 3,", "hp: 12, rides": "hp: 3, rides"},
    "runners among the cars": {
        "pursuers:\n": "  Otto: {dex: 40, con: 70, mov: 14, hp: 9}\n"
        "pursuers:\n  Dog: {dex: 80, con: 40, mov: 12, hp: 7}\n"
    },
}


@pytest.fixture(autouse=True)
def peers(monkeypatch):
    monkeypatch.syspath_prepend(BENCHMARKS / "peers")


def varied(edits, folder):
    text = CARS.read_text(encoding="utf-8")
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    (path := folder / "cars.yaml").write_text(text, encoding="utf-8")
    return path


def agree(shares, playouts, expected, their_playouts):
    """Within four standard deviations of the difference, whose variance is at most this."""
    variance = (1 / playouts + 1 / their_playouts) / 4
    return shares == pytest.approx(expected, abs=4 * sqrt(variance))


@pytest.mark.parametrize("variation", VARIATIONS)
def test_a_variation_of_the_car_chase_agrees_with_the_numpy_peer(variation, tmp_path):
    path = varied(VARIATIONS[variation], tmp_path)
    odds = Chase.load(path, seed=1).odds("run", "simulate", 100_000)
    shares = {"escape": odds.escape} | {quarry.name: quarry.escape for quarry in odds}
    expected = import_module("vectorised_cars").estimate(path, 200_000, 1)
    assert agree(shares, odds.playouts, expected, 200_000)


@pytest.mark.parametrize(("peer", "playouts"), [("plain", 40_000), ("vectorised", 400_000)])
def test_the_other_peers_meet_the_reference_from_numba(peer, playouts):
    text = (BENCHMARKS / "peers" / "references.json").read_text(encoding="utf-8")
    cars = json.loads(text)["cars"]
    expected = {name: figures["escape"] for name, figures in cars["quarry"].items()}
    shares = import_module(f"{peer}_cars").estimate(CARS, playouts, 1)
    assert agree(shares, playouts, {"escape": cars["escape"], **expected}, cars["playouts"])


@pytest.mark.parametrize(
    "edits",
    [
        {"catch: contact": "catch: grab"},
        {"dex: 70": "dex: 60"},
        {"gate, hp: 10": "gate, skill: STR"},
        {"skill: Handgun": "skill: Brawl"},
        {"  - farm\n": ""},
    ],
)
def test_the_peers_refuse_what_they_would_get_wrong(edits, tmp_path):
    with pytest.raises(ValueError, match="not covered"):
        import_module("roads").load(varied(edits, tmp_path))
