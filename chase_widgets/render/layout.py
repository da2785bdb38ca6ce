"""Where everything on a map goes, at the least width at which no words touch.

The main route is the top row and forks hang below it. A drawing may be stretched sideways, which
only moves things apart. A crowd widens its stop, never heightens it, so buttons keep their places.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import count, pairwise
from math import ceil
from typing import NamedTuple

from ..core.view import Line, Link, Map, Stop
from . import captions
from .clearing import Box, Slope, clear

GAP = 8
BEND = 48  # the least width in which a fork changes row
CORNERS = 12  # of that, what its rounding takes
MARGIN = 16
NARROW = 470  # the map of the narrowest tracker
HEADROOM = 62  # for two lines of names
ABOVE, BELOW = 18, 24  # from the line to an obstacle's caption, and to a stop's

Crowds = tuple[tuple[str, int], ...]  # stops that need more than their slot, and how much


@dataclass
class Run:
    """A stretch of a line that lies in one row, left to right. Its ends may lie in other rows."""

    stops: list[str]
    links: list[Link]
    forks: bool  # it leaves a stop of another run
    joins: bool
    backwards: bool = False
    row: int = 0

    @property
    def own(self) -> list[str]:
        return self.stops[self.forks : len(self.stops) - self.joins]


class Leg(NamedTuple):
    """A link in place. It drops from `a` at `leaves`, and is back up at `b` by `arrives`."""

    a: str
    b: str
    link: Link
    x: float  # of its obstacle
    y: int
    leaves: float | None
    arrives: float | None
    bend: float  # the width of either slope
    backwards: bool


@dataclass(frozen=True, eq=False)  # by identity, which is quick to look up
class Layout:
    map: Map
    width: int
    height: int
    stops: dict[str, Stop]
    ends: frozenset[str]  # the stops that only stand for "add one here"
    at: dict[str, tuple[float, int]]
    legs: list[Leg]
    beside: dict[str, list[tuple[float, str]]]  # free distance each way, and to which stop if any

    def percent(self, x: float) -> float:
        return round(100 * x / self.width, 3)


def slot(stop: Stop) -> int:
    """Half the width kept above a stop for whoever stands there. A gauge's points lie close."""
    return 22 if stop.figure else 32


@lru_cache(32)
def lay_out(map: Map, crowds: Crowds = ()) -> Layout:
    return _Planner(map, dict(crowds)).plan()


def _in_columns(map: Map, widths: Mapping[str, float]) -> dict[str, float]:
    """Stops with the same figure all take the widest's room, so that lanes line up."""
    widest: dict[str, float] = {}
    for stop in map.stops:
        if stop.figure and stop.id in widths:
            widest[stop.figure] = max(widest.get(stop.figure, 0), widths[stop.id])
    return {**widths, **{s.id: widest[s.figure] for s in map.stops if s.figure in widest}}


