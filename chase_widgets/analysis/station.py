"""One person's turn as an automaton, built from the tables as playouts first need each part.

A node knows the owner's cells, and what the turn has so far read or written of other pieces.
Nodes and rows of outcomes share one numbering: a row is positive, and a node negative.
"""

from typing import NamedTuple

import numpy as np

from ..core.board import Person
from .columns import IDLE, Columns
from .draws import UNSURE, Draws
from .lookup import Growing, Ints, Lookup
from .packing import Memo
from .tracing import Agenda, Effect, Row

ROW, EXIT, TOUCH, LOOK = range(4)  # kinds; each further look takes the next


class Node(NamedTuple):
    agenda: Agenda
    dirty: int  # other pieces' cells that have been written
    known: int  # and those, with the ones that have been read
    bits: int  # the values of the known cells, and of the owner's
    drawn: bool  # whether the turn's first outcome has been drawn


class Stop(NamedTuple):
    """Where a turn leads: to the next one, or with an empty agenda to the end."""

    agenda: Agenda
    new_round: bool


class Station:
    def __init__(self, columns: Columns, agenda: Agenda, stops: dict[Stop, int]) -> None:
        self.columns, self.tables, self.agenda, self.stops = columns, columns.tables, agenda, stops
        self.piece = next((arg.id for arg in agenda[0].args if isinstance(arg, Person)), "")
        self.row = columns.row(self.piece)
        self.assumed = 0  # cells taken to be as in the base
        self.usual: int | None = None  # the stop that shortcuts lead to
        self.looks: list[Effect] = []
        self.first_look: int | None = None  # the kind of the look that the turn begins with
        self.recent: dict[Agenda, Memo[Row]] = {}

        self.kinds, self.touches, self.numbers = (Growing(np.int32) for _ in range(3))
        self.nodes: list[Node | int] = []  # what is known there; after a write, where to go on
        self._add(ROW, 0)
        self.draws = Draws()
        self.draws.add([1.0], [0], [UNSURE])  # so that no row that is used is 0
        self.idle = self.draws.add([1.0], [0], [IDLE])
        self.entries, self.children = Lookup(), Lookup()
        self._targets: dict[tuple[Agenda, int, int], tuple[int, int]] = {}
        self._exits: dict[tuple[int, int], int] = {}

    def _add(self, kind: int, node: Node | int, touch: int = 0, number: int = 0) -> int:
        self.nodes.append(node)
        self.kinds.append(kind)
        self.touches.append(touch)  # at an exit, its stop
        self.numbers.append(number)  # at an exit, the owner's
        return 1 - len(self.nodes)

    def enter(self, numbers: Ints, states: list[int]) -> list[int]:
        """Where the turn begins, for each of the owner's numbers."""
        return [
            self.idle if number == IDLE else self.expand(self.agenda, 0, 0, state, False)
            for number, state in zip(numbers.tolist(), states, strict=True)
        ]

    def follow(self, number: int, state: int) -> int:
        """Where a node that touches a piece leads, in a lane with this position."""
        node = self.nodes[number]
        if isinstance(node, int):
            return node
        return self.expand(node.agenda, node.dirty, node.known, self.at(node, state), node.drawn)

    def at(self, node: Node, state: int) -> int:
        """A lane's position as it is by this node, having read what the node reads."""
        mask = node.dirty | self.columns.packing.pieces.get(self.piece, 0)
        return (state | mask) ^ mask | node.bits & mask

    def expand(self, agenda: Agenda, dirty: int, known: int, state: int, drawn: bool) -> int:
        columns = self.columns
        if not (memo := self.recent.get(agenda)):
            memo = self.recent[agenda] = Memo()
        row = memo.get(state) or memo.add(self.tables.until_look(agenda, state))
        columns.liveness.note(row.reads)
        own = columns.packing.pieces.get(self.piece, 0)
        unknown = (row.reads | own | known) ^ (own | known)
        if not unknown & columns.varying:
            targets, shortcuts, cache = [], [], self._targets
            for _, written, cleared, following in row.outcomes:
                mask = dirty | written | own
                key = following, mask, ((state | written) ^ cleared) & mask
                target, shortcut = cache.get(key) or self._target(key, own)
                targets.append(target)
                shortcuts.append(shortcut)
        if unknown & columns.varying:  # as may have come to light just now
            piece, cells = columns.split(unknown & columns.varying)[0]
            node = Node(agenda, dirty, known | cells, state & (own | dirty), drawn)
            return self._add(TOUCH, node, columns.touch(piece, cells))
        self.assumed |= unknown
        if len(targets) == 1:
            following = row.outcomes[0].agenda
            if drawn:
                return targets[0]
            if following and following[0].look:  # nothing to draw yet
                return self._look(following, key[1] ^ own, key[2], False)
        return self.draws.add([outcome[0] for outcome in row.outcomes], targets, shortcuts)

    def _look(self, agenda: Agenda, dirty: int, bits: int, drawn: bool) -> int:
        if agenda[0] not in self.looks:
            self.looks.append(agenda[0])
        kind = LOOK + self.looks.index(agenda[0])
        if not drawn and self.first_look is None:
            self.first_look = kind
        return self._add(kind, Node(agenda, dirty, dirty, bits, drawn))

    def _target(self, key: tuple[Agenda, int, int], own: int) -> tuple[int, int]:
        agenda, mask, bits = key
        dirty, shortcut = mask ^ own, UNSURE
        if agenda and agenda[0].look:
            target = self._look(agenda, dirty, bits, True)
        elif agenda and not agenda[0].opens_turn:  # the row was cut short
            target = self._add(TOUCH, Node(agenda, dirty, dirty, bits, True))
        else:
            target, shortcut = self._leave(agenda, dirty, bits, own)
        self._targets[key] = target, shortcut
        return target, shortcut

    def _leave(self, agenda: Agenda, dirty: int, bits: int, own: int) -> tuple[int, int]:
        """Write what the turn has changed of other pieces, and then exit."""
        columns, new_round = self.columns, self.tables.new_round
        stop = self.stops.setdefault(Stop(agenda, bool(bits & new_round)), len(self.stops))
        kept = ~new_round
        if not agenda:  # whose turn it was no longer matters
            kept &= ~columns.packing.pieces[self.tables.board.clock.id]
        elif self.usual is None:
            self.usual = stop
        change, dirty = (bits ^ columns.base) & kept, dirty & kept
        number = columns.number(self.row, change & own)
        if not (target := self._exits.get((stop, number))):
            target = self._exits[stop, number] = self._add(EXIT, 0, stop, number)
        columns.vary(change & dirty)
        self.assumed |= dirty & ~columns.varying
        if not dirty & columns.varying:
            return target, number if stop == self.usual else UNSURE
        for piece, cells in columns.split(dirty & columns.varying):
            target = self._add(TOUCH, target, columns.touch(piece, cells, bits & cells))
        return target, UNSURE
