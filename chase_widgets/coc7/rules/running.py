"""Several moves over clear ground (M1), as one step."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError
from ...core.notation import word
from ...core.view import Arrow
from ...core.words import count, the
from ..pieces import Runner
from ..route import Exit
from ..track import Track
from .base import Deed, afford
from .crossing import cross
from .moving import Move
from .pace import set_off
from .turns import proceed


def clear_run(track: Track, me: Runner, exit: Exit) -> list[Exit]:
    """From this exit, as far as their actions go with nothing to roll or to decide."""
    road: list[Exit] = []
    ways = [exit]
    while len(road) < me.left and len(ways) == 1 and not _in_the_way(track, me, ways[0]):
        road.append(exit := ways[0])
        if _is_eventful(track, me, exit.to) or _has_help(track, me, exit.to):
            break
        ways = [way for way in track.exits(exit.to) if way.forward == exit.forward]
    while road and _road_to(track, me, road[-1].to) != road:  # `run-on` takes the shortest way
        road.pop()
    return road


def _road_to(track: Track, me: Runner, goal: int) -> list[Exit]:
    return list(track.route.road(me.place, frozenset([goal])))


def _in_the_way(track: Track, me: Runner, exit: Exit) -> str:
    if obstacle := track.way(exit.passage).obstacle:
        return the(obstacle.name)
    return "a footpath" if exit.foot_only and me.drives else ""


def _is_eventful(track: Track, me: Runner, place: int) -> bool:
    met = any(foe.at == place and (foe.running or foe.fallen) for foe in track.opponents(me))
    return met or (me.side == "quarry" and place in track.route.safe)


def _has_help(track: Track, me: Runner, place: int) -> bool:
    """A vehicle to take, or a friend to pick up."""
    vehicles = (v for v in track.vehicles.values() if v.build and track.parked_at(v) == place)
    return any(vehicles) or any(ally.fallen and ally.at == place for ally in track.side(me.side))


@dataclass(frozen=True)
class RunOn(Deed):
    """Move over clear ground, at an action a location. It is one step, and so one undo."""

    verb, group, rule = "run-on", "Moving", "M1"
    to: str = word(
        "PLACE", "how far; until there is something to decide, if left out", "", names="location"
    )

    def _road(self, track: Track, me: Runner) -> list[Exit]:
        return _road_to(track, me, track.locations()[self.to])

    def meant(self, track: Track, me: Runner) -> Deed:
        """The next location is a plain move, whatever lies between."""
        road = self._road(track, me) if self.to else []
        return Move(road[0].name) if len(road) == 1 else self

    def settle(self, track: Track, me: Runner) -> Self:
        if not self.to:
            exit = Move().exit(track, me)
            far = (clear_run(track, me, exit) or [exit])[-1].to
            return replace(self, to=track.route.name(far)).settle(track, me)
        if not (road := self._road(track, me)):
            raise ChaseError(f"{me} is at {the(self.to)} already (M1). Name another location.")
        for exit in road:
            if what := _in_the_way(track, me, exit):
                raise ChaseError(
                    f"{me} would meet {what} on the way to {the(self.to)} (M1). "
                    "Stop before that, and go on with move."
                )
        Move(road[0].name).settle(track, me)
        return self

    def check(self, track: Track, me: Runner) -> None:
        road = self._road(track, me)
        afford(me, len(road))
        Move().may_go(me, road[0])

    def perform(self, track: Track, me: Runner) -> None:
        _leg(track, me, track.locations()[self.to])

    def offer(self, track: Track, me: Runner) -> Offer:
        road = self._road(track, me)
        safe = me.side == "quarry" and road[-1].to in track.route.safe
        title = "Run to safety" if safe else f"Move {count(len(road), 'location', spelled=True)}"
        arrow = Arrow(str(me.place), str(road[-1].to), count(len(road), "action"))
        return Offer(title, f"To {the(self.to)}", len(road), arrow=arrow)


def _leg(track: Track, me: Runner, goal: int) -> None:
    if not me.running or track.clock.over:
        return
    exit, *rest = _road_to(track, me, goal)
    set_off(track, me)
    me.spend(1)
    cross(track, me, exit, None, 0, passing=bool(rest) and not _is_eventful(track, me, exit.to))
    if rest:
        if me.left:  # a run that is forced past their means is not cut short by the turn's end
            track.then(proceed)
        track.then(_leg, me, goal)
