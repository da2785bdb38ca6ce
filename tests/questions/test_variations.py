from contextlib import suppress
from random import Random

import pytest
from wall import wall

from chase_widgets import Chase, ChaseError
from chase_widgets.questions.variations import tree


def game(**how):
    chase = wall(started=True, gap=3, **how)
    chase.do("move --roll 90")
    return chase


def reopened(chase):
    """The step that a new kernel resumes at."""
    chase.game.autosave.close()
    again = wall(name="game", gap=3)
    again.do("resume")
    return again.game.cursor.id


def test_a_variation_leaves_the_game_and_its_bookmark(tmp_path):
    chase = game(name="game")
    here = chase.game.cursor
    for command in ("try end-turn", "move --roll 1"):
        chase.do(command)
    assert chase.outcome.kind == "escaped"
    assert Chase.load(chase.save(tmp_path / "copy.json")).game.cursor.id == here.id
    assert reopened(chase) == here.id
    chase.do("return")
    assert chase.game.cursor is here
    with pytest.raises(ChaseError, match="nothing to redo"):
        chase.redo()


def test_a_kept_variation_is_the_game():
    chase = game(name="game")
    chase.do("try end-turn")
    chase.keep()
    assert chase.log[-1].command == "end-turn"
    assert not chase.view().frame["notices"]
    assert reopened(chase) == chase.game.cursor.id


def test_trying_things_after_run_all_does_not_lose_the_later_game():
    first = game(name="game")
    first.do("move", clicked=True)
    first.game.autosave.close()
    again = game(name="game")
    for command in ("try end-turn", "end-turn", "return"):
        again.do(command)
    assert reopened(again) == first.game.cursor.id


def test_the_lines_are_listed_with_their_odds():
    chase = game()
    with chase.variation():
        chase.undo()
        chase.do("move --roll 1")
    with chase.variation():
        chase.end_turn()
    lines = chase.variations().to_frame()
    assert list(lines["game"]) == [True, False, True, False]
    assert list(lines["escape"]) == pytest.approx([0.784, 1, 0.64, 0.784])
    chase.do(f"try goto {lines.index[1]}")
    assert chase.outcome


@pytest.mark.parametrize("seed", range(10))
def test_each_line_hangs_from_the_step_that_it_left_and_can_be_visited(seed):
    rng, chase = Random(seed), wall(gap=3)
    for _ in range(25):
        with suppress(ChaseError):
            chase.do(rng.choice(["start", "move", "end-turn", "undo", "try reroll", "return"]))
    listed = chase.variations()
    for step, indent in listed.twigs:
        if not indent:
            trunk = step
        assert trunk in (*step.back(), step.root)
    for (step, _), row in zip(listed.twigs, listed.table().lines()[1:], strict=True):
        assert chase.do(f"try goto {row.split()[-1]}") is step


def test_a_short_list_keeps_the_step_in_hand():
    chase = wall(started=True)
    for _ in range(8):
        with chase.variation():
            chase.do("note perhaps")
        chase.do("end-turn")
    chase.do("try goto 1")
    assert chase.game.cursor in [twig.step for twig in tree(chase.game, 4)]


def test_from_a_variation_every_step_of_the_game_goes_by_its_number():
    chase = game()
    end = chase.game.cursor
    assert chase.do("try goto 0") is end.root
    assert chase.do("goto 2") is end


def test_what_was_undone_can_still_be_redone_after_a_variation():
    chase = game()
    chase.undo()
    with chase.variation():
        chase.end_turn()
    assert chase.redo().command == "move --roll 90"


@pytest.mark.parametrize(
    "command", ["try fly", "try move --caution 2", "try keep", "keep", "return"]
)
def test_a_refusal_opens_nothing(command):
    chase = game()
    with pytest.raises(ChaseError):
        chase.do(command)
    assert chase.game.anchor is None


def rolls(chase, *commands):
    for command in commands:
        chase.do(command)
    return chase.game.cursor.rolls


def test_trying_a_move_tells_nothing_of_the_games_dice():
    tried, played = [], []
    for seed in range(20):
        chase = wall()
        rolls(chase, f"rematch --seed {seed}", "start")
        plain = chase.copy()
        tried += rolls(chase, "try move") + rolls(chase, "reroll")
        played += rolls(chase, "return", "move")
        assert chase.game.cursor.id == plain.do("move").id
        tried += rolls(chase, "try reroll")
        played += rolls(chase, "return", "reroll") * 2
    assert sum(a == b for a, b in zip(tried, played, strict=True)) <= 3


def test_a_kept_variation_keeps_its_rolls(tmp_path):
    chase = wall(started=True, name="game", gap=3)
    kept = chase.do("try move")
    assert kept.command == f"move --roll {kept.rolls[0]}"
    rolls(chase, "keep", "undo")
    assert chase.redo() is kept
    assert Chase.load(chase.save(tmp_path / "copy.json")).game.cursor.rolls == kept.rolls
    assert reopened(chase) == kept.id
    assert len({kept.rolls, rolls(chase, "reroll"), rolls(chase, "reroll")}) == 3


@pytest.mark.parametrize("command", ["end-turn", "move --roll 90"])
def test_a_step_that_takes_no_seeded_dice_is_the_same_step_in_the_game(command):
    chase = wall(started=True)
    tried = chase.do(f"try {command}")
    chase.do("return")
    assert chase.do(command) is tried


@pytest.mark.parametrize("mode", ["autoplay everyone", "dice ask"])
def test_who_plays_and_who_rolls_in_a_variation_stays_there(mode, tmp_path):
    chase = wall(started=True, gap=3)
    chase.do(f"try {mode}")
    for each in (Chase.load(chase.save(tmp_path / "copy.json")), chase):
        if each.game.anchor:
            each.do("return")
        each.do("move --skill Jump")
        assert [step.command.split()[0] for step in each.log] == ["start", "move"]


@pytest.mark.parametrize("back", ["return", "resume 1"])
def test_autoplay_that_a_variation_stops_is_back_afterwards(back):
    chase = wall(started=True, gap=3)
    for command in ("autoplay pursuers", "try autoplay off", back, "end-turn"):
        chase.do(command)
    assert (chase.turn, chase.round) == ("Vera", 2)
