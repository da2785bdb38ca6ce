"""The policy `best`: both sides choose from the system's repertoire, and neither can do better.

The quarry make it as likely as they can that all escape, and the pursuers as unlikely. Next to
that, both sides care how many do.
"""

from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

from ..core.actions import AnyAction, Policy
from ..core.board import AnyBoard, Person
from ..core.marks import ignoring
from ..core.policy import first_legal
from ..core.probes import Repertoire
from .chain import Chain, Mass, Steps, strong_parts
from .effects import Agenda, Kind
from .endings import fate
from .exact import Graph
from .minimax import Minimax, Node
from .tables import Tables
from .tracing import TooWide

MAX_VALUES = 20_000_000  # positions times hit points, at 13 bytes each
CONSOLATION = 1e-4  # at most, when only some escape: so that the rest play on after a capture


@ignoring("casualties")
def best(board: AnyBoard, me: Person) -> AnyAction:
    """Stands in for the policy in its tables. The solver stops wherever this would be asked."""
    raise NotImplementedError


vars(best)["solved"] = True


def _open(board: AnyBoard, me: Person, repertoire: Repertoire) -> list[AnyAction | None]:
    return [first_legal(board, me, action) for action in repertoire.actions(board, me)]


def _usual(board: AnyBoard, me: Person, policy: Policy[Any, Any]) -> list[AnyAction | None]:
    return [first_legal(board, me, policy(board, me))]


class Contest(Graph):
    """Every position that the repertoire can reach. A choice may depend on the hit points too."""

    stops = Kind.CHOICE

    def __init__(self, tables: Tables, stale: Graph | None = None) -> None:
        super().__init__(tables, stale)
        self.in_full = True  # or the first tally would have it all solved again
        self.choices: dict[int, list[Steps]] = {}
        self.minimax = Minimax(self.axes)

    def _steps(self, agenda: Agenda, state: int) -> Steps:
        """At a choice, these only say where any action may lead."""
        if agenda[0].kind != Kind.CHOICE:
            return super()._steps(agenda, state)
        me, follow = agenda[0].args[0], super()._steps
        choices = [follow(self.tables.acting(a, me), state) for a in self._actions(me, state)]
        self.choices[len(self.steps)] = choices
        return {to: 1 for steps in choices for to in steps}

    def _actions(self, me: Person, state: int) -> list[AnyAction]:
        """With whatever a policy would do, so that none of them can be better than best."""
        tracer, system = self.tables.tracer, self.tables.system
        queries = [tracer.query(_usual, me, policy) for policy in system.policies.values()]
        found: list[AnyAction | None] = []
        for query in (*queries, tracer.query(_open, me, system.probes.repertoire)):
            fact = tracer.fact(query, state)
            self._note(fact.reads)
            found += fact.value
        return [action for action in dict.fromkeys(found) if action]

    def _settle(
        self, start: dict[int, Mass], effort: int
    ) -> Generator[None, None, dict[int, Mass]]:
        if self.axes.size * len(self.points) > MAX_VALUES:
            raise TooWide
        if self.minimax.shape != self.axes.shape:
            self.minimax = Minimax(self.axes)
        known = self.minimax.size
        yield from self._drop_stalling(known)
        yield from self.minimax.extend(map(self._node, range(known, len(self.points))), self.steps)
        return (yield from self._play(start, effort))

    def _node(self, point: int) -> Node:
        agenda, state = self.points[point]
        if not agenda:
            return Node([], worth=self._worth(state))
        if point in self.calls:
            gates = [(agenda[0], sequel) for sequel in self.calls[point]]
            return Node([dict.fromkeys(self.calls[point].values(), 1)], gates=gates)
        if point in self.choices:
            return Node(self.choices[point], hunting=agenda[0].args[0].side != "quarry")
        return Node([self.steps[point]])

    def _worth(self, state: int) -> float:
        tracer = self.tables.tracer
        fates = (tracer.fact(tracer.query(fate, me), state) for me in tracer.board.side("quarry"))
        escaped = [fact.value[0] == "escaped" for fact in fates]
        return 1 if all(escaped) else CONSOLATION * sum(escaped) / len(escaped)

    def _drop_stalling(self, known: int) -> Iterator[None]:
        """Nobody may put off defeat for ever with free actions that lead back within one round."""
        within: list[list[int]] = [[]] * len(self.points)
        for point in range(known, len(self.points)):
            choices = self.choices.get(point, ())
            within[point] = [to for steps in choices for to, p in steps.items() if not p.imag]
            if not point % 1_000:
                yield
        for part in map(set, strong_parts(within, known)):
            for point in part & self.choices.keys():
                choices = self.choices[point]
                onward = [
                    steps
                    for steps in choices
                    if any(to not in part or p.imag for to, p in steps.items())
                ]
                self.choices[point] = onward or choices
                yield

    def _play(self, start: dict[int, Mass], effort: int) -> Generator[None, None, dict[int, Mass]]:
        """Follow the choices that were made, which reach only a few of the positions."""
        steps: list[Steps] = [{}] * len(self.points)
        gates, waiting = self._gates(), list(start)
        while waiting:
            if steps[point := waiting.pop()]:
                continue
            steps[point] = self.steps[point]
            if choices := self.choices.get(point):
                picks = self.minimax.picks(point)
                taken = [(picks == n, choices[n]) for n in set(picks.ravel().tolist())]
                steps[point] = {to: p for _, choice in taken for to, p in choice.items()}
                if len(taken) > 1:
                    gates[point] = partial(_divide, taken)
            waiting += steps[point]
            yield
        chain = Chain()
        chain.extend(steps, gates, effort)
        return chain.settle(start)


def _divide(taken: list[tuple[Mass, Steps]], mass: Mass) -> Iterator[tuple[int, Mass]]:
    for where, steps in taken:
        if (part := mass * where).any():
            yield from ((to, part * chance) for to, chance in steps.items())
