"""The default policy: what a level-headed player would do, by rules of thumb."""

from collections.abc import Sequence
from math import ceil

from ..core.marks import ignoring
from ..core.policy import first_legal
from . import tactics
from .dice import Check
from .looks import Spotted, gap_to, lying, nearest, present, spotted, whereabouts
from .pieces import Runner, Vehicle
from .policies import Choice, prey, within_a_turn
from .route import Barrier
from .rules.crossing import onward
from .rules.driving import MAX_ACCELERATION, Navigate, Stop
from .rules.endings import Hide
from .rules.melee import Attack, Dodge, FightBack, Maneuver, Ram
from .rules.modes import Alight, Board, Carry, Drive
from .rules.moving import Move
from .rules.shooting import Shoot, exposed, gun_for
from .rules.turns import EndTurn
from .tactics import Goals
from .track import Track

WORTH_HIDING = 0.25  # below this chance of being overlooked, nobody thinks of it
PARTY = 6  # in a larger crowd of quarry, nobody stops for the fallen

Pace = tuple[Runner, int, int]  # who, where, and with how many actions


def _is_party(track: Track) -> bool:
    return 1 < len(track.side("quarry")) <= PARTY


@ignoring("casualties", "fallen", unless=_is_party)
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
    return track.route.safe or track.route.ends


def _flee(track: Track, me: Runner) -> Choice | None:
    if not me.left and not me.rush:
        return None
    if rescue := _rescue(track, me):
        return rescue
    goals = _havens(track)
    if me.waiting and me.drives and _worth_waiting(track, me):
        return None
    if me.left == 1 and not me.rush and _worth_hiding(track, me):
        return Hide()
    action = _wheels(track, me, goals) or _go(track, me, goals, _guarded(track, me, goals))
    return action or (None if me.at in goals else first_legal(track, me, Hide()))  # no way on


def _rescue(track: Track, me: Runner) -> Choice | None:
    """Nobody goes back for the fallen, but nobody steps over them either."""
    if not _is_party(track) or me.load or not track.notes.casualties:
        return None
    friend = next(present(track, me, track.side("quarry"), lying), None)
    return first_legal(track, me, Carry(friend.name)) if friend else None


def _guarded(track: Track, me: Runner, goals: Goals) -> int | None:
    """Where a pursuer stands in the quickest way. It only matters where there is a choice."""
    if len(track.route.lines) == 1 or not (exit := tactics.way(track, me, goals)):
        return None
    if exit.forward and len(onward(track, me)) == 1:
        return None
    stops = tuple(exit.to for exit in tactics.ahead(track, me, goals))[:-1]
    return track.least(_in_the_way, stops, whereabouts, track.side("pursuer"))


def _in_the_way(track: Track, stops: tuple[int, ...], there: int) -> tuple[int, int] | None:
    return (stops.index(there), there) if there in stops else None


def _worth_waiting(track: Track, me: Runner) -> bool:
    """For an ally on foot whose way passes here, while no pursuer is nearer."""
    allies = [ally for ally in track.side("quarry") if ally is not me]
    coming = track.least(_how_soon, me.place, _way_ahead, allies)
    hunted = coming is not None and gap_to(track, me, track.side("pursuer"))
    return bool(hunted and (coming or 0) <= hunted)


def _way_ahead(track: Track, ally: Runner) -> tuple[int, ...] | None:
    if not ally.running or ally.seat or ally.carrier or ally.hidden or ally.waiting:
        return None
    return ally.place, *(exit.to for exit in tactics.ahead(track, ally, _havens(track)))


def _how_soon(track: Track, here: int, stops: tuple[int, ...]) -> tuple[int, int] | None:
    return (gap := stops.index(here), gap) if here in stops else None


def _overlooked(me: Runner, pursuer: Runner) -> float:
    return Check(me.sheet.value("Stealth")).chance * (
        1 - Check(pursuer.sheet.value("Spot Hidden")).chance
    )


def _worth_hiding(track: Track, me: Runner) -> bool:
    pursuers = track.side("pursuer")
    if me.drives or all(_overlooked(me, pursuer) < WORTH_HIDING for pursuer in pursuers):
        return False
    return bool(track.least(_outpaced, (me, me.place, me.actions), _pace, pursuers))


def _pace(track: Track, who: Runner) -> Pace | None:
    return (who, who.place, who.actions) if who.running and not who.passenger else None


