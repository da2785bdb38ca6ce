"""A position as one integer, and memos keyed by the part of it that was read.

Each cell has a field of bits, so a set of cells is a mask, and "agrees on the cells that this rule
read" is one `&`. Fields and codes are handed out as cells and values turn up. Zero is the default.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, Protocol, TypeVar

from ..core.cells import Cell, Key, Position

NARROW, WIDE = 8, 16  # bits to a cell. Most chases fit the first, and their tables are smaller
APART, STEADY = "/apart", "/steady"  # after a person's id, the parts that hold such cells


class Cramped(Exception):
    """A cell has more values than its bits can hold."""


class Field:
    """One cell's bits."""

    __slots__ = ("codes", "key", "mask", "shift", "values")

    def __init__(self, key: Key, shift: int, width: int) -> None:
        self.key, self.shift, self.mask = key, shift, (1 << width) - 1 << shift
        self.values: dict[int, Any] = {0: None}
        self.codes: dict[Any, int] = {None: 0}

    def read(self, state: int) -> Any:
        return self.values[(state & self.mask) >> self.shift]

    def bits(self, value: Any) -> int:
        if (bits := self.codes.get(value)) is None:
            code = len(self.values)
            if code << self.shift > self.mask:
                raise Cramped(
                    f"The odds follow at most {code:,} values of one number, and {self.key[1]} "
                    "takes more here. Use smaller dice or fewer hit points."
                )
            self.values[code] = value
            bits = self.codes[value] = code << self.shift
        return bits


class Packing(dict[Key, Field]):
    """The field of each cell."""

    def __init__(
        self, cells: Mapping[Key, Cell[Any]], keeper: Callable[[Key], str], width: int
    ) -> None:
        self.cells, self.keeper, self.width = cells, keeper, width
        self.size = self.apart_cells = 0
        self._widths: dict[str, int] = {}  # by name
        self.shared: dict[int, int] = {}  # one object for equal masks, which are long and recur
        self.parts = defaultdict[str, int](int)  # the mask of each piece, and of what it has aside

    def __missing__(self, key: Key) -> Field:
        cell = self.cells.get(key) or Cell(None)
        width = 1 if isinstance(cell.default, bool) else self._widths.get(key[1], WIDE)
        self._widths[key[1]] = self.width  # the first may be one of a kind, such as a look's
        field = self[key] = Field(key, self.size, width)
        self.size += width
        self.parts[self.keeper(key) + APART * cell.apart + STEADY * cell.steady] |= field.mask
        if cell.apart:
            self.apart_cells |= field.mask
        return field

    def pack(self, position: Position) -> int:
        return sum(self[key].bits(value) for key, value in position.items())

    def alike(self, mask: int) -> int:
        """These cells, and everyone else's of the same kinds."""
        kinds = {self.cells.get(key) for key, field in self.items() if field.mask & mask} - {None}
        return mask | sum(f.mask for key, f in self.items() if self.cells.get(key) in kinds)

    def widen(self, bits: int) -> int:
        """The mask of every cell that has one of these bits."""
        return sum(field.mask for field in self.values() if field.mask & bits)


class Finding(Protocol):
    """Something that holds wherever the cells in `reads` are as in `given`."""

    reads: int
    given: int


F = TypeVar("F", bound=Finding)


class Memo(Generic[F]):
    """A decision tree of findings. A branch tests all the cells that its findings share."""

    __slots__ = ("branches", "mask")

    def __init__(self) -> None:
        self.mask = 0
        self.branches: dict[int, F | Memo[F]] = {}

    def get(self, state: int) -> F | None:
        found: Any = self.branches.get(state & self.mask)
        while type(found) is Memo:
            found = found.branches.get(state & found.mask)
        return found if found and state & found.reads == found.given else None

    def add(self, finding: F) -> F:
        reads = finding.reads
        if not self.branches:
            self.mask = reads
        elif self.mask & reads != self.mask:
            known, self.branches = list(self), {}
            self.mask &= reads
            for other in known:
                self._file(other)
        self._file(finding)
        return finding

    def _file(self, finding: F) -> None:
        key = finding.given if finding.reads is self.mask else finding.given & self.mask
        if (there := self.branches.setdefault(key, finding)) is not finding:
            if not isinstance(there, Memo):
                other, there = there, Memo()
                self.branches[key] = there
                there.add(other)
            there.add(finding)

    def __iter__(self) -> Iterator[F]:
        for branch in self.branches.values():
            if isinstance(branch, Memo):
                yield from branch
            else:
                yield branch


class Liveness:
    """Which cells tell positions apart: those that a rule has been seen to read.

    Positions that differ only in other cells are treated as one. If such a cell is read after all,
    what was built on that is `Stale`, and is built again from the same tables.
    """

    def __init__(self, packing: Packing, live: int) -> None:
        self.packing, self.live = packing, live
        self.touched = 0  # cells that some position has set

    def note(self, reads: int) -> None:
        if reads | self.live != self.live:
            revived = reads & ~self.live & self.touched
            self.live |= reads
            if revived:  # what is read of one person will be read of the next
                self.live |= self.packing.alike(revived)
                raise Stale


class Stale(Exception):
    """Two positions were taken for one, and a rule can tell them apart."""
