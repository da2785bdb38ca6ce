"""The gauge: a lane for each Lead, from caught to the escape threshold (L1, L21)."""

from collections.abc import Iterator, Mapping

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

Lanes = Mapping[Runner, Runner]  # for each quarry, the one whose lane they are on


def lanes(pursuit: Pursuit) -> Lanes:
    """Those who share a Lead share a lane, along with any of them who have dropped out."""
    quarry = pursuit.side("quarry")
    if not pursuit.setup.together:
        return {me: me for me in quarry}
    ranked = sorted(quarry, key=lambda me: (not me.running, -me.lead))
    return {me: next(other for other in ranked if other.trail == me.trail) for me in quarry}


def _stop(owner: Runner, lead: int) -> str:
    return f"{owner.id}:{min(lead, owner.threshold)}"


def chart(pursuit: Pursuit) -> Map:
    stops, lines = list[Stop](), []
    for owner in dict.fromkeys(lanes(pursuit).values()):
        lane = list(_stops(owner))
        links = (Link("filled" if n < owner.shown_lead else "faint") for n in range(len(lane) - 1))
        lines.append(Line(tuple(stop.id for stop in lane), tuple(links)))
        stops += lane
    return Map(tuple(stops), tuple(lines), SHORTCUTS)


def _stops(owner: Runner) -> Iterator[Stop]:
    for n in range(owner.threshold + 1):
        free = n == owner.threshold
        yield Stop(
            _stop(owner, n),
            str(n),
            "escaped" if free else distance(n),
            safe=free,
            figure=str(n),
            tone="" if n else "pursuer",
        )


def tokens(pursuit: Pursuit, letters: Mapping[Runner, str], me: Runner | None) -> Iterator[Token]:
    """A pursuer stands at 0 behind the nearest quarry, or a step ahead of one whom they block."""
    lane = lanes(pursuit)
    for person in pursuit.people:
        if person.side == "quarry":
            stop = _stop(lane[person], person.shown_lead)
        elif blocked := [q for q in pursuit.followed(person) if _blocks(person, q)]:
            stop = _stop(lane[blocked[0]], blocked[0].lead + 1)
        else:
            near = min(lane, key=lambda q: (q.trail != person.trail, not q.running, q.shown_lead))
            stop = _stop(lane[near], 0)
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