def _outpaced(track: Track, mine: Pace, theirs: Pace) -> tuple[int, bool] | None:
    """Whether hiding from the one who will come first beats running on."""
    (me, here, actions), (pursuer, there, their_actions) = mine, theirs
    if not (gap := track.route.gap(here, there)):
        return 0, False
    if (gaining := their_actions - actions) <= 0:
        return None
    turns = ceil((_legwork(track, here) - 1) / max(actions, 1))
    tries = max(turns - (gap + 1) // gaining, 0)
    running = (1 - tactics.catching(track)) ** tries
    return ceil(gap / gaining), running < _overlooked(me, pursuer) >= WORTH_HIDING


def _legwork(track: Track, at: int) -> int:
    """The actions from here to safety, at about two for an obstacle."""
    road = track.route.road(at, _havens(track))
    return sum(2 if track.way(exit.passage).built else 1 for exit in road)


# The pursuers.


def _hunt(track: Track, me: Runner) -> Choice | None:
    if not (me.left or me.rush or me.strikes):
        return None
    far = len(track.route.lines) > 1 or track.vehicles  # then the whole way matters
    target = prey(track, me, _waypoint if far else within_a_turn)
    if me.drives:  # who goes far in a turn, and looks again for each action
        me.aim = None
    if isinstance(target, int):
        goals = frozenset([target])
        return _wheels(track, me, goals) or _go(track, me, goals) if me.left or me.rush else None
    if not target or me.rush or (me.attacked and not me.strikes):
        return None
    if not target.under_way:
        blow = Ram(target.name) if me.drives else Attack(target.name)
        return first_legal(track, me, Maneuver(target.name, "grab"), blow)
    driver = target.leader
    if not me.drives:
        return first_legal(track, me, Attack(driver.name))
    shove, ram = Maneuver(driver.name, "trip"), Ram(driver.name)
    return first_legal(track, me, *([ram] if me.build >= driver.build else [shove]))


def _waypoint(track: Track, me: Runner, others: Sequence[Runner]) -> int | None:
    """Where the nearest is or, if they are beyond any plan, a place on every way to them."""
    reach = MAX_ACCELERATION if me.drives else 2 * me.left + 1
    return track.least(_on_every_way, (me.place, reach), whereabouts, others)


def _on_every_way(track: Track, mine: tuple[int, int], there: int) -> tuple[int, int]:
    (here, reach), route, goal = mine, track.route, frozenset([there])
    size = track.route.remoteness(here, there)
    while (reach > 0 or here not in route.narrows) and (exit := route.toward(here, goal)):
        here, reach = exit.to, reach - 1
    return size, here


# Either side.


def _go(track: Track, me: Runner, goals: Goals, guarded: int | None = None) -> Choice | None:
    if not (exit := tactics.way(track, me, goals, guarded)):
        return None
    rush, driving = me.rush, me.drives
    if rush and rush[2] != exit.forward:
        return None
    if driving and not rush and (dash := tactics.dash(track, me, goals, guarded)):
        return dash
    obstacle, action = track.way(exit.passage).obstacle, None
    if not (driving and exit.foot_only):
        action = tactics.cross(track, me, exit, obstacle) if obstacle else Move(exit.name)
    return action or (Alight() if driving and not rush else None)


def _wheels(track: Track, me: Runner, goals: Goals) -> Choice | None:
    """A vehicle at hand, if it is quicker than this turn and the next on foot."""
    if not track.vehicles or me.seat or me.load:
        return None
    far = track.route.distance(me.place, goals) or 0
    if far <= me.left or not _drivable(track, me, goals):
        return None
    theirs = [other.own_vehicle for other in track.opponents(me)]
    for vehicle in track.vehicles.values():
        at_hand = vehicle not in theirs and vehicle.build and track.parked_at(vehicle) == me.at
        if at_hand and (vehicle.driver or far > me.left + me.actions):
            enter = Board(vehicle.name) if vehicle.driver else Drive(vehicle.name)
            if action := first_legal(track, me, enter):
                return action
    return None


def _drivable(track: Track, me: Runner, goals: Goals) -> bool:
    """Whether a road with no barrier leads there."""
    at = me.place
    for exit in track.route.road(at, goals, driving=True):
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
    at_hand = present(track, me, track.side("quarry"), _standing)
    if me.side == "pursuer" and (quarry := next(at_hand, None)):
        return first_legal(track, me, Maneuver(quarry.name, "grab"))
    if not vehicle or not me.under_way:
        return None
    return _shot(track, me) or (None if vehicle.navigated else Navigate())


def _take_over(track: Track, me: Runner, vehicle: Vehicle) -> Choice | None:
    goal = nearest(track, me, track.side("quarry")) if me.side == "pursuer" else None
    goals = _havens(track) if goal is None else frozenset([goal])
    drive = [Drive(vehicle.name)] if _drivable(track, me, goals) else []
    return first_legal(track, me, *drive, Alight())


def _standing(track: Track, other: Runner) -> Spotted | None:
    return None if not other.running or other.under_way else spotted(track, other)


def _shot(track: Track, me: Runner) -> Choice | None:
    """On the move, once the moving is done, it costs nothing (C4)."""
    if not me.sheet.guns or me.attacked or not (me.moved or me.under_way):
        return None
    found = track.least(_in_sights, (me, me.place), _target, track.opponents(me))
    return Shoot(*found, moving=True) if found else None


def _target(track: Track, other: Runner) -> tuple[str, int, bool] | None:
    there = exposed(track, other)
    return None if there is None or other.down else (other.name, there, other.passenger)


def _in_sights(
    track: Track, mine: tuple[Runner, int], target: tuple[str, int, bool]
) -> tuple[int, tuple[str, str]] | None:
    """The nearest, and a driver before a passenger."""
    (me, here), (name, there, passenger) = mine, target
    gun = gun_for(track, me, gap := track.route.gap(here, there))
    return (2 * gap + passenger, (name, gun)) if gun else None
