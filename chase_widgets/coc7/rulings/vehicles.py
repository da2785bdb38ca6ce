"""Rulings on vehicles: changing one's figures, and handing someone one in mid-chase (E7)."""

from typing import Any

from ...core.errors import ChaseError
from ...core.scenario import validate
from ..pieces import Runner, Vehicle
from ..rules.harm import wreck_if_spent
from ..rules.modes import get_in, take_wheel
from ..setup import Origin
from ..tables import VehicleSheet
from ..track import Track
from .people import amend, set_mov


def refit(track: Track, vehicle: Vehicle, sheet: VehicleSheet) -> None:
    """Its damage stays, and so does its driver's speed roll."""
    (owner, home, nth), mov = vehicle.origin, vehicle.mov
    if home is None:
        amend(track, track.by_id(owner), vehicle=sheet)
    else:
        _park(track, home, nth, sheet)
    driver = track.by_id(vehicle.driver) if vehicle.driver else None
    if driver and driver.mov is not None and vehicle.mov != mov:
        set_mov(track, driver, driver.mov + vehicle.mov - mov)


def _park(track: Track, at: int, nth: int, sheet: VehicleSheet) -> None:
    setup = track.setup
    parked = setup.locations[at].vehicles
    location = setup.locations[at].but(vehicles=[*parked[:nth], sheet, *parked[nth + 1 :]])
    setup.check_location(location)
    track.revise(setup.changed(locations=setup.locations | {at: location}))


def provide(track: Track, me: Runner, written: Any) -> None:
    """What a driver drives becomes this. Anyone else takes its wheel, with a speed roll."""
    if written is None:
        if me.drives:
            raise ChaseError(f"To leave a vehicle, type alight --as {me}.")
        return
    sheet = validate(VehicleSheet, written)
    if vehicle := me.drives:
        refit(track, vehicle, sheet)
        track.then(wreck_if_spent, vehicle)
        return
    if track.clock.over or not me.running or me.down:
        raise ChaseError(f"{me} is in no state to drive. Use reopen, fate or set hp first.")
    home = me.place if me.place > 0 else track.route.first  # the ground behind holds nothing
    origin = Origin("", home, len(track.setup.locations[home].vehicles))
    _park(track, home, origin.nth, sheet)
    vehicle = track.vehicles[origin.id]
    get_in(track, me, vehicle)
    take_wheel(track, me, vehicle)
