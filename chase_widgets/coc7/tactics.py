"""What the ways ahead are likely to cost someone, in actions. It reads sheets, and few cells."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import ceil, inf

from ..core.sides import players_side
from .dice import D3, MAX_EXTRA_DICE, Check
from .pieces import Runner, Vehicle
from .route import Barrier, Exit, Hazard, Obstacle
from .rules.base import Deed
from .rules.crossing import at_stake, solutions
from .rules.driving import MAX_ACCELERATION, Accelerate
from .rules.harm import build_lost
from .rules.moving import Break, Move
from .track import Track

RUIN = 12  # what going down or a wreck is worth, in actions
SURE_RAM = 0.9  # the chance on which a driver stakes the vehicle
GRAB = 0.35  # about how often a grab lands

Goals = frozenset[int]


def catching(track: Track) -> float:
    """The chance that a pursuer who is on the spot makes the catch."""
    return 1 if track.setup.catch == "contact" else GRAB


def _setback(track: Track, me: Runner, obstacle: Obstacle) -> float:
    """The cost of one failure, to someone who is still unhurt."""
    lost = obstacle.lost_actions if isinstance(obstacle, Barrier) else D3
    cost = lost.mean if lost else 0
    if damage := at_stake(track, me, obstacle, solutions(me, obstacle)[0]):
        faints = 1 - Check(me.sheet.value("CON")).chance
        ruin = damage.at_least(me.sheet.max_hp / 2) * faints + damage.mean / me.sheet.max_hp / 4
        if vehicle := me.drives:
            ruin += damage.mean / max(vehicle.full_build, 1)
        cost += RUIN * min(ruin, 1)
    return cost


def delay(track: Track, me: Runner, obstacle: Obstacle, extra: int = 0) -> float:
    """What trying an obstacle costs beyond the move, with its caution or its penalty dice."""
    return track.memo(_delay)(me, me.drives, obstacle, extra)


def _delay(me: Runner, vehicle: Vehicle | None, obstacle: Obstacle, extra: int) -> float:
    """The arguments hold all the cells that this depends on."""
    if not (ways := solutions(me, obstacle)):
        return inf
    chance = Check(me.sheet.value(ways[0].skill), extra, ways[0].difficulty).chance
    each = max(extra, 0) + (1 - chance) * _setback(me.holder, me, obstacle)
    return (1 + each) / chance - 1 if isinstance(obstacle, Barrier) else each


def _breaking(track: Track, me: Runner, obstacle: Obstacle) -> float:
    if not isinstance(obstacle, Barrier) or not (hp := obstacle.hp):
        return inf
    return blows(track, me, hp, vehicle.full_build if (vehicle := me.drives) else 0)


def blows(track: Track, me: Runner, hp: int, build: int) -> float:
    """What breaking so many hit points costs beyond the move. `build` is their vehicle's."""
    if me.drives:
        blow = track.setup.tables.ram.times(build)
        survives = build_lost(track, hp // 2) < build
        return 0 if survives and blow.at_least(hp) >= SURE_RAM else inf
    mean = me.sheet.blow(me.sheet.melee[0]).mean
    return ceil(hp / mean) if mean else inf


def effort(track: Track, me: Runner, obstacle: Obstacle | None) -> float:
    """The actions that one passage takes."""
    return 1 + (min(delay(track, me, obstacle), _breaking(track, me, obstacle)) if obstacle else 0)


def foreseen(track: Track, me: Runner, obstacle: Obstacle | None) -> Obstacle | None:
    """The players make their plans without the hazards that are hidden from them."""
    secret = isinstance(obstacle, Hazard) and obstacle.hidden
    return None if secret and me.side == players_side(track.setup) else obstacle


def ahead(track: Track, me: Runner, goals: Goals, guarded: int | None = None) -> Iterator[Exit]:
    """The moves of the quickest way. A driver who has none goes as far as the road does.

    To pass a location that is `guarded` costs the risk of being caught there.
    """
    route, vehicle, at = track.route, me.drives, me.place
    ways: dict[int, Exit | None] = {}
    if len(route.lines) > 1 and min(goals, default=-1) >= 0:
        opened = frozenset(id for id in route.barriers if track.way(id).cleared)
        ways = track.memo(_ways)(me, vehicle, goals, opened, guarded)
    while exit := ways.get(at) or route.toward(at, goals, bool(vehicle)) or route.toward(at, goals):
        yield exit
        at = exit.to


def way(track: Track, me: Runner, goals: Goals, guarded: int | None = None) -> Exit | None:
    return next(ahead(track, me, goals, guarded), None)


def _ways(
    me: Runner, vehicle: Vehicle | None, goals: Goals, opened: frozenset[int], guarded: int | None
) -> dict[int, Exit | None]:
    """From every location. The arguments hold all the cells that this depends on."""
    track, route = me.holder, me.holder.route
    found: dict[int, Exit | None] = {}
    waiting: list[tuple[float, bool, int, Exit | None]] = [
        (0, False, g, None) for g in sorted(goals)
    ]
    while waiting:
        cost, _, here, first = heappop(waiting)
        if here in found:
            continue
        found[here] = first
        for there in dict.fromkeys(back.to for back in route.exits(here) if back.to not in found):
            for exit in route.exits(there):
                if exit.to == here and not (vehicle and exit.foot_only):
                    built = None if exit.passage in opened else track.way(exit.passage).built
                    step = effort(track, me, foreseen(track, me, built))
                    step -= 0.8 if vehicle else 0  # clear road is quick
                    step += RUIN * catching(track) if here == guarded else 0
                    if step < inf:
                        heappush(waiting, (cost + step, not exit.main, there, exit))
    return found


def cross(track: Track, me: Runner, exit: Exit, obstacle: Obstacle) -> Deed | None:
    """Break it or try it, with as much caution as pays. None if there is no way past."""
    if me.rush:
        extras = range(-me.rush[1], 1 - me.rush[1])
    else:
        extras = range(min(me.left - 1, MAX_EXTRA_DICE) + 1)
    trying, extra = min((delay(track, me, obstacle, extra), extra) for extra in extras)
    if _breaking(track, me, obstacle) < trying:
        return Break(exit.name)
    return Move(exit.name, max(extra, 0)) if trying < inf else None


def dash(track: Track, me: Runner, goals: Goals, guarded: int | None) -> Accelerate | None:
    """The acceleration whose distance is worth most, less what its penalty dice cost."""
    road: list[Exit] = []
    hazards: list[Obstacle] = []
    best, most = 1, 0.0
    for exit in ahead(track, me, goals, guarded):
        obstacle = foreseen(track, me, track.way(exit.passage).obstacle)
        road.append(exit)
        if isinstance(obstacle, Barrier) or exit.foot_only or exit.forward != road[0].forward:
            break
        hazards += [obstacle] if obstacle else []
        penalty = Accelerate(distance=len(road)).penalty(me)
        risk = sum(delay(track, me, h, -penalty) - _least_delay(track, me, h) for h in hazards)
        if (worth := (len(road) - 1) / MAX_ACCELERATION - risk) > most:
            best, most = len(road), worth
        if len(road) == MAX_ACCELERATION:
            break
    return Accelerate(road[0].name, distance=best) if best > 1 else None


def _least_delay(track: Track, me: Runner, hazard: Obstacle) -> float:
    """At a crawl, which takes an action of its own."""
    crawling = min(delay(track, me, hazard, extra) for extra in range(MAX_EXTRA_DICE + 1))
    return crawling + 1 - 1 / MAX_ACCELERATION
