"""Plays many playouts side by side, a turn at a time."""

from collections.abc import Generator
from random import Random
from typing import NamedTuple

import numpy as np

from ..core.errors import ChaseError
from .columns import NUMBER, TOO_MANY, Columns
from .lanes import Batch, Lanes, multiplier
from .lookup import Ints
from .packing import Stale
from .stops import DUE, ID, RELAYED
from .tables import Point, Tables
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

    def deal(self, values: Ints, batch: Batch) -> Ints:
        """From a column for each opening, one for each playout."""
        dice, first = batch.seeds, batch.first
        if len(self.points) == 1:
            return values.repeat(len(dice), axis=1)
        if self.chances is None:
            dealt = np.arange(first, first + len(dice)) % len(self.points)
        else:
            bounds = np.cumsum(self.chances[:-1]) * 2**32
            dealt = bounds.searchsorted(dice * multiplier("opening"), "right")
        return values.take(dealt, 1, None, "wrap")


class Simulator:
    """The automata of one setup and policy. They serve every position."""

    def __init__(self, tables: Tables, base: int, live: int = 0) -> None:
        self.tables = tables
        self.columns = Columns(tables, base & ~tables.in_stops, live)
        self.turns = Turns(self.columns)
        self.stale = False  # once other work has found it so
        # glibc keeps spare memory up to twice the largest block yet freed. With less, it hands the
        # lanes' arrays back to the system, and fetching them again adds a tenth to the time.
        np.empty(WORKSPACE, np.uint8)

    @property
    def size(self) -> int:
        return self.turns.automaton.size

    def play(self, openings: Openings, batch: Batch) -> Generator[None, None, Lanes]:
        """Pauses after each turn, and within one that fills many tables."""
        lanes, horizon = self._open(openings, batch), batch.horizon
        round = turn = 0
        while lanes.playing:
            urgent, common = lanes.settle(round)
            if urgent >= DUE:
                if urgent < RELAYED:  # which rolls no dice, and may or may not be a stop
                    turn += 1
                    lanes.turn = multiplier(round, turn)
                if turn > MAX_TURNS:
                    raise ChaseError("A round never ends under this policy. Have it wait less.")
                for _ in self._take(lanes, urgent, common):
                    yield
                    if self.stale:
                        raise Stale
            elif round == horizon:
                lanes.finish(lanes.alive.nonzero()[0], horizon, over=False)
            elif self.size > MAX_NODES:
                raise ChaseError(TOO_MANY)
            else:
                round, turn = round + 1, 0
                lanes.next_round()
        return lanes

    def _open(self, openings: Openings, batch: Batch) -> Lanes:
        numbers = self.columns.encode(openings.points)
        stops = [self.turns.automaton.stops.number(*point) for point in openings.points]
        dealt = openings.deal(np.vstack([np.array(stops, NUMBER), numbers]), batch)
        return Lanes(self.columns, dealt[1:], dealt[0].astype(np.int32), batch)

    def _take(self, lanes: Lanes, urgent: int, common: bool) -> Generator[None, None, None]:
        which = lanes.every
        if not common:
            going = lanes.stops >= urgent & ~ID
            if np.count_nonzero(going) < lanes.playing:
                which = going.nonzero()[0]
        try:
            yield from self.turns.take(lanes, which, urgent if common else None)
        except Stale:
            raise
        except Exception:  # pieces that stand for others may make up a position that cannot arise
            self.columns.liveness.note(self.tables.tracer.cells.reads)
            self.columns.liveness.note(self.columns.varying)
            raise
        yield from lanes.pause()
