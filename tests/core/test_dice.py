import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from chase_widgets import ChaseError
from chase_widgets.core.cells import Holder, Piece
from chase_widgets.core.dice import Dice, Total
from chase_widgets.core.seam import Table

terms = st.lists(
    st.tuples(st.sampled_from("+-"), st.integers(1, 4), st.integers(1, 12)), max_size=3
)


@given(terms, st.integers(-5, 5))
def test_totals_agree_with_icepool(terms, plus):
    die = icepool.Die([plus])
    for sign, n, sides in terms:
        die = die + n @ icepool.d(sides) if sign == "+" else die - n @ icepool.d(sides)
    dice = Dice.parse("".join(f"{sign}{n}d{sides}" for sign, n, sides in terms) + f"{plus:+}")
    floored = die.map(lambda total: max(total, 0))
    assert Total(dice).chances() == pytest.approx(
        {n: float(floored.probability(n)) for n in floored}
    )
    assert dice.maximum == die.max_outcome()
    assert Dice.parse(str(dice)).weights() == dice.weights()


@pytest.mark.parametrize(
    "text", ["", "D", "1D", "1D0", "1D6+", "six", "101D6", "1D101", "٣D6", "1D6x2"]
)
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(ChaseError):
        Dice.parse(text)


@given(st.text("0123456789dD+- x", max_size=12))
def test_only_chase_errors_come_out_of_dice(text):
    try:
        dice = Dice.parse(text)
    except ChaseError:
        return
    assert Dice.parse(str(dice)).maximum == dice.maximum


@pytest.mark.parametrize("by", ["seed", "roll"])
def test_seeded_dice_follow_their_distribution(by):
    who, question, n = Piece(Holder(), "p", "Vera"), Total(Dice.parse("2D6")), 7200
    tables = (Table(str(i)) if by == "seed" else Table("7", drawn=i) for i in range(n))
    rolls = [table.roll(question, who, "damage", "") for table in tables]
    expected = [n * (6 - abs(total - 7)) / 36 for total in range(2, 13)]
    assert chisquare([rolls.count(total) for total in range(2, 13)], expected).pvalue > 0.001
