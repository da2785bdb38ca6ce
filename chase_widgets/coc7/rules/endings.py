"""What comes of arriving somewhere: safety (X2), contact (C7), and a search for the hidden (X1)."""

from dataclasses import dataclass
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError, Refusal
from ...core.words import count, the
from ..dice import Check
from ..looks import Spotted, beside, gap_to, lying, present, spotted
from ..pieces import Runner
from ..track import Track
from .base import Deed, afford, attempt, describe, difficulty_option, graded
from .seats import unseat

HIDING_ROUNDS = 3


def escape(track: Track, me: Runner, rule: str, reason: str) -> None:
    party = [person for person in me.party if person.running]
    track.tell(rule, "{who} escape." if len(party) > 1 else "{who} escapes.", who=party)
    for person in party:
        track.leave(person, "escaped", reason)


def capture(track: Track, pursuer: Runner, captives: list[Runner], how: str) -> None:
    """The pursuer stays with the captives, and so do the passengers of each."""
    taken = list(dict.fromkeys(p for captive in captives for p in captive.party if p.running))
    track.tell("C7", "{who} has caught {them}.", who=pursuer, them=taken)
    for person in taken:
        track.leave(person, "caught", f"{how} by {pursuer}")
    for person in (pursuer, *captives):
        if person.passenger and person.leader not in taken:
            unseat(person)
    for person in pursuer.party:
        if person.running:
            track.leave(person, "out", f"holding {captives[0]}")


def arrive(track: Track, me: Runner) -> None:
    """Once a move's damage is settled."""
    if not me.running:
        return
    if me.side == "quarry" and me.at in track.route.safe:
        escape(track, me, "X2", f"reached {the(track.route.name(me.place))}")
        return
    look_around(track, me)
    if track.setup.catch == "contact" and (me.leader is me or not me.leader.running):
        track.then(_contact, me)


def look_around(track: Track, me: Runner) -> None:
    """A pursuer's part in arriving, at the wheel or not."""
    if me.side == "pursuer":
        if any(quarry.hidden for quarry in track.side("quarry")):
            track.then(_search_here, me)
        if track.notes.casualties and me.running:
            track.then(_reach_the_fallen, me)


def _contact(track: Track, me: Runner) -> None:
    if met := beside(track, me, track.opponents(me)):
        pursuer = me if me.side == "pursuer" else met.leader
        capture(track, pursuer, list(present(track, me, track.side("quarry"))), "run down")


def _reach_the_fallen(track: Track, me: Runner) -> None:
    for quarry in list(present(track, me, track.side("quarry"), lying)):
        quarry.fallen = False
        track.tell("D7", "{who} reaches {them}, who is now past rescue.", who=me, them=quarry)


def _search_here(track: Track, me: Runner) -> None:
    for quarry in present(track, me, track.side("quarry"), _in_hiding) if me.running else ():
        track.then(_search, me, quarry)


def _in_hiding(track: Track, quarry: Runner) -> Spotted | None:
    return spotted(track, quarry) if quarry.hidden else None


def _search(track: Track, me: Runner, quarry: Runner) -> None:
    quarry.hidden = 0
    if attempt(me, "Spot Hidden", "X1"):
        track.tell("X1", "{who} finds {them}.", who=me, them=quarry)
    else:
        track.tell("X1", "{who} searches in vain.", who=me)
        escape(track, quarry, "X1", f"stayed hidden as {me} went by")


def lie_low(track: Track, me: Runner) -> None:
    """At the start of a hidden quarry's turn."""
    if me.hidden < HIDING_ROUNDS:
        me.hidden += 1
    else:
        me.hidden = 0
        track.tell("X1", "Three rounds have passed, and nobody has come.")
        escape(track, me, "X1", "stayed hidden for three rounds")


def runs_out_of_route(track: Track, me: Runner) -> bool:
    """At the table the Keeper adds a location (M5). To the odds, their fate stays undecided."""
    return not track.route.safe and not track.seam.live and at_the_end(track, me)


def at_the_end(track: Track, me: Runner) -> bool:
    if me.side != "quarry":
        return False
    return (
        me.at in track.route.ends and me.running and not (me.passenger or me.waiting or me.hidden)
    )


def lose_trail(track: Track, me: Runner) -> None:
    if me.running and me.leader is me and not me.waiting:
        lead = gap_to(track, me, track.side("pursuer"))
        if lead and lead >= (track.setup.lose_trail or 0):
            track.tell("X2", "The trail goes cold.")
            escape(track, me, "X2", f"left no trail, {count(lead, 'location')} ahead")


@dataclass(frozen=True)
class Hide(Deed):
    """Stop and hide. It takes a lead and a Stealth roll; a driver must make Drive Auto too."""

    verb, group, rule = "hide", "Other actions", "X1"
    difficulty: str = difficulty_option(bare=True)

    def settle(self, track: Track, me: Runner) -> Self:
        if me.side != "quarry":
            raise ChaseError("Only a quarry can hide (X1). For an ambush, use act.")
        if me.passenger:
            raise ChaseError(f"{me} is a passenger, and cannot hide alone (X1). Type alight first.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        if me.hidden:
            raise Refusal("X1", f"{me} is hidden already", "Stay put with end-turn.")
        if not gap_to(track, me, track.side("pursuer")):
            raise Refusal("X1", "Hiding needs a lead of one location")
        afford(me, 1)

    def _roll(self, me: Runner) -> tuple[str, Check]:
        """One roll against both skills is a roll against the lower."""
        if not (vehicle := me.drives):
            return "Stealth", me.check("Stealth", self.difficulty)
        lower = min(me.sheet.value("Stealth"), me.sheet.value(vehicle.skill))
        check = Check(lower, me.handicap(vehicle.skill), self.difficulty)
        return f"Stealth and {vehicle.skill}", check

    def perform(self, track: Track, me: Runner) -> None:
        me.spend(1)
        skill, check = self._roll(me)
        unseen = track.roll(check, me, graded(skill, self.difficulty), "X1")
        me.hidden, me.done = int(unseen), track.clock.turn == me.id
        said = (
            "{who} hides at {place:the}." if unseen else "{who} tries to hide, but stays in view."
        )
        track.tell("X1", said, who=me, place=track.route.name(me.place))

    def offer(self, track: Track, me: Runner) -> Offer:
        skill, check = self._roll(me)
        return Offer("Hide", describe(skill, check), 1, check.chance)
