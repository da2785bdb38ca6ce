"""Acceleration (V1), and the passenger who calls the turns (V4)."""

from dataclasses import dataclass, replace
from typing import Self

from ...core.board import Offer
from ...core.errors import ChaseError, Refusal
from ...core.notation import option, word
from ...core.words import count
from ..dice import extra_dice
from ..pieces import Runner
from ..route import Barrier
from ..track import Track
from .base import Deed, afford, attempt, describe
from .crossing import onward, solutions, speed_on
from .moving import Going
from .pace import set_off

MAX_ACCELERATION = 5


@dataclass(frozen=True, kw_only=True)
class Accelerate(Going):
    """Drive up to five locations for one action: hazards take one penalty die at two or three,
    and two at four or five."""

    verb, rule = "accelerate", "V1"
    distance: int = word("N", "how many locations")

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.drives:
            raise ChaseError(f"Only a driver can accelerate (V1), and {me} is not driving.")
        if not 1 <= self.distance <= MAX_ACCELERATION:
            raise ChaseError(
                f"A driver covers 1 to {MAX_ACCELERATION} locations (V1). Choose one of those."
            )
        self.exit(track, me)
        if len(onward(track, me)) > 1 and self.to:  # at a fork, naming the way is the choice
            return replace(self, to=self.exit(track, me).name)
        return super().settle(track, me)

    def _penalty(self, me: Runner) -> int:
        return max(self.distance // 2 - bool(me.drives and me.drives.navigated), 0)

    def check(self, track: Track, me: Runner) -> None:
        self.may_go(me, self.exit(track, me))
        afford(me, 1)

    def perform(self, track: Track, me: Runner) -> None:
        exit, vehicle, penalty = self.exit(track, me), me.drives, self._penalty(me)
        assert vehicle
        set_off(track, me)
        me.spend(1)
        track.tell("V1", "{who} accelerates for {n:location}.", who=me, n=self.distance)
        if self.distance > 1 and vehicle.navigated:
            vehicle.navigated = False
            track.work("V4", "Navigation", "takes off one penalty die")
        me.rush = self.distance, penalty, exit.forward
        undecided = not self.to and len(onward(track, me, exit.forward)) > 1
        track.then(speed_on, me, None if undecided else exit)

    def offer(self, track: Track, me: Runner) -> Offer:
        exits, penalty, chance, met = [self.exit(track, me)], self._penalty(me), 1.0, 0
        for _ in range(self.distance):  # as far as the way is certain
            obstacle = track.way(exits[0].passage).obstacle if len(exits) == 1 else None
            if len(exits) != 1 or isinstance(obstacle, Barrier):
                break
            if obstacle:
                chance *= me.check(*solutions(me, obstacle)[0], -penalty).chance
                met += 1
            ahead = [] if exits[0].to in track.route.safe else track.exits(exits[0].to)
            exits = [e for e in ahead if e.forward == exits[0].forward and not e.foot_only]
        dice = f", {extra_dice(-penalty)}" if penalty else ""
        detail = f"{count(met, 'hazard')}{dice}" if met else "No hazard in sight"
        return Offer(f"Accelerate {self.distance}", detail, 1, chance if met else None)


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
    skill: str = option("S", "the better one, if left out", choices=("Navigate", "Spot Hidden"))

    def _skill(self, me: Runner) -> str:
        return self.skill or max("Navigate", "Spot Hidden", key=me.sheet.value)

    def settle(self, track: Track, me: Runner) -> Self:
        if not me.vehicle or me.drives:
            raise ChaseError(f"Only a vehicle's passenger can navigate (V4), and {me} is not one.")
        return self

    def check(self, track: Track, me: Runner) -> None:
        if me.vehicle and me.vehicle.navigated:
            raise Refusal("V4", "The way ahead is called already, and it does not stack")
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
