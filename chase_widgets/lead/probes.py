"""What the what-if questions look at, and what they try changing."""

from collections.abc import Iterator

from ..core.actions import AnyAction
from ..core.probes import Lever, Probes, Repertoire
from .pieces import Runner
from .pursuit import Pursuit
from .rules.endings import Parley
from .rules.fleeing import Fight

_SKILLS = {"quarry": ("Stealth", "Deception"), "pursuer": ("Notice", "Navigation")}


def _harm(pursuit: Pursuit, me: Runner) -> int:
    return me.wounds


def _caught_at(pursuit: Pursuit, me: Runner) -> str | None:
    """At Lead 0, or wherever they dropped."""
    return pursuit.stop(me, me.lead) if me.fate == "caught" else None


def _levers(pursuit: Pursuit) -> Iterator[Lever]:
    for me in pursuit.people:
        if me.running:
            own = ["lead"] if me.side == "quarry" else []
            keys = (*own, "forma", "anima", "umbra", pursuit.sprint_ability()[1], *_SKILLS[me.side])
            yield from (Lever(me.name, key) for key in keys)


def _tactics(pursuit: Pursuit, me: Runner) -> Iterator[AnyAction]:
    """Less what the story decides."""
    return (action for action in pursuit.actions(me) if not isinstance(action, Parley | Fight))


_BEST = "Best play chooses among all legal actions but a parley. An ambush ends it, undecided."

PROBES = Probes(_harm, _caught_at, _levers, Repertoire("best", _BEST, _tactics))
