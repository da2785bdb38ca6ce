"""The playouts that are under way."""

from collections.abc import Iterable

import numpy as np

from .columns import BASE, Columns
from .lookup import Ints

Which = Ints | None  # some of the lanes, or all
MULTIPLIER = np.uint32(0x93D765DD)  # Steele and Vigna's, for a 32-bit multiplicative generator


def pick(which: Which, some: Ints) -> Ints:
    return some if which is None else which.take(some, mode="wrap")


class Lanes:
    """Each has its own stream of dice, so nothing depends on how they are grouped or dropped."""

    def __init__(self, columns: Columns, numbers: Ints, dice: Ints, kept: int | None) -> None:
        self.columns, self._numbers, self.dice = columns, numbers, dice
        self.size = self.playing = len(dice)
        self.playouts = np.arange(self.size, dtype=np.int32)
        self.alive = np.ones(self.size, np.int32)  # 1 or 0
        self.rounds, self.over = np.zeros(self.size, np.int32), np.ones(self.size, bool)
        self.finals: list[Ints] = []  # by row and playout: its last number
        self._kept = kept  # rows that are noted there, if not all

    @property
    def numbers(self) -> Ints:
        if missing := len(self.columns.rows) - len(self._numbers):
            self._numbers = np.vstack(
                [self._numbers, np.full((missing, self.size), BASE, np.int32)]
            )
        return self._numbers

    def rows(self, rows: Ints, which: Ints) -> Ints:
        places: Ints = (rows * self.size)[:, None] + which
        return self.numbers.take(places)

    def places(self, rows: Ints, choices: Ints, which: Ints) -> Ints:
        """Flat indexes into `numbers`: for each of these lanes, in its choice of `rows`."""
        places: Ints = (rows * self.size).take(choices, mode="wrap")
        places += which
        return places

    def states(self, which: Ints, rows: Iterable[int] | None = None) -> list[int]:
        return self.columns.decode(self.numbers.take(which, axis=1).tolist(), rows)

    def roll(self, which: Which) -> Ints:
        if which is None:
            self.dice *= MULTIPLIER
            return self.dice
        self.dice[which] = dice = self.dice.take(which) * MULTIPLIER
        return dice

    def finish(self, which: Ints, rounds: int, over: bool = True) -> None:
        playouts = self.playouts.take(which, mode="wrap").astype(np.intp)
        for row, numbers in enumerate(self.numbers[: self._kept]):
            if row == len(self.finals):
                self.finals.append(np.full(len(self.over), BASE, np.int32))
            self.finals[row][playouts] = numbers.take(which, mode="wrap")
        self.rounds[playouts] = rounds
        if not over:
            self.over[playouts] = False
        self.alive[which] = 0
        self.playing -= len(which)

    def compact(self) -> Ints:
        """Drop the lanes that have finished. Returns those that are kept."""
        kept, rows = (self.alive > 0).nonzero()[0], len(self.numbers)
        closed_up = self.numbers.ravel()[: rows * len(kept)].reshape(rows, -1)  # in the same memory
        for old, new in zip(self.numbers, closed_up, strict=True):
            new[:] = old.take(kept, mode="wrap")
        self._numbers = closed_up
        self.dice, self.playouts = self.dice.take(kept), self.playouts.take(kept)
        self.size, self.alive = len(kept), np.ones(len(kept), np.int32)
        return kept
