"""`Board.least` for every lane at once: a small table for each of the crowd, and their minimum."""

from typing import Any

import numpy as np

from ..core.errors import ChaseError
from .columns import TOO_MANY, Columns
from .junctions import Junction, Node
from .lanes import Lanes
from .lookup import UNKNOWN, Growing, Ints, Lookup
from .tracing import Survey

# An entry holds a size, then a place in the crowd, and then the code of an answer.
SIZE, NOBODY = 19, 4095 << 19
MEASURED = 4_000  # lanes at once, as each takes several arrays for every place


class Crowd(Junction):
    """The looks of one survey. A node's operation is the number of what it measures against."""

    def __init__(self, rank: int, columns: Columns, survey: Survey) -> None:
        super().__init__(rank, columns)
        self.survey = survey
        self.place = SIZE - (len(survey.sights) - 1).bit_length()
        self.reads = [0] * len(survey.sights)  # of each sight, so far
        self.mine, self.seen = _Numbered(), _Numbered()
        self._answers: list[_Numbered] = [_Numbered()]  # for each of `mine`
        self._most_answers = 1
        self._entries = Lookup()
        self._sights = _Sights(self)
        self._varying = 0

    @property
    def bytes(self) -> int:
        return self._entries.values.nbytes + self._sights.by_number.values.nbytes

    def add(self, node: Node) -> int:
        assert node.agenda[0].look
        if (mine := self.mine[node.agenda[0].look.mine]) == len(self._answers):
            self._answers.append(_Numbered())
        return self._add(node, mine)

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        if self._varying is not self.columns.varying and self._sights.keyed != self.keyed_by():
            self._sights = _Sights(self)
        self._varying = self.columns.varying
        while True:
            try:
                codes = self._sights.least(nodes, lanes, which)
                break
            except _Blind:
                self._sights = _Sights(self)
        codes &= (1 << self.place) - 1
        return self._branch(nodes, codes, self._most_answers, lanes, which, self._after)

    def keyed_by(self) -> list[int]:
        """For each sight, the cells that matter."""
        varying, parts = self.columns.varying, self.columns.packing.parts
        return [
            reads & (varying | parts[sight.args[0].id])
            for reads, sight in zip(self.reads, self.survey.sights, strict=True)
        ]

    def entries(self, mine: Ints, seen: Ints) -> Ints:
        """All but their places."""

        def fill(some: Ints) -> list[int]:
            return list(map(self._entry, mine[some].tolist(), seen[some].tolist()))

        return self._entries(mine, len(self.mine.values), seen, len(self.seen.values), fill)

    def _entry(self, mine: int, seen: int) -> int:
        tracer = self.columns.tables.tracer
        found = mine and tracer.measure(self.survey, self.mine.values[mine], self.seen.values[seen])
        if not found:
            return NOBODY
        code = self._answers[mine][found[1]]
        self._most_answers = max(self._most_answers, code + 1)
        if code >> self.place:
            raise ChaseError(TOO_MANY)
        return int(found[0] << SIZE | code)

    def _after(self, node: Node, code: int, state: int) -> int:
        station, agenda, dirty, _, _, rolls, _ = node
        look = agenda[0].look
        assert look
        answer = self._answers[self.mine[look.mine]].values[code]
        state, dirty = station.at(node, state) | look.field.bits((answer,)), dirty | look.field.mask
        return station.expand(Node(station, agenda[1:], dirty, dirty, 0, rolls), state)


class _Numbered(dict[Any, int]):
    """Values, numbered from 1 as they turn up. 0 stands for None."""

    def __init__(self) -> None:
        self.values: list[Any] = [None]  # type: ignore[assignment]

    def __missing__(self, value: Any) -> int:
        self[value] = len(self.values)
        self.values.append(value)
        return self[value]


class _Blind(Exception):
    """A sight has read a cell that the tables are not keyed by."""


