"""`Board.least` for every lane at once: a small table of each pair, and the minimum of them."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np

from .lanes import Lanes, Which, pick
from .lookup import UNKNOWN, Ints, Lookup
from .station import Node, Station
from .tracing import Effect

# A pair's entry holds its size, then its place in the list, then its answer's code in 16 bits.
PLACE, SIZE, NOBODY = 16, 30, 1 << 62
MEASURED = 4_000  # lanes at once, as each takes several arrays for every pair
ELSEWHERE = 1  # the viewpoint of lanes that are not at this look

Locate = Callable[[Ints, Lanes, Ints], Ints]


class Crowd:
    """One look of one station. `locate` turns the keys that lanes come with into links."""

    def __init__(self, station: Station, effect: Effect, locate: Locate) -> None:
        assert effect.look
        self.station, self.effect, self.look, self.locate = station, effect, effect.look, locate
        self.reads = [0] * len(effect.look.measures)  # of each pair, so far
        self._pairs: _Pairs | None = None
        self._varying = 0

    def follow(self, keys: Ints, count: int, lanes: Lanes, which: Which) -> Ints:
        """Where each lane goes once it has looked. No key is as high as `count`."""
        while True:
            varying = self.station.columns.varying
            if not self._pairs or (varying is not self._varying and self._pairs.outdated()):
                self._pairs = _Pairs(self)
            self._varying = varying
            try:
                return self._pairs.follow(keys, count, lanes, which)
            except _Blind:
                self._pairs = None

    @property
    def bytes(self) -> int:
        pairs = self._pairs
        return pairs.by_number.values.nbytes + pairs.by_sight.values.nbytes if pairs else 0

    def keyed_by(self) -> list[int]:
        """For each pair, the cells of other pieces that matter."""
        varying, parts = self.station.columns.varying, self.station.parts
        return [
            reads & (varying | parts[measure.args[1].id]) & ~parts[self.station.piece]
            for reads, measure in zip(self.reads, self.look.measures, strict=True)
        ]


class _Blind(Exception):
    """The measure has read a cell that the tables are not keyed by."""


class _Pairs:
    """Keyed by a viewpoint, which is what the measure reads of the turn's own node, and a sight,
    which is what it reads of other pieces."""

    def __init__(self, crowd: Crowd) -> None:
        self.crowd, self.station, self.columns = crowd, crowd.station, crowd.station.columns
        self.keyed, self.mask = crowd.keyed_by(), 0
        for reads in crowd.reads:
            self.mask |= reads
        reading = [[self.columns.touch(*p) for p in self.columns.split(m)] for m in self.keyed]
        depth = max(1, *map(len, reading))
        self.touches = np.array([[*touches, *[0] * depth][:depth] for touches in reading]).T
        self.rows = self.columns.touched_row.array[self.touches]
        self.places = np.arange(len(reading), dtype=np.int32)[:, None]
        self.viewpoints: dict[tuple[int, int], int] = {}
        self.nodes: list[Node | None] = [None, None]  # one that has each viewpoint
        self.answers: list[dict[Any, int]] = [{}, {}]  # by viewpoint
        self.most_answers, self.sights = 1, len(reading)
        self.viewpoint, self.after = Lookup(), Lookup()
        self.sight = [Lookup() for _ in range(depth)]
        self.by_sight, self.by_number = Lookup(np.int64), Lookup(np.int64)

    def outdated(self) -> bool:
        return self.keyed != self.crowd.keyed_by()

    def follow(self, keys: Ints, count: int, lanes: Lanes, which: Which) -> Ints:
        def viewpoints(some: Ints) -> list[int]:
            links = self.crowd.locate(keys[some], lanes, pick(which, some))
            return list(map(self._viewpoint, links.tolist()))

        def after(some: Ints) -> list[int]:
            at = pick(which, some)
            links = self.crowd.locate(keys[some], lanes, at).tolist()
            return list(map(self._after, links, answers[some].tolist(), lanes.states(at)))

        seen_from = self.viewpoint(keys, count, None, 1, viewpoints)
        least = self._recall(seen_from, lanes, which)
        if least.item(least.argmin()) == UNKNOWN:
            some = (least == UNKNOWN).nonzero()[0]
            for start in range(0, len(some), MEASURED):
                part = some[start : start + MEASURED]
                least[part] = self._measure(seen_from[part], lanes, pick(which, part)).min(axis=0)
        answers = least.astype(np.int32)
        answers &= (1 << PLACE) - 1
        return self.after(keys, count, answers, self.most_answers, after)

    def _recall(self, seen_from: Ints, lanes: Lanes, which: Which) -> Ints:
        """The least entry straight from the others' numbers, or UNKNOWN where one is."""
        size, viewpoints = len(self.places), len(self.nodes)
        grid = self.by_number.grid(size * viewpoints, self.columns.most)
        if len(self.rows) > 1 or grid is None:
            return np.full(len(seen_from), UNKNOWN, np.int64)
        width = self.by_number.width
        firsts, numbers = seen_from * (size * width), lanes.numbers
        least: Ints | None = None
        for place, row in enumerate(self.rows[0].tolist()):  # one at a time, to stay in the cache
            theirs = numbers[row] if which is None else numbers[row].take(which, mode="wrap")
            entries = grid[place * width :].take(firsts + theirs, mode="wrap")
            least = entries if least is None else np.minimum(least, entries, out=least)
        assert least is not None
        return least

    def _measure(self, seen_from: Ints, lanes: Lanes, at: Ints) -> Ints:
        """An entry for each pair in each lane."""
        columns, size = self.columns, len(self.places)
        numbers = [lanes.rows(rows, at) for rows in self.rows]

        def count(some: Ints) -> Ints:
            self.sights += len(some)
            return np.arange(self.sights - len(some), self.sights)

        def by_sight(wanted: Ints | None) -> Ints:
            def fill(some: Ints) -> list[int]:
                # Whoever looks may not have the turn, and in the base may not be on the route.
                looker = columns.rows.get(self.crowd.look.measures[0].args[0].id, 0)
                rows = {*self.rows.ravel().tolist(), min(looker, len(lanes.numbers) - 1)}
                states = lanes.states(at[lane[some]], rows)
                return list(map(self._entry, viewed[some].tolist(), place[some].tolist(), states))

            wanted = np.arange(numbers[0].size) if wanted is None else wanted
            place, lane = np.divmod(wanted, len(at))
            sight, viewed = place, seen_from[lane]
            for touches, lookup, number in zip(self.touches, self.sight, numbers, strict=True):
                codes = columns.apply(touches[place], number.take(wanted))
                sight = lookup(sight, self.sights, codes, columns.most_codes, count)
            return self.by_sight(viewed, len(self.nodes), sight, self.sights, fill)

        if len(numbers) > 1 or self.by_number.keys is not None:
            return by_sight(None).reshape(size, -1)
        pairs = seen_from * size + self.places
        return self.by_number(pairs, size * len(self.nodes), numbers[0], columns.most, by_sight)

    def _node(self, link: int) -> Node | None:
        node = self.station.node(link)
        return node if node and node.agenda[0] is self.crowd.effect else None

    def _viewpoint(self, link: int) -> int:
        if not (node := self._node(link)):
            return ELSEWHERE
        key = node.dirty & self.mask, node.bits & self.mask
        viewpoint = self.viewpoints.setdefault(key, len(self.nodes))
        if viewpoint == len(self.nodes):
            self.nodes.append(node)
            self.answers.append({})
        return viewpoint

    def _entry(self, viewpoint: int, place: int, state: int) -> int:
        if not (node := self.nodes[viewpoint]):
            return NOBODY
        measures, reads = self.crowd.look.measures, self.crowd.reads
        tracer, state = self.columns.tables.tracer, self.station.at(node, state)
        fact = tracer.find(measures[place], state)
        if fact.reads | reads[place] != reads[place]:
            reads[place] |= fact.reads
            for n, measure in enumerate(measures):  # the others are likely to be as blind
                reads[n] |= tracer.find(measure, state).reads
                self.columns.liveness.note(reads[n])
            raise _Blind
        if not fact.value:
            return NOBODY
        size, answer = fact.value
        answers = self.answers[viewpoint]
        code = answers.setdefault(answer, len(answers) + 1)
        self.most_answers = max(self.most_answers, code + 1)
        return _rank(size) << SIZE | place << PLACE | code

    def _after(self, link: int, code: int, state: int) -> int:
        if not (node := self._node(link)):
            return link
        answer = list(self.answers[self._viewpoint(link)])[code - 1] if code else None
        field = self.crowd.look.field
        state, dirty = self.station.at(node, state) | field.bits((answer,)), node.dirty | field.mask
        return self.station.expand(node.agenda[1:], dirty, dirty, state, node.rolls)


def _rank(size: float) -> int:
    """A positive number below 2**32 that sorts as `size` does."""
    bits: int = struct.unpack("I", struct.pack("f", abs(size)))[0]
    return 2**31 + (bits if size > 0 else -bits)
