"""Which actions there are to choose from, and which few to put in front of the table."""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import inf

from ..core.actions import Prompted, Rank
from ..core.referee import is_open, weigh_once
from .dice import MAX_EXTRA_DICE
from .looks import lying, present
from .pieces import Runner
from .route import Barrier, Exit
from .rules.aiming import foes
from .rules.base import Deed
from .rules.crossing import at_stake, onward, rush_of, solutions, usual_exit
from .rules.deeds import FirstAid, Luck, Obstruct
from .rules.driving import MAX_ACCELERATION, Accelerate, Navigate, Stop, road_ahead
from .rules.endings import Hide
from .rules.melee import Attack, Dodge, FightBack, Maneuver, Ram
from .rules.modes import Alight, Board, Carry, Drive, Drop, Mode, within_reach
from .rules.moving import Break, Move
from .rules.running import RunOn, clear_run
from .rules.shooting import Shoot, in_range
from .rules.turns import Delay, EndTurn
from .rulings.terrain import setting_of
from .tactics import blows
from .track import Track

Ranked = Iterator[tuple[Rank, Deed | Prompted]]

# A roll below the first chance gets the solid button only for want of anything else. One at the
# second needs no caution, and is safe enough to stake a vehicle on.
LONG_SHOT, NEARLY_SURE = 0.15, 0.9


def actions(track: Track, me: Runner) -> Iterator[Deed]:
    if track.notes.threat:
        yield Dodge()
        yield from map(FightBack, me.sheet.melee)
        return
    exits = track.exits(me.place)
    for exit in exits:
        yield from moves(track, me, exit)
    for foe in foes(track, me):
        yield from _attacks(me, foe)
    for vehicle in within_reach(track, me):
        yield from (Board(vehicle.name), Drive(vehicle.name))
    for ally in track.side(me.side):
        if ally.at == me.at:
            yield from (FirstAid(ally.name), Carry(ally.name))
    yield from (Stop(), Navigate(), Obstruct())
    yield from (Obstruct(toward=exit.name) for exit in exits if not exit.forward)
    yield from (Alight(), Drop(), *map(Mode, dict.fromkeys(("foot", *me.sheet.speeds))))
    yield from (Hide(), Luck("players"), Luck("keeper"))
    yield from (Delay(other.name) for other in track.still_to_act())
    yield EndTurn()


def moves(track: Track, me: Runner, exit: Exit) -> Iterator[Deed]:
    yield Move(exit.name)
    if obstacle := track.way(exit.passage).obstacle:
        for solution in solutions(me, obstacle):
            yield from (Move(exit.name, n, *solution) for n in range(MAX_EXTRA_DICE + 1))
    if isinstance(obstacle, Barrier):
        yield Break(exit.name)
        yield from (Break(exit.name, weapon) for weapon in me.sheet.arms if not me.drives)
    if me.drives:
        yield from (Accelerate(exit.name, distance=n) for n in range(2, MAX_ACCELERATION + 1))


def _attacks(me: Runner, foe: Runner) -> Iterator[Deed]:
    if foe.at == me.at:
        yield from (Maneuver(foe.name, "grab"), Maneuver(foe.name, "trip"), Ram(foe.name))
        yield from (Attack(foe.name, weapon) for weapon in me.sheet.melee)
    for gun in me.sheet.guns:
        volleys = range(1, me.sheet.arms[gun].rate + 1)
        yield from (Shoot(foe.name, gun, shots=n) for n in volleys)
        if foe.drives:
            yield from (Shoot(foe.name, gun, shots=n, tire=True) for n in volleys)


def shortlist(track: Track, me: Runner) -> Ranked:
    """The first legal action that is ranked primary becomes the solid button."""
    if track.notes.threat:
        fights = _chance(track, me, FightBack()) > _chance(track, me, Dodge())
        yield from ((_rank(not fights), Dodge()), (_rank(fights), FightBack()))
        return
    if me.rush:
        yield from _ways(track, me)
        yield "primary", Stop()
    else:
        yield from _turn(track, me)
    yield "link", EndTurn()


def _rank(primary: object) -> Rank:
    return "primary" if primary else "bar"


def _chance(track: Track, me: Runner, action: Deed) -> float:
    """Of success: 1 if it needs no roll, and 0 if it cannot be done."""
    weighed = weigh_once(track, me, action)
    if not weighed or weighed.refusal:
        return 0
    return 1 if weighed.offer.chance is None else weighed.offer.chance


