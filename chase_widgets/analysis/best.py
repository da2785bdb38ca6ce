"""The policy `best`: both sides choose among all their legal actions, and neither can do better.

The quarry make it as likely as they can that all escape, and the pursuers as unlikely.
"""

from collections.abc import Generator, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core import referee
from ..core.actions import Action, Policy
from ..core.board import AnyBoard, Person
from .chain import ROUND, Chain, Steps, strong_parts
from .endings import Endings, fate, listed
from .packing import Liveness
from .tables import Point, Tables
from .tracing import Agenda, Kind, TooWide

SETTLED, TIE = 1e-15, 1e-11
MAX_PASSES = 20_000
HASTE = 0.99  # what an end is worth one step later

Floats = NDArray[np.floating[Any]]


def best(board: AnyBoard, me: Person) -> Action[Any, Any]:
    """Stands in for the policy in its tables. The solver stops wherever this would be asked."""
    raise NotImplementedError


vars(best)["solved"] = True


def _tactics(board: AnyBoard, otherwise: Policy[Any, Any]) -> list[Action[Any, Any]]:
    tactics = [action for action in referee.legal(board) if action.tactical]
    return tactics or [otherwise(board, board.decider())]


class Choice(NamedTuple):
    action: Action[Any, Any] | None  # None where the dice alone decide
    steps: Steps


class Contest:
    """Every position that any legal play can reach, each with its choices."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.points: list[Point] = []
        self.numbers: dict[Point, int] = {}
        self.choices: list[list[Choice]] = []
        self.chosen: list[Choice] = []
        self.chain = Chain()

    def solve(self, start: Point, budget: int) -> Generator[None, None, Endings]:
        """Raises TooWide once it has tried more than `budget` choices."""
        first = self._number(*start)
        tried = sum(map(len, self.choices))
        while len(self.choices) < len(self.points):
            self.choices.append(self._choices(*self.points[len(self.choices)]))
            if (tried := tried + len(self.choices[-1])) > budget or len(self.points) > budget:
                raise TooWide
            yield
        if len(self.chosen) < len(self.points):
            self._drop_stalling()
            yield from self._choose()
            self.chain = Chain()
            self.chain.extend([choice.steps for choice in self.chosen], {}, 50 * budget)
        rests = self.chain.settle({first: 1.0}).items()
        everything = Liveness(self.tables.packing, 0)
        return listed(self.tables, everything, [(self.points[point], m) for point, m in rests])

    def _number(self, agenda: Agenda, state: int) -> int:
        point = agenda, state & ~self.tables.new_round
        number = self.numbers.setdefault(point, len(self.points))
        if number == len(self.points):
            self.points.append(point)
        return number

    def _chooser(self, agenda: Agenda) -> Person | None:
        return agenda[0].args[0] if agenda and agenda[0].kind == Kind.CHOICE else None

    def _choices(self, agenda: Agenda, state: int) -> list[Choice]:
        if not (me := self._chooser(agenda)):
            return [Choice(None, self._steps(agenda, state) if agenda else {})]
        tracer = self.tables.tracer
        actions = tracer.fact(
            tracer.query(_tactics, self.tables.system.policies["run"]), state
        ).value
        return [Choice(a, self._steps(self.tables.acting(a, me), state)) for a in actions]

    def _steps(self, agenda: Agenda, state: int) -> Steps:
        steps: Steps = {}
        row = self.tables.until(Kind.TURN | Kind.CHOICE, agenda, state)
        for chance, written, cleared, following in row.outcomes:
            to = self._number(following, (state | written) ^ cleared)
            step = chance * ROUND if written & self.tables.new_round else chance
            steps[to] = steps.get(to, 0) + step
        return steps

    def _drop_stalling(self) -> None:
        """Nobody may put off defeat for ever with free actions that lead back within one turn."""
        within = [
            []
            if not agenda or agenda[0].kind == Kind.TURN
            else [to for choice in choices for to in choice.steps]
            for (agenda, _), choices in zip(self.points, self.choices, strict=True)
        ]
        for part in map(set, strong_parts(within)):
            for point in part:
                onward = [c for c in self.choices[point] if not c.steps.keys() <= part]
                self.choices[point] = onward or self.choices[point]

    def _choose(self) -> Iterator[None]:
        """Value iteration. Of the choices that are equally good, the one that ends it soonest."""
        flat = [choice for choices in self.choices for choice in choices]
        counts = [len(choices) for choices in self.choices]
        firsts, owners = np.cumsum(counts) - counts, np.repeat(np.arange(len(counts)), counts)
        sources = np.repeat(np.arange(len(flat)), [len(choice.steps) for choice in flat])
        targets = np.array([to for choice in flat for to in choice.steps], np.intp)
        chances = np.array([step.real for choice in flat for step in choice.steps.values()])

        def iterate(at_end: Floats, signs: Floats, scale: Floats) -> Generator[None, None, Floats]:
            """The worth of each choice, times its chooser's sign."""
            values, weights = at_end, scale * signs[owners]
            for _ in range(MAX_PASSES):
                worths = np.bincount(sources, chances * values[targets], len(flat)) * weights
                before, values = values, np.maximum.reduceat(worths, firsts) * signs + at_end
                if np.abs(values - before).max() < SETTLED:
                    return worths
                yield
            raise TooWide

        sides = [getattr(self._chooser(agenda), "side", "quarry") for agenda, _ in self.points]
        signs = np.array([1.0 if side == "quarry" else -1.0 for side in sides])
        won = np.array([not agenda and self._all_escape(state) for agenda, state in self.points])
        worths = yield from iterate(won * 1.0, signs, np.ones(len(flat)))
        good = worths >= np.maximum.reduceat(worths, firsts)[owners] - TIE
        ends = np.array([float(not agenda) for agenda, _ in self.points])
        haste = yield from iterate(ends, np.abs(signs), HASTE * good)
        ranked = np.lexsort((-haste, ~good, owners))
        self.chosen = [flat[choice] for choice in ranked[firsts].tolist()]

    def _all_escape(self, state: int) -> bool:
        tracer = self.tables.tracer
        fates = (tracer.fact(tracer.query(fate, me), state) for me in tracer.board.side("quarry"))
        return all(fact.value[0] == "escaped" for fact in fates)
