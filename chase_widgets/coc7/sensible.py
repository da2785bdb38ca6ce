"""The default policy: what a level-headed player would do, by rules of thumb."""

from math import ceil

from ..core.marks import ignoring
from ..core.policy import first_legal
from . import tactics
from .dice import Check
from .pieces import Runner, Vehicle
from .policies import Choice, within_a_turn
from .route import Barrier
from .rules.driving import Navigate, Stop
from .rules.endings import Hide
from .rules.melee import Attack, Dodge, FightBack, Maneuver, Ram
from .rules.modes import Alight, Board, Drive
from .rules.moving import Move
from .rules.shooting import Shoot, in_range
from .rules.turns import EndTurn
from .tactics import Goals
from .track import Track, gap_to, nearest

WORTH_HIDING = 0.25  # below this chance of being overlooked, nobody thinks of it
GRAB = 0.35  # about how often a grab lands


@ignoring("casualties")  # nobody goes back for the fallen
def sensible(track: Track, me: Runner) -> Choice:
    """Take the quickest way with as much care as pays, use any vehicle, and shoot when free."""
    if track.notes.threat:
        return max(Dodge(), FightBack(), key=lambda reply: reply.offer(track, me).chance or 0)
    if me.hidden or me.stood:
        return EndTurn()
    if me.passenger:
        return (_ride(track, me) if me.left else None) or EndTurn()
    action = (_flee if me.side == "quarry" else _hunt)(track, me)
    return action or (Stop() if me.rush else _shot(track, me) or EndTurn())


# The quarry.


def _havens(track: Track) -> Goals:
    """With no safe location, wherever the known route ends."""
    route = track.route
    ends = (line.stops[-1] for line in route.lines)
    return route.safe or frozenset(at for at in ends if not any(e.forward for e in route.exits(at)))


def _flee(track: Track, me: Runner) -> Choice | None:
    if not me.left and not me.rush:
        return None
    goals = _havens(track)
    if me.waiting and me.drives and _worth_waiting(track, me):
        return None
    if me.left == 1 and not me.rush and _worth_hiding(track, me):
        return Hide()
    return _wheels(track, me, goals) or _go(track, me, goals)


def _worth_waiting(track: Track, me: Runner) -> bool:
    """For an ally on foot whose way passes here, while no pursuer is nearer."""
    coming = track.least(_on_the_way, me, [p for p in track.side("quarry") if p is not me])
    hunted = coming and track.least(gap_to, me, track.side("pursuer"))
    return bool(coming and hunted and coming[0] <= hunted)


def _on_the_way(track: Track, me: Runner, ally: Runner) -> tuple[int, tuple[int]] | None:
    if not ally.running or ally.seat or ally.carrier or ally.hidden or ally.waiting:
        return None
    stops = [ally.place, *(exit.to for exit in tactics.ahead(track, ally, _havens(track)))]
    return (gap := stops.index(me.place), (gap,)) if me.at in stops else None


def _overlooked(me: Runner, pursuer: Runner) -> float:
    return Check(me.sheet.value("Stealth")).chance * (
        1 - Check(pursuer.sheet.value("Spot Hidden")).chance
    )


def _worth_hiding(track: Track, me: Runner) -> bool:
    pursuers = track.side("pursuer")
    if me.drives or all(_overlooked(me, pursuer) < WORTH_HIDING for pursuer in pursuers):
        return False
    return bool(track.least(_outpaced, me, pursuers))


