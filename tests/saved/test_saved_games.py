"""Every release must open these. Add a file for each new format; never write one again."""

import shutil
from pathlib import Path

from chase_widgets import Chase

HERE = Path(__file__).parent


def test_format_1_call_of_cthulhu_autosave():
    chase = Chase.load(HERE / "format-1-coc7.jsonl")
    assert (chase.title, chase.round, chase.turn) == ("The harbour road", 2, "Vera")
    assert {p.name: (p.location, p.hp, p.actions, p.debt) for p in chase} == {
        "Jonah": ("bridge", 11, 2, 1),
        "Vera": ("bridge", 11, 0, 0),
        "Crane": ("Mill Street", 10, 2, 0),
        "Hound": ("depot", 10, 1, 0),
    }
    assert (chase["Vera"].rides_with, chase["Vera"].vehicle.build) == ("Jonah", 3)
    assert chase["Crane"].vehicle.build == 5
    assert {"oil", "roadworks", "gate", "steps", "horse"} <= set(chase.names("thing"))
    assert [step.rolls for step in chase.log[:3]] == [(30, 30), (90, 3, 2, 1, 2), (15, 6)]
    assert chase.log[-1].text == "Note: the fog comes down"
    assert chase.view().frame["table_dice"] == ["Vera"]
    chase.redo()
    assert chase["Vera"].hp == 7
    chase.do("shoot Crane --tire --roll 15,6")
    assert chase["Crane"].vehicle.build == 4


def test_format_1_lead_save():
    chase = Chase.load(HERE / "format-1-lead.json")
    assert (chase.title, chase.round, chase.turn) == ("Over the tiles", 2, "Ash")
    assert (chase["Ash"].lead, chase["Ash"].wounds, chase["Warden"].exhaustion) == (3, 1, 2)
    chase.redo()
    assert chase.outcome.kind == "escaped"
    chase.undo()
    chase.do("sprint --roll 2,7")
    assert chase["Ash"].lead == 2


def test_an_autosave_of_an_older_format_is_resumed_and_not_added_to():
    Path("chase_saves").mkdir()
    old = Path(shutil.copy(HERE / "format-1-coc7.jsonl", "chase_saves/harbour.jsonl"))
    chase = Chase.new("Lena", "Guard", name="harbour")
    chase.do("resume")
    chase.do("set Crane Climb 70")
    assert old.read_bytes() == (HERE / "format-1-coc7.jsonl").read_bytes()
    assert Chase.load("chase_saves/harbour.2.jsonl")["Crane"].skill("Climb") == 70


def test_format_2_save_with_spliced_setups():
    chase = Chase.load(HERE / "format-2-coc7.json")
    assert [(p.name, p.location) for p in chase] == [
        ("Vera", "back stairs"),
        ("Jonah", "kitchen"),
        ("Cultist", "foyer"),
    ]
    assert (chase["Vera"].hp, chase["Vera"].debt, chase["Vera"].skill("Climb")) == (9, 1, 70)
    assert "pier" in chase.names("location")
    assert "service corridor" not in chase.names("location")
