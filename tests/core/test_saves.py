import errno
import json
import subprocess
import sys
from itertools import chain, count, islice
from pathlib import Path
from random import Random

import pytest
from hotel import SCENARIO, hotel, state
from keeper import marks

from chase_widgets import Chase, ChaseError, exports
from chase_widgets.core import referee
from chase_widgets.core.game import SaveWarning
from chase_widgets.tracker import Tracker

FILE = Path("chase_saves/hotel.jsonl")
CLICKS = ["move --roll 81,2,1", "move", "move", "add location pier", "set Cultist hp 3"]


def played(**how):
    chase = hotel(name="hotel", **how)
    for command in CLICKS:
        chase.do(command, clicked=True)
    return chase


def resumed(scenario=SCENARIO, command="resume"):
    chase = hotel(scenario, started=False, name="hotel")
    chase.do(command)
    return chase


def test_a_save_is_plain_json_and_opens_without_running_rules(monkeypatch):
    chase = played()
    chase.undo()
    chase.do("dice ask Vera")
    json.loads(chase.save("game.json").read_text(encoding="utf-8"))
    with monkeypatch.context() as patch:
        patch.delattr(referee, "play")
        loaded = Chase.load("game.json")
        assert state(loaded) == state(chase)
        loaded.redo()
    assert loaded["Cultist"].hp == 3
    assert loaded.view().frame["table_dice"] == ["Vera"]


def test_a_save_with_a_bom_and_crlf_opens():
    chase = played()
    text = chase.save("game.json").read_text(encoding="utf-8")
    Path("windows.json").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert state(Chase.load("windows.json")) == state(chase)


def test_saving_never_replaces_another_kind_of_file():
    Path("hotel.yaml").write_text(SCENARIO)
    with pytest.raises(ChaseError, match="no saved game"):
        hotel().save("hotel.yaml")
    with pytest.raises(ChaseError, match="Cannot write"):
        hotel().save("nowhere/game.json")
    assert Path("hotel.yaml").read_text() == SCENARIO


def test_run_all_starts_afresh_and_the_game_is_one_step_away():
    left = state(played())
    again = hotel(name="hotel")
    assert len(again.log) == 1
    assert ("Resume at round 3", "resume") in again.view().frame["notices"][0]["buttons"]
    again.do("resume")
    assert state(again) == left
    assert not again.view().frame["notices"]


def test_replayed_cells_never_move_the_bookmark():
    first = hotel(name="hotel")
    first.do("move --roll 10", clicked=True)
    first.do("end-turn")  # a cell, run after a click: replayed, it lands somewhere new
    left = state(first)
    for _ in range(2):
        again = hotel(name="hotel")
        again.do("end-turn")
        again.undo()
    assert state(resumed()) == left


def test_new_play_becomes_the_game_and_the_old_line_stays():
    old = state(played())
    fresh = hotel(name="hotel")
    fresh.do("move --to fire --roll 10")
    chase = resumed()
    assert chase["Vera"].location == "fire escape"
    chase.do("resume 1")
    assert state(chase) == old


def test_resume_returns_to_an_undone_position_and_the_table_dice():
    chase = played()
    chase.undo()
    chase.do("dice ask")
    again = resumed()
    assert state(again) == state(chase)
    assert again.view().frame["table_dice"] == ["Vera", "Cultist"]


def test_a_named_chase_keeps_its_seed():
    seed = played(seed=None).seed
    assert hotel(name="hotel", seed=None).seed == seed
    assert Chase.new("Lena", "Guard", name="hotel").seed != seed


EDITED = (
    SCENARIO.replace("Climb: 40", "Climb: 70")
    .replace("hp: 10}", "hp: 4, difficulty: hard}")
    .replace("  - alley\n", "  - yard\n  - {hazard: bins, skill: Jump, damage: 1D6}\n  - alley\n")
    .replace("route:", "  Hound: {mov: 9, speed: success}\nroute:")
) + "  - [foyer, cellar, yard]\n"


