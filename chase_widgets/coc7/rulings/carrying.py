"""The difference between two scenarios, as the rulings that bring a game from one to the other."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from ...core.actions import Ruling
from ...core.dials import differences
from ...core.scenario import Model
from ...core.setting import Set
from ...core.sides import HEADINGS
from ..route import Barrier, Hazard, Line, Location, Obstacle
from ..setup import Settings, Setup
from .people import Join
from .places import AddBarrier, AddHazard, AddLocation, Branch, Remove

Ends = tuple[str, str]  # the locations on either side of a passage

_KEYS = {"hp": "max_hp", "mov": "base_mov"}  # a scenario's figures, as `set` knows them


def edits(old: Setup, new: Setup) -> Iterator[Ruling[Any] | str]:
    """A string names a change that no ruling can make."""
    yield from _changes("chase", old, new, ("title", "objectives", *Settings.model_fields))
    before = {member.name: member for member in old.people}
    rides = []  # perhaps with someone who has yet to join
    for member in new.people:
        if member.name in before and before[member.name].side == member.side:
            was = before.pop(member.name).sheet
            for change in _changes(member.name, was, member.sheet):
                if change.key == "rides_with" and change.value != "none":
                    rides.append(change)
                else:
                    yield change
            yield from (
                Set(member.name, s, str(member.sheet.value(s)))
                for s in was.skills
                if s not in member.sheet.skills
            )
    yield from _route(old, new)
    for member in new.people:
        if member.name not in (m.name for m in old.people):
            yield Join(member.name, HEADINGS[member.side], sheet=json.dumps(member.sheet.stated()))
    yield from rides
    for name in before:
        yield f"{name} changed sides." if name in new.taken else Remove(name)


def _changes(name: str, old: Model, new: Model, keys: tuple[str, ...] = ()) -> Iterator[Set]:
    return (Set(name, _KEYS.get(key, key), value) for key, value in differences(old, new, keys))


def _route(old: Setup, new: Setup) -> Iterator[Ruling[Any] | str]:
    """Obstacles that go are taken away first, and new ones laid last, so none is in the way.

    One that only has new locations beside it stays, with what play has done to it.
    """
    was, now = _obstacles(old, old), _obstacles(new, old)
    kept = {name for name in was if name in now and was[name].is_like(now[name])}
    yield from (Remove(name) for name in was if name not in kept)
    yield from _locations(old, new, {now[name].ends for name in kept})
    for name, (ends, _, obstacle) in now.items():
        if name in kept:
            yield from _changes(name, was[name].obstacle, obstacle)
        elif isinstance(obstacle, Hazard):
            yield AddHazard(name, *ends)
            yield from _changes(name, Hazard(hazard=name), obstacle)
        else:
            yield AddBarrier(name, *ends)
            yield from _changes(name, Barrier(barrier=name), obstacle)
    if _main_route(old, within=new) != _main_route(new, within=old):
        yield "the order of the route has changed."


def _locations(old: Setup, new: Setup, blocked: set[Ends]) -> Iterator[Ruling[Any] | str]:
    yield from (Remove(name) for name in old.route.ids if name not in new.route.ids)
    known = set(old.route.ids)
    ways = {pair for line in old.lines for pair in pairwise(_names(old, line))}
    for n, line in enumerate(new.lines):
        names = _names(new, line)
        all_new = known.isdisjoint(names[1:-1]) and ways.isdisjoint(pairwise(names))
        if n and all_new:
            yield Branch(" → ".join(names))
        else:
            yield from _insertions(names, known, blocked)
        known |= set(names)
    before = {location.name: location for location in old.locations.values()}
    for location in new.locations.values():
        name = location.name
        yield from _changes(name, before.get(name) or Location(location=name), location)


def _main_route(setup: Setup, within: Setup) -> list[str]:
    return [name for name in _names(setup, setup.lines[0]) if name in within.route.ids]


def _insertions(
    names: list[str], known: set[str], blocked: set[Ends]
) -> Iterator[Ruling[Any] | str]:
    for n, name in enumerate(names):
        if name in known:
            continue
        following = next((later for later in names[n:] if later in known), "")
        added = AddLocation(name, names[n - 1], following, past=(names[n - 1], name) in blocked)
        yield added if n else f"{name} comes before the route."


def _names(setup: Setup, line: Line) -> list[str]:
    return [setup.route.name(stop) for stop in line.stops]


class _Placed(NamedTuple):
    ends: Ends
    stretch: tuple[object, ...]  # its line, and the nearest old location on either side
    obstacle: Obstacle

    def is_like(self, other: "_Placed") -> bool:
        return self.stretch == other.stretch and type(self.obstacle) is type(other.obstacle)


def _obstacles(setup: Setup, old: Setup) -> dict[str, _Placed]:
    found, is_old = {}, old.route.ids.__contains__
    for nth, line in enumerate(setup.lines):
        names = _names(setup, line)
        for n, passage in enumerate(line.passages):
            if obstacle := passage.obstacle:
                sides = (next(filter(is_old, side), "") for side in (names[n::-1], names[n + 1 :]))
                found[obstacle.name] = _Placed((names[n], names[n + 1]), (nth, *sides), obstacle)
    return found