def _turn(track: Track, me: Runner) -> Ranked:
    seen = [foe for foe in foes(track, me) if not foe.leader.hidden and not foe.down]
    close = [foe for foe in seen if foe.at == me.at]
    if _best_to_stay(track, me, close):
        yield "primary", EndTurn()
    if placer := track.notes.luck_placer:
        by = "By the Keeper" if placer == "keeper" else "By the players"
        yield "bar", Prompted("Place the hazard", by, "add hazard", asks=True)
    if close and _may_strike(me) and not (me.passenger and me.under_way):
        yield from _melee(me, close[0])
    if me.left:
        yield from _rescues(track, me)
        yield from _vehicles(track, me)
    shots = list(_shots(track, me, seen))
    if me.passenger:
        yield from _passenger(track, me, shots)
        return
    ways = list(_ways(track, me)) if me.left and not me.stood else []
    legal = (way for way in ways if isinstance(way[1], Prompted) or is_open(track, me, way[1]))
    yield from islice(legal, 3 if shots else None)
    yield from (("bar", shot) for shot in shots)
    if _chance(track, me, Hide()) >= 0.5:
        yield "bar", Hide()
    yield from ways


def _may_strike(me: Runner) -> bool:
    return bool(me.strikes or (me.left and not me.attacked))


def _best_to_stay(track: Track, me: Runner, close: list[Runner]) -> bool:
    if me.hidden or me.stood or not (me.left or me.strikes):
        return True
    if me.side == "pursuer":  # running past the quarry gains nothing
        return bool(close) and not _may_strike(me)
    on_foot = (ally for ally in track.side(me.side) if ally.running and not ally.seat)
    return me.waiting and not close and any(ally not in me.party for ally in on_foot)


def _melee(me: Runner, foe: Runner) -> Ranked:
    rank = _rank(me.side == "pursuer" or not me.left)
    if me.side == "pursuer" and not foe.under_way:
        yield rank, Maneuver(foe.name, "grab")
    elif me.drives or not foe.under_way:
        yield "bar", Maneuver(foe.name, "trip")
    yield rank, Ram(foe.name) if me.drives else Attack(foe.name)


def _shots(track: Track, me: Runner, seen: list[Runner]) -> Iterator[Shoot]:
    if seen and not me.attacked and (gun := in_range(track, me, seen[0])):
        yield Shoot(seen[0].name, gun)
        if me.sheet.arms[gun].impales:
            yield Shoot(seen[0].name, gun, tire=True)


def _rescues(track: Track, me: Runner) -> Ranked:
    if ally := next(present(track, me, track.side(me.side), lying), None):
        yield "primary", Carry(ally.name)
        if not me.drives:
            yield "bar", FirstAid(ally.name)


def _vehicles(track: Track, me: Runner) -> Ranked:
    """One at hand, for someone who is going nowhere on wheels yet."""
    if me.leader.drives:
        return
    outpaced = me.side == "quarry" or all(foe.under_way for foe in foes(track, me))
    here = within_reach(track, me)
    driven = (Board(vehicle.name) for vehicle in here if vehicle.driver)
    if board := next((board for board in driven if is_open(track, me, board)), None):
        yield _rank(outpaced), board
    parked = [vehicle for vehicle in here if not vehicle.driver]
    if me.vehicle:
        yield "primary", Drive(me.vehicle.name)
    elif parked:
        yield "bar", Drive(max(parked, key=lambda vehicle: vehicle.mov).name)
    if me.seat:
        yield "bar", Alight()


def _passenger(track: Track, me: Runner, shots: list[Shoot]) -> Ranked:
    """V3's choices. The likeliest to help is solid."""
    patient = min(me.leader.party, key=lambda person: person.hp / person.sheet.max_hp)
    rolled: list[Deed] = [*shots, Navigate()]
    if patient.down or 2 * patient.hp <= patient.sheet.max_hp:
        rolled.append(FirstAid(patient.name))
    best: Deed = max(rolled, key=lambda action: _chance(track, me, action))
    if _chance(track, me, best) < LONG_SHOT:
        hinders = me.side == "quarry" and is_open(track, me, Obstruct())
        best = Obstruct() if hinders else EndTurn()
    yield "primary", best
    others = (*rolled, FirstAid(patient.name), Obstruct())
    called = me.vehicle and me.vehicle.navigated
    yield from (("bar", action) for action in others if not (called and action == Navigate()))
    yield "bar", Prompted("Something else", "A skill, or the objective", "act", asks=True)


def _ways(track: Track, me: Runner) -> Ranked:
    """The usual way, unless it is hopeless and another is not; then the other ways on."""
    usual, rush = usual_exit(track, me), rush_of(me)
    if not usual:
        yield from _route_ends(track, me)
        yield from _retreats(track, me)
        return
    exits = _in_order(track, me, usual)
    plans = {exit: _plan(track, me, exit) for exit in exits}
    hopeful = [exit for exit in exits if plans[exit][0] <= 1 / LONG_SHOT]
    best = hopeful[0] if hopeful else min(exits, key=lambda exit: plans[exit][0])
    effort, action = plans[best]
    if me.drives and not hopeful:
        walkable = any(_is_for_walkers(track, exit) for exit in track.exits(me.place))
        yield ("primary", Stop()) if rush else (_rank(walkable), Alight())
    dashes = list(_dashes(track, me, best)) if me.drives and not rush else []
    yield from (dash for dash in dashes if dash[0] == "primary")
    if not me.drives and me.left > 1 and len(road := clear_run(track, me, best)) > 1:
        yield "primary", RunOn(track.route.name(road[-1].to))
    yield _rank(effort < inf), action
    variants = list(_variants(track, me, best, action))
    yield from variants[:1]
    for exit in exits:
        if exit != best:
            yield "bar", _plan(track, me, exit, careful=False)[1]
    yield from dashes
    yield from variants[1:]
    if not hopeful:
        yield from _retreats(track, me)
    if effort == inf and not rush:
        yield "primary", EndTurn()


