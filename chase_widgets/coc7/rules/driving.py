"""Acceleration (V1), and the passenger who calls the turns (V4)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import prod
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import option, word
from ...core.words import capital, count, the
from ..dice import extra_dice
from ..pieces import Runner
from ..route import Barrier, Exit
from ..track import Track
from .base import Deed, afford, attempt, describe
from .crossing import onward, solutions, speed_on
from .moving import Going
from .pace import set_off

MAX_ACCELERATION = 5


def road_ahead(track: Track, me: Runner, exit: Exit) -> Iterator[Exit]:
    """The passages that an acceleration would cross before the driver had to choose, or stop."""
    exits = [exit]
    for _ in range(MAX_ACCELERATION):
        if len(exits) != 1 or isinstance(track.way(exits[0].passage).obstacle, Barrier):
            return
        yield exits[0]
        there = exits[0].to
        if me.side == "quarry" and there in track.route.safe:
            return
        exits = [e for e in track.exits(there) if e.forward == exit.forward and not e.foot_only]


@dataclass(frozen=True, kw_only=True)
class Accelerate(Going):
    """Drive up to five locations for one action: hazards take one penalty die at two or three,
    and two at four or five."""

    verb, rule = "accelerate", "V1"
    distance: int = word("N", "how many locations")

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.drives:
            raise ChaseError(f"{me} is not driving, and cannot accelerate (V1). Type move.")
        if not 1 <= self.distance <= MAX_ACCELERATION:
            raise ChaseError(
                f"A driver covers 1 to {MAX_ACCELERATION} locations (V1). Choose one of those."
            )
        exit = self.exit(track, me)
        if self.to and self._at_fork(track, me, exit):  # naming the way is the choice
            return replace(self, to=exit.name)
        return super().settle(track, me)

    def _at_fork(self, track: Track, me: Runner, exit: Exit) -> bool:
        return len(onward(track, me, exit.forward)) > 1

    def penalty(self, me: Runner) -> int:
        helped = 1 if me.drives and me.drives.navigated else 0
        return max(self.distance // 2 - helped, 0)

    def check(self, track: Track, me: Runner) -> None:
        self.may_go(me, self.exit(track, me))
        afford(me, 1)

    def perform(self, track: Track, me: Runner) -> None:
        exit, vehicle, penalty = self.exit(track, me), me.drives, self.penalty(me)
        assert vehicle
        set_off(track, me)
        me.spend(1)
        track.tell("V1", "{who} accelerates for {n:location}.", who=me, n=self.distance)
        if self.distance > 1 and vehicle.navigated:
            vehicle.navigated = False
            track.work("V4", "Navigation", "takes off one penalty die")
        me.rush = self.distance, penalty, exit.forward
        undecided = not self.to and self._at_fork(track, me, exit)
        track.then(speed_on, me, None if undecided else exit)

    def offer(self, track: Track, me: Runner) -> Offer:
        exit, penalty = self.exit(track, me), self.penalty(me)
        title = f"Accelerate {self.distance}" + ("" if exit.forward else " back")
        if not self.to and self._at_fork(track, me, exit):
            return Offer(title, "Then choose the way", 1)
        road = list(road_ahead(track, me, exit))[: self.distance]
        hazards = [hazard for e in road if (hazard := track.way(e.passage).obstacle)]
        if hazards:
            chance = prod(me.check(*solutions(me, h)[0], -penalty).chance for h in hazards)
            what = capital(hazards[0].name) if len(hazards) == 1 else count(len(hazards), "hazard")
            return Offer(title, f"{what}, {extra_dice(-penalty)}" if penalty else what, 1, chance)
        if not road:
            return Offer(title, "Straight at a barrier", 1)
        place = the(track.route.name(road[-1].to))
        whole = len(road) == self.distance
        return Offer(title, f"To {place}" if whole else f"Clear as far as {place}", 1)


@dataclass(frozen=True)
class Stop(Deed):
    """Give up the rest of an acceleration, at a barrier, a fork or the route's end."""

    verb, group, rule = "stop", "Moving", "V1"

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.rush:
            raise ChaseError(f"{me} is not accelerating (V1). To end the turn, type end-turn.")
        return self

    def perform(self, track: Track, me: Runner) -> None:
        me.rush = None
        track.tell("V1", "{who} brakes at {place:the}.", who=me, place=track.route.name(me.place))

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer("Brake", "Give up the rest of the distance", 0)


@dataclass(frozen=True)
class Navigate(Deed):
    """As a passenger, take a penalty die off the next acceleration."""

    verb, group, rule = "navigate", "Vehicles and modes", "V4"
    skill: str = option(
        "S", "the better one, if left out", choices=("Navigate", "Spot Hidden"), bare=True
    )

    def _skill(self, me: Runner) -> str:
        return self.skill or max("Navigate", "Spot Hidden", key=me.sheet.value)

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.vehicle or me.drives:
            raise ChaseError(f"{me} is no vehicle's passenger, and cannot navigate (V4). Try act.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        if me.vehicle and me.vehicle.navigated:
            raise Refusal("V4", "The way is called already")
        afford(me, 1)

    def perform(self, track: Track, me: Runner) -> None:
        me.spend(1)
        if me.vehicle and attempt(me, self._skill(me), "V4"):
            me.vehicle.navigated = True
            track.tell("V4", "{who} calls the way: the next acceleration is safer.", who=me)
        else:
            track.tell("V4", "{who} cannot make out the way ahead.", who=me)

    def offer(self, track: Track, me: Runner) -> Offer:
        check = me.check(self._skill(me))
        return Offer("Navigate", describe(self._skill(me), check), 1, check.chance)
