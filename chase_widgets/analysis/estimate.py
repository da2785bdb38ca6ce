"""Works out the odds of a position, all at once or a slice at a time."""

import gc
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from math import inf
from random import Random
from sys import maxsize
from typing import Any, Literal

import numpy as np

from ..core import referee
from ..core.actions import Action
from ..core.board import AnyBoard
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.policy import Given, Plan, legal, plan
from ..core.words import match
from .best import best
from .endings import Endings
from .engine import Engine, Work, engine_for, lock
from .lanes import Batch
from .odds import Odds
from .packing import NARROW, WIDE, Cramped
from .simulation import Openings
from .summary import Summary
from .tables import Point
from .tracing import TooWide

PLAYOUTS, MAX_PLAYOUTS = 40_000, 10_000_000
HORIZON, MAX_HORIZON = 200, 10_000  # rounds

# Positions that exact odds may list: when asked for, one against one, and for a group.
EXACT_BUDGET, DUEL_BUDGET, GROUP_BUDGET = 200_000, 20_000, 200
BEST_BUDGET = 120_000
MAX_OPENINGS = 2_000  # listed; past that, this many are drawn, and playouts share them
DRAWN_PEOPLE = 16_000  # in all the openings that are drawn, so a throng has fewer
BATCH, PILOT = 40_000, 1_000  # playouts at once. A few fill most of the tables sooner than many
PATIENCE = 16  # entries of the tables that a slice fills, which takes a millisecond or two

Method = Literal["exact", "simulate"]
Tally = Callable[[Any, Any], Hashable]  # of a board and a person, when the chase has ended


class Estimate:
    """The odds at `step`. Call `finish`, or `advance` again and again and read `odds` meanwhile.

    `first` is an action that whoever must choose takes before the policy takes over. Estimates with
    one seed play on the same dice. Each of `tallies` is counted for every person.
    """

    def __init__(
        self,
        step: Step,
        policy: Given | Plan = None,
        method: Method | None = None,
        playouts: int = PLAYOUTS,
        seed: int | None = None,
        horizon: int = HORIZON,
        first: Action[Any, Any] | None = None,
        tallies: Mapping[str, Tally] | None = None,
    ) -> None:
        _whole("playouts", playouts, MAX_PLAYOUTS)
        _whole("horizon", horizon, MAX_HORIZON)
        if seed is not None and type(seed) is not int:
            raise ChaseError(f"A seed is a whole number, not {seed!r}.")
        self.method = method and match(str(method), ("exact", "simulate"), "method")
        self.name, self.policy = _policy(step, policy)
        if self.policy is best and self.method == "simulate":
            raise ChaseError("Best play is only known exactly. Leave out the method.")
        self.step, self.playouts, self.horizon = step, playouts, horizon
        self.seed = step.opening.seed if seed is None else seed
        self.tallies = dict(tallies or {})
        self.board = referee.board_at(step)
        self.first = _first(self.board, first) if first else None
        self.odds: Odds | None = None  # so far
        self.done, self._width = False, NARROW
        self._running: tuple[Engine, Work[None]] | None = None

    def advance(self, seconds: float) -> bool:
        """Work for about this long. Returns whether the odds are final."""
        deadline = time.perf_counter() + seconds
        with lock, _uncollected():
            if self.done:
                return True
            if not self._running or not self._running[0].sound:
                engine = engine_for(
                    self.step.opening.system, self.step.setup, self.policy, self._width
                )
                self._running = engine, self._work(engine, sliced=seconds < inf)
            engine, work = self._running
            engine.sound = False  # and so it stays if this is interrupted
            try:
                for _ in work:
                    if time.perf_counter() >= deadline:
                        break
                else:
                    self.done, self._running = True, None
            except _Refused as refused:
                engine.sound, self._running = True, None
                raise ChaseError(str(refused)) from None
            except Cramped as cramped:
                if self._width == WIDE:
                    raise ChaseError(str(cramped)) from None
                self._width = WIDE
                return self.advance(seconds)
            engine.sound = True
        return self.done

    def finish(self) -> Odds:
        self.advance(inf)
        assert self.odds
        return self.odds

    def _work(self, engine: Engine, sliced: bool) -> Work[None]:
        start = engine.tables.start(self.step.position, self.first)
        summary = partial(Summary, engine.tables, self.name, self.board.clock.round, self.tallies)

        def read(endings: Endings) -> Odds:
            return summary().add(endings).odds()

        if self.policy is best:
            budget = BEST_BUDGET
            refusal = "This chase has too many positions for best play. Use another policy."
        else:
            few = sum(person.running for person in self.board.people) <= 2
            budget = EXACT_BUDGET if self.method else DUEL_BUDGET if few else GROUP_BUDGET
            refusal = f'Exact odds take more than {budget:,} positions. Use method="simulate".'
        if self.method != "simulate":
            work = engine.exactly(start, budget, read, bool(self.tallies))
            try:
                self.odds = yield from engine.within(budget, start, work)
                return
            except TooWide:
                if self.method or self.policy is best:
                    raise _Refused(refusal) from None
        yield from self._simulate(engine, start, sliced, summary())

    def _simulate(self, engine: Engine, start: Point, sliced: bool, summary: Summary) -> Work[None]:
        playouts, most = self.playouts, PILOT if sliced else BATCH
        try:
            ways = yield from engine.opening(start, MAX_OPENINGS)
            openings, shared = Openings(list(ways), list(ways.values())), 0
        except TooWide:
            shared = min(playouts, MAX_OPENINGS, DRAWN_PEOPLE // len(self.board.people))
            openings = yield from engine.drawn(start, shared, self.seed)
        source, played = np.random.PCG64(Random(str(self.seed)).getrandbits(128)), 0
        while played < playouts:
            size = min(most if engine.simulator else PILOT, playouts - played)
            seeds = source.random_raw(size).astype(np.uint32) | np.uint32(1)
            patience = PATIENCE if sliced else maxsize
            batch = Batch(seeds, played, self.horizon, bool(self.tallies), patience)
            yield from engine.simulate(openings, batch, summary.add)
            self.odds = summary.odds(self.seed, shared)
            played, most = played + size, min(4 * most, BATCH)
            yield


@contextmanager
def _uncollected() -> Iterator[None]:
    """Tables are many small objects and no garbage; looking for some adds a sixth to the time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class _Refused(Exception):
    """These odds cannot be given, and the tables are none the worse."""


def _whole(name: str, value: object, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        raise ChaseError(f"{name} is a whole number from 1 to {most:,}, not {value!r}.")


def _first(board: AnyBoard, action: Action[Any, Any]) -> tuple[Action[Any, Any], str]:
    if not (me := board.clock.started and referee.chooser(board)):
        raise ChaseError("Nobody has a choice to make now, so no action can come first.")
    return legal(board, me, action), me.id


def _policy(step: Step, policy: Given | Plan) -> Plan:
    system = step.opening.system
    if isinstance(policy, str) and match(policy, [*system.policies, "best"], "policy") == "best":
        return Plan(system.probes.repertoire.name, best)
    return plan(system, referee.board_at(step), policy)
