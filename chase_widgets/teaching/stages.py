"""Step mode: a step that has been played, told in stages. Watching it changes nothing."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..core import referee
from ..core.errors import ChaseError
from ..core.events import Event
from ..core.history import Step
from ..core.policy import read_action
from ..core.view import Stage, Tone
from .why import terms


def stages(step: Step) -> list[Stage]:
    """Declare it; roll each die and read it; pay for it."""

    def stage(name: str, text: str, rule: str, roll: int | None = None, tone: Tone = "") -> Stage:
        return Stage(name=name, text=text, rule=rule, roll=roll, tone=tone)

    def told() -> Iterator[Stage]:
        yield stage("Declare", _declared(step), "")
        for event in step.events:
            if event.roll is not None:
                who, dice, purpose = (event.facts[key] for key in ("who", "dice", "purpose"))
                yield stage("Roll", f"{who} rolls {dice} for {purpose}.", event.rule, event.roll)
                if event.text:
                    yield stage("Read", _reading(event), event.rule, tone=event.tone)
        sums = [f"{e.label}: {e.text}." for e in step.events if e.label and e.roll is None]
        yield stage("Pay", " ".join([step.text, *sums]), "")

    return list(told())


def _declared(step: Step) -> str:
    """What was announced: an action with its cost and chance, and never its dice."""
    if step.who and step.parent:
        board = referee.board_at(step.parent)
        with suppress(ChaseError, KeyError):  # saved under rules that have since been corrected
            action = read_action(step.opening.system, step.command, referee.Riders)
            if weighed := referee.weigh(board, board.person(step.who), action):
                return f"{step.who} chooses: {terms(weighed.offer)}."
    return f"{step.who or 'The game master'}: {step.command.partition(' --roll ')[0]}"


def _reading(event: Event) -> str:
    """34 against 65: success. 7 + Forma 2 = 9. 2: Vera owes 2."""
    follows = event.text[0].islower() or event.text[0] in "+−="
    return f"{event.roll}{' ' if follows else ': '}{event.text}."


class Place(NamedTuple):
    """The stage on show, in the line that ends at `end`."""

    end: Step
    step: Step
    nth: int

    @property
    def paid(self) -> bool:
        return self.nth == len(stages(self.step)) - 1

    @property
    def first(self) -> bool:
        return self.step.depth == 1 and not self.nth

    @property
    def last(self) -> bool:
        return self.step is self.end and self.paid

    @property
    def position(self) -> Step:
        """The board changes only when the step is paid for."""
        return self.step if self.paid else self.step.parent or self.step

    def forward(self) -> "Place":
        if self.last:
            raise ChaseError("That was the last stage. Play the next step, or type step off.")
        if not self.paid:
            return self._replace(nth=self.nth + 1)
        return Place(self.end, next(s for s in self.end.back() if s.parent is self.step), 0)

    def back(self) -> "Place":
        if self.first:
            raise ChaseError("This is the first stage of the chase. Type step to go forward.")
        if self.nth:
            return self._replace(nth=self.nth - 1)
        return Place(self.end, self.position, len(stages(self.position)) - 1)
