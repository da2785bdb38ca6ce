"""Whose turn comes next in each lane. All lanes keep to the same round."""

from typing import NamedTuple

import numpy as np

from .lanes import Lanes, Which
from .lookup import Ints
from .tracing import Agenda

Exits = list[tuple[Ints, Ints]]  # lanes, and the number of the stop that each has come to
ENDS, GONE = 2, -1  # the stops below ENDS end the chase; GONE is that of a lane that has finished


class Stop(NamedTuple):
    """Where a turn leads: to the next one, or with an empty agenda to the end."""

    agenda: Agenda
    new_round: bool


class Stops(dict[Stop, int]):
    """Their numbers. That of an end is the number of rounds that it adds."""

    def __init__(self) -> None:
        super().__init__({Stop((), False): 0, Stop((), True): 1})

    def __missing__(self, stop: Stop) -> int:
        self[stop] = len(self)
        return self[stop]


class Schedule:
    def __init__(self, stops: Stops, lanes: Lanes, firsts: Ints) -> None:
        self.stops, self.lanes, self.round = stops, lanes, 0
        self.each = firsts  # each lane's stop, unless all have one in common
        self.common: int | None = None
        self._later: dict[int, set[int]] = {}  # the stops that can follow within a round
        self._finish(np.arange(lanes.size), firsts)

    def due(self) -> list[tuple[int, Which]]:
        """The stops whose turn is next, with their lanes. None are once the round is over."""
        present = [self.common] if self.common else self._present(self.each)
        stops = list(self.stops)
        due = {stop: len(self._after(stop)) for stop in present if not stops[stop].new_round}
        if len(due) == len(present) == 1:
            return [(present[0], None)]
        # Where the order of turns differs, those who lag go first, so that the lanes join up again.
        most = max(due.values(), default=0)
        return [(stop, (self.each == stop).nonzero()[0]) for stop in due if due[stop] == most]

    def next_round(self) -> None:
        self.round += 1
        if self.lanes.playing < 0.9 * self.lanes.size:
            kept = self.lanes.compact()
            self.each = self.each[: len(kept)] if self.common else self.each.take(kept)
        begun = [self.stops[Stop(stop.agenda, False)] for stop in list(self.stops)]
        if self.common:
            self.common = begun[self.common]
        else:
            self.each = np.array([*begun, GONE], self.each.dtype).take(self.each)

    def move_on(self, stop: int, which: Which, usual: int | None, exits: Exits) -> None:
        """After a turn: the lanes in `exits` go where it says, and the others to the usual stop."""
        reached = {usual or GONE}.union(*(self._present(to) for _, to in exits))
        onward = [to for to in reached if to >= ENDS]
        self.common = onward[0] if which is None and len(onward) == 1 else None
        if not self.common:
            if which is None:
                self.each[:] = np.where(self.lanes.alive, usual or GONE, GONE)
            else:
                self.each[which] = usual or GONE
            for done, to in exits:
                self.each[done] = to
        if min(reached - {GONE}, default=ENDS) < ENDS:
            for done, to in exits:
                self._finish(done, to)
        stops = list(self.stops)
        further = set[int]().union(*(self._after(to) for to in onward if not stops[to].new_round))
        if not further <= self._after(stop):
            for later in self._later.values():
                later |= further if stop in later else set()

    def _present(self, stops: Ints) -> list[int]:
        present: list[int] = np.bincount(stops + 1)[1:].nonzero()[0].tolist()
        return present

    def _after(self, stop: int) -> set[int]:
        return self._later.setdefault(stop, {stop})

    def _finish(self, among: Ints, stops: Ints) -> None:
        for end, ended in [(end, among[stops == end]) for end in range(ENDS)]:
            if len(ended):
                self.lanes.finish(ended, self.round + end)
                self.each[ended] = GONE