class _Sights:
    """What is seen of each of a crowd, by their numbers.

    A turn may have changed what is seen, and not yet have written it to the lanes. Those changes
    are a node's overlay, and with what it measures against they make its viewpoint.
    """

    def __init__(self, crowd: Crowd) -> None:
        self.crowd, self.columns = crowd, crowd.columns
        self.keyed, self.mask = crowd.keyed_by(), 0
        for reads in crowd.reads:
            self.mask |= reads
        reading = [[self.columns.touch(*p) for p in self.columns.split(m)] for m in self.keyed]
        depth, nothing = max(1, *map(len, reading)), self.columns.touch("", 0)
        self.touches = np.array([[*touches, *[nothing] * depth][:depth] for touches in reading]).T
        self.rows = self.columns.touched_row.array[self.touches]
        self.size, self.count = len(reading), 0
        self.viewpoints, self.overlays = _Numbered(), _Numbered()
        self.viewpoint = Growing(np.int32, 0)  # of each node
        self.mine, self.overlay = Growing(np.int32, 0), Growing(np.int32, 0)  # of each viewpoint
        self.steps = [Lookup() for _ in range(depth)]  # one for each piece that a sight reads
        self.by_number = Lookup()

    def least(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        for node in self.crowd.nodes[self.viewpoint.size :]:
            self._place(node)
        seen_from = self.viewpoint.at(nodes)
        least = self._recall(seen_from, lanes, which)
        if least.item(least.argmin()) == UNKNOWN:
            unknown = (least == UNKNOWN).nonzero()[0]
            for start in range(0, len(unknown), MEASURED):
                some = unknown[start : start + MEASURED]
                least[some] = self._measure(nodes[some], lanes, which[some]).min(axis=0)
        return least

    def _place(self, node: Node | None) -> None:
        assert node
        changed = (node.dirty | node.station.parts[node.station.part]) & self.mask
        mine = self.crowd.operations.array.item(self.viewpoint.size)
        overlay = self.overlays[changed, node.bits & changed]
        self.viewpoint.append(viewpoint := self.viewpoints[mine, overlay])
        if viewpoint == self.mine.size:
            self.mine.append(mine)
            self.overlay.append(overlay)

    def _recall(self, seen_from: Ints, lanes: Lanes, which: Ints) -> Ints:
        """The least entry straight from the others' numbers, or UNKNOWN where one is."""
        grid = self.by_number.grid(self.size * self.mine.size, self.columns.most)
        if len(self.rows) > 1 or grid is None:
            return np.full(len(seen_from), UNKNOWN, np.int32)
        width = self.by_number.width
        firsts, numbers = seen_from * (self.size * width), lanes.numbers
        least: Ints | None = None
        for place, row in enumerate(self.rows[0].tolist()):  # one at a time, to stay in the cache
            keys = firsts + lanes.of(numbers[row], which)
            entries = grid[place * width :].take(keys, None, None, "wrap")
            least = entries if least is None else np.minimum(least, entries, out=least)
        assert least is not None
        return least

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
            keys, most = (
                self.overlay.at(viewpoints) * size + place,
                len(self.overlays.values) * size,
            )
            for touches, step, number in zip(self.touches, self.steps, numbers, strict=True):
                codes = columns.apply(touches[place], number.take(wanted))
                fill = see if step is self.steps[-1] else count
                keys, most = step(keys, most, codes, columns.most_codes, fill), self.count
            found: Ints = (
                self.crowd.entries(self.mine.at(viewpoints), keys) | place << self.crowd.place
            )
            return found

        if len(numbers) > 1 or self.by_number.keys is not None:
            return entries(np.arange(size * len(which))).reshape(size, -1)
        pairs = seen_from * size + np.arange(size)[:, None]
        return self.by_number(pairs, size * self.mine.size, numbers[0], columns.most, entries)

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
            raise _Blind
        return 0 if fact.value is None else self.crowd.seen[fact.value]
