"""Saves that a person or a tool has edited, and then given the right checksums."""

import json
import zlib
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
from hotel import hotel, state

from chase_widgets import Chase, ChaseError, exports

JUNK = [None, -77, 0, 10**30, True, 1.5, "", "p99", "Nobody", [], [[]], ["p99"], {}, {"x": 1}]
GAMES = {
    "coc7": ("mill-road", ["join Hound", "add location pier", "set Hound Climb 70"]),
    "lead": ("cisterns", ["join Hound", "set Hound forma 3"]),
}


def sealed(records):
    """As docs/saves.md says to."""
    for record in records:
        record.pop("check", None)
        record["check"] = zlib.crc32(json.dumps(record).encode())
    return json.dumps({"chase_widgets": 2, "records": records}) + "\n"


def records_of(chase):
    return json.loads(chase.save("game.json").read_text(encoding="utf-8"))["records"]


def places(value):
    """Every container within, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value) if type(value) is list else 0)
    for key in keys:
        yield value, key
        yield from places(value[key])


def use(chase):
    for export in (exports.recap, exports.log, exports.people, exports.scenario):
        export(chase)
    repr(chase.view_players())
    for command in ("why", "resume --list", "step first", *["step"] * 12, "step off", "undo 2"):
        with suppress(ChaseError):
            chase.do(command)
    for command in ("reroll", "rematch", *map(str, chase.legal_actions[:1])):
        with suppress(ChaseError):
            chase.copy().do(command)
    chase._repr_html_()


@pytest.mark.parametrize("rules", GAMES)
def test_any_edit_is_named_as_damage_or_does_no_harm(rules):
    (name, rulings), rng = GAMES[rules], Random(1)
    chase = Chase.ready(name, seed=2)
    for command in ("start", None, *rulings, None):
        chase.do(command or chase.legal_actions[0])
    original, refused = records_of(chase), 0
    for _ in range(250):
        records = deepcopy(original)
        holder, key = rng.choice(list(places(rng.choice(records))))
        if rng.random() < 0.2:
            del holder[key]
        else:
            holder[key] = rng.choice(JUNK)
        Path("edited.json").write_text(sealed(records))
        try:
            loaded = Chase.load("edited.json")
        except ChaseError as error:
            refused += 1
            if not str(error).startswith("edited.json is damaged"):
                raise
        else:
            use(loaded)
    assert refused > 100


def test_an_edited_autosave_is_left_alone_and_resumes_before_the_edit():
    chase, file = hotel(name="hotel"), Path("chase_saves/hotel.jsonl")
    left = state(chase)
    chase.do("move --roll 81,2,1")
    lines = file.read_text(encoding="utf-8").splitlines()
    records = [json.loads(line) for line in lines if '"check"' in line]
    records[-2]["changes"]["p1.at"] = 999
    file.write_text(text := sealed(records))
    again = hotel(started=False, name="hotel")
    assert "hotel.jsonl is damaged at record 4" in again.view().frame["notices"][0]["text"]
    again.do("resume")
    assert state(again) == left
    again.do("move")
    assert file.read_text() == text


def test_someone_struck_from_both_scenario_and_setup_is_missed():
    chase = Chase.new("Vera", ["Cultist", "Porter"], seed=1)
    chase.start(rolls=[40, 40, 40])
    records = records_of(chase)
    del records[0]["scenario"]["pursuers"]["Porter"], records[0]["setup"]["people"][2]
    Path("edited.json").write_text(sealed(records))
    with pytest.raises(ChaseError, match="is damaged"):
        Chase.load("edited.json")


def test_honest_steps_whose_ids_do_not_match_still_open():
    chase = hotel()
    for command in ("set Vera Climb 40", "set chase catch grab", "add location pier", "move"):
        chase.do(command)  # the first only reorders her skills, and the second changes nothing
    assert state(Chase.load(chase.save("game.json"))) == state(chase)
