"""Effects that are tabled apart, such as a wound, played in many lanes at once.

Each acts on a row of its own, so hit points multiply nothing in the turn that calls it.
"""

import numpy as np

from .columns import Columns
from .draws import Draws
from .lanes import Lanes
from .lookup import Growing, Ints, Lookup
from .tracing import Agenda, Effect

SEQUEL = 18  # an outcome is its sequel's code in the bits from here up, above the new number


class Calls:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.numbers: dict[Effect, int] = {}
        self.effects: list[Effect] = []
        self.sequels: list[list[Agenda]] = []  # what may follow from each
        self.most_sequels = 1
        self.rows, self.lookup, self.draws = Growing(np.intp), Lookup(), Draws()

    def number(self, effect: Effect) -> int:
        if effect not in self.numbers:
            self.numbers[effect] = len(self.effects)
            self.effects.append(effect)
            self.sequels.append([])
            self.rows.append(self.columns.row(effect.part))
        return self.numbers[effect]

    def make(self, calls: Ints, lanes: Lanes, which: Ints, dice: Ints) -> Ints:
        """Returns the code of each lane's sequel."""

        def fill(some: Ints) -> list[int]:
            return list(map(self._table, calls[some].tolist(), before[some].tolist()))

        numbers = lanes.numbers.ravel()
        places = lanes.places(self.rows.array, calls, which)
        before = numbers.take(places, mode="wrap")
        rows = self.lookup(calls, len(self.effects), before, self.columns.most, fill)
        outcomes = self.draws.draw(rows, dice)
        numbers[places] = outcomes & (1 << SEQUEL) - 1
        return outcomes >> SEQUEL

    def _table(self, call: int, number: int) -> int:
        columns, effect, sequels = self.columns, self.effects[call], self.sequels[call]
        place, base = columns.row(effect.part), columns.base
        state = base ^ columns.changes[place][number]
        row = columns.tables.call(effect, state)
        columns.liveness.note(row.reads)
        outcomes = []
        for _, written, cleared, sequel in row.outcomes:
            if sequel not in sequels:
                sequels.append(sequel)
            after = columns.number(place, (state | written) ^ cleared ^ base)
            outcomes.append(sequels.index(sequel) << SEQUEL | after)
        self.most_sequels = max(self.most_sequels, len(sequels))
        return self.draws.add([chance for chance, *_ in row.outcomes], outcomes)
