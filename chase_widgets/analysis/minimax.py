"""Chooses for both sides, by value iteration from the ends backward.

Each position has a row of values, one for each combination of what people have apart. Positions
that cannot lead to one another are worked out together, and only those on loops more than once.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .axes import Axes
from .chain import Steps, strong_parts
from .effects import Agenda, Effect
from .tracing import TooWide

SETTLED, TIE = 1e-12, 1e-9
HASTE, ROUGHLY = 0.99, 1e-3  # what an end is worth one step later, and how closely that is needed
MAX_PASSES, BURST = 50_000, 16  # on one loop; and between looks at which loops have settled

Array = NDArray[Any]


class Node(NamedTuple):
    choices: Sequence[Steps]  # none at an end
    worth: float = 0  # to the quarry, at an end
    hunting: bool = False  # whether a pursuer chooses
    gates: Sequence[tuple[Effect, Agenda]] = ()  # at a call: what each step does along an axis


class Minimax:
    """Positions may be added later, so long as the earlier ones lead to none of them."""

    def __init__(self, axes: Axes) -> None:
        self.axes, self.shape = axes, axes.shape
        self.nodes: list[Node] = []
        self.escape = np.zeros((0, axes.size))
        self.haste = np.zeros((0, axes.size), np.float32)
        self._picks = np.zeros((0, axes.size), np.uint8)

    @property
    def size(self) -> int:
        return len(self.nodes)

    def picks(self, point: int) -> Array:
        """Which choice is made: of equally good ones, that which ends the chase soonest."""
        return np.reshape(self._picks[point], self.shape)

    def extend(self, nodes: Iterable[Node], steps: Sequence[Steps]) -> Iterator[None]:
        known = self.size
        for node in nodes:
            self.nodes.append(node)
            yield
        if not (new := self.nodes[known:]):
            return
        self.escape = _longer(self.escape, [node.worth for node in new])
        self.haste = _longer(self.haste, [not node.choices for node in new])
        self._picks = _longer(self._picks, [0] * len(new))
        depths, levels = [0] * self.size, defaultdict[int, list[list[int]]](list)
        for part in strong_parts(steps, known):
            if self.nodes[part[0]].choices:
                depth = 1 + max(depths[to] for point in part for to in steps[point])
                levels[depth].append(part)
                for point in part:
                    depths[point] = depth
            yield
        for _, parts in sorted(levels.items()):
            batch = _Batch(self, parts)
            loops = [part for part in parts if len(part) > 1 or part[0] in steps[part[0]]]
            batch.raise_escape()
            yield from self._iterate(loops, _Batch.raise_escape, SETTLED)
            yield from self._iterate(loops, _Batch.raise_haste, ROUGHLY)
            self._picks[batch.points] = batch.choose()
            yield

    def _iterate(
        self, loops: list[list[int]], update: Callable[["_Batch"], Array], settled: float
    ) -> Iterator[None]:
        """From below, so that play which never ends counts for nothing."""
        passes, batch = 0, None
        while loops:
            batch = batch or _Batch(self, loops)
            for _ in range(burst := min(passes + 2, BURST)):
                moved = update(batch)
                yield
            if (passes := passes + burst) > MAX_PASSES:
                raise TooWide
            firsts = np.cumsum([0, *map(len, loops[:-1])])
            moving = np.logical_or.reduceat(moved > settled, firsts)
            if not moving.all():
                loops, batch = [loops[n] for n in np.flatnonzero(moving)], None


def _longer(table: Array, values: list[float]) -> Array:
    """With a row of each value. Zeros cost no time until they are used."""
    longer = np.zeros((len(table) + len(values), table.shape[1]), table.dtype)
    some = np.flatnonzero(values)
    longer[: len(table)], longer[len(table) + some] = table, np.array(values)[some, None]
    return longer


class _Runs:
    """Rows that lie end to end, in runs of these lengths."""

    def __init__(self, lengths: Sequence[int]) -> None:
        sizes = np.array(lengths)
        self.firsts, self.owners = sizes.cumsum() - sizes, np.arange(len(sizes)).repeat(sizes)
        longer = (np.flatnonzero(sizes > n) for n in range(1, sizes.max()))
        self._later = [(runs, self.firsts[runs] + n) for n, runs in enumerate(longer, 1)]

    def reduce(self, join: np.ufunc, rows: Array) -> Array:
        """As `join.reduceat`, which is five times slower on wide rows."""
        found: Array = rows[self.firsts]
        for runs, later in self._later:
            found[runs] = join(found[runs], rows[later])
        return found


class _Batch:
    """Some positions, with their choices and those choices' steps laid end to end."""

    def __init__(self, game: Minimax, parts: list[list[int]]) -> None:
        self.game, self.points = game, np.array([point for part in parts for point in part])
        nodes = [game.nodes[point] for part in parts for point in part]
        choices = [steps for node in nodes for steps in node.choices]
        self.choices = _Runs([len(node.choices) for node in nodes])
        self.steps = _Runs(list(map(len, choices)))
        self.targets = np.array([to for steps in choices for to in steps])
        self.chances = np.array([p.real for steps in choices for p in steps.values()])[:, None]
        self.signs = np.array([-1.0 if node.hunting else 1.0 for node in nodes])[:, None]
        self.gated = defaultdict[tuple[Effect, Agenda], list[int]](list)
        for node, first in zip(nodes, self.steps.firsts[self.choices.firsts].tolist(), strict=True):
            for step, gate in enumerate(node.gates, first):
                self.gated[gate].append(step)

    def _worths(self, values: Array) -> Array:
        """Of each choice."""
        ahead = values[self.targets]
        for gate, steps in self.gated.items():
            ahead[steps] = self.game.axes.expect(*gate, ahead[steps])
        ahead *= self.chances
        return self.steps.reduce(np.add, ahead)

    def _most(self, worths: Array) -> Array:
        return self.choices.reduce(np.maximum, worths)

    def _gains(self) -> Array:
        """The chance of escape after each choice, negated for a pursuer."""
        gains = self._worths(self.game.escape)
        gains *= self.signs[self.choices.owners]
        return gains

    @cached_property
    def _good(self) -> Array:
        """Whether each choice is as good as any. The chances of escape must be settled."""
        gains = self._gains()
        return gains >= self._most(gains)[self.choices.owners] - TIE

    def _soon(self) -> Array:
        return np.where(self._good, HASTE * self._worths(self.game.haste), -1)

    def _store(self, values: Array, found: Array) -> Array:
        """Returns how far each position's values have risen."""
        before, values[self.points] = values[self.points], found
        risen: Array = (found - before).max(axis=1)
        return risen

    def raise_escape(self) -> Array:
        return self._store(self.game.escape, self._most(self._gains()) * self.signs)

    def raise_haste(self) -> Array:
        return self._store(self.game.haste, self._most(self._soon()))

    def choose(self) -> Array:
        soon, owners = self._soon(), self.choices.owners
        self._store(self.game.haste, most := self._most(soon))
        places = np.arange(len(soon)) - self.choices.firsts[owners]
        tops = np.where(soon == most[owners], places[:, None], len(soon))
        return self.choices.reduce(np.minimum, tops)
