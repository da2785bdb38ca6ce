"""Plays many playouts side by side, a turn at a time."""

from collections.abc import Generator
from random import Random
from typing import NamedTuple

import numpy as np

from ..core.errors import ChaseError
from .calls import Calls
from .columns import Columns
from .lanes import MULTIPLIER, Lanes
from .lookup import Ints
from .packing import Stale
from .station import Station, Stop
from .tables import Point, Tables
from .tracing import Agenda
from .turns import Turns

MAX_TURNS = 10_000  # in one round
GONE = -1  # the stop of a finished lane


class Openings(NamedTuple):
    """The ways to the start of the first whole turn."""

    points: list[Point]
    chances: list[float] | None  # None if they were too many to list, and these were drawn

    @classmethod
    def drawn(
        cls, tables: Tables, start: Point, count: int, seed: int
    ) -> Generator[None, None, "Openings"]:
        points = []
        for number in range(count):
            points.append(tables.tracer.play(*start, Random(f"{seed}/{number}")))
            yield
        return cls(points, None)

    @property
    def typical(self) -> int:
        return next((state for agenda, state in self.points if agenda), 0)

    def deal(self, dice: Ints, first: int) -> Ints:
        """An opening for each playout, from number `first` on."""
        if self.chances is None:
            return np.arange(first, first + len(dice)) % len(self.points)
        if len(self.chances) == 1:
            return np.zeros(len(dice), np.intp)
        bounds = np.cumsum(self.chances[:-1]) * 2**32
        return np.asarray(bounds.searchsorted(dice * MULTIPLIER, "right"))


class Simulator:
    """The automata of one setup and policy. They serve every position."""

    def __init__(self, tables: Tables, base: int, live: int = 0) -> None:
        self.tables = tables
        self.columns = Columns(tables, base & ~tables.new_round, live)
        self.calls = Calls(self.columns)
        self.stale = False  # once other work has found it so
        self.stops: dict[Stop, int] = {Stop((), False): 0, Stop((), True): 1}
        self.turns: dict[Agenda, Turns] = {}
        self.later: dict[Agenda, set[Agenda]] = {}  # the turns that can follow within a round

    def play(
        self, openings: Openings, dice: Ints, first: int, horizon: int
    ) -> Generator[None, None, Lanes]:
        """Pauses after each turn."""
        new_round, dealt = self.tables.new_round, openings.deal(dice, first)
        numbers = self.columns.encode(openings.points)
        alone = len(openings.points) == 1
        numbers = numbers.repeat(len(dice), axis=1) if alone else numbers.take(dealt, axis=1)
        lanes = Lanes(self.columns, numbers, dice * MULTIPLIER)
        firsts = [Stop(agenda, bool(state & new_round)) for agenda, state in openings.points]
        codes = [self.stops.setdefault(stop, len(self.stops)) for stop in firsts]
        stops = np.array(codes, np.int16).take(dealt)
        self._finish(lanes, stops, np.arange(lanes.size), 0)
        common: int | None = None  # the stop of all, while `stops` is not kept up
        rounds = turns = 0
        while lanes.playing:
            names = list(self.stops)
            present = [common] if common else np.bincount(stops + 1)[1:].nonzero()[0].tolist()
            if all(names[stop].new_round for stop in present):
                if rounds == horizon:
                    lanes.finish(lanes.alive.nonzero()[0], rounds, over=False)
                    break
                rounds, turns = rounds + 1, 0
                if lanes.playing < 0.9 * lanes.size:
                    kept = lanes.compact()
                    stops = stops[: len(kept)] if common else stops.take(kept)
                begun = [self._stop(agenda, False) for agenda, _ in names]
                if common:
                    common = begun[common]
                else:
                    stops = np.array([*begun, GONE], np.int16).take(stops)
                continue
            if (turns := turns + 1) > MAX_TURNS:
                raise ChaseError("A round never ends under this policy. Have it wait less.")
            if len(present) == 1:
                common = self._take(names[present[0]].agenda, lanes, None, stops, rounds)
            else:
                due = {
                    s: len(self._later(names[s].agenda)) for s in present if not names[s].new_round
                }
                most = max(due.values())  # those with the most still to come go first
                for stop in (stop for stop, to_come in due.items() if to_come == most):
                    which = (stops == stop).nonzero()[0]
                    self._take(names[stop].agenda, lanes, which, stops, rounds)
            yield
            if self.stale:
                raise Stale
        return lanes

    def _stop(self, agenda: Agenda, new_round: bool) -> int:
        return self.stops.setdefault(Stop(agenda, new_round), len(self.stops))

    def _later(self, agenda: Agenda) -> set[Agenda]:
        return self.later.setdefault(agenda, {agenda})

    def _take(
        self, agenda: Agenda, lanes: Lanes, which: Ints | None, stops: Ints, rounds: int
    ) -> int | None:
        """Returns the stop that all have come to; or else None, having written them in `stops`."""
        turns = self.turns.get(agenda)
        if not turns or turns.station.assumed & self.columns.varying:
            turns = self.turns[agenda] = Turns(Station(self.calls, agenda, self.stops))
        try:
            exits = turns.take(lanes, which)
        except Stale:
            raise
        except Exception:  # pieces that stand for others may make up a position that cannot arise
            self.columns.liveness.note(self.tables.tracer.cells.reads)
            self.columns.liveness.note(self.columns.varying)
            raise
        usual = turns.station.usual or GONE
        if which is None and all(((to == usual) | (to < 2)).all() for _, to in exits):
            for done, to in exits:
                for end in (0, 1):
                    if len(ended := done[to == end]):
                        lanes.finish(ended, rounds + end)
            return usual
        if which is None:
            stops[:] = np.where(lanes.alive, usual, GONE)
        else:
            stops[which] = usual
        for done, to in exits:
            stops[done] = to
            self._finish(lanes, stops, done, rounds)
        names = list(self.stops)
        for stop in {usual, *(stop for _, to in exits for stop in np.unique(to).tolist())}:
            if stop > 1 and not names[stop].new_round:
                further = self._later(names[stop].agenda)
                for later in [self._later(agenda), *self.later.values()]:
                    if agenda in later:
                        later |= further
        return None

    def _finish(self, lanes: Lanes, stops: Ints, among: Ints, rounds: int) -> None:
        to = stops.take(among)
        for end in (0, 1):
            if len(ended := among[to == end]):
                lanes.finish(ended, rounds + end)
                stops[ended] = GONE
