"""The ways that a chase came to rest, in one form whether they were worked out or played."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.board import AnyBoard, Fate, Person
from .chain import TICK
from .effects import Query
from .packing import Liveness
from .tables import Point, Tables


class Reading(NamedTuple):
    """What a query answers at each ending, as an index into `answers`, which may repeat."""

    codes: NDArray[Any]
    answers: list[Any]


class Endings(NamedTuple):
    weights: NDArray[np.float64] | None  # the chance of each; None for playouts, which weigh alike
    over: NDArray[np.bool_]  # False where play would go on
    rounds: NDArray[Any]  # begun on the way there
    read: Callable[[Query], Reading]


def listed(tables: Tables, liveness: Liveness, masses: list[tuple[Point, complex]]) -> Endings:
    """From the mass that has come to rest at each point."""
    masses = [(point, mass) for point, mass in masses if mass.real > 0]

    def read(query: Query) -> Reading:
        facts = [tables.tracer.fact(query, state) for (_, state), _ in masses]
        for fact in set(facts):
            liveness.note(fact.reads)
        return Reading(np.arange(len(facts)), [fact.value for fact in facts])

    mass = np.array([mass for _, mass in masses], complex)
    over = np.array([not agenda for (agenda, _), _ in masses])
    return Endings(mass.real, over, mass.imag / TICK / mass.real, read)


def fate(board: AnyBoard, me: Person) -> tuple[Fate | None, str]:
    return me.fate, me.reason if me.fate else ""


def ending_cells(tables: Tables) -> int:
    """The cells that `fate` reads."""
    quarry = tables.board.side("quarry")
    return sum(tables.packing[me.id, name].mask for me in quarry for name in ("status", "reason"))
