"""Every release must open these. Add a file for each new format; never write one again."""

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
