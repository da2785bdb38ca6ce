"""The difference between two scenarios, as the rulings that bring a game from one to the other."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ...core.board import Ruling
from ...core.dials import differences
from ...core.rulings import Set
from ...core.scenario import Model
from ...core.sides import HEADINGS
from ..route import Hazard, Line, Obstacle
from ..setup import Settings, Setup
from .people import Join
from .places import AddBarrier, AddHazard, AddLocation, Branch, Remove

_KEYS = {"hp": "max_hp", "mov": "base_mov"}  # a scenario's figures, as `set` knows them


def edits(old: Setup, new: Setup) -> Iterator[Ruling[Any] | str]:
    """A string names a change that no ruling can make."""
    yield from _changes("chase", old, new, ("title", "objectives", *Settings.model_fields))
    before = {member.name: member for member in old.people}
    for member in new.people:
        if member.name in before and before[member.name].side == member.side:
            was = before.pop(member.name).sheet
            yield from _changes(member.name, was, member.sheet)
            yield from (
                Set(member.name, s, str(member.sheet.value(s)))
                for s in was.skills
                if s not in member.sheet.skills
            )
    yield from _route(old, new)
    for member in new.people:
        if member.name not in (m.name for m in old.people):
            yield Join(member.name, HEADINGS[member.side], sheet=json.dumps(member.sheet.stated()))
    for name in before:
        yield f"{name} changed sides." if name in new.taken else Remove(name)


def _changes(name: str, old: Model, new: Model, keys: tuple[str, ...] = ()) -> Iterator[Set]:
    return (Set(name, _KEYS.get(key, key), value) for key, value in differences(old, new, keys))


def _route(old: Setup, new: Setup) -> Iterator[Ruling[Any] | str]:
    was, now = _obstacles(old), _obstacles(new)
    kept = {
        name
        for name in was
        if name in now and was[name][0] == now[name][0] and type(was[name][1]) is type(now[name][1])
    }
    yield from (Remove(name) for name in was if name not in kept)
    known = set(old.route.ids)
    yield from (Remove(name) for name in old.route.ids if name not in new.route.ids)
    ways = {pair for line in old.lines for pair in pairwise(_names(old, line))}
    for n, line in enumerate(new.lines):
        names = _names(new, line)
        if n and not known & set(names[1:-1]) and not ways & set(pairwise(names)):
            yield Branch(" → ".join(names))
        else:
            yield from _insertions(names, known)
        known |= set(names)
    for name, id in new.route.ids.items():
        location = new.locations[id]
        plain = (
            old.locations[old.route.ids[name]]
            if name in old.route.ids
            else type(location)(location=name)
        )
        yield from _changes(name, plain, location)
    for name, (ends, obstacle) in now.items():
        if name in kept:
            yield from _changes(name, was[name][1], obstacle)
            continue
        kind = AddHazard if isinstance(obstacle, Hazard) else AddBarrier
        yield kind(name, *ends)
        yield from _changes(name, kind.kind.model_validate({kind.verb.split()[1]: name}), obstacle)
    shared = [
        [name for name in _names(s, s.lines[0]) if name in old.route.ids and name in new.route.ids]
        for s in (old, new)
    ]
    if shared[0] != shared[1]:
        yield "the order of the route has changed."


def _insertions(names: list[str], known: set[str]) -> Iterator[Ruling[Any] | str]:
    for n, name in enumerate(names):
        if name in known:
            continue
        following = next((later for later in names[n:] if later in known), "")
        yield AddLocation(name, names[n - 1], following) if n else f"{name} comes before the route."


def _names(setup: Setup, line: Line) -> list[str]:
    return [setup.route.name(stop) for stop in line.stops]


def _obstacles(setup: Setup) -> dict[str, tuple[tuple[str, str], Obstacle]]:
    """Each with the locations on either side."""
    return {
        passage.obstacle.name: (ends, passage.obstacle)
        for line in setup.lines
        for ends, passage in zip(pairwise(_names(setup, line)), line.passages, strict=True)
        if passage.obstacle
    }
