"""Takes one person's turn in many lanes at once."""

import numpy as np

from ..core.errors import ChaseError
from .columns import CODE
from .crowd import Crowd
from .lanes import Lanes, Which, pick
from .lookup import Ints
from .station import EXIT, ROW, TOUCH, Station

MAX_DRAWS = 200  # in one turn


class Turns:
    def __init__(self, station: Station) -> None:
        self.station, self.columns = station, station.columns
        self.crowds: dict[int, Crowd] = {}
        self.first_crowd: Crowd | None = None

    def take(self, lanes: Lanes, which: Which) -> list[tuple[Ints, Ints]]:
        """Returns the lanes that did not go by a shortcut, with their stops."""
        station, draws = self.station, self.station.draws
        own = lanes.numbers[station.row]
        if which is not None:
            own = own.take(which)
        elif lanes.playing < lanes.size:
            own *= lanes.alive
        at = self._begin(own, lanes, which)
        if len(some := (at < 0).nonzero()[0]):
            at[some] = self._walk(at.take(some), lanes, pick(which, some))[0]

        dice = lanes.roll(which)
        numbers = draws.quickly(at, dice)
        lanes.numbers[station.row, slice(None) if which is None else which] = numbers
        exits: list[tuple[Ints, Ints]] = []
        some = (numbers < 0).nonzero()[0]
        at, dice, which = at.take(some), dice.take(some), pick(which, some)
        for _ in range(MAX_DRAWS):
            if not len(which):
                station.recent.clear()
                return exits
            outcomes = draws.surely(at, dice)
            numbers = draws.shortcuts.array.take(outcomes)
            lanes.numbers[station.row][which] = np.maximum(numbers, 1)
            if not len(some := (numbers < 0).nonzero()[0]):
                which = some
                continue
            which = which.take(some)
            at, kinds = self._walk(draws.targets.array.take(outcomes.take(some)), lanes, which)
            done, nodes = which, -at
            if more := not kinds.all():
                done, nodes = which[kinds == EXIT], nodes[kinds == EXIT]
            lanes.numbers[station.row][done] = station.numbers.array.take(nodes)
            exits.append((done, station.touches.array.take(nodes)))
            which, at = (which[kinds == ROW], at[kinds == ROW]) if more else (which[:0], at)
            dice = lanes.roll(which) if more else dice
        raise ChaseError("A turn never ends under this policy. Have it spend an action or end.")

    def _begin(self, own: Ints, lanes: Lanes, which: Which) -> Ints:
        station = self.station
        if station.first_look is None:
            return self._enter(own, lanes, which)
        if not self.first_crowd:
            self.first_crowd = Crowd(station, station.first_look, self._enter)
        return self.first_crowd.follow(own, len(self.columns.changes[station.row]), lanes, which)

    def _enter(self, own: Ints, lanes: Lanes, which: Which) -> Ints:
        def fill(some: Ints) -> list[int]:
            return self.station.enter(own[some], lanes.states(pick(which, some)))

        count = len(self.columns.changes[self.station.row])
        return self.station.entries(own, count, None, 1, fill)

    def _walk(self, at: Ints, lanes: Lanes, which: Ints) -> tuple[Ints, Ints]:
        """On to a row or an exit, with the kind of each."""
        station = self.station
        for _ in range(10 * MAX_DRAWS):
            nodes = -at
            kinds = station.kinds.array.take(nodes, mode="clip")
            if (kind := int(kinds[kinds.argmax()])) < TOUCH:
                return at, kinds
            some = (kinds == kind).nonzero()[0]
            nodes, where = nodes.take(some), which.take(some)
            if kind == TOUCH:
                at[some] = self._touch(nodes, lanes, where)
                continue
            if kind not in self.crowds:
                self.crowds[kind] = Crowd(station, kind, lambda nodes, *_: -nodes)
            at[some] = self.crowds[kind].follow(nodes, len(station.nodes), lanes, where)
        raise ChaseError("A turn never ends under this policy. Have it spend an action or end.")

    def _touch(self, nodes: Ints, lanes: Lanes, which: Ints) -> Ints:
        station, columns = self.station, self.columns

        def fill(some: Ints) -> list[int]:
            return list(map(station.follow, nodes[some].tolist(), lanes.states(which[some])))

        touches = station.touches.array.take(nodes)
        places = columns.touched_row.array.take(touches) * lanes.size + which
        numbers = lanes.numbers.ravel()
        results = columns.apply(touches, numbers.take(places))
        numbers[places] = results  # the cast drops the code
        return station.children(
            nodes, len(station.nodes), results >> CODE, columns.most_codes, fill
        )
