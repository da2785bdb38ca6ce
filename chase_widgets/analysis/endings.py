"""The ways that a chase came to rest, in one form whether they were worked out or played."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.board import Fate, Person
from .tables import AnyBoard, Tables
from .tracing import Query


class Reading(NamedTuple):
    """What a query answers at each ending, as an index into `answers`."""

    codes: NDArray[Any]
    answers: list[Any]


class Endings(NamedTuple):
    weights: NDArray[np.float64] | None  # the chance of each; None for playouts, which weigh alike
    over: NDArray[np.bool_]  # False where play would go on
    rounds: NDArray[Any]  # begun on the way there
    read: Callable[[Query], Reading]


def fate(board: AnyBoard, me: Person) -> tuple[Fate | None, str]:
    return me.fate, me.reason if me.fate else ""


def ending_cells(tables: Tables) -> int:
    """The cells that `fate` reads."""
    quarry = tables.board.side("quarry")
    return sum(tables.packing[me.id, name].mask for me in quarry for name in ("status", "reason"))
