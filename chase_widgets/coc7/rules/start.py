"""Establishing the chase: who is in it (E2), and where they stand (E3)."""

from ...core.board import conclude
from ...core.words import listing, the
from ..pieces import Runner
from ..route import Route
from ..track import Track
from .endings import arrive
from .pace import by_dex, racing, recount, roll_speed, speed
from .seats import embark, lift, relocate


def establish(track: Track) -> None:
    for me in track.people:
        take_seat(track, me)
    for me in racing(track):
        track.then(roll_speed, me, me.sheet.speed)
    if track.setup.outrun:
        track.then(outrun)
    track.then(line_up)


def take_seat(track: Track, me: Runner) -> None:
    """As the sheet says: at a wheel, beside a driver, on someone's back, or waiting."""
    sheet = me.sheet
    me.mode, me.waiting = sheet.mode, sheet.waiting and not sheet.rides_with
    if own := me.own_vehicle:
        me.seat, own.driver = own.id, me.id
    elif sheet.rides_with:
        host = track.by_id(track.setup.host(me.id).id)
        unseated = host.at is None  # a driver who is listed later has no seat yet
        own = host.own_vehicle if unseated else None
        if vehicle := host.vehicle or own:
            embark(me, vehicle)
        else:
            lift(host, me)


def _sides(track: Track) -> tuple[list[Runner], list[Runner]]:
    runners = racing(track)
    return [p for p in runners if p.side == "quarry"], [p for p in runners if p.side == "pursuer"]


def outrun(track: Track) -> None:
    quarry, pursuers = _sides(track)
    if not quarry or not pursuers:
        return
    fastest = max(map(speed, pursuers))
    for me in quarry:
        if speed(me) > fastest:
            said = "{who} outruns the pursuit, MOV {mov} against {best}."
            track.tell("E2", said, who=me, mov=me.mov, best=fastest)
            for person in me.party:
                person.status = "escaped"
                person.reason = f"outran the pursuit, MOV {me.mov} against {fastest}"
    slowest = min((speed(me) for me in quarry if me.running), default=0)
    for me in pursuers:
        if speed(me) < slowest:
            said = "{who} is left behind, MOV {mov} against {least}."
            track.tell("E2", said, who=me, mov=me.mov, least=slowest)
            for person in me.party:
                person.status, person.reason = "out", "left behind"
    track.then(conclude)


def line_up(track: Track) -> None:
    if track.clock.over:
        return
    route, setup = track.route, track.setup
    positions = _formation(track)
    free = [position for me, position in positions.items() if not me.sheet.at]
    shift = 0
    if setup.start and (quarry := _sides(track)[0]):
        shift = route.main.index(setup.location(setup.start)) - min(positions[q] for q in quarry)
    while not all(_fit_to_start(route, position + shift) for position in free):
        shift -= 1
    track.notes.rear = min([0, *(position + shift for position in free)])
    leaders = [me for me in track.people if me.running and not me.passenger]
    for me in leaders:
        at = me.sheet.at
        relocate(me, setup.location(at) if at else route.at_position(positions[me] + shift))
    together: dict[int, list[Runner]] = {}
    for me in leaders:
        together.setdefault(me.place, []).append(me)
    places = [f"{listing(who)} at {the(route.name(at))}" for at, who in together.items()]
    track.tell("E3", "The chase is on: {places}.", places=places)
    track.then(recount, "E4")
    track.then(_draw_order)
    for me in leaders:
        if me.side == "quarry" and me.at in route.safe:  # only `at` puts anyone there
            track.then(arrive, me)


def _fit_to_start(route: Route, position: int) -> bool:
    return position < len(route.main) and route.at_position(position) not in route.safe


def _formation(track: Track) -> dict[Runner, int]:
    """Positions, counted from the slowest pursuer."""
    quarry, pursuers = _sides(track)
    rearmost, slowest = (min(map(speed, side), default=0) for side in (pursuers, quarry))
    positions = {me: speed(me) - rearmost for me in pursuers}
    front = max(positions.values(), default=0) + track.setup.gap
    return positions | {me: front + speed(me) - slowest for me in quarry}


def _draw_order(track: Track) -> None:
    track.set_order(by_dex(track, [me for me in track.people if me.running]))
