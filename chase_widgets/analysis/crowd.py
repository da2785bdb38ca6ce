"""`Board.least` for every lane at once: a small table of each pair, and the minimum of them."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np

from .columns import CODE, Columns
from .lanes import Lanes, Which, pick
from .lookup import Ints, Lookup
from .station import LOOK, Node, Station

ANSWER = (1 << 20) - 1  # a pair's entry is its size, then its place in the list, then its answer
NOBODY = 1 << 62
ELSEWHERE = 1  # the viewpoint of lanes that are not at this look


class _Blind(Exception):
    """The measure reads a cell that the tables are not keyed by."""


class Crowd:
    """One look of one station. `locate` turns the keys that it is given into their nodes."""

    def __init__(
        self, station: Station, kind: int, locate: Callable[[Ints, Lanes, Ints], Ints]
    ) -> None:
        self.station, self.kind, self.locate = station, kind, locate
        self.columns: Columns = station.columns
        look = station.looks[kind - LOOK].look
        assert look
        self.look = look
        self.reads = [0] * len(look.measures)
        self.varying = -1

    def follow(self, keys: Ints, count: int, lanes: Lanes, which: Which) -> Ints:
        """Where each lane goes once it has looked. No key is as high as `count`."""
        while True:
            if self.varying is not self.columns.varying:
                self._lay_out()
            try:
                return self._follow(keys, count, lanes, which)
            except _Blind:
                self.varying = -1
                self.keyed = None

    keyed: tuple[int, ...] | None = None

    def _lay_out(self) -> None:
        columns = self.columns
        self.varying = columns.varying
        others = ~columns.packing.parts[self.station.piece]
        keyed = tuple(reads & others & columns.varying for reads in self.reads)
        if keyed == self.keyed:
            return
        self.keyed, self.mask = keyed, 0
        for reads in self.reads:
            self.mask |= reads
        views = [[columns.touch(*part) for part in columns.split(mask)] for mask in keyed]
        depth = max(1, *map(len, views))
        self.touches = np.array([view + [0] * (depth - len(view)) for view in views]).T[..., None]
        self.rows = columns.touched_row.array[self.touches[..., 0]]
        self.places = np.arange(len(keyed), dtype=np.int32)[:, None]
        self.viewpoints: dict[tuple[int, int], int] = {}
        self.nodes: list[Node | None] = [None, None]  # one that has each viewpoint
        self.answers: list[dict[Any, int]] = [{}, {}]  # by viewpoint
        self.most_answers, self.sights = 1, len(keyed)
        self.viewpoint, self.after = Lookup(), Lookup()
        self.joint = [Lookup() for _ in range(depth)]
        self.pair, self.direct = Lookup(np.int64), Lookup(np.int64)

    def _follow(self, keys: Ints, count: int, lanes: Lanes, which: Which) -> Ints:
        def viewpoints(some: Ints) -> list[int]:
            nodes = self.locate(keys[some], lanes, pick(which, some))
            return list(map(self._viewpoint, nodes.tolist()))

        def after(some: Ints) -> list[int]:
            at = pick(which, some)
            nodes = self.locate(keys[some], lanes, at).tolist()
            return list(map(self._after, nodes, answers[some].tolist(), lanes.states(at)))

        seen_from = self.viewpoint(keys, count, None, 1, viewpoints)
        answers = self._entries(seen_from, lanes, which).min(axis=0) & ANSWER
        return self.after(keys, count, answers, self.most_answers, after)

    def _entries(self, seen_from: Ints, lanes: Lanes, which: Which) -> Ints:
        """An entry for each pair in each lane."""
        numbers = [lanes.rows(rows, which) for rows in self.rows]
        if len(numbers) > 1:
            return self._measure(seen_from, self.places, numbers, lanes, pick(which, None, lanes))

        def fill(some: Ints) -> Ints:
            place, lane = np.divmod(some, len(seen_from))
            at = pick(which, lane)
            return self._measure(seen_from[lane], place, [numbers[0].flat[some]], lanes, at)

        size = len(self.places)
        return self.direct(
            seen_from,
            len(self.nodes),
            numbers[0] * size + self.places,
            self.columns.most * size,
            fill,
        )

    def _measure(
        self, seen_from: Ints, place: Ints, numbers: list[Ints], lanes: Lanes, at: Ints
    ) -> Ints:
        """Entries, by way of a number for just those of the others' cells that are read."""
        columns, sight = self.columns, place

        def count(some: Ints) -> Ints:
            self.sights += len(some)
            return np.arange(self.sights - len(some), self.sights)

        def fill(some: Ints) -> list[int]:
            spread = np.broadcast_arrays(seen_from, place, at)
            views, places, where = (array.flat[some] for array in spread)
            return list(map(self._entry, views.tolist(), places.tolist(), lanes.states(where)))

        for touches, joint, number in zip(self.touches, self.joint, numbers, strict=True):
            codes = columns.apply(touches[:, 0][place], number) >> CODE
            sight = joint(sight, self.sights, codes, columns.most_codes, count)
        return self.pair(seen_from, len(self.nodes), sight, self.sights, fill)

    def _node(self, number: int) -> Node | None:
        if number > 0 or self.station.kinds.array[-number] != self.kind:
            return None
        node = self.station.nodes[-number]
        assert isinstance(node, Node)
        return node

    def _viewpoint(self, number: int) -> int:
        if not (node := self._node(number)):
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
        fact = self.columns.tables.tracer.fact(
            self.look.measures[place], self.station.at(node, state)
        )
        if fact.reads | self.reads[place] != self.reads[place]:
            self.columns.liveness.note(fact.reads)
            self.reads[place] |= fact.reads
            raise _Blind
        if not fact.value:
            return NOBODY
        size, answer = fact.value
        answers = self.answers[viewpoint]
        code = answers.setdefault(answer, len(answers) + 1)
        self.most_answers = max(self.most_answers, code + 1)
        (bits,) = struct.unpack("i", struct.pack("f", size))  # these sort as the sizes do
        return int(bits if bits >= 0 else -(bits & 0x7FFFFFFF)) << 30 | place << 20 | code

    def _after(self, number: int, code: int, state: int) -> int:
        if not (node := self._node(number)):
            return number
        answer = list(self.answers[self._viewpoint(number)])[code - 1] if code else None
        field, dirty = self.look.field, node.dirty | self.look.field.mask
        state = self.station.at(node, state) | field.bits((answer,))
        return self.station.expand(node.agenda[1:], dirty, dirty, state, node.rolls)
