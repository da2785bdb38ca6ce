"""Several on a side: splitting (L21), assisting (L22), flanking (L23) and the rearguard (L24)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.errors import ChaseError, Refusal
from ...core.notation import word
from ...core.words import listing, match
from ..pieces import Runner
from ..pursuit import Pursuit
from .base import Aimed, Deed, Gamble, require_sight
from .checks import ATHLETICS, NAVIGATION, Trial, against_tn, opposed
from .gauge import hold_back, shift

GROUP = "Groups"


def companions(pursuit: Pursuit, me: Runner) -> list[Runner]:
    """The rest of someone's side who are on their trail."""
    return [other for other in pursuit.on_trail(me, pursuit.side(me.side)) if other is not me]


def _of_the_party(pursuit: Pursuit, me: Runner, name: str) -> Runner:
    party = {quarry.name: quarry for quarry in (me, *companions(pursuit, me))}
    return party[match(name, party, "running quarry on this trail")]


@dataclass(frozen=True)
class Split(Deed):
    """Take another way, at no cost. Each pursuer then says whom they follow."""

    verb, group, rule, title, side = "split", GROUP, "L21", "Split up", "quarry"
    who: tuple[str, ...] = word("WHO...", "who turns off; you, if left out", (), suggests="quarry")

    def _leavers(self, pursuit: Pursuit, me: Runner) -> list[Runner]:
        return list(dict.fromkeys(_of_the_party(pursuit, me, name) for name in self.who)) or [me]

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        leavers = self._leavers(pursuit, me)
        if len(leavers) > len(companions(pursuit, me)):
            raise ChaseError("To split, some of the quarry must keep to the old trail (L21).")
        return replace(self, who=() if leavers == [me] else tuple(q.name for q in leavers))

    def takes_turn(self, pursuit: Pursuit, me: Runner) -> bool:
        return False

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        notes, leavers = pursuit.notes, self._leavers(pursuit, me)
        notes.choosing = tuple(p.id for p in pursuit.on_trail(me, pursuit.side("pursuer")))
        notes.trails += 1
        for quarry in leavers:
            quarry.trail = notes.trails
        pursuit.tell("L21", "The quarry split up: another way for {who}.", who=leavers)

    def heading(self) -> str:
        return f"Split off {listing(self.who)}" if self.who else self.title

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return "Free; whoever is not followed escapes"


@dataclass(frozen=True)
class Follow(Deed):
    """Say whom you follow: free after a split, and otherwise your turn."""

    verb, group, rule, side = "follow", GROUP, "L21", "pursuer"
    who: str = word("WHO", "a quarry", names="quarry")

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        quarry = pursuit.person(self.who)
        if not quarry.running:
            raise ChaseError(f"{quarry} is out of the pursuit. Follow someone who is running.")
        if quarry.trail == me.trail and self.takes_turn(pursuit, me):
            raise ChaseError(f"{me} is following {quarry} already.")
        return self

    def takes_turn(self, pursuit: Pursuit, me: Runner) -> bool:
        return me.id not in pursuit.notes.choosing

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.notes.choosing = tuple(id for id in pursuit.notes.choosing if id != me.id)
        quarry = pursuit.person(self.who)
        me.go_with(quarry)
        pursuit.tell("L21", "{who} follows {quarry}.", who=me, quarry=pursuit.followed(me))

    def heading(self) -> str:
        return f"Follow {self.who}"

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        quarry = pursuit.person(self.who)
        company = companions(pursuit, quarry)
        return f"At Lead {quarry.lead}" + (f", with {listing(company)}" if company else "")


def _require_helper(pursuit: Pursuit, me: Runner, rule: str) -> None:
    if pursuit.main(me) is me:
        raise Refusal(rule, "That is for a second pursuer")


