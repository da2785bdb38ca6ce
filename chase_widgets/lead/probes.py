"""What the what-if questions look at, and what they try changing."""

from collections.abc import Iterator

from ..core.probes import Lever, Probes
from .pieces import Runner
from .pursuit import Pursuit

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


PROBES = Probes(_harm, _caught_at, _levers)