def _in_order(track: Track, me: Runner, usual: Exit) -> list[Exit]:
    """The ways on. A quarry puts last any that leads away from safety, or into a catch."""
    rush, route = rush_of(me), track.route
    others = onward(track, me, rush.forward if rush else True)
    exits = [usual, *(exit for exit in others if exit != usual)]
    if me.side == "pursuer":
        return exits
    guarded = {foe.at for foe in foes(track, me)} if track.setup.catch == "contact" else set()

    def to_safety(place: int) -> int:
        return route.distance(place, route.safe) or 0

    def drawbacks(exit: Exit) -> tuple[bool, bool]:
        return exit.to in guarded - route.safe, to_safety(exit.to) > to_safety(me.place)

    return sorted(exits, key=drawbacks)


def _is_for_walkers(track: Track, exit: Exit) -> bool:
    obstacle = track.way(exit.passage).obstacle
    return exit.foot_only or (isinstance(obstacle, Barrier) and bool(obstacle.skill))


def _retreats(track: Track, me: Runner) -> Ranked:
    """For someone with no good way on."""
    retreats = [*(Move(exit.name) for exit in onward(track, me, forward=False)), Hide()]
    yield from (("bar", action) for action in retreats if is_open(track, me, action))


def _route_ends(track: Track, me: Runner) -> Ranked:
    rush = rush_of(me)
    if rush and (not rush.forward or any(exit.forward for exit in track.exits(me.place))):
        return  # there is nothing to add: it is the route's start, or it goes on by foot
    setting, told = setting_of(track.route.name(me.place), bool(me.drives))
    rolled = f"add location --random {setting}"
    yield _rank(told), Prompted("Roll the next location", f"{setting.title()} terrain", rolled)
    yield "primary", Prompted("Add a location", "The known route ends here", "add location")
    if me.side == "quarry":
        yield "bar", Prompted("Add a safe place", "Reaching it is escape", "add location --safe")


def _plan(track: Track, me: Runner, exit: Exit, careful: bool = True) -> tuple[float, Deed]:
    """The best action for one way, and about how many actions it takes to get through."""
    obstacle, move = track.way(exit.passage).obstacle, Move(exit.name)
    if exit.foot_only and me.drives:
        return inf, move
    if not obstacle:
        return 1, move
    chance = _chance(track, me, move)
    if careful and chance and chance < NEARLY_SURE and me.left > 1 and not me.rush:
        solution = solutions(me, obstacle)[0]
        costly = isinstance(obstacle, Barrier) and obstacle.lost_actions
        if costly or at_stake(track, me, obstacle, solution):  # else the action is better kept
            move = Move(exit.name, caution=1)
    if not isinstance(obstacle, Barrier):
        return 1, move
    trying = 1 / chance if chance else inf
    if not obstacle.hp:
        return trying, move
    breaking = 1 + blows(track, me, track.way(exit.passage).hp, me.build)
    return (breaking, Break(exit.name)) if breaking < trying or not chance else (trying, move)


def _variants(track: Track, me: Runner, exit: Exit, chosen: Deed) -> Ranked:
    """The other ways past its obstacle. The first caution out of reach shows why it is."""
    if not track.way(exit.passage).obstacle or (exit.foot_only and me.drives):
        return
    variants: list[Deed] = [Move(exit.name), Break(exit.name)]
    if not me.rush:
        variants += [Move(exit.name, n) for n in range(1, min(me.left, MAX_EXTRA_DICE) + 1)]
    for action in variants:
        if action != chosen and weigh_once(track, me, action):
            yield "bar", action


def _dashes(track: Track, me: Runner, exit: Exit) -> Ranked:
    """Accelerations: solid over all the clear road, but not past the quarry."""
    road = list(road_ahead(track, me, exit))
    clear = [e.to for e in takewhile(lambda e: not track.way(e.passage).obstacle, road)]
    occupied = {foe.at for foe in foes(track, me)}
    met = (n for n, place in enumerate(clear, 1) if place in occupied)
    safely = next(met, len(clear))
    if safely > 1:
        yield "primary", Accelerate(exit.name, distance=safely)
    for distance in (3, MAX_ACCELERATION):  # the furthest for each number of penalty dice
        if (reach := min(distance, len(road))) > max(safely, 1):
            yield "bar", Accelerate(exit.name, distance=reach)
