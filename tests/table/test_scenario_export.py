"""A chase goes out as YAML and comes back the same, and the JSON Schema agrees with the reader."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import pursuits
import pytest
import tables
from hypothesis import example, given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from chase_widgets import Chase, ChaseError, exports, scenarios, systems
from chase_widgets.core.documents import read_yaml

ROOT = Path(__file__).parents[2]
AWKWARD = ["No", "null", "true", "007", "1e3", "0x1F", "1925-01-15", "<<", "=", "~", "a: b"]
AWKWARD += [
    "a #b",
    "{x}",
    "[y]",
    "*z",
    "&z",
    "!z",
    "%%z",
    "a, b",
    "a → b",
    "O'M",
    '"q"',
    "😀",
    "1_0",
]
NAMES = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C"]), max_size=8)
TITLES = st.text(st.characters(exclude_characters="\xa0", codec="utf-8"))  # that is read as a space


def shape(chase):
    """The setup, with names in place of ids, which depend on the order of building."""
    setup = chase.game.cursor.setup.model_dump(exclude={"issued"})
    places = setup.pop("locations", {})
    setup["lines"] = [
        ([places[at] for at in line["stops"]], [p["obstacle"] for p in line["passages"]])
        for line in setup.get("lines", ())
    ]
    setup["people"] = [person | {"id": None} for person in setup["people"]]
    return setup


def reloaded(chase):
    text = exports.scenario(chase)
    checker(chase.system.name).validate(read_yaml(text))
    return Chase.from_yaml(text)


@cache
def checker(rules):
    schema = json.loads(exports.schema(rules))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def accepted(text):
    written = read_yaml(text)
    rules = {key.lower(): value for key, value in written.items()}.get("rules", "coc7")
    return checker(rules.lower()).is_valid(written)


@given(st.lists(NAMES, min_size=6, max_size=6), TITLES, st.booleans())
@example(AWKWARD[:6], "a\tb\nc ", False)
@example(AWKWARD[6:12], "", False)
@example(AWKWARD[12:18], "", False)
@example(AWKWARD[18:24], "", False)
def test_a_chase_built_by_hand_comes_back_whatever_its_names(names, title, lead):
    runner, joiner, place, hazard, renamed, weapon = names
    chase = Chase({"rules": systems.NAMES[lead], "title": title, "quarry": "A", "pursuers": "B"})
    steps = [lambda: chase.set("A", "name", runner), lambda: chase.join(joiner, side="quarry")]
    if not lead:
        steps += [
            lambda: chase.add_location(place, safe=True),
            lambda: chase.add_hazard(hazard, after="location 2", hidden=True),
            lambda: chase.branch("location 3 -> side -> location 5"),
            lambda: chase.set("location 3", "name", renamed),
            lambda: chase.set("B", "weapons", json.dumps({weapon: "1D6"}, ensure_ascii=False)),
        ]
    for step in steps:
        with suppress(ChaseError):  # no name at all, or one that is taken
            step()
    assert shape(reloaded(chase)) == shape(chase)


@pytest.mark.parametrize("game", [tables, pursuits], ids=lambda module: module.__name__)
def test_random_rulings_come_back(game):
    for seed in range(25):
        rng = Random(seed)
        chase = Chase(game.random_scenario(rng), seed=seed)
        for _ in range(20):
            with suppress(ChaseError):
                chase.do(game.random_ruling(rng, chase))
        assert shape(reloaded(chase)) == shape(chase), seed


def test_a_start_follows_whoever_and_whatever_was_renamed_or_removed_in_play():
    chase = Chase.from_yaml("""
        start: b
        outrun: false
        quarry: {Jo: {vehicle: pickup}, Vera: {rides_with: Jo}}
        pursuers: {Cop: {}, Spy: {at: d, waiting: true}}
        route: a -> b -> c -> d -> e
    """)
    for command in ("start", "set Jo name Kit", "set b name bank", "place Spy e", "remove d"):
        chase.do(command)
    written = read_yaml(exports.scenario(chase))
    assert (written["start"], written["quarry"]["Vera"]) == ("bank", {"rides_with": "Kit"})
    assert written["pursuers"]["Spy"] == {}
    assert reloaded(chase).round == 0


def test_a_scenario_that_would_not_load_is_written_with_a_warning():
    chase = Chase.from_yaml("""
        quarry: {Vera: {}, Jo: {skills: {Ski: 50}}}
        pursuers: Cop
        route: [a, {hazard: slope, skill: Ski}, b]
    """)
    chase.remove("Jo")
    assert re.search(r'Mend it .* Nobody has "Ski"', chase.export("scenario", "piste"))
    assert "slope" in Path("piste.yaml").read_text()


CAST = "quarry: Vera\npursuers: [Cultist, {Brute: {MOV: 7}}, 1925]\n"
LEAD = "rules: lead\nquarry: Ash\npursuers: [Warden]\n"


@pytest.mark.parametrize(
    "text",
    [
        CAST + "route: foyer -> kitchen -> alley",
        CAST + "Catch: Contact\nLose Trail: 4\noutrun: no\nobjectives: {Pursuers: get it}",
        CAST + "route: [a, {Barrier: door, skill: Climb or Jump, opens: Climb, debris: false}, 7]",
        CAST + "route: [a, {location: b, vehicles: pickup, safe: yes}]\nbranches: [a -> c -> b]",
        "quarry:\n  Vera:\npursuers: {B: {DEX: 55%, vehicle: truck, weapons: {knife: 1D4}}}",
        LEAD + "dice: 3D6 keep 2\nahead: market\nterrains: {bog: 3, ice: {Sprint: -2}}",
        "Rules: Lead\nquarry: {A: {mount: true}}\npursuers: {B: {mount: pony, damage: 2}}",
        *(one.text for one in scenarios.catalogue()),
        *re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/scenarios.md").read_text("utf-8"), re.S),
    ],
    ids=lambda text: text[-30:],
)
def test_the_schema_accepts_what_the_reader_does(text):
    Chase.from_yaml(text)
    assert accepted(text)


def test_the_schema_accepts_a_character_file():
    assert accepted("quarry: {Vera: {sheet: vera.json}}\npursuers: {B: {sheet: [b.txt, c.json]}}")


@pytest.mark.parametrize(
    "text",
    [
        "quarry: Vera",
        "quarry: {}\npursuers: B",
        CAST + "gap: 101",
        CAST + "GAP: wide",
        CAST + "catch: net",
        CAST + "terrain: rooftops",
        CAST + "route: [a, {hazard: tiles, hp: 3}, b]",
        CAST + "route: [a, {skill: DEX}, b]",
        "quarry: {Vera: {move: 8}}\npursuers: B",
        "quarry: {Vera: {weapons: {knife: {skill: Brawl}}}}\npursuers: B",
        LEAD + "route: a -> b",
        LEAD + "terrains: {bog: {threshold: 1}}",
    ],
)
def test_the_schema_refuses_what_the_reader_does(text):
    with pytest.raises(ChaseError):
        Chase.from_yaml(text)
    assert not accepted(text)
