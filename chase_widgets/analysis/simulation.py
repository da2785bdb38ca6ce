"""Plays many playouts side by side, a turn at a time."""

from collections.abc import Generator
from random import Random
from typing import NamedTuple

import numpy as np

from ..core.errors import ChaseError
from .calls import Calls
from .columns import Columns
from .lanes import MULTIPLIER, Lanes, Which
from .lookup import Ints
from .packing import Stale
from .schedule import Exits, Schedule, Stop, Stops
from .station import Station
from .tables import Point, Tables
from .tracing import Agenda
from .turns import Turns

MAX_TURNS = 10_000  # in one round
MAX_NODES = 600_000
WORKSPACE = 6_000_000  # bytes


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
        self.tables, self.stops = tables, Stops()
        self.columns = Columns(tables, base & ~tables.new_round, live)
        self.calls = Calls(self.columns)
        self.turns: dict[Agenda, Turns] = {}
        self.stale = False  # once other work has found it so
        # glibc keeps spare memory up to twice the largest block yet freed. With less, it hands the
        # lanes' arrays back to the system, and fetching them again adds a tenth to the time.
        np.empty(WORKSPACE, np.uint8)

    @property
    def size(self) -> int:
        return sum(len(turns.station.nodes) for turns in self.turns.values())

    def play(
        self, openings: Openings, dice: Ints, first: int, horizon: int, in_full: bool
    ) -> Generator[None, None, Lanes]:
        """One playout for each of `dice`, numbered from `first`. Pauses after each turn.

        `in_full` keeps every cell of the ends, and not just the quarry's.
        """
        schedule = self._open(openings, dice, first, None if in_full else self.columns.fate_rows)
        lanes, turns = schedule.lanes, 0
        while lanes.playing:
            if not (due := schedule.due()):
                if schedule.round == horizon:
                    lanes.finish(lanes.alive.nonzero()[0], horizon, over=False)
                    break
                if self.size > MAX_NODES:
                    raise ChaseError("This chase can go in too many ways. Ask for fewer playouts.")
                schedule.next_round()
                turns = 0
            elif (turns := turns + 1) > MAX_TURNS:
                raise ChaseError("A round never ends under this policy. Have it wait less.")
            for stop, which in due:
                schedule.move_on(stop, which, *self._take(self.stops.listed[stop], lanes, which))
            schedule.thin(0.7)
            yield
            if self.stale:
                raise Stale
        return lanes

    def _open(self, openings: Openings, dice: Ints, first: int, kept: int | None) -> Schedule:
        new_round, dealt = self.tables.new_round, openings.deal(dice, first)
        numbers = self.columns.encode(openings.points).take(dealt, axis=1, mode="wrap")
        stops = [Stop(agenda, bool(state & new_round)) for agenda, state in openings.points]
        firsts = np.array([self.stops[stop] for stop in stops], np.int16).take(dealt)
        return Schedule(self.stops, Lanes(self.columns, numbers, dice * MULTIPLIER, kept), firsts)

    def _take(self, stop: Stop, lanes: Lanes, which: Which) -> tuple[int | None, Exits]:
        turns = self.turns.get(stop.agenda)
        if not turns or turns.station.assumed & self.columns.varying:
            turns = self.turns[stop.agenda] = Turns(Station(self.calls, stop.agenda, self.stops))
        try:
            exits = turns.take(lanes, which)
        except Stale:
            raise
        except Exception:  # pieces that stand for others may make up a position that cannot arise
            self.columns.liveness.note(self.tables.tracer.cells.reads)
            self.columns.liveness.note(self.columns.varying)
            raise
        return turns.station.usual, exits
