"""What a name such as "Vera.mov", "pursuers.mov" or "gap" stands for, and what its value is."""

from typing import Any, NamedTuple

from ..core import referee
from ..core.board import AnyBoard
from ..core.dials import Dial, show_value
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.setting import nameable
from ..core.sides import SIDES
from ..core.words import match


class Target(NamedTuple):
    thing: str
    key: str
    dial: Dial
    place: int  # of the key, among the thing's
    early: bool = False  # it says how the chase starts, so it is as it stood then

    def value_at(self, step: Step) -> Any:
        return referee.board_at(step).dials(self.thing).get(self.key, self.dial).value


def address(board: AnyBoard, path: str, removing: bool = False) -> tuple[str, str]:
    """The thing or side, and its key, for "Dr. Vale.mov" or "gap". A thing alone has no key."""
    if not isinstance(path, str):
        raise ChaseError(f'Name a value as "Vera.mov" or "gap", not as {path!r:.60}.')
    things, name = [*SIDES, *board.names("thing")], path.strip().casefold()
    folded = {thing.casefold(): thing for thing in (*SIDES, *nameable(board))}
    if name in folded and (removing or name not in board.dials("chase")):  # as a hazard, "gap"
        return folded[name], ""
    cuts = [(path[:n].strip(), path[n + 1 :]) for n, char in enumerate(path) if char == "."][::-1]
    exact = (cut for cut in cuts if cut[0].casefold() in folded)
    thing, key = next(exact, cuts[0] if cuts else ("chase", path))
    thing = folded.get(thing.casefold()) or match(thing, things, "person or thing")
    keys = {key: None for one in _each(board, thing) for key in board.dials(one)}
    return thing, match(key.strip(), keys, f"value of {thing} called")


def is_side(board: AnyBoard, thing: str) -> bool:
    return thing in SIDES and thing not in board.names("thing")


def _each(board: AnyBoard, thing: str) -> list[str]:
    """A side stands for those on it who are still in the chase."""
    if not is_side(board, thing):
        return [thing]
    side = board.side(SIDES[thing])
    return [me.name for me in side if me.running] or [me.name for me in side]


def targets(step: Step, thing: str, key: str) -> list[Target]:
    """Each value at an `address`. A driver's MOV is their vehicle's."""
    if not key:
        raise ChaseError(f'Say which value of {thing}, as in "{thing}.KEY".')
    board, found = referee.board_at(step), []
    for one in _each(board, thing):
        if not (dial := (dials := board.dials(one)).get(key)):
            continue
        place = list(dials).index(key)
        if dial.proxy:
            found.append(Target(dial.proxy, key, board.dials(dial.proxy)[key], place))
        elif not dial.stuck:
            found.append(Target(one, key, dial, place))
        elif then := _called(start := referee.board_at(before_start(step)), board, one):
            found.append(Target(then, key, start.dials(then)[key], place, early=True))
    if not found:
        raise ChaseError(f"{key} says how the chase starts, and {thing} joined it later.")
    return found


def dials_at(step: Step, path: str) -> list[Dial]:
    return [target.dial for target in targets(step, *address(referee.board_at(step), path))]


def _called(then: AnyBoard, now: AnyBoard, thing: str) -> str | None:
    if thing not in now.names("person"):
        return thing
    return next((me.name for me in then.people if me.id == now.person(thing).id), None)


def before_start(step: Step) -> Step:
    return next(
        (s.parent for s in step.back() if s.command.split()[0] == "start" and s.parent), step
    )


def label(value: object) -> str:
    return show_value(value) or "none"


def present(step: Step, path: str) -> Any:
    """The value now. There is None for a whole thing, or where it is not the same for all."""
    try:
        first, *others = dials = dials_at(step, path)
    except ChaseError:
        return None
    differ = any(dial.mixed for dial in dials) or any(o.value != first.value for o in others)
    return None if differ or not show_value(first.value) else first.value
