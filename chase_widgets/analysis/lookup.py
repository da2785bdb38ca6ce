"""Arrays that are filled as they are read."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

MAX_DENSE = 1 << 22  # entries
FREE, SCATTER = -1, -0x61C8864680B583EB  # in a hash table: no key, and Fibonacci's multiplier
UNKNOWN = np.iinfo(np.int32).min  # below every value, so that one pass for the least finds it

Ints = NDArray[Any]
Fill = Callable[[Ints], Sequence[int] | Ints]


class Pause(Exception):
    """A table has been filled in part. Nothing else has changed, so ask again."""


def constant(value: int, dtype: DTypeLike = np.int32) -> Ints:
    """On short arrays, NumPy takes twice as long with a Python number as with this."""
    return np.array(value, dtype)


ZERO = constant(0)


def gather(values: Ints, indexes: Ints) -> Ints:
    """No index is out of range. `take` is told to wrap only because that is its quickest mode."""
    return values.take(indexes, None, None, "wrap")


class Lookup:
    """A function of two small numbers, for whole arrays."""

    def __init__(self) -> None:
        self.height = self.width = 0
        self.values: Ints = np.zeros(0, np.int32)
        self.keys: Ints | None = None  # of a hash table, once a grid would be too large
        self._taken, self._stride = 0, ZERO

    def __call__(self, a: Ints | int, height: int, b: Ints, width: int, fill: Fill) -> Ints:
        """`fill` gets one flat index into the broadcast `a` and `b` for each unknown pair.

        If it answers only the first few, this raises Pause.
        """
        if height > self.height or width > self.width:
            self._grow(height, width)
        values = self.values
        if self.keys is not None:
            keys = self._slots(np.asarray(a, np.int64) << 32 | b)
            values = self.values
        elif isinstance(a, int):
            keys, values = b, self.values[a * self.width :]
        else:
            keys = a * self._stride + b
        found = gather(values, keys)
        if found.item(found.argmin()) != UNKNOWN:
            return found
        unknown = (found == UNKNOWN).ravel().nonzero()[0]
        missing = keys.take(unknown).astype(np.intp)
        values[missing] = unknown  # one of each key's lanes wins
        chosen = unknown.compress(values.take(missing) == unknown)
        values[missing] = UNKNOWN  # in case `fill` fails
        filled = fill(chosen)
        values[keys.take(chosen[: len(filled)])] = filled
        if len(filled) < len(chosen):
            raise Pause
        found.ravel()[unknown] = values.take(missing)
        return found

    def grid(self, height: int, width: int) -> Ints | None:
        """What is known, flat, in rows of `self.width`; None if that would be too large."""
        if height > self.height or width > self.width:
            self._grow(height, width)
        return self.values if self.keys is None else None

    def _grow(self, height: int, width: int) -> None:
        old = self.height, self.width
        self.height = old[0] if height <= old[0] else height * 3 // 2
        self.width = old[1] if width <= old[1] else width * 5 // 4
        self._stride = constant(self.width)
        if self.keys is not None:
            return
        grid = self.values.reshape(old)
        if self.height * self.width > MAX_DENSE:
            a, b = (grid != UNKNOWN).nonzero()
            self._rehash(a.astype(np.int64) << 32 | b, grid[a, b], 0)
        else:
            self.values = np.full(self.height * self.width, UNKNOWN, grid.dtype)
            self.values.reshape(self.height, self.width)[: old[0], : old[1]] = grid

    def _rehash(self, keys: Ints, values: Ints, more: int) -> None:
        size, self._taken = 4 << (len(keys) + more).bit_length(), 0
        self.keys, self.values = np.full(size, FREE, np.int64), np.full(size, UNKNOWN, values.dtype)
        self.values[self._slots(keys)] = values

    def _slots(self, wanted: Ints) -> Ints:
        """Where each key is kept. A new one takes the first free slot from its hash on."""
        assert self.keys is not None
        if 2 * (self._taken + wanted.size) > len(self.keys):
            known = self.values != UNKNOWN
            self._rehash(self.keys[known], self.values[known], wanted.size)
        keys, last, flat = self.keys, len(self.keys) - 1, wanted.ravel()
        slots: Ints = flat * SCATTER >> 64 - last.bit_length() & last
        astray = (gather(keys, slots) != flat).nonzero()[0]
        while len(astray):
            tried, sought = slots[astray], flat[astray]
            free = keys[tried] == FREE
            keys[tried[free]] = sought[free]
            self._taken += len(set(tried[free].tolist()))
            astray = astray[keys[tried] != sought]
            slots[astray] = slots[astray] + 1 & last
        return slots.reshape(wanted.shape)


class Numbered(dict[Any, int]):
    """Values, numbered from 1 as they turn up. 0 stands for None."""

    def __init__(self) -> None:
        self.listed: list[Any] = [None]

    def __missing__(self, value: Any) -> int:
        self[value] = len(self.listed)
        self.listed.append(value)
        return self[value]


class Growing:
    """An array to append to. `array` may run on past `size`."""

    def __init__(self, dtype: DTypeLike, *values: int) -> None:
        self.array: Ints = np.array(values, dtype)
        self.size = len(values)

    def at(self, indexes: Ints) -> Ints:
        return self.array.take(indexes, None, None, "wrap")

    def extend(self, values: Sequence[int] | Ints) -> None:
        start, self.size = self.size, self.size + len(values)
        if self.size > len(self.array):
            grown = np.zeros(self.size * 5 // 4 + 16, self.array.dtype)
            grown[:start] = self.array[:start]
            self.array = grown
        self.array[start : self.size] = values

    def append(self, value: Any) -> None:
        if self.size == len(self.array):
            self.extend([value])
        else:
            self.array[self.size] = value
            self.size += 1
