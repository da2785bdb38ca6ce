"""`Lesson`: a chase that asks questions. It has no name, so it is never saved as a game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from ..chase import Chase
from ..controls import Control
from ..core.errors import ChaseError
from ..core.game import Game
from ..core.history import History
from ..core.notation import Command
from ..core.referee import Order
from ..core.rulebook import rulebook
from ..core.sides import OPPOSITE, SIDES
from ..core.view import Notice, View
from ..questions.autoplay import Autopilot
from ..questions.reviewing import Review
from ..teaching import Aids
from . import commands, marking, page
from .marking import Verdict
from .progress import Progress
from .rehearsal import Exercise, chosen, consider
from .script import Script

LOOKING = ("why", "status", "log", "help", "reference", "coach")  # open during a question


class Billing(NamedTuple):
    name: str
    caption: str  # Lesson 3 · Call of Cthulhu 7th edition
    following: str  # what to take next


class Seat(NamedTuple):
    """Where the learner is."""

    at: int
    solved: bool = False
    tried: tuple[str, ...] = ()
    hints: int = 0
    verdict: Verdict | None = None
    left: bool = False


def _percent(solved: int, steps: int) -> int:
    return 100 * (solved + 1) // steps


class Tutor(Aids):
    """When a whole chase ends, its review follows the last step."""

    chase: "Lesson"

    def remarks(self) -> list[str]:
        return [page.feedback(self.chase)] if self.chase.report else super().remarks()


class Lesson(Chase):
    """`lesson.do("answer 3")`, `lesson.do("move --caution 1")`, `lesson.do("next")`."""

    report: Review | None  # of a whole chase, once it is over

    def __init__(
        self, script: Script, exercises: Sequence[Exercise], billing: Billing, progress: Progress
    ) -> None:
        self.script, self.exercises = script, exercises
        self.billing, self.progress = billing, progress
        self.seat, self.slipped = Seat(0), set[int]()  # the steps not answered at the first try
        self.answered = set[int]()
        steps, done = len(exercises), progress.read().get(billing.name, 0)
        drill = billing.following == billing.name  # its questions are new
        self._reached = (
            0 if drill else sum(_percent(n, steps) <= done for n in range(steps)) % steps
        )
        self._hold(Game(History(), exercises[0].before), "")
        self.aids, self.report = Tutor(self), None
        self.watch(self._notice_the_end)  # before any tracker looks
        self.turn_to(0)

    @classmethod
    def from_game(cls, game: Game, name: str = "") -> Any:
        """A copy is a plain chase, to try things on."""
        return Chase.from_game(game, name)

    @property
    def title(self) -> str:
        return self.script.title

    @property
    def commands(self) -> Mapping[str, type[Command]]:
        return {**commands.COMMANDS, **super().commands}

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self.seat.at]

    @property
    def finished(self) -> bool:
        return self.seat.at == len(self.exercises) - 1 and self.seat.solved

    @property
    def reached(self) -> int:
        """The step at which it was left unfinished, while that is worth skipping to."""
        return self._reached if self._reached > self.seat.at + self.seat.solved else 0

    @property
    def hints(self) -> list[str]:
        """In grades: the teacher's, and then the rule itself."""
        task = self.exercise.task
        rule = rulebook(self.system.package).get(task.rule)
        return [*task.hints, *([rule.text or rule.ruling] if rule else [])]

    def read(self, text: str, rolls: Iterable[int] = (), clicked: bool = False) -> Order | Control:
        order = super().read(text, rolls, clicked)
        if self.exercise.kind == "play" or isinstance(order, commands.LessonCommand):
            return order
        if isinstance(order, Order):
            return commands.Try(order)
        if getattr(order, "verb", "") not in LOOKING:
            raise ChaseError(f"A lesson's steps are scripted. {page.prompt(self)}")
        return order

    def _standing(self) -> tuple[object, ...]:
        return *super()._standing(), self.seat

    # What the lesson's commands do.

    def turn_to(self, at: int) -> None:
        exercise, history = self.exercises[at], History()
        for step in [exercise.before.root, *reversed(list(exercise.before.back()))]:
            history.add(step)
        self.game, self.seat = Game(history, exercise.before), Seat(at)
        self.autopilot, self.report = Autopilot(self.game), None
        self.aids.coaching, self.aids.stepping = exercise.kind == "play", False
        if exercise.kind == "say":
            self._solved(None)
        elif exercise.kind == "play":
            other = OPPOSITE[SIDES[exercise.task.side]]
            self.autopilot.plans[other] = self.autopilot.plan(exercise.task.policy or None)
            self.autopilot.play_on()
            self._notice_the_end()

    def _notice_the_end(self) -> None:
        """A whole chase is solved by ending it, and open again after an undo."""
        over = self.outcome is not None
        if self.exercise.kind != "play" or over == self.seat.solved or self.game.anchor:
            return
        self.report = self.review() if over else None
        if self.report:
            self._solved(marking.reviewed(self.exercise, self.report))
        else:
            self.seat = self.seat._replace(solved=False, verdict=None)

    def _solved(self, verdict: Verdict | None) -> None:
        self.seat = self.seat._replace(solved=True, verdict=verdict)
        self.progress.record(self.billing.name, _percent(self.seat.at, len(self.exercises)))

    def require_question(self, *kinds: str) -> Exercise:
        if self.seat.solved or self.exercise.kind not in kinds:
            raise ChaseError(f"That is not asked for now. {page.prompt(self)}")
        return self.exercise

    def reveal(self, shown: bool = False) -> None:
        exercise = self.require_question("move", "number", "choice")
        self.answered.add(self.seat.at)
        self.slipped |= {self.seat.at} if shown else set()
        for step in exercise.played:
            self.game.go(self.game.history.add(step))
        self._solved(marking.right(exercise, shown))

    def mark(self, attempt: str | Order) -> None:
        """A wrong try is never played, so the board stays as it was."""
        offer = refusal = None
        if isinstance(attempt, Order):
            exercise = self.require_question("move")
            offer, refusal = consider(self, attempt)
            tried = offer.command
        else:
            exercise = self.require_question("number", "choice")
            tried = chosen(attempt, exercise)
        if tried == exercise.answer:
            self.reveal()
            return
        self.slipped.add(self.seat.at)
        verdict = marking.wrong(exercise, tried, offer, refusal)
        self.seat = self.seat._replace(tried=(*self.seat.tried[-20:], tried), verdict=verdict)

    # Looking.

    def view(self) -> View:
        with self.lock:
            frame, map, tokens = super().view()
            frame["lesson"] = page.page(self)
            if self.reached and not self.seat.at:
                buttons = [(f"Continue at step {self.reached + 1}", "continue")]
                frame["notices"].append(
                    Notice(text="You began this before.", tone="", buttons=buttons)
                )
            if self.exercise.kind == "play":
                if self.seat.solved and not self.game.anchor:
                    frame["buttons"] = []
                return View(frame, map, tokens)
            frame["buttons"], frame["log"], frame["subheading"] = [], [], ""
            return View(frame, map._replace(shortcuts=()), tokens)

    def __repr__(self) -> str:
        return page.as_text(self)

    def _repr_html_(self) -> str:
        return page.as_html(self)