class _Planner:
    def __init__(self, map: Map, crowds: Mapping[str, int]) -> None:
        self.map, self.stops = map, {stop.id: stop for stop in map.stops}
        self.crowds = _in_columns(map, crowds)
        self.below = _in_columns(map, {stop.id: captions.of_stop(stop).half for stop in map.stops})
        self.ends: set[str] = set()
        self.runs: list[Run] = []
        self.before: dict[str, list[tuple[str, float]]] = {}  # what each stop must clear
        self.x: dict[str, float] = {}
        adds = next((s.label for s in map.shortcuts if s.on == "end"), "")
        for line in map.lines:
            for run in self._split(self._with_end(line, adds) if line.open and adds else line):
                self._add(run)

    def _with_end(self, line: Line, label: str) -> Line:
        last = self.stops[line.stops[-1]]
        end = Stop(f"\n{last.id}", last.name, label.rstrip("…"))
        self.stops[end.id] = end
        self.below[end.id] = captions.of_stop(end).half
        self.ends.add(end.id)
        return Line((*line.stops, end.id), (*line.links, Link()))

    def _split(self, line: Line) -> Iterator[Run]:
        """Cut a line wherever it meets a stop that has its place, one of its own too."""
        stops, links = [line.stops[0]], list[Link]()
        for link, stop in zip(line.links, line.stops[1:], strict=True):
            if stop in stops:
                yield Run(stops, links, stops[0] in self.before, False)
                stops, links = stops[-1:], []
            if stop != stops[-1]:
                stops, links = [*stops, stop], [*links, link]
                if stop in self.before:
                    yield Run(stops, links, stops[0] in self.before, True)
                    stops, links = [stop], []
        yield Run(stops, links, stops[0] in self.before, False)

    def _add(self, run: Run) -> None:
        if not run.links and not run.own:
            return
        if run.forks and run.joins and self._is_left(run.stops[-1], run.stops[0]):
            run = Run(run.stops[::-1], run.links[::-1], True, True, backwards=True)
        self.runs.append(run)
        self.before.update({stop: [] for stop in run.own})
        for i, (a, b) in enumerate(pairwise(run.stops)):
            self.before[b].append((a, sum(self._reach(run, i))))

    def _is_left(self, a: str, b: str) -> bool:
        for run in self.runs:
            if a in run.stops and b in run.stops:
                return run.stops.index(a) < run.stops.index(b)
        self._solve()
        return self.x[a] < self.x[b]

    def _above(self, stop: str) -> float:
        return self.crowds.get(stop) or slot(self.stops[stop])

    def _half(self, stop: str) -> float:
        return max(self._above(stop), self.below[stop])

    def _turn(self, stop: str) -> float:
        """How far from a stop a fork turns, so as to miss its caption."""
        return max(self.below[stop] - 6, 22)

    def _bends(self, run: Run, i: int) -> tuple[bool, bool]:
        return run.forks and i == 0, run.joins and i == len(run.links) - 1

    def _reach(self, run: Run, i: int) -> tuple[float, float]:
        """The least distance from the middle of a link to each of its stops."""
        over, under = (caption.half for caption in captions.of_link(run.links[i]))
        left, right = (
            self._turn(stop) + BEND + max(over, under) + GAP
            if bends
            else max(self._above(stop) + over, self.below[stop] + under) + GAP / 2
            for stop, bends in zip(run.stops[i : i + 2], self._bends(run, i), strict=True)
        )
        return left, right

    def _make_way(self) -> None:
        """Lengthen the links beside a junction, so that the fork passes between captions."""
        forks = {run.stops[0] for run in self.runs if run.forks}
        joins = {run.stops[-1] for run in self.runs if run.joins}
        for b, before in self.before.items():
            for i, (a, distance) in enumerate(before):
                if a in forks or b in joins:
                    lanes = (a in forks) + (b in joins)
                    way = self.below[a] + self.below[b] + lanes * (BEND - 16)
                    before[i] = (a, max(distance, way))

    def _even_out(self) -> None:
        """Set a gauge's points equally far apart, as nearly as a narrow tracker has room for."""
        lane = max((run.stops for run in self.runs), key=len, default=[])
        if not lane[1:] or not self.stops[lane[0]].figure:
            return
        gaps = [distance for stop in lane for _, distance in self.before[stop]]
        room = NARROW - 2 * MARGIN - self._half(lane[0]) - self._half(lane[-1])
        pitches = range(ceil(max(gaps)), 0, -1)
        pitch = next((p for p in pitches if sum(max(gap, p) for gap in gaps) <= room), 0)
        for before in self.before.values():
            before[:] = [(stop, max(distance, pitch)) for stop, distance in before]

    def _solve(self) -> None:
        graph = {stop: [a for a, _ in before] for stop, before in self.before.items()}
        for stop in TopologicalSorter(graph).static_order():
            cleared = (self.x[a] + distance for a, distance in self.before[stop])
            self.x[stop] = max([MARGIN + self._half(stop), *cleared])

    def _spread(self) -> None:
        """Share out the slack between each two junctions."""
        runs = Counter(stop for run in self.runs for stop in run.stops)
        for run in self.runs:
            fixed = [i for i, stop in enumerate(run.stops) if runs[stop] > 1]
            for first, last in pairwise([0, *fixed]):
                if last - first > 1:
                    a, b = run.stops[last - 1 : last + 1]
                    needed = max(distance for id, distance in self.before[b] if id == a)
                    share = (self.x[b] - self.x[a] - needed) / (last - first)
                    for n, stop in enumerate(run.stops[first:last]):
                        self.x[stop] += n * share

    def _span(self, run: Run) -> tuple[float, float]:
        a, b = run.stops[0], run.stops[-1]
        return (
            self.x[a] + (self._turn(a) if run.forks else -self._half(a) - GAP),
            self.x[b] - (self._turn(b) if run.joins else -self._half(b) - GAP),
        )

    def _stack(self) -> dict[str, int]:
        """Give each run the first free row below its junctions; short runs choose first."""
        rows: dict[str, int] = {}
        taken: dict[int, list[tuple[float, float]]] = {}
        waiting = [(run, self._span(run)) for run in self.runs]
        waiting.sort(key=lambda w: w[1][1] - w[1][0] if w[0].forks or w[0].joins else 1e9)
        while waiting:
            run, (left, right) = waiting.pop(
                next(i for i, (r, _) in enumerate(waiting) if set(r.stops) <= {*r.own, *rows})
            )
            run.row = next(
                row
                for row in count(max(rows.get(stop, -1) for stop in run.stops) + 1)
                if all(right <= a or b <= left for a, b in taken.get(row, ()))
            )
            taken.setdefault(run.row, []).append((left, right))
            rows |= dict.fromkeys(run.own, run.row)
        return rows

    def _levels(self) -> tuple[list[int], int]:
        """The y of each row, and the height of them all."""
        levels: list[int] = []
        hanging: list[tuple[float, float, int]] = []  # stops' captions: left, right, bottom
        for row in range(max((run.row + 1 for run in self.runs), default=0)):
            runs, floor = [run for run in self.runs if run.row == row], 0
            for run in runs:
                left, right = self._span(run)
                top = max((y for a, b, y in hanging if a < right and left < b), default=0)
                marks = (ABOVE + captions.of_link(link)[0].height + 4 for link in run.links)
                top = max(top, levels[-1] + BELOW + captions.LEADING * run.forks if levels else 0)
                floor = max(floor, top + max([HEADROOM if run.own else 0, *marks]))
            levels.append(floor)
            for stop in (stop for run in runs for stop in run.own):
                x, caption = self.x[stop], captions.of_stop(self.stops[stop])
                hanging.append((x - caption.half, x + caption.half, floor + BELOW + caption.height))
        return levels, max([0, *(y for *_, y in hanging), *(y + 32 for y in levels)]) + GAP + 2

    def plan(self) -> Layout:
        self._make_way()
        self._even_out()
        self._solve()
        self._spread()
        rows, x = self._stack(), self.x
        levels, height = self._levels()
        legs = [self._leg(r, i, levels[r.row]) for r in self.runs for i in range(len(r.links))]
        if any(leg.leaves or leg.arrives for leg in legs):
            legs = self._clear_forks(legs, {stop: levels[row] for stop, row in rows.items()})
        width = int(max((x[stop] + self._half(stop) for stop in x), default=0)) + MARGIN + 1
        at = {stop: (x[stop], levels[row]) for stop, row in rows.items()}
        ends, beside = frozenset(self.ends), self._beside(legs)
        return Layout(self.map, width, height, self.stops, ends, at, legs, beside)

    def _leg(self, run: Run, i: int, y: int) -> Leg:
        a, b = run.stops[i : i + 2]
        (left, right), (forks, joins) = self._reach(run, i), self._bends(run, i)
        leaves = self.x[a] + self._turn(a) if forks else None
        arrives = self.x[b] - self._turn(b) if joins else None
        middle = (self.x[a] + left + self.x[b] - right) / 2
        bend = min(BEND + middle - self.x[a] - left, 2 * BEND)  # gentler, where there is room
        return Leg(a, b, run.links[i], middle, y, leaves, arrives, bend, run.backwards)

    def _clear_forks(self, legs: list[Leg], y: Mapping[str, int]) -> list[Leg]:
        """Where forks interleave, one passes through another's row. Keep it off the words there."""
        x, slopes, boxes = dict[Hashable, float](self.x.items()), [], []
        for stop, level in y.items():
            words = captions.of_stop(self.stops[stop])
            boxes.append(Box(stop, self._above(stop), level - HEADROOM, level))
            boxes.append(Box(stop, words.half, level + BELOW, level + BELOW + words.height))
        for i, leg in enumerate(legs):
            x[i], (over, under) = leg.x, captions.of_link(leg.link)
            if over.lines:
                boxes.append(Box(i, over.half, leg.y - ABOVE - over.height, leg.y))
                boxes.append(Box(i, under.half, leg.y, leg.y + 13 + under.height))
            if leg.leaves:
                x[i, "leaves"] = leg.leaves + leg.bend / 2
                slopes.append(Slope((i, "leaves"), leg.bend - CORNERS, y[leg.a], leg.y))
            if leg.arrives:
                x[i, "arrives"] = leg.arrives - leg.bend / 2
                slopes.append(Slope((i, "arrives"), leg.bend - CORNERS, leg.y, y[leg.b]))
        clear(x, slopes, boxes)
        self.x.update({stop: x[stop] for stop in y})
        return [
            leg._replace(
                x=x[i],
                leaves=leg.leaves and x[i, "leaves"] - leg.bend / 2,
                arrives=leg.arrives and x[i, "arrives"] + leg.bend / 2,
            )
            for i, leg in enumerate(legs)
        ]

    def _beside(self, legs: list[Leg]) -> dict[str, list[tuple[float, str]]]:
        beside: dict[str, list[tuple[float, str]]] = {stop: [] for stop in self.x}
        for leg in legs:
            half = captions.of_link(leg.link)[0].half
            for stop, other, bends in ((leg.a, leg.b, leg.leaves), (leg.b, leg.a, leg.arrives)):
                if bends:
                    continue
                if half or leg.leaves or leg.arrives:
                    beside[stop].append((abs(leg.x - self.x[stop]) - half - GAP / 2, ""))
                else:
                    beside[stop].append((abs(self.x[other] - self.x[stop]) - GAP, other))
        for stop, sides in beside.items():
            sides += [(self._half(stop), "")] * (2 - len(sides))
        return beside
