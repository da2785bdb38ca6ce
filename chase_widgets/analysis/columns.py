"""Many positions side by side: a row of numbers for each piece, and a lane for each playout.

A number stands for the state of all of one piece's cells. Pieces that never change have no row.
"""

from collections.abc import Sequence
from functools import lru_cache, reduce
from itertools import compress
from operator import or_

import numpy as np

from ..core.errors import ChaseError
from .effects import Query
from .endings import Reading, ending_cells
from .lookup import Growing, Ints, Lookup, gather
from .packing import Liveness
from .tables import Point, Tables

IDLE, BASE = 0, 1  # in every row: a playout that is over, and the piece as in `Columns.base`
NUMBER, NUMBER_BITS = np.uint16, 16
MAX_KINDS = 200  # of lane, past which only those that occur are counted
TOO_MANY = "This chase can go in too many ways. Ask for fewer playouts."


class Columns:
    """What the numbers mean."""

    def __init__(self, tables: Tables, base: int, live: int) -> None:
        self.tables, self.packing, self.base = tables, tables.packing, base
        self.liveness = Liveness(self.packing, live | ending_cells(tables))
        self.varying = 0  # the cells that differ from `base` somewhere
        self.rows: dict[str, int] = {}
        self.changes: list[list[int]] = []  # by row and number: the bits that differ from `base`
        self.numbers: list[dict[int, int]] = []
        self.most = BASE + 1  # numbers in any row
        self.touches: dict[tuple[int, int, int | None], int] = {}
        self.touched_row = Growing(np.intp)
        self.most_codes = 2
        self._touches: list[tuple[int, int, int | None, dict[int, int]]] = []
        self._touch = Lookup()
        self._splits: dict[int, list[tuple[str, int]]] = {}
        self._masks: dict[Query, int] = {}
        self._position = lru_cache(128)(self._put_together)  # a lane needs it node after node
        for me in tables.board.side("quarry"):
            self.row(me.id)
        self.fate_rows = len(self.rows)  # the first rows tell how a chase ended
        self.touch("", 0, 0)  # the first does nothing

    def row(self, piece: str) -> int:
        if piece not in self.rows:
            self.rows[piece] = len(self.rows)
            self.changes.append([0, 0])
            self.numbers.append({0: BASE})
        return self.rows[piece]

    def number(self, row: int, change: int) -> int:
        self.vary(change)
        return self._number(row, change)

    def _number(self, row: int, change: int) -> int:
        changes = self.changes[row]
        number = self.numbers[row].setdefault(change & self.liveness.live, len(changes))
        if number == len(changes):
            if number >> NUMBER_BITS:
                raise ChaseError(TOO_MANY)
            changes.append(change)
            self.most = max(self.most, number + 1)
        return number

    def vary(self, change: int) -> None:
        if change | self.varying != self.varying:
            cells = self.packing.widen(change & ~self.varying)
            self.liveness.note(cells & self.packing.alike(self.liveness.live))
            self.varying |= cells
            self.liveness.touched |= self.varying

    def split(self, mask: int) -> list[tuple[str, int]]:
        """The pieces that these cells belong to."""
        if (split := self._splits.get(mask)) is None:
            parts = self.packing.parts.items()
            split = self._splits[mask] = [
                (id, part) for id, cells in parts if (part := mask & cells)
            ]
        return split

    def encode(self, points: list[Point]) -> Ints:
        """A lane for each. What tells them apart is live, as some rule is likely to read it."""
        held = ~self.tables.in_stops
        changes = [(state ^ self.base) & held for _, state in points]
        touched = reduce(or_, changes)
        going = reduce(or_, compress(changes, (agenda for agenda, _ in points)), 0)
        self.liveness.note(self.packing.widen(going & ~self.varying))
        self.vary(going)  # no turn meets a chase that is over
        self.liveness.touched |= touched
        rows = {self.row(piece): cells for piece, cells in self.split(touched)}
        numbers = np.full((len(self.rows), len(points)), BASE, NUMBER)
        for row, cells in rows.items():
            parts = [change & cells for change in changes]
            known = {part: self._number(row, part) for part in dict.fromkeys(parts)}
            numbers[row] = list(map(known.__getitem__, parts))
        return numbers

    def decode(self, numbers: Ints) -> list[int]:
        """The packed position in each lane. Any rows left out are as in the base."""
        return list(map(self._position, map(tuple, numbers.T.tolist())))

    def _put_together(self, numbers: tuple[int, ...]) -> int:
        return self.base ^ sum(filter(None, map(list.__getitem__, self.changes, numbers)))

    def touch(self, piece: str, mask: int, bits: int | None = None) -> int:
        """The number of an operation on one piece: to write these bits, or else to read."""
        key = self.row(piece), mask, bits
        if key not in self.touches:
            self.touches[key] = len(self.touches)
            self._touches.append((*key, {}))
            self.touched_row.append(key[0])
        return self.touches[key]

    def apply(self, touches: Ints | int, numbers: Ints) -> Ints:
        """For each, a code for what was read, or the piece's number after the write."""

        def fill(which: Ints) -> list[int]:
            pairs = (array.flat[which].tolist() for array in np.broadcast_arrays(touches, numbers))
            return list(map(self._apply, *pairs))

        return self._touch(touches, len(self._touches), numbers, self.most, fill)

    def _apply(self, touch: int, number: int) -> int:
        row, mask, bits, codes = self._touches[touch]
        change = self.changes[row][number]
        if bits is not None:
            return self.number(row, change & ~mask | (bits ^ self.base) & mask)
        code = codes.setdefault(change & mask, len(codes) + 1)
        self.most_codes = max(self.most_codes, code + 1)
        return code

    def read(self, numbers: Sequence[Ints], query: Query) -> Reading:
        """Ask in one lane for all those that agree on the cells that the query reads."""
        while True:
            mask = self._masks.get(query, 0)
            kinds, count = self._kinds(numbers, mask)
            lanes = np.full(count, -1)
            lanes[kinds] = np.arange(len(kinds))
            states = self.decode(
                np.array([row[lanes] for row in numbers])
            )  # any, for a kind unseen
            facts = [self.tables.tracer.fact(query, state) for state in states]
            for fact in facts:
                self.liveness.note(fact.reads)
                self._masks[query] = self._masks.get(query, 0) | fact.reads
            if self._masks[query] == mask:
                return Reading(kinds, [fact.value for fact in facts])

    def _kinds(self, numbers: Sequence[Ints], mask: int) -> tuple[Ints, int]:
        """Equal for lanes that agree on these cells, and a bound on them."""
        kinds: Ints | None = None
        count = 1
        for piece, cells in self.split(mask):
            if (row := self.rows.get(piece, len(numbers))) < len(numbers):
                every = np.arange(len(self.changes[row]))
                codes = self.apply(np.array([self.touch(piece, cells)]), every).astype(np.intp)
                size, own = int(codes.max()) + 1, gather(codes, numbers[row])
                kinds, count = own if kinds is None else kinds * size + own, count * size
                if count > MAX_KINDS:
                    seen, kinds = np.unique(kinds, return_inverse=True)
                    count = len(seen)
        return np.zeros(len(numbers[0]), np.intp) if kinds is None else kinds, count
