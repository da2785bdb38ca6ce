"""The kinds of node in a turn's automaton. Each passes many lanes on at once.

A link to a node is negative: its junction's `first`, less its index there. Any other link ends the
turn, and holds the next stop above the owner's new number.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .columns import NUMBER, NUMBER_BITS, Columns
from .draws import SLOTS, Draws
from .effects import Agenda, Effect
from .lanes import Lanes, multiplier
from .lookup import Growing, Ints, Lookup, Pause, constant, gather

if TYPE_CHECKING:
    from .station import Station

INDEX_BITS = 21
FEW = 800  # lanes, which are quicker to take along than to leave out
SHIFT, _SLOTS = constant(NUMBER_BITS), constant(SLOTS)


class Node(NamedTuple):
    """A point within a turn."""

    station: "Station"
    agenda: Agenda
    dirty: int  # other pieces' cells that have been written
    known: int  # and those, with the ones that have been read
    bits: int  # the values of the dirty cells, and of the owner's
    rolls: int  # so far in this turn
    ahead: int = 0  # of a call: the link to follow if nothing comes of it, where that is drawn


class Junction(ABC):
    """Nodes of one kind. The higher its `rank`, the sooner its lanes go on."""

    quorum = 0.7  # with this share of the lanes here, the rest are quicker to take along

    def __init__(self, rank: int, columns: Columns) -> None:
        self.first, self.columns = -(rank << INDEX_BITS), columns
        self.origin = constant(self.first)
        self.nodes: list[Node | None] = [None]
        self.operations = Growing(np.int32, 0)
        self._children = Lookup()

    @abstractmethod
    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        """What to add to each lane's link to get its next. Node 0 does nothing, and gives 0.

        If it raises Pause, the lanes are as they were.
        """

    def _add(self, node: Node | None, operation: int) -> int:
        self.nodes.append(node)
        self.operations.append(operation)
        return self.first + 1 - len(self.nodes)

    def _branch(
        self,
        nodes: Ints,
        codes: Ints,
        most: int,
        lanes: Lanes,
        which: Ints,
        after: Callable[[Node, int, int], int],
    ) -> Ints:
        """By a code below `most`. `after` finds a link from a node, a code and a position."""

        def fill(some: Ints) -> list[int]:
            ways = nodes[some].tolist(), codes[some].tolist(), lanes.states(which[some])
            return [
                after(node, code, state) - (self.first - n) if (node := self.nodes[n]) else 0
                for n, code, state in zip(*ways, strict=False)
            ]

        return self._children(nodes, len(self.nodes), codes, most, fill)


class Reads(Junction):
    """Branch on some cells of another piece."""

    quorum = 0.6

    def add(self, node: Node, piece: str = "", cells: int = 0) -> int:
        return self._add(node, self.columns.touch(piece, cells))

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        touches = self.operations.at(nodes)
        places = lanes.places(self.columns.touched_row.at(touches), which)
        codes = self.columns.apply(touches, gather(lanes.cells, places))
        most = codes.item(codes.argmax()) + 1
        return self._branch(nodes, codes, most, lanes, which, _after_read)


class WholeReads(Junction):
    """The same, where those cells are all that varies of a piece, such as a door: its number is
    then as good as a code."""

    quorum = 0.45

    def __init__(self, rank: int, columns: Columns) -> None:
        super().__init__(rank, columns)
        self.operations = Growing(np.intp, columns.row(""))

    def add(self, node: Node, piece: str) -> int:
        return self._add(node, self.columns.row(piece))

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        numbers = gather(lanes.cells, lanes.places(self.operations.at(nodes), which))
        most = numbers.item(numbers.argmax()) + 1
        return self._branch(nodes, numbers, most, lanes, which, _after_read)


def _after_read(node: Node, code: int, state: int) -> int:
    return node.station.expand(node, node.station.at(node, state))


class Writes(Junction):
    """Change some cells of other pieces. An operation is one touch, and names the next."""

    def __init__(self, rank: int, columns: Columns) -> None:
        super().__init__(rank, columns)
        self._known = {(0, 0): 0}  # operations, by cells and their bits
        self.operations, self._next = Growing(np.intp, 0), Growing(np.intp, 0)
        self._touches = Growing(np.int32, 0)
        self._links: dict[tuple[int, int], int] = {}
        self._onward = Growing(np.int32, 0)

    def add(self, cells: int, bits: int, onward: int) -> int:
        if not (cells := cells & self.columns.liveness.live):
            return onward
        key = self._operation(cells, bits & cells), onward
        if not (link := self._links.get(key)):
            link = self._links[key] = self._add(None, key[0])
            self._onward.append(onward - link)
        return link

    def _operation(self, cells: int, bits: int) -> int:
        if (operation := self._known.get((cells, bits))) is None:
            piece, part = self.columns.split(cells)[0]
            self._next.append(self._operation(cells ^ part, bits & ~part))
            self._touches.append(self.columns.touch(piece, part, bits & part))
            operation = self._known[cells, bits] = len(self._known)
        return operation

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        wide, cells = nodes.astype(np.intp), lanes.cells
        operations = self.operations.at(wide)
        while True:
            touches = self._touches.at(operations)
            places = lanes.places(self.columns.touched_row.at(touches), which)
            cells[places] = self.columns.apply(touches, gather(cells, places)).astype(NUMBER)
            operations = self._next.at(operations)
            if not (left := np.count_nonzero(operations)):
                return self._onward.at(wide)
            if 2 * left < len(operations) > FEW:
                some = operations.astype(bool).nonzero()[0]
                operations, which = gather(operations, some), lanes.pick(which, some)


class Rolls(Junction):
    """Draw one of several links. Those of a turn's first roll have a junction to themselves."""

    quorum = 0.3

    def __init__(self, rank: int, columns: Columns, later: bool) -> None:
        super().__init__(rank, columns)
        self.later, self.draws = later, Draws()
        self._multipliers = Growing(np.uint32, 0)

    def add(self, chances: list[float], links: list[int], rolls: int) -> int:
        own = self._add(None, 0)
        self.draws.add(chances, [link - own for link in links])
        self._multipliers.append(multiplier(rolls))
        return own

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        dice = lanes.dice(which)
        if self.later:
            dice *= self._multipliers.at(nodes)
        return self.draws.draw(nodes * _SLOTS, dice)


