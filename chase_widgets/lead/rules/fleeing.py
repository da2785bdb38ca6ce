"""The quarry's special actions (L6 to L10)."""

from dataclasses import dataclass
from typing import Self

from ...core.errors import ChaseError, Refusal
from ...core.notation import option, word
from ...core.sides import OPPOSITE
from ...core.view import Arrow
from ..pieces import Runner
from ..pursuit import Pursuit
from .base import Deed, Gamble, arrow, require_features, require_lead, require_people
from .checks import ATHLETICS, NOTICE, Trial, against_tn, opposed
from .gauge import set_lead, shift, wound

LEAP_TN = 12


@dataclass(frozen=True)
class Ruse(Gamble):
    """Something that the quarry makes of the surroundings."""

    group, side = "The quarry", "quarry"

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        require_features(me)


@dataclass(frozen=True)
class Cover(Ruse):
    """Find cover: 2 Lead and out of sight, or lose 1."""

    verb, rule, title = "cover", "L6", "Find cover"
    also = ("find cover", "hide")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        hiding = (me.ground, me.terrain.hide)
        return opposed(me, ("Anima", "Stealth"), pursuit.main(me), NOTICE, hiding)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        for member in pursuit.pack(me):
            member.unseen = True
        pursuit.tell("L6", "{who} finds cover, and {by} loses sight.", who=me, by=pursuit.main(me))
        pursuit.then(shift, me, 2, "L6")

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L6", "{who} stops for cover, and is seen.", who=me)
        pursuit.then(shift, me, -1, "L6")

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "+2 Lead and unseen, or −1 Lead"

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        return arrow(me, 2, "if the cover holds")


@dataclass(frozen=True)
class Obstacle(Ruse):
    """Create an obstacle, which the pursuer must overcome or lose 1 Lead."""

    verb, rule, title = "obstacle", "L7", "Create obstacle"
    also = ("create obstacle", "obstruct")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, ATHLETICS, 10)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        for member in pursuit.pack(me):
            member.obstacle = True
        pursuit.tell("L7", "{who} leaves an obstacle in the way.", who=me)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L7", "{who} tries to block the way, and fails.", who=me)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"+1 Lead unless {pursuit.main(me)} clears it"

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        return arrow(me, 1, "unless cleared")


@dataclass(frozen=True)
class Leap(Ruse):
    """Make a dangerous leap: 2 Lead, or 1 Wound."""

    verb, rule, title = "leap", "L8", "Dangerous leap"
    also = ("dangerous leap", "jump")
    tn: int | None = option(
        "N", "the TN of a gap that the game master offers: 12 or more", None, bare=True
    )

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        if self.tn is not None and not LEAP_TN <= self.tn <= 99:
            raise ChaseError(f"A dangerous leap has a TN from {LEAP_TN} to 99 (L8), not {self.tn}.")
        return self

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        super().check(pursuit, me)
        if not me.terrain.leaps and self.tn is None:
            raise Refusal("L8", "There is no gap to leap here", "To offer one, add --tn 12.")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, ATHLETICS, self.tn or LEAP_TN)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L8", "{who} leaps the gap.", who=me)
        pursuit.then(shift, me, 2, "L8")

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L8", "{who} leaps, lands badly and takes 1 Wound.", who=me)
        pursuit.then(wound, me, 1, "L8")

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "+2 Lead, or take 1 Wound"

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        return arrow(me, 2, "if the leap succeeds")


@dataclass(frozen=True)
class Blend(Ruse):
    """Blend into the crowd: escape, or give the pursuer a die for the next round."""

    verb, rule, title = "blend", "L9", "Blend into crowd"
    also = ("blend into crowd", "blend in")

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        require_people(me, "L9")
        if blocker := me.blocker:
            raise Refusal("L23", f"{blocker} bars the way", "Type get-past, or add --force.")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, ("Umbra", "Deception"), 12)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        for member in pursuit.pack(me):
            pursuit.tell("L9", "{who} melts into the crowd.", who=member)
            pursuit.leave(member, "escaped", "blended into the crowd")

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        main = pursuit.main(me)
        main.keen_next = True
        said = "{who} stands out in the crowd, and {by} gains a die for the next round."
        pursuit.tell("L9", said, who=me, by=main)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"Escape, or {pursuit.main(me)} gains a die"

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        return arrow(me, me.threshold, "and away")


@dataclass(frozen=True)
class Ambush(Ruse):
    """Turn on the pursuer: a fight that may reverse the roles, or Lead 0."""

    verb, rule, title = "ambush", "L10", "Ambush turn"
    also = ("ambush turn",)

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        super().check(pursuit, me)
        require_lead(me, 2, "L10")

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return opposed(me, ("Umbra", "Ambush"), pursuit.main(me), NOTICE)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.notes.fight = me.id
        pursuit.tell("L10", "{who} springs an ambush on {by}.", who=me, by=pursuit.main(me))

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L10", "{by} sees {who}'s ambush coming.", who=me, by=pursuit.main(me))
        pursuit.then(set_lead, me, 0)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "Fight to swap roles, or Lead 0"


@dataclass(frozen=True)
class Fight(Deed):
    """Say how the fight after an ambush went for the quarry."""

    verb, group, rule, side = "fight", "The quarry", "L10", "quarry"
    result: str = word("RESULT", "for whoever sprang the ambush", choices=("won", "lost"))

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.notes.fight = None
        if self.result == "lost":
            pursuit.tell("L10", "{who} loses the fight.", who=me)
            pursuit.then(set_lead, me, 0)
        elif pursuit.seam.live:
            pursuit.tell("L10", "{who} wins the fight: the roles are reversed, at Lead 1.", who=me)
            _reverse_roles(pursuit, me)
        else:  # odds are about this quarry, so for them the pursuit ends here, undecided
            pursuit.clock.over = True

    def heading(self) -> str:
        return f"The fight is {self.result}"

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "The roles swap, at Lead 1" if self.result == "won" else f"{me} is caught"


def _reverse_roles(pursuit: Pursuit, winner: Runner) -> None:
    """Everyone changes sides, and the winner is the main pursuer. The old objectives lapse."""
    order = sorted(pursuit.people, key=lambda p: (p.side == "quarry", p is not winner))
    people = [p.member.but(side=OPPOSITE[p.side]) for p in order]
    players = "pursuers" if pursuit.setup.players == "quarry" else "quarry"
    pursuit.revise(pursuit.setup.but(people=people, objectives={}, players=players))
    for me in pursuit.people:
        me.unseen = me.obstacle = me.called = me.helped = me.keen = me.keen_next = False
        me.heading, me.flankers, me.blockers = None, (), ()
        me.lead = int(me.side == "quarry" and me.running)
        if not me.running:
            me.status = "caught" if me.side == "quarry" else "out"