def test_an_edited_scenario_leaves_the_old_game_whole():
    left = state(played())
    hotel(EDITED, name="hotel")
    chase = resumed(EDITED)
    assert state(chase) == left
    assert chase["Vera"].skill("Climb") == 40


def test_an_edit_is_carried_into_the_game_as_rulings():
    before = played()
    chase = resumed(EDITED, "resume --carry")
    assert (chase["Vera"].skill("Climb"), chase["Vera"].hp, chase["Hound"].mov) == (70, 9, 9)
    assert {"yard", "cellar", "pier"} <= set(chase.names("location"))
    marks = {
        link.mark.name: link.mark
        for line in chase.view().map.lines
        for link in line.links
        if link.mark
    }
    assert marks["bins"].detail == "Jump · Regular · 1D6"
    assert marks["locked door"].corner == "4/4 HP"
    assert all(step.ruling for step in chase.log[len(before.log) :])
    carried = state(chase)
    again = hotel(EDITED, started=False, name="hotel")
    assert [command for _, command in again.view().frame["notices"][0]["buttons"]] == [
        "resume",
        "resume --dismiss",
    ]
    again.do("resume")
    assert state(again) == carried


def test_a_step_cut_short_by_a_crash_costs_only_that_step():
    chase = played()
    whole = FILE.read_bytes()
    left = state(chase)
    chase.do("note the kernel dies 🐙 here")
    torn = FILE.read_bytes()
    for cut in (len(whole) + 10, torn.index(b"the kernel dies") + 18):
        for extra in FILE.parent.glob("hotel.*.jsonl"):
            extra.unlink()
        FILE.write_bytes(torn[:cut])
        again = resumed()
        assert state(again) == left
        again.do("end-turn")
        assert state(resumed()) == state(again)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [('"chase_widgets": 2', '"chase_widgets": 99', "newer"), ('"after"', '"aft', "damaged")],
)
def test_a_save_that_cannot_be_read_is_named_and_left_alone(old, new, message):
    played()
    FILE.write_text(text := FILE.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    with pytest.raises(ChaseError, match=message):
        Chase.load(FILE)
    chase = played()
    notice = chase.view().frame["notices"][0]["text"]
    assert message in notice
    assert FILE.name in notice
    assert FILE.read_text(encoding="utf-8") == text
    assert state(resumed()) == state(chase)


def test_a_failed_write_is_loud_and_play_goes_on(monkeypatch):
    def full(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    chase = played()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        with pytest.warns(SaveWarning, match="No space left"):
            chase.do("end-turn")
    assert "NOT being saved" in chase.view().frame["notices"][0]["text"]
    chase.do("end-turn")
    assert chase.view().frame["saved"]
    assert state(resumed()) == state(chase)


def test_a_deleted_save_is_written_again_whole():
    chase = played()
    FILE.unlink()
    chase.do("end-turn")
    assert state(resumed()) == state(chase)


def test_a_second_kernel_gets_its_own_file_and_both_games_are_kept():
    chase = played()
    mine = FILE.read_bytes()
    code = "import sys, chase_widgets as c; h = c.Chase.from_yaml(sys.argv[1], 7, 'hotel')\n"
    subprocess.run(
        [sys.executable, "-c", code + "h.start(); h.note('other')", SCENARIO], check=True
    )
    assert FILE.read_bytes() == mine
    assert Chase.load("chase_saves/hotel.2.jsonl").log[-1].text == "Note: other"
    chase.do("note mine")
    again = resumed()
    assert state(again) == state(chase)
    assert "Note: other" in again.do("resume --list")


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "a/b", "..", "CON.", "x" * 300, "Hôtel"])
def test_a_name_cannot_write_outside_the_folder(name, tmp_path):
    hotel(name=name)
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {
        tmp_path / "chase_saves"
    }


