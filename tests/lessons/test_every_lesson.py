"""Every shipped lesson, taken step by step against the engine."""

import json
import re
from importlib.resources import files

import pytest

from chase_widgets import ChaseError, systems
from chase_widgets.core import referee
from chase_widgets.core.rulebook import rulebook
from chase_widgets.core.words import percent
from chase_widgets.lessons import Course, shipped

WHOLE = [name for name in shipped() if name.endswith("finale")]
SCRIPTED = [name for name, lesson in shipped().items() if not lesson.drill and name not in WHOLE]


def page(lesson):
    return lesson.view().frame["lesson"]


def attempt(lesson, option):
    return lesson.do(option if lesson.exercise.kind == "move" else f"answer {option}")


def texts(task):
    replies = [text for reply in task.mistakes.values() for text in (reply.say, reply.sum)]
    return [task.say, task.ask, task.because, *task.hints, *replies]


@pytest.mark.parametrize("name", SCRIPTED)
def test_each_mistake_gets_its_own_reply_and_the_right_answer_goes_on(name):
    course = Course(None)
    lesson = course.open(name)
    for n, task in enumerate(lesson.script.steps):
        if n:
            lesson.do("next")
        position, replies = lesson.game.cursor, set()
        assert task.mistakes
        assert task.hints
        for mistake, reply in task.mistakes.items():
            assert reply.say in attempt(lesson, mistake)
            assert lesson.game.cursor is position
            assert not page(lesson)["solved"]
            replies.add(reply.say)
        assert len(replies) == len(task.mistakes)
        for hint in task.hints:
            assert hint in lesson.do("hint")
        assert task.because in attempt(lesson, task.move or task.answer)
        assert page(lesson)["verdict"]["tone"] == "good"
        assert (lesson.game.cursor is not position) == bool(task.move or task.then)
        json.dumps(lesson.view().frame)
    assert lesson.finished
    assert course.progress.read()[name] == 100


@pytest.mark.parametrize("name", SCRIPTED)
def test_no_die_is_left_to_chance(name):
    one, other = (Course(None).open(name, seed).exercises for seed in (1, 2))
    for a, b in zip(one, other, strict=True):
        assert [step.rolls for step in a.after.back()] == [step.rolls for step in b.after.back()]


@pytest.mark.parametrize("name", SCRIPTED)
def test_a_predicted_number_is_checked_by_the_engine(name):
    for exercise in Course(None).open(name).exercises:
        if exercise.kind == "number":
            assert exercise.task.fact or exercise.task.check


@pytest.mark.parametrize("name", SCRIPTED)
def test_the_sums_in_the_text_add_up(name):
    for task in Course(None).open(name).script.steps:
        plain = re.sub(r"(?<=\d) (for|to) \w+", "", " ".join(texts(task))).replace("−", "-")
        for terms, total in re.findall(r"(\d+(?: [+-] \d+)*) = (\d+)", plain):
            assert sum(map(int, re.findall(r"-?\d+", terms.replace("- ", "-")))) == int(total)


@pytest.mark.parametrize("name", SCRIPTED)
def test_the_numbers_that_a_question_states_are_the_engines(name):
    """Each is on a sheet, in the dice or their sums, or in a rule that the step is about."""
    lesson = Course(None).open(name)
    book = rulebook(lesson.system.package)
    for exercise in lesson.exercises:
        task, line = exercise.task, list(exercise.after.back())
        rules = {task.rule, *(rule for step in line for rule in step.rules)} - {""}
        known = [exercise.before.opening.scenario, *map(repr, line), *(book[id] for id in rules)]
        known.append(referee.board_at(exercise.before).scene().cards)
        numbers = set(re.findall(r"\d+", " ".join(map(str, known))))
        if task.rule == "D2":  # the faces of the separate dice, of which the engine keeps none
            numbers |= {"80", "30"}
        assert set(re.findall(r"\d+", f"{task.say} {task.ask}")) <= numbers, task.ask
        offers = [option.offer for option in exercise.options.values() if option.offer]
        chances = {percent(offer.chance) for offer in offers if offer.chance is not None}
        assert set(re.findall(r"\d+%", " ".join(texts(task)))) <= chances


