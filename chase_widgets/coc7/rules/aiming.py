"""Whom an attack is at, and whether it may be (C1)."""

from ...core.errors import ChaseError, Refusal
from ...core.words import capital, the
from ..pieces import Runner
from ..track import Track


def foes(track: Track, me: Runner) -> list[Runner]:
    """Nearest first."""
    running = [foe for foe in track.opponents(me) if foe.running]
    return sorted(running, key=lambda foe: (track.route.gap(me.place, foe.place), foe.passenger))


def whom(track: Track, me: Runner, name: str) -> str:
    """The person that a target stands for: a vehicle's driver, or with no name the nearest foe."""
    if not name:
        return min(foes(track, me), key=lambda foe: bool(foe.leader.hidden or foe.down)).name
    if name in track.names("person"):
        return name
    if driver := next((v.driver for v in track.vehicles.values() if v.name == name), None):
        return track.by_id(driver).name
    fix = "Type break." if name in track.setup.breakable else "Nobody is driving it."
    raise ChaseError(f"{capital(the(name))} is no target for that (C1). {fix}")


def aim_at(track: Track, me: Runner, name: str) -> Runner:
    target = track.person(name)
    if target is me or not target.running:
        why = "cannot attack themself" if target is me else "is out of the chase"
        raise ChaseError(f"{target} {why} (C1). Choose another target.")
    return target


def may_attack(me: Runner, target: Runner) -> None:
    if target.side == me.side:
        raise Refusal("C1", f"{target} is on the same side")
    if target.leader.hidden:
        raise Refusal("X1", f"{target} is hidden")
    if me.attacked and not me.strikes:
        raise Refusal("C1", "One attack a turn")
