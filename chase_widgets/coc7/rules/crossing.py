"""From one location to the next: which way (M4), and what it takes (H1, H2, B1, V1, V7)."""

from typing import NamedTuple, cast

from ...core.dice import Dice
from ...core.words import the
from ..dice import DIVISORS, Difficulty
from ..looks import nearest
from ..pieces import Runner
from ..route import Barrier, Exit, Obstacle, Solution
from ..track import Track
from .base import attempt, is_mount
from .endings import arrive, look_around
from .harm import crash, lose_actions, wound
from .seats import relocate

_GAITS = {"foot": "runs", "swim": "swims", "fly": "flies", "ride": "rides"}


class Rush(NamedTuple):
    """An acceleration that is under way (V1)."""

    to_go: int
    penalty: int
    forward: bool


def rush_of(me: Runner) -> Rush | None:
    return Rush(*cell) if (cell := me.rush) else None


def onward(track: Track, me: Runner, forward: bool = True) -> list[Exit]:
    """The ways on that they can take."""
    exits, driving = track.exits(me.place), bool(me.drives)
    return [exit for exit in exits if exit.forward == forward and not (driving and exit.foot_only)]


def usual_exit(track: Track, me: Runner) -> Exit | None:
    """What a bare `move` means: toward the nearest quarry, or else straight on."""
    if rush := rush_of(me):
        return next(iter(onward(track, me, rush.forward)), None)
    goal = nearest(track, me, track.side("quarry")) if me.side == "pursuer" else None
    if goal is not None:
        route, goals = track.route, frozenset([goal])
        if exit := route.toward(me.place, goals, bool(me.drives)) or route.toward(me.place, goals):
            return exit
    ahead = onward(track, me) or [exit for exit in track.exits(me.place) if exit.forward]
    return ahead[0] if ahead else None


def ways_past(obstacle: Obstacle, driving: str) -> list[Solution]:
    """On foot, or for one who drives with this skill, and so uses it on any hazard (V7)."""
    listed = [Solution(s.skill, s.difficulty or obstacle.difficulty) for s in obstacle.skill]
    if driving:
        usable = [s for s in listed if s.skill == driving or _opens(obstacle, s)]
    else:
        usable = [s for s in listed if s.skill != "Drive Auto"]
    if not usable and not isinstance(obstacle, Barrier):
        return [Solution(driving or "DEX", obstacle.difficulty)]
    return usable


def solutions(me: Runner, obstacle: Obstacle) -> list[Solution]:
    """The ways past that are open to them, best first."""
    usable = ways_past(obstacle, vehicle.skill if (vehicle := me.drives) else "")
    return sorted(usable, key=lambda s: -(me.sheet.value(s.skill) // DIVISORS[s.difficulty]))


def _opens(obstacle: Obstacle, solution: Solution) -> bool:
    return isinstance(obstacle, Barrier) and obstacle.opened_by(solution)


def at_stake(track: Track, me: Runner, obstacle: Obstacle, solution: Solution) -> Dice | None:
    """The damage that a failure deals: Build to a vehicle, and hit points to people."""
    if obstacle.damage is None and me.drives and not isinstance(obstacle, Barrier):
        return track.setup.tables.crash_dice(cast(Difficulty, solution.difficulty))
    return obstacle.damage


def cross(
    track: Track,
    me: Runner,
    exit: Exit,
    solution: Solution | None,
    extra: int,
    passing: bool = False,
) -> None:
    """Go through a passage; with no solution, as if it were clear."""
    way, rush = track.way(exit.passage), rush_of(me)
    obstacle = way.obstacle
    barrier = isinstance(obstacle, Barrier)
    passed, opened = True, False
    if obstacle and solution:
        rule = "B1" if barrier else "H1"
        passed = attempt(me, solution.skill, rule, solution.difficulty, extra)
        opened = passed and _opens(obstacle, solution)
        if not passed:
            _mishap(track, me, obstacle, solution)
    if opened:
        way.cleared = True
    me.hidden = 0
    if passed or not barrier:
        me.moved, me.strikes = True, 0
        relocate(me, exit.to)
        for person in me.party:  # a crash may part them, and then each arrives alone
            track.then(look_around if passed and person is not me else arrive, person)
    if rush:
        goes_on = passed and rush.to_go > 1
        me.rush = (rush.to_go - 1, rush.penalty, rush.forward) if goes_on else None
        track.then(speed_on, me)
    place = track.route.name(exit.to)
    if obstacle:
        track.tell(*_story(barrier, passed, opened), who=me, what=obstacle.name, place=place)
    elif not me.rush and not passing:  # an acceleration or a run is told by where it ends
        goes = f"{_gait(me)} {'on' if exit.forward else 'back'}"
        track.tell("M1", "{who} {goes} to {place:the}.", who=me, goes=goes, place=place)


def _gait(me: Runner) -> str:
    if vehicle := me.drives:
        return "rides" if is_mount(vehicle) else "drives"
    return _GAITS[me.mode]


def _story(barrier: bool, passed: bool, opened: bool) -> tuple[str, str]:
    """The rule and the sentence for a try at an obstacle."""
    if opened:
        return "B1", "{who} opens {what:the} for all, and goes through to {place:the}."
    if passed:
        return "B1" if barrier else "H1", "{who} gets past {what:the} to {place:the}."
    if barrier:
        return "B1", "{who} is stopped by {what:the}."
    return "H2", "{who} comes to grief on {what:the}, but reaches {place:the}."


def _mishap(track: Track, me: Runner, obstacle: Obstacle, solution: Solution) -> None:
    rule = "B1" if isinstance(obstacle, Barrier) else "H2"
    if (damage := at_stake(track, me, obstacle, solution)) is not None:
        if vehicle := me.drives:
            track.then(crash, me, vehicle, damage)
        else:
            track.then(wound, me, damage, rule)
    if not isinstance(obstacle, Barrier):
        track.then(lose_actions, me)
    elif obstacle.lost_actions:
        track.then(lose_actions, me, obstacle.lost_actions, rule)


def speed_on(track: Track, me: Runner, chosen: Exit | None = None) -> None:
    """The declared distance is driven in full, unless the driver has a choice to make."""
    if not (rush := rush_of(me)):
        return
    if not me.running or not me.drives:
        me.rush = None
        return
    exits = [chosen] if chosen else onward(track, me, rush.forward)
    obstacle = track.way(exits[0].passage).obstacle if exits else None
    if len(exits) == 1 and not isinstance(obstacle, Barrier):
        cross(track, me, exits[0], solutions(me, obstacle)[0] if obstacle else None, -rush.penalty)
        return
    what = "a fork" if len(exits) > 1 else the(obstacle.name) if obstacle else "the road's end"
    said = "At {place:the}, {who} meets {what} with {n:location} to go."
    track.tell("V1", said, place=track.route.name(me.place), who=me, what=what, n=rush.to_go)