@pytest.mark.parametrize("name", WHOLE)
def test_a_whole_chase_is_played_against_a_policy_and_then_reviewed(name):
    course = Course(None)
    lesson = course.open(name, seed=3)
    assert 0.3 < lesson.odds().escape < 0.7
    while not lesson.outcome:
        assert lesson[lesson.deciding].side == "quarry"
        lesson.do(lesson.view().frame["buttons"][0]["command"])
    assert any(step.side == "pursuer" for step in lesson.log)
    review = lesson.report
    assert review.end == (lesson.outcome.kind == "escaped")
    assert review.start + review.choices + review.luck == pytest.approx(review.end)
    assert page(lesson)["review"]
    assert course.progress.read()[name] == 100
    lesson.undo()
    assert not lesson.finished


@pytest.mark.parametrize("name", [name for name, lesson in shipped().items() if lesson.drill])
def test_a_drill_deals_fresh_numbers_and_marks_them(name):
    asked = set()
    for seed in range(12):
        lesson = Course(None).open(name, seed)
        for n, exercise in enumerate(lesson.exercises):
            if n:
                lesson.do("next")
            asked.add(exercise.task.say)
            for slip in exercise.task.mistakes.keys() - {exercise.answer}:
                assert exercise.task.mistakes[slip].say in lesson.do(f"answer {slip}")
            assert "too high" in lesson.do("answer 99")
            assert lesson.do(f"answer {oracle(name, exercise.task)}").startswith("Right")
    assert len(asked) > 12


def oracle(name, task):
    """The answer, from the words of the question and the rules alone."""
    say, ask = task.say, task.ask
    numbers = [int(n) for n in re.findall(r"-?\d+", say)]
    if name.endswith("actions"):
        found = re.findall(r"(\w+) has MOV (\d+) and rolls an? (\w+)", say)
        mov = {who: int(n) + {"Extreme": 1, "failure": -1}.get(got, 0) for who, n, got in found}
        return 1 + next(n for who, n in mov.items() if who in ask) - min(mov.values())
    if name.endswith("places"):
        jonah, vera, brute, cultist, _ = numbers
        front = cultist - brute
        return front if "Cultist" in ask else front + 2 + (vera - jonah) * ("Vera" in ask)
    if name.endswith("margins"):
        lead, mine, my_bonus, his, his_bonus = numbers
        return lead + int((mine + my_bonus - his - his_bonus) / 4)
    if name.endswith("modifiers"):
        forma, athletics, tired, pace, his = numbers
        edge = 3 if pace >= 2 * his else 2 if pace >= 1.5 * his else pace > his
        return forma + athletics + edge - 2 * (tired >= 3) - ("forest" in say)
    if "accelerates" in say:
        return (1 if numbers[0] < 4 else 2) - ("navigated" in say)
    if "trip" in say:
        return max(numbers[1] - numbers[0], 0)
    return sum(cause in say for cause in ("runs on", "twice", "tire"))


@pytest.mark.parametrize("rules", systems.NAMES)
def test_every_rule_that_the_code_cites_has_its_text(rules):
    system = systems.system(rules)
    book = rulebook(system.package)
    sources = [*files(system.package).rglob("*.py"), *files("chase_widgets.core").rglob("*.py")]
    cited = {
        id
        for source in sources
        for id in re.findall(r'"([BCEGHLMVX]\d{1,2}|D[1-7])"', source.read_text(encoding="utf-8"))
    }
    assert len(cited) > 20
    assert cited <= book.keys()
    assert all(rule.text or rule.ruling for rule in book.values())


def test_names_of_lessons():
    course = Course(None)
    assert course.open("HAZARDS").title == course.open("coc7-haz").title == "Hazards and caution"
    with pytest.raises(ChaseError, match="coc7-groups or lead-groups"):
        course.open("groups")
    with pytest.raises(ChaseError, match='Did you mean "coc7-hazards"'):
        course.open("coc7-hazerds")
