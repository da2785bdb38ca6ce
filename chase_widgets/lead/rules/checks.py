"""Checks: what someone rolls, with all that bears on it, and against what."""

from typing import NamedTuple

from ..dice import Check, Contest, Reply, Roll, Score, Term, signed
from ..pieces import Runner
from ..pursuit import Pursuit

ATHLETICS = ("Forma", "Athletics")
NOTICE = ("Anima", "Notice")
NAVIGATION = ("Anima", "Navigation")


def bare_roll(me: Runner, ability: tuple[str, ...], *terms: Term, extra: int = 0) -> Roll:
    own = tuple((name, me.sheet.values[name]) for name in ability)
    return me.holder.setup.dice.roll(own, terms, extra)


def roll_of(me: Runner, ability: tuple[str, ...], *terms: Term, extra: int = 0) -> Roll:
    """With the dark (L17), and whatever a pursuer has gained (L9, L15)."""
    extra -= not me.sheet.light and me.terrain.dark
    if me.side == "pursuer":
        terms, extra = (*terms, ("bystanders", 2 * me.called)), extra + me.keen
    return bare_roll(me, ability, *terms, extra=extra)


def own_roll(me: Runner, ability: tuple[str, ...], *terms: Term, extra: int = 0) -> Roll:
    """For one's own action, which helpers may assist (L22)."""
    return roll_of(me, ability, *terms, extra=extra + (me.side == "pursuer" and me.helped))


def pace_bonus(me: Runner, other: Runner) -> Term:
    """L25."""
    ratio = round(me.pace / other.pace, 9)
    return "pace", (ratio > 1) + (ratio >= 1.5) + (ratio >= 2)


class Trial(NamedTuple):
    """A check that is about to be made: against a target number, or against someone."""

    me: Runner
    question: Check | Contest
    other: Runner | None = None

    @property
    def chance(self) -> float:
        """That it goes the actor's way."""
        toward = self.question.toward if isinstance(self.question, Contest) else 0
        return sum(p for answer, p in self.question.chances().items() if answer * (toward or 1) > 0)

    @property
    def terms(self) -> str:
        """+4 vs TN 12."""
        question, usual = self.question, str(self.me.holder.setup.dice)

        def brief(roll: Roll) -> str:
            return f"{'' if str(roll.hand) == usual else roll.hand} {signed(roll.bonus)}".strip()

        if isinstance(question, Check):
            return f"{brief(question.roll)} vs TN {question.tn}"
        return f"{brief(question.mine)} vs {brief(question.theirs)}"

    def make(self, pursuit: Pursuit, purpose: str, rule: str) -> int:
        me, question, other = self
        me.called = False
        if other:
            other.called = False
        if isinstance(question, Check):
            return pursuit.roll(question, me, purpose, rule)
        if not (other and pursuit.seam.live):
            return pursuit.roll(question, me, purpose, rule)
        total = pursuit.roll(Score(question.mine), me, purpose, rule)  # the table sees both rolls
        purpose = purpose if question.toward else f"resisting {purpose}"
        return pursuit.roll(Reply(question.theirs, total, question.toward), other, purpose, rule)


def against_tn(me: Runner, ability: tuple[str, ...], tn: int, extra: int = 0) -> Trial:
    return Trial(me, Check(own_roll(me, ability, extra=extra), tn))


def opposed(
    me: Runner, mine: tuple[str, ...], other: Runner, theirs: tuple[str, ...], *terms: Term
) -> Trial:
    return Trial(me, Contest(own_roll(me, mine, *terms), roll_of(other, theirs)), other)
