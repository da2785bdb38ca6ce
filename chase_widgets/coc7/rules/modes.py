"""Changing how one travels (E7), and carrying someone (M6)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.board import Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import option, word
from ...core.words import match
from ..pieces import Runner, Vehicle
from ..track import Track, beside
from .base import Deed, afford
from .harm import abandon, set_down
from .pace import count_in, switch
from .seats import embark, lift

GROUP = "Vehicles and modes"


def within_reach(track: Track, me: Runner) -> list[Vehicle]:
    """Sound vehicles here, less those whose driver has left the chase."""
    here = (v for v in track.vehicles.values() if track.parked_at(v) == me.at and v.build)
    return [v for v in here if not v.driver or track.by_id(v.driver).running]


def _mov(mov: int | None) -> None:
    if mov is not None and not 0 <= mov <= 50:
        raise ChaseError("MOV runs from 0 to 50.")


@dataclass(frozen=True)
class _Entering(Deed):
    group, rule = GROUP, "E7"
    vehicle: str = word("VEHICLE", "its name, or its driver's", "", suggests="vehicle")

    def which(self, track: Track, me: Runner) -> Vehicle:
        here = within_reach(track, me)
        if not here:
            raise ChaseError(f"There is no sound vehicle where {me} is (E7).")
        if not self.vehicle:
            return min(here, key=lambda v: (self._hostile(track, me, v), v is not me.vehicle))
        names = {track.by_id(v.driver).name: v for v in here if v.driver} | {
            v.name: v for v in here
        }
        return names[match(self.vehicle, names, "vehicle here called")]

    def _hostile(self, track: Track, me: Runner, vehicle: Vehicle) -> bool:
        inside = map(track.by_id, filter(None, (vehicle.driver, *vehicle.aboard)))
        return any(person.side != me.side for person in inside)

    def settle(self, track: Track, me: Runner) -> Self:
        vehicle = self.which(track, me)
        if self._hostile(track, me, vehicle):
            raise ChaseError(
                f"The {vehicle} is in the other side's hands (E7). Use place or fate first."
            )
        return replace(self, vehicle=vehicle.name)

    def check(self, track: Track, me: Runner) -> None:
        afford(me, 1, "E7")

    def _enter(self, track: Track, me: Runner) -> Vehicle:
        """Whoever they carry gets in too."""
        vehicle = self.which(track, me)
        me.spend(1)
        vehicle.at = me.at
        if me.load:
            embark(track.by_id(me.load), vehicle)
        abandon(track, me)
        return vehicle


@dataclass(frozen=True)
class Board(_Entering):
    """Get into a vehicle as a passenger."""

    verb = "board"

    def settle(self, track: Track, me: Runner) -> Self:
        vehicle = self.which(track, me)
        if me.vehicle is vehicle:
            raise ChaseError(f"{me} is in the {vehicle} already.")
        if not vehicle.driver and any(person.down for person in me.party):
            raise ChaseError(f"The {vehicle} has no driver (E7). Type drive.")
        return super().settle(track, me)

    def perform(self, track: Track, me: Runner) -> None:
        vehicle = self._enter(track, me)
        embark(me, vehicle)
        me.done = True
        track.tell("E7", "{who} boards the {what}.", who=me, what=vehicle)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer(f"Board the {self.vehicle}", "As a passenger; ends the turn", 1)


@dataclass(frozen=True)
class Drive(_Entering):
    """Get behind the wheel: a fresh speed roll, and the end of the turn."""

    verb = "drive"

    def settle(self, track: Track, me: Runner) -> Self:
        vehicle = self.which(track, me)
        if vehicle.driver:
            raise ChaseError(
                f"{track.by_id(vehicle.driver)} is driving the {vehicle} (E7). Try board."
            )
        return super().settle(track, me)

    def perform(self, track: Track, me: Runner) -> None:
        vehicle = self._enter(track, me)
        me.seat, me.mode, vehicle.driver = vehicle.id, "foot", me.id
        track.tell("E7", "{who} takes the wheel of the {what}.", who=me, what=vehicle)
        switch(track, me)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer(f"Drive the {self.vehicle}", "New speed roll; ends the turn", 1)


@dataclass(frozen=True)
class Alight(Deed):
    """Go on foot again: a fresh speed roll, and the end of the turn."""

    verb, group, rule = "alight", GROUP, "E7"

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.seat and not me.carrier:
            raise ChaseError(f"{me} is in no vehicle, and is not being carried (E7).")
        return self

    def check(self, track: Track, me: Runner) -> None:
        afford(me, 1, "E7")

    def perform(self, track: Track, me: Runner) -> None:
        me.spend(1)
        track.tell("E7", "{who} goes on foot.", who=me)
        abandon(track, me)
        switch(track, me)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer("Go on foot", "New speed roll; ends the turn", 1)


@dataclass(frozen=True)
class Mode(Deed):
    """Swim, fly, ride or run: a fresh speed roll, and the end of the turn."""

    verb, group, rule = "mode", GROUP, "E7"
    mode: str = word("MODE", "how to go on", choices=("foot", "swim", "fly", "ride"))
    mov: int | None = option("N", "the MOV for it, if the sheet has none", None)

    def settle(self, track: Track, me: Runner) -> Self:
        _mov(self.mov)
        if me.seat or me.carrier:
            raise ChaseError(f"{me} must alight first (E7).")
        if self.mode == me.mode:
            raise ChaseError(f"That is how {me} is moving already, and speed is rolled once (E1).")
        if self.mov is None and me.sheet.base_mov(self.mode) is None:
            raise ChaseError(f"{me} has no MOV to {self.mode} with (E7). Add one, as in --mov 11.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        afford(me, 1, "E7")

    def perform(self, track: Track, me: Runner) -> None:
        me.spend(1)
        me.mode, me.unladen = self.mode, None
        how = "go on foot" if self.mode == "foot" else self.mode
        track.tell("E7", "{who} starts to {how}.", who=me, how=how)
        switch(track, me, self.mov)

    def offer(self, track: Track, me: Runner) -> Offer:
        mov = me.sheet.base_mov(self.mode) if self.mov is None else self.mov
        title = "Go on foot" if self.mode == "foot" else self.mode.title()
        return Offer(title, f"MOV {mov}, new speed roll; ends the turn", 1)


def ally_at_hand(track: Track, me: Runner, name: str) -> Runner:
    """Someone who can be helped: still running, or fallen and not yet reached (D7)."""
    other = track.person(name)
    if other.side != me.side or other.at != me.at:
        raise ChaseError(f"{other} is no ally in the same location (M6).")
    if not other.running and not other.fallen:
        raise ChaseError(f"{other} is past rescue (D7). To overrule that, use fate.")
    return other


def may_rescue(track: Track, me: Runner, other: Runner) -> None:
    if other.fallen and track.least(beside, me, track.opponents(me)) is not None:
        raise Refusal("D7", f"A pursuer has reached {other}")


def rescue(track: Track, other: Runner) -> None:
    if other.fallen:
        other.status, other.reason, other.fallen = None, "", False
        track.tell("D7", "{who} is back in the chase.", who=other)


@dataclass(frozen=True)
class Carry(Deed):
    """Pick up an ally, fallen or not, who becomes a passenger. A driver takes them aboard."""

    verb, group, rule = "carry", GROUP, "M6"
    who: str = word("WHO", "whom to carry", names="person")
    mov: int | None = option("N", "the carrier's MOV under the load", None)

    def settle(self, track: Track, me: Runner) -> Self:
        _mov(self.mov)
        other = ally_at_hand(track, me, self.who)
        if other is me or me.passenger or me.load or other.seat or other.carrier or other.load:
            raise ChaseError(
                f"{me} needs free hands, and {other} must be on the ground alone (M6)."
            )
        return self

    def check(self, track: Track, me: Runner) -> None:
        may_rescue(track, me, track.person(self.who))
        afford(me, 1, "M6")

    def perform(self, track: Track, me: Runner) -> None:
        other = track.person(self.who)
        me.spend(1)
        track.tell("M6", "{who} picks up {them}.", who=me, them=other)
        rescue(track, other)
        if vehicle := me.drives:
            embark(other, vehicle)
            return
        lift(me, other)
        if self.mov is not None and not me.waiting:
            me.unladen, me.mov = me.mov, self.mov
            count_in(track, me)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer(f"Carry {self.who}", "They become a passenger", 1)


@dataclass(frozen=True)
class Drop(Deed):
    """Put down whoever is being carried. It costs nothing."""

    verb, group, rule = "drop", GROUP, "M6"

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.load:
            raise ChaseError(f"{me} is carrying nobody (M6).")
        return self

    def perform(self, track: Track, me: Runner) -> None:
        other = me.party[1]
        track.tell("M6", "{who} puts {them} down.", who=me, them=other)
        set_down(track, other)
        if other.down and not me.waiting:
            count_in(track, me)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer(f"Put {me.party[1]} down", cost=0)
