"""Takes a turn in many lanes at once, whoever has it in each."""

import numpy as np

from ..core.errors import ChaseError
from .columns import IDLE, NUMBER_BITS, TOO_MANY, Columns
from .crowd import Crowd
from .effects import Survey
from .junctions import FEW, INDEX_BITS, Calls, Junction, Reads, Rolls, WholeReads, Writes
from .lanes import Lanes
from .lookup import Growing, Ints, Lookup, gather
from .station import Station
from .stops import ID, Stops

# The junctions' ranks, in the order that usually takes the fewest passes. Looks count down.
EARLY_LOOK, WRITE = 510, 1
LOOK, LATER_ROLL, CALL, FIRST_ROLL, WHOLE_READ, READ = range(250, 256)
MAX_PASSES = 2_000  # in one turn
SAMPLE = 256  # lanes, which tell how many are at a junction
NUMBER = (1 << NUMBER_BITS) - 1


class Turns:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.stops = columns, Stops(columns.tables)
        self.reads, self.writes = Reads(READ, columns), Writes(WRITE, columns)
        self.rolls = Rolls(FIRST_ROLL, columns, False), Rolls(LATER_ROLL, columns, True)
        self.calls, self.whole_reads = Calls(CALL, columns), WholeReads(WHOLE_READ, columns)
        self.crowds: dict[Survey, Crowd] = {}
        self._ranks: dict[int, Junction] = {
            -junction.first >> INDEX_BITS: junction
            for junction in (self.reads, self.whole_reads, self.writes, self.calls, *self.rolls)
        }
        self._stations: list[Station | None] = [None]  # with those that were replaced
        self._entries = Lookup()  # by station and the owner's number
        self._current = Growing(np.int32, 0)  # by stop: its station
        self._rows = Growing(np.intp, columns.row(""))  # and its owner's row
        self._varying = 0
        self.owners = {me.id for me in columns.tables.board.people}  # of whom more will vary

    @property
    def size(self) -> int:
        return sum(len(junction.nodes) for junction in self._ranks.values())

    def crowd(self, survey: Survey, early: bool) -> Crowd:
        if survey not in self.crowds:
            if len(self.crowds) == LOOK - WRITE:
                raise ChaseError(TOO_MANY)
            rank = (EARLY_LOOK if early else LOOK) - len(self.crowds)
            self.crowds[survey] = self._ranks[rank] = Crowd(rank, self.columns, survey)
        return self.crowds[survey]

    def take(self, lanes: Lanes, which: Ints, common: int | None) -> None:
        """Bring these lanes to their next stops. `common` is the one that all are at, if any."""
        self._renew()
        if common:
            station, row = self._current.array.item(common & ID), self._rows.array.item(common & ID)
            own = lanes.numbers[row]
            if lanes.playing < lanes.size:
                own *= lanes.alive
            links = self._walk(self._enter(station, own, lanes, which), lanes, which)
            np.bitwise_and(links, NUMBER, out=lanes.numbers[row])
        else:
            ids = (lanes.of(lanes.stops, which) & ID).astype(np.intp)
            places = lanes.places(self._rows.array, ids, which)
            own = gather(lanes.numbers, places)
            links = self._walk(self._enter(self._current.at(ids), own, lanes, which), lanes, which)
            lanes.numbers.ravel()[places] = links & NUMBER
        links >>= NUMBER_BITS
        if which is lanes.every:
            lanes.stops = links
        else:
            lanes.stops[which] = links

    def _renew(self) -> None:
        """A station for each stop, and a new one where it took for granted what now varies."""
        while self._current.size < len(self.stops.listed):
            self._current.append(self._open(self._current.size))
            self._rows.append(self.columns.row(self.stops.listed[self._rows.size].part))
        if self._varying is not (varying := self.columns.varying):
            for id, index in enumerate(self._current.array[: self._current.size].tolist()):
                if (station := self._stations[index]) and station.assumed & varying:
                    self._current.array[id] = self._open(id)
            self._varying = varying

    def _open(self, id: int) -> int:
        self._stations.append(Station(self, self.stops.listed[id]))
        return len(self._stations) - 1

    def _enter(self, stations: Ints | int, own: Ints, lanes: Lanes, which: Ints) -> Ints:
        def fill(some: Ints) -> list[int]:
            indexes = np.broadcast_to(stations, own.shape)[some].tolist()
            found = map(self._stations.__getitem__, indexes)
            ways = zip(found, own[some].tolist(), lanes.states(which[some]), strict=True)
            return [at.enter(state) if at and number != IDLE else 0 for at, number, state in ways]

        return self._entries(stations, len(self._stations), own, self.columns.most, fill)

    def _walk(self, links: Ints, lanes: Lanes, which: Ints) -> Ints:
        """Follow each link to the end of its turn."""
        few, zeros = len(links) <= FEW, lanes.zeros[: len(links)]
        for _ in range(MAX_PASSES):
            if (lowest := links.item(links.argmin())) >= 0:
                return links
            junction = self._ranks[-lowest >> INDEX_BITS]
            first, sample = junction.first, links[:SAMPLE]
            if few or np.count_nonzero(sample < first) > junction.quorum * SAMPLE:
                nodes = first - links
                links += junction.follow(np.maximum(nodes, zeros, out=nodes), lanes, which)
            elif np.count_nonzero(sample < 0) < SAMPLE // 2:
                some = (links < 0).nonzero()[0]
                links[some] = self._walk(gather(links, some), lanes, lanes.pick(which, some))
                return links
            else:
                some = (links < first).nonzero()[0]
                theirs = gather(links, some)
                theirs += junction.follow(first - theirs, lanes, lanes.pick(which, some))
                links[some] = theirs
        raise ChaseError(
            "A turn never ends under this policy. Have it spend an action, or end the turn."
        )
