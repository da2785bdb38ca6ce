"""Every lesson is played through before it is taught, so that none can disagree with the rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from ..chase import Chase
from ..core import referee
from ..core.actions import Action, Offer
from ..core.errors import ChaseError, Refusal
from ..core.history import Step
from ..core.referee import Order
from ..core.rulebook import rulebook
from ..core.scenario import Mistake, inside, validate
from ..core.words import match
from .facts import fact
from .script import Reply, Script, Task

NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")


class Option(NamedTuple):
    """A move or an answer that the lesson has foreseen."""

    reply: Reply | None  # None: it is the right one
    offer: Offer | None = None


class Exercise(NamedTuple):
    """A step, with the positions on either side of its question."""

    task: Task
    before: Step
    played: tuple[Step, ...]  # by the right answer
    answer: str
    options: Mapping[str, Option]

    @property
    def after(self) -> Step:
        return self.played[-1] if self.played else self.before

    @property
    def kind(self) -> str:
        if self.task.move or self.task.side:
            return "move" if self.task.move else "play"
        return "number" if NUMBER.fullmatch(self.answer) else "choice" if self.answer else "say"


def rehearse(data: Any) -> tuple[Script, list[Exercise]]:
    """Raises a Mistake that names the step and the cause."""
    with _by_step():
        if not isinstance(data, Mapping):
            raise ChaseError("A lesson is keys with values. Begin with title:, scenario:, steps:.")
        script, exercises = validate(Script, data), []
        with inside("scenario"):
            chase = Chase(script.scenario, script.seed) if script.scenario else None
        for n, task in enumerate(script.steps):
            with inside("steps", n):
                with inside("scenario"):
                    chase = Chase(task.scenario, script.seed) if task.scenario else chase
                if not chase:
                    raise ChaseError("There is no chase to play this in. Add a scenario.")
                if task.side and n < len(script.steps) - 1:
                    raise Mistake(["side"], "A chase that is played freely must be the last step.")
                exercises.append(_exercise(chase, task))
        return script, exercises


@contextmanager
def _by_step() -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        match mistake.where:
            case ("steps", int(n), *_):
                raise Mistake(mistake.where, f"Step {n + 1}: {mistake}") from None
        raise


def _exercise(chase: Chase, task: Task) -> Exercise:
    for where, rule in [
        ("rule", task.rule),
        *(("mistakes", r.rule) for r in task.mistakes.values()),
    ]:
        if rule and rule not in rulebook(chase.system.package):
            raise Mistake([where], f'There is no rule "{rule}". Give an id such as G2.')
    _play(chase, "play", task.play)
    with inside("policy"):
        chase.autopilot.plan(task.policy or None)
    if task.side and not chase.deciding:
        raise Mistake(["side"], "Nobody has a turn to play. Begin with play: start.")
    before, answer = chase.game.cursor, task.answer
    options = _moves(chase, task) if task.move else {}
    played = (
        *_play(chase, "move", [task.move] if task.move else []),
        *_play(chase, "then", task.then),
    )
    if task.fact:
        with inside("fact"):
            found = str(fact(chase, played, task.fact))
        if answer and answer.casefold() != found.casefold():
            raise Mistake(["answer"], f"The rules make {task.fact} {found}, not {answer}.")
        answer = answer or found
    for path, wanted in task.check.items():
        with inside("check", path):
            if (value := fact(chase, played, path)) != wanted:
                raise ChaseError(f"The rules make {path} {value}, not {wanted}.")
    if task.move:
        answer = next(key for key, option in options.items() if not option.reply)
    elif answer:
        options = _answers(task, answer)
    places = {name: n for n, name in enumerate(chase.names("location"))}
    order = sorted(options, key=lambda key: (places.get(key, -1), key))  # which gives nothing away
    return Exercise(task, before, played, answer, {key: options[key] for key in order})


def _order(chase: Chase, command: str) -> Order:
    if not isinstance(order := chase.read(command), Order):
        raise ChaseError(f'"{command}" is no step of a chase, so a lesson cannot play it.')
    return order


def _play(chase: Chase, key: str, commands: Sequence[str]) -> list[Step]:
    played = []
    for n, command in enumerate(commands):
        with inside(key, n):
            try:
                step = chase.game.play(_order(chase, command))
            except ChaseError as error:
                raise ChaseError(f'"{command}" cannot be played. {error}') from None
            assert isinstance(step, Step)  # nobody is asked for dice here
            played.append(step)
    return played


def consider(chase: Chase, order: Order) -> tuple[Offer, Refusal | None]:
    """An action in its one spelling, whichever way it was typed, and its refusal if any."""
    board = chase.board()
    if not isinstance(order.command, Action) or order.riders.as_:
        raise ChaseError(f'"{order.command}" is not an action of whoever has the turn.')
    action, me = order.command.named(board.names), referee.chooser(board)
    if not (weighed := referee.weigh(board, me, action) if me else None):
        referee.play(chase.game.cursor, replace(order, rolls=()))  # which says why not
    assert weighed
    return weighed.offer, weighed.refusal


def _moves(chase: Chase, task: Task) -> dict[str, Option]:
    options: dict[str, Option] = {}
    for command, reply in {task.move: None, **task.mistakes}.items():
        with inside(*(("mistakes", command) if reply else ("move",))):
            offer, _ = consider(chase, _order(chase, command))
            if offer.command in options or (reply and command == task.move):
                raise ChaseError(f'"{command}" is listed twice, or is the right move. Keep one.')
            options[offer.command] = Option(reply, offer)
    return options


def _answers(task: Task, answer: str) -> dict[str, Option]:
    for wrong in task.mistakes:
        if NUMBER.fullmatch(answer) and not NUMBER.fullmatch(wrong):
            raise Mistake(["mistakes", wrong], f'The answer is a number, and "{wrong}" is not.')
        if task.answer.casefold() == wrong.casefold():
            raise Mistake(["mistakes", wrong], f'"{wrong}" is the right answer. Take it out.')
    if not task.mistakes and not NUMBER.fullmatch(answer):
        raise ChaseError("An answer in words needs others to choose from. Add mistakes.")
    # With only a fact, the engine's answer may happen to be one of the usual slips.
    return {wrong: Option(reply) for wrong, reply in task.mistakes.items()} | {answer: Option(None)}


def chosen(typed: str, exercise: Exercise) -> str:
    """The answer meant: a whole number; or an option, by its letter or its first words."""
    typed = typed.strip().strip('"').replace("−", "-")
    if exercise.kind == "number":
        if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
            raise ChaseError("This question wants a whole number, in figures, as in answer 2.")
        return str(int(typed))
    letters = dict(zip("abcdefghi", exercise.options, strict=False))
    if typed in exercise.options or typed.lower() not in letters:
        return match(typed, exercise.options, "answer")
    return letters[typed.lower()]
