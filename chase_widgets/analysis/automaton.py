"""The nodes of every turn, sorted into junctions, and the walk of many lanes through them."""

from collections.abc import Generator
from enum import IntEnum

import numpy as np

from ..core.errors import ChaseError
from .columns import TOO_MANY, Columns
from .crowd import Crowd
from .effects import Survey
from .junctions import FEW, INDEX_BITS, Calls, Junction, Reads, Rolls, WholeReads, Writes
from .lanes import Lanes
from .lookup import ZERO, Ints, Pause, gather
from .stops import Stops

MAX_SURVEYS = 150
MAX_PASSES = 2_000  # in one turn
SAMPLE = 256  # lanes, which tell how many are at a junction
ENDLESS = "A turn never ends under this policy. Have it spend an action, or end the turn."

Walk = Generator[None, None, Ints]


class Rank(IntEnum):
    """Junctions go in the order of a usual turn, so that lanes gather at each and share a pass.

    Looks count down from theirs.
    """

    READ, WHOLE_READ, POLICY_LOOK = 510, 509, 500
    FIRST_ROLL, WRITE, CALL, LATER_ROLL, LOOK = 344, 343, 342, 341, 340
    LAST_LOOK, LAST_WRITE = 180, 1


class Automaton:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.stops = columns, Stops(columns.tables)
        self.reads = Reads(Rank.READ, columns)
        self.whole_reads = WholeReads(Rank.WHOLE_READ, columns)
        self.rolls = Rolls(Rank.FIRST_ROLL, columns, False), Rolls(Rank.LATER_ROLL, columns, True)
        self.calls = Calls(Rank.CALL, columns)
        self.writes, self.last_writes = (Writes(r, columns) for r in (Rank.WRITE, Rank.LAST_WRITE))
        self.crowds: dict[Survey, Crowd] = {}
        made = self.reads, self.whole_reads, *self.rolls, self.calls, self.writes, self.last_writes
        self._ranks: dict[int, Junction] = {-each.first >> INDEX_BITS: each for each in made}

    @property
    def size(self) -> int:
        return sum(len(junction.nodes) for junction in self._ranks.values())

    def crowd(self, survey: Survey, rank: int) -> Crowd:
        if survey not in self.crowds:
            if len(self.crowds) == MAX_SURVEYS:
                raise ChaseError(TOO_MANY)
            rank -= len(self.crowds)
            self.crowds[survey] = self._ranks[rank] = Crowd(rank, self.columns, survey)
        return self.crowds[survey]

    def walk(self, links: Ints, lanes: Lanes, which: Ints) -> Walk:
        """Follow each link to its next stop."""
        few, zeros, sample = len(links) <= FEW, lanes.zeros[: len(links)], links[:SAMPLE]
        passes = 0
        while (lowest := links.item(links.argmin())) < 0:
            junction = self._ranks[-lowest >> INDEX_BITS]
            origin = junction.origin
            try:
                if few or np.count_nonzero(sample < origin) > junction.quorum * SAMPLE:
                    nodes = origin - links
                    links += junction.follow(np.maximum(nodes, zeros, out=nodes), lanes, which)
                elif np.count_nonzero(sample < ZERO) < SAMPLE // 2:
                    some = (links < ZERO).nonzero()[0]
                    theirs = gather(links, some)
                    links[some] = yield from self.walk(theirs, lanes, lanes.pick(which, some))
                    break
                else:
                    some = (links < origin).nonzero()[0]
                    theirs = gather(links, some)
                    theirs += junction.follow(origin - theirs, lanes, lanes.pick(which, some))
                    links[some] = theirs
            except Pause:
                yield from lanes.pause()
                continue
            if (passes := passes + 1) > MAX_PASSES:
                raise ChaseError(ENDLESS)
        return links
