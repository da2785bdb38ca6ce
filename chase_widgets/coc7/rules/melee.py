"""Blows, maneuvers and rams, and the target's reply (C1, C2, C6, V5)."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ...core.actions import Offer
from ...core.dice import Dice, Total
from ...core.errors import ChaseError, Refusal
from ...core.marks import afresh
from ...core.notation import option, word
from ...core.words import capital, match, the
from ..dice import HowWell, Level
from ..pieces import Runner
from ..sheet import Weapon
from ..track import Track
from .aiming import aim_at, foes, may_attack, whom
from .base import Deed, afford, terms
from .endings import capture
from .harm import crash, dent, lose_actions, suffer, wound
from .moving import Break

BUILD_LIMIT = 3


class Threat(NamedTuple):
    """A declared attack, which waits for the target's reply."""

    attacker: str
    target: str
    kind: str  # attack, maneuver or ram
    means: str = ""  # the weapon, or the maneuver's goal
    damage: str = ""  # that a trip deals

    def intent(self, track: Track) -> tuple[str, str]:
        """The words before and after the target's name: hit, with the knife."""
        me, target = track.by_id(self.attacker), track.by_id(self.target)
        if self.kind == "ram":
            return "ram", ""
        if self.kind == "attack":
            return "hit", f" with {the(self.means)}" if self.means in me.sheet.weapons else ""
        if self.means == "trip" and (me.drives or target.drives):
            return "force", " aside"
        if self.means in ("grab", "trip"):
            return self.means, ""
        return "outmaneuver", f" ({self.means})"


class Fighter(NamedTuple):
    skill: str
    roll: HowWell

    def __str__(self) -> str:
        return terms(self.skill, self.roll.skill, self.roll.extra)


def _fighter(me: Runner, skill: str, extra: int = 0) -> Fighter:
    """A driver fights and dodges with the vehicle (V5)."""
    skill = vehicle.skill if (vehicle := me.drives) else skill
    return Fighter(skill, HowWell(me.sheet.value(skill), extra + me.handicap(skill)))


def outweighed_by(me: Runner, target: Runner, goal: str) -> int:
    """In Build (C6). A grab is at the person, whatever they sit in."""
    build = target.sheet.size if goal == "grab" else target.build
    return max(build - me.build, 0)


def _attacker(track: Track, threat: Threat) -> Fighter:
    me, target = track.by_id(threat.attacker), track.by_id(threat.target)
    if threat.kind == "maneuver":
        return _fighter(me, "Brawl", -outweighed_by(me, target, threat.means))
    weapon = me.sheet.arms.get(threat.means)
    return _fighter(me, weapon.skill if weapon else "Brawl")


def lands(attack: Level, reply: Level, dodging: bool) -> bool:
    """A dodge wins a tie; fighting back loses it; two failures do nothing."""
    return attack > reply or (attack == reply and bool(attack) and not dodging)


def _chance(attack: HowWell, reply: HowWell, dodging: bool) -> float:
    pairs = ((a, b, p * q) for a, p in attack.chances().items() for b, q in reply.chances().items())
    return sum(chance for a, b, chance in pairs if lands(a, b, dodging))


def impaling(weapon: Weapon) -> Dice | None:
    return weapon.damage if weapon.impales else None


def damage_dealt(track: Track, me: Runner, dice: Dice, level: Level, impales: Dice | None) -> int:
    """An Extreme hit deals the maximum, and an impaling weapon a roll on top."""
    if level < Level.EXTREME:
        return track.roll(Total(dice), me, "damage", "C2")
    most = max(dice.maximum, 0)
    track.work("C2", "Extreme damage", "the maximum of {dice} is {most}", dice=dice, most=most)
    return most + (track.roll(Total(impales), me, "impaling", "C2") if impales else 0)


