import pytest
from hotel import hotel
from pursuits import pursuit
from wall import wall

from chase_widgets import Chase, ChaseError


def said(chase):
    return [(step.who, step.command) for step in chase.log[1:]]


def test_the_monsters_reply_in_ordinary_steps():
    chase = wall(started=True)
    chase.do("autoplay pursuers")
    played = chase.do("move --roll 90")
    assert said(chase) == [("Vera", "move --roll 90"), ("Dr. Vale", "move")]
    assert "stopped by the high wall" in repr(played)
    assert "Dr. Vale runs on" in repr(played)
    assert not any(step.ruling for step in chase.log)


def test_undo_redo_and_rulings_are_not_played_over():
    chase = wall(started=True)
    chase.autoplay("pursuers")
    chase.do("move --roll 90")
    for command in ("undo", "undo", "redo", "note hm", "set Vera Climb 50"):
        chase.do(command)
    assert chase.turn == "Dr. Vale"
    assert ("Play on", "autoplay") in chase.view().frame["notices"][-1]["buttons"]
    chase.do("autoplay")
    assert (chase.turn, chase["Dr. Vale"].location) == ("Vera", "lawn")


def test_with_nobody_named_it_plays_one_turn():
    chase = pursuit(terrain="plains", lead=3)
    chase.autoplay(policy="run")
    assert said(chase) == [("Ash", "sprint")]


def test_a_reply_out_of_turn_is_left_to_the_player():
    chase = wall(started=True, catch="grab", gap=0)
    chase.autoplay("pursuers")
    chase.end_turn()
    assert (chase.turn, chase.deciding) == ("Dr. Vale", "Vera")


def test_it_waits_for_the_tables_dice_and_then_goes_on():
    chase = wall(started=True)
    chase.do("dice ask")
    chase.autoplay("everyone")
    assert chase.pending.who == "Vera"
    chase.do("roll 90")
    assert (chase.round, chase.pending.who) == (2, "Vera")


def test_latecomers_are_played_and_turns_can_be_taken_back():
    chase = wall(started=True, gap=3)
    chase.autoplay("pursuers", policy=lambda board, me: "end-turn")
    chase.do("join Dog --side pursuers --mov 8 --dex 10 --roll 40")
    chase.end_turn()
    assert {who for who, _ in said(chase)[1:]} == {"Vera", "Dr. Vale", "Dog"}
    assert repr(chase.do("autoplay Dog --off")) == "A policy plays Dr. Vale."
    assert repr(chase.do("autoplay off")) == "Nobody is played by a policy."


def test_a_standstill_stops_it():
    chase = wall(started=True)
    chase.autoplay("everyone", policy=lambda board, me: "end-turn")
    assert len(chase.log) < 6


def test_running_the_cells_again_leaves_the_bookmark():
    def cells():
        chase = wall(name="game", gap=3)
        for command in ("autoplay pursuers", "start", "move --roll 90"):
            chase.do(command)
        return chase

    first = cells()
    first.do("move --roll 91", clicked=True)
    first.game.autosave.close()
    again = cells()
    again.do("resume")
    assert again.game.cursor.id == first.game.cursor.id


@pytest.mark.parametrize(
    ("command", "message"),
    [("autoplay Verra", "Vera"), ("autoplay Vera --policy best", "sensible or run")],
)
def test_bad_requests(command, message):
    chase = hotel()
    with pytest.raises(ChaseError, match=message):
        chase.do(command)
    assert not chase.autopilot.plans
    with pytest.raises(ChaseError, match="not started"):
        Chase.new("A", "B").autoplay()


def restarted(chase):
    chase.game.autosave.close()
    return wall(name="game")


def test_who_is_played_outlives_the_kernel(tmp_path):
    chase = wall(started=True, name="game")
    chase.do("autoplay pursuers --policy run")
    loaded, resumed = Chase.load(chase.save(tmp_path / "copy.json")), restarted(chase)
    resumed.do("resume")
    for again in (loaded, resumed):
        again.do("move --roll 90")
        assert said(again)[-1] == ("Dr. Vale", "move")
        assert again.autopilot.plans["pursuer"].name == "run"
    resumed.do("autoplay off")
    again = restarted(resumed)
    again.do("resume")
    assert not again.autopilot.plans


def test_resume_says_that_a_function_was_not_saved():
    def run(board, me):  # not the pinned one
        return "end-turn"

    chase = wall(started=True, name="game")
    chase.autoplay("pursuers", run)
    again = restarted(chase)
    again.autoplay("pursuers", run)  # as Run All would
    assert "your own" not in again.do("resume")
    assert again.autopilot.plans
    again = restarted(again)
    assert "A policy of your own played Dr. Vale" in again.do("resume")
    assert not again.autopilot.plans
