"""The pursuit check (L4), and the actions that are one: Sprint, and heading for new terrain."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError, Refusal
from ...core.marks import opens_turn
from ...core.notation import word
from ...core.words import percent, the
from ..dice import Contest, Reply, Roll, Score, Term
from ..looks import nearest
from ..pieces import Runner
from ..pursuit import Pursuit
from .base import Deed, arrow, require_sight
from .checks import Trial, own_roll, pace_bonus, roll_of
from .gauge import shift

SPRINT = "Sprint"


def rival(pursuit: Pursuit, me: Runner) -> Runner:
    """Whom a pursuit check is chiefly against: the main pursuer, or the nearest Lead (L22)."""
    if me.side == "quarry":
        return pursuit.main(me)
    return pursuit.pacesetter(nearest(pursuit, me) or me)


def _several(pursuit: Pursuit, me: Runner, first: Runner) -> bool:
    """A pursuer's is against each Lead that is in sight, or against all if none is."""
    if me.side == "quarry" or pursuit.setup.together:
        return False
    second = nearest(pursuit, me, besides=first)
    return second is not None and second.unseen == first.unseen


def _mine(pursuit: Pursuit, me: Runner, *terms: Term) -> Roll:
    return own_roll(me, pursuit.sprint_ability(), *pursuit.sprint_terms(me), *terms)


def _theirs(pursuit: Pursuit, other: Runner, me: Runner) -> Roll:
    terms = (*pursuit.sprint_terms(other), pace_bonus(other, me))
    return roll_of(other, pursuit.sprint_ability(), *terms)


def race(pursuit: Pursuit, me: Runner, other: Runner, *terms: Term) -> Trial:
    mine = _mine(pursuit, me, pace_bonus(me, other), *terms)
    return Trial(me, Contest(mine, _theirs(pursuit, other, me), me.toward), other)


def sprint(pursuit: Pursuit, me: Runner, terms: tuple[Term, ...]) -> None:
    if _several(pursuit, me, other := rival(pursuit, me)):
        pursuit.then(_race_all, me, other.unseen, terms)
    else:
        pursuit.then(_race_one, me, other, race(pursuit, me, other, *terms))


def _race_one(pursuit: Pursuit, me: Runner, other: Runner, trial: Trial) -> None:
    by = trial.make(pursuit, SPRINT, "L4")
    if by < 0 and me.unseen:
        pursuit.tell("L11", "{who} sprints, and out of sight loses no ground.", who=me)
        return
    if not by:
        said = "{who} sprints, and the gap to {other} holds."
    elif by * me.toward < 0:
        said = "{who} sprints, but loses ground to {other}."
    else:
        said = f"{{who}} sprints and {'pulls away from' if by > 0 else 'gains on'} {{other}}."
    pursuit.tell("L4", said, who=me, other=other)
    if by:
        pursuit.then(shift, me if me.side == "quarry" else other, by, "L4")


def _race_all(pursuit: Pursuit, me: Runner, unseen: bool, terms: tuple[Term, ...]) -> None:
    me.total = pursuit.roll(Score(_mine(pursuit, me, *terms)), me, SPRINT, "L22")
    me.called = False
    pursuit.tell("L22", "{who} sprints.", who=me)
    for quarry in pursuit.side("quarry"):
        pursuit.then(_keep_ahead, quarry, me, unseen)
    pursuit.then(_forget_total, me)


def _forget_total(pursuit: Pursuit, me: Runner) -> None:
    me.total = 0


@opens_turn  # to the odds it is one, so that the quarry's Leads do not multiply
def _keep_ahead(pursuit: Pursuit, quarry: Runner, pursuer: Runner, unseen: bool) -> None:
    if not quarry.running or quarry.trail != pursuer.trail or quarry.unseen != unseen:
        return
    total = pursuer.total
    if faster := pace_bonus(pursuer, quarry)[1]:
        facts = {"total": total, "pace": faster, "sum": total + faster}
        pursuit.work("L25", f"Against {quarry}", "{total} + pace {pace} = {sum}", **facts)
    reply = Reply(_theirs(pursuit, quarry, pursuer), total + faster, pursuer.toward)
    by = pursuit.roll(reply, quarry, SPRINT, "L4")
    said = "pulls away" if by > 0 else "loses ground" if by else "holds the gap"
    pursuit.tell("L4", f"{{who}} {said}.", who=quarry)
    if by:
        pursuit.then(shift, quarry, by, "L4")


@dataclass(frozen=True)
class Sprint(Deed):
    """Run: an opposed check that moves the Lead one step for each full 4 points between you."""

    verb, group, rule, title = "sprint", "Running", "L4", SPRINT
    also = ("run", "move")

    @property
    def terms(self) -> tuple[Term, ...]:
        return ()

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        if me.side == "quarry":
            if (slowest := pursuit.pacesetter(me)) is not me and pursuit.clock.turn != me.id:
                raise Refusal("L21", f"{slowest} is the slowest, and sets the pace")
        elif (main := pursuit.main(me)) is not me:
            raise Refusal("L22", f"{main} is the main pursuer", "Type assist, or add --force.")
        else:
            require_sight(rival(pursuit, me))

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.then(sprint, me, self.terms)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "Gain Lead" if me.side == "quarry" else "Close in"

    def offer(self, pursuit: Pursuit, me: Runner) -> Offer:
        other = rival(pursuit, me)
        trial = race(pursuit, me, other, *self.terms)
        risk = sum(p for by, p in trial.question.chances().items() if by * me.toward < 0)
        detail = self.stakes(pursuit, me)
        if type(self) is Sprint:
            detail += f" on {other}" * _several(pursuit, me, other)
            safe = me.unseen or not risk
            detail += "; no risk" if safe else f"; {percent(risk)} risk of losing ground"
        prize = arrow(me if me.side == "quarry" else other, me.toward, "on a win by 4")
        return Offer(self.heading(), detail, chance=trial.chance, terms=trial.terms, arrow=prize)


@dataclass(frozen=True)
class HeadFor(Sprint):
    """Sprint toward new terrain, which holds from the end of this round."""

    verb, rule, side = "terrain", "L18", "quarry"
    name: str = word("NAME", "the terrain that the game master offers", suggests="terrain")

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        if (name := pursuit.setup.ground(self.name)) == me.ground:
            raise ChaseError(f"{me} is already in {the(name)}. Type sprint, or name another.")
        return replace(self, name=name)

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        for quarry in pursuit.on_trail(me, pursuit.side("quarry")):
            quarry.heading = self.name
        pursuit.tell("L18", "{who} makes for {ground:the}.", who=me, ground=self.name)
        super().act(pursuit, me)

    def heading(self) -> str:
        return f"To {the(self.name)}"

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"A Sprint; then escape is at {pursuit.setup.grounds[self.name].threshold}"
