"""The ends that no gauge decides (L20): a parley, a barrier, a third party, and death."""

from dataclasses import dataclass
from typing import Self

from ...core.actions import Ruling
from ...core.errors import ChaseError
from ...core.notation import word
from ...core.rulings import require_start
from ...core.words import the
from ..pieces import Runner
from ..pursuit import Pursuit
from .base import Deed
from .gauge import lose


def offered_parley(pursuit: Pursuit, me: Runner) -> Runner | None:
    """Whoever on the other side has an offer standing."""
    offers = (other for other in pursuit.opponents(me) if other.id == pursuit.notes.parley)
    return next((other for other in offers if other.running), None)


@dataclass(frozen=True)
class Parley(Deed):
    """Offer to stop and talk, or accept the other side's offer, which ends the pursuit."""

    verb, group, rule, title = "parley", "Running", "L20", "Parley"

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        if other := offered_parley(pursuit, me):
            pursuit.notes.parley = None
            pursuit.clock.over, pursuit.clock.ended = True, f"{other} and {me} agreed to a parley"
            pursuit.tell("L20", "{who} agrees to a parley, and the pursuit ends.", who=me)
        else:
            pursuit.notes.parley = me.id
            pursuit.tell("L20", "{who} calls for a parley.", who=me)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        other = offered_parley(pursuit, me)
        return f"Accept {other}'s offer, and stop" if other else "Ends it, if the other side agrees"


def _require_running(pursuit: Pursuit, name: str = "") -> None:
    require_start(pursuit)
    if pursuit.clock.over:
        raise ChaseError("The chase is already over (G5). Type reopen to play on.")
    if name and not pursuit.person(name).running:
        raise ChaseError(f"{name} is already out of the pursuit. Name someone who is running.")


@dataclass(frozen=True)
class Impasse(Ruling[Pursuit]):
    """Someone meets a barrier with no way round: a quarry is caught, and a pursuer is out."""

    verb = "impasse"
    who: str = word("WHO", "who is stopped", names="person")
    barrier: str = word("BARRIER", "what stops them", "an impassable barrier")

    def play(self, pursuit: Pursuit) -> Self:
        _require_running(pursuit, self.who)
        me = pursuit.person(self.who)
        pursuit.tell("L20", "{who} finds no way round {what:the}.", who=me, what=self.barrier)
        lose(pursuit, me, f"found no way round {the(self.barrier)}")
        return self


@dataclass(frozen=True)
class Intervene(Ruling[Pursuit]):
    """A third party steps in, and the pursuit ends."""

    verb, verbatim = "intervene", True
    who: str = word("WHO", "the guards, a monster, an ally")

    def play(self, pursuit: Pursuit) -> Self:
        _require_running(pursuit)
        pursuit.clock.over, pursuit.clock.ended = True, f"{self.who} intervened"
        pursuit.tell("L20", "The pursuit ends: {who} intervened.", who=self.who)
        return self


@dataclass(frozen=True)
class Perish(Ruling[Pursuit]):
    """The terrain kills someone."""

    verb = "perish"
    who: str = word("WHO", "who dies", names="person")
    how: str = word("HOW", "as in: fell from the cliff", "")

    def play(self, pursuit: Pursuit) -> Self:
        _require_running(pursuit, self.who)
        me, reason = pursuit.person(self.who), f"{self.how} and died" if self.how else "died"
        pursuit.tell("L20", "{who} {reason}.", who=me, reason=reason)
        if me.side == "quarry":
            pursuit.leave(me, "out", reason)
        else:
            lose(pursuit, me, reason)
        return self
