"""Which actions there are to choose from, and which few to put in front of the table."""

from collections.abc import Iterator
from itertools import islice, product

from ..core.board import Prompted, Rank
from .pieces import Runner
from .route import Barrier, Exit
from .rules.base import Deed
from .rules.crossing import onward, solutions, usual_exit
from .rules.deeds import FirstAid, Luck, Obstruct
from .rules.driving import MAX_ACCELERATION, Accelerate, Navigate, Stop
from .rules.endings import Hide
from .rules.melee import Attack, Dodge, FightBack, Maneuver, Ram
from .rules.modes import Alight, Board, Carry, Drive, Drop, Mode, within_reach
from .rules.moving import Break, Move
from .rules.shooting import Shoot
from .rules.turns import Delay, EndTurn
from .track import Track

Ranked = Iterator[tuple[Rank, Deed | Prompted]]


def actions(track: Track, me: Runner) -> Iterator[Deed]:
    if track.notes.threat:
        yield Dodge()
        yield from map(FightBack, me.sheet.melee)
        return
    for exit in () if me.passenger else track.exits(me.place):
        obstacle = track.way(exit.passage).obstacle
        tried = solutions(me, obstacle) if obstacle else []
        yield Move(exit.name)
        yield from (Move(exit.name, n, *solution) for solution in tried for n in range(3))
        yield from (
            Break(exit.name, weapon) for weapon in me.sheet.melee[: 1 if me.drives else None]
        )
    if me.drives:
        yield from (Accelerate(distance=n) for n in range(2, MAX_ACCELERATION + 1))
    for foe in _foes(track, me):
        if foe.at == me.at:
            yield from (Maneuver(foe.name, "grab"), Maneuver(foe.name, "trip"), Ram(foe.name))
            yield from (Attack(foe.name, weapon) for weapon in me.sheet.melee)
        for gun, tire in product(me.sheet.guns, (False, True)):
            shots = range(1, me.sheet.arms[gun].rate + 1)
            yield from (Shoot(foe.name, gun, shots=n, tire=tire) for n in shots)
    for vehicle in within_reach(track, me):
        yield from (Board(vehicle.name), Drive(vehicle.name))
    for ally in track.side(me.side):
        if ally.at == me.at:
            yield from (FirstAid(ally.name), Carry(ally.name))
    yield from (Stop(), Navigate(), Obstruct(), Alight(), Drop())
    yield from map(Mode, ("foot", "swim", "fly", "ride"))
    yield from [Hide()] if me.side == "quarry" and not me.passenger else []
    yield Luck()
    yield from (Delay(other.name) for other in track.still_to_act())
    yield EndTurn()


def _foes(track: Track, me: Runner) -> list[Runner]:
    """Nearest first."""
    foes = [foe for foe in track.opponents(me) if foe.running]
    return sorted(foes, key=lambda foe: (track.route.gap(me.place, foe.place), foe.passenger))


def shortlist(track: Track, me: Runner) -> Ranked:
    if track.notes.threat:
        yield from (("primary", Dodge()), ("bar", FightBack()))
        return
    idle = me.hidden or me.stood or (me.waiting and len(me.party) == 1)
    if idle or (not me.left and not me.rush and not me.strikes):
        yield "primary", EndTurn()
    yield from _matters_now(track, me)
    yield "link", EndTurn()


def _matters_now(track: Track, me: Runner) -> Ranked:
    if track.notes.luck_placer:
        yield (
            "primary",
            Prompted("Place the hazard", f"By the {track.notes.luck_placer}", "add hazard", True),
        )
    if me.rush:
        yield from _ways(track, me)
        yield "primary", Stop()
        return
    foes = [foe for foe in _foes(track, me) if not foe.leader.hidden]
    close = [foe for foe in foes if foe.at == me.at and not foe.down]
    if close and (me.strikes or (me.left and not me.attacked)) and not me.passenger:
        foe, rank = close[0], _rank(me.side == "pursuer" or not me.left)
        if me.side == "pursuer" and not foe.under_way:
            yield rank, Maneuver(foe.name, "grab")
        elif me.drives or not foe.under_way:
            yield "bar", Maneuver(foe.name, "trip")
        yield rank, Ram(foe.name) if me.drives else Attack(foe.name)
    if me.left:
        yield from _openings(track, me)
    if me.left and not me.passenger and not me.stood:
        yield from islice(_ways(track, me), 4 if me.sheet.guns else None)
    if me.sheet.guns and foes and not me.attacked:
        gap = track.route.gap(me.place, foes[0].place)
        if gap <= me.sheet.arms[me.sheet.guns[0]].reach:
            yield _rank(me.passenger), Shoot(foes[0].name)
            yield "bar", Shoot(foes[0].name, tire=True)
    if me.passenger:
        yield from (("primary", Navigate()), ("bar", Obstruct()))
        yield from [("bar", FirstAid(p.name)) for p in me.leader.party if p.damage][:1]
        yield "bar", Prompted("Something else", "A skill, or the objective", "act", True)


def _rank(primary: bool) -> Rank:
    return "primary" if primary else "bar"


def _openings(track: Track, me: Runner) -> Ranked:
    """A fallen friend, or a vehicle at hand."""
    for ally in track.side(me.side):
        if ally.fallen and ally.at == me.at:
            yield from (("bar", Carry(ally.name)), ("bar", FirstAid(ally.name)))
    for vehicle in () if me.leader.drives else within_reach(track, me):
        if not vehicle.driver:
            yield _rank(me.passenger), Drive(vehicle.name)
        elif track.by_id(vehicle.driver).side == me.side:
            yield "primary", Board(vehicle.name)
    stuck = me.drives and not onward(track, me) and usual_exit(track, me)
    if stuck or (me.seat and me.leader is me and not me.drives):
        yield "primary", Alight()


def _ways(track: Track, me: Runner) -> Ranked:
    usual, exits = usual_exit(track, me), track.exits(me.place)
    forward = me.rush[2] if me.rush else True
    others = [exit for exit in exits if exit.forward == forward and exit != usual]
    if not usual:
        yield "primary", Prompted("Add a location", "The known route ends here", "add location")
        yield (
            "bar",
            Prompted("Describe what is next", "A name, or random terrain", "add location", True),
        )
    main = list(_through(track, me, usual)) if usual else []
    yield from main[:2]
    yield from (("bar", next(_through(track, me, exit))[1]) for exit in others)
    if (
        me.drives
        and usual
        and not me.rush
        and not isinstance(track.way(usual.passage).obstacle, Barrier)
    ):
        yield from (("bar", Accelerate(distance=n)) for n in (3, 5))
    yield from main[2:]


def _through(track: Track, me: Runner, exit: Exit) -> Ranked:
    """The likeliest choices for one way, best first."""
    obstacle = track.way(exit.passage).obstacle
    breakable = isinstance(obstacle, Barrier) and obstacle.hp
    if not obstacle or not solutions(me, obstacle):
        yield "primary", Break(exit.name) if breakable else Move(exit.name)
        return
    careful = me.left > 1 and not me.rush
    yield "primary", Move(exit.name, int(careful))
    if careful:
        yield "bar", Move(exit.name)
    if breakable:
        yield "bar", Break(exit.name)
    if not me.rush:
        yield "bar", Move(exit.name, 2 if careful else 1)