@afresh
def _strike(track: Track, me: Runner, target: Runner, weapon: str, level: Level) -> None:
    if not (vehicle := me.drives):
        weapon = weapon if weapon in me.sheet.arms else me.sheet.melee[0]
        impales = impaling(me.sheet.arms[weapon])
        amount = damage_dealt(track, me, me.sheet.blow(weapon), level, impales)
        track.then(suffer, target, amount, target.armor)
        return
    amount, struck = damage_dealt(track, me, me.ramming(), level, None), target.vehicle
    if struck:  # at once, so that what follows names Build lost, which has fewer values
        dent(track, struck, amount)
        dent(track, vehicle, amount // 2, struck.build)
    else:
        track.then(suffer, target, amount, target.armor)
        track.then(dent, vehicle, amount // 2, max(target.build, 0))


def _succeed(track: Track, threat: Threat, level: Level) -> None:
    me, target = track.by_id(threat.attacker), track.by_id(threat.target)
    if threat.kind != "maneuver":
        said = "{who} rams {them}." if threat.kind == "ram" else "{who} hits {them}."
        track.tell("V5" if threat.kind == "ram" else "C2", said, who=me, them=target)
        track.then(_strike, me, target, threat.means, level)
    elif threat.means == "grab":
        capture(track, me, [target], "grabbed")
    elif threat.means == "trip":
        driven = me.drives or target.drives
        said = "{who} forces {them} aside." if driven else "{who} trips {them}."
        track.tell("C6", said, who=me, them=target)
        if threat.damage and (vehicle := target.drives):
            track.then(crash, target, vehicle, Dice.parse(threat.damage))
        elif threat.damage:
            track.then(wound, target, Dice.parse(threat.damage), "C6")
        track.then(lose_actions, target)
    else:
        track.tell("C6", "{who}'s maneuver succeeds: {goal}.", who=me, goal=threat.means)


@dataclass(frozen=True)
class _Assault(Deed):
    group = "Conflict"
    who: str = word("WHO", "the target; the nearest, if left out", "", names="target")

    def meant(self, track: Track, me: Runner) -> Deed:
        return replace(self, who=whom(track, me, self.who))

    def threat(self, track: Track, me: Runner) -> Threat:
        raise NotImplementedError

    def _words(self, track: Track, me: Runner) -> str:
        verb, how = self.threat(track, me).intent(track)
        return f"{verb} {self.who}{how}"

    def _cost(self, me: Runner) -> int:
        """The first attack of a turn pays for the rest."""
        return 0 if me.strikes else 1

    def settle(self, track: Track, me: Runner) -> Self:
        target = aim_at(track, me, self.who)
        if target.down:
            raise ChaseError(f"{target} is down, and cannot reply (C2). Use set or fate instead.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        target = track.person(self.who)
        if target.at != me.at:
            raise Refusal("C1", f"{target} is elsewhere", "Move there first, or add --force.")
        may_attack(me, target)
        afford(me, self._cost(me), "C1")

    def perform(self, track: Track, me: Runner) -> None:
        threat = self.threat(track, me)
        me.spend(self._cost(me))
        in_hand = me.strikes or (1 if me.drives else me.sheet.attacks)
        me.strikes, me.attacked, me.leader.hidden = in_hand - 1, True, 0
        track.notes.threat = (*threat,)
        track.tell(self.rule, "{who} tries to {what}.", who=me, what=self._words(track, me))

    def offer(self, track: Track, me: Runner) -> Offer:
        attack = _attacker(track, self.threat(track, me))
        dodge = _fighter(track.person(self.who), "Dodge")
        detail = f"{attack}, against {dodge.skill} {dodge.roll.skill}"
        chance = _chance(attack.roll, dodge.roll, dodging=True)
        return Offer(capital(self._words(track, me)), detail, self._cost(me), chance)


@dataclass(frozen=True)
class Attack(_Assault):
    """Strike someone in the same location. One action buys all of a round's attacks."""

    verb, rule = "attack", "C1"
    weapon: str = option(
        "W", "what with; the first listed, if left out", suggests="weapon", bare=True
    )

    def meant(self, track: Track, me: Runner) -> Deed:
        if self.who in track.setup.breakable:
            return Break(self.who, self.weapon)
        return super().meant(track, me)

    def settle(self, track: Track, me: Runner) -> Self:
        if me.drives:
            raise ChaseError(f"{me} is driving, and attacks with the vehicle (V5). Type ram.")
        weapon = match(self.weapon, me.sheet.arms, "weapon") if self.weapon else me.sheet.melee[0]
        if weapon not in me.sheet.melee:
            raise ChaseError(f"{capital(the(weapon))} is a ranged weapon (C3). Type shoot.")
        return replace(
            super().settle(track, me), weapon="" if weapon == me.sheet.melee[0] else weapon
        )

    def threat(self, track: Track, me: Runner) -> Threat:
        return Threat(me.id, track.person(self.who).id, "attack", self.weapon or me.sheet.melee[0])


@dataclass(frozen=True)
class Maneuver(_Assault):
    """Grab someone, trip them, or try for a goal of your own. A grab catches a quarry."""

    verb, rule = "maneuver", "C6"
    also = ("grab = {} --goal grab", "trip = {} --goal trip")
    goal: str = option(
        "GOAL",
        "grab, trip, or any words; a pursuer grabs and a quarry trips, if left out",
        suggests="goal",
        bare=True,
    )
    damage: str = option("DICE", "what a trip also deals")

    def settle(self, track: Track, me: Runner) -> Self:
        target = track.person(self.who)
        usual = "grab" if me.side == "pursuer" and not target.under_way else "trip"
        known = {"": usual, "grab": "grab", "trip": "trip", "push": "trip"}
        goal = known.get(self.goal.lower(), self.goal)
        if goal == "trip" and target.passenger:
            raise ChaseError(f"{target} has no movement actions to lose (V3). Name another goal.")
        if goal == "grab" and (me.side, target.side) != ("pursuer", "quarry"):
            raise ChaseError("A grab is how a pursuer catches a quarry (C7). Try --goal trip.")
        if self.damage and goal != "trip":
            raise ChaseError("Only a trip deals damage (C6). Use --goal trip, or attack.")
        damage = str(Dice.parse(self.damage)) if self.damage else ""
        return replace(super().settle(track, me), goal=goal, damage=damage)

    def check(self, track: Track, me: Runner) -> None:
        super().check(track, me)
        target = track.person(self.who)
        if self.goal == "grab" and target.under_way:
            raise Refusal("E7", "Nobody in a moving vehicle can be grabbed")
        if (larger := outweighed_by(me, target, self.goal)) >= BUILD_LIMIT:
            raise Refusal("C6", f"{target} is larger by {larger} Build")

    def threat(self, track: Track, me: Runner) -> Threat:
        return Threat(me.id, track.person(self.who).id, "maneuver", self.goal, self.damage)


@dataclass(frozen=True)
class Ram(_Assault):
    """Use the vehicle as a weapon: 1D10 for each point of Build, and half of it comes back."""

    verb, rule = "ram", "V5"

    def meant(self, track: Track, me: Runner) -> Deed:
        alone = not self.who and all(foe.at != me.at for foe in foes(track, me))
        if alone or self.who in track.setup.breakable:
            return Break(self.who)
        return super().meant(track, me)

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.drives:
            raise ChaseError(f"{me} is not driving, and cannot ram (V5). Type attack.")
        target = aim_at(track, me, self.who)
        at_the_wheel = target.leader if target.seat else target
        return _Assault.settle(replace(self, who=at_the_wheel.name), track, me)

    def threat(self, track: Track, me: Runner) -> Threat:
        return Threat(me.id, track.person(self.who).id, "ram")


@dataclass(frozen=True)
class Reply(Deed):
    """It costs nothing, even with no actions left."""

    group, rule = "Conflict", "C2"

    def fighter(self, me: Runner) -> Fighter:
        raise NotImplementedError

    def perform(self, track: Track, me: Runner) -> None:
        assert track.notes.threat
        threat, track.notes.threat = Threat(*track.notes.threat), None
        attacker, dodging = track.by_id(threat.attacker), isinstance(self, Dodge)
        attack, reply = _attacker(track, threat), self.fighter(me)
        struck = track.roll(attack.roll, attacker, attack.skill, "C2")
        answered = track.roll(reply.roll, me, reply.skill, "C2")
        if lands(struck, answered, dodging):
            track.then(_succeed, threat, struck)
        elif answered and isinstance(self, FightBack):
            track.tell("C2", "{who} fights back, and hits {them}.", who=me, them=attacker)
            track.then(_strike, me, attacker, self.weapon, Level.REGULAR)
        else:
            said = "{who} dodges {them}." if answered else "{them} misses {who}."
            track.tell("C2", said, who=me, them=attacker)

    def _attack(self, track: Track) -> HowWell:
        assert track.notes.threat
        return _attacker(track, Threat(*track.notes.threat)).roll


@dataclass(frozen=True)
class Dodge(Reply):
    """Reply to an attack by getting out of the way. A dodge wins ties."""

    verb = "dodge"

    def fighter(self, me: Runner) -> Fighter:
        return _fighter(me, "Dodge")

    def offer(self, track: Track, me: Runner) -> Offer:
        reply = self.fighter(me)
        unhurt = 1 - _chance(self._attack(track), reply.roll, dodging=True)
        return Offer("Dodge", f"{reply}, wins ties", 0, unhurt)


@dataclass(frozen=True)
class FightBack(Reply):
    """Reply to an attack by striking back. The attacker wins ties."""

    verb = "fight-back"
    weapon: str = option(
        "W", "what with; the first listed, if left out", suggests="weapon", bare=True
    )

    def settle(self, track: Track, me: Runner) -> Self:
        weapon = match(self.weapon, me.sheet.melee, "melee weapon") if self.weapon else ""
        return replace(self, weapon="" if weapon == me.sheet.melee[0] else weapon)

    def fighter(self, me: Runner) -> Fighter:
        return _fighter(me, me.sheet.arms[self.weapon or me.sheet.melee[0]].skill)

    def offer(self, track: Track, me: Runner) -> Offer:
        reply = self.fighter(me)
        unhurt = 1 - _chance(self._attack(track), reply.roll, dodging=False)
        title = f"Fight back ({self.weapon})" if self.weapon else "Fight back"
        return Offer(title, f"{reply}, hits if better", 0, unhurt)
