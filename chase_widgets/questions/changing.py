"""What if a number were different? Changes are `set` rulings, on steps that no game holds."""

import re
from collections.abc import Mapping
from enum import IntEnum, auto
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

from ..core import notation, referee
from ..core.dials import show_value
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.replay import replay
from ..core.setting import Set
from .paths import Target, address, before_start, is_side, present, targets

MAX_CHANGES = 100

Changes = Mapping[str, Any]


class Changed(NamedTuple):
    step: Step
    values: dict[str, Any]  # what each became, if that is one value


class Tier(IntEnum):
    """Changes are made in this order, so that the particular wins and limits come first."""

    GROUND = auto()  # a terrain, a location, an obstacle or a vehicle
    CHASE = auto()
    SIDE = auto()
    PERSON = auto()
    COUNT_OF_ALL = auto()  # such as a Lead, or hit points
    COUNT = auto()
    LAST = auto()  # names and removals, and whatever is named only once another change is made


_FOR_ALL = Tier.CHASE, Tier.SIDE, Tier.COUNT_OF_ALL


class Turn(NamedTuple):
    """When a change is made."""

    tier: Tier
    number: bool  # which follows the rest of its tier, as a MOV does its vehicle
    path: str
    key: str


def changed(step: Step, changes: Changes) -> Step:
    return apply(step, changes).step


def apply(step: Step, changes: Changes) -> Changed:
    """They are made together: their order does not matter, and none undoes another."""
    if not isinstance(changes, Mapping) or len(changes) > MAX_CHANGES:
        raise ChaseError(f'Give up to {MAX_CHANGES} changes as a dict, such as {{"Vera.mov": 9}}.')
    order = sorted((_turn(step, path) for path in changes), key=lambda t: (*t[:2], str(t.path)))
    values: dict[str, Any] = {}
    make = partial(_make, changes, values)
    early = [turn for turn in order if turn.tier != Tier.LAST]
    step, keys = make(step, [turn.path for turn in early]), [turn.key for turn in early]

    def undone() -> list[str]:
        """Not counting those to which another makes an exception, or adds a detail."""
        kept = (t.path for t in early if t.tier not in _FOR_ALL or keys.count(t.key) == 1)
        plain = (path for path in kept if not isinstance(values[path], Mapping))
        return [path for path in plain if present(step, path) not in (values[path], None)]

    if len(early) > 1 and (again := undone()):  # as a new MOV undoes the actions
        step = make(step, again)
        if clash := undone():
            raise ChaseError(f"One value is named twice, as {again[0]} and {clash[0]}. Keep one.")
    return Changed(make(step, [turn.path for turn in order[len(early) :]]), values)


def _turn(step: Step, path: str) -> Turn:
    board = referee.board_at(step)
    try:
        (thing, key), dial = address(board, path), targets(step, path)[0].dial
    except ChaseError:
        return Turn(Tier.LAST, False, path, "")
    if key == "name":
        tier = Tier.LAST
    elif thing == "chase" or is_side(board, thing):
        tier = Tier.COUNT_OF_ALL if dial.in_play else Tier.CHASE if thing == "chase" else Tier.SIDE
    elif dial.in_play:
        tier = Tier.COUNT
    else:
        tier = Tier.PERSON if thing in board.names("person") else Tier.GROUND
    return Turn(tier, dial.tally, path, key)


def _make(changes: Changes, values: dict[str, Any], step: Step, paths: list[str]) -> Step:
    """One that is refused is tried again after the rest, as a Lead may need its terrain."""
    while paths:
        refused: dict[str, str] = {}
        for path in paths:
            try:
                step = _change(step, path, changes[path])
                values[path] = present(step, path)
            except ChaseError as error:
                where = "" if str(error).startswith(f"{path} ") else f"{path!s:.60}: "
                refused[path] = f"{where}{error}"
        if len(refused) == len(paths):
            raise ChaseError(refused[paths[0]])
        paths = list(refused)
    return step


def _change(step: Step, path: str, value: Any) -> Step:
    board, removing = referee.board_at(step), value in (None, "none")
    thing, key = address(board, path, removing)
    if not key and is_side(board, thing) and removing:
        raise ChaseError("A chase needs someone on each side. Take people away by name.")
    if not key and not removing:
        raise ChaseError(f'Say which value, as in "{thing}.KEY"; or give None to take it away.')
    if not key:
        return replay(step, f"remove {notation.quote(thing)}")
    for target in targets(step, path):
        ruling = str(Set(target.thing, key, _text(target, value)))
        if target.early:
            step = _from_the_start(step, ruling)
        # People may share a value, as a pack does its Lead. It is changed once.
        elif referee.board_at(step).dials(target.thing)[key].value == target.dial.value:
            step = replay(step, ruling)
    return step


def _text(target: Target, value: Any) -> str:
    """A number is the value itself. Text with a sign is so much more or less."""
    try:
        text = show_value(list(value) if isinstance(value, tuple) else value) or "none"
    except TypeError:
        raise ChaseError("Give a number, a word, or a list or dict of those.") from None
    now, tally = target.dial.value, target.dial.tally
    if isinstance(value, Real):
        if tally and text.startswith("-"):
            raise ChaseError("It is never negative. Give the value itself.")
    elif type(now) in (int, float) and not tally and re.fullmatch(r"[-+]\d{1,4}(\.\d+)?", text):
        return f"{now + float(text):g}"
    return text


def _from_the_start(step: Step, ruling: str) -> Step:
    """Rule it then, and play the same steps on the same dice."""
    start = before_start(step)
    again = replay(start, ruling)
    for old in [s for s in step.back() if s.depth > start.depth][::-1]:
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
