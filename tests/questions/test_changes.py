"""Changes as people type them, and figures that belong to the values printed beside them."""

import re

import pytest
from pursuits import pursuit
from pytest import approx  # noqa: PT013
from wall import wall

from chase_widgets import ChaseError
from chase_widgets.questions.changing import changed, present


@pytest.mark.parametrize(
    ("typed", "grid"),
    [
        ("gap = 1, 2", {"gap": [1, 2]}),
        ("gap =1-3", {"gap": [1, 2, 3]}),
        ("gap= 1 ,2 Dr. Vale.mov=8", {"gap": [1, 2], "Dr. Vale.mov": [8]}),
        (
            "start=yard,lawn high wall.damage=1D3-1",
            {"start": ["yard", "lawn"], "high wall.damage": ["1D3-1"]},
        ),
        (
            "high wall.skill=Hard Climb,Jump gap=1",
            {"high wall.skill": ["Hard Climb", "Jump"], "gap": [1]},
        ),
        ("gap=1 high wall.skill=Hard Climb", {"gap": [1], "high wall.skill": ["Hard Climb"]}),
    ],
)
def test_spaces_need_no_quotes_in_names_or_values(typed, grid):
    assert wall().do(f"sweep {typed}").grid == grid


@pytest.mark.parametrize(
    ("typed", "commands"),
    [
        ("move end-turn", {"move", "end-turn"}),
        ("move --skill Jump move --policy run", {"move --skill Jump", "move"}),
        (
            '"move --skill Jump" move --to lawn hide',
            {"move --skill Jump", "move --to lawn", "hide"},
        ),
        ("delay Dr. Vale end-turn", {'delay "Dr. Vale"', "end-turn"}),
        ("move --to hide hide", {"move --to hide", "hide"}),
    ],
)
def test_actions_to_compare_need_no_quotes(typed, commands):
    chase = wall(started=True, branches=[["yard", "hide"]])
    assert {option.command for option in chase.do(f"compare {typed}")} == commands


@pytest.mark.parametrize(
    ("typed", "name", "escape"),
    [
        ("gap=1 Vera.Climb=+10", "gap 2 → 1, Vera.Climb 40 → 50", 0.5),
        ("Vera.Climb=-20", "Vera.Climb 40 → 20", 0.36),
        ("quarry.Climb=50", "quarry.Climb 40 → 50", 0.75),
        ("high wall=none", "no high wall", 1),
    ],
)
@pytest.mark.parametrize("started", [False, True])
def test_a_what_if_says_what_each_value_was_and_became(typed, name, escape, started):
    (effect,) = wall(started).do(f"what-if {typed}")
    assert (effect.name, effect.value) == (name, approx(escape))


def test_a_side_stands_for_everyone_on_it():
    chase = wall(pursuers={"Dr. Vale": {"mov": 8}, "Dog": {"mov": 12}})
    other = chase.what_if({"pursuers.mov": "+1"})
    assert [present(other.game.cursor, f"{me.name}.mov") for me in other] == ["8", "9", "13"]
    assert "as it is" not in repr(chase.sweep({"pursuers.mov": [8, 12]}))


@pytest.mark.parametrize("make", [wall, pursuit])
def test_a_number_is_the_value_itself_or_is_refused(make):
    """`set` reads -1 as one less, which would put a figure beside a value that it is not for."""
    chase = make(started=True)
    board, step, taken = chase.board(), chase.game.cursor, 0
    for thing in board.names("thing"):
        for key in (key for key, dial in board.dials(thing).items() if type(dial.value) is int):
            try:
                after = changed(step, {f"{thing}.{key}": -1})
            except ChaseError:
                continue
            taken += 1
            assert present(after, f"{thing}.{key}") == "-1"
    assert taken


def test_balance_looks_at_every_value_of_a_skill_however_low_it_is():
    found = wall(gap=1).what_if({"Vera.Climb": 5}).balance("Vera.Climb", 0.7)
    assert (found.value, found.reached) == (70, True)


def test_balance_changes_nothing_that_makes_no_difference():
    assert wall().balance("Vera.Dodge").value == 30  # half her DEX


def tags(answer):
    """Each tag on a curve, with the value above it."""
    found = re.findall(r'y="190">([^<]*)</text><text [^>]*y="204">([^<]*)', answer._repr_html_())
    return dict(found)


def test_a_picture_marks_the_chase_as_it_is_and_the_value_found():
    chase = wall()
    assert tags(chase.sweep({"Vera.Climb": range(30, 60)})) == {"40": "as it is"}
    assert tags(chase.balance("Vera.Climb", 0.91)) == {"40": "as it is", "70": "nearest"}
    assert tags(chase.balance("Vera.Climb", 0.66)) == {"42": "nearest"}  # no room for both
    heat = chase.sweep({"Vera.Climb": [20, 40], "gap": [1, 2]})._repr_html_()
    assert re.findall(r"as it is</small> ([\d.]+)", heat) == ["64.0"]
    assert "regular (as it is)" in repr(chase.do("sweep high wall.difficulty=regular,hard"))
