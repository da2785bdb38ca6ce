"""Exact odds: list every position that play can reach, then solve the Markov chain."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from functools import partial

import numpy as np

from .axes import Axes
from .chain import ROUND, Chain, Gate, Mass, Steps
from .effects import Agenda, Kind
from .endings import Endings, ending_cells, listed
from .packing import Liveness, Stale
from .tables import Point, Tables
from .tracing import TooWide

SLICE = 100  # positions between pauses
LOOP_EFFORT, VALUES = 50, 600  # for each position of the budget: steps on loops, and array entries


class Graph:
    """Positions, numbered as they are found, and the steps between them.

    They are those at the start of a turn and, while `axes` hold what is apart, those at a call.
    """

    liveness: Liveness
    factored: bool
    in_full: bool
    stops = Kind.TURN

    def __init__(self, tables: Tables, stale: "Graph | None" = None) -> None:
        self.tables, self.new_round = tables, tables.new_round
        live = stale.liveness.live if stale else ending_cells(tables)
        self.liveness = Liveness(tables.packing, live)
        self.factored = stale.factored if stale else True  # until any rule but a call needs those
        self.in_full = stale.in_full if stale else False  # whether ends hold more than the fates
        self.fates = ending_cells(tables)
        self.axes, self.chain = Axes(tables, self.liveness), Chain()
        self.points: list[Point] = []  # each stands for all that differ only in dead cells
        self.numbers = defaultdict[Agenda, dict[int, int]](dict)
        self.steps: list[Steps] = []
        self.calls: dict[int, dict[Agenda, int]] = {}  # by point: where each sequel leads

    def number(self, agenda: Agenda, state: int) -> int:
        key = state = (state | self.new_round) ^ self.new_round
        if not agenda and not self.in_full:
            key &= self.fates
        elif not agenda or agenda[0].kind & Kind.PAUSE:
            self.liveness.touched |= state
            key &= self.liveness.live
        numbers = self.numbers[agenda]
        if (number := numbers.get(key)) is None:
            number = numbers[key] = len(self.points)
            self.points.append((agenda, state))
        return number

    def solve(
        self, opening: Mapping[Point, float], budget: int, in_full: bool
    ) -> Generator[None, None, Endings]:
        """Raises TooWide past `budget` new positions. `in_full` keeps every cell of the ends."""
        if in_full and not self.in_full:
            self.in_full = True
            raise Stale
        apart, new_round = self.tables.packing.apart_cells * self.factored, self.tables.new_round
        firsts = [self.number(agenda, state & ~apart) for agenda, state in opening]
        limit = len(self.steps) + budget
        while True:
            yield from self._explore(limit)
            if self.factored:
                starts = list({state & apart for _, state in opening})
                for _ in self.axes.close(starts):
                    if self.axes.size * len(self.points) > VALUES * limit:
                        raise TooWide
                    yield
            if not self._link_calls():
                break

        start: dict[int, Mass] = {}
        for first, ((_, state), chance) in zip(firsts, opening.items(), strict=True):
            mass = self.axes.unit(state) * (chance * ROUND if state & new_round else chance)
            start[first] = start.get(first, 0) + mass
        rests = (yield from self._settle(start, LOOP_EFFORT * budget)).items()
        if not in_full:
            masses = [(self.points[point], complex(np.sum(mass))) for point, mass in rests]
        else:
            fixed = self._fixed(opening)
            masses = [
                ((self.points[point][0], state), chance)
                for point, mass in rests
                for state, chance in self.axes.spread(self.points[point][1] | fixed, mass)
            ]
        return listed(self.tables, self.liveness, masses)

    def _settle(
        self, start: dict[int, Mass], effort: int
    ) -> Generator[None, None, dict[int, Mass]]:
        self.chain.extend(self.steps, self._gates(), effort)
        yield
        return self.chain.settle(start)

    def _gates(self) -> dict[int, Gate]:
        return {point: partial(self._call, point) for point in self.calls}

    def _fixed(self, opening: Mapping[Point, float]) -> int:
        """What is apart but on no axis, as nothing from here on changes it."""
        off_axes = self.tables.packing.apart_cells * self.factored
        for part in self.axes.values:
            off_axes &= ~self.tables.packing.parts[part]
        fixed, *others = {state & off_axes for _, state in opening}
        if others:
            self._unfactor()
        return fixed

    def _unfactor(self) -> None:
        self.factored = False
        raise Stale

    def _explore(self, limit: int) -> Iterator[None]:
        points = self.points
        while len(self.steps) < len(points):
            agenda, state = points[len(self.steps)]
            steps: Steps = {}
            if agenda and agenda[0].kind == Kind.APART and self.factored:
                self.axes.admit(agenda[0])
                self.calls[len(self.steps)] = {}
            elif agenda:
                steps = self._steps(agenda, state)
            self.steps.append(steps)
            if len(points) > limit:
                raise TooWide
            if not len(self.steps) % SLICE:
                yield

    def _steps(self, agenda: Agenda, state: int) -> Steps:
        tables, number, steps = self.tables, self.number, Steps()
        row = tables.until(self.stops | Kind.APART * self.factored, agenda, state)
        self._note(row.reads, row.writes)
        for chance, written, cleared, following in row.outcomes:
            to = number(following, (state | written) ^ cleared)
            step = chance * ROUND if written & self.new_round else chance
            steps[to] = steps[to] + step if to in steps else step
        return steps

    def _note(self, reads: int, writes: int = 0) -> None:
        self.liveness.note(reads)
        if self.factored and (reads | writes) & self.tables.packing.apart_cells:
            self._unfactor()

    def _link_calls(self) -> bool:
        """Give each call a step for every sequel known. Returns whether that left work to do."""
        for point, targets in self.calls.items():
            agenda, state = self.points[point]
            for sequel in list(self.axes.entries[agenda[0]])[len(targets) :]:
                targets[sequel] = self.number(sequel + agenda[1:], state)
                self.steps[point][targets[sequel]] = 1
                if point < len(self.chain.steps):
                    self.chain = Chain()
        return len(self.steps) < len(self.points)

    def _call(self, point: int, mass: Mass) -> Iterator[tuple[int, Mass]]:
        effect = self.points[point][0][0]
        for sequel, to in self.calls[point].items():
            yield to, self.axes.apply(effect, sequel, mass)
