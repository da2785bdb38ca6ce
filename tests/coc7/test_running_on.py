"""`run-on` is so many plain moves, in one step."""

import pytest
from keeper import CAR, MUD, PASS, buttons, play, refused, solid, started
from tables import wander

FAST = {"mov": 11}  # four actions, against the Cultist's MOV 8


def test_m1_one_click_spends_the_turn_and_one_undo_takes_it_back():
    chase = started(FAST)
    assert buttons(chase)[solid(chase)]["cost"] == 4
    assert "move" in buttons(chase)
    assert play(chase, solid(chase)).text == "Vera runs on to p6."
    assert (chase["Vera"].location, chase.turn) == ("p6", "Cultist")
    chase.undo()
    assert (chase["Vera"].location, chase["Vera"].actions_left) == ("p2", 4)


@pytest.mark.parametrize(
    "settings",
    [
        {"past": {4: MUD}},
        {"branches": [["p4", "lane", "p7"]]},
        {"safe": 4},
        {"quarry": {"Jonah": CAR | {"at": "p4", "waiting": True, "dex": 10}}},
        {"cultist": {"at": "p4"}},
    ],
)
def test_it_stops_where_there_is_something_to_decide(settings):
    chase = started(FAST | {"at": "p2"}, **settings)
    assert solid(chase) == chase.do("run on").command == "run-on p4"


def test_it_is_refused_past_an_obstacle_or_their_means():
    refused(started(FAST, past={3: MUD}), "run-on p5", "would meet the mud on the way to p5")
    refused(started(FAST), "run-on p2", "already")
    refused(chase := started(FAST), "run-on p8", "Needs 6 actions, has 4")
    play(chase, "run-on p8 --force")
    assert (chase["Vera"].location, chase["Vera"].debt) == ("p8", 2)


def test_to_the_next_location_it_is_a_move_through_whatever_is_there():
    assert play(started(past={2: MUD}), ("run-on p3", PASS)).command == f"move --roll {PASS}"


def test_x2_the_trail_can_go_cold_on_the_way():
    chase = started(FAST, lose_trail=4)
    play(chase, "run-on p6")
    assert (chase["Vera"].fate, chase["Vera"].location) == ("escaped", "p4")


def test_x1_running_past_the_hidden_is_a_search():
    chase = started({"mov": 8}, FAST)
    play(chase, ("hide", PASS), ("run-on p4", 99))
    assert chase["Vera"].fate == "escaped"


def test_it_leaves_the_position_that_single_moves_do():
    runs = 0
    for chase in (chase for seed in range(30) for chase in wander(seed, steps=30, rulings=0)):
        for command in [command for command in buttons(chase) if command.startswith("run-on")]:
            whole, single, runs = chase.copy(), chase.copy(), runs + 1
            whole.do(command)
            board, me = chase.board(), chase.deciding
            goal = board.location(whole.read(command).command.to)
            while (at := single.board().person(me)).running and at.place != goal:
                single.move(to=board.route.toward(at.place, frozenset([goal])).name)
            assert whole.game.cursor.position == single.game.cursor.position
    assert runs > 10
