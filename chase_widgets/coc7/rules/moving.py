"""Moving on (M1, H3, H4), and breaking what is in the way (B2, B3)."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Self

from ...core.actions import Offer
from ...core.dice import Dice, Total
from ...core.errors import ChaseError, Refusal
from ...core.notation import option
from ...core.words import listing, match, the
from ..dice import MAX_EXTRA_DICE
from ..pieces import Runner
from ..route import Barrier, Exit, Obstacle, Solution
from ..track import Track
from .base import Deed, afford, describe, difficulty_option, is_mount
from .crossing import at_stake, cross, onward, rush_of, solutions, usual_exit
from .harm import batter, build_lost, dent, wreck_if_spent
from .pace import set_off


@dataclass(frozen=True)
class Going(Deed):
    """An action along one of the ways out of a location."""

    group = "Moving"
    to: str = option(
        "PLACE",
        "which way; straight on, or after the quarry, if left out",
        suggests="exit",
        bare=True,
    )

    def exit(self, track: Track, me: Runner) -> Exit:
        exits = track.exits(me.place)
        if not self.to:
            if exit := usual_exit(track, me):
                return exit
            here = the(track.route.name(me.place))
            raise ChaseError(f"The known route ends at {here} (M5). Type add location NAME.")
        for exit in exits:
            if exit.name == self.to:
                return exit
        known = {o.name: e for e in exits if (o := track.way(e.passage).obstacle)}
        known |= {exit.name: exit for exit in exits}
        try:
            return known[match(self.to, known, "way to")]
        except ChaseError:
            if self.to == "back" and (behind := [exit for exit in exits if not exit.forward]):
                return behind[0]
            if self.to.isdigit():
                far = f"accelerate {self.to}" if me.drives else "run-on PLACE"
                raise ChaseError(f"A move is one location (M1). Type {far}.") from None
            name = the(match(self.to, [*track.locations(), *track.setup.obstacles], "location"))
            ways = listing((exit.name for exit in exits), "or")
            raise ChaseError(
                f"{me} is not next to {name} (M1). Go to {ways}, or use run-on or place."
            ) from None

    def settle(self, track: Track, me: Runner) -> Self:
        exit = self.exit(track, me)
        return replace(self, to="" if exit == usual_exit(track, me) else exit.name)

    def may_go(self, me: Runner, exit: Exit) -> None:
        if me.stood:
            raise Refusal("C3", f"{me} stopped to shoot this turn")
        if exit.foot_only and me.drives:
            raise Refusal("M4", "That way is for pedestrians only", "Type alight, or add --force.")
        if (rush := rush_of(me)) and exit.forward != rush.forward:
            raise Refusal("V1", "No turning back while accelerating", "Type stop first.")

    def fare(self, me: Runner) -> int:
        """An acceleration has paid for its whole distance already."""
        return 0 if me.rush else 1


def _own_way(me: Runner) -> None:
    if me.passenger:
        raise ChaseError(
            f"{me} is a passenger, with no movement actions (V3). Try alight or drive."
        )


@dataclass(frozen=True)
class Move(Going):
    """Move one location, through whatever lies between."""

    verb, rule = "move", "M1"
    also = ("run", "go")
    caution: int = option("N", "spend 1 or 2 more actions for as many bonus dice", 0)
    skill: str = option("S", "which solution, or one of your own: Jump, Hard STR", suggests="skill")
    difficulty: str = difficulty_option("")

    def _solution(self, track: Track, me: Runner, obstacle: Obstacle | None) -> Solution | None:
        if not obstacle:
            return None
        listed = solutions(me, obstacle)
        if not self.skill and not listed:
            return None
        if not self.skill:
            return Solution(listed[0].skill, self.difficulty or listed[0].difficulty)
        skill, difficulty = track.solution(self.skill)
        usual = (
            s.difficulty
            for s in (*listed, *obstacle.skill)
            if s.skill.casefold() == skill.casefold()
        )
        return Solution(
            skill, self.difficulty or difficulty or next(usual, "") or obstacle.difficulty
        )

    def settle(self, track: Track, me: Runner) -> Self:
        _own_way(me)
        if not 0 <= self.caution <= MAX_EXTRA_DICE:
            raise ChaseError("Caution buys one or two bonus dice (H3). Use --caution 1 or 2.")
        obstacle = track.way(self.exit(track, me).passage).obstacle
        solution = self._solution(track, me, obstacle)
        if not solution and (self.caution or self.skill or self.difficulty):
            raise ChaseError(
                "There is no roll to make that way (H3). Leave out --caution and --skill."
            )
        return Going.settle(self._shortest(track, me, obstacle, solution), track, me)

    def _shortest(
        self, track: Track, me: Runner, obstacle: Obstacle | None, solution: Solution | None
    ) -> Self:
        """One spelling for each choice: leave out what would be understood."""
        spellings = [Solution(""), Solution(solution.skill), solution] if solution else []
        moves = (replace(self, skill=s.skill, difficulty=s.difficulty) for s in spellings)
        return next((m for m in moves if m._solution(track, me, obstacle) == solution), self)

    def _cost(self, me: Runner) -> int:
        return self.fare(me) + self.caution

    def _extra(self, me: Runner) -> int:
        return self.caution - (rush.penalty if (rush := rush_of(me)) else 0)

    def check(self, track: Track, me: Runner) -> None:
        exit = self.exit(track, me)
        self.may_go(me, exit)
        obstacle = track.way(exit.passage).obstacle
        if isinstance(obstacle, Barrier) and not self._solution(track, me, obstacle):
            other = "Type break, or name" if obstacle.hp else "Name"
            fix = f"{other} another skill with --skill, or add --force."
            raise Refusal("B1", f"No listed skill gets {me} past {the(obstacle.name)}", fix)
        if me.rush and self.caution:
            raise Refusal("V1", "No caution while accelerating")
        afford(me, self._cost(me), "H3" if self.caution else "M1")

    def perform(self, track: Track, me: Runner) -> None:
        exit = self.exit(track, me)
        set_off(track, me)
        me.spend(self._cost(me))
        if self.caution:
            track.work("H3", "Caution", "{n:action} for {n:bonus die}", n=self.caution)
        solution = self._solution(track, me, track.way(exit.passage).obstacle)
        cross(track, me, exit, solution, self._extra(me))

    def offer(self, track: Track, me: Runner) -> Offer:
        exit, cost = self.exit(track, me), self._cost(me)
        obstacle, place = track.way(exit.passage).obstacle, the(track.route.name(exit.to))
        if not obstacle:
            return Offer(self._clear_title(track, me, exit), f"To {place}", cost)
        if not (solution := self._solution(track, me, obstacle)):
            return Offer(f"Pass {the(obstacle.name)}", f"To {place}", cost)
        check = me.check(solution.skill, solution.difficulty, self._extra(me))
        detail = describe(solution.skill, check)
        if me.drives and (stake := at_stake(track, me, obstacle, solution)):
            detail += f"; risks {stake} Build"  # the map shows only what people risk
        return Offer(self._obstacle_title(exit, obstacle), detail, cost, check.chance)

    def _clear_title(self, track: Track, me: Runner, exit: Exit) -> str:
        if me.side == "quarry" and exit.to in track.route.safe:
            return "Reach safety"
        if not exit.forward:
            return "Turn back"
        if self.to:
            return "Take the other way" if len(onward(track, me)) > 1 else "Go on ahead"
        if vehicle := me.drives:
            return "Ride on" if is_mount(vehicle) else "Drive on"
        return "Move on"

    def _obstacle_title(self, exit: Exit, obstacle: Obstacle) -> str:
        verb = "Try" if isinstance(obstacle, Barrier) else "Cross"
        care = ("", " with caution", " with full caution")[self.caution]
        if care and not self.to:
            return verb + care
        return f"{verb if exit.forward else 'Back past'} {the(obstacle.name)}{care}"


@dataclass(frozen=True)
class Break(Going):
    """Strike a barrier that has hit points. A driver rams it, and is wrecked if it stands."""

    verb, rule = "break", "B2"
    weapon: str = option("W", "what with", suggests="weapon")

    def exit(self, track: Track, me: Runner) -> Exit:
        if self.to:
            exits = [super().exit(track, me)]
        else:
            usual = usual_exit(track, me)
            exits = sorted(track.exits(me.place), key=lambda exit: exit != usual)
        for exit in exits:
            obstacle = track.way(exit.passage).obstacle
            if isinstance(obstacle, Barrier) and obstacle.hp:
                return exit
        raise ChaseError("There is no barrier with hit points here (B2). Give it some with set.")

    def settle(self, track: Track, me: Runner) -> Self:
        _own_way(me)
        exit = self.exit(track, me)
        weapon = match(self.weapon, me.sheet.arms, "weapon") if self.weapon else me.sheet.melee[0]
        to = "" if exit == Break().exit(track, me) else exit.name
        return replace(self, to=to, weapon="" if weapon == me.sheet.melee[0] else weapon)

    def dice(self, me: Runner) -> Dice:
        return me.ramming() if me.drives else me.sheet.blow(self.weapon or me.sheet.melee[0])

    def check(self, track: Track, me: Runner) -> None:
        if me.drives:
            self.may_go(me, self.exit(track, me))
        afford(me, self.fare(me))

    def perform(self, track: Track, me: Runner) -> None:
        exit, vehicle = self.exit(track, me), me.drives
        way, rule = track.way(exit.passage), "B3" if vehicle else "B2"
        barrier = way.obstacle
        assert isinstance(barrier, Barrier)
        if vehicle:
            set_off(track, me)
        me.spend(self.fare(me))
        me.hidden = 0
        before = way.hp
        blow = track.roll(Total(self.dice(me), before), me, "damage", rule)
        after = before - blow
        way.damage += before - after
        way.cleared = not after
        working = "{what:the} goes from {before} to {after} HP"
        track.work(rule, "Damage", working, what=barrier.name, before=before, after=after)
        if not after:
            said = "{who} smashes through {what:the}." if vehicle else "{who} breaks {what:the}."
        elif vehicle:
            said = "{who} rams {what:the}, in vain."
        else:
            said = "{who} strikes {what:the}, but the way stays shut."
        track.tell(rule, said, who=me, what=barrier.name)
        if vehicle and not after:
            track.then(dent, vehicle, before // 2)
            cross(track, me, exit, None, 0)
            if barrier.debris != "none":
                way.litter = f"debris of {the(barrier.name)}", barrier.debris
        elif vehicle:
            me.rush = None
            track.then(batter, vehicle, vehicle.build)
            track.then(wreck_if_spent, vehicle)

    def offer(self, track: Track, me: Runner) -> Offer:
        way, dice = track.way(self.exit(track, me).passage), self.dice(me)
        hp = way.hp
        assert way.built
        chance = dice.at_least(hp)
        title = f"{'Ram' if me.drives else 'Break'} {the(way.built.name)}"
        detail = f"{dice} against {hp} HP"
        if vehicle := me.drives:
            doomed = build_lost(track, hp // 2) >= vehicle.build
            detail += "; a wreck either way" if doomed else ", or a wreck"
        elif self.weapon:
            detail += f" ({self.weapon})"
        if not vehicle and chance < 0.5 and (mean := dice.mean):  # or 0% would look hopeless
            detail += f"; about {max(ceil(hp / mean), 2)} blows in all"
        return Offer(title, detail, self.fare(me), min(chance, 1))
