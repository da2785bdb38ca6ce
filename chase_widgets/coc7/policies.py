"""Ways to play without being asked."""

from collections.abc import Callable, Sequence

from ..core.actions import Action
from ..core.marks import ignoring
from .looks import beside, whereabouts
from .pieces import Runner
from .route import Barrier, Exit
from .rules.crossing import onward, solutions
from .rules.driving import Stop
from .rules.melee import BUILD_LIMIT, Dodge, Maneuver, outweighed_by
from .rules.moving import Break, Move
from .rules.turns import EndTurn
from .track import Track

Choice = Action[Track, Runner]
Look = Callable[[Track, Runner, Sequence[Runner]], int | None]


@ignoring("casualties", "fallen", "moved")  # nobody helps the fallen, or fires on the move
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
    target = prey(track, me, within_a_turn)
    if isinstance(target, int):
        return _take(track, me, track.route.toward(me.place, frozenset([target]), bool(me.drives)))
    if not target or target.under_way or target.down or target.leader.hidden:
        return EndTurn()
    if outweighed_by(me, target, "grab") >= BUILD_LIMIT:
        return EndTurn()
    return Maneuver(target.name, "grab")


def prey(track: Track, me: Runner, look: Look) -> Runner | int | None:
    """The quarry who is here, or else the location to make for.

    Moving toward the nearest keeps them the nearest, so one look serves a turn.
    """
    quarry = track.side("quarry")
    aim = look(track, me, quarry) if me.aim is None else me.aim
    if aim == me.at:
        if target := beside(track, me, quarry):
            return target
        aim = look(track, me, quarry)
    me.aim = aim
    return None if aim == me.at else aim


def within_a_turn(track: Track, me: Runner, others: Sequence[Runner]) -> int | None:
    """As far toward the nearest as this turn can go.

    All who are far ahead give the same answer, which keeps the odds' tables small.
    """
    return track.least(
        _as_far_as, (me.place, max(me.left, 1), bool(me.drives)), whereabouts, others
    )


def _as_far_as(track: Track, mine: tuple[int, int, bool], there: int) -> tuple[int, int]:
    here, moves, driving = mine
    size, goal = track.route.remoteness(here, there), frozenset([there])
    for _ in range(moves):
        if exit := track.route.toward(here, goal, driving):
            here = exit.to
    return size, here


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
