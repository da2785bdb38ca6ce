"""For exact odds, what people have apart is left out of the positions.

Each position instead carries an array of chances, with an axis for each person's hit points, and an
effect that is apart is a matrix along one axis.
"""

from collections.abc import Iterator
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

from .chain import Mass
from .effects import Agenda, Effect
from .packing import Liveness
from .tables import Tables

Matrix = NDArray[np.complex128]


class Axes:
    def __init__(self, tables: Tables, liveness: Liveness) -> None:
        self.tables, self.liveness = tables, liveness
        self.values: dict[str, list[int]] = {}  # by part: its bits at each index
        self.indexes: dict[str, dict[int, int]] = {}
        self.entries: dict[Effect, dict[Agenda, list[tuple[int, int, float]]]] = {}  # by sequel
        self._tabled: dict[Effect, int] = {}  # values so far
        self._matrices: dict[tuple[Effect, Agenda], Matrix] = {}

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(len, self.values.values()))

    @property
    def size(self) -> int:
        return prod(self.shape)

    def admit(self, effect: Effect) -> None:
        self.entries.setdefault(effect, {})
        self.values.setdefault(effect.part, [])

    def index(self, part: str, state: int) -> int:
        bits, values = state & self.tables.packing.parts[part], self.values[part]
        self.liveness.touched |= bits
        index = self.indexes.setdefault(part, {}).setdefault(bits & self.liveness.live, len(values))
        if index == len(values):
            values.append(bits)
        return index

    def close(self, starts: list[int]) -> Iterator[None]:
        """Table every effect on every value that any of them can lead to."""
        for part, state in product(self.values, starts):
            self.index(part, state)
        while due := [e for e in self.entries if self._tabled.get(e, 0) < len(self.values[e.part])]:
            self._matrices.clear()
            for effect in due:
                before = self._tabled.get(effect, 0)
                self._tabled[effect], state = before + 1, self.values[effect.part][before]
                row = self.tables.call(effect, state)
                self.liveness.note(row.reads)
                for chance, written, cleared, sequel in row.outcomes:
                    after = self.index(effect.part, (state | written) ^ cleared)
                    self.entries[effect].setdefault(sequel, []).append((after, before, chance))
            yield

    def unit(self, state: int) -> Mass:
        """Certainty of the values in `state`."""
        if not self.values:
            return 1.0
        mass = np.zeros(self.shape, complex)
        mass[tuple(self.index(part, state) for part in self.values)] = 1
        return mass

    def apply(self, effect: Effect, sequel: Agenda, mass: Mass) -> Mass:
        """What is left of `mass`, and where, when `effect` has led to `sequel`."""
        axis = list(self.values).index(effect.part)
        return (mass.swapaxes(axis, -1) @ self._matrix(effect, sequel)).swapaxes(axis, -1)

    def expect(self, effect: Effect, sequel: Agenda, worths: Mass) -> Mass:
        """The reverse: what flat rows of `worths`, after the sequel, add to those before."""
        axis, shape = list(self.values).index(effect.part), self.shape
        after = worths.reshape(-1, shape[axis], prod(shape[axis + 1 :])).swapaxes(1, 2)
        before = after.reshape(-1, shape[axis]) @ self._matrix(effect, sequel).real.T
        return before.reshape(after.shape).swapaxes(1, 2).reshape(worths.shape)

    def _matrix(self, effect: Effect, sequel: Agenda) -> Matrix:
        if (matrix := self._matrices.get((effect, sequel))) is None:
            size = len(self.values[effect.part])
            matrix = self._matrices[effect, sequel] = np.zeros((size, size), complex)
            for after, before, chance in self.entries[effect][sequel]:
                matrix[before, after] += chance
        return matrix

    def spread(self, state: int, mass: Mass) -> Iterator[tuple[int, complex]]:
        """Each whole position that `mass` gives a chance."""
        for part in self.values:
            state &= ~self.tables.packing.parts[part]
        chances = np.ravel(mass).tolist()
        for bits, chance in zip(product(*self.values.values()), chances, strict=True):
            if chance:
                yield state | sum(bits), chance
