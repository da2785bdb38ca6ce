"""Gunfire, standing or on the move, at people and at tires (C3-C5)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import flag, option, quote, word
from ...core.words import capital, count, match, the
from ..dice import Check, HowWell
from ..pieces import Runner, Vehicle
from ..track import Track
from .aiming import aim_at, may_attack, whom
from .base import Deed, afford, describe, is_mount
from .harm import batter, suffer, wreck_if_spent
from .melee import damage_dealt, impaling
from .moving import Break

TIRE_ARMOR, TIRE_BURSTS = 3, 2


def _why_not(track: Track, me: Runner, gun: str, gap: int) -> str:
    """Why a shot cannot reach, if it cannot (C1)."""
    if gap > me.sheet.arms[gun].reach:
        return f"Out of range, {count(gap, 'location')} away"
    sight = track.setup.visibility
    return f"Out of sight, {count(gap, 'location')} away" if sight and gap > sight else ""


def gun_for(track: Track, me: Runner, gap: int) -> str | None:
    """Their first firearm that reaches so far."""
    return next((gun for gun in me.sheet.guns if not _why_not(track, me, gun, gap)), None)


def exposed(track: Track, other: Runner) -> int | None:
    """Where they are, if they can be shot at."""
    return other.at if other.running and not other.leader.hidden else None


def in_range(track: Track, me: Runner, other: Runner) -> str | None:
    """The first firearm that can hit them."""
    there = exposed(track, other)
    return None if there is None else gun_for(track, me, track.route.gap(me.place, there))


def anyone_in_range(track: Track, me: Runner) -> bool:
    return bool(track.least(_in_range, (me, me.place), exposed, track.opponents(me)))


def _in_range(track: Track, mine: tuple[Runner, int], there: int) -> tuple[int, bool] | None:
    me, here = mine
    return (0, True) if gun_for(track, me, track.route.gap(here, there)) else None


def _fire(
    track: Track, me: Runner, target: Runner, gun: str, extra: int, tires: Vehicle | None
) -> None:
    if not (tires.build if tires else target.running):
        return  # an earlier shot did the job
    weapon = me.sheet.arms[gun]
    level = track.roll(HowWell(me.sheet.value(weapon.skill), extra), me, weapon.skill, "C2")
    mark = f"a tire of {the(tires.name)}" if tires else target
    said = "{who} fires at {mark}, and hits." if level else "{who} fires at {mark}, and misses."
    rule = "C3" if me.stood else "C4"
    track.tell("C5" if tires else rule, said, who=me, mark=mark)
    if not level:
        return
    amount = damage_dealt(track, me, weapon.damage, level, impaling(weapon))
    if tires:
        track.then(_puncture, tires, amount)
    else:
        track.then(suffer, target, amount, target.armor)


def _puncture(track: Track, vehicle: Vehicle, amount: int) -> None:
    through = max(amount - TIRE_ARMOR, 0)
    track.work(
        "C5", "Damage", "{amount} − {armor} armor = {n}", amount=amount, armor=TIRE_ARMOR, n=through
    )
    if vehicle.tire + through < TIRE_BURSTS:
        vehicle.tire += through
        track.tell("C5", "The tire holds.")
    else:
        vehicle.tire = 0
        track.tell("C5", "The tire bursts.")
        track.then(batter, vehicle, 1)
        track.then(wreck_if_spent, vehicle)


@dataclass(frozen=True)
class Shoot(Deed):
    """Fire at someone within range: standing, for an action and no movement this turn; or on the
    move, for no action and a penalty die."""

    verb, group, rule = "shoot", "Conflict", "C3"
    also = ("shoot tires = {} --tire",)
    who: str = word("WHO", "the target; the nearest, if left out", "", names="target")
    weapon: str = option(
        "W", "which firearm; the first listed, if left out", suggests="weapon", bare=True
    )
    moving: bool = flag("on the move; understood after a move, or in a moving vehicle")
    shots: int = option("N", "two or more take a penalty die each", 1)
    tire: bool = flag(
        "at a tire of the target's vehicle, with a further penalty die",
        also=("--tires", "--tyre", "--tyres"),
    )

    def meant(self, track: Track, me: Runner) -> Deed:
        if self.who in track.setup.breakable and me.sheet.guns and not me.drives:
            return Break(self.who, self._gun(me))
        return replace(self, who=whom(track, me, self.who))

    def _gun(self, me: Runner) -> str:
        return self.weapon or me.sheet.guns[0]

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.sheet.guns:
            raise ChaseError(
                f"{me} has no firearm (C3). Give one with: set {quote(me.name)} weapons revolver"
            )
        vehicle = aim_at(track, me, self.who).vehicle
        if self.tire and (not vehicle or is_mount(vehicle)):
            raise ChaseError(f"{self.who} is in nothing that has tires (C5). Leave out --tire.")
        if not 1 <= self.shots <= 10:
            raise ChaseError("Fire 1 to 10 shots (C3).")
        gun = match(self.weapon, me.sheet.guns, "firearm") if self.weapon else me.sheet.guns[0]
        moving = self.moving or me.moved or me.under_way
        return replace(self, weapon="" if gun == me.sheet.guns[0] else gun, moving=moving)

    def _cost(self, me: Runner) -> int:
        """It is a passenger's one act of the round, moving or not (V3)."""
        return int(me.passenger or not self.moving)

    def _extra(self) -> int:
        penalties = (self.moving, self.shots > 1, self.tire)
        return -penalties.count(True)

    def check(self, track: Track, me: Runner) -> None:
        target, weapon = track.person(self.who), me.sheet.arms[self._gun(me)]
        may_attack(me, target)
        if me.attacked:
            raise Refusal("C1", "One attack a turn")
        if reason := _why_not(track, me, self._gun(me), track.route.gap(me.place, target.place)):
            raise Refusal("C1", reason, "Get closer, or add --force.")
        if self.moving and not (me.moved or me.under_way):
            raise Refusal("C4", "Firing on the move needs a move this turn", "Move first.")
        if self.shots > (most := weapon.rate):
            shots = count(most, "shot", spelled=True)
            raise Refusal("C3", f"{capital(the(self._gun(me)))} fires {shots} a round")
        if self.tire and not weapon.impales:
            raise Refusal("C5", "Only an impaling weapon harms a tire", "Give it impales: true.")
        afford(me, self._cost(me), "C3")

    def perform(self, track: Track, me: Runner) -> None:
        target = track.person(self.who)
        me.spend(self._cost(me))
        me.attacked, me.stood, me.leader.hidden = True, not self.moving, 0
        tires = target.vehicle if self.tire else None
        for _ in range(self.shots):
            track.then(_fire, me, target, self._gun(me), self._extra(), tires)

    def offer(self, track: Track, me: Runner) -> Offer:
        skill = me.sheet.arms[self._gun(me)].skill
        check = Check(me.sheet.value(skill), self._extra())
        title = f"Shoot {self.who}'s tires" if self.tire else f"Shoot {self.who}"
        if self.shots > 1:
            title += f" ×{self.shots}"
        if self.weapon:
            title += f" ({self.weapon})"
        detail = describe(skill, check) + ("" if self.moving else ", standing")
        any_hit = 1 - (1 - check.chance) ** self.shots
        return Offer(title, detail, self._cost(me), any_hit)
