import pytest
from shells import HOTEL, WIDGET, user

from chase_widgets import ChaseError
from chase_widgets.lessons import Course
from chase_widgets.lessons.progress import FILE


@pytest.fixture
def caution():
    """At the question of which way to cross the wet tiles."""
    lesson = Course(None).open("hazards")
    for command in ("solution", "next", "solution", "next"):
        lesson.do(command)
    return lesson


def page(lesson):
    return lesson.view().frame["lesson"]


def test_a_move_counts_however_it_is_spelled_and_takes_the_scripted_dice(caution):
    assert caution.do('move --to "back" --skill dex --caution 1 --roll 99').startswith("Right")
    assert caution.log[-1].rolls == (34,)


def test_a_cost_is_concealed_until_that_move_is_tried(caution):
    assert [choice["cost"] for choice in page(caution)["choices"]] == [None, None, None]
    caution.do("move --caution 2")
    assert [choice["cost"] for choice in page(caution)["choices"]] == [None, None, 3]


def test_a_move_that_was_not_foreseen_is_answered_by_the_engine(caution):
    position = caution.game.cursor
    assert "legal" in caution.do("end-turn")
    assert "forbid" in caution.do("attack Thief")
    assert page(caution)["verdict"]["rule"] == "C1"
    assert caution.game.cursor is position


@pytest.mark.parametrize(
    "command",
    ["set Vera hp 1", "undo", "save x.json", "dice ask", "next", "answer 2", "move --as Thief"],
)
def test_a_question_cannot_be_sidestepped(caution, command):
    before = caution.view()
    with pytest.raises(ChaseError):
        caution.do(command)
    assert caution.view() == before


def test_hints_end_with_the_rule_itself(caution):
    said = [caution.do("hint") for _ in range(3)]
    assert said[0].startswith("Hint 1 of 3")
    assert said[2].partition(": ")[2] in caution.do("why H3")
    with pytest.raises(ChaseError, match="no further hint"):
        caution.do("hint")


def test_answers_by_letter_and_by_number():
    lesson = Course(None).open("hazards")
    assert lesson.do("answer A").startswith("Not quite")
    assert lesson.do("answer back").startswith("Right")
    lesson.do("next")
    with pytest.raises(ChaseError, match="whole number"):
        lesson.do("answer one")
    assert lesson.do("answer +01").startswith("Right")
    lesson.do("back")
    assert lesson["Vera"].location == "kitchen"


def test_only_first_tries_are_counted(caution):
    for command in ("move --caution 1", "next"):
        caution.do(command)
    assert "2 of 4 right at the first try" in caution.do("answer 34")


def test_progress_outlasts_the_kernel_and_never_falls(tmp_path):
    lesson = Course(tmp_path).open("hazards")
    for command in ("solution", "next", "solution"):
        lesson.do(command)
    Course(tmp_path).open("hazards").do("solution")
    assert Course(tmp_path).progress.read() == {"coc7-hazards": 50}
    assert [path.name for path in tmp_path.iterdir()] == [FILE]


def test_a_folder_that_cannot_be_written_does_not_stop_a_lesson(tmp_path):
    (tmp_path / "file").touch()  # no permission would keep a superuser out
    course = Course(tmp_path / "file")
    assert "cannot be kept" in course.open("hazards").do("answer back stairs")
    assert "25%" in repr(course)


@pytest.mark.parametrize("damage", [b"", b"[1]", b'{"coc7-speed": "x"}', b"\xff"])
def test_damaged_progress_counts_as_none(tmp_path, damage):
    (tmp_path / FILE).write_bytes(damage)
    Course(tmp_path).open("hazards").do("solution")
    assert Course(tmp_path).progress.read() == {"coc7-hazards": 25}


@pytest.mark.parametrize("terminal", [True, False])
def test_by_magics_alone_and_apart_from_the_users_game(tmp_path, monkeypatch, terminal):
    monkeypatch.chdir(tmp_path)
    with user(tmp_path / "ipython", terminal) as me:

        def text(cell):
            ran = me.run(cell)
            assert not terminal or all(WIDGET not in shown for shown in ran.shown)
            return ran.out + "".join(shown["text/plain"] for shown in ran.shown)

        assert "coc7-hazards" in text("%chase lesson")
        assert "H3. Caution" in text("%chase why caution")
        assert "Sprint" in text("%chase reference lead")
        me.run(f"%%chase hotel --seed 1\n{HOTEL}")
        me.run("%chase start --roll 40,45")
        saves = {path: path.read_bytes() for path in tmp_path.glob("chase_saves/*.jsonl")}
        assert "Where is she now?" in text("%chase lesson hazards")
        assert "Not quite" in text("%chase answer kitchen")
        assert "Right" in text("%chase answer back stairs")
        assert "step 2 of 4" in text("%chase next")
        assert "Cultist" in text("%chase hotel status")
        assert list(me.shell.meta["chase_widgets"].chases()) == ["hotel"]
        assert saves == {path: path.read_bytes() for path in tmp_path.glob("chase_saves/*.jsonl")}
        assert "25%" in text("%chase lesson")
        me.run("%chase leave")
        me.run("%chase move --roll 10")
        assert me["hotel"]["Vera"].location == "back stairs"
        assert "%chase lesson coc7-hazards" in me.tab("%chase lesson coc7-h")


def test_a_lesson_that_was_left_half_done_offers_to_continue():
    lesson = Course().open("hazards")
    assert not lesson.view().frame["notices"]
    for command in ("solution", "next", "solution"):
        lesson.do(command)
    again = Course().open("hazards")
    assert page(again)["step"] == 1  # so that a notebook's cells give the same answers again
    assert again.view().frame["notices"][0]["buttons"] == [("Continue at step 3", "continue")]
    again.do("continue")
    assert (page(again)["step"], again.view().frame["notices"]) == (3, [])
    while not again.finished:
        again.do("next" if page(again)["solved"] else "solution")
    assert not Course().open("hazards").view().frame["notices"]
