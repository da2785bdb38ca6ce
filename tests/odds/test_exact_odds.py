"""Exact odds, against figures that were worked out without the engine."""

import json
from importlib import import_module

import pytest
from playouts import BENCHMARKS, enumerated, workload

from chase_widgets import Chase, ChaseError
from chase_widgets.analysis import estimate
from chase_widgets.analysis.estimate import Estimate
from chase_widgets.core.policy import read_action

REFERENCES = json.loads((BENCHMARKS / "peers" / "references.json").read_text(encoding="utf-8"))
SAFE = {"location": "gate", "safe": True}
STEADY = {"mov": 8, "speed": "success"}


def duel(route, vera=None, cultist=None, **settings):
    return Chase(
        {
            "quarry": {"Vera": {**STEADY, "dex": 60, "hp": 6, **(vera or {})}},
            "pursuers": {"Cultist": {**STEADY, "dex": 50, "hp": 6, **(cultist or {})}},
            "route": route,
            **settings,
        },
        seed=1,
    )


def hazard(name, damage=None):
    return {"hazard": name, "skill": "DEX", "damage": damage}


def exactly(chase, **how):
    return chase.odds("run", "exact", **how)


@pytest.mark.parametrize("name", ["duel", "duel-grab", "pursuit"])
def test_the_references_are_met_and_exact_is_chosen_unasked(name):
    odds = workload(name).odds("run")
    assert (odds.exact, odds.margin, odds.policy) == (True, 0, "run")
    assert odds.escape == pytest.approx(REFERENCES[name]["escape"], abs=1e-9)
    assert (odds.caught, odds.undecided) == (pytest.approx(1 - odds.escape), 0)


