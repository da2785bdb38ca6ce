"""Laying out the route: the same steps serve a scenario and a Keeper who improvises (M4, M5)."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ..core.documents import read_yaml
from ..core.errors import ChaseError
from ..core.scenario import fold, inside, validate
from ..core.words import match, numbered, suggestion, the
from .route import Barrier, Hazard, Line, Location, Obstacle, Passage
from .setup import MAX_LOCATIONS, Setup

Item = Location | Obstacle
_KINDS: dict[str, type[Item]] = {"location": Location, "hazard": Hazard, "barrier": Barrier}
_TOO_LONG = f"A route has at most {MAX_LOCATIONS:,} locations."


def read_line(written: Any) -> list[Item]:
    """A list of locations and obstacles, or the same on one line with arrows."""
    if isinstance(written, str):
        parts = [part.strip() for part in written.replace("->", "→").split("→")]
        if len(parts) > 2 * MAX_LOCATIONS:
            raise ChaseError(_TOO_LONG)
        written = [read_yaml(part) if part.startswith("{") else part for part in parts]
    if not isinstance(written, list | tuple) or not written:
        raise ChaseError("A route is a list of locations, or a line: foyer -> kitchen -> alley.")
    items: list[Item] = []
    for n, entry in enumerate(written):
        if len(items) >= 2 * MAX_LOCATIONS:  # with an obstacle after each
            raise ChaseError(_TOO_LONG)
        with inside(n):
            arrows = isinstance(entry, str) and ("->" in entry or "→" in entry)
            items += read_line(entry) if arrows else [_item(entry)]
    return items


def _item(entry: Any) -> Item:
    if not isinstance(entry, Mapping):
        return validate(Location, {"location": entry})
    kinds = [fold(key) for key in entry if fold(key) in _KINDS]
    if len(kinds) != 1:
        hint = "" if kinds or not entry else suggestion(str(next(iter(entry))), _KINDS)
        raise ChaseError(f"Each item is one location, hazard or barrier. {hint}".strip())
    return validate(_KINDS[kinds[0]], entry)


def renamed(obstacle: Obstacle, name: str) -> Obstacle:
    return obstacle.but(**{"hazard" if isinstance(obstacle, Hazard) else "barrier": name})


class Builder:
    """A route under construction. Ids are never reused, since cells are kept by id."""

    def __init__(self, setup: Setup) -> None:
        self.setup, self.locations, self.lines = setup, dict(setup.locations), list(setup.lines)
        self.issued = setup.issued
        self.taken = {name.casefold() for name in (setup.taken if setup.lines else ["chase"])}
        self.taken |= {member.name.casefold() for member in setup.people}

    def done(self) -> Setup:
        ways = [
            frozenset(pair)
            for line in self.lines
            for *pair, passage in zip(line.stops, line.stops[1:], line.passages, strict=False)
            if not passage.obstacle
        ]
        if len(set(ways)) < len(ways):
            raise ChaseError("Two clear ways would join the same locations. Put something on one.")
        lines = tuple(self.lines)
        return self.setup.changed(locations=self.locations, lines=lines, issued=self.issued)

    def _id(self) -> int:
        self.issued += 1
        return self.issued

    def claim(self, name: str) -> None:
        behind = re.fullmatch(r"\d+ before (.+)", name.casefold())
        if behind and behind[1] in self.taken:
            raise ChaseError(
                f'"{name}" names ground behind the route, which stays clear (E3). Choose a place '
                "on the route, or another name."
            )
        if name.casefold() in self.taken:
            free = numbered(name, self.taken)
            raise ChaseError(f'The name "{name}" is taken. Use another, such as "{free}".')
        self.taken.add(name.casefold())

    def _locate(self, location: Location) -> int:
        if len(self.locations) >= MAX_LOCATIONS:
            raise ChaseError(_TOO_LONG)
        self.setup.check_location(location)
        self.claim(location.name)
        self.locations[id := self._id()] = location
        return id

    def _passage(self, obstacle: Obstacle | None) -> Passage:
        """Obstacles often repeat, so they are numbered rather than refused."""
        if obstacle:
            self.setup.check_obstacle(obstacle)
            if obstacle.name.casefold() in self.taken:
                obstacle = renamed(obstacle, numbered(obstacle.name, self.taken))
            self.claim(obstacle.name)
        return Passage(id=self._id(), obstacle=obstacle)

    def add_line(self, items: Sequence[Item]) -> None:
        """The main route, or a branch, which starts at a known location and may end at one."""
        known = {location.name.casefold(): id for id, location in self.locations.items()}
        stops: list[int] = []
        passages: list[Passage] = []
        for n, item in enumerate(items):
            with inside(n):
                last, after_location = n == len(items) - 1, len(passages) < len(stops)
                if not isinstance(item, Location):
                    if last or not after_location:
                        raise ChaseError(f"Put a location on each side of {the(item.name)}.")
                    passages.append(self._passage(item))
                    continue
                if after_location:
                    passages.append(self._passage(None))
                if self.lines and n == 0:
                    names = [location.name for location in self.locations.values()]
                    stops.append(known[match(item.name, names, "location to fork at").casefold()])
                elif last and item.name.casefold() in known:
                    stops.append(known[item.name.casefold()])
                else:
                    stops.append(self._locate(item))
        if self.lines and (len(stops) < 2 or stops == [stops[0]] * 2):
            raise ChaseError(
                "A branch leads somewhere else, as in kitchen -> fire escape -> alley."
            )
        self.lines.append(Line(stops=tuple(stops), passages=tuple(passages)))

    def extend(self, line: int, location: Location, obstacle: Obstacle | None = None) -> None:
        stops, passages = self.lines[line].stops, self.lines[line].passages
        self.lines[line] = Line(
            stops=(*stops, self._locate(location)), passages=(*passages, self._passage(obstacle))
        )

    def insert(
        self, passage: int, location: Location, obstacle: Obstacle | None, past: bool
    ) -> None:
        """Split a passage: short of whatever lies in it, or `past` it."""
        line, n = self._find(passage)
        stops, passages = list(self.lines[line].stops), list(self.lines[line].passages)
        stops.insert(n + 1, self._locate(location))
        passages.insert(n + past, self._passage(obstacle))
        self.lines[line] = Line(stops=tuple(stops), passages=tuple(passages))

    def obstruct(self, passage: int, obstacle: Obstacle | None, fresh: bool = True) -> Passage:
        """Put an obstacle in a passage. A fresh one forgets the old one's damage."""
        line, n = self._find(passage)
        passages = list(self.lines[line].passages)
        if old := passages[n].obstacle:
            self.taken.discard(old.name.casefold())
        made = self._passage(obstacle)
        passages[n] = made if fresh else Passage(id=passage, obstacle=made.obstacle)
        self.lines[line] = Line(stops=self.lines[line].stops, passages=tuple(passages))
        return passages[n]

    def remove(self, at: int) -> None:
        name = the(self.locations.pop(at).name)
        line, *others = (n for n, line in enumerate(self.lines) for id in line.stops if id == at)
        if others or not self.locations:
            raise ChaseError(f"The route hangs on {name}. Remove what branches from it first.")
        stops, passages = list(self.lines[line].stops), list(self.lines[line].passages)
        n = stops.index(at)
        beside = passages[max(n - 1, 0) : n + 1]
        clear = [passage for passage in beside if not passage.obstacle]
        if len(beside) == 2 and not clear:
            raise ChaseError(f"There is an obstacle on each side of {name}. Remove one first.")
        stops.remove(at)
        passages.remove((clear or beside)[0])  # at a line's end, the obstacle goes with it
        self.lines[line] = Line(stops=tuple(stops), passages=tuple(passages))
        rejoins = any(stops[-1] in earlier.stops for earlier in self.lines[:line])
        bare = rejoins and len(stops) == 2 and not passages[0].obstacle
        if line > 0 and (bare or len(set(stops)) < 2):  # nothing is left of the branch
            del self.lines[line]

    def _find(self, passage: int) -> tuple[int, int]:
        """Its line, and its place in that line."""
        return next(
            (line, n)
            for line in range(len(self.lines))
            for n, found in enumerate(self.lines[line].passages)
            if found.id == passage
        )
