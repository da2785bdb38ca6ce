"""Picks an outcome for every lane at once, mostly by one look-up."""

from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from .lookup import Growing, Ints, constant

SLOTS = 300  # to a row. Most chances of a D100, a D6 or a D3 then fill whole slots
WIDTH = 2**32 // SLOTS + 1  # values of the dice to a slot
SHARED = -(1 << 31)  # in a slot that several outcomes share, plus the index of the first
LEAST = -(1 << 30)  # of outcomes

_WIDTH, _SHARED, _LEAST = constant(WIDTH, np.uint32), constant(SHARED), constant(LEAST)


class Draws:
    """Rows of outcomes. A row is known by its first slot; row 0 always gives 0."""

    def __init__(self) -> None:
        self.slots, self.outcomes = Growing(np.int32), Growing(np.int32)
        self.highest = Growing(np.uint32)  # the dice that give each outcome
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

    def draw(self, rows: Ints, dice: Ints) -> Ints:
        if self._new[0]:
            self._lay_out()
        slots = (dice // _WIDTH).view(np.int32)
        slots += rows
        drawn = self.slots.at(slots)
        if drawn.item(drawn.argmin()) < LEAST:
            some = (drawn < _LEAST).nonzero()[0]
            indexes, dice = (drawn[some] - _SHARED).astype(np.intp), dice[some]
            indexes += dice > self.highest.at(indexes)
            while np.count_nonzero(further := dice > self.highest.at(indexes)):
                indexes += further
            drawn[some] = self.outcomes.at(indexes)
        return drawn

    def _lay_out(self) -> None:
        (sums, sizes, outcomes), self._new = self._new, ([], [], [])
        ends = np.clip(np.rint(np.array(sums) * (SLOTS * WIDTH)), 1, SLOTS * WIDTH).astype(np.int64)
        self.highest.extend(np.minimum(ends, 2**32) - 1)
        ends += np.arange(len(sizes)).repeat(sizes) * (SLOTS * WIDTH)
        begun = -(-ends // WIDTH)  # the slots that start before each outcome's end
        slots = np.array(outcomes, np.int32).repeat(np.diff(begun, prepend=0))
        split = (ends % WIDTH).nonzero()[0]
        np.minimum.at(slots, begun[split] - 1, split + (self.outcomes.size + SHARED))
        self.slots.extend(slots)
        self.outcomes.extend(outcomes)