def test_a_chase_without_a_name_writes_nothing(tmp_path):
    hotel().do("move")
    assert not list(tmp_path.iterdir())


def test_a_ruling_records_only_what_it_changed():
    crowd = [f"Extra {n}" for n in range(40)]
    chase = Chase.new("Vera", crowd, name="hotel")
    for command in ("join Hound --mov 9", 'set "Extra 20" Climb 70', 'remove "Extra 7"'):
        chase.do(command)
    steps = [json.loads(line) for line in FILE.read_text().splitlines() if '"after"' in line]
    id = chase.board().person("Hound").id
    hound = {"id": id, "name": "Hound", "side": "pursuer", "sheet": {"mov": 9}}
    extra = {"id": "p22", "name": "Extra 20", "side": "pursuer", "sheet": {"skills": {"Climb": 70}}}
    spliced = [step["splices"]["people"] for step in steps]
    assert spliced == [[41, 41, [hound]], [21, 22, [extra]], [8, 9, []]]
    assert Chase.load(FILE).game.cursor.setup == chase.game.cursor.setup


def test_a_tracker_saves_a_chase_that_has_no_name():
    first = Tracker(hotel())
    first.chase.do("move --roll 81,2,1", clicked=True)
    again = Tracker(hotel())
    again.chase.do("resume")
    assert state(again.chase) == state(first.chase)
    for tracker in (first, again):
        tracker.close()


def test_a_save_whose_keys_were_reordered_is_not_taken_for_a_scenario():
    saved = json.loads(played().save("game.json").read_text(encoding="utf-8"))
    Path("game.json").write_text(json.dumps(dict(reversed(saved.items()))))
    assert state(Chase.load("game.json")) == state(played())


@pytest.mark.parametrize("beside", ["  - back stairs\n", "  - alley\n"])
def test_a_barrier_keeps_its_damage_when_an_edit_puts_a_location_beside_it(beside):
    hotel(name="hotel").do("set locked door hp 3", clicked=True)
    new = f"{beside}  - yard\n" if "stairs" in beside else f"  - yard\n{beside}"
    edited = SCENARIO.replace(beside, new)
    chase = resumed(edited, "resume --carry")
    assert marks(chase)["locked door"].corner == "3/10 HP"
    assert exports.scenario(chase) == exports.scenario(hotel(edited))


def any_route(rng):
    barriers = ({"barrier": f"gate {n}", "skill": "Climb"} for n in count())

    def line(*names):
        kept = [name for name in names if name in ("p0", "p4", "p8") or rng.random() < 0.7]
        legs = ([*islice(barriers, rng.randrange(2)), name] for name in kept[1:])
        return [kept[0], *chain(*legs)]

    route = line(*(f"p{n}" for n in range(9)))
    forks = [[*line("p0", "loft"), "roof", "p4"]] * rng.randrange(2)
    return {"quarry": "Vera", "pursuers": "Cultist", "route": route, "branches": forks}


@pytest.mark.parametrize("seed", range(30))
def test_any_edit_of_the_route_that_keeps_its_order_is_carried_whole(seed):
    rng = Random(seed)
    Chase(any_route(rng), 1, "game").do("note begun")
    chase = Chase(edited := any_route(rng), 1, "game")
    chase.do("resume --carry")
    assert exports.scenario(chase) == exports.scenario(Chase(edited))


def test_a_passenger_stays_with_a_driver_whom_an_edit_renames():
    def scenario(driver):
        quarry = {driver: {"vehicle": "pickup"}, "Silas": {"rides_with": driver}}
        return {"outrun": False, "quarry": quarry, "pursuers": "Crane"}

    Chase(scenario("Hattie"), 1, "game").do("note begun")
    chase = Chase(scenario("Harriet"), 1, "game")
    assert "Not carried" not in repr(chase.do("resume --carry"))
    chase.start()
    assert chase["Silas"].rides_with == "Harriet"
