"""What is seen of each of a crowd in many lanes, and which of them measures least."""

from typing import TYPE_CHECKING

import numpy as np

from .junctions import Node
from .lanes import Lanes
from .lookup import UNKNOWN, Growing, Ints, Lookup, Numbered, gather

if TYPE_CHECKING:
    from .crowd import Crowd

MEASURED = 4_000  # lanes at once, as each takes several arrays for every place
MAX_BY_NUMBER = 1_000_000  # entries


class Blind(Exception):
    """A sight has read a cell that the tables are not keyed by."""


class Sights:
    """Tables for the cells that a crowd's sights have read so far.

    A turn may have changed what is seen, and not yet have written it to the lanes. Those changes
    are a node's overlay, and with what it measures against they make its viewpoint.
    """

    def __init__(self, crowd: "Crowd") -> None:
        self.crowd, self.columns = crowd, crowd.columns
        self.keyed, self.mask = crowd.keyed_by(), 0
        for reads in crowd.reads:
            self.mask |= reads
        reading = [[self.columns.touch(*p) for p in self.columns.split(m)] for m in self.keyed]
        depth, nothing = max(1, *map(len, reading)), self.columns.touch("", 0)
        self.touches = np.array([[*touches, *[nothing] * depth][:depth] for touches in reading]).T
        self.rows = self.columns.touched_row.array[self.touches]
        self.size, self.count = len(reading), 0
        self.steps = [Lookup() for _ in range(depth)]  # one for each piece that a sight reads
        self.viewpoints, self.overlays = Numbered(), Numbered()
        self.viewpoint = Growing(np.int32, 0)  # of each node
        self.mine, self.overlay = Growing(np.int32, 0), Growing(np.int32, 0)  # of each viewpoint

        # Where a sight reads just one piece, a key leads straight to an entry. It is the piece's
        # number or, where those are too many, the code of the cells that are read.
        self.by_key, self.coded = Lookup(), False  # by viewpoint and place, and key
        self._firsts = self.viewpoint.array  # of each node, in each of the grids
        self._grids: list[Ints] = []  # for each place
        self._keyed_by = list(zip(self.touches[0].tolist(), self.rows[0].tolist(), strict=True))

    def least(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        for node in self.crowd.nodes[self.viewpoint.size :]:
            assert node
            self._place(node)
        least = self._recall(nodes, lanes, which) if len(self.rows) == 1 else None
        if least is None:
            least = np.full(len(nodes), UNKNOWN, np.int32)
        if least.item(least.argmin()) == UNKNOWN:
            unknown = (least == UNKNOWN).nonzero()[0]
            for start in range(0, len(unknown), MEASURED):
                some = unknown[start : start + MEASURED]
                least[some] = self._measure(nodes[some], lanes, which[some]).min(axis=0)
        return least

    def _place(self, node: Node) -> None:
        changed = (node.dirty | node.station.parts[node.station.part]) & self.mask
        mine = self.crowd.operations.array.item(self.viewpoint.size)
        overlay = self.overlays[changed, node.bits & changed]
        self.viewpoint.append(viewpoint := self.viewpoints[mine, overlay])
        if viewpoint == self.mine.size:
            self.mine.append(mine)
            self.overlay.append(overlay)
        self._grids = []

    def _recall(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints | None:
        """The least entry straight from the keys, or UNKNOWN where one is."""
        if not self.coded and self.size * self.mine.size * self.columns.most > MAX_BY_NUMBER:
            self.by_key, self.coded = Lookup(), True
        numbers = lanes.numbers
        keys = [self._key(touch, lanes.of(numbers[row], which)) for touch, row in self._keyed_by]
        if not self._grids or self._most > self.by_key.width:
            self._lay_out()
        firsts = gather(self._firsts, nodes)
        least: Ints | None = None
        for grid, key in zip(self._grids, keys, strict=False):  # singly, to stay in the cache
            entries = gather(grid, firsts + key)
            least = entries if least is None else np.minimum(least, entries, out=least)
        return least

    def _key(self, touches: Ints | int, numbers: Ints) -> Ints:
        return self.columns.apply(touches, numbers) if self.coded else numbers

    @property
    def _most(self) -> int:
        return self.columns.most_codes if self.coded else self.columns.most

    def _lay_out(self) -> None:
        grid = self.by_key.grid(self.size * self.mine.size, self._most)
        width = self.by_key.width
        self._firsts = self.viewpoint.array * (self.size * width)
        self._grids = [] if grid is None else [grid[n * width :] for n in range(self.size)]

    def _measure(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        """An entry for each place in each lane."""
        columns, size, seen_from = self.columns, self.size, self.viewpoint.at(nodes)
        numbers = [lanes.numbers.take(rows[:, None] * lanes.size + which) for rows in self.rows]

        def count(some: Ints) -> Ints:
            self.count += len(some)
            return np.arange(self.count - len(some), self.count)

        def entries(wanted: Ints) -> Ints:
            def see(some: Ints) -> list[int]:
                ways = nodes[lane[some]].tolist(), lanes.states(which[lane[some]])
                return list(map(self._see, place[some].tolist(), *ways))

            place, lane = np.divmod(wanted, len(which))
            viewpoints = seen_from[lane]
            keys = self.overlay.at(viewpoints) * size + place
            most = len(self.overlays.listed) * size
            for touches, step, number in zip(self.touches, self.steps, numbers, strict=True):
                codes = columns.apply(touches[place], number.take(wanted))
                fill = see if step is self.steps[-1] else count
                keys, most = step(keys, most, codes, columns.most_codes, fill), self.count
            return self.crowd.entries(self.mine.at(viewpoints), keys, place)

        if not self._grids:
            return entries(np.arange(size * len(which))).reshape(size, -1)
        pairs = seen_from * size + np.arange(size)[:, None]
        keys = self._key(self.touches[0][:, None], numbers[0])
        return self.by_key(pairs, size * self.mine.size, keys, self._most, entries)

    def _see(self, place: int, index: int, state: int) -> int:
        if not (node := self.crowd.nodes[index]):
            return 0
        sights, reads = self.crowd.survey.sights, self.crowd.reads
        tracer, state = self.columns.tables.tracer, node.station.at(node, state)
        fact = tracer.fact(sights[place], state)
        if fact.reads | reads[place] != reads[place]:
            for n, sight in enumerate(sights):  # the others are likely to be as blind
                reads[n] |= tracer.fact(sight, state).reads
                self.columns.liveness.note(reads[n])
            raise Blind
        return 0 if fact.value is None else self.crowd.seen[fact.value]