@pytest.mark.parametrize(
    "edits",
    [
        {"dex: 50": "dex: 65"},
        {
            "catch: contact": "catch: grab\ngap: 1",
            "hp: 10": "hp: 4",
            "mov: 8, dex: 65": "mov: 7, dex: 45",
        },
        {"STR}": "Hard STR, opens: true}", "1D3": "2D4+1", "hp: 12": "hp: 7"},
    ],
)
def test_icepool_agrees(edits, monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(BENCHMARKS / "peers")
    text = (BENCHMARKS / "workloads" / "duel.yaml").read_text(encoding="utf-8")
    for old, new in edits.items():
        assert old in text
        text = text.replace(old, new)
    (path := tmp_path / "duel.yaml").write_text(text, encoding="utf-8")
    expected = import_module("exact").exact(path)
    assert exactly(Chase.load(path)).escape == pytest.approx(expected, abs=1e-9)


def test_a_case_by_hand():
    """Vera must force the door at once, on 60, or the Cultist is upon her."""
    door = {"barrier": "door", "skill": "DEX"}
    odds = exactly(duel(["yard", "hall", door, SAFE], gap=1, catch="contact"))
    assert (odds.escape, odds.rounds) == pytest.approx((0.6, 1))
    assert odds["vera"].endings == pytest.approx(
        {("escaped", "reached the gate"): 0.6, ("caught", "run down by Cultist"): 0.4}
    )


def test_rounds_are_counted_through_a_loop():
    """A door on 25, with the pursuer walled in, takes four tries on average."""
    route = ["yard", {"barrier": "wall"}, "hall", {"barrier": "door", "skill": "STR"}, SAFE]
    odds = exactly(duel(route, {"str": 25}, gap=1))
    assert (odds.escape, odds.rounds) == pytest.approx((1, 4))


SMALL = {
    "a barrier that hurts, or may not": lambda: duel(
        ["yard", "hall", {"barrier": "fence", "skill": "DEX", "damage": "1D3-1"}, SAFE],
        {"hp": 3},
        gap=1,
    ),
    "a barrier to break, and a fork": lambda: duel(
        ["yard", "hall", "stairs", {"barrier": "door", "hp": 3}, "lane", SAFE],
        cultist={"hp": 3},
        branches=[["hall", hazard("sill", "1D3"), "lane"]],
        catch="contact",
    ),
    "a car with a passenger": lambda: Chase(
        {
            "catch": "contact",
            "outrun": False,
            "quarry": {
                "Jonah": {
                    "dex": 60,
                    "hp": 3,
                    "speed": "success",
                    "vehicle": {"mov": 8, "build": 2},
                },
                "Vera": {"dex": 70, "hp": 2, "rides_with": "Jonah"},
            },
            "pursuers": {"Cultist": {**STEADY, "hp": 3}},
            "route": ["yard", "hall", "road", hazard("ditch", "1D2"), "lane", SAFE],
        }
    ),
    "two tied quarry and a lost trail": lambda: Chase(
        {
            "catch": "contact",
            "lose_trail": 4,
            "quarry": {"Vera": STEADY, "Jonah": STEADY},
            "pursuers": {"Cultist": {**STEADY, "dex": 40}},
            "route": ["a", hazard("mud"), "b", "c", hazard("ditch"), "d", "e", "f", "g", SAFE],
        }
    ),
}


@pytest.mark.parametrize("name", SMALL)
def test_every_roll_tried_one_by_one_agrees(name):
    chase = SMALL[name]()
    expected, odds = enumerated(chase), exactly(chase)
    assert 0.01 < expected["escape"] < 0.99
    assert (odds.escape, odds.caught) == pytest.approx(
        (expected["escape"], expected["caught"]), abs=1e-9
    )


def test_every_position_of_a_game_agrees_on_shared_tables():
    """Before the start, in mid-turn, awaiting a reply, and when it is over."""
    route = ["yard", "hall", hazard("mud", "1D3"), "lane", "path", SAFE]
    chase = duel(route, {"hp": 4}, {"mov": 9, "hp": 4}, gap=1)
    script = [("start",), ("move", [99, 1, 1]), ("move",), ("move", [1])]
    script += [("maneuver Vera",), ("dodge", [2, 99])]
    for command in script:
        assert exactly(chase).escape == pytest.approx(enumerated(chase)["escape"], abs=1e-9)
        chase.do(*command)
    odds = exactly(chase)
    assert (odds.caught, odds.rounds) == (1, chase.round)


def test_a_forced_action_is_the_mean_of_what_follows_it():
    chase = duel(["yard", "hall", "road", hazard("mud"), "lane", "path", SAFE], catch="contact")
    chase.start()

    def after(*rolls):
        other = chase.copy()
        other.do("move", rolls)
        return exactly(other).escape

    expected = 0.6 * after(1) + 0.4 * sum(after(99, lost) for lost in (1, 2, 3)) / 3
    move, wait = (
        Estimate(chase.game.cursor, "run", first=read_action(chase.system, command)).finish().escape
        for command in ("move", "end-turn")
    )
    assert move == pytest.approx(expected)
    chase.end_turn()
    assert wait == pytest.approx(exactly(chase).escape)
    assert wait < move


def test_a_standoff_and_an_open_route_are_undecided():
    walled = exactly(duel(["yard", {"barrier": "wall"}, "hall", hazard("mud", "6"), "lane"], gap=1))
    assert (walled.escape, walled.caught, walled.undecided) == pytest.approx((0, 0.4, 0.6))
    assert repr(walled) == "Escape 0.0%, caught 40.0%, undecided 60.0% (exact, policy run)"


@pytest.mark.parametrize("cell", ["damage", "major_wound", "at"])
def test_any_cell_can_be_tallied(cell):
    chase = duel(["yard", "hall", "road", hazard("mud", "1D4"), "lane", SAFE], catch="contact")
    exactly(chase)  # so that the tables have been built without that cell
    tallies = {cell: lambda board, me: getattr(me, cell)}
    odds = Estimate(chase.game.cursor, "run", tallies=tallies).finish()
    expected = enumerated(chase, lambda board: getattr(board.person("Vera"), cell))
    assert len(expected) > 1
    assert odds.tallies[cell]["Vera"] == pytest.approx(dict(expected), abs=1e-9)


def test_a_policy_may_read_hit_points():
    def timid(board, me):
        return "end-turn" if me.side == "quarry" and me.hp < 5 else "move"

    chase = duel(["yard", "hall", "road", hazard("mud", "1D2"), "lane", SAFE], catch="contact")
    ends = enumerated(chase, policy=lambda board, me: read_action(chase.system, timid(board, me)))
    expected = ends["escape"]
    assert expected < exactly(chase).escape
    assert chase.odds(timid).escape == pytest.approx(expected, abs=1e-9)
    assert chase.odds(timid, "simulate").escape == pytest.approx(expected, abs=0.01)


def test_too_many_positions_are_refused_if_exact_was_asked_for(monkeypatch):
    monkeypatch.setattr(estimate, "EXACT_BUDGET", 500)
    with pytest.raises(ChaseError, match=r"more than 500 positions.*simulate"):
        exactly(workload("party"))
