import pytest
from hotel import hotel, state
from hypothesis import given
from hypothesis import strategies as st

from chase_widgets import Chase, ChaseError
from chase_widgets.core.notation import quote, split

AWKWARD = ["O'Malley", 'Al "Knuckles" Ross', "<b>Vera</b>", "=1+1", "C:\\Dan", "🐙", "{x} $y", "No"]


@given(
    st.lists(st.text(st.characters(exclude_categories="CZ") | st.just(" "), min_size=1), min_size=1)
)
def test_quoted_words_split_back(words):
    assert split(quote(*words)) == words


@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_survives_the_log(name):
    scenario = {
        "quarry": {name: {"speed": "success", "dex": 70}},
        "pursuers": {"X": {"speed": "success"}},
    }
    chase = Chase(scenario, seed=1)
    chase.start()
    step = chase.set(name, "hp", 3)
    assert name in step.text
    chase.undo()
    chase.do(step.command)
    assert chase[name].hp == 3


@pytest.mark.parametrize(
    "command",
    ['move --to "fire escape"', "MOVE --TO Fire", "move --to fire escape", "move  --to=window"],
)
def test_names_ignore_case_and_may_be_cut_short(command):
    chase = hotel()
    assert chase.do(command, rolls=[10]).command == 'move --to "fire escape" --roll 10'


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("mvoe", 'Did you mean "move"'),
        ("", "help"),
        ("add hazzard ice", "Type add location, add hazard or add barrier"),
        ("move --cuation 1", 'Did you mean "--caution"'),
        ("move --caution one", "whole number"),
        ("move --caution 1", r"Needs 2 actions, has 1 \(H3\)"),
        ("move --to alley", "not next to the alley"),
        ("move --skill Clmb", 'Did you mean "Climb"'),
        ('move --to "fire', "quote"),
        ("move -h", "Usage: move"),
        ("place Vera f", "could be foyer or fire escape"),
        ("place Verra alley", 'Did you mean "Vera"'),
        ("place Vera", "PLACE"),
        ("end my turn", "end-turn"),
        ("start", "already started"),
        pytest.param("note " + "x" * 10_000, "at most 10,000", id="too long"),
    ],
)
def test_a_bad_command_says_why_and_changes_nothing(command, message):
    chase = hotel()
    before = state(chase), chase.revision, len(chase.log)
    with pytest.raises(ChaseError, match=message):
        chase.do(command)
    assert (state(chase), chase.revision, len(chase.log)) == before


def test_commands_are_methods():
    chase = hotel()
    chase.move(caution=1, force=True, rolls=[50])
    chase.end_turn()
    assert [step.command for step in chase.log[1:]] == [
        "move --caution 1 --force --roll 50",
        "end-turn",
    ]
    with pytest.raises(ChaseError, match="Usage: move"):
        chase.move(cuation=1)


VERBS = [verb for verb in hotel().commands if verb != "save"]
PIECES = [
    "Vera",
    "Cultist",
    "kitchen",
    "locked door",
    "chase",
    "hp",
    "name",
    "skills",
    "none",
    "->",
]
PIECES += [
    "--to",
    "--roll",
    "--force",
    "--as",
    "--sheet",
    "--after",
    "--skill",
    "--damage",
    "--",
    "-1",
]
PIECES += ["0", "1", "99999999999", "{", "{a: b}", "[1]", '"', '""', "1D6", "--goal", "--vehicle"]


@given(st.sampled_from(VERBS), st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=5))
def test_only_chase_errors_come_out_of_commands(verb, words):
    chase = hotel()
    before = state(chase)
    try:
        chase.do(" ".join([verb, *words]))
    except ChaseError:
        assert state(chase) == before
