"""Runs one rule against every answer of the dice, and watches what it reads and writes."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from ..core.board import Board, Setup
from ..core.cells import Cell, Key, Piece, Value
from ..core.dice import Question
from ..core.errors import ChaseError
from .effects import Agenda, Effect, Fact, Look, Query, Row, Rule, Survey
from .packing import Field, Packing

MAX_LOTS = 5  # more tied people than this have too many orders to list
MAX_FACTS = 120_000  # past this many findings, facts are worked out afresh rather than kept
SIZES = range(4095)  # that a measure may give
NEW_ROUND = ("", "new round")  # the engine's own cells belong to no piece

Consulted = dict[tuple[Any, ...], Field]  # where the answer to each of an effect's looks waits


class TooWide(Exception):
    """There are too many ways for this to go to list them."""


class _Unanswered(BaseException):
    """The rule has called `least`, and must wait for that look. No policy is to catch this."""


class _Cells(dict[Key, Value]):
    """Holds what a rule writes, and notes what it reads."""

    def __init__(self, packing: Packing) -> None:
        self.packing, self.state, self.reads = packing, 0, 0
        self.seen: dict[Key, Value] = {}

    def open(self, state: int) -> None:
        self.state, self.reads, self.seen = state, 0, {}
        self.clear()

    def __missing__(self, key: Key) -> Value:
        if key in self.seen:
            return self.seen[key]
        field = self.packing[key]
        self.reads |= field.mask
        bits = self.state & field.mask
        value = self.seen[key] = field.values[bits >> field.shift] if bits else None
        return value


class _Dice:
    """A seam that gives the answers in `script`, then the first of each, or else rolls."""

    live = False

    def __init__(self) -> None:
        self.script: list[list[tuple[Any, float]]] = []  # for each roll, the answers left to try
        self.asked, self.chance = 0, 1.0
        self.rng: Random | None = None

    def _pick(self, chances: Mapping[Any, float]) -> Any:
        if self.rng:
            return self.rng.choices(list(chances), list(chances.values()))[0]
        if self.asked == len(self.script):
            self.script.append(list(chances.items())[::-1])
        answer, chance = self.script[self.asked][-1]
        self.asked += 1
        self.chance *= chance
        return answer

    def turn_over(self) -> bool:
        """Go on to the next combination of answers, if there is one."""
        self.asked, self.chance = 0, 1.0
        while self.script and len(self.script[-1]) == 1:
            self.script.pop()
        return bool(self.script and self.script[-1].pop())

    def roll(self, question: Question[Any], who: Piece, purpose: str, rule: str) -> Any:
        return self._pick(question.chances())

    def lots(self, pieces: Sequence[Any], draw: Callable[[], list[Any]]) -> list[Any]:
        if self.rng:
            return self.rng.sample(pieces, len(pieces))
        if len(pieces) > MAX_LOTS:
            raise TooWide
        left = list(pieces)
        return [
            left.pop(self._pick(dict.fromkeys(range(n), 1 / n))) for n in range(len(left), 0, -1)
        ]

    def report(self, *_: Any, **__: Any) -> None:
        """Nobody is listening."""


@cache
def _watched(kind: type[Board[Any, Any]]) -> Any:
    class Watched(kind):  # type: ignore[valid-type, misc]
        tracer: "Tracer"
        tell = work = _Dice.report

        def next_round(self) -> None:
            self.cells[NEW_ROUND] = True

        def least(self, measure: Rule, mine: Any, sight: Rule, others: Sequence[Piece]) -> Any:
            look = self.tracer.look(measure, mine, sight, tuple(others))
            return look[0] if look else super().least(measure, mine, sight, others)

    return Watched


def _packing(board: Board[Any, Any], width: int) -> Packing:
    people = board.people
    members = [member for base in type(people[0]).__mro__ for member in vars(base).values()]
    cells = [member for member in members if isinstance(member, Cell)]
    return Packing(
        {(me.id, cell.name): cell for me in people for cell in cells}, board.keeper, width
    )


class Tracer:
    def __init__(
        self, kind: type[Board[Any, Any]], setup: Setup, ignores: Rule, width: int
    ) -> None:
        self.dice = _Dice()
        self.board: Board[Any, Any] = _watched(kind)(setup, {}, self.dice)
        self.ignored = frozenset(ignores(self.board))
        self.packing = _packing(self.board, width)
        self.board.cells = self.cells = _Cells(self.packing)
        vars(self.board)["tracer"] = self
        self.traced = 0  # findings so far, as a measure of memory
        self._effects: dict[tuple[Rule, tuple[Any, ...]], Effect] = {}
        self._queries: dict[tuple[Rule, tuple[Any, ...]], Query] = {}
        self._surveys: dict[tuple[Rule, Rule, tuple[Piece, ...]], Survey] = {}
        self._looks: dict[Look, Effect] = {}
        self._consulted: Consulted | None = None  # None while looks are not put off

    def effect(self, rule: Rule, args: tuple[Any, ...] = ()) -> Effect:
        if not (effect := self._effects.get((rule, args))):
            effect = self._effects[rule, args] = Effect(rule, args)
        return effect

    def query(self, rule: Rule, *args: Any) -> Query:
        if not (query := self._queries.get((rule, args))):
            query = self._queries[rule, args] = Query(rule, args)
        return query

    def fact(self, query: Query, state: int) -> Fact:
        if fact := query.memo.get(state):
            return fact
        self._open(state, None)
        value = query.rule(self.board, *query.args)
        fact = Fact(self.cells.reads, state, value)
        if self.traced > MAX_FACTS:
            return fact
        self.traced += 1
        return query.memo.add(fact)

    def row(self, effect: Effect, state: int) -> Row:
        """What one effect does. Each outcome's agenda is what that effect says is to follow."""
        if effect.look:
            return self._answer(effect.look, state)
        return effect.memo.get(state) or effect.memo.add(self._trace(effect, state))

    def play(self, agenda: Agenda, state: int, rng: Random) -> tuple[Agenda, int]:
        """Up to the start of the next turn, on rolled dice and with no tables."""
        self._open(state, None)
        self.dice.rng, board = rng, self.board
        waiting = [(effect.rule, effect.args) for effect in reversed(agenda)]
        while waiting and not hasattr(waiting[-1][0], "opens_turn"):
            rule, args = waiting.pop()
            rule(board, *args)
            waiting += reversed(board.effects)
            board.effects.clear()
        written, cleared = self._writes()
        return tuple(self.effect(*e) for e in reversed(waiting)), (state | written) ^ cleared

    def look(
        self, measure: Rule, mine: Any, sight: Rule, others: tuple[Piece, ...]
    ) -> tuple[Any] | None:
        """The answer that waits for this call of `least`; None if it is to be worked out now."""
        if self._consulted is None or self.cells or self.dice.asked or not others:
            return None
        if mine is None and len(others) == 1:  # which multiplies nothing
            return None
        if not (field := self._consulted.get(asked := (measure, mine, sight, others))):
            field = self._consulted[asked] = self.packing["", f"look {len(self._consulted)}"]
        answer: Any = self.cells[field.key]
        if answer is not None:
            return answer  # type: ignore[no-any-return]
        if not (survey := self._surveys.get((measure, sight, others))):
            sights = tuple(self.query(sight, other) for other in others)
            survey = self._surveys[measure, sight, others] = Survey(measure, sights)
        if not (effect := self._looks.get(look := Look(survey, mine, field))):
            effect = self._looks[look] = Effect(measure, (), look)
        raise _Unanswered(effect)

    def measure(self, survey: Survey, mine: Any, seen: Any) -> tuple[int, Any] | None:
        if seen is not None and (mine, seen) not in survey.measured:
            self.cells.open(0)
            try:
                measured = survey.measure(self.board, mine, seen)
            finally:
                if self.cells.reads:
                    raise ChaseError("A measure for least may read no cells. Give it their values.")
            if measured and measured[0] not in SIZES:
                raise ChaseError(f"A size for least is a whole number from 0 to {SIZES[-1]:,}.")
            survey.measured[mine, seen] = measured
        return survey.measured.get((mine, seen))

    def _answer(self, look: Look, state: int) -> Row:
        reads, best = 0, None
        for sight in look.survey.sights:
            fact = self.fact(sight, state)
            reads |= fact.reads
            found = self.measure(look.survey, look.mine, fact.value)
            if found and (not best or found[0] < best[0]):
                best = found
        mask, bits = look.field.mask, look.field.bits((best and best[1],))
        return Row(self.packing, reads, state, [(1.0, mask, mask ^ bits, ())])

    def _open(self, state: int, consulted: Consulted | None) -> None:
        self.cells.open(state)
        self.board.effects.clear()
        self.dice.script, self.dice.rng, self._consulted = [], None, consulted
        self.dice.turn_over()

    def _trace(self, effect: Effect, state: int) -> Row:
        consulted = Consulted()
        self._open(state, consulted)
        self.traced += 1
        cells, board, dice = self.cells, self.board, self.dice
        chances: dict[tuple[int, int, Agenda], float] = {}
        while True:
            try:
                effect.rule(board, *effect.args)
            except _Unanswered as unanswered:
                return Row(
                    self.packing, cells.reads, state, [(1.0, 0, 0, (*unanswered.args, effect))]
                )
            written, cleared = self._writes()
            for field in consulted.values():
                written, cleared = written | field.mask, cleared | field.mask
            key = written, cleared, tuple([self.effect(*named) for named in board.effects])
            chances[key] = chances.get(key, 0.0) + dice.chance
            if not dice.turn_over():
                break
            cells.clear()
            board.effects.clear()
        return Row(self.packing, cells.reads, state, [(p, *key) for key, p in chances.items()])

    def _writes(self) -> tuple[int, int]:
        written = bits = 0
        seen = self.cells.seen
        for key, value in self.cells.items():
            if key[1] not in self.ignored and (key not in seen or seen[key] != value):
                field = self.packing[key]
                written |= field.mask
                if value is not None:
                    bits |= field.bits(value)
        return written, written ^ bits
