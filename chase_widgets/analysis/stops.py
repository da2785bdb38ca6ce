"""Where a lane waits between turns, as a small number that sorts by urgency."""

from typing import NamedTuple

from ..core.errors import ChaseError
from .columns import TOO_MANY
from .tracing import Agenda, Kind

ID_BITS = 12
ID = (1 << ID_BITS) - 1
GONE, END, LATE_END = range(3)  # finished and noted; just finished; and so in a new round
WAITING, DUE, RELAYED = (rank << ID_BITS for rank in (1, 2, 3))  # to these an id is added


class Stop(NamedTuple):
    agenda: Agenda  # it begins with a turn, or with an effect that hands the turn on
    part: str  # whose cells matter most there


class Stops(dict[Stop, int]):
    """The id of each."""

    def __init__(self) -> None:
        self.listed = [Stop((), "")]

    def __missing__(self, stop: Stop) -> int:
        if len(self.listed) > ID:
            raise ChaseError(TOO_MANY)
        self[stop] = len(self.listed)
        self.listed.append(stop)
        return self[stop]

    def number(self, agenda: Agenda, new_round: bool, part: str = "") -> int:
        if not agenda:
            return LATE_END if new_round else END
        if agenda[0].kind == Kind.RELAY:
            return RELAYED + self[Stop(agenda, part)]
        return (WAITING if new_round else DUE) + self[Stop(agenda, agenda[0].part)]
