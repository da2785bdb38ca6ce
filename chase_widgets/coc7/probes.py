"""What the what-if questions look at, and what they try changing."""

from collections.abc import Iterator

from ..core.probes import Lever, Probes
from .pieces import Runner
from .route import Obstacle
from .rules.crossing import solutions
from .sheet import CHARACTERISTICS
from .track import Track


def _harm(track: Track, me: Runner) -> int:
    return me.damage


def _caught_at(track: Track, me: Runner) -> str | None:
    return str(me.at) if me.fate == "caught" else None


def _levers(track: Track) -> Iterator[Lever]:
    obstacles = [o for id in track.setup.obstacles.values() if (o := track.way(id).built)]
    yield from (Lever(obstacle.name) for obstacle in obstacles)
    if not track.clock.started:
        yield Lever("chase", "gap")
    for me in track.people:
        if me.running and not me.passenger and not (me.sheet.rides_with and me.at is None):
            car = me.drives if track.clock.started else me.own_vehicle
            yield Lever(car.name if car else me.name, "mov")
            for skill in dict.fromkeys([car.skill] if car else _rolled(track, me, obstacles)):
                yield Lever(me.name, skill.lower() if skill in CHARACTERISTICS else skill, 10)


def _rolled(track: Track, me: Runner, obstacles: list[Obstacle]) -> Iterator[str]:
    """The skills that someone on foot is likely to roll."""
    if not track.clock.started and not me.sheet.speed:
        yield "CON"
    yield from (way.skill for obstacle in obstacles for way in solutions(me, obstacle)[:1])
    if track.setup.catch == "grab":
        yield "Dodge" if me.side == "quarry" else "Brawl"


PROBES = Probes(_harm, _caught_at, _levers)
