"""Looking over the quarry on someone's trail. See `Board.least`."""

from collections.abc import Callable

from .pieces import Runner
from .pursuit import Pursuit
from .terrain import MAX_LEAD

Ranked = tuple[int, int, str]  # a quarry's trail, their rank, and their id


def nearest(pursuit: Pursuit, me: Runner, besides: Runner | None = None) -> Runner | None:
    """Those in sight come first."""
    return _first(pursuit, me, _by_lead, besides)


def obstructer(pursuit: Pursuit, me: Runner) -> Runner | None:
    """The first whose obstacle lies in the way (L7)."""
    return _first(pursuit, me, _with_obstacle, None)


def _first(
    pursuit: Pursuit,
    me: Runner,
    sight: Callable[[Pursuit, Runner], Ranked | None],
    besides: Runner | None,
) -> Runner | None:
    quarry = pursuit.side("quarry")
    if len(quarry) == 1:  # who is no crowd
        seen = sight(pursuit, quarry[0])
        return quarry[0] if seen and seen[0] == me.trail and not besides else None
    id = pursuit.least(_on_trail, (me.trail, besides.id if besides else ""), sight, quarry)
    return pursuit.by_id(id) if id else None


def _by_lead(pursuit: Pursuit, quarry: Runner) -> Ranked | None:
    if not quarry.running:
        return None
    return quarry.trail, quarry.lead + 2 * MAX_LEAD * quarry.unseen, quarry.id


def _with_obstacle(pursuit: Pursuit, quarry: Runner) -> Ranked | None:
    return (quarry.trail, 0, quarry.id) if quarry.obstacle and quarry.running else None


def _on_trail(pursuit: Pursuit, mine: tuple[int, str], seen: Ranked) -> tuple[int, str] | None:
    trail, rank, id = seen
    return (rank, id) if trail == mine[0] and id != mine[1] else None
