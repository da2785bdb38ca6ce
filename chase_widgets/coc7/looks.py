"""Looking over a crowd: who is nearest, and who is here. See `Board.least`."""

from collections.abc import Callable, Iterator, Sequence

from .pieces import Runner
from .track import Track

Spotted = tuple[int, str]  # a location, and the id of who is there
Sight = Callable[[Track, Runner], Spotted | None]


def whereabouts(track: Track, other: Runner) -> int | None:
    return other.at if other.running else None


def spotted(track: Track, other: Runner) -> Spotted | None:
    at = whereabouts(track, other)
    return None if at is None else (at, other.id)


def lying(track: Track, other: Runner) -> Spotted | None:
    """A quarry who is down, and can still be rescued (D7)."""
    at = other.at if other.fallen else None
    return None if at is None else (at, other.id)


def gap_to(track: Track, me: Runner, others: Sequence[Runner]) -> int | None:
    """How far the nearest is."""
    return track.least(_gap, me.place, whereabouts, others)


def nearest(track: Track, me: Runner, others: Sequence[Runner]) -> int | None:
    """Where the nearest is."""
    return track.least(_place, me.place, whereabouts, others)


def present(
    track: Track, me: Runner, others: Sequence[Runner], sight: Sight = spotted
) -> Iterator[Runner]:
    """Those who are in the same location, as they are listed. It looks again for each."""
    found: tuple[str, ...] = ()
    while others[len(found) :] and (id := track.least(_next, (me.at, found), sight, others)):
        found += (id,)
        yield track.by_id(id)


def beside(track: Track, me: Runner, others: Sequence[Runner]) -> Runner | None:
    return next(present(track, me, others), None)


def _gap(track: Track, at: int, there: int) -> tuple[int, int]:
    return (gap := track.route.gap(at, there)), gap


def _place(track: Track, at: int, there: int) -> tuple[int, int]:
    return track.route.remoteness(at, there), there


def _next(
    track: Track, mine: tuple[int | None, tuple[str, ...]], other: Spotted
) -> tuple[int, str] | None:
    return (0, other[1]) if other[0] == mine[0] and other[1] not in mine[1] else None
