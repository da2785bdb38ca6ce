"""Takes one person's turn in many lanes at once."""

import numpy as np

from ..core.errors import ChaseError
from .columns import BASE
from .crowd import Crowd
from .lanes import Lanes, Which, pick
from .lookup import Ints
from .schedule import Exits
from .station import CALL, EXIT, KIND, LOOK, TOUCH, Station

MAX_STEPS = 500  # rows in one turn, and nodes between two rows
ROW_MULTIPLIER = 0x2C9277B5
ENDLESS = "A turn never ends under this policy. Have it spend an action, or end the turn."


class Turns:
    def __init__(self, station: Station) -> None:
        self.station, self.columns = station, station.columns
        self.crowds: dict[int, Crowd] = {}
        self.first_crowd: Crowd | None = None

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
        dice, multiplier, exits = lanes.roll(which), 1, Exits()
        for _ in range(MAX_STEPS):
            outcomes = station.draws.draw(links, dice)
            own = lanes.numbers[station.row]
            if which is None:
                np.maximum(outcomes, BASE, out=own)
            else:
                own[which] = np.maximum(outcomes, BASE)
            if not len(some := (outcomes < 0).nonzero()[0]):
                return exits
            which = pick(which, some)
            links = self._walk(outcomes.take(some), lanes, which, multiplier)
            if len(some := (links < 0).nonzero()[0]):
                done, nodes = which.take(some), -links.take(some)
                lanes.numbers[station.row][done] = station.numbers.array.take(nodes)
                exits.append((done, station.operations.array.take(nodes)))
                if len(done) == len(which):
                    return exits
                some = (links > 0).nonzero()[0]
                links, which = links.take(some), which.take(some)
            multiplier = multiplier * ROW_MULTIPLIER % 2**32
            dice = lanes.dice.take(which) * np.uint32(multiplier)
        raise ChaseError(ENDLESS)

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
                nodes = first - links.take(some)
                links[some] = self._pass(kind, nodes, lanes, which.take(some), multiplier)
        raise ChaseError(ENDLESS)

    def _pass(self, kind: int, nodes: Ints, lanes: Lanes, which: Ints, multiplier: int) -> Ints:
        if kind == TOUCH:
            return self._touch(nodes, lanes, which)
        if kind == CALL:
            return self._call(nodes, lanes, which, multiplier)
        if kind not in self.crowds:
            look = self.station.looks[kind - LOOK]
            self.crowds[kind] = Crowd(self.station, look, lambda nodes, *_: -nodes)
        return self.crowds[kind].follow(nodes, len(self.station.nodes), lanes, which)

    def _touch(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        station, columns = self.station, self.columns

        def fill(some: Ints) -> list[int]:
            return list(map(station.after_touch, nodes[some].tolist(), lanes.states(which[some])))

        touches = station.operations.array.take(nodes)
        places = (columns.touched_row.array * lanes.size).take(touches) + which
        numbers = lanes.numbers.ravel()
        codes, numbers[places] = columns.apply(touches, numbers.take(places))
        return station.children(nodes, len(station.nodes), codes, columns.most_codes, fill)

    def _call(self, nodes: Ints, lanes: Lanes, which: Ints, multiplier: int) -> Ints:
        station, calls = self.station, self.station.calls

        def fill(some: Ints) -> list[int]:
            states = lanes.states(which[some])
            return list(map(station.after_call, nodes[some].tolist(), codes[some].tolist(), states))

        dice = lanes.dice.take(which) * station.numbers.array.take(nodes) * np.uint32(multiplier)
        codes = calls.make(station.operations.array.take(nodes), lanes, which, dice)
        return station.children(nodes, len(station.nodes), codes, calls.most_sequels, fill)
