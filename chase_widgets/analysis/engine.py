"""Everything that is known of one setup under one policy, and the few such that are kept."""

import threading
from collections.abc import Callable, Generator
from functools import partial
from typing import Any, TypeVar

from ..core.actions import Policy
from ..core.board import Setup
from ..core.system import System
from .best import Contest, best
from .endings import Endings
from .exact import Graph
from .lanes import Batch
from .packing import Stale
from .simulation import MAX_NODES, Openings, Simulator
from .tables import Point, Tables
from .tracing import TooWide

KEPT = 4  # engines
MAX_KEPT = 150_000  # findings, positions and nodes in all but the latest, at about a kilobyte each
MAX_OPENINGS, MAX_REFUSALS = 4, 256  # remembered by each

T = TypeVar("T")
Work = Generator[None, None, T]  # pauses now and then, and returns a T
Reader = Callable[[Endings], T]  # may find the tables stale, and is then called again

lock = threading.RLock()  # held while any engine works


class Engine:
    """Several pieces of work may be paused on one engine at once."""

    def __init__(self, system: System, setup: Setup, policy: Policy[Any, Any], width: int) -> None:
        self.tables = Tables(system, setup, policy, width)
        self.sound = True  # until work on it is interrupted
        self.graph: Graph | None = None  # shared only while it is complete
        self._solver = Contest if policy is best else Graph
        self.simulator: Simulator | None = None
        self._refused: dict[Point, int] = {}  # the largest budget that each start has overrun
        self._openings: dict[tuple[Point, int], dict[Point, float]] = {}
        self._drawn: dict[tuple[Point, int, int], Openings] = {}

    @property
    def size(self) -> int:
        size = self.tables.tracer.traced + (len(self.graph.points) if self.graph else 0)
        if simulator := self.simulator:
            crowds = simulator.turns.automaton.crowds.values()
            size += simulator.size + sum(crowd.bytes for crowd in crowds) // 1000
        return size

    def serves(self, width: int) -> bool:
        return self.sound and self.size <= MAX_NODES and self.tables.packing.width >= width

    def opening(self, start: Point, limit: int) -> Work[dict[Point, float]]:
        """The ways to the start of the next turn. Raises TooWide past `limit` of them."""
        if not (ways := self._openings.get((start, limit))):
            ways = yield from self.tables.opening(start, limit)
            self._openings = dict(list(self._openings.items())[-MAX_OPENINGS:])
            self._openings[start, limit] = ways
        return ways

    def drawn(self, start: Point, count: int, seed: int) -> Work[Openings]:
        """The same, where they are too many to list. The last that were drawn are kept."""
        if not (openings := self._drawn.get((start, count, seed))):
            openings = yield from Openings.drawn(self.tables, start, count, seed)
            self._drawn = {(start, count, seed): openings}
        return openings

    def within(self, budget: int, start: Point, work: Work[T]) -> Work[T]:
        """Raises TooWide at once if the same was tried before."""
        if self._refused.get(start, 0) >= budget:
            raise TooWide
        try:
            return (yield from work)
        except TooWide:
            self._refused = dict(list(self._refused.items())[-MAX_REFUSALS:]) | {start: budget}
            raise

    def exactly(self, start: Point, budget: int, read: Reader[T], in_full: bool) -> Work[T]:
        opening = yield from self.opening(start, budget)
        graph, self.graph = self.graph or self._solver(self.tables), None
        while True:
            try:
                result = read((yield from graph.solve(opening, budget, in_full)))
            except Stale:
                graph = self._solver(self.tables, graph)
            else:
                self.graph = graph
                return result

    def simulate(self, openings: Openings, batch: Batch, read: Reader[T]) -> Work[T]:
        if self.simulator and not self.simulator.columns.base and openings.typical:
            self.simulator = None  # it has met only chases that were over, and is no guide to play
        while True:
            simulator = self.simulator = self.simulator or Simulator(self.tables, openings.typical)
            columns = simulator.columns
            try:
                lanes = yield from simulator.play(openings, batch)
                reading = partial(columns.read, lanes.finals)
                return read(Endings(None, lanes.over, lanes.rounds, reading))
            except Stale:
                if self.simulator is simulator:
                    simulator.stale = True
                    self.simulator = Simulator(self.tables, columns.base, columns.liveness.live)


_engines: dict[tuple[str, str, Policy[Any, Any]], Engine] = {}


def engine_for(system: System, setup: Setup, policy: Policy[Any, Any], width: int) -> Engine:
    key = system.name, setup.model_dump_json(), policy
    engine = _engines.pop(key, None)
    if not engine or not engine.serves(width):
        engine = Engine(system, setup, policy, width)
    while len(_engines) >= KEPT or sum(kept.size for kept in _engines.values()) > MAX_KEPT:
        del _engines[next(iter(_engines))]
    _engines[key] = engine
    return engine


def forget() -> None:
    """Drop every table. The next odds start cold."""
    with lock:
        _engines.clear()