def _outpaced(track: Track, me: Runner, pursuer: Runner) -> tuple[float, bool] | None:
    """For `least`: whether hiding from the one who will come first beats running on."""
    if not pursuer.running or pursuer.passenger:
        return None
    if not (gap := track.route.gap(me.place, pursuer.place)):
        return -1, False
    if (gaining := pursuer.actions - me.actions) <= 0:
        return None
    way = track.route.distance(me.place, _havens(track)) or 0
    turns = ceil((way - 1) / max(me.actions, 1))
    tries = max(turns - (gap + 1) // gaining, 0)
    running = (1 - (1 if track.setup.catch == "contact" else GRAB)) ** tries
    return gap / gaining, running < _overlooked(me, pursuer) >= WORTH_HIDING


# The pursuers.


def _hunt(track: Track, me: Runner) -> Choice | None:
    if not (me.left or me.rush or me.strikes):
        return None
    aim = me.aim  # one look serves a turn, as in `run`
    if not aim or (aim[0] == me.at and not (aim[1] and track.by_id(aim[1]).running)):
        far = len(track.route.lines) > 1 or track.vehicles  # then the whole way matters
        aim = me.aim = track.least(_whereabouts if far else within_a_turn, me, track.side("quarry"))
    if not aim:
        return None
    if aim[0] != me.at:
        goals = frozenset([aim[0]])
        return _wheels(track, me, goals) or _go(track, me, goals) if me.left or me.rush else None
    if not aim[1] or me.rush or (me.attacked and not me.strikes):
        return None
    target = track.by_id(aim[1])
    if not target.under_way:
        blow = Ram(target.name) if me.drives else Attack(target.name)
        return first_legal(track, me, Maneuver(target.name, "grab"), blow)
    driver = target.leader
    if not me.drives:
        return first_legal(track, me, Attack(driver.name))
    shove, ram = Maneuver(driver.name, "trip"), Ram(driver.name)
    return first_legal(track, me, *([ram] if me.build >= driver.build else [shove]))


def _whereabouts(track: Track, me: Runner, other: Runner) -> tuple[float, tuple[int, str]] | None:
    found = nearest(track, me, other)
    return (found[0], (found[1], other.id)) if found else None


# Either side.


def _go(track: Track, me: Runner, goals: Goals) -> Choice | None:
    if not (exit := tactics.way(track, me, me.place, goals)):
        return None
    rush, driving = me.rush, me.drives
    if rush and rush[2] != exit.forward:
        return None
    if driving and not rush and (dash := tactics.dash(track, me, goals)):
        return dash
    obstacle, action = track.way(exit.passage).obstacle, None
    if not (driving and exit.foot_only):
        action = tactics.cross(track, me, exit, obstacle) if obstacle else Move(exit.name)
    return action or (Alight() if driving and not rush else None)


def _wheels(track: Track, me: Runner, goals: Goals) -> Choice | None:
    """A vehicle at hand, if it is quicker than this turn and the next on foot."""
    if not track.vehicles or me.seat or me.load:
        return None
    for vehicle in track.vehicles.values():
        if track.parked_at(vehicle) == me.at and _drivable(track, me, goals):
            far = track.route.distance(me.place, goals) or 0
            if far > me.left + (0 if vehicle.driver else me.actions):
                enter = Board(vehicle.name) if vehicle.driver else Drive(vehicle.name)
                if action := first_legal(track, me, enter):
                    return action
    return None


def _drivable(track: Track, me: Runner, goals: Goals) -> bool:
    """Whether a road with no barrier leads there."""
    at = me.place
    while exit := track.route.toward(at, goals, driving=True):
        way = track.way(exit.passage)
        if isinstance(way.built, Barrier) and not way.cleared:
            return False
        at = exit.to
    return at in goals


def _ride(track: Track, me: Runner) -> Choice | None:
    """A passenger's one act of the round."""
    vehicle = me.vehicle
    if vehicle and not vehicle.driver:
        return _take_over(track, me, vehicle)
    if me.side == "pursuer" and (prey := track.least(_at_hand, me, track.side("quarry"))):
        return first_legal(track, me, Maneuver(prey, "grab"))
    if not vehicle or not me.under_way:
        return None
    return _shot(track, me) or (None if vehicle.navigated else Navigate())


def _take_over(track: Track, me: Runner, vehicle: Vehicle) -> Choice | None:
    goal = track.least(nearest, me, track.side("quarry")) if me.side == "pursuer" else None
    goals = _havens(track) if goal is None else frozenset([goal])
    drive = [Drive(vehicle.name)] if _drivable(track, me, goals) else []
    return first_legal(track, me, *drive, Alight())


def _at_hand(track: Track, me: Runner, other: Runner) -> tuple[int, str] | None:
    return (0, other.name) if other.running and other.at == me.at and not other.under_way else None


def _shot(track: Track, me: Runner) -> Choice | None:
    """On the move, once the moving is done, it costs nothing (C4)."""
    if not me.sheet.guns or me.attacked or not (me.moved or me.under_way):
        return None
    found = track.least(_in_sights, me, track.opponents(me))
    return Shoot(*found, moving=True) if found else None


def _in_sights(track: Track, me: Runner, other: Runner) -> tuple[float, tuple[str, str]] | None:
    """The nearest, and a driver before a passenger."""
    if not (found := in_range(track, me, other)) or other.down:
        return None
    return track.route.gap(me.place, other.place) + other.passenger / 2, (other.name, found[1])
