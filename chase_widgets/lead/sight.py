"""What the players may see: a lane for each Lead that they know, and who is on it."""

from collections.abc import Sequence

from ..core.board import spans
from ..core.sides import players_side
from ..core.view import BEYOND, Line, Link, Map, Sight, Span, Stop, Token
from .chart import chart, tokens
from .pieces import Runner
from .pursuit import Pursuit


def sight(pursuit: Pursuit) -> Sight:
    """Players who pursue do not know the Lead of a quarry whom they have lost sight of (L11)."""
    side = players_side(pursuit.setup)
    quarry = [q for q in pursuit.side("quarry") if side == "quarry" or not q.unseen]
    seen = [*quarry, *pursuit.side("pursuer")]
    order = pursuit.order() if pursuit.clock.started else pursuit.people
    map = _gauge(pursuit, quarry)
    cards = pursuit.scene().cards
    grounds = {me.ground.casefold() for me in pursuit.side(side)}
    return Sight(
        side,
        [person.name for person in order if person in seen],
        _sentence(pursuit, quarry),
        map,
        _tokens(pursuit, quarry, map),
        [card for card in cards if card["side"] == side]
        + [
            card | {"corner": ""}  # it tells of what lies ahead
            for card in cards
            if not card["side"] and card["name"].casefold() in grounds
        ],
        [me.ground for me in pursuit.side(side)],
    )


def _gauge(pursuit: Pursuit, quarry: Sequence[Runner]) -> Map:
    if not quarry:
        trail = Stop("trail", "", "On the trail", tone="pursuer")
        return Map((trail, BEYOND), (Line((trail.id, BEYOND.id), (Link("faint"),)),))
    return chart(pursuit, quarry)._replace(shortcuts=())


def _tokens(pursuit: Pursuit, quarry: Sequence[Runner], map: Map) -> tuple[Token, ...]:
    """A pursuer stands behind a quarry in sight, since the nearest may be one who is not."""
    drawn = {t.id: t for t in tokens(pursuit, dict.fromkeys(pursuit.people, ""), None)}
    back = {id: line.stops[0] for line in map.lines for id in line.stops}
    found = [drawn[q.id] for q in quarry]
    for me in pursuit.side("pursuer"):
        token, followed = drawn[me.id], [q for q in quarry if q.trail == me.trail] or quarry
        if len(quarry) < len(pursuit.side("quarry")):
            stop = back[drawn[followed[0].id].stop] if quarry else map.stops[0].id
            token = token._replace(stop=stop)
        found.append(token)
    return tuple(found)


def _sentence(pursuit: Pursuit, quarry: Sequence[Runner]) -> list[Span]:
    if not (running := [q for q in quarry if q.running]):
        return []
    me = min(running, key=lambda q: (q is not pursuit.decider(), q.lead))
    lead = f" has a Lead of {me.lead}, and gets away at {me.threshold}."
    return [*spans([me]), (lead, "")]
