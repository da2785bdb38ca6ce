"""What a whole turn can come to, put together from what each of its effects does."""

from collections import defaultdict
from collections.abc import Callable, Generator
from typing import Any

from ..core.actions import Action, Policy
from ..core.board import AnyBoard, Person, Setup
from ..core.cells import Position
from ..core.errors import ChaseError
from ..core.system import System
from .effects import Agenda, Effect, Kind, Row
from .packing import Memo
from .tracing import NEW_ROUND, TooWide, Tracer

MAX_OUTCOMES = 96  # a row is cut short once it has this many
MAX_EFFECTS = 400  # or has followed this many in a line, which may be a loop

Point = tuple[Agenda, int]  # what is still to happen, and the packed position
Unit = Callable[[Agenda, int], tuple[Row, Agenda]]  # a row, and what follows its own agenda


def _begin(board: AnyBoard) -> None:
    board.clock.started = True
    board.begin()


def _proceed(board: AnyBoard) -> None:
    board.proceed()


def _resume(board: AnyBoard, part: str) -> None:
    """Only a mark in the agenda."""


def _perform(board: AnyBoard, action: Action[Any, Any], me: Person) -> None:
    action.perform(board, me)


class Tables:
    """The rules of one setup under one policy, tabled as positions turn up."""

    def __init__(self, system: System, setup: Setup, policy: Policy[Any, Any], width: int) -> None:
        self.tracer = Tracer(system.board, setup, getattr(policy, "ignores", lambda _: ()), width)
        self.system, self.packing, self.board = system, self.tracer.packing, self.tracer.board
        self.new_round = self.packing[NEW_ROUND].mask
        self.over, self.turn = (self.packing[self.board.clock.id, n].mask for n in ("over", "turn"))
        self.in_stops = self.new_round | self.turn  # a simulation's stops hold these, not its lanes
        self._stretches = defaultdict[Agenda, Memo[Row]](Memo)
        self._rows = defaultdict[tuple[int, Agenda], Memo[Row]](Memo)

        def decide(board: AnyBoard) -> None:
            if not board.clock.over and (me := board.decider()):
                board.then(choose, me)

        def choose(board: AnyBoard, me: Person) -> None:
            board.then(_perform, policy(board, me), me)
            if (board.clock.id, "round") in self.tracer.cells.seen:
                raise ChaseError(
                    "A policy cannot go by the round, as the odds treat all rounds alike. "
                    "Go by where people are."
                )
            board.then(_proceed)
            board.then(decide)

        self.choose = choose
        if hasattr(policy, "solved"):
            for me in self.board.people:
                self.tracer.effect(choose, (me,)).kind = Kind.CHOICE
        self._step = self.tracer.effect(_proceed), self.tracer.effect(decide)

    def start(self, position: Position, first: tuple[Action[Any, Any], str] | None = None) -> Point:
        """Where play goes on from a position, perhaps with a given action by a given person."""
        unread = {"round", "last_out", *(() if first else self.tracer.ignored)}
        state = self.packing.pack({k: v for k, v in position.items() if k[1] not in unread})
        if first:
            return self.acting(first[0], self.board.by_id(first[1])), state
        if not position.get((self.board.clock.id, "started")):
            return (self.tracer.effect(_begin), *self._step), state
        return self._step[1:], state

    def acting(self, action: Action[Any, Any], me: Person) -> Agenda:
        return self.tracer.effect(_perform, (action, me)), *self._step

    def resumption(self, part: str) -> Effect:
        """Where a turn goes back to its owner, after something that was played afresh."""
        effect = self.tracer.effect(_resume, (part,))
        effect.kind, effect.part = Kind.RESUME, part
        return effect

    def until(self, stops: int, agenda: Agenda, state: int) -> Row:
        """Up to an effect of one of these kinds, through any looks and calls before it."""
        memo = self._rows[stops, agenda]
        if row := memo.get(state):
            return row
        row, rest = self.stretch(agenda, state)
        if rest or any(then and not then[0].kind & stops for *_, then in row.outcomes):
            row = self._compose(self.stretch, agenda, state, stops)
        return memo.add(row)

    def stretch(self, agenda: Agenda, state: int) -> tuple[Row, Agenda]:
        """Up to the next turn, look or call; or just the look or call that comes first."""
        if agenda[0].kind == Kind.LOOK:
            return self._effect(agenda, state)
        if agenda[0].kind == Kind.APART:
            return self.call(agenda[0], state), agenda[1:]
        memo = self._stretches[agenda]
        return memo.get(state) or memo.add(
            self._compose(self._effect, agenda, state, ~Kind.PLAIN)
        ), ()

    def call(self, effect: Effect, state: int) -> Row:
        """An effect that is apart, with those of its consequences that are."""
        memo = self._stretches[effect,]
        if not (row := memo.get(state)):
            row = memo.add(self._compose(self._effect, (effect,), state, ~Kind.APART))
            stray = (row.reads | row.writes) & ~self.packing.parts[effect.part]
            assert not stray, f"{effect.rule.__name__} touches cells that are not apart"
        return row

    def opening(self, start: Point, limit: int) -> Generator[None, None, dict[Point, float]]:
        """The ways to the start of the next turn. Raises TooWide past `limit` of them."""
        waiting, done = {start: 1.0}, dict[Point, float]()
        for _ in range(MAX_EFFECTS):
            points, waiting = waiting, {}
            for (agenda, state), chance in points.items():
                if not agenda or agenda[0].kind & Kind.PAUSE:
                    done[agenda, state] = done.get((agenda, state), 0.0) + chance
                    continue
                row, rest = self._effect(agenda, state)
                for p, written, cleared, following in row.outcomes:
                    point = following + rest, (state | written) ^ cleared
                    waiting[point] = waiting.get(point, 0.0) + chance * p
                if len(waiting) + len(done) > limit:
                    raise TooWide
                yield
            if not waiting:
                return done
        raise TooWide

    def _effect(self, agenda: Agenda, state: int) -> tuple[Row, Agenda]:
        return agenda[0].memo.get(state) or self.tracer.row(agenda[0], state), agenda[1:]

    def _compose(self, unit: Unit, agenda: Agenda, start: int, stops: int) -> Row:
        """Follow every outcome of `unit` until an effect of one of the kinds in `stops`."""
        reads, steps = 0, 0
        waiting = {(agenda, start, 0): 1.0}
        done: dict[tuple[Agenda, int, int], float] = {}
        while waiting and steps < MAX_EFFECTS and len(waiting) + len(done) <= MAX_OUTCOMES:
            points, waiting = waiting, {}
            steps += 1
            for (agenda, state, dirty), chance in points.items():
                row, rest = unit(agenda, state)
                reads |= (row.reads | dirty) ^ dirty
                for p, written, cleared, following in row.outcomes:
                    agenda = following + rest
                    point = agenda, (state | written) ^ cleared, dirty | written
                    into = done if not agenda or agenda[0].kind & stops else waiting
                    share = chance * p
                    if into.setdefault(point, share) is not share:  # hashed once, as it is long
                        into[point] += share
        outcomes = [
            (chance, dirty, (state | dirty) ^ state, agenda)
            for points in (done, waiting)
            for (agenda, state, dirty), chance in points.items()
        ]
        return Row(self.packing, reads, start, outcomes)
