"""One person's turn as an automaton, built from the tables as playouts first need each part.

A node knows the owner's cells, and what the turn has so far read or written of other pieces.
"""

from ..core.board import conclude
from .automaton import Automaton, Rank
from .columns import NUMBER_BITS
from .effects import Agenda, Kind, Row
from .junctions import Node
from .stops import Stop

Way = tuple[float, Agenda, int, int]  # a chance, what follows, all that is written, and the state


class Station:
    def __init__(self, automaton: Automaton, part: str) -> None:
        self.automaton, self.columns = automaton, automaton.columns
        self.tables, self.parts = self.columns.tables, self.columns.packing.parts
        self.part, self.row = part, self.columns.row(part)
        self._people = {me.id for me in self.tables.board.people}  # of whom much will vary
        self.assumed = 0  # cells taken to be as in the base
        self._links: dict[tuple[Agenda, int, int, int, int], int] = {}

    def enter(self, stop: Stop, state: int) -> int:
        """Where the turn begins, in a lane with this position."""
        turn = self.tables.turn
        return self.expand(Node(self, stop.agenda, turn, turn, 0, 0), state | stop.turn)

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
        first = reads = row.reads
        ways = _ways(row, rest, node.dirty, state)
        beyond: list[list[Way]] = []  # from each call, the ways on should nothing come of it
        for _, agenda, written, after in ways:
            beyond.append([])
            if agenda[1:] and agenda[0].kind == Kind.APART and agenda[1].kind == Kind.PLAIN:
                row, rest = self.tables.stretch(agenda[1:], after)
                reads |= (row.reads | written) ^ written
                if not (row.reads | row.writes) & self.parts[agenda[0].part]:
                    beyond[-1] = _ways(row, rest, 0, after)
        if reads != first and (read := self._read(node, reads, state)):
            return read
        varying, rolls = self.columns.varying, node.rolls + (len(ways) > 1 or len(beyond[0]) > 1)
        chances, links = list[float](), list[int]()
        for (chance, agenda, written, after), further in zip(ways, beyond, strict=True):
            early = self._settled(agenda, written) if rolls > node.rolls else 0
            aheads = [
                (share, self._link(then, written ^ early | more, last, rolls + 1))
                for share, then, more, last in further
            ]
            for share, ahead in aheads or [(1.0, 0)]:
                link = self._link(agenda, written ^ early, after, rolls, ahead)
                links.append(self.automaton.writes.add(early, after, link))
                chances.append(chance * share)
        if self.columns.varying is not varying and (read := self._read(node, reads, state)):
            return read  # of what those very ways have made to vary
        if rolls == node.rolls:
            return links[0]
        return self.automaton.rolls[node.rolls > 0].add(chances, links, node.rolls)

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
        share = columns.packing.shared.setdefault
        known, bits = node.known | cells, state & (own | node.dirty)
        node = Node(
            self, node.agenda, node.dirty, share(known, known), share(bits, bits), node.rolls
        )
        early = self.part and not node.rolls  # where most lanes still are
        if early and piece not in self._people and cells == self.parts[piece] & columns.varying:
            return self.automaton.whole_reads.add(node, piece)
        return self.automaton.reads.add(node, piece, cells)

    def _settled(self, agenda: Agenda, written: int) -> int:
        """The cells of other pieces to write at once after a roll, so that nodes do not carry them.

        None may be one that any node here takes for granted.
        """
        if not agenda or agenda[0].kind & Kind.STOP:
            return 0
        kept = self.parts[self.part] | self.parts[self.tables.board.clock.id] | self.assumed
        return (written & self.columns.varying | kept) ^ kept

    def _link(self, agenda: Agenda, written: int, state: int, rolls: int, ahead: int = 0) -> int:
        """To a point at which a stretch has stopped."""
        own, share = self.parts[self.part], self.tables.packing.shared.setdefault
        mask = written | own
        key = agenda, mask ^ own, state & mask, rolls, ahead
        if (link := self._links.get(key)) is None:
            dirty, bits = share(key[1], key[1]), share(key[2], key[2])
            link = self._reach(Node(self, agenda, dirty, dirty, bits, rolls, ahead))
            self._links[agenda, dirty, bits, rolls, ahead] = link
        return link

    def _reach(self, node: Node) -> int:
        if not node.agenda:
            return self._leave(node)
        effect, automaton = node.agenda[0], self.automaton
        if effect.kind == Kind.TURN:  # of which there are no more once the chase is over
            if node.bits & self.tables.over:
                return self._link(node.agenda[1:], node.dirty, node.bits, node.rolls)
            return self._leave(node)
        if effect.kind & (Kind.AFRESH | Kind.RESUME) and not node.bits & self.tables.over:
            rest = node.agenda[1:]
            if self.part and rest and not rest[0].kind & Kind.STOP:  # this turn has more to it
                node = node._replace(agenda=(effect, self.tables.resumption(self.part), *rest))
            return self._leave(node)
        if effect.kind == Kind.RELAY:
            return self._relay(node)
        if effect.look:
            return automaton.crowd(effect.look.survey, self._rank(node)).add(node)
        if effect.kind == Kind.APART and not node.dirty & self.parts[effect.part]:
            return automaton.calls.add(node)
        return automaton.reads.add(node)  # of nothing: the stretch was cut short

    def _rank(self, look: Node) -> Rank:
        asker = look.agenda[1].rule
        first = not look.rolls and not look.dirty & self.parts[""]  # where answers are kept
        if first and asker is self.tables.choose:
            return Rank.POLICY_LOOK
        return Rank.LAST_LOOK if asker is conclude else Rank.LOOK

    def _relay(self, node: Node) -> int:
        """A stop of its own, unless all lanes are handed on alike."""
        columns, known = self.columns, node.dirty | self.parts[self.part]
        state = self.at(node, columns.base)
        row, rest = self.tables.stretch(node.agenda, state)
        assert len(row.outcomes) == 1, f"{node.agenda[0].rule.__name__} leads straight to a roll"
        columns.liveness.note(row.reads)
        unknown = (row.reads | known) ^ known
        if not unknown & columns.varying:
            self.assumed |= unknown
            return self._link(*_ways(row, rest, node.dirty, state)[0][1:], node.rolls)
        if node.bits & (self.tables.new_round | self.tables.over):  # which such a stop cannot say
            return self.automaton.reads.add(node)
        return self._leave(node, columns.split(unknown & columns.varying)[0][0])

    def _leave(self, node: Node, part: str = "") -> int:
        """Write what the turn has changed of other pieces, and go to the next stop."""
        columns, own, (_, agenda, dirty, _, bits, _, _) = self.columns, self.parts[self.part], node
        stop = self.automaton.stops.number(agenda, bits, part)
        kept = ~(self.tables.in_stops | self.tables.over * (not agenda))
        change, dirty = (bits ^ columns.base) & kept, dirty & kept
        link = stop << NUMBER_BITS | columns.number(self.row, change & own)
        columns.vary(change & dirty)
        self.assumed |= dirty & ~columns.varying
        return self.automaton.last_writes.add(dirty & columns.varying, bits, link)


def _ways(row: Row, rest: Agenda, dirty: int, state: int) -> list[Way]:
    return [
        (chance, following + rest, dirty | written, (state | written) ^ cleared)
        for chance, written, cleared, following in row.outcomes
    ]
