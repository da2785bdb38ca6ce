"""Whose turn comes next in each lane. All lanes keep to the same round."""

from typing import NamedTuple

import numpy as np

from .lanes import Lanes, Which
from .lookup import Ints
from .tracing import Agenda

Exits = list[tuple[int, Ints]]  # the number of a stop, and lanes that have come to it
ENDS, GONE = 2, -1  # the stops below ENDS end the chase; GONE is that of a lane that has finished


class Stop(NamedTuple):
    """Where a turn leads: to the next one, or with an empty agenda to the end."""

    agenda: Agenda
    new_round: bool


class Stops(dict[Stop, int]):
    """Their numbers. That of an end is the number of rounds that it adds."""

    def __init__(self) -> None:
        self.listed = [Stop((), False), Stop((), True)]
        super().__init__({stop: number for number, stop in enumerate(self.listed)})

    def __missing__(self, stop: Stop) -> int:
        self[stop] = len(self)
        self.listed.append(stop)
        return self[stop]


def by_stop(which: Ints, stops: Ints) -> Exits:
    """These lanes, sorted by the stops that they have come to. Those are few, and often one."""
    exits = Exits()
    while len(others := (stops != stops[0]).nonzero()[0]):
        exits.append((stops.item(0), which.compress(stops == stops[0])))
        which, stops = which.take(others), stops.take(others)
    return [*exits, (stops.item(0), which)]


class Schedule:
    def __init__(self, stops: Stops, lanes: Lanes, firsts: Ints) -> None:
        self.stops, self.lanes, self.round = stops, lanes, 0
        self.each = firsts  # each lane's stop, unless all have one in common
        self.common: int | None = None
        self._later: dict[int, set[int]] = {}  # the stops that can follow within a round
        self._steps: set[tuple[int, int]] = set()  # from stop to stop, that `_later` allows for
        self._finish([(end, (firsts == end).nonzero()[0]) for end in range(ENDS)])

    def due(self) -> list[tuple[int, Which]]:
        """The stops whose turn is next, with their lanes. None are once the round is over."""
        stops = self.stops.listed
        if self.common:
            return [] if stops[self.common].new_round else [(self.common, None)]
        present = self._present()
        due = {stop: len(self._after(stop)) for stop in present if not stops[stop].new_round}
        if len(due) == len(present) == 1:
            return [(present[0], None)]
        # Where the order of turns differs, those who lag go first, so that the lanes join up again.
        most = max(due.values(), default=0)
        return [(stop, (self.each == stop).nonzero()[0]) for stop in due if due[stop] == most]

    def next_round(self) -> None:
        self.round += 1
        self.thin(0.9)
        begun = [self.stops[Stop(stop.agenda, False)] for stop in list(self.stops)]
        if self.common:
            self.common = begun[self.common]
        else:
            self.each = np.array([*begun, GONE], self.each.dtype).take(self.each)

    def thin(self, share: float) -> None:
        """Drop the lanes that have finished, if less than this share plays on."""
        if self.lanes.playing < share * self.lanes.size:
            kept = self.lanes.compact()
            self.each = self.each[: len(kept)] if self.common else self.each.take(kept)

    def move_on(self, stop: int, which: Which, usual: int | None, exits: Exits) -> None:
        """After a turn: the lanes in `exits` go where it says, and the others to the usual stop."""
        onward = {to for to in (usual or GONE, *dict(exits)) if to >= ENDS}
        self.common = min(onward) if which is None and len(onward) == 1 else None
        if not self.common:
            if which is None:
                self.each[:] = np.where(self.lanes.alive, usual or GONE, GONE)
            else:
                self.each[which] = usual or GONE
            for to, done in exits:
                self.each[done] = to
        self._finish(exits)
        for to in onward:
            if (stop, to) not in self._steps and not self.stops.listed[to].new_round:
                self._steps.add((stop, to))
                further = self._after(to)
                for later in [self._after(stop), *self._later.values()]:
                    if stop in later:
                        later |= further

    def _present(self) -> list[int]:
        present: list[int] = np.bincount(self.each + 1)[1:].nonzero()[0].tolist()
        return present

    def _after(self, stop: int) -> set[int]:
        return self._later.setdefault(stop, {stop})

    def _finish(self, exits: Exits) -> None:
        for end, ended in exits:
            if end < ENDS and len(ended):
                self.lanes.finish(ended, self.round + end)
                if not self.common:
                    self.each[ended] = GONE
