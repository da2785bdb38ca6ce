"""The gauge: a lane for each Lead, from caught to the escape threshold (L1, L21)."""

from collections.abc import Iterator, Mapping, Sequence

from ..core.view import Line, Link, Map, Shortcut, Stop, Token
from .pieces import Runner
from .pursuit import Pursuit
from .terrain import distance

_WHO = ("who", "{name}")
SHORTCUTS = (
    Shortcut("stop", "Put a quarry here", "place", (("place", "{name}"),)),
    Shortcut("token", "Place", "place", (_WHO,)),
    Shortcut("token", "Decide their fate", "fate", (_WHO,)),
    Shortcut("token", "Meets an impassable barrier", "impasse", (_WHO,)),
    Shortcut("token", "Is killed by the terrain", "perish", (_WHO,)),
    Shortcut("token", "Remove", "remove", (("what", "{name}"),), asks=False),
    Shortcut("drop", "Place", "place", (_WHO, ("place", "{to}")), asks=False),
)


def _owner(pursuit: Pursuit, quarry: Runner) -> Runner:
    """Whose lane a quarry is on. Those who share a Lead share a lane, even once they drop out."""
    lane = (q for q in pursuit.side("quarry") if pursuit.stop(q, 0) == pursuit.stop(quarry, 0))
    return max(lane, key=lambda other: (other.running, other.lead))


def _stop(pursuit: Pursuit, quarry: Runner, lead: int) -> str:
    return pursuit.stop(quarry, min(lead, _owner(pursuit, quarry).threshold))


def chart(pursuit: Pursuit, quarry: Sequence[Runner]) -> Map:
    owners = list(dict.fromkeys(_owner(pursuit, me) for me in quarry))
    stops, lines = list[Stop](), []
    for owner in owners:
        lane = list(_stops(pursuit, owner, owners[-1]))
        links = (Link("filled" if n < owner.shown_lead else "faint") for n in range(len(lane) - 1))
        lines.append(Line(tuple(stop.id for stop in lane), tuple(links)))
        stops += lane
    return Map(tuple(stops), tuple(lines), SHORTCUTS)


def _stops(pursuit: Pursuit, owner: Runner, last: Runner) -> Iterator[Stop]:
    """The last lane bears the scale, and another has words only where it differs."""
    goal = owner.threshold
    for n in range(goal + 1):
        yield Stop(
            pursuit.stop(owner, n),
            str(n),
            "escaped" if n == goal else distance(n),
            safe=n == goal,
            figure=str(n),
            tone="" if n else "pursuer",
            quiet=owner is not last and (goal == last.threshold or n < min(goal, last.threshold)),
        )


def tokens(pursuit: Pursuit, letters: Mapping[Runner, str], me: Runner | None) -> Iterator[Token]:
    """A pursuer stands at 0 behind the nearest quarry, or a step ahead of one whom they block."""
    quarry = pursuit.side("quarry")
    for person in pursuit.people:
        if person.side == "quarry":
            stop = _stop(pursuit, person, person.shown_lead)
        elif blocked := [q for q in pursuit.followed(person) if _blocks(person, q)]:
            stop = _stop(pursuit, blocked[0], blocked[0].lead + 1)
        else:
            near = min(quarry, key=lambda q: (q.trail != person.trail, not q.running, q.shown_lead))
            stop = _stop(pursuit, near, 0)
        yield Token(
            person.id,
            person.name,
            letters[person],
            person.side,
            stop,
            person is me,
            "down" if person.wounds >= person.sheet.max_wounds
            else "out" if not person.running
            else "hidden" if person.unseen
            else "",
        )  # fmt: skip


def _blocks(pursuer: Runner, quarry: Runner) -> bool:
    return pursuer.running and pursuer.id in quarry.blockers
