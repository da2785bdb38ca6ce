"""The gauge: a lane for each Lead, from caught to the escape threshold (L1, L21)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache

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


def _owners(pursuit: Pursuit) -> dict[Runner, Runner]:
    """Whose lane each quarry is on. Those who share a Lead share one, even once they drop out."""
    lanes: dict[str, list[Runner]] = {}
    for quarry in pursuit.side("quarry"):
        lanes.setdefault(pursuit.stop(quarry, 0), []).append(quarry)
    owners = {max(lane, key=lambda q: (q.running, q.lead)): lane for lane in lanes.values()}
    return {quarry: owner for owner, lane in owners.items() for quarry in lane}


def chart(pursuit: Pursuit, quarry: Sequence[Runner]) -> Map:
    owners = list(dict.fromkeys(map(_owners(pursuit).__getitem__, quarry)))
    stops, lines = list[Stop](), []
    for owner in owners:
        ids = tuple(pursuit.stop(owner, n) for n in range(owner.threshold + 1))
        lane, line = _lane(
            ids, owner.shown_lead, 0 if owner is owners[-1] else owners[-1].threshold
        )
        stops += lane
        lines.append(line)
    return Map(tuple(stops), tuple(lines), SHORTCUTS)


@lru_cache(512)
def _lane(ids: tuple[str, ...], lead: int, scale: int) -> tuple[list[Stop], Line]:
    """The last lane bears the scale, which runs to `scale`. Another has words where it differs."""
    goal = len(ids) - 1
    stops = [
        Stop(
            id,
            str(n),
            "escaped" if n == goal else distance(n),
            safe=n == goal,
            figure=str(n),
            tone="" if n else "pursuer",
            quiet=goal == scale or n < min(goal, scale),
        )
        for n, id in enumerate(ids)
    ]
    return stops, Line(ids, tuple(Link("filled" if n < lead else "faint") for n in range(goal)))


def tokens(pursuit: Pursuit, letters: Mapping[Runner, str], me: Runner | None) -> Iterator[Token]:
    """A pursuer stands at 0 behind the nearest quarry, or a step ahead of one whom they block."""
    quarry, owners = pursuit.side("quarry"), _owners(pursuit)
    hindered = [q for q in quarry if q.blockers]

    def at(quarry: Runner, lead: int) -> str:
        return pursuit.stop(quarry, min(lead, owners[quarry].threshold))

    @cache
    def behind(trail: object) -> str:
        return at(min(quarry, key=lambda q: (q.trail != trail, not q.running, q.shown_lead)), 0)

    for person in pursuit.people:
        if person.side == "quarry":
            stop = at(person, person.shown_lead)
        elif person.running and (held := blocked(pursuit, person, hindered)):
            stop = at(held[0], held[0].lead + 1)
        else:
            stop = behind(person.trail)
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


def blocked(pursuit: Pursuit, me: Runner, quarry: Sequence[Runner]) -> list[Runner]:
    """Those of `quarry` whom they stand ahead of (L23)."""
    return [q for q in pursuit.on_trail(me, quarry) if me.id in q.blockers]
