"""Who goes where with whom: drivers, passengers and the carried (E7, M6)."""

from ..pieces import Runner, Vehicle
from ..track import Track


def occupants(track: Track, vehicle: Vehicle) -> list[Runner]:
    """The driver first."""
    return [track.by_id(seated) for seated in (vehicle.driver, *vehicle.aboard) if seated]


def relocate(me: Runner, to: int) -> None:
    me.hidden = 0
    for person in me.party:
        person.at = to
    if vehicle := me.drives:
        vehicle.at = to


def embark(me: Runner, vehicle: Vehicle) -> None:
    """As a passenger."""
    unseat(me)
    me.seat, vehicle.aboard = vehicle.id, (*vehicle.aboard, me.id)
    _ride_along(me)


def lift(carrier: Runner, me: Runner) -> None:
    unseat(me)
    carrier.load, me.carrier = me.id, carrier.id
    _ride_along(me)


def _ride_along(me: Runner) -> None:
    me.actions = me.debt = me.hidden = 0
    me.mov, me.mode = None, "foot"
    me.waiting = me.delayed = False


def unseat(me: Runner) -> None:
    """Out of whatever vehicle or arms they are in."""
    if vehicle := me.vehicle:
        vehicle.driver = None if vehicle.driver == me.id else vehicle.driver
        vehicle.aboard = tuple(rider for rider in vehicle.aboard if rider != me.id)
        me.seat = None
    if me.carrier:
        carrier = me.leader
        if carrier.unladen is not None:
            carrier.mov, carrier.unladen = carrier.unladen, None
        carrier.load = me.carrier = None
