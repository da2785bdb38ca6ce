"""Everything that is known of one setup under one policy, and the few that are kept."""

import threading
from collections.abc import Callable, Generator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, TypeVar

from ..core.board import Policy, Setup, System
from .endings import Endings
from .packing import Stale
from .simulation import Simulator
from .tables import Point, Tables
from .tracing import TooWide

if TYPE_CHECKING:
    from .exact import Graph

KEPT = 4  # engines
MAX_TRACED = 300_000  # findings in an engine that is kept
MAX_POINTS = 200_000  # positions in a graph that is kept

T = TypeVar("T")
Work = Generator[None, None, T]  # pauses now and then, and returns a T

lock = threading.RLock()  # held while any engine works


class Engine:
    def __init__(self, system: System, setup: Setup, policy: Policy[Any, Any]) -> None:
        self.tables = Tables(system, setup, policy)
        self.sound = True  # until work on it is interrupted
        self.graph: Graph | None = None
        self.simulator: Simulator | None = None
        self.too_wide: dict[Point, int] = {}  # the largest budget that each start has overrun
        self.opening = lru_cache(maxsize=16)(self.tables.opening)

    def exactly(self, start: Point, budget: int, sum_up: Callable[[Endings], T]) -> Work[T]:
        """Raises TooWide if play from `start` reaches more than `budget` positions."""
        if self.too_wide.get(start, 0) >= budget:
            raise TooWide
        from .exact import Graph

        graph = self.graph if self.graph and len(self.graph.points) < MAX_POINTS else None
        self.graph = None  # only a graph that is complete is shared
        graph = graph or Graph(self.tables)
        while True:
            known = len(graph.points)
            try:
                opening = self.opening(start, budget)
                for point in opening:
                    graph.number(*point)
                yield from graph.explore(known + budget)
                result = sum_up(graph.solve(opening))
            except Stale:
                graph = Graph(self.tables, graph)
                continue
            except TooWide:
                self.too_wide = {start: budget} | dict(list(self.too_wide.items())[:100])
                raise
            self.graph = graph
            return result


_engines: dict[tuple[str, str, Policy[Any, Any]], Engine] = {}


def engine_for(system: System, setup: Setup, policy: Policy[Any, Any]) -> Engine:
    key = system.name, setup.model_dump_json(), policy
    engine = _engines.pop(key, None)
    if not engine or not engine.sound or engine.tables.tracer.traced > MAX_TRACED:
        engine = Engine(system, setup, policy)
    _engines[key] = engine
    while len(_engines) > KEPT:
        del _engines[next(iter(_engines))]
    return engine


def forget() -> None:
    """Drop every table. The next odds start cold."""
    with lock:
        _engines.clear()
