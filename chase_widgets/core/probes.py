"""What the what-if questions need to know of a system, beyond its rules."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple


class Lever(NamedTuple):
    """A small change that is worth asking about. With no key, the thing is taken away."""

    thing: str
    key: str = ""
    by: int = 1


class Repertoire(NamedTuple):
    """What the policy `best` chooses among, besides whatever the system's policies would do."""

    name: str  # of the policy, in every answer
    said: str  # the same in full
    actions: Callable[[Any, Any], Iterable[Any]]  # of a board and a person; legal or not


class Probes(NamedTuple):
    harm: Callable[[Any, Any], int]  # of a board and a person: the hit points lost, or the Wounds
    caught_at: Callable[[Any, Any], str | None]  # the id of the stop, if they were caught
    levers: Callable[[Any], Iterable[Lever]]  # of a board
    repertoire: Repertoire
    endless: Callable[[Any], bool] = lambda board: False  # whether no place is known to be safe
    past_the_end: Callable[[Any], bool] = lambda board: False  # has play gone where odds stop?
