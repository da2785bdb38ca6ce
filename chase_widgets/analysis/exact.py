"""Exact odds: list every position that play can reach, then solve the Markov chain."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array, eye_array
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import splu

from .endings import Endings, Reading, ending_cells
from .packing import Liveness
from .tables import Point, Tables
from .tracing import Agenda, Query, Row, TooWide

SLICE = 200  # positions between pauses

Floats = NDArray[np.float64]


class Graph:
    """Positions at the start of a turn, numbered as they are found, and the ways between them."""

    liveness: Liveness
    at_end: Liveness

    def __init__(self, tables: Tables, stale: "Graph | None" = None) -> None:
        self.tables = tables
        lives = (stale.liveness.live, stale.at_end.live) if stale else (ending_cells(tables),) * 2
        self.liveness, self.at_end = (Liveness(tables.packing, live) for live in lives)
        self.points: list[Point] = []  # each stands for all that differ only in dead cells
        self.numbers: dict[Agenda, dict[int, int]] = {}
        self.rows: dict[Row, int] = {}
        self.row_of: list[int] = []  # for each point that has been followed; -1 at an end
        self.targets: list[int] = []
        self.chain: Chain | None = None

    def number(self, agenda: Agenda, state: int) -> int:
        state &= ~self.tables.new_round
        self.liveness.touched |= state
        known = self.numbers.setdefault(agenda, {})
        live = self.liveness.live if agenda else self.at_end.live
        number = known.setdefault(state & live, len(self.points))
        if number == len(self.points):
            self.points.append((agenda, state))
        return number

    def explore(self, budget: int) -> Iterator[None]:
        points, row_of, targets, rows = self.points, self.row_of, self.targets, self.rows
        numbers, liveness, turn = self.numbers, self.liveness, self.tables.turn
        nothing: dict[int, int] = {}
        while len(row_of) < len(points):
            agenda, state = points[len(row_of)]
            if not agenda:
                row_of.append(-1)
                continue
            row = turn(agenda, state)
            if row not in rows:
                liveness.note(row.reads)
                liveness.touched |= row.writes
                rows[row] = len(rows)
            row_of.append(rows[row])
            live, at_end = liveness.live, self.at_end.live
            for _, written, cleared, agenda in row.outcomes:
                after = (state | written) ^ cleared
                number = numbers.get(agenda, nothing).get(after & (live if agenda else at_end))
                targets.append(self.number(agenda, after) if number is None else number)
            if len(points) > budget:
                raise TooWide
            if not len(row_of) % SLICE:
                yield

    def solve(self, opening: Mapping[Point, float]) -> Endings:
        """How it ends. Everything that `opening` leads to must have been explored."""
        if not self.chain or self.chain.size < len(self.points):
            self.chain = Chain(*self._matrices())
        mass, rounds = np.zeros((2, len(self.points)))
        for (agenda, state), chance in opening.items():
            number = self.number(agenda, state)
            mass[number] += chance
            rounds[number] += chance * bool(state & self.tables.new_round)
        return self._endings(*self.chain.settle(mass, rounds))

    def _endings(self, mass: Floats, rounds: Floats) -> Endings:
        reached = np.flatnonzero(mass > 0)
        rests = [self.points[number] for number in reached.tolist()]

        def read(query: Query) -> Reading:
            facts = [self.tables.tracer.fact(query, state) for _, state in rests]
            for fact in set(facts):
                self.liveness.note(fact.reads)
                self.at_end.touched = self.liveness.touched
                self.at_end.note(fact.reads)
            answers: dict[Any, int] = {}
            codes = [answers.setdefault(fact.value, len(answers)) for fact in facts]
            return Reading(np.array(codes), list(answers))

        over = np.array([not agenda for agenda, _ in rests])
        return Endings(mass[reached], over, rounds[reached] / mass[reached], read)

    def _matrices(self) -> tuple[csr_array, csr_array]:
        outcomes = [outcome for row in self.rows for outcome in row.outcomes]
        chances = np.array([outcome.chance for outcome in outcomes])
        new_round = np.array([bool(o.written & self.tables.new_round) for o in outcomes], bool)
        sizes = np.array([*(len(row.outcomes) for row in self.rows), 0])
        row_of = np.array(self.row_of)
        counts, firsts = sizes[row_of], (sizes.cumsum() - sizes)[row_of]
        bounds = np.concatenate([[0], counts.cumsum()])
        which = np.repeat(firsts - bounds[:-1], counts) + np.arange(bounds[-1])
        layout, shape = (np.array(self.targets, int), bounds), (len(row_of), len(row_of))
        return (
            csr_array((chances[which], *layout), shape),
            csr_array(((chances * new_round)[which], *layout), shape),
        )


class Chain:
    """A Markov chain, factored once, so that each position asked about is two quick solves.

    `steps` holds the chance of each step, and `rounds` that of the steps that begin a round.
    Play comes to rest at an end, or in a loop that it can never leave.
    """

    def __init__(self, steps: csr_array, rounds: csr_array) -> None:
        self.size = size = steps.shape[0]
        steps = steps.copy()
        steps.sum_duplicates()
        _, part = connected_components(steps, connection="strong")
        edges = steps.tocoo()
        leaves = np.zeros(size, bool)
        leaves[part[edges.row[part[edges.row] != part[edges.col]]]] = True
        self.moving = leaves[part]
        # Parts are numbered downstream first. In that order the factors are as sparse as the chain.
        self.order = np.argsort(part, kind="stable")
        place = np.argsort(self.order)
        kept = self.moving[edges.row]
        entries = edges.data[kept], (place[edges.col[kept]], place[edges.row[kept]])
        system = csc_array(eye_array(size) - csc_array(entries, (size, size)))
        self.factors = splu(system, "NATURAL", diag_pivot_thresh=0, relax=1, panel_size=1)
        self.rounds = rounds.T

    def settle(self, mass: Floats, rounds: Floats) -> tuple[Floats, Floats]:
        """The chance of coming to rest at each point, and that times the mean rounds taken."""
        visits = self._spread(mass)
        rounds = self._spread(rounds + self.rounds @ (visits * self.moving))
        return visits * ~self.moving, rounds * ~self.moving

    def _spread(self, mass: Floats) -> Floats:
        visits = np.empty(self.size)
        visits[self.order] = self.factors.solve(mass[self.order])
        return visits
