"""What if a number were different? Changes are `set` rulings, on steps that no game holds."""

from collections.abc import Mapping
from functools import partial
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


def address(board: AnyBoard, path: str, removing: bool = False) -> tuple[str, str]:
    """The thing or side, and its key, for "Dr. Vale.mov" or "gap". A thing alone has no key."""
    if not isinstance(path, str):
        raise ChaseError(f'Name a value as "Vera.mov" or "gap", not as {path!r:.60}.')
    folded, name = {thing.casefold(): thing for thing in board.names("thing")}, path.strip()
    if (whole := folded.get(name.casefold())) and (
        removing or name.lower() not in board.dials("chase")  # a hazard may be called "gap"
    ):
        return whole, ""
    folded = {side: side for side in SIDES} | folded
    cuts = [(path[:n].strip(), path[n + 1 :]) for n, char in enumerate(path) if char == "."][::-1]
    exact = (cut for cut in cuts if cut[0].casefold() in folded)
    thing, key = next(exact, cuts[0] if cuts else ("chase", path))
    thing = match(thing, folded.values(), "person or thing")
    keys = {key: None for one in _each(board, thing) for key in board.dials(one)}
    return thing, match(key.strip(), keys, f"value of {thing} called")


def _each(board: AnyBoard, thing: str) -> list[str]:
    """A side stands for those on it who are still in the chase."""
    if thing in board.names("thing"):
        return [thing]
    side = board.side(SIDES[thing])
    return [me.name for me in side if me.running] or [me.name for me in side]


def _targets(board: AnyBoard, path: str) -> tuple[str, dict[str, Dial]]:
    """A key, and the dial of each thing that it means. A driver's MOV is their vehicle's."""
    thing, key = address(board, path)
    if not key:
        raise ChaseError(f'Say which value of {thing}, as in "{thing}.KEY".')
    own = {one: dial for one in _each(board, thing) if (dial := board.dials(one).get(key))}
    return key, {
        dial.proxy or one: board.dials(dial.proxy)[key] if dial.proxy else dial
        for one, dial in own.items()
    }


def dials(step: Step, path: str) -> list[Dial]:
    """As they stand; or, if they only say how the chase starts, as they stood then."""
    for each in (step, before_start(step)):
        if (found := [*_targets(referee.board_at(each), path)[1].values()])[0].listed:
            break
    return found


def label(value: object) -> str:
    return show_value(value) or "none"


def present(step: Step, path: str) -> Any:
    """The value now. There is None for a whole thing, or where it is not the same for all."""
    try:
        first, *others = found = dials(step, path)
    except ChaseError:
        return None
    differ = any(dial.mixed for dial in found) or any(o.value != first.value for o in others)
    return None if differ or not show_value(first.value) else first.value


def changed(step: Step, changes: Changes) -> Step:
    """The step after these rulings. They are made together, so their order does not matter."""
    if not isinstance(changes, Mapping) or len(changes) > MAX_CHANGES:
        raise ChaseError(f'Give up to {MAX_CHANGES} changes as a dict, such as {{"Vera.mov": 9}}.')
    left = sorted(changes, key=partial(_order, step)) if len(changes) > 1 else list(changes)
    while left:
        refused: dict[str, str] = {}  # one may need another first, as a Lead needs its terrain
        for path in left:
            try:
                step = _change(step, path, changes[path])
            except ChaseError as error:
                where = "" if str(error).startswith(f"{path} ") else f"{path!s:.60}: "
                refused[path] = f"{where}{error}"
        if len(refused) == len(left):
            raise ChaseError(refused[left[0]])
        left = list(refused)
    return step


def _order(step: Step, path: str) -> tuple[int, str]:
    """Limits come before the counts that they bound, and a name changes or goes last."""
    try:
        key, found = _targets(referee.board_at(step), path)
    except ChaseError:
        return 2, str(path)
    return 2 if key == "name" else any(dial.in_play for dial in found.values()), path


def _change(step: Step, path: str, value: Any) -> Step:
    board, removing = referee.board_at(step), value in (None, "none")
    thing, key = address(board, path, removing)
    if not key and not removing:
        raise ChaseError(f'Say which value, as in "{thing}.KEY"; or give None to take it away.')
    if not key:
        return replay(step, f"remove {notation.quote(thing)}")
    try:
        text = show_value(list(value) if isinstance(value, tuple) else value) or "none"
    except TypeError:
        raise ChaseError("Give a number, a word, or a list or dict of those.") from None
    if isinstance(value, Real) and text.startswith("-") and dials(step, path)[0].tally:
        raise ChaseError("It is never negative. Give the value itself.")
    for one, dial in _targets(board, path)[1].items():
        # People may share a value, as a pack does its Lead. It is changed once.
        if referee.board_at(step).dials(one)[key].value == dial.value:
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
