"""One person's turn as an automaton, built from the tables as playouts first need each part.

A node knows the owner's cells, and what the turn has so far read or written of other pieces. A
link to a node is negative. A positive link is a row of outcomes to draw from; a positive outcome is
the owner's new number, when that is all that the turn changed and it leads to the usual stop.
"""

from typing import NamedTuple

import numpy as np

from ..core.board import Person
from .calls import Calls
from .columns import BASE, IDLE
from .draws import Draws
from .lookup import Growing, Lookup
from .schedule import Stop, Stops
from .tracing import Agenda, Effect, Kind

EXIT, WRITE, CALL, READ, LOOK = range(5)  # kinds of node; each further look takes the next
KIND = 23  # a link to a node is minus its number, with its kind in the bits from here up
CALL_MULTIPLIER = 0xADB4A92D


class Node(NamedTuple):
    agenda: Agenda
    dirty: int  # other pieces' cells that have been written
    known: int  # and those, with the ones that have been read
    bits: int  # the values of the dirty cells, and of the owner's
    rolls: int  # 0 until the turn's first row is drawn from; then 1, and one more for each call


class Station:
    def __init__(self, calls: Calls, agenda: Agenda, stops: Stops) -> None:
        self.calls, self.agenda, self.stops = calls, agenda, stops
        self.columns, self.tables = calls.columns, calls.columns.tables
        self.parts = self.tables.packing.parts
        self.piece = next((arg.id for arg in agenda[0].args if isinstance(arg, Person)), "")
        self.row = self.columns.row(self.piece)
        self.assumed = 0  # cells taken to be as in the base
        self.usual: int | None = None  # the stop that a positive outcome leads to
        self.looks: list[Effect] = []
        self.first_look: Effect | None = None  # by the policy, before anything is drawn

        self.nodes: list[Node | None] = []  # exits and writes need none
        self.operations = Growing(np.int32)  # the touch, the call, or an exit's stop
        self.numbers = Growing(np.int32)  # a call's multiplier, a write's link, the owner's at exit
        self._add(EXIT, None)  # so that no link is 0
        self.draws, self.entries, self.children = Draws(), Lookup(), Lookup()
        self.idle = self.draws.add([1.0], [BASE])
        self._targets: dict[tuple[Agenda, int, int, int], tuple[int, int]] = {}
        self._exits: dict[tuple[int, int], int] = {}

    def _add(self, kind: int, node: Node | None, operation: int = 0, number: int = 0) -> int:
        self.nodes.append(node)
        self.operations.append(operation)
        self.numbers.append(number)
        return -(kind << KIND | len(self.nodes) - 1)

    def node(self, link: int) -> Node | None:
        return self.nodes[-link & (1 << KIND) - 1] if link < 0 else None

    def enter(self, number: int, state: int) -> int:
        """Where the turn begins, in a lane with this position."""
        return self.idle if number == IDLE else self.expand(self.agenda, 0, 0, state, 0)

    def after_read(self, number: int, state: int) -> int:
        node = self.nodes[number]
        assert node
        return self.expand(node.agenda, node.dirty, node.known, self.at(node, state), node.rolls)

    def after_call(self, number: int, code: int, state: int) -> int:
        node = self.nodes[number]
        assert node
        agenda = self.calls.sequels[self.calls.number(node.agenda[0])][code] + node.agenda[1:]
        if agenda[0].kind == Kind.PLAIN:
            return self.expand(agenda, node.dirty, node.dirty, self.at(node, state), node.rolls + 1)
        return self._target(agenda, node.dirty, node.bits, node.rolls + 1)[0]

    def at(self, node: Node, state: int) -> int:
        """A lane's position, as the turn has changed it by this node."""
        mask = node.dirty | self.parts[self.piece]
        return (state | mask) ^ mask | node.bits

    def expand(self, agenda: Agenda, dirty: int, known: int, state: int, rolls: int) -> int:
        """A read of whatever else the next row depends on, or else that row."""
        columns = self.columns
        row, rest = self.tables.stretch(agenda, state)
        columns.liveness.note(row.reads)
        own, certain = self.parts[self.piece], len(row.outcomes) == 1
        unknown = (row.reads | own | known) ^ (own | known)
        if not unknown & columns.varying:
            at_once = certain and (rolls > 0 or self.tables.policy_looks(row.outcomes[0][-1]))
            targets = []
            for _, written, cleared, following in row.outcomes:
                mask = dirty | written | own
                bits = ((state | written) ^ cleared) & mask
                targets.append(
                    self._target(following + rest, mask ^ own, bits, rolls if at_once else 1)
                )
        if unknown & columns.varying:  # which those very outcomes may have brought about
            piece, cells = columns.split(unknown & columns.varying)[0]
            node = Node(agenda, dirty, known | cells, state & (own | dirty), rolls)
            return self._add(READ, node, columns.touch(piece, cells))
        self.assumed |= unknown
        if at_once:
            return targets[0][0]
        return self.draws.add([way[0] for way in row.outcomes], [way[1] for way in targets])

    def _target(self, agenda: Agenda, dirty: int, bits: int, rolls: int) -> tuple[int, int]:
        """The link to a point, and that as an outcome."""
        if found := self._targets.get((agenda, dirty, bits, rolls)):
            return found
        dirty, bits = self.tables.packing.shared[dirty], self.tables.packing.shared[bits]
        if not agenda or agenda[0].kind == Kind.TURN:
            found = self._leave(agenda, dirty, bits)
        else:
            found = (self._pause(Node(agenda, dirty, dirty, bits, rolls)),) * 2
        self._targets[agenda, dirty, bits, rolls] = found
        return found

    def _pause(self, node: Node) -> int:
        effect = node.agenda[0]
        if effect.look:
            if effect not in self.looks:
                self.looks.append(effect)
            if not node.rolls:
                self.first_look = self.first_look or effect
            return self._add(LOOK + self.looks.index(effect), node)
        if effect.kind == Kind.APART and not node.dirty & self.parts[effect.part]:
            multiplier = pow(CALL_MULTIPLIER, node.rolls, 2**32)
            multiplier -= multiplier >> 31 << 32  # the same bits, with a sign
            return self._add(CALL, node, self.calls.number(effect), multiplier)
        return self._add(READ, node)  # of nothing: the row was cut short

    def _leave(self, agenda: Agenda, dirty: int, bits: int) -> tuple[int, int]:
        """Write what the turn has changed of other pieces, and then exit."""
        columns, new_round = self.columns, self.tables.new_round
        stop = self.stops[Stop(agenda, bool(bits & new_round))]
        kept = ~new_round
        if not agenda:  # whose turn it was no longer matters
            kept &= ~self.parts[self.tables.board.clock.id]
        elif self.usual is None:
            self.usual = stop
        change, dirty = (bits ^ columns.base) & kept, dirty & kept
        number = columns.number(self.row, change & self.parts[self.piece])
        if not (link := self._exits.get((stop, number))):
            link = self._exits[stop, number] = self._add(EXIT, None, stop, number)
        columns.vary(change & dirty)
        self.assumed |= dirty & ~columns.varying
        if not dirty & columns.varying:
            return link, number if stop == self.usual else link
        for piece, cells in columns.split(dirty & columns.varying):
            link = self._add(WRITE, None, columns.touch(piece, cells, bits & cells), link)
        return link, link
