"""`Board.least` for every lane at once: a small table for each of the crowd, and their minimum."""

from ..core.errors import ChaseError
from .columns import TOO_MANY, Columns
from .effects import Survey
from .junctions import Junction, Node
from .lanes import Lanes
from .lookup import Ints, Lookup, Numbered
from .sights import Blind, Sights

# An entry holds a size, then a place in the crowd, and then the code of an answer.
SIZE, NOBODY = 19, 4095 << 19


class Crowd(Junction):
    """The looks of one survey. A node's operation is the number of what it measures against."""

    quorum = 0.45

    def __init__(self, rank: int, columns: Columns, survey: Survey) -> None:
        super().__init__(rank, columns)
        self.survey = survey
        self.place = SIZE - (len(survey.sights) - 1).bit_length()
        self.reads = [0] * len(survey.sights)  # of each sight, so far
        self.mine, self.seen = Numbered(), Numbered()
        self._answers: list[Numbered] = [Numbered()]  # for each of `mine`
        self._most_answers = 1
        self._entries = Lookup()
        self._sights = Sights(self)
        self._varying = 0

    @property
    def bytes(self) -> int:
        return self._entries.values.nbytes + self._sights.by_key.values.nbytes

    def add(self, node: Node) -> int:
        assert node.agenda[0].look
        if (mine := self.mine[node.agenda[0].look.mine]) == len(self._answers):
            self._answers.append(Numbered())
        return self._add(node, mine)

    def follow(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        if self._varying is not self.columns.varying and self._sights.keyed != self.keyed_by():
            self._sights = Sights(self)
        self._varying = self.columns.varying
        while True:
            try:
                codes = self._sights.least(nodes, lanes, which)
                break
            except Blind:
                self._sights = Sights(self)
        codes &= (1 << self.place) - 1
        return self._branch(nodes, codes, self._most_answers, lanes, which, self._after)

    def keyed_by(self) -> list[int]:
        """For each sight, the cells that matter."""
        varying, parts = self.columns.varying, self.columns.packing.parts
        return [
            reads & (varying | parts[sight.args[0].id])
            for reads, sight in zip(self.reads, self.survey.sights, strict=True)
        ]

    def entries(self, mine: Ints, seen: Ints, places: Ints) -> Ints:
        def fill(some: Ints) -> list[int]:
            return list(map(self._entry, mine[some].tolist(), seen[some].tolist()))

        found = self._entries(mine, len(self.mine.listed), seen, len(self.seen.listed), fill)
        found |= places << self.place
        return found

    def _entry(self, mine: int, seen: int) -> int:
        tracer = self.columns.tables.tracer
        found = mine and tracer.measure(self.survey, self.mine.listed[mine], self.seen.listed[seen])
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
        answer = self._answers[self.mine[look.mine]].listed[code]
        state, dirty = station.at(node, state) | look.field.bits((answer,)), dirty | look.field.mask
        return station.expand(Node(station, agenda[1:], dirty, dirty, 0, rolls), state)
