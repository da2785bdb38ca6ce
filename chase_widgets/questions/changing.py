"""What if a number were different? Changes are `set` rulings, on steps that no game holds."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from ..core import notation, referee
from ..core.board import AnyBoard
from ..core.dials import Dial, show_value
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.replay import replay
from ..core.setting import Set
from ..core.sides import SIDES
from ..core.words import match

MAX_CHANGES = 100

Changes = Mapping[str, Any]


def address(board: AnyBoard, path: str) -> tuple[str, str]:
    """The thing or side, and its key, for "Dr. Vale.mov" or "gap". A thing alone has no key."""
    if not isinstance(path, str):
        raise ChaseError(f'Name a value as "Vera.mov" or "gap", not as {path!r:.60}.')
    things = board.names("thing")
    folded = {thing.casefold(): thing for thing in things}
    if whole := folded.get(path.strip().casefold()):
        return whole, ""
    folded = {side: side for side in SIDES} | folded
    cuts = [(path[:n].strip(), path[n + 1 :]) for n, char in enumerate(path) if char == "."][::-1]
    exact = (cut for cut in cuts if cut[0].casefold() in folded)
    thing, key = next(exact, cuts[0] if cuts else ("chase", path))
    thing = match(thing, folded.values(), "person or thing")
    keys = board.dials(_each(board, thing)[0])
    return thing, match(key.strip(), keys, f"value of {thing} called")


def _each(board: AnyBoard, thing: str) -> list[str]:
    """A side stands for everyone on it."""
    return [thing] if thing in board.names("thing") else [p.name for p in board.side(SIDES[thing])]


def dials(step: Step, path: str) -> list[Dial]:
    """As they stand; or, if they only say how the chase starts, as they stood then."""
    for board in (referee.board_at(step), referee.board_at(before_start(step))):
        thing, key = address(board, path)
        if not key:
            raise ChaseError(f'Say which value of {thing}, as in "{thing}.KEY".')
        if (found := [board.dials(one)[key] for one in _each(board, thing)])[0].listed:
            break
    return found


def label(value: object) -> str:
    return show_value(value) or "none"


def present(step: Step, path: str) -> str:
    """The value now. A whole thing has none, nor a side whose people differ."""
    if not address(referee.board_at(step), path)[1]:
        return ""
    shown = {label(dial.value) for dial in dials(step, path)}
    return "" if shown == {"none"} or len(shown) > 1 else shown.pop()


def changed(step: Step, changes: Changes) -> Step:
    """The step after these rulings."""
    if not isinstance(changes, Mapping) or len(changes) > MAX_CHANGES:
        raise ChaseError(f'Give up to {MAX_CHANGES} changes as a dict, such as {{"Vera.mov": 9}}.')
    for path, value in changes.items():
        try:
            step = _change(step, path, value)
        except ChaseError as error:
            where = "" if str(error).startswith(f"{path} ") else f"{path!s:.60}: "
            raise ChaseError(f"{where}{error}") from None
    return step


def _change(step: Step, path: str, value: Any) -> Step:
    thing, key = address(board := referee.board_at(step), path)
    if not key and value not in (None, "none"):
        raise ChaseError(f'Say which value, as in "{thing}.KEY"; or give None to take it away.')
    if not key:
        return replay(step, f"remove {notation.quote(thing)}")
    try:
        text = show_value(list(value) if isinstance(value, tuple) else value) or "none"
    except TypeError:
        raise ChaseError("Give a number, a word, or a list or dict of those.") from None
    if isinstance(value, Real) and text.startswith("-") and dials(step, path)[0].tally:
        raise ChaseError("It is never negative. Give the value itself, from 0 up.")
    for one in _each(board, thing):
        step = _set(step, one, key, text)
    return step


def _set(step: Step, thing: str, key: str, text: str) -> Step:
    ruling = str(Set(thing, key, text))
    try:
        return replay(step, ruling)
    except ChaseError as error:
        if referee.board_at(step).dials(thing)[key].listed or before_start(step) is step:
            raise
        refusal = error
    # It says how the chase starts: rule it then, and play the same steps on the same dice.
    start = before_start(step)
    line, again = [s for s in step.back() if s.depth > start.depth][::-1], replay(start, ruling)
    try:
        for old in line:
            again = replay(again, old.command, old.rolls)
    except ChaseError:
        raise ChaseError(
            f"{refusal} With that change, step {old.depth} ({old.command}) could not have "
            "happened. Ask before the start, after undo --all."
        ) from None
    return again


def before_start(step: Step) -> Step:
    return next(
        (s.parent for s in step.back() if s.command.split()[0] == "start" and s.parent), step
    )
