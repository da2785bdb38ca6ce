"""Whatever else a turn can hold: slow deeds (M3), first aid (V3), obstructions (H6), Luck (H5)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import option, word
from ...core.sides import players_side
from ...core.words import capital, match, the
from ..dice import Check
from ..looks import nearest
from ..pieces import Runner
from ..route import Exit
from ..track import Track
from .base import Deed, afford, attempt, describe, difficulty_option
from .modes import ally_at_hand, rescue
from .pace import count_in, roll_speed

GROUP = "Other actions"
_CALLERS = {"players": "the players", "keeper": "the Keeper"}


@dataclass(frozen=True, kw_only=True)
class _Tried(Deed):
    """A deed with a roll only if the Keeper names a skill."""

    group = GROUP
    skill: str = option("S", "what to roll, if anything", suggests="skill")
    difficulty: str = difficulty_option()

    def settle(self, track: Track, me: Runner) -> Self:
        if not self.skill:
            return self
        skill, difficulty = track.solution(self.skill)
        return replace(self, skill=skill, difficulty=difficulty or self.difficulty)

    def succeeds(self, me: Runner) -> bool:
        return not self.skill or attempt(me, self.skill, self.rule, self.difficulty)

    def offered(self, me: Runner, title: str, detail: str, cost: int) -> Offer:
        if not self.skill:
            return Offer(title, detail, cost)
        check = me.check(self.skill, self.difficulty)
        return Offer(title, describe(self.skill, check), cost, check.chance)


@dataclass(frozen=True)
class Act(_Tried):
    """Cast a spell, call for help, work on the objective: anything that takes time."""

    verb, rule = "act", "M3"
    also = ("cast = cast {}",)
    text: str = word("TEXT", "what they do")
    cost: int = option("N", "in actions", 1)

    def settle(self, track: Track, me: Runner) -> Self:
        if not 0 <= self.cost <= 50:
            raise ChaseError("A deed costs 0 to 50 actions (M3). Give --cost one of those.")
        return super().settle(track, me)

    def check(self, track: Track, me: Runner) -> None:
        afford(me, self.cost, "M3")

    def perform(self, track: Track, me: Runner) -> None:
        me.spend(self.cost)
        said = "{who}: {text}."
        if self.skill:
            said += " It works." if self.succeeds(me) else " It fails."
        track.tell("M3", said, who=me, text=self.text.rstrip("."))

    def offer(self, track: Track, me: Runner) -> Offer:
        return self.offered(me, self.text, "", self.cost)


@dataclass(frozen=True)
class Obstruct(_Tried):
    """Throw something down behind, which becomes a Regular hazard."""

    verb, rule = "obstruct", "H6"
    what: str = word("WHAT", "what is thrown", "obstruction")
    toward: str = option("PLACE", "which way; toward the other side, if left out", suggests="exit")

    def _exit(self, track: Track, me: Runner) -> Exit:
        exits = {exit.name: exit for exit in track.exits(me.place)}
        if self.toward:
            return exits[match(self.toward, exits, "way to")]
        if exit := self._usual(track, me):
            return exit
        raise ChaseError(f"There is no way behind {me} (H6). Name one with --toward.")

    def _usual(self, track: Track, me: Runner) -> Exit | None:
        """A quarry throws it toward the nearest pursuer; anyone else, behind them."""
        goal = nearest(track, me, track.opponents(me)) if me.side == "quarry" else None
        if goal is not None and (exit := track.route.toward(me.place, frozenset([goal]))):
            return exit
        return next((exit for exit in track.exits(me.place) if not exit.forward), None)

    def settle(self, track: Track, me: Runner) -> Self:
        exit = self._exit(track, me)
        if obstacle := track.way(exit.passage).obstacle:
            raise ChaseError(
                f"That way has {the(obstacle.name)}, and holds only one obstacle (H6). "
                "Move on first, or name another way with --toward."
            )
        toward = "" if exit == self._usual(track, me) else exit.name
        return replace(super().settle(track, me), toward=toward)

    def check(self, track: Track, me: Runner) -> None:
        afford(me, 1, "H6")

    def perform(self, track: Track, me: Runner) -> None:
        exit = self._exit(track, me)
        me.spend(1)
        if self.succeeds(me):
            track.way(exit.passage).litter = self.what, "regular"
            said = "{who} throws {what:the} across the way from {place:the}."
        else:
            said = "{who} throws {what:the}, to no effect."
        track.tell("H6", said, who=me, what=self.what, place=track.route.name(exit.to))

    def offer(self, track: Track, me: Runner) -> Offer:
        where = f"toward {the(self.toward)}" if self.toward else "behind"
        return self.offered(me, "Throw an obstruction", f"A Regular hazard {where}", 1)


@dataclass(frozen=True)
class FirstAid(Deed):
    """Give someone in the same location 1 hit point, and bring them round."""

    verb, group, rule = "first-aid", GROUP, "V3"
    who: str = word("WHO", "the patient", names="person")

    def settle(self, track: Track, me: Runner) -> Self:
        other = ally_at_hand(track, me, self.who, "V3")
        if not other.damage and not other.down:
            raise ChaseError(f"{other} is unhurt (V3). Choose someone who has lost hit points.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        other = track.person(self.who)
        if me.drives and me.under_way:
            raise Refusal("V3", "A driver has no hands free", "Type alight, or add --force.")
        if me.seat != other.seat and (me.under_way or other.under_way):
            raise Refusal("V3", f"{other} is out of reach")
        afford(me, 1, "V3")

    def perform(self, track: Track, me: Runner) -> None:
        other = track.person(self.who)
        whose = "their own" if other is me else f"{other}'s"
        me.spend(1)
        if not attempt(me, "First Aid", "V3"):
            track.tell("V3", "{who} tends {whose} wounds, in vain.", who=me, whose=whose)
            return
        other.damage, other.unconscious = max(other.damage - 1, 0), False
        said = "{who} tends {whose} wounds: back to {hp} HP."
        track.tell("V3", said, who=me, whose=whose, hp=other.hp)
        if other.fallen:
            rescue(track, other)
            find_feet(track, other)

    def offer(self, track: Track, me: Runner) -> Offer:
        check = me.check("First Aid")
        return Offer(f"First aid for {self.who}", describe("First Aid", check), 1, check.chance)


def find_feet(track: Track, me: Runner) -> None:
    """Back in the chase. Whoever fell from a seat has no speed on foot yet."""
    if me.passenger or me.waiting:
        return
    if me.mov is None:
        roll_speed(track, me)
    count_in(track, me)


@dataclass(frozen=True)
class Luck(Deed):
    """Call for a group Luck roll: on a success the players place a sudden hazard, on a failure
    the Keeper does. The sides take turns to call."""

    verb, group, rule = "luck", GROUP, "H5"
    by: str = option(
        "SIDE",
        "who calls; the side whose turn it is, if left out",
        choices=("players", "keeper"),
        bare=True,
    )

    def _caller(self, track: Track, me: Runner) -> str:
        return self.by or ("players" if me.side == players_side(track.setup) else "keeper")

    def settle(self, track: Track, me: Runner) -> Self:
        return replace(self, by="") if self.by == Luck()._caller(track, me) else self

    def _roll(self, track: Track) -> tuple[Runner, Check]:
        investigators = track.side(players_side(track.setup))
        present = [person for person in investigators if person.running] or investigators
        unluckiest = min(present, key=lambda person: person.sheet.value("Luck"))
        return unluckiest, unluckiest.check("Luck")

    def check(self, track: Track, me: Runner) -> None:
        if (caller := self._caller(track, me)) == track.notes.luck_caller:
            other = "keeper" if caller == "players" else "players"
            fix = f"The sides take turns: type luck --by {other}, or add --force."
            raise Refusal("H5", f"{capital(_CALLERS[caller])} called last", fix)

    def perform(self, track: Track, me: Runner) -> None:
        roller, check = self._roll(track)
        track.notes.luck_caller = self._caller(track, me)
        lucky = track.roll(check, roller, "Luck", "H5")
        track.notes.luck_placer = "players" if lucky else "keeper"
        said = "Luck holds: the players place" if lucky else "Luck fails: the Keeper places"
        track.tell("H5", said + " a sudden hazard.")

    def offer(self, track: Track, me: Runner) -> Offer:
        roller, check = self._roll(track)
        title = f"Luck call by {_CALLERS[self._caller(track, me)]}"
        return Offer(title, f"{roller}'s {describe('Luck', check)}", 0, check.chance)
