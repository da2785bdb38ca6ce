"""The pursuer's special actions (L11 to L15)."""

from dataclasses import dataclass
from typing import ClassVar

from ...core.dice import Dice, Total
from ...core.errors import Refusal
from ...core.notation import quote
from ...core.view import Arrow
from ..pieces import Runner
from ..pursuit import AT_BAY, GRAPPLED, Pursuit
from .base import (
    Aimed,
    Gamble,
    arrow,
    require_features,
    require_lead,
    require_people,
    require_sight,
)
from .checks import ATHLETICS, NAVIGATION, Trial, against_tn, opposed
from .gauge import lose, shift, wound
from .sprinting import rival, sprint

GROUP = "The pursuer"
FAR = 3  # the Lead from which a shot is at Disadvantage


@dataclass(frozen=True)
class Track(Aimed):
    """Find the trail of a quarry who is out of sight, or lose 1 Lead."""

    verb, group, rule, title, side = "track", GROUP, "L11", "Track", "pursuer"

    def targets(self, pursuit: Pursuit, me: Runner) -> list[Runner]:
        return sorted(super().targets(pursuit, me), key=lambda quarry: not quarry.unseen)

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        if not (quarry := self.target(pursuit, me)).unseen:
            raise Refusal("L11", f"{quarry} is still in sight")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, ("Anima", "Survival"), 10)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        quarry = self.target(pursuit, me)
        for member in pursuit.pack(quarry):
            member.unseen = False
        pursuit.tell("L11", "{who} picks up {quarry}'s trail.", who=me, quarry=quarry)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        quarry = self.target(pursuit, me)
        pursuit.tell("L11", "{who} finds no trace of {quarry}.", who=me, quarry=quarry)
        pursuit.then(shift, quarry, 1, "L11")

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "Find the trail, or +1 Lead"


@dataclass(frozen=True)
class Shortcut(Gamble):
    """Take a shortcut: a pursuit check at +2, or the quarry gains 2 Lead."""

    verb, group, rule, title, side = "shortcut", GROUP, "L12", "Take shortcut", "pursuer"
    also = ("take shortcut",)

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        require_features(me)
        require_sight(rival(pursuit, me))

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, NAVIGATION, 12)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        me.helped = False
        pursuit.tell("L12", "{who} finds a shortcut.", who=me)
        pursuit.then(sprint, me, (("shortcut", 2),))

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L12", "{who}'s shortcut leads nowhere.", who=me)
        for quarry in pursuit.leads(me):
            pursuit.then(shift, quarry, 2, "L12")

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "Sprint at +2, or +2 Lead"


@dataclass(frozen=True)
class Strike(Aimed):
    """An attack against someone's defense. Each full 2 Wounds move the Lead the attacker's way."""

    skill: ClassVar[str]

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        if me.sheet.damage is None:
            fix = f"Type set {quote(me.name)} damage 2, in Wounds."
            raise Refusal(self.rule, f"{me}'s sheet states no damage", fix)
        require_sight(self.quarry(pursuit, me))

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        far = self.quarry(pursuit, me).lead >= FAR
        return against_tn(me, ("Forma", self.skill), self.target(pursuit, me).sheet.defense, -far)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.then(_hit, me, self.target(pursuit, me), self.rule)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell(self.rule, "{who} misses {other}.", who=me, other=self.target(pursuit, me))

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        damage = _damage(me)
        wounds = "1 Wound" if str(damage) == "1" else f"{damage} Wounds"
        return f"{wounds}; {'+' if me.toward > 0 else '−'}1 Lead for every 2"

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        return arrow(self.quarry(pursuit, me), _damage(me).maximum // 2 * me.toward, "at best")


def _damage(me: Runner) -> Dice:
    """An attack that is forced with none stated deals 1."""
    return Dice((), 1) if me.sheet.damage is None else me.sheet.damage


def _hit(pursuit: Pursuit, me: Runner, target: Runner, rule: str) -> None:
    wounds = pursuit.roll(Total(_damage(me)), me, "damage", rule)
    pursuit.tell(rule, "{who} hits {other} for {n:Wound}.", who=me, other=target, n=wounds)
    pursuit.then(wound, target, wounds, rule)
    if steps := wounds // 2:
        pursuit.then(shift, me if me.side == "quarry" else target, steps * me.toward, rule)


@dataclass(frozen=True)
class Shoot(Strike):
    """Make a ranged attack, at Disadvantage from Lead 3."""

    verb, group, rule, title, side = "shoot", GROUP, "L13", "Ranged attack", "pursuer"
    also = ("ranged attack",)
    skill = "Ranged"


@dataclass(frozen=True)
class Tackle(Aimed):
    """Tackle, at Lead 1 or just after a capture: a grapple, or the quarry gains 1 Lead."""

    verb, group, rule, title, side = "tackle", GROUP, "L14", "Tackle", "pursuer"
    also = ("grab",)

    def may_aim_at(self, pursuit: Pursuit, me: Runner, other: Runner) -> bool:
        if pursuit.clock.over:
            return other in pursuit.at_bay() and other.trail == me.trail
        return super().may_aim_at(pursuit, me, other)

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        quarry = self.target(pursuit, me)
        if quarry.running:
            require_lead(quarry, 1, "L14")
            require_sight(quarry)

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return opposed(me, ATHLETICS, self.target(pursuit, me), ATHLETICS)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        quarry = self.target(pursuit, me)
        pursuit.tell("L14", "{who} tackles and grapples {quarry}.", who=me, quarry=quarry)
        quarry.lead = 0
        pursuit.leave(quarry, "caught", f"{GRAPPLED} by {me}")
        pursuit.then(_hold_captive, me, quarry)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        quarry = self.target(pursuit, me)
        pursuit.tell("L14", "{who} dives at {quarry}, and both fall.", who=me, quarry=quarry)
        if pursuit.clock.over:
            for other in pursuit.side("quarry") if pursuit.setup.together else [quarry]:
                if other.reason == AT_BAY and other.trail == me.trail:
                    other.status, other.reason, other.unseen = None, "", False
                    other.go_with(me)
            pursuit.clock.over, pursuit.clock.last_out = False, ()
            pursuit.tell("L14", "The pursuit is on again.")
        pursuit.then(shift, quarry, 1, "L14")

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"Grapple, or {'they break away' if pursuit.clock.over else '+1 Lead'}"

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        return arrow(self.target(pursuit, me), -1, "and grappled")


def _hold_captive(pursuit: Pursuit, me: Runner, quarry: Runner) -> None:
    if not pursuit.clock.over:
        pursuit.tell("G5", "{who} stays with the captive.", who=me)
        lose(pursuit, me, f"is holding {quarry}")


@dataclass(frozen=True)
class Call(Gamble):
    """Call on bystanders for help: +2 on your next check."""

    verb, group, rule, title, side = "call", GROUP, "L15", "Call for help", "pursuer"
    also = ("call for help",)

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        require_people(me, "L15")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, ("Umbra", "Persuasion"), 8)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        me.called = True
        pursuit.tell("L15", "Bystanders answer {who}'s call: +2 on the next check.", who=me)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L15", "{who} calls for help, and nobody stirs.", who=me)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "+2 on the next check"
