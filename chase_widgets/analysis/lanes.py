"""The playouts that are under way."""

from functools import cache
from random import Random

import numpy as np

from .columns import BASE, Columns
from .lookup import Ints, gather
from .stops import DUE, END, GONE, WAITING


@cache
def multiplier(*occasion: object) -> np.uint32:
    """An odd number. The dice of a playout are its seed, times this for each occasion."""
    return np.uint32(Random(repr(occasion)).getrandbits(32) | 1)


class Lanes:
    """Each has its own dice, so nothing depends on how they are grouped or dropped.

    Some of them are named by their indexes, `which`; all of them, and quickest, by `every`.
    """

    def __init__(
        self, columns: Columns, numbers: Ints, stops: Ints, seeds: Ints, kept: int | None
    ) -> None:
        self.columns, self._numbers, self.stops, self.seeds = columns, numbers, stops, seeds
        self.size = self.playing = len(seeds)
        self.every = self.playouts = np.arange(self.size)
        self.alive = np.ones(self.size, np.int32)  # 1 or 0
        self.zeros = np.zeros(self.size, np.int32)  # `maximum` is slower with a plain 0
        self.turn = multiplier()
        self.rounds, self.over = np.zeros(self.size, np.int16), np.ones(self.size, bool)
        self.finals: list[Ints] = []  # by row and playout: its last number
        self._kept = kept  # rows that are noted there, if not all

    @property
    def numbers(self) -> Ints:
        if missing := len(self.columns.rows) - len(self._numbers):
            self._numbers = np.vstack(
                [self._numbers, np.full((missing, self.size), BASE, np.int32)]
            )
        return self._numbers

    def of(self, values: Ints, which: Ints) -> Ints:
        """From an array with a value for every lane."""
        return values if which is self.every else gather(values, which)

    def pick(self, which: Ints, some: Ints) -> Ints:
        return some if which is self.every else gather(which, some)

    def places(self, rows: Ints, choices: Ints, which: Ints) -> Ints:
        """Flat indexes into `numbers`: for each of these lanes, in its choice of `rows`."""
        places: Ints = gather(rows * self.size, choices)
        places += which
        return places

    def states(self, which: Ints) -> list[int]:
        return self.columns.decode(self.numbers.take(which, axis=1))

    def dice(self, which: Ints) -> Ints:
        """For the first roll of this turn."""
        dice: Ints = self.of(self.seeds, which) * self.turn
        return dice

    def finish(self, which: Ints, rounds: Ints | int, over: bool = True) -> None:
        playouts = gather(self.playouts, which)
        for row, numbers in enumerate(self.numbers[: self._kept]):
            if row == len(self.finals):
                self.finals.append(np.full(len(self.over), BASE, np.int32))
            self.finals[row][playouts] = gather(numbers, which)
        self.rounds[playouts] = rounds
        if not over:
            self.over[playouts] = False
        self.alive[which], self.stops[which] = 0, GONE
        self.playing -= len(which)

    def settle(self, round: int) -> tuple[int, bool]:
        """Finish those that have ended. Returns the most urgent stop, and if all are at it."""
        stops = self.stops
        urgent = stops.item(stops.argmax())
        alike = np.count_nonzero(stops == urgent) if urgent >= WAITING else 0
        if alike < self.playing:
            late = stops - END  # 0 or 1 for an end
            if len(ended := (late.view(np.uint32) < 2).nonzero()[0]):
                self.finish(ended, late[ended] + round)
                self.thin(0.7)
        return urgent, alike == self.playing

    def next_round(self) -> None:
        self.thin(0.9)
        self.stops += self.alive * (DUE - WAITING)

    def thin(self, share: float) -> None:
        """Drop the lanes that have finished, if less than this share plays on."""
        if self.playing >= share * self.size:
            return
        kept = (self.alive > 0).nonzero()[0]
        self._numbers, self.size = self.numbers.take(kept, 1, None, "wrap"), len(kept)
        self.seeds, self.stops = self.of(self.seeds, kept), self.of(self.stops, kept)
        self.playouts, self.every = self.of(self.playouts, kept), self.every[: len(kept)]
        self.alive = np.ones(len(kept), np.int32)
