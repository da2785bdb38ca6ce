"""Picks an outcome for every lane at once, mostly by one look-up of its dice's top byte."""

from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from .lookup import Growing, Ints

BITS = 8
SLOTS, SLOT = 1 << BITS, 32 - BITS  # a row has SLOTS slots, each for 2**SLOT values of the dice
SHARED = np.iinfo(np.int32).min  # in a slot that two or more outcomes share


class Draws:
    """Rows of outcomes. A row is known by its first slot, which is never 0."""

    def __init__(self) -> None:
        self.slots, self.outcomes = Growing(np.int32), Growing(np.int32)
        self.bounds = Growing(np.int64)  # of each outcome: its row << 32 | its highest dice
        self.rows = 0
        self._new: tuple[list[float], list[int], list[int]] = [], [], []
        self.add([1.0], [0])

    def add(self, chances: Iterable[float], outcomes: list[int]) -> int:
        sums, sizes, all_outcomes = self._new
        sums += accumulate(chances)
        sums[-1] = 1
        sizes.append(len(outcomes))
        all_outcomes += outcomes
        self.rows += 1
        return (self.rows - 1) * SLOTS

    def draw(self, rows: Ints, dice: Ints, out: Ints | None = None) -> Ints:
        if self._new[0]:
            self._lay_out()
        slots = (dice >> SLOT).view(np.int32)
        slots += rows
        drawn = self.slots.array.take(slots, out=out, mode="wrap")
        if drawn[drawn.argmin()] == SHARED:
            some = (drawn == SHARED).nonzero()[0]
            keys = rows[some].astype(np.int64) << SLOT | dice[some]
            found = self.bounds.array[: self.bounds.size].searchsorted(keys)
            drawn[some] = self.outcomes.array.take(found)
        return drawn

    def _lay_out(self) -> None:
        (sums, sizes, outcomes), self._new = self._new, ([], [], [])
        rows = np.arange(self.rows - len(sizes), self.rows, dtype=np.int64).repeat(sizes)
        highest = np.minimum(np.array(sums, float) * 2**32 - 1, 2**32 - 1).astype(np.int64)
        bounds = rows << 32 | np.maximum(highest, 0)
        begun = (bounds >> SLOT) + 1 - self.slots.size  # new slots that start by each outcome's end
        counts = begun.astype(np.intp)
        counts[1:] -= begun[:-1]
        slots = np.array(outcomes, np.int32).repeat(counts)
        slots[begun[(bounds + 1) % (1 << SLOT) > 0] - 1] = SHARED
        self.slots.extend(slots)
        self.bounds.extend(bounds)
        self.outcomes.extend(outcomes)
