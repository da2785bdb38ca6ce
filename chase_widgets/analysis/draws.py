"""Picks an outcome for every lane at once, mostly by one look-up of its dice's top byte."""

from itertools import accumulate

import numpy as np

from .lookup import Growing, Ints

BITS = 8
SLOTS, SLOT = 1 << BITS, 32 - BITS  # a row has SLOTS slots, each for 2**SLOT values of the dice
UNSURE = -1


class Draws:
    """Rows of outcomes. Each has a target, and a shortcut if that only gives a piece a number."""

    def __init__(self) -> None:
        self.slots = Growing(np.int16)  # the shortcut, where all of a slot's dice lead to one
        self.bounds = Growing(np.int64, np.iinfo(np.int64).max)  # row << 32 | the highest dice
        self.targets, self.shortcuts = Growing(np.int32), Growing(np.int32)
        self.rows = 0
        self._new: tuple[list[float], list[int], list[int], list[int]] = [], [], [], []

    def add(self, chances: list[float], targets: list[int], shortcuts: list[int]) -> int:
        """Returns the row's first slot."""
        sums, sizes, all_targets, all_shortcuts = self._new
        sums += accumulate(chances)
        sums[-1] = 1
        sizes.append(len(chances))
        all_targets += targets
        all_shortcuts += shortcuts
        self.rows += 1
        return (self.rows - 1) * SLOTS

    def quickly(self, rows: Ints, dice: Ints) -> Ints:
        """The shortcut that each lane draws, or UNSURE."""
        if self._new[0]:
            self._lay_out()
        return self.slots.array.take(rows + (dice >> SLOT).view(np.int32), mode="wrap")

    def surely(self, rows: Ints, dice: Ints) -> Ints:
        """The outcome that each lane draws, as an index into `targets` and `shortcuts`."""
        if self._new[0]:
            self._lay_out()
        return np.searchsorted(self.bounds.array, rows.astype(np.int64) << SLOT | dice)

    def _lay_out(self) -> None:
        (sums, sizes, targets, shortcuts), self._new = self._new, ([], [], [], [])
        rows = np.repeat(np.arange(self.rows - len(sizes), self.rows), sizes)
        highest = np.clip(np.array(sums) * 2**32 - 1, 0, 2**32 - 1).astype(np.int64)
        bounds = rows << 32 | highest
        begun = (bounds >> SLOT) + 1  # slots that start at or before each outcome's end
        counts = np.diff(begun, prepend=self.slots.size)
        short = np.array(shortcuts)
        slots = np.repeat(np.where(short < 2**15, short, UNSURE).astype(np.int16), counts)
        slots[begun[(bounds + 1) % (1 << SLOT) > 0] - 1 - self.slots.size] = UNSURE
        self.slots.extend(slots)
        self.bounds.extend(bounds)
        self.targets.extend(targets)
        self.shortcuts.extend(short)
