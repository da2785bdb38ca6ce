"""The playouts that are under way."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from .columns import BASE, NUMBER, Columns
from .lookup import Ints, constant, gather
from .stops import DUE, END, GONE, WAITING


@cache
def multiplier(*occasion: object) -> Ints:
    """An odd number. The dice of a playout are its seed, times this for each occasion."""
    return constant(Random(repr(occasion)).getrandbits(32) | 1, np.uint32)


class Batch(NamedTuple):
    """Playouts to play side by side."""

    seeds: Ints
    first: int  # the number of the first of them
    horizon: int
    in_full: bool  # whether every cell of the ends is kept, or just the quarry's
    patience: int  # entries of the tables to fill between pauses


class Lanes:
    """Each has its own dice, so nothing depends on how they are grouped or dropped.

    Some of them are named by their indexes, `which`; all of them, and quickest, by `every`.
    """

    def __init__(self, columns: Columns, numbers: Ints, stops: Ints, batch: Batch) -> None:
        self.columns, self.stops, self.seeds = columns, stops, batch.seeds.copy()
        self._hold(numbers)
        self.playing, self._patience, self._spent = self.size, batch.patience, 0
        self.every = self.playouts = np.arange(self.size)
        self.alive = np.ones(self.size, NUMBER)  # 1 or 0
        self.zeros = np.zeros(self.size, np.int32)  # `maximum` is slower with a plain 0
        self.turn = multiplier()
        self.rounds, self.over = np.zeros(self.size, np.int16), np.ones(self.size, bool)
        self.finals: list[Ints] = []  # by row and playout: its last number
        self._kept = None if batch.in_full else columns.fate_rows

    def _hold(self, numbers: Ints) -> None:
        self._numbers, self.size = numbers, numbers.shape[1]
        self._stride = constant(self.size, np.intp)

    @property
    def numbers(self) -> Ints:
        """By row and lane."""
        if missing := len(self.columns.rows) - len(self._numbers):
            self._hold(np.vstack([self._numbers, np.full((missing, self.size), BASE, NUMBER)]))
        return self._numbers

    @property
    def cells(self) -> Ints:
        """The same, flat."""
        return self.numbers.ravel()

    def of(self, values: Ints, which: Ints) -> Ints:
        """From an array with a value for every lane."""
        return values if which is self.every else gather(values, which)

    def pick(self, which: Ints, some: Ints) -> Ints:
        return some if which is self.every else gather(which, some)

    def places(self, rows: Ints, which: Ints) -> Ints:
        """Turns a row for each of these lanes into its index in `cells`."""
        rows *= self._stride
        rows += which
        return rows

    def states(self, which: Ints) -> list[int]:
        """Their positions, to fill a table from. Only the first few, if it is time to pause."""
        which = which[: max(self._patience - self._spent, 0)]
        self._spent += len(which)
        return self.columns.decode(self.numbers.take(which, axis=1))

    def pause(self) -> Iterator[None]:
        self._spent = 0
        yield

    def dice(self, which: Ints) -> Ints:
        """For the first roll of this turn."""
        dice: Ints = self.of(self.seeds, which) * self.turn
        return dice

    def finish(self, which: Ints, rounds: Ints | int, over: bool = True) -> None:
        playouts = gather(self.playouts, which)
        for row, numbers in enumerate(self.numbers[: self._kept]):
            if row == len(self.finals):
                self.finals.append(np.full(len(self.over), BASE, NUMBER))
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
        self._hold(self.numbers.take(kept, 1, None, "wrap"))
        self.seeds, self.stops = self.of(self.seeds, kept), self.of(self.stops, kept)
        self.playouts, self.every = self.of(self.playouts, kept), self.every[: len(kept)]
        self.alive = np.ones(len(kept), NUMBER)