@dataclass(frozen=True)
class Assist(Deed):
    """Give the main pursuer one die for this round's action."""

    verb, group, rule, title, side = "assist", GROUP, "L22", "Assist", "pursuer"

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        _require_helper(pursuit, me, "L22")

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        main = pursuit.main(me)
        said = "{who} keeps up with {main}." if main.helped else "{who} assists {main}: +1 die."
        pursuit.tell("L22", said, who=me, main=main)
        main.helped = True

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        main = pursuit.main(me)
        return f"{main} already has the one die" if main.helped else f"+1 die for {main}"


@dataclass(frozen=True)
class Flank(Aimed):
    """As a second pursuer, get ahead of a quarry and block the way."""

    verb, group, rule, title, side = "flank", GROUP, "L23", "Flank", "pursuer"

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        _require_helper(pursuit, me, "L23")
        quarry = self.target(pursuit, me)
        if me.id in quarry.flankers:
            raise Refusal("L23", f"{me} has already flanked {quarry}")
        require_sight(quarry)

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, NAVIGATION, 12)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        pack = pursuit.pack(self.target(pursuit, me))
        for quarry in pack:
            quarry.flankers = tuple(sorted({*quarry.flankers, me.id}))
            quarry.blockers = tuple(sorted({*quarry.blockers, me.id}))
            pursuit.then(hold_back, quarry, "L23")
        said = "{who} gets ahead of {quarry} and blocks the way. Escape is at {goal}."
        pursuit.tell("L23", said, who=me, quarry=pack, goal=pack[0].threshold)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        quarry = self.target(pursuit, me)
        pursuit.tell("L23", "{who} fails to cut {quarry} off.", who=me, quarry=quarry)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        first = not self.target(pursuit, me).flankers
        return "Block the way" + f"; {pursuit.setup.flanking} the threshold" * first


@dataclass(frozen=True)
class GetPast(Gamble):
    """Get past a blocker, or lose 1 Lead."""

    verb, group, rule, title, side = "get-past", GROUP, "L23", "Get past", "quarry"

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        if not me.blocker:
            raise ChaseError(f"Nobody blocks {me}'s way, so there is nobody to get past (L23).")
        return self

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        assert me.blocker
        return opposed(me, ATHLETICS, me.blocker, ATHLETICS)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        blocker = me.blocker
        assert blocker
        for quarry in pursuit.pack(me):
            quarry.blockers = tuple(id for id in quarry.blockers if id != blocker.id)
        pursuit.tell("L23", "{who} gets past {blocker}.", who=me, blocker=blocker)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L23", "{blocker} turns {who} back.", who=me, blocker=me.blocker)
        pursuit.then(shift, me, -1, "L23")

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"Slip by {me.blocker}, or −1 Lead"


@dataclass(frozen=True)
class Rearguard(Deed):
    """Stay behind and fight, so that the others gain 2 Lead."""

    verb, group, rule, title, side = "rearguard", GROUP, "L24", "Rearguard", "quarry"
    who: str = word("WHO", "who stays; you, if left out", "", names="quarry")

    def _guard(self, pursuit: Pursuit, me: Runner) -> Runner:
        return _of_the_party(pursuit, me, self.who) if self.who else me

    def settle(self, pursuit: Pursuit, me: Runner) -> Self:
        if not companions(pursuit, me):
            raise ChaseError(f"{me} runs alone, and has nobody to buy time for (L24).")
        return replace(self, who="") if self._guard(pursuit, me) is me else self

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        if (guard := self._guard(pursuit, me)) not in pursuit.pack(me):
            raise Refusal("L24", f"That is for {guard}'s own turn")

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        guard = self._guard(pursuit, me)
        pursuit.tell("L24", "{who} stays behind to hold off the pursuit.", who=guard)
        guard.lead = 0
        pursuit.leave(guard, "caught", "stayed behind as the rearguard")
        for quarry in pursuit.leads(guard):
            pursuit.then(shift, quarry, 2, "L24")

    def heading(self) -> str:
        return f"{self.title}: {self.who}" if self.who else self.title

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"{self._guard(pursuit, me)} is caught; +2 Lead for the rest"
