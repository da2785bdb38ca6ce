"""One person's turn as an automaton, built from the tables as playouts first need each part.

A node knows the owner's cells, and what the turn has so far read or written of other pieces.
"""

from typing import TYPE_CHECKING

from .columns import NUMBER_BITS
from .junctions import Node
from .stops import Stop
from .tracing import Agenda, Kind, Row

if TYPE_CHECKING:
    from .turns import Turns

Way = tuple[float, Agenda, int, int]  # a chance, what follows, all that is written, and the state


class Station:
    def __init__(self, turns: "Turns", stop: Stop) -> None:
        self.turns, self.columns, self.tables = turns, turns.columns, turns.columns.tables
        self.agenda, self.part = stop
        self.parts, self.row = self.tables.packing.parts, self.columns.row(self.part)
        self.assumed = 0  # cells taken to be as in the base
        self._links: dict[tuple[Agenda, int, int, int, int], int] = {}

    def enter(self, state: int) -> int:
        """Where the turn begins, in a lane with this position."""
        return self.expand(Node(self, self.agenda, 0, 0, 0, 0), state)

    def at(self, node: Node, state: int) -> int:
        """A lane's position, as the turn has changed it by this node."""
        mask = node.dirty | self.parts[self.part]
        return (state | mask) ^ mask | node.bits

    def resume(self, node: Node, state: int) -> int:
        if node.agenda[0].kind == Kind.PLAIN:
            return self.expand(node, state)
        return self._link(node.agenda, node.dirty, state, node.rolls)

    def expand(self, node: Node, state: int) -> int:
        """A read of whatever else the next stretch depends on, or else the ways that it can go."""
        row, rest = self.tables.stretch(node.agenda, state)
        if read := self._read(node, row.reads, state):
            return read
        reads, ways = row.reads, _ways(row, rest, node.dirty, state)
        beyond: list[list[Way]] = []  # from each call, the ways on should nothing come of it
        for _, agenda, written, after in ways:
            beyond.append([])
            if agenda[1:] and agenda[0].kind == Kind.APART and agenda[1].kind == Kind.PLAIN:
                row, rest = self.tables.stretch(agenda[1:], after)
                beyond[-1] = _ways(row, rest, written, after)
                reads |= (row.reads | written) ^ written
        if any(beyond) and (read := self._read(node, reads, state)):
            return read
        varying, rolls = self.columns.varying, node.rolls + (len(ways) > 1 or len(beyond[0]) > 1)
        chances, links = list[float](), list[int]()
        for (chance, agenda, written, after), further in zip(ways, beyond, strict=True):
            aheads = [(way[0], self._link(*way[1:], rolls + 1)) for way in further]
            for share, ahead in aheads or [(1.0, 0)]:
                links.append(self._link(agenda, written, after, rolls, ahead))
                chances.append(chance * share)
        if self.columns.varying is not varying and (read := self._read(node, reads, state)):
            return read  # of what those very ways have made to vary
        if rolls == node.rolls:
            return links[0]
        return self.turns.rolls[node.rolls > 0].add(chances, links, node.rolls)

    def _read(self, node: Node, reads: int, state: int) -> int:
        """A link to read the first of these cells that may differ between lanes; else 0."""
        columns, own = self.columns, self.parts[self.part]
        columns.liveness.note(reads)
        known = own | node.known
        unknown = (reads | known) ^ known
        if not (differing := unknown & columns.varying):
            self.assumed |= unknown
            return 0
        piece, cells = columns.split(differing)[0]
        shared = columns.packing.shared
        known, bits = shared[node.known | cells], shared[state & (own | node.dirty)]
        node = Node(self, node.agenda, node.dirty, known, bits, node.rolls)
        return self.turns.reads.add(node, piece, cells)

    def _link(self, agenda: Agenda, written: int, state: int, rolls: int, ahead: int = 0) -> int:
        """To a point at which a stretch has stopped."""
        own, shared = self.parts[self.part], self.tables.packing.shared
        mask = written | own
        key = agenda, mask ^ own, state & mask, rolls, ahead
        if (link := self._links.get(key)) is None:
            dirty, bits = shared[key[1]], shared[key[2]]
            if not agenda or agenda[0].kind & (Kind.TURN | Kind.RELAY):
                link = self._leave(agenda, dirty, bits)
            else:
                link = self._pause(Node(self, agenda, dirty, dirty, bits, rolls, ahead))
            self._links[agenda, dirty, bits, rolls, ahead] = link
        return link

    def _pause(self, node: Node) -> int:
        effect, turns = node.agenda[0], self.turns
        if effect.look:
            first = not node.rolls and not node.dirty & self.parts[""]  # where answers are kept
            early = first and self.tables.policy_looks(node.agenda)
            return turns.crowd(effect.look.survey, early).add(node)
        if effect.kind == Kind.APART and not node.dirty & self.parts[effect.part]:
            return turns.calls.add(node)
        return turns.reads.add(node)  # of nothing: the stretch was cut short

    def _leave(self, agenda: Agenda, dirty: int, bits: int) -> int:
        """Write what the turn has changed of other pieces, and go to the next stop."""
        columns, own, part = self.columns, self.parts[self.part], ""
        while agenda and agenda[0].kind == Kind.RELAY:  # which is no stop if all lanes go one way
            known = dirty | own
            state = (columns.base | known) ^ known | bits
            row, rest = self.tables.stretch(agenda, state)
            [(_, onward, written, state)], reads = _ways(row, rest, known, state), row.reads
            columns.liveness.note(reads)
            if differing := reads & ~known & columns.varying:
                part = columns.split(differing)[0][0]
                break
            self.assumed |= reads & ~known
            agenda, dirty, bits = onward, written ^ own, state & written
        new_round = self.tables.new_round
        stop, kept = self.turns.stops.number(agenda, bool(bits & new_round), part), ~new_round
        if not agenda:  # whose turn it was no longer matters
            kept &= ~self.parts[self.tables.board.clock.id]
        change, dirty = (bits ^ columns.base) & kept, dirty & kept
        link = stop << NUMBER_BITS | columns.number(self.row, change & own)
        columns.vary(change & dirty)
        self.assumed |= dirty & ~columns.varying
        if dirty := dirty & columns.varying:
            for piece, cells in columns.split(dirty):
                link = self.turns.writes.add(piece, cells, bits & cells, link)
        return link


def _ways(row: Row, rest: Agenda, dirty: int, state: int) -> list[Way]:
    return [
        (chance, following + rest, dirty | written, (state | written) ^ cleared)
        for chance, written, cleared, following in row.outcomes
    ]
