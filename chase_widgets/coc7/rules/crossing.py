"""From one location to the next: which way (M4), and what it takes (H1, H2, B1, V1, V7)."""

from ...core.words import the
from ..dice import DIVISORS
from ..pieces import Runner
from ..route import Barrier, Exit, Obstacle, Solution
from ..track import Track, nearest
from .base import attempt
from .endings import arrive
from .harm import crash, lose_actions, wound
from .seats import relocate


def onward(track: Track, me: Runner, forward: bool = True) -> list[Exit]:
    """The ways on that they can take."""
    exits, driving = track.exits(me.place), bool(me.drives)
    return [exit for exit in exits if exit.forward == forward and not (driving and exit.foot_only)]


def usual_exit(track: Track, me: Runner) -> Exit | None:
    """What a bare `move` means: toward the nearest quarry, or else straight on."""
    if rush := me.rush:
        return next(iter(onward(track, me, rush[2])), None)
    if (
        me.side == "pursuer"
        and (goal := track.least(nearest, me, track.side("quarry"))) is not None
    ):
        goals = frozenset([goal])
        route = track.route
        if exit := route.toward(me.place, goals, bool(me.drives)) or route.toward(me.place, goals):
            return exit
    ahead = onward(track, me) or [exit for exit in track.exits(me.place) if exit.forward]
    return ahead[0] if ahead else None


def solutions(me: Runner, obstacle: Obstacle) -> list[Solution]:
    """The listed ways past, best first. A driver takes a hazard at the wheel (V7)."""
    listed = [Solution(s.skill, s.difficulty or obstacle.difficulty) for s in obstacle.skill]
    if vehicle := me.drives:
        driven = [solution for solution in listed if solution.skill == vehicle.skill]
        if isinstance(obstacle, Barrier):
            listed = [s for s in listed if s in driven or obstacle.opened_by(s)]
        else:
            listed = driven or [Solution(vehicle.skill, obstacle.difficulty)]
    return sorted(listed, key=lambda s: -(me.sheet.value(s.skill) // DIVISORS[s.difficulty]))


def cross(track: Track, me: Runner, exit: Exit, solution: Solution | None, extra: int) -> None:
    way = track.way(exit.passage)
    obstacle, rush = way.obstacle, me.rush
    passed = True
    if obstacle and solution:
        rule = "B1" if isinstance(obstacle, Barrier) else "H1"
        passed = attempt(me, solution.skill, rule, solution.difficulty, extra)
    blocked = isinstance(obstacle, Barrier) and not passed
    opened = passed and isinstance(obstacle, Barrier) and solution and obstacle.opened_by(solution)
    if opened:
        way.cleared = True
    if not blocked:
        me.moved = True
        me.strikes = 0
        relocate(me, exit.to)
    if rush:
        me.rush = (rush[0] - 1, *rush[1:]) if passed and rush[0] > 1 else None
    _narrate(track, me, exit, obstacle, passed, bool(opened))
    if obstacle and not passed:
        _mishap(track, me, obstacle)
    if not blocked:
        track.then(arrive, me)
    if rush:
        track.then(speed_on, me)


def _narrate(
    track: Track, me: Runner, exit: Exit, obstacle: Obstacle | None, passed: bool, opened: bool
) -> None:
    if not obstacle:
        verb = (
            "drives" if me.drives else {"foot": "runs", "fly": "flies"}.get(me.mode, f"{me.mode}s")
        )
        rule, said = "M1", f"{{who}} {verb} {'on' if exit.forward else 'back'} to {{place:the}}."
    elif not isinstance(obstacle, Barrier):
        rule, said = ("H1", "{who} gets past {what:the} to {place:the}.") if passed else (
            "H2", "{who} comes to grief on {what:the}, but reaches {place:the}."
        )  # fmt: skip
    elif opened:
        rule, said = "B1", "{who} opens {what:the} for all, and goes through to {place:the}."
    else:
        rule = "B1"
        said = (
            "{who} gets past {what:the} to {place:the}."
            if passed
            else "{who} is stopped by {what:the}."
        )
    if obstacle or not me.rush:
        track.tell(
            rule,
            said,
            who=me,
            what=obstacle.name if obstacle else "",
            place=track.route.name(exit.to),
        )


def _mishap(track: Track, me: Runner, obstacle: Obstacle) -> None:
    barrier, vehicle = isinstance(obstacle, Barrier), me.drives
    rule, damage = "B1" if barrier else "H2", obstacle.damage
    if vehicle and not barrier and damage is None:
        damage = track.setup.tables.crash_dice(obstacle.difficulty)
    if damage is not None and vehicle:
        track.then(crash, me, vehicle, damage)
    elif damage is not None:
        track.then(wound, me, damage, rule)
    if not isinstance(obstacle, Barrier):
        track.then(lose_actions, me)
    elif obstacle.lost_actions:
        track.then(lose_actions, me, obstacle.lost_actions, rule)


def speed_on(track: Track, me: Runner, chosen: Exit | None = None) -> None:
    """The declared distance is driven in full, unless the driver has a choice to make."""
    if not (rush := me.rush):
        return
    exits = [chosen] if chosen else onward(track, me, rush[2])
    obstacle = track.way(exits[0].passage).obstacle if exits else None
    here = track.route.name(me.place)
    if not me.running or not me.drives:
        me.rush = None
    elif len(exits) == 1 and not isinstance(obstacle, Barrier):
        cross(track, me, exits[0], solutions(me, obstacle)[0] if obstacle else None, -rush[1])
    else:
        why = "a fork" if len(exits) > 1 else the(obstacle.name) if obstacle else "the road's end"
        said = "At {place:the}, {who} meets {why} with {n:location} to go."
        track.tell("V1", said, place=here, who=me, why=why, n=rush[0])
