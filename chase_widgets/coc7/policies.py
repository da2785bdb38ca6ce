"""Ways to play without being asked."""

from ..core.board import Action
from .pieces import Runner
from .route import Barrier, Exit
from .rules.crossing import onward, solutions
from .rules.driving import Stop
from .rules.melee import BUILD_LIMIT, Dodge, Maneuver, outweighed_by
from .rules.moving import Break, Move
from .rules.turns import EndTurn
from .track import Track, beside, nearest

Choice = Action[Track, Runner]


def run(track: Track, me: Runner) -> Choice:
    """The quarry makes for safety, and a pursuer for the nearest quarry, to grab them."""
    if track.notes.threat:
        return Dodge()
    if me.rush:
        return Stop()
    if not me.left or me.passenger or me.stood or (me.side == "pursuer" and me.attacked):
        return EndTurn()
    if me.side == "quarry":
        safe = track.route.safe
        ahead = None if safe else next(iter(onward(track, me)), None)
        return _take(track, me, ahead or track.route.toward(me.place, safe, bool(me.drives)))
    if me.aim is None:  # moving toward the nearest keeps them the nearest, so look once a turn
        me.aim = track.least(nearest, me, track.side("quarry"))
    if (aim := me.aim) is not None and aim != me.at:
        return _take(track, me, track.route.toward(me.place, frozenset([aim]), bool(me.drives)))
    target = track.by_id(track.least(beside, me, track.side("quarry")) or me.id)
    held_off = target.under_way or target.down or target.leader.hidden
    if target is me or held_off or outweighed_by(me, target, "grab") >= BUILD_LIMIT:
        return EndTurn()
    return Maneuver(target.name, "grab")


def _take(track: Track, me: Runner, exit: Exit | None) -> Choice:
    if not exit:
        return EndTurn()
    obstacle = track.way(exit.passage).obstacle
    if not obstacle:
        return Move(exit.name)
    if solutions(me, obstacle):
        return Move(exit.name, caution=int(me.left > 1))
    return Break(exit.name) if isinstance(obstacle, Barrier) and obstacle.hp else EndTurn()


POLICIES = {"run": run}
