"""What the what-if questions look at, and what they try changing."""

from collections.abc import Iterator

from ..core.probes import Lever, Probes, Repertoire
from . import choices
from .pieces import Runner
from .route import Obstacle
from .rules.base import Deed
from .rules.crossing import solutions
from .rules.driving import Stop
from .rules.endings import Hide, at_the_end
from .rules.melee import Maneuver
from .rules.moving import Break
from .rules.turns import EndTurn
from .sheet import CHARACTERISTICS
from .track import Track

BLOWS = 5  # average ones. Each hit point of a barrier multiplies the positions


def _harm(track: Track, me: Runner) -> int:
    return me.damage


def _caught_at(track: Track, me: Runner) -> str | None:
    return str(me.at) if me.fate == "caught" else None


def _endless(track: Track) -> bool:
    return not track.route.safe


def _past_the_end(track: Track) -> bool:
    return _endless(track) and any(at_the_end(track, me) for me in track.people)


def _levers(track: Track) -> Iterator[Lever]:
    obstacles = [o for id in track.setup.obstacles.values() if (o := track.way(id).built)]
    yield from (Lever(obstacle.name) for obstacle in obstacles)
    if not track.clock.started:
        yield Lever("chase", "gap")
    for me in track.people:
        if me.running and not me.passenger and not (me.sheet.rides_with and me.at is None):
            car = me.drives if track.clock.started else me.own_vehicle
            yield Lever(me.name, "mov")
            for skill in dict.fromkeys([car.skill] if car else _rolled(track, me, obstacles)):
                yield Lever(me.name, skill.lower() if skill in CHARACTERISTICS else skill, 10)


def _rolled(track: Track, me: Runner, obstacles: list[Obstacle]) -> Iterator[str]:
    """The skills that someone on foot is likely to roll."""
    if not track.clock.started and not me.sheet.speed:
        yield "CON"
    yield from (way.skill for obstacle in obstacles for way in solutions(me, obstacle)[:1])
    if track.setup.catch == "grab":
        yield "Dodge" if me.side == "quarry" else "Brawl"


def _tactics(track: Track, me: Runner) -> Iterator[Deed]:
    """Free fights, obstructions and turning back would each multiply the positions."""
    if track.notes.threat:
        yield from choices.actions(track, me)
        return
    for exit in track.exits(me.place):
        for move in choices.moves(track, me, exit) if exit.forward else ():
            if (
                not isinstance(move, Break)
                or track.way(exit.passage).hp <= BLOWS * move.dice(me).mean
            ):
                yield move
    if me.side == "pursuer":
        yield from (Maneuver(quarry.name, "grab") for quarry in track.side("quarry"))
    yield from (Hide(), Stop(), EndTurn())


_BEST = (
    "Best play chooses the way on, the skill, caution, acceleration, breaking what takes up to "
    f"{BLOWS} blows, hiding, grabbing, the reply and when to end the turn. "
    "It does anything else only where run or sensible would."
)

_REPERTOIRE = Repertoire("best chase tactics", _BEST, _tactics)

PROBES = Probes(_harm, _caught_at, _levers, _REPERTOIRE, _endless, _past_the_end)
