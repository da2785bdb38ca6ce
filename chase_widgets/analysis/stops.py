"""Where a lane waits between turns, as a small number that sorts by urgency."""

from typing import NamedTuple

from ..core.errors import ChaseError
from .columns import TOO_MANY
from .effects import Agenda, Kind
from .tables import Tables

ID_BITS = 11  # the most at which the difference of any two links fits in 32 bits
ID = (1 << ID_BITS) - 1
GONE, END, LATE_END = range(3)  # finished and noted; just finished; and so in a new round
# An id is added to these: for the next round, for a turn, between two, and within one, where
# something has been played afresh and where it is about to be.
WAITING, DUE, RELAYED, RESUMED, AMID = (rank << ID_BITS for rank in range(1, 6))
_RANKS = {Kind.TURN: DUE, Kind.RELAY: RELAYED, Kind.RESUME: RESUMED, Kind.AFRESH: AMID}


class Stop(NamedTuple):
    agenda: Agenda
    part: str  # whose cells matter most there
    turn: int  # the bits of whose turn it is, which lanes need therefore never hold


class Stops(dict[Stop, int]):
    """The id of each."""

    def __init__(self, tables: Tables) -> None:
        self.tables, self.listed = tables, [Stop((), "", 0)]

    def __missing__(self, stop: Stop) -> int:
        if len(self.listed) > ID:
            raise ChaseError(TOO_MANY)
        self[stop] = len(self.listed)
        self.listed.append(stop)
        return self[stop]

    def number(self, agenda: Agenda, state: int, part: str = "") -> int:
        new_round = state & self.tables.new_round
        if not agenda:
            return LATE_END if new_round else END
        rank = WAITING if new_round else _RANKS[agenda[0].kind]
        return rank + self[Stop(agenda, part or agenda[0].part, state & self.tables.turn)]
