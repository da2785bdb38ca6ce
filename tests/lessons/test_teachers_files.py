import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shells import HOTEL

from chase_widgets import Chase, ChaseError
from chase_widgets.lessons import Course, export

HEAD = """\
title: Tiles
scenario:
  quarry: {Vera: {mov: 8, dex: 65, speed: success}}
  pursuers: {Cultist: {mov: 8, dex: 50, speed: success}}
  route: [foyer, hall, kitchen, {hazard: tiles, skill: DEX}, stairs]
steps:
  - {say: Off they go., play: start}
  - """


def opened(tmp_path, text):
    (file := tmp_path / "mine.yaml").write_bytes(text.encode())
    return Course(None).open(str(file))


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{ask: How, move: soar}", 'no command "soar"'),
        ("{ask: How, move: move --caution 1}", "Needs 2 actions"),
        ("{ask: How, move: move --roll 101}", "cannot show 101"),
        ("{ask: How, move: undo}", "no step of a chase"),
        ("{ask: How, move: note hello}", "not an action"),
        ("{ask: How, move: move, mistakes: {move --to stairs: x}}", "is the right move"),
        ("{ask: How, move: move, mistakes: {dodge: x}}", "nothing to reply to"),
        ("{ask: How many, answer: 2, fact: Vera.actions}", "Vera.actions 1, not 2"),
        ("{ask: How many, fact: Vera.wings}", 'no "Vera.wings"'),
        ("{ask: How many, fact: Vera._chase}", 'no "Vera._chase"'),
        ("{ask: How many, fact: Vera.skills}", "not one number or word"),
        ("{ask: How many, fact: roll.target}", "no roll 1"),
        ("{ask: How many, fact: Nobody.hp}", 'no person or thing "Nobody"'),
        ("{ask: How many, answer: 1, mistakes: {1: x}}", "is the right answer"),
        ("{ask: How many, answer: 1, mistakes: {two: x}}", "is a number"),
        ("{ask: Where, answer: hall}", "needs others to choose from"),
        ("{say: So, check: {turn: Cultist}}", "turn Vera, not Cultist"),
        ("{say: So, rule: Z9}", 'no rule "Z9"'),
        ("{say: So, play: save x.json}", "no step of a chase"),
        ("{ask: What}", "needs its move"),
        ("{move: move}", '"ask" is missing'),
        ("{ask: How, move: move, answer: 1}", "only one of"),
        ("{sayy: So}", 'Did you mean "say"'),
        ("{ask: Go, side: quarry, policy: clever}", 'no policy "clever"'),
        ("{ask: Go, side: quarry}\n  - {say: After}", "must be the last"),
    ],
)
def test_a_broken_lesson_is_refused_with_the_step_and_the_cause(tmp_path, step, cause):
    with pytest.raises(ChaseError, match=f"mine.yaml: Line 8: Step 2: .*{re.escape(cause)}"):
        opened(tmp_path, HEAD + step)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Begin with title"),
        ("title: [", "not valid YAML"),
        ("title: T\nsteps: [{say: So}]", "Add a scenario"),
        ("title: T\nsteps:\n" + "  - {say: So}\n" * 101, "at most 100"),
        (HOTEL, '"quarry" is not a key'),
    ],
)
def test_a_file_that_is_no_lesson(tmp_path, text, cause):
    with pytest.raises(ChaseError, match=cause):
        opened(tmp_path, text)


def test_a_file_saved_on_windows_and_markup_that_stays_text(tmp_path):
    text = "\ufeff" + (HEAD + "{Ask: <img src=x>?, Fact: Vera.actions}").replace("\n", "\r\n")
    lesson = opened(tmp_path, text)
    lesson.do("next")
    assert "<img" not in lesson._repr_html_()
    assert lesson.do("answer 1").startswith("Right")


def test_notes_become_the_question_the_reason_and_the_reply_to_a_mistake(tmp_path):
    chase = Chase.from_yaml(HOTEL, seed=5)
    for command in (
        *("note A hotel, at night.", "start --roll 40,45", "note What now?"),
        *("end-turn", "note He would gain on her.", "undo", "undo"),
        *("move", "note A hazard never stops you.", "move"),
    ):
        chase.do(command)
    lesson = Course(None).open(export(chase, tmp_path / "hotel.yaml"))
    assert lesson.exercise.task.say == "A hotel, at night."
    assert "What now?" in lesson.do("next")
    assert "He would gain on her." in lesson.do("end-turn")
    assert "A hazard never stops you." in lesson.do("move")
    lesson.do("next")
    assert lesson.finished
    assert lesson.game.cursor.position == chase.game.cursor.position


def test_an_export_overwrites_nothing(tmp_path):
    chase = Chase.from_yaml(HOTEL, seed=5)
    with pytest.raises(ChaseError, match="nothing to teach"):
        export(chase, tmp_path / "a.yaml")
    chase.start(rolls=[40, 45])
    chase.move()
    (taken := tmp_path / "a.yaml").write_text("mine")
    for path in (taken, tmp_path / "a.txt", tmp_path / "no" / "a.yaml", "~no-such-user/a.yaml"):
        with pytest.raises(ChaseError):
            export(chase, path)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.yaml", "mine")]


@settings(derandomize=True, deadline=None, max_examples=15)
@given(st.sampled_from(["coc7-finale", "lead-finale"]), st.randoms(use_true_random=True))
def test_any_line_exports_as_a_lesson_that_ends_where_it_did(tmp_path_factory, name, rng):
    chase = Course(None).open(name, rng.randrange(1000)).copy()
    for _ in range(12):
        if actions := chase.legal_actions:
            chase.do(rng.choice(actions))
    lesson = Course(None).open(export(chase, tmp_path_factory.mktemp("line") / "line.yaml"))
    assert lesson.exercises[-1].after.position == chase.game.cursor.position


def test_the_manuals_example_can_be_taken(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "lessons.md").read_text(encoding="utf-8")
    lesson = opened(tmp_path, re.search(r"```yaml\n(title.*?)```", manual, re.DOTALL)[1])
    assert lesson.do("answer 2").startswith("Right")
