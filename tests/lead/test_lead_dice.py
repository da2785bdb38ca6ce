"""The dice: our default, those that a scenario sets, and the table's own."""

from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pursuits import asked, hunted, offer, play, pursuit

from chase_widgets import ChaseError
from chase_widgets.lead.dice import Handful

ATHLETE = {"forma": 2, "skills": {"Athletics": 1}}


@given(st.integers(1, 5), st.integers(2, 6), st.data())
def test_kept_dice_have_the_weights_of_every_throw_counted(rolled, sides, data):
    spoiled = data.draw(st.integers(0, rolled - 1))
    kept = data.draw(st.integers(1, rolled - spoiled))
    throws = product(range(1, sides + 1), repeat=rolled)
    counted = Counter(sum(sorted(throw, reverse=True)[spoiled:][:kept]) for throw in throws)
    assert list(Handful(rolled, sides, kept, spoiled).weights().items()) == sorted(counted.items())


@pytest.mark.parametrize(
    ("dice", "named", "total"),
    [
        (None, "2D6", 2 @ icepool.d6 + 3),
        ("1d20", "1D20", icepool.d20 + 3),
        ({"count": 3, "sides": 4}, "3D4", 3 @ icepool.d4 + 3),
        ("3D6 keep 2", "3D6 (best 2)", icepool.d6.highest(3, 2) + 3),
        ("pool D6", "3D6", 3 @ icepool.d6),
        ({"pool": True, "sides": 10, "keep": 1}, "3D10 (best 1)", icepool.d10.highest(3, 1)),
    ],
)
def test_l4_a_scenario_sets_the_dice_and_the_chances_follow(dice, named, total):
    chase = pursuit(ATHLETE, ATHLETE, dice=dice)
    assert asked(chase, "obstacle")[0] == named
    assert offer(chase, "obstacle").chance == pytest.approx(float(total.probability(">=", 10)))
    assert offer(chase, "sprint").chance == pytest.approx(
        float((total - total).probability(">=", 4))
    )


def test_l4_an_extra_die_keeps_the_best_two_and_disadvantage_the_worst():
    dark = {"light": False}
    helped = play(hunted(pursuers=["Hound"]), "assist")
    blind = hunted(warden=dark, terrain="underground")
    both = play(hunted(warden=dark, pursuers=["Hound"], terrain="underground"), "assist")
    dice = [asked(chase, "shortcut")[0] for chase in (helped, blind, both)]
    assert dice == ["3D6 (best 2)", "3D6 (worst 2)", "2D6"]
    chances = [offer(chase, "shortcut").chance for chase in (helped, blind, both)]
    # TN 12 takes two sixes: at least two of three dice, all three, or both of two.
    assert chances == pytest.approx([Fraction(16, 216), Fraction(1, 216), Fraction(1, 36)])


def test_l4_a_pool_grows_by_an_extra_die_and_is_never_empty():
    assert asked(pursuit(dice="pool D6"), "sprint")[0] == "1D6"
    helped = play(hunted(warden=ATHLETE, pursuers=["Hound"], dice="pool D6"), "assist")
    assert asked(helped, "sprint")[0] == "4D6"


@pytest.mark.parametrize("dice", ["2D6+1", "D", "0D6", "2D1", "11D6", "3D100", "2D6 keep 3", 7])
def test_dice_that_make_no_sense_are_refused(dice):
    with pytest.raises(ChaseError, match="dice"):
        pursuit(dice=dice)


def test_g2_the_table_is_asked_for_the_actors_roll_and_then_the_others():
    chase = play(pursuit(ATHLETE), "dice ask", "sprint")
    assert (chase.pending.who, chase.pending.dice) == ("Ash", "2D6")
    chase.do("roll 7")  # a total of 10
    prompt = chase.view().frame["prompt"]
    assert (prompt["who"], prompt["need"]) == ("Warden", "7 or more to lose no ground")
    bands = [(band["low"], band["high"], band["text"]) for band in prompt["bands"]]
    assert bands == [(2, 2, "Lead +2"), (3, 6, "Lead +1"), (7, 12, "No change")]
    chase.do("roll 6")
    assert (chase["Ash"].lead, len(chase.log)) == (3, 2)


@pytest.mark.parametrize("rolls", ["1,7", "7,13", "7,7,7"])
def test_g2_a_roll_that_the_dice_cannot_show_changes_nothing(rolls):
    chase = pursuit()
    with pytest.raises(ChaseError):
        chase.do(f"sprint --roll {rolls}")
    assert (chase.turn, len(chase.log)) == ("Ash", 1)
