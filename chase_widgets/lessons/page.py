"""A lesson's step as things to show: for the tracker, for a terminal, and for a saved notebook."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypedDict

from .. import render
from ..core.view import Entry
from ..core.words import capital, count, percent
from ..render.lettering import NO_MATH, escape
from .marking import Verdict
from .rehearsal import Option

if TYPE_CHECKING:
    from .player import Lesson


class Choice(TypedDict):
    command: str
    title: str
    detail: str
    cost: int | None
    chance: str
    concealed: str  # the question that stands in for the cost or the chance
    tried: bool


class Page(TypedDict):
    caption: str
    step: int
    steps: int
    say: str
    ask: str
    kind: str  # move, number, choice, say or play
    heading: str
    choices: list[Choice]
    hints: list[str]  # those given so far
    more_hints: bool
    verdict: Verdict | None
    solved: bool
    played: list[Entry]  # by the right answer
    review: str  # as HTML, when a whole chase is over
    farewell: str  # once it is finished
    following: str
    problem: str


def page(lesson: "Lesson") -> Page:
    exercise, seat, hints = lesson.exercise, lesson.seat, lesson.hints
    shown = exercise.kind in ("move", "choice") and not seat.solved
    return Page(
        caption=lesson.billing.caption,
        step=seat.at + 1,
        steps=len(lesson.exercises),
        say=exercise.task.say,
        ask=exercise.task.ask,
        kind=exercise.kind,
        heading=f"Your move, as {lesson.deciding}" if exercise.kind == "move" else "Your answer",
        choices=[_choice(lesson, *item) for item in exercise.options.items() if shown],
        hints=[] if seat.solved else hints[: seat.hints],
        more_hints=seat.hints < len(hints),
        verdict=seat.verdict,
        solved=seat.solved,
        played=[step.entry for step in exercise.played if seat.solved],
        review=lesson.report._repr_html_() if lesson.report else "",
        farewell=_farewell(lesson) if lesson.finished else "",
        following=lesson.billing.following,
        problem=lesson.progress.problem,
    )


def _choice(lesson: "Lesson", key: str, option: Option) -> Choice:
    offer, tried = option.offer, key in lesson.seat.tried
    conceal = "" if tried else lesson.exercise.task.conceal
    chance = None if not offer or conceal == "chance" else offer.chance
    return Choice(
        command=key if offer else f"answer {key}",
        title=offer.title if offer else capital(key),
        detail=" · ".join(filter(None, (offer.terms, offer.detail))) if offer else "",
        cost=offer.cost if offer and conceal != "cost" else None,
        chance="" if chance is None else percent(chance),
        concealed={"cost": "How many actions?", "chance": "What chance?"}.get(conceal, ""),
        tried=tried,
    )


def _farewell(lesson: "Lesson") -> str:
    asked, right = len(lesson.answered), len(lesson.answered - lesson.slipped)
    return f"Finished, with {right} of {asked} right at the first try." if asked else ""


def prompt(lesson: "Lesson") -> str:
    """What can be typed now."""
    if lesson.finished:
        name, following = lesson.billing.name, lesson.billing.following
        then = f"lesson {following} {'for new numbers' if following == name else 'to go on'}, or "
        return f"Type {then * bool(following)}leave."
    if lesson.seat.solved:
        return "Type next."
    if lesson.exercise.kind == "play":
        return "Type an action, as in any chase; or hint, or leave."
    wanted = {"move": "one of the moves", "number": "answer N", "choice": "answer and a letter"}
    return f"Type {wanted[lesson.exercise.kind]}; or hint, solution or leave."


def _choices(shown: Page) -> Iterator[str]:
    width = max((len(choice["command"]) for choice in shown["choices"]), default=0)
    for letter, choice in zip("abcdefghi", shown["choices"], strict=False):
        if shown["kind"] == "choice":
            yield f"  {letter}. {choice['title']}"
            continue
        cost = count(choice["cost"], "action") if choice["cost"] else ""
        terms = "; ".join(filter(None, (choice["title"], choice["detail"], cost, choice["chance"])))
        yield f"  {choice['command']:{width}}  {terms}"


def _outcome(lesson: "Lesson", shown: Page) -> Iterator[str]:
    if verdict := shown["verdict"]:
        rule = f"(why {verdict['rule']})" if verdict["rule"] else ""
        yield " ".join(filter(None, (verdict["lead"], verdict["text"], rule)))
        yield verdict["sum"] and f"  {verdict['sum']}"
    yield from (repr(step) for step in lesson.exercise.played if shown["solved"])
    yield repr(lesson.report) if lesson.report else ""
    yield from (shown["farewell"], shown["problem"])


def feedback(lesson: "Lesson") -> str:
    """What follows a try."""
    then = prompt(lesson) if lesson.seat.solved else ""
    return "\n".join(filter(None, [*_outcome(lesson, page(lesson)), then])) + "\n"


def as_text(lesson: "Lesson") -> str:
    shown, view = page(lesson), lesson.view()
    board = render.as_text(view).split("\n")[1:]  # the lesson has a title line of its own
    if shown["kind"] != "play":
        board = [line for line in board if line != view.frame["heading"]]
    head = f"{lesson.title} ({shown['caption']}), step {shown['step']} of {shown['steps']}"
    question = [shown["say"], shown["ask"], *_choices(shown), *_outcome(lesson, shown)]
    return "\n".join([head, *board, "", *filter(None, question), prompt(lesson), ""])


def as_html(lesson: "Lesson") -> str:
    shown = page(lesson)
    lines = [*_choices(shown), *_outcome(lesson, shown), prompt(lesson)]
    typed = escape("\n".join(filter(None, lines)))
    return (
        f'{render.as_html(lesson.view())}<p class="{NO_MATH}">'
        f"{escape(shown['say'])} <b>{escape(shown['ask'])}</b>"
        f'</p><pre style="white-space:pre-wrap">{typed}</pre>'
    )
