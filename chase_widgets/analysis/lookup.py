"""Arrays that are filled as they are read."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

MAX_DENSE = 1 << 20  # entries
UNKNOWN = np.iinfo(np.int32).min  # below every value, so that one pass for the least finds it

Ints = NDArray[Any]
Fill = Callable[[Ints], Sequence[int] | Ints]


class Lookup:
    """A function of two small numbers, for whole arrays."""

    def __init__(self, dtype: DTypeLike = np.int32) -> None:
        self.height = self.width = 0
        self.values: Ints = np.zeros(0, dtype)
        self.keys: Ints | None = None  # sorted, once a grid would be too large

    def __call__(self, a: Ints, height: int, b: Ints | None, width: int, fill: Fill) -> Ints:
        """`fill` gets one flat index into the broadcast `a` and `b` for each unknown pair."""
        if height > self.height or width > self.width:
            self._grow(height, width)
        if self.keys is not None:
            return self._search(a.astype(np.int64) << 32 | (0 if b is None else b), fill)
        keys = a if b is None else a * self.width + b
        found = self.values.take(keys, mode="wrap")  # no key is out of range; wrap is the quickest
        if found.item(found.argmin()) != UNKNOWN:
            return found
        unknown = (found == UNKNOWN).ravel().nonzero()[0]
        missing = keys.take(unknown).astype(np.intp)
        self.values[missing] = unknown  # one of each key's lanes wins
        chosen = unknown.compress(self.values.take(missing) == unknown)
        self.values[missing] = UNKNOWN  # in case `fill` fails
        self.values[keys.take(chosen)] = fill(chosen)
        found.ravel()[unknown] = self.values.take(missing)
        return found

    def grid(self, height: int, width: int) -> Ints | None:
        """What is known, flat, in rows of `self.width`; None if that would be too large."""
        if height > self.height or width > self.width:
            self._grow(height, width)
        return self.values if self.keys is None else None

    def _grow(self, height: int, width: int) -> None:
        old = self.height, self.width
        self.height = old[0] if height <= old[0] else height * 3 // 2
        self.width = old[1] if width <= old[1] else width * 3 // 2
        if self.keys is not None:
            return
        grid = self.values.reshape(old)
        if self.height * self.width > MAX_DENSE:
            a, b = (grid != UNKNOWN).nonzero()
            self.keys = np.append(a.astype(np.int64) << 32 | b, np.iinfo(np.int64).max)
            self.values = np.append(grid[a, b], grid.dtype.type(0))
        else:
            self.values = np.full(self.height * self.width, UNKNOWN, grid.dtype)
            self.values.reshape(self.height, self.width)[: old[0], : old[1]] = grid

    def _search(self, keys: Ints, fill: Fill) -> Ints:
        assert self.keys is not None
        wanted, first, inverse = np.unique(keys.ravel(), return_index=True, return_inverse=True)
        places = self.keys.searchsorted(wanted)
        found, new = self.values[places], self.keys[places] != wanted
        if new.any():
            found[new] = fill(first[new])
            self.keys = np.insert(self.keys, places[new], wanted[new])
            self.values = np.insert(self.values, places[new], found[new])
        return found[inverse].reshape(keys.shape)


class Growing:
    """An array to append to. `array` may run on past `size`."""

    def __init__(self, dtype: DTypeLike, spare: int = 0) -> None:
        self.array: Ints = np.zeros(0, dtype)
        self.size, self.spare = 0, spare

    def extend(self, values: Sequence[int] | Ints) -> None:
        start, self.size = self.size, self.size + len(values)
        if self.size > len(self.array):
            grown = np.full(self.size * 3 // 2 + 16, self.spare, self.array.dtype)
            grown[:start] = self.array[:start]
            self.array = grown
        self.array[start : self.size] = values

    def append(self, value: int) -> None:
        if self.size == len(self.array):
            self.extend([value])
        else:
            self.array[self.size] = value
            self.size += 1
