"""Looking over those on someone's trail. See `Board.least`."""

from .pieces import Runner
from .pursuit import Pursuit
from .terrain import MAX_LEAD

Ranked = tuple[int, int, str]  # someone's trail, their rank, and their id


def nearest(pursuit: Pursuit, me: Runner, besides: Runner | None = None) -> Runner | None:
    """Those in sight come first."""
    if len(quarry := pursuit.side("quarry")) == 1:  # who is no crowd
        return None if besides else next(pursuit.on_trail(me, quarry), None)
    id = pursuit.least(_on_trail, (me.trail, besides.id if besides else ""), _by_lead, quarry)
    return pursuit.by_id(id) if id else None


def obstructer(pursuit: Pursuit, me: Runner) -> Runner | None:
    """The first whose obstacle lies in the way (L7)."""
    if len(quarry := pursuit.side("quarry")) == 1:
        return nearest(pursuit, me) if quarry[0].obstacle else None
    id = pursuit.least(_on_trail, (me.trail, ""), _with_obstacle, quarry)
    return pursuit.by_id(id) if id else None


def others_follow(pursuit: Pursuit, lost: Runner) -> bool:
    """Whether any pursuer is left on the trail of one who is out."""
    if len(pursuers := pursuit.side("pursuer")) == 1:
        return False
    return bool(pursuit.least(_on_trail, (lost.trail, ""), _following, pursuers))


def _following(pursuit: Pursuit, pursuer: Runner) -> Ranked | None:
    return (pursuer.trail, 0, "anyone") if pursuer.running else None


def _by_lead(pursuit: Pursuit, quarry: Runner) -> Ranked | None:
    if not quarry.running:
        return None
    return quarry.trail, quarry.lead + 2 * MAX_LEAD * quarry.unseen, quarry.id


def _with_obstacle(pursuit: Pursuit, quarry: Runner) -> Ranked | None:
    return (quarry.trail, 0, quarry.id) if quarry.obstacle and quarry.running else None


def _on_trail(pursuit: Pursuit, mine: tuple[int, str], seen: Ranked) -> tuple[int, str] | None:
    trail, rank, id = seen
    return (rank, id) if trail == mine[0] and id != mine[1] else None
