"""Takes one person's turn in many lanes at once.

No index here is out of range: `take` is told to wrap only because that is its quickest mode.
"""

import numpy as np

from ..core.errors import ChaseError
from .columns import BASE
from .crowd import Crowd
from .lanes import Lanes, Which, pick
from .lookup import Ints
from .schedule import Exits, by_stop
from .station import CALL, EXIT, KIND, LOOK, READ, WRITE, Station

MAX_STEPS = 500  # rows in one turn, and nodes between two rows
ROW_MULTIPLIER = 0x2C9277B5
ENDLESS = "A turn never ends under this policy. Have it spend an action, or end the turn."


class Turns:
    def __init__(self, station: Station) -> None:
        self.station, self.columns = station, station.columns
        self.crowds: dict[int, Crowd] = {}
        self.first_crowd: Crowd | None = None

    @property
    def crowd_bytes(self) -> int:
        return sum(crowd.bytes for crowd in (self.first_crowd, *self.crowds.values()) if crowd)

    def take(self, lanes: Lanes, which: Which) -> Exits:
        """Returns the lanes that may not have come to the usual stop."""
        station = self.station
        own = lanes.numbers[station.row]
        if which is not None:
            own = own.take(which)
        elif lanes.playing < lanes.size:
            own *= lanes.alive
        links = self._begin(own, lanes, which)
        if links[links.argmin()] < 0:
            some = (links < 0).nonzero()[0]
            links[some] = self._walk(links.take(some), lanes, pick(which, some), 1)
        dice, multiplier = lanes.roll(which), 1
        leaving: list[tuple[Ints, Ints]] = []  # lanes, and their links
        for _ in range(MAX_STEPS):
            own = lanes.numbers[station.row]
            outcomes = station.draws.draw(links, dice, own if which is None else None)
            if which is not None:
                own[which] = outcomes
            if not len(some := (outcomes < 0).nonzero()[0]):
                break
            which, links = pick(which, some), outcomes.take(some, mode="wrap")
            own[which] = BASE  # meanwhile, their nodes know the owner's cells
            links = self._walk(links, lanes, which, multiplier)
            if links.item(links.argmax()) < 0:
                leaving.append((which, links))
                break
            if links.item(links.argmin()) < 0:
                some = (links < 0).nonzero()[0]
                leaving.append((which.take(some), links.take(some)))
                links[some] = station.idle  # which is quicker than to leave them out
            multiplier = multiplier * ROW_MULTIPLIER % 2**32
            dice = lanes.dice.take(which, mode="wrap")
            dice *= multiplier
        else:
            raise ChaseError(ENDLESS)
        return self._leave(lanes, leaving) if leaving else []

    def _leave(self, lanes: Lanes, leaving: list[tuple[Ints, Ints]]) -> Exits:
        which, links = map(np.concatenate, zip(*leaving, strict=True))
        station, nodes = self.station, (-links).astype(np.intp)
        lanes.numbers[station.row][which] = station.numbers.array.take(nodes, mode="wrap")
        return by_stop(which, station.operations.array.take(nodes, mode="wrap"))

    def _begin(self, own: Ints, lanes: Lanes, which: Which) -> Ints:
        station = self.station
        if station.first_look is None:
            return self._enter(own, lanes, which)
        if not self.first_crowd:
            self.first_crowd = Crowd(station, station.first_look, self._enter)
        return self.first_crowd.follow(own, len(self.columns.changes[station.row]), lanes, which)

    def _enter(self, own: Ints, lanes: Lanes, which: Which) -> Ints:
        def fill(some: Ints) -> list[int]:
            states = lanes.states(pick(which, some))
            return list(map(self.station.enter, own[some].tolist(), states))

        count = len(self.columns.changes[self.station.row])
        return self.station.entries(own, count, None, 1, fill)

    def _walk(self, links: Ints, lanes: Lanes, which: Ints, multiplier: int) -> Ints:
        """On to a row or an exit."""
        for _ in range(MAX_STEPS):
            if (kind := -links.item(links.argmin()) >> KIND) <= EXIT:
                return links
            first = -(kind << KIND)
            if links.item(links.argmax()) < first:
                links = self._pass(kind, first - links, lanes, which, multiplier)
            else:
                some = (links < first).nonzero()[0]
                nodes, those = first - links.take(some, mode="wrap"), which.take(some, mode="wrap")
                links[some] = self._pass(kind, nodes, lanes, those, multiplier)
        raise ChaseError(ENDLESS)

    def _pass(self, kind: int, nodes: Ints, lanes: Lanes, which: Ints, multiplier: int) -> Ints:
        if kind == READ:
            return self._read(nodes, lanes, which)
        if kind == WRITE:
            return self._write(nodes, lanes, which)
        if kind == CALL:
            return self._call(nodes, lanes, which, multiplier)
        if kind not in self.crowds:
            look = self.station.looks[kind - LOOK]
            self.crowds[kind] = Crowd(self.station, look, lambda nodes, *_: -nodes)
        return self.crowds[kind].follow(nodes, len(self.station.nodes), lanes, which)

    def _read(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        station, columns = self.station, self.columns

        def fill(some: Ints) -> list[int]:
            return list(map(station.after_read, nodes[some].tolist(), lanes.states(which[some])))

        touches = station.operations.array.take(nodes, mode="wrap")
        places = lanes.places(columns.touched_row.array, touches, which)
        codes = columns.apply(touches, lanes.numbers.take(places, mode="wrap"))
        return station.children(nodes, len(station.nodes), codes, _bound(codes), fill)

    def _write(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        station, numbers = self.station, lanes.numbers.ravel()
        touches = station.operations.array.take(nodes, mode="wrap")
        places = lanes.places(self.columns.touched_row.array, touches, which)
        numbers[places] = self.columns.apply(touches, numbers.take(places, mode="wrap"))
        return station.numbers.array.take(nodes, mode="wrap")

    def _call(self, nodes: Ints, lanes: Lanes, which: Ints, multiplier: int) -> Ints:
        station, calls = self.station, self.station.calls

        def fill(some: Ints) -> list[int]:
            states = lanes.states(which[some])
            return list(map(station.after_call, nodes[some].tolist(), codes[some].tolist(), states))

        wide = nodes.astype(np.intp)
        dice = lanes.dice.take(which, mode="wrap")
        dice *= station.numbers.array.view(np.uint32).take(wide, mode="wrap")
        dice *= multiplier
        codes = calls.make(station.operations.array.take(wide, mode="wrap"), lanes, which, dice)
        return station.children(nodes, len(station.nodes), codes, calls.most_sequels, fill)


def _bound(codes: Ints) -> int:
    return int(codes.item(codes.argmax())) + 1
