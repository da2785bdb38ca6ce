"""What if a number were different? Changes are `set` rulings, on steps that no game holds."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import IntEnum, auto
from itertools import takewhile
from numbers import Real
from typing import Any, NamedTuple

from ..core import notation, referee
from ..core.dials import SIGNED, Dial, show_value
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.replay import replay
from ..core.setting import Set
from .paths import Target, address, before_start, is_side, targets

MAX_CHANGES = 100

Changes = Mapping[str, Any]


class Changed(NamedTuple):
    step: Step
    after: dict[str, Step]  # each change, before any later one renames what it names


class Stage(IntEnum):
    """Changes are made in this order, so that each comes after what it depends on."""

    GROUND = auto()  # of a terrain, a location, an obstacle or a vehicle
    CHASE = auto()
    SHEET = auto()
    COUNT = auto()  # one that play changes, such as a Lead
    NAME = auto()  # or the taking away of what is named


class Rank(NamedTuple):
    """Within a stage, keys go in a form's order, but numbers last: a vehicle, and then its MOV."""

    stage: Stage
    number: bool
    place: int
    key: str
    thing: str


def changed(step: Step, changes: Changes) -> Step:
    return apply(step, changes).step


def apply(step: Step, changes: Changes) -> Changed:
    """They are made together, so the order in which they are given does not matter.

    One that is refused is tried again after the rest: a Lead may need its terrain first.
    """
    if not isinstance(changes, Mapping) or len(changes) > MAX_CHANGES:
        raise ChaseError(f'Give up to {MAX_CHANGES} changes as a dict, such as {{"Vera.mov": 9}}.')
    after: dict[str, Step] = {}
    refusals: dict[str, ChaseError] = {}
    while left := {path: value for path, value in changes.items() if path not in after}:
        known = len(after)
        for batch in _batches(step, left):
            try:
                step = _change(step, batch)
                after |= dict.fromkeys(batch, step)
            except ChaseError as error:
                refusals |= dict.fromkeys(batch, error)
        if len(after) == known:
            raise refusals[next(iter(left))]
    return Changed(step, after)


def _batches(step: Step, changes: Changes) -> list[Changes]:
    """Changes of one key are made together."""
    paths: dict[Rank, str] = {}
    for path, value in changes.items():
        if (other := paths.setdefault(_rank(step, path, value), path)) != path:
            raise ChaseError(f"One value is named twice, as {other} and {path}. Keep one.")
    batches: dict[object, dict[str, Any]] = {}
    for rank, path in sorted(paths.items()):
        batches.setdefault((rank.stage, rank.key or path), {})[path] = changes[path]
    return list(batches.values())


def _rank(step: Step, path: str, value: object) -> Rank:
    board = referee.board_at(step)
    try:
        thing, key = address(board, path, _removes(value))
        first = targets(step, thing, key)[0]
    except ChaseError:  # it may name what another change brings
        key = ""
    if key in ("", "name"):
        return Rank(Stage.NAME, False, 0, "", str(path))
    person = thing in board.names("person") or is_side(board, thing)
    stage = Stage.SHEET if person else Stage.CHASE if thing == "chase" else Stage.GROUND
    stage = Stage.COUNT if first.dial.in_play else stage
    return Rank(stage, first.dial.tally, first.place, key, thing)


def _removes(value: object) -> bool:
    return value in (None, "none")


@contextmanager
def _about(path: str) -> Iterator[None]:
    try:
        yield
    except ChaseError as error:
        where = "" if str(error).startswith(f"{path} ") else f"{path!s:.60}: "
        raise ChaseError(f"{where}{error}") from None


def _change(step: Step, batch: Changes) -> Step:
    """So much more or less counts from `step`, so a Lead that a pack shares moves once."""
    board = referee.board_at(step)
    general: dict[str, tuple[str, Target]] = {}  # by thing
    named: dict[str, tuple[str, Target]] = {}  # which are exceptions to those
    for path, value in batch.items():
        with _about(path):
            thing, key = address(board, path, _removes(value))
            if not key:
                return _remove(step, thing, value)
            found = general if thing == "chase" or is_side(board, thing) else named
            found |= {target.thing: (path, target) for target in targets(step, thing, key)}
    for path, target in (general | named).values():
        with _about(path):
            text = _text(target.dial, batch[path])
            shared = not target.early and (now := target.value_at(step)) != target.dial.value
            if not shared or (target.thing in named and show_value(now) != text):
                step = _rule(step, target, text)
    return step


def _remove(step: Step, thing: str, value: object) -> Step:
    if not _removes(value):
        raise ChaseError(f'Say which value, as in "{thing}.KEY"; or give None to take it away.')
    if is_side(referee.board_at(step), thing):
        raise ChaseError("A chase needs someone on each side. Take people away by name.")
    return replay(step, f"remove {notation.quote(thing)}")


def _text(dial: Dial, value: Any) -> str:
    """A number is the value itself. Text with a sign is so much more or less."""
    try:
        text = show_value(list(value) if isinstance(value, tuple) else value) or "none"
    except TypeError:
        raise ChaseError("Give a number, a word, or a list or dict of those.") from None
    if not isinstance(value, Real):
        return dial.plus(text) if dial.numeric and SIGNED.fullmatch(text) else text
    if dial.tally and text.startswith("-"):
        raise ChaseError("It is never negative. Give the value itself.")
    return text


def _rule(step: Step, target: Target, text: str) -> Step:
    """What says how the chase starts is ruled then, and the same steps played on the same dice."""
    start = before_start(step) if target.early else step
    again = replay(start, str(Set(target.thing, target.key, text)))
    for old in list(takewhile(lambda s: s is not start, step.back()))[::-1]:
        try:
            fits = _rolls(again := replay(again, old.command, old.rolls)) == _rolls(old)
        except ChaseError:
            fits = False
        if not fits:
            raise ChaseError(
                f"With that change, step {old.depth} ({old.command}) could not have happened "
                f"as it did. To ask from the start, first type try goto {start.depth}."
            )
    return again


def _rolls(step: Step) -> list[tuple[object, ...]]:
    return [(e.facts["who"], e.facts["purpose"]) for e in step.events if e.roll is not None]
