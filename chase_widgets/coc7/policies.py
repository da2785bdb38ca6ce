"""Ways to play without being asked."""

from ..core.actions import Action
from ..core.marks import ignoring
from .looks import Spotted, remoteness, spotted
from .pieces import Runner
from .route import Barrier, Exit
from .rules.crossing import onward, solutions
from .rules.driving import Stop
from .rules.melee import BUILD_LIMIT, Dodge, Maneuver, outweighed_by
from .rules.moving import Break, Move
from .rules.turns import EndTurn
from .track import Track

Choice = Action[Track, Runner]


@ignoring("casualties", "fallen")  # nobody goes back for the fallen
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
    aim = me.aim  # moving toward the nearest keeps them the nearest, so one look serves a turn
    if not aim or (aim[0] == me.at and not (aim[1] and track.by_id(aim[1]).running)):
        aim = me.aim = within_a_turn(track, me)
    if aim and aim[0] != me.at:
        return _take(track, me, track.route.toward(me.place, frozenset([aim[0]]), bool(me.drives)))
    target = track.by_id(aim[1]) if aim and aim[1] else None
    if not target or target.under_way or target.down or target.leader.hidden:
        return EndTurn()
    if outweighed_by(me, target, "grab") >= BUILD_LIMIT:
        return EndTurn()
    return Maneuver(target.name, "grab")


def within_a_turn(track: Track, me: Runner) -> Spotted | None:
    """As far toward the nearest quarry as this turn can go, and their id if they are in reach.

    All who are far ahead give the same answer, which keeps the odds' tables small.
    """
    mine = me.place, max(me.left, 1), bool(me.drives)
    return track.least(_as_far_as, mine, spotted, track.side("quarry"))


def _as_far_as(track: Track, mine: tuple[int, int, bool], quarry: Spotted) -> tuple[int, Spotted]:
    (here, moves, driving), (there, id) = mine, quarry
    size, goal = remoteness(track, here, there), frozenset([there])
    for _ in range(moves):
        if not (exit := track.route.toward(here, goal, driving)):
            return size, (here, id if here == there else "")
        here = exit.to
    return size, (here, "")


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
