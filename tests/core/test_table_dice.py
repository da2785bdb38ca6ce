import pytest
from hotel import hotel, state

from chase_widgets import Chase, ChaseError


@pytest.mark.parametrize(
    ("rolls", "message"),
    [("0", "cannot show 0"), ("101", "cannot show 101"), ("81,4", "1D3 cannot show 4"),
     ("10,2", "takes one roll, not 2"), ("81,2,1,1", "three rolls, not 4"), ("x", "not rolls")],
)  # fmt: skip
def test_g2_impossible_rolls_are_refused(rolls, message):
    chase = hotel()
    before = state(chase)
    with pytest.raises(ChaseError, match=message):
        chase.do(f"move --roll {rolls}")
    assert state(chase) == before


def test_g2_rolls_left_out_are_rolled():
    step = hotel().do("move --roll 81")
    assert step.rolls[0] == 81
    assert len(step.rolls) == 3


def test_g2_double_zero_reads_100():
    assert hotel().do("move --roll 00").rolls[0] == 100


def test_g2_dice_ask_waits_at_each_roll_and_is_one_undo():
    chase = hotel()
    before = state(chase)
    chase.do("dice ask")
    chase.do("move")
    assert (chase.pending.who, chase.pending.dice, chase.pending.need) == (
        "Vera",
        "1D100",
        "65 or less",
    )
    chase.do("roll 81")
    assert chase.pending.dice == "1D3"
    with pytest.raises(ChaseError, match="cannot show 4"):
        chase.do("roll 4")
    with pytest.raises(ChaseError, match="A roll is wanted"):
        chase.do("end-turn")
    chase.do("roll 2")
    assert state(chase) == before
    step = chase.do("roll")
    assert step.rolls[:2] == (81, 2)
    assert (chase.pending, chase["Vera"].hp, chase["Vera"].debt) == (None, 9, step.rolls[2])
    chase.undo()
    assert state(chase) == before


def test_g2_the_players_roll_and_the_monsters_do_not():
    chase = hotel(started=False)
    chase.do("dice ask Vera")
    chase.do("start")
    step = chase.do("roll 50")
    assert (len(step.rolls), chase.pending) == (2, None)


@pytest.mark.parametrize("command", ["cancel", "undo"])
def test_g2_backing_out_keeps_the_steps_before(command):
    chase = hotel()
    chase.do("dice ask")
    chase.do("move --roll 81")
    chase.do(command)
    assert (chase.pending, len(chase.log)) == (None, 1)


def test_g2_going_back_to_automatic_dice_finishes_the_step():
    chase = hotel()
    chase.do("dice ask")
    chase.do("move --roll 81")
    assert chase.do("dice auto").rolls[0] == 81
    assert chase["Vera"].location == "back stairs"


def test_g2_a_cancelled_reroll_keeps_the_step():
    chase = hotel()
    chase.do("move --roll 10")
    chase.do("dice ask")
    chase.do("reroll")
    chase.do("cancel")
    assert chase["Vera"].location == "back stairs"


def test_e5_the_table_is_asked_to_break_a_tie_only_for_a_stated_dex():
    sure = {"speed": "success"}
    sides = {"quarry": {"Vera": {"dex": 50} | sure}, "pursuers": dict.fromkeys("ABC", sure)}
    chase = Chase(sides, seed=1)
    chase.do("dice ask")
    assert chase.start().who == "Vera"
    step = chase.do("roll 1")  # a critical success
    assert chase.turn == "Vera"
    assert {event.facts["who"] for event in step.events if event.roll} == {"Vera", "A", "B", "C"}
