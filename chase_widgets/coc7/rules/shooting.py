"""Gunfire, standing or on the move, at people and at tires (C3-C5)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.board import Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import flag, option, word
from ...core.words import count, match
from ..dice import Check, HowWell
from ..pieces import Runner, Vehicle
from ..track import Track
from .base import Deed, afford, describe
from .harm import batter, suffer
from .melee import aim_at, damage_dealt, may_attack

TIRE_ARMOR, TIRE_BURSTS = 3, 2


def _fire(
    track: Track, me: Runner, target: Runner, gun: str, extra: int, tires: Vehicle | None
) -> None:
    if not (tires.build if tires else target.running):
        return  # an earlier shot did the job
    weapon = me.sheet.arms[gun]
    level = track.roll(HowWell(me.sheet.value(weapon.skill), extra), me, weapon.skill, "C2")
    mark = f"a tire of the {tires}" if tires else target
    said = "{who} fires at {mark}, and hits." if level else "{who} fires at {mark}, and misses."
    track.tell("C5" if tires else "C4" if not me.stood else "C3", said, who=me, mark=mark)
    if not level:
        return
    amount = damage_dealt(
        track, me, weapon.damage, level, weapon.damage if weapon.impales else None
    )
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
        track.then(batter, vehicle, 1, True)


@dataclass(frozen=True)
class Shoot(Deed):
    """Fire at someone within range: standing, for an action and no movement this turn; or on the
    move, for no action and a penalty die."""

    verb, group, rule = "shoot", "Conflict", "C3"
    who: str = word("WHO", "the target", names="person")
    weapon: str = option("W", "which firearm; the first listed, if left out", suggests="weapon")
    moving: bool = flag("on the move; understood after a move, or in a moving vehicle")
    shots: int = option("N", "two or more take a penalty die each", 1)
    tire: bool = flag("at a tire of the target's vehicle, with a further penalty die")

    def _gun(self, me: Runner) -> str:
        return self.weapon or me.sheet.guns[0]

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.sheet.guns:
            example = "{revolver: {skill: Handgun, damage: 1D10, impales: true, shots: 3}}"
            raise ChaseError(f"{me} has no firearm (C3). Give one with: set {me} weapons {example}")
        if not aim_at(track, me, self.who).vehicle and self.tire:
            raise ChaseError(f"{self.who} is in no vehicle, so there are no tires (C5).")
        if not 1 <= self.shots <= 10:
            raise ChaseError("Fire 1 to 10 shots (C3).")
        gun = match(self.weapon, me.sheet.guns, "firearm") if self.weapon else me.sheet.guns[0]
        moving = self.moving or me.moved or me.under_way
        return replace(self, weapon="" if gun == me.sheet.guns[0] else gun, moving=moving)

    def _cost(self, me: Runner) -> int:
        """It is a passenger's one act of the round, moving or not (V3)."""
        return int(me.passenger or not self.moving)

    def _extra(self) -> int:
        return -(self.moving + (self.shots > 1) + self.tire)

    def check(self, track: Track, me: Runner) -> None:
        target, weapon = track.person(self.who), me.sheet.arms[self._gun(me)]
        may_attack(me, target)
        if me.attacked:
            raise Refusal("C1", "One attack a turn")
        gap, sight = track.route.gap(me.place, target.place), track.setup.visibility
        if gap > weapon.reach or (sight and gap > sight):
            out = "range" if gap > weapon.reach else "sight"
            raise Refusal("C1", f"Out of {out}, {count(gap, 'location')} away")
        if self.moving and not (me.moved or me.under_way):
            raise Refusal("C4", "Firing on the move needs a move this turn", "Move first.")
        if self.shots > (most := weapon.rate):
            raise Refusal(
                "C3", f"The {self._gun(me)} fires {count(most, 'shot', spelled=True)} a round"
            )
        if self.tire and not weapon.impales:
            raise Refusal("C5", "Only an impaling weapon harms a tire", "Give it impales: true.")
        afford(me, self._cost(me), "C3")

    def perform(self, track: Track, me: Runner) -> None:
        target = track.person(self.who)
        me.spend(self._cost(me))
        me.attacked, me.stood, me.leader.hidden = True, not self.moving, 0
        for _ in range(self.shots):
            track.then(
                _fire,
                me,
                target,
                self._gun(me),
                self._extra(),
                target.vehicle if self.tire else None,
            )

    def offer(self, track: Track, me: Runner) -> Offer:
        skill = me.sheet.arms[self._gun(me)].skill
        check = Check(me.sheet.value(skill), self._extra())
        mark = f"{self.who}'s tires" if self.tire else self.who
        title = (
            f"Shoot {mark}"
            + f" ×{self.shots}" * (self.shots > 1)
            + f" ({self.weapon})" * bool(self.weapon)
        )
        detail = describe(skill, check) + ", standing" * (not self.moving)
        return Offer(title, detail, self._cost(me), 1 - (1 - check.chance) ** self.shots)
