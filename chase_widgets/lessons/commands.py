"""The commands of a learner in a lesson."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from ..controls import Control, Taught
from ..core.errors import ChaseError
from ..core.notation import Command, word
from ..core.referee import Order
from . import page

if TYPE_CHECKING:
    from ..chase import Chase
    from .player import Lesson


@dataclass(frozen=True)
class LessonCommand(Control):
    group = "In a lesson"

    def run(self, chase: "Chase") -> Taught:
        return Taught(self.take(cast("Lesson", chase)))

    def take(self, lesson: "Lesson") -> str:
        raise NotImplementedError


@dataclass(frozen=True)
class Try(LessonCommand):
    """Any action, when a lesson is asking."""

    order: Order

    def take(self, lesson: "Lesson") -> str:
        lesson.mark(self.order)
        return page.feedback(lesson)


@dataclass(frozen=True)
class Answer(LessonCommand):
    """Answer the question. Where it asks for a move, just make the move."""

    verb, verbatim = "answer", True
    text: str = word("ANSWER", "a number; or a choice, by its letter or its first words")

    def take(self, lesson: "Lesson") -> str:
        lesson.mark(self.text)
        return page.feedback(lesson)


@dataclass(frozen=True)
class Hint(LessonCommand):
    """Get a nudge. Each tells more than the last."""

    verb = "hint"

    def take(self, lesson: "Lesson") -> str:
        seat, hints = lesson.seat, lesson.hints
        if seat.solved or seat.hints == len(hints):
            raise ChaseError(f"There is no further hint. {page.prompt(lesson)}")
        lesson.seat = seat._replace(hints=seat.hints + 1)
        return f"Hint {seat.hints + 1} of {len(hints)}: {hints[seat.hints]}"


@dataclass(frozen=True)
class Solution(LessonCommand):
    """Be shown the answer."""

    verb = "solution"

    def take(self, lesson: "Lesson") -> str:
        lesson.reveal(shown=True)
        return page.feedback(lesson)


@dataclass(frozen=True)
class Next(LessonCommand):
    """Go on to the lesson's next step."""

    verb = "next"

    def take(self, lesson: "Lesson") -> str:
        if lesson.finished or not lesson.seat.solved:
            state = "The lesson is over." if lesson.finished else "This step is still open."
            raise ChaseError(f"{state} {page.prompt(lesson)}")
        lesson.turn_to(lesson.seat.at + 1)
        return repr(lesson)


@dataclass(frozen=True)
class Back(LessonCommand):
    """Take the lesson's previous step again."""

    verb = "back"

    def take(self, lesson: "Lesson") -> str:
        if not lesson.seat.at:
            raise ChaseError("This is the lesson's first step.")
        lesson.turn_to(lesson.seat.at - 1)
        return repr(lesson)


@dataclass(frozen=True)
class Continue(LessonCommand):
    """Skip the steps that you did when you last had this lesson open."""

    verb = "continue"

    def take(self, lesson: "Lesson") -> str:
        if not lesson.reached:
            raise ChaseError(f"There is nothing to skip. {page.prompt(lesson)}")
        lesson.turn_to(lesson.reached)
        return repr(lesson)


@dataclass(frozen=True)
class Leave(LessonCommand):
    """Leave the lesson. Commands go to your own chase again."""

    verb = "leave"

    def take(self, lesson: "Lesson") -> str:
        lesson.seat = lesson.seat._replace(left=True)
        return "You have left the lesson. Type lesson for the list."


COMMANDS: dict[str, type[Command]] = {
    kind.verb: kind for kind in (Answer, Hint, Solution, Next, Back, Continue, Leave)
}
