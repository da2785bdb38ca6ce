"""Takes a turn in many lanes at once, whoever has it in each."""

from collections.abc import Generator

import numpy as np

from ..core.errors import ChaseError
from .automaton import ENDLESS, MAX_PASSES, Automaton, Walk
from .columns import IDLE, NUMBER, Columns
from .junctions import SHIFT
from .lanes import Lanes, multiplier
from .lookup import Growing, Ints, Lookup, Pause, constant, gather
from .station import Station
from .stops import ID, RESUMED, Stop

_ID, _AFRESH = constant(ID), multiplier("afresh")


class Turns:
    def __init__(self, columns: Columns) -> None:
        self.columns, self.automaton = columns, Automaton(columns)
        self._stations: dict[str, Station] = {}  # by part
        self._doors: list[tuple[Station, Stop]] = []  # with those of stations that were replaced
        self._entries = Lookup()  # by door and the owner's number
        self._current = Growing(np.int32)  # by stop: its door
        self._rows = Growing(np.intp)  # and its owner's row
        self._varying = 0

    def take(self, lanes: Lanes, which: Ints, common: int | None) -> Generator[None, None, None]:
        """Bring these lanes to their next turns. `common` is the stop that all are at, if any."""
        stops = yield from self._advance(lanes, which, common)
        if stops.item(stops.argmax()) >= RESUMED:
            yield from self._finish(lanes, lanes.pick(which, (stops >= RESUMED).nonzero()[0]))

    def _finish(self, lanes: Lanes, which: Ints) -> Generator[None, None, None]:
        """The rest of the turn, where something is played afresh."""
        seeds = lanes.seeds[which]
        for _ in range(MAX_PASSES):
            stops = lanes.stops[which]
            if (urgent := stops.item(stops.argmax())) < RESUMED:
                lanes.seeds[which] = seeds  # so that other estimates meet the same dice again
                return
            some = which[stops >= urgent & ~ID]
            lanes.seeds[some] *= _AFRESH
            yield from self._advance(lanes, some, None)
        raise ChaseError(ENDLESS)

    def _advance(self, lanes: Lanes, which: Ints, common: int | None) -> Walk:
        """To their next stops, which it returns."""
        self._renew()
        if common:
            door, row = self._current.array.item(common & ID), self._rows.array.item(common & ID)
            own = lanes.numbers[row]
            if lanes.playing < lanes.size:
                own *= lanes.alive
            links = yield from self._enter(door, own, lanes, which)
            lanes.numbers[row] = links  # which keeps just the number
        else:
            ids = (lanes.of(lanes.stops, which) & _ID).astype(np.intp)
            places = lanes.places(self._rows.at(ids), which)
            own = gather(lanes.cells, places)
            links = yield from self._enter(self._current.at(ids), own, lanes, which)
            lanes.cells[places] = links.astype(NUMBER)
        links >>= SHIFT
        if which is lanes.every:
            lanes.stops = links
        else:
            lanes.stops[which] = links
        return links

    def _renew(self) -> None:
        """A door for each stop, and a new station where one took for granted what now varies."""
        listed, stations = self.automaton.stops.listed, self._stations
        if self._varying is not (varying := self.columns.varying):
            self._varying = varying
            for part in [part for part, station in stations.items() if station.assumed & varying]:
                del stations[part]
                for id, stop in enumerate(listed[: self._current.size]):
                    if stop.part == part:
                        self._current.array[id] = self._open(stop)
        while self._current.size < len(listed):
            self._current.append(self._open(stop := listed[self._current.size]))
            self._rows.append(self.columns.row(stop.part))

    def _open(self, stop: Stop) -> int:
        if stop.part not in self._stations:
            self._stations[stop.part] = Station(self.automaton, stop.part)
        self._doors.append((self._stations[stop.part], stop))
        return len(self._doors) - 1

    def _enter(self, doors: Ints | int, own: Ints, lanes: Lanes, which: Ints) -> Walk:
        def fill(some: Ints) -> list[int]:
            indexes = [doors] * len(some) if isinstance(doors, int) else doors[some].tolist()
            found = map(self._doors.__getitem__, indexes)
            ways = zip(found, own[some].tolist(), lanes.states(which[some]), strict=False)
            return [
                station.enter(stop, state) if stop.agenda and number != IDLE else 0
                for (station, stop), number, state in ways
            ]

        while True:
            try:
                links = self._entries(doors, len(self._doors), own, self.columns.most, fill)
            except Pause:
                yield from lanes.pause()
            else:
                return (yield from self.automaton.walk(links, lanes, which))
