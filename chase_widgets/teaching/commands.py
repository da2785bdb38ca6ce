"""The commands that explain a chase, and change nothing in it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .. import systems
from ..controls import Control, Said
from ..core.errors import ChaseError
from ..core.notation import word
from ..render.text import coach_lines
from .reference import reference
from .stages import Place, stages
from .why import in_any_rulebook, why

if TYPE_CHECKING:
    from ..chase import Chase

GROUP = "Learning the rules"


@dataclass(frozen=True)
class LookUp(Control):
    """A command that needs no chase."""

    def alone(self) -> Said:
        raise NotImplementedError


@dataclass(frozen=True)
class Why(LookUp):
    """Open a rule, worked with this chase's numbers. With no topic, those behind the last step."""

    verb, group, verbatim = "why", GROUP, True
    topic: str = word(
        "TOPIC",
        "an id (H3), a word (caution), a person's numbers (Vera, Vera actions), "
        "an action (move --caution 2), or a step of the log (step 3)",
        "",
        suggests="person",
    )

    def run(self, chase: "Chase") -> Said:
        return Said(why(chase, self.topic))

    def alone(self) -> Said:
        return Said(in_any_rulebook(self.topic))


@dataclass(frozen=True)
class StepMode(Control):
    """Show each step one stage at a time: declare, roll, read the result, pay for it."""

    verb, group = "step", GROUP
    way: str = word(
        "WAY",
        "next if left out; first goes to the start of the chase, and skip to the present",
        "next",
        choices=("on", "off", "next", "back", "first", "skip"),
    )

    def run(self, chase: "Chase") -> Said:
        aids, end = chase.aids, chase.game.cursor
        if self.way == "off":
            aids.stepping, aids.seen = False, []
            return Said("Step mode is off.")
        if chase.pending:
            raise ChaseError(f"A roll is wanted first: {chase.pending!r}")
        place = aids.place
        if not end.parent:
            place = None
        elif self.way == "first":
            place = Place(end, list(end.back())[-1], 0)
        elif self.way in ("on", "skip"):
            place = Place(end, end, len(stages(end)) - 1)
        elif place:
            place = place.forward() if self.way == "next" else place.back()
        aids.show(place)
        told = "" if self.way == "on" else aids.stage()
        return Said(told or "Step mode is on. Play a step; then type step, or step back.")


@dataclass(frozen=True)
class Coach(Control):
    """Say what comes next on the checklist, with any advice. When on, it does so at every step."""

    verb, group = "coach", GROUP
    mode: str = word("MODE", "just this once, if left out", "", choices=("on", "off"))

    def run(self, chase: "Chase") -> Said:
        if self.mode:
            chase.aids.coaching = self.mode == "on"
        if self.mode == "off":
            return Said("The coach is off.")
        return Said("\n".join(coach_lines(chase.aids.advice())))


@dataclass(frozen=True)
class Reference(LookUp):
    """Show a system's rules on one page."""

    verb, group = "reference", GROUP
    rules: str = word("RULES", "this chase's, if left out", "", choices=systems.NAMES)

    def run(self, chase: "Chase") -> Said:
        return self.alone() if self.rules else Said(reference(chase.system))

    def alone(self) -> Said:
        return Said(reference(systems.system(self.rules or systems.NAMES[0])))


COMMANDS = (Why, StepMode, Coach, Reference)
