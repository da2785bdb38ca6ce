"""Changing how one travels (E7), and carrying someone (M6)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError
from ...core.notation import option, quote, word
from ...core.words import capital, match, the
from ..pieces import Runner, Vehicle
from ..track import Track
from .base import Deed, afford, is_mount
from .harm import abandon, set_down
from .pace import count_in, switch
from .seats import embark, lift, occupants

GROUP = "Vehicles and modes"


def within_reach(track: Track, me: Runner) -> list[Vehicle]:
    """The sound vehicles in their location."""
    return [v for v in track.vehicles.values() if track.parked_at(v) == me.at and v.build]


def get_in(track: Track, me: Runner, vehicle: Vehicle) -> None:
    """Whoever they carry gets in too."""
    vehicle.at = me.at
    if me.load:
        embark(track.by_id(me.load), vehicle)
    abandon(track, me)


def take_wheel(track: Track, me: Runner, vehicle: Vehicle) -> None:
    me.seat, me.mode, vehicle.driver = vehicle.id, "foot", me.id
    takes = "mounts" if is_mount(vehicle) else "takes the wheel of"
    track.tell("E7", "{who} {takes} {what:the}.", who=me, takes=takes, what=vehicle)
    switch(track, me)


def _mov(mov: int | None) -> None:
    if mov is not None and not 0 <= mov <= 50:
        raise ChaseError("MOV runs from 0 to 50. Give --mov a number in that range.")


@dataclass(frozen=True)
class _Entering(Deed):
    group, rule = GROUP, "E7"
    vehicle: str = word("VEHICLE", "its name, or its driver's", "", suggests="vehicle")

    def which(self, track: Track, me: Runner) -> Vehicle:
        here = within_reach(track, me)
        if not here:
            raise ChaseError(
                f"There is no sound vehicle where {me} is (E7). "
                f"To provide one, type set {quote(me.name)} vehicle pickup"
            )
        if not self.vehicle:
            return min(here, key=lambda v: (bool(self.hindrance(track, me, v)), not v.driver))
        by_driver = {track.by_id(v.driver).name: v for v in here if v.driver}
        names = by_driver | {v.name: v for v in here}
        return names[match(self.vehicle, names, "vehicle here called")]

    def hindrance(self, track: Track, me: Runner, vehicle: Vehicle) -> str:
        """Why they cannot get in, if they cannot."""
        name = capital(the(vehicle.name))
        for person in occupants(track, vehicle):
            if person.side != me.side:
                return f"{name} is in the other side's hands (E7). Use place or fate first."
            if not person.running:
                return f"{name} is out of the chase with {person} (E7). Use fate first."
        return ""

    def settle(self, track: Track, me: Runner) -> Self:
        vehicle = self.which(track, me)
        if hindrance := self.hindrance(track, me, vehicle):
            raise ChaseError(hindrance)
        return replace(self, vehicle=vehicle.name)

    def check(self, track: Track, me: Runner) -> None:
        afford(me, 1, "E7")

    def _enter(self, track: Track, me: Runner) -> Vehicle:
        vehicle = self.which(track, me)
        me.spend(1)
        get_in(track, me, vehicle)
        return vehicle


@dataclass(frozen=True)
class Board(_Entering):
    """Get into a vehicle as a passenger."""

    verb = "board"

    def hindrance(self, track: Track, me: Runner, vehicle: Vehicle) -> str:
        if me.vehicle is vehicle:
            return f"{me} is in {the(vehicle.name)} already (E7). To get out, type alight."
        if not vehicle.driver and any(person.down for person in me.party):
            return f"{capital(the(vehicle.name))} has no driver (E7). Type drive."
        return super().hindrance(track, me, vehicle)

    def perform(self, track: Track, me: Runner) -> None:
        vehicle = self._enter(track, me)
        embark(me, vehicle)
        me.done = track.clock.turn == me.id
        said = "{who} climbs onto {what:the}." if is_mount(vehicle) else "{who} boards {what:the}."
        track.tell("E7", said, who=me, what=vehicle)

    def offer(self, track: Track, me: Runner) -> Offer:
        verb = "Climb onto" if is_mount(self.which(track, me)) else "Board"
        return Offer(f"{verb} {the(self.vehicle)}", "As a passenger; ends the turn", 1)


@dataclass(frozen=True)
class Drive(_Entering):
    """Get behind the wheel: a fresh speed roll, and the end of the turn."""

    verb = "drive"

    def hindrance(self, track: Track, me: Runner, vehicle: Vehicle) -> str:
        if me.drives is vehicle:
            return f"{me} is driving {the(vehicle.name)} already (E7). Type move."
        hindrance = super().hindrance(track, me, vehicle)
        if vehicle.driver and not hindrance:
            return f"{track.by_id(vehicle.driver)} is driving {the(vehicle.name)} (E7). Try board."
        return hindrance

    def perform(self, track: Track, me: Runner) -> None:
        take_wheel(track, me, self._enter(track, me))

    def offer(self, track: Track, me: Runner) -> Offer:
        verb = "Ride" if is_mount(self.which(track, me)) else "Drive"
        return Offer(f"{verb} {the(self.vehicle)}", "New speed roll; ends the turn", 1)


@dataclass(frozen=True)
class Alight(Deed):
    """Go on foot again: a fresh speed roll, and the end of the turn."""

    verb, group, rule = "alight", GROUP, "E7"

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.seat and not me.carrier:
            raise ChaseError(f"{me} is in no vehicle and is not carried (E7). Type move or mode.")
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
    also = ("swim = swim {}", "fly = fly {}")
    mode: str = word("MODE", "how to go on", choices=("foot", "swim", "fly", "ride"))
    mov: int | None = option("N", "the MOV for it, if the sheet has none", None)

    def settle(self, track: Track, me: Runner) -> Self:
        _mov(self.mov)
        if me.seat or me.carrier:
            raise ChaseError(f"{me} is in a vehicle, or is carried (E7). Type alight first.")
        if self.mode == me.mode:
            raise ChaseError(f"{me} moves that way already (E1). To change MOV, use set.")
        if self.mov is None and me.sheet.base_mov(self.mode) is None:
            raise ChaseError(f"{me} has no MOV to {self.mode} with (E7). Add one, as in --mov 11.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        afford(me, 1, "E7")

    def perform(self, track: Track, me: Runner) -> None:
        me.spend(1)
        me.mode, me.unladen = self.mode, None
        said = "{who} goes on foot." if self.mode == "foot" else "{who} starts to {mode}."
        track.tell("E7", said, who=me, mode=self.mode)
        switch(track, me, self.mov)

    def offer(self, track: Track, me: Runner) -> Offer:
        mov = me.sheet.base_mov(self.mode) if self.mov is None else self.mov
        title = "Go on foot" if self.mode == "foot" else self.mode.title()
        return Offer(title, f"MOV {mov}, new speed roll; ends the turn", 1)


def ally_at_hand(track: Track, me: Runner, name: str, rule: str) -> Runner:
    """Someone who can be helped: still running, or fallen and not yet reached (D7)."""
    other = track.person(name)
    if other.side != me.side:
        raise ChaseError(f"{other} is on the other side ({rule}). Choose an ally.")
    if not other.running and not other.fallen:
        raise ChaseError(f"{other} is out of the chase (D7). To overrule that, use fate.")
    if other.at != me.at:
        raise ChaseError(f"{other} is elsewhere ({rule}). Move there first, or use place.")
    return other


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
        other = ally_at_hand(track, me, self.who, "M6")
        if other is me:
            raise ChaseError("Nobody can carry themself (M6). Choose an ally.")
        if me.passenger:
            raise ChaseError(f"{me} is a passenger, and can carry nobody (M6). Type alight first.")
        if me.load:
            raise ChaseError(f"{me} is carrying {me.party[1]} already (M6). Type drop first.")
        if other.seat or other.carrier or other.load:
            raise ChaseError(f"{other} is not alone and on foot (M6). They must alight or drop.")
        return self

    def check(self, track: Track, me: Runner) -> None:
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
            raise ChaseError(f"{me} is carrying nobody (M6). Pick someone up with carry.")
        return self

    def perform(self, track: Track, me: Runner) -> None:
        other = me.party[1]
        track.tell("M6", "{who} puts {them} down.", who=me, them=other)
        set_down(track, other)
        if other.down and not me.waiting:
            count_in(track, me)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer(f"Put {me.party[1]} down", cost=0)
