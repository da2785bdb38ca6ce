"""Works out the odds of a position, all at once or a slice at a time."""

import time
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache
from math import inf
from random import Random
from typing import Any, Literal

import numpy as np

from ..core import referee
from ..core.board import Action, Person, Policy, System
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.words import match
from .endings import Endings
from .engine import Engine, Work, engine_for, lock
from .lookup import Ints
from .odds import Odds
from .packing import Stale
from .simulation import Openings, Simulator
from .summary import Summary
from .tables import AnyBoard, Point
from .tracing import TooWide

DEFAULT_POLICY = "run"
BEST = "best"
PLAYOUTS, MAX_PLAYOUTS = 40_000, 10_000_000
HORIZON, MAX_HORIZON = 200, 10_000  # rounds

# Positions that exact odds may list: when asked for, one against one, and for a group.
EXACT_BUDGET, DUEL_BUDGET, GROUP_BUDGET = 400_000, 60_000, 300
MAX_OPENINGS = 2_000  # listed; past that, one is drawn for every few playouts
BATCH, FIRST_SLICE = 40_000, 2_000  # playouts at once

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
        policy: str | Policy[Any, Any] | None = None,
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
        self.name, self.policy = _policy(step.opening.system, policy)
        self.step, self.playouts, self.horizon = step, playouts, horizon
        self.seed = step.opening.seed if seed is None else seed
        self.tallies = dict(tallies or {})
        self.board = referee.board_at(step)
        self.first = _first(self.board, first) if first else None
        self.odds: Odds | None = None  # so far
        self.done = False
        self._running: tuple[Engine, Work[None]] | None = None

    def advance(self, seconds: float) -> bool:
        """Work for about this long. Returns whether the odds are final."""
        deadline = time.perf_counter() + seconds
        with lock:
            if self.done:
                return True
            if not self._running or not self._running[0].sound:
                engine = engine_for(self.step.opening.system, self.step.setup, self.policy)
                self._running = engine, self._work(engine, BATCH if seconds == inf else FIRST_SLICE)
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
            engine.sound = True
        return self.done

    def finish(self) -> Odds:
        self.advance(inf)
        assert self.odds
        return self.odds

    def _work(self, engine: Engine, batch: int) -> Work[None]:
        start = engine.tables.start(self.step.position, self.first)
        if self.name == BEST:
            self.odds = yield from self._best(engine, start)
            return
        if self.method != "simulate":
            few = sum(person.running for person in self.board.people) <= 2
            budget = EXACT_BUDGET if self.method else DUEL_BUDGET if few else GROUP_BUDGET
            try:
                self.odds = yield from engine.exactly(start, budget, self._sum_up(engine))
                return
            except TooWide:
                if self.method:
                    raise _Refused(
                        f"Exact odds would take more than {budget:,} positions here. "
                        'Use method="simulate".'
                    ) from None
        yield from self._simulate(engine, start, batch)

    def _best(self, engine: Engine, start: Point) -> Work[Odds]:
        raise _Refused("The policy best is not available.")
        yield

    def _summary(self, engine: Engine) -> Summary:
        return Summary(engine.tables, self.name, self.board.clock.round, self.tallies)

    def _sum_up(self, engine: Engine) -> Callable[[Endings], Odds]:
        return lambda endings: self._summary(engine).add(endings).odds()

    def _simulate(self, engine: Engine, start: Point, batch: int) -> Work[None]:
        try:
            ways = engine.opening(start, MAX_OPENINGS)
            openings, shared = Openings(list(ways), list(ways.values())), 0
        except TooWide:
            shared = max(min(self.playouts, MAX_OPENINGS), self.playouts // 20)
            openings = Openings.drawn(engine.tables, start, shared, self.seed)
        summary, played = self._summary(engine), 0
        source = np.random.default_rng(Random(str(self.seed)).getrandbits(128))
        while played < self.playouts:
            size = min(batch, self.playouts - played)
            dice = source.integers(2**32, size=size, dtype=np.uint32) | np.uint32(1)
            yield from self._batch(engine, openings, dice, played, summary)
            self.odds = summary.odds(self.seed, shared)
            played, batch = played + size, min(4 * batch, BATCH)
            yield

    def _batch(
        self, engine: Engine, openings: Openings, dice: Ints, first: int, summary: Summary
    ) -> Work[None]:
        while True:
            simulator = engine.simulator or Simulator(engine.tables, openings.typical)
            engine.simulator, columns = simulator, simulator.columns
            try:
                for _ in (
                    playing := _Returning(simulator.play(openings, dice, first, self.horizon))
                ):
                    yield
                    if engine.simulator is not simulator:
                        break
                else:
                    lanes, finals = playing.value, playing.value.finals()
                    read = lambda query: columns.read(query, finals)  # noqa
                    summary.add(Endings(None, lanes.over, lanes.rounds, read))
                    return
            except Stale:
                engine.simulator = Simulator(engine.tables, columns.base, columns.liveness.live)


class _Returning:
    def __init__(self, work: Work[Any]) -> None:
        self.work = work

    def __iter__(self) -> Work[None]:
        self.value = yield from self.work


class _Refused(Exception):
    """These odds cannot be given, and the tables are none the worse."""


def _whole(name: str, value: object, most: int) -> None:
    if type(value) is not int or not 1 <= value <= most:
        raise ChaseError(f"{name} is a whole number from 1 to {most:,}, not {value!r}.")


def _first(board: AnyBoard, action: Action[Any, Any]) -> tuple[Action[Any, Any], str]:
    if not (me := board.clock.started and referee.chooser(board)):
        raise ChaseError("Nobody has a choice to make now, so no action can come first.")
    return _legal(board, me, action.named(board.names)), me.id


def _legal(board: AnyBoard, me: Person, action: Action[Any, Any]) -> Action[Any, Any]:
    board.admit(action, me)
    action = action.settle(board, me)
    action.check(board, me)
    return action


def _policy(system: System, policy: object) -> tuple[str, Policy[Any, Any]]:
    if callable(policy):
        known = {function: name for name, function in system.policies.items()}
        if policy in known:
            return known[policy], policy
        return getattr(policy, "__name__", "of your own"), _checked(policy)
    name = match(str(policy or DEFAULT_POLICY), [*system.policies, BEST], "policy")
    return name, _unplayed if name == BEST else system.policies[name]


def _unplayed(board: AnyBoard, me: Person) -> Action[Any, Any]:
    raise NotImplementedError


@lru_cache(maxsize=16)
def _checked(policy: Policy[Any, Any]) -> Policy[Any, Any]:
    """A user's policy, held to the rules."""

    def checked(board: AnyBoard, me: Person) -> Action[Any, Any]:
        action = policy(board, me)
        if not isinstance(action, Action):
            raise ChaseError(f"A policy returns an action, and yours gave {action!r} for {me}.")
        try:
            return _legal(board, me, action)
        except ChaseError as error:
            raise ChaseError(f"Your policy chose {action} for {me}: {error}") from None

    return checked