class Calls(Junction):
    """Play an effect that is apart, such as a wound, and branch on what follows from it.

    It acts on a row of its own, so hit points multiply nothing in the turn that calls it.
    """

    def __init__(self, rank: int, columns: Columns) -> None:
        super().__init__(rank, columns)
        self.draws, self._outcomes = Draws(), Lookup()
        self._effects: list[Effect | None] = [None]
        self._numbers: dict[Effect, int] = {}
        self._sequels: list[list[Agenda]] = [[()]]  # what may follow from each
        self._most_sequels = 1
        self._rows, self._multipliers = Growing(np.intp, columns.row("")), Growing(np.uint32, 0)

    def add(self, node: Node) -> int:
        if (effect := node.agenda[0]) not in self._numbers:
            self._numbers[effect] = len(self._effects)
            self._effects.append(effect)
            self._sequels.append([()])
        self._rows.append(self.columns.row(effect.part))
        self._multipliers.append(multiplier(node.rolls, "call"))
        return self._add(node, self._numbers[effect])

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        def fill(some: Ints) -> list[int]:
            return list(map(self._table, calls[some].tolist(), before[some].tolist()))

        wide, cells = nodes.astype(np.intp), lanes.cells
        calls, dice = self.operations.at(wide), lanes.dice(which)
        dice *= self._multipliers.at(wide)
        places = lanes.places(self._rows.at(wide), which)
        before = gather(cells, places)
        rows = self._outcomes(calls, len(self._effects), before, self.columns.most, fill)
        outcomes = self.draws.draw(rows, dice)
        cells[places] = outcomes.astype(NUMBER)
        outcomes >>= SHIFT
        try:
            return self._branch(nodes, outcomes, self._most_sequels, lanes, which, self._after)
        except Pause:
            lanes.cells[places] = before
            raise

    def _table(self, call: int, number: int) -> int:
        """A row of outcomes: the code of a sequel, above the new number."""
        columns, effect, sequels = self.columns, self._effects[call], self._sequels[call]
        if not effect:
            return self.draws.add([1.0], [number])
        place, base = columns.row(effect.part), columns.base
        state = base ^ columns.changes[place][number]
        row = columns.tables.call(effect, state)
        columns.liveness.note(row.reads)
        outcomes = []
        for _, written, cleared, sequel in row.outcomes:
            if sequel not in sequels:
                sequels.append(sequel)
            after = columns.number(place, (state | written) ^ cleared ^ base)
            outcomes.append(sequels.index(sequel) << NUMBER_BITS | after)
        self._most_sequels = max(self._most_sequels, len(sequels))
        return self.draws.add([chance for chance, *_ in row.outcomes], outcomes)

    def _after(self, node: Node, code: int, state: int) -> int:
        if not code and node.ahead:
            return node.ahead
        agenda = self._sequels[self._numbers[node.agenda[0]]][code] + node.agenda[1:]
        node = node._replace(agenda=agenda, rolls=node.rolls + 1, ahead=0)
        return node.station.resume(node, node.station.at(node, state))
