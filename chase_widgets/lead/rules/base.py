"""What the actions share: one a turn (L3), most of them one check with two outcomes."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from ...core.actions import Action, Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import word
from ...core.view import Arrow, Side
from ..dice import signed
from ..pieces import Runner
from ..pursuit import Pursuit
from .checks import Trial


@dataclass(frozen=True)
class Deed(Action[Pursuit, Runner]):
    """An action in a pursuit."""

    title: ClassVar[str]
    side: ClassVar[Side | None] = None  # whose it is, if not everyone's

    def perform(self, pursuit: Pursuit, me: Runner) -> None:
        if pursuit.clock.turn == me.id and self.takes_turn(pursuit, me):
            for member in pursuit.pack(me):
                member.done = True
        self.act(pursuit, me)

    def takes_turn(self, pursuit: Pursuit, me: Runner) -> bool:
        return True

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        raise NotImplementedError

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        """What it would do, in a few words."""
        raise NotImplementedError

    def heading(self) -> str:
        return self.title

    def offer(self, pursuit: Pursuit, me: Runner) -> Offer:
        return Offer(self.heading(), self.stakes(pursuit, me))


@dataclass(frozen=True)
class Gamble(Deed):
    """An action that is one check."""

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        raise NotImplementedError

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        raise NotImplementedError

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        raise NotImplementedError

    def prize(self, pursuit: Pursuit, me: Runner) -> Arrow | None:
        """Where success would put a Lead."""
        return None

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        passed = self.trial(pursuit, me).make(pursuit, self.title, self.rule)
        (self.succeed if passed else self.fail)(pursuit, me)

    def offer(self, pursuit: Pursuit, me: Runner) -> Offer:
        trial, prize = self.trial(pursuit, me), self.prize(pursuit, me)
        return replace(
            super().offer(pursuit, me), chance=trial.chance, terms=trial.terms, arrow=prize
        )


@dataclass(frozen=True)
class Aimed(Gamble):
    """A check that concerns one of the other side."""

    who: str = word("WHO", "whom; the nearest, if left out", "", names="person")

    def may_aim_at(self, pursuit: Pursuit, me: Runner, other: Runner) -> bool:
        return other.side != me.side and other.running and other.trail == me.trail

    def targets(self, pursuit: Pursuit, me: Runner) -> list[Runner]:
        """Those whom it could be aimed at, the likeliest first."""
        found = [other for other in pursuit.opponents(me) if self.may_aim_at(pursuit, me, other)]
        return found if me.side == "quarry" else sorted(found, key=lambda q: (q.unseen, q.lead))

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        target = pursuit.person(self.who) if self.who else next(iter(self.targets(pursuit, me)), me)
        if not self.may_aim_at(pursuit, me, target):
            targets = self.targets(pursuit, me)
            whom = f"Choose {' or '.join(map(str, targets))}." if targets else "There is nobody."
            raise ChaseError(f"{me} can {self.verb} only an opponent on the same trail. {whom}")
        alone = len(pursuit.opponents(me)) == 1
        return replace(self, who="" if alone else target.name)

    def target(self, pursuit: Pursuit, me: Runner) -> Runner:
        return pursuit.person(self.who) if self.who else pursuit.opponents(me)[0]

    def quarry(self, pursuit: Pursuit, me: Runner) -> Runner:
        """Whose Lead lies between the two."""
        return me if me.side == "quarry" else self.target(pursuit, me)

    def heading(self) -> str:
        return f"{self.title}: {self.who}" if self.who else self.title


def arrow(quarry: Runner, by: int, when: str) -> Arrow | None:
    if (after := quarry.lead_after(by)) == quarry.lead:
        return None
    start, end = (quarry.holder.stop(quarry, lead) for lead in (quarry.lead, after))
    return Arrow(start, end, f"{signed(after - quarry.lead)} {when}")


def require_sight(quarry: Runner) -> None:
    if quarry.unseen:
        raise Refusal("L11", f"{quarry} is out of sight", "Type track, or add --force.")


def require_lead(quarry: Runner, most: int, rule: str) -> None:
    if quarry.lead > most:
        raise Refusal(rule, f"Needs Lead {most} or less, not {quarry.lead}")


def require_features(me: Runner) -> None:
    if me.terrain.open:
        raise Refusal("L16", "Only speed counts here")


def require_people(me: Runner, rule: str) -> None:
    if not me.terrain.populated:
        raise Refusal(rule, "Only where there are people")
