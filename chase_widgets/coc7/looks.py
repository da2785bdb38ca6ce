"""Looking over a crowd: who is nearest, and who is here. See `Board.least`."""

from collections.abc import Sequence

from .pieces import Runner
from .track import Track

Spotted = tuple[int, str]  # a location, and the id of who is there


def whereabouts(track: Track, other: Runner) -> int | None:
    return other.at if other.running else None


def spotted(track: Track, other: Runner) -> Spotted | None:
    at = whereabouts(track, other)
    return None if at is None else (at, other.id)


def remoteness(track: Track, here: int, there: int) -> int:
    """Of two that are equally far, the one along the main route is the nearer."""
    exit = track.route.toward(here, frozenset([there]))
    return 2 * track.route.gap(here, there) + bool(exit and not exit.main)


def gap_to(track: Track, me: Runner, others: Sequence[Runner]) -> int | None:
    """How far the nearest is."""
    return track.least(_gap, me.place, whereabouts, others)


def nearest(track: Track, me: Runner, others: Sequence[Runner]) -> int | None:
    """Where the nearest is."""
    return track.least(_place, me.place, whereabouts, others)


def beside(track: Track, me: Runner, others: Sequence[Runner]) -> Runner | None:
    """The first listed who is in the same location."""
    id = track.least(same_place, me.at, spotted, others)
    return track.by_id(id) if id else None


def _gap(track: Track, here: int, there: int) -> tuple[int, int]:
    return (gap := track.route.gap(here, there)), gap


def _place(track: Track, here: int, there: int) -> tuple[int, int]:
    return remoteness(track, here, there), there


def same_place(track: Track, here: int | None, other: Spotted) -> tuple[int, str] | None:
    return (0, other[1]) if other[0] == here else None
