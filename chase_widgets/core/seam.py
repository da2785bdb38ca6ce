"""The seam between rules and whoever runs them, and its answer at a live table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from random import Random
from typing import Any, Protocol, TypeVar

from .cells import Piece
from .dice import Question, T
from .errors import ChaseError
from .events import Event, narrate
from .view import Band, Tone
from .words import count

P = TypeVar("P", bound=Piece)


class Seam(Protocol):
    live: bool  # False in an odds engine, where nobody reads text

    def roll(self, question: Question[T], who: Piece, purpose: str, rule: str) -> T: ...

    def lots(self, pieces: Sequence[P], draw: Callable[[], list[P]]) -> list[P]:
        """Put pieces in order by `draw`, whose dice favour none of them."""

    def report(
        self, rule: str, label: str, template: str, tone: Tone, facts: Mapping[str, object]
    ) -> None: ...


@dataclass(eq=False)
class Wanted(Exception):
    """The step cannot go on until the table has made this roll."""

    question: Question[Any]
    who: str
    purpose: str

    @property
    def dice(self) -> str:
        return str(self.question.throw)

    @property
    def need(self) -> str:
        return self.question.need

    def bands(self) -> list[Band]:
        runs = groupby(self.question.throw.weights(), self.question.band)
        found = [(list(shown), text, tone) for (text, tone), shown in runs if text]
        return [Band(low=s[0], high=s[-1], text=text, tone=tone) for s, text, tone in found]

    def __str__(self) -> str:
        need = f", and needs {self.need}" if self.need else ""
        return f"{self.who} rolls {self.dice} for {self.purpose}{need}."


class Table:
    """Answers one step: with the rolls typed, then by asking, or from the seed (G2)."""

    live = True

    def __init__(
        self,
        seed: str,
        drawn: int = 0,
        typed: Sequence[int | None] = (),
        asks: Callable[[str], bool] | None = None,
    ) -> None:
        self.seed, self.drawn, self.typed, self.asks = seed, drawn, typed, asks
        self.rolls: list[int] = []
        self.events: list[Event] = []

    def roll(self, question: Question[T], who: Piece, purpose: str, rule: str) -> T:
        weights, wanted = question.throw.weights(), Wanted(question, who.name, purpose)
        if len(weights) == 1:  # a flat number takes no dice
            return question.answer(*weights)
        n = len(self.rolls)
        if n >= len(self.typed) and self.asks and self.asks(who.id):
            raise wanted
        shown = self.typed[n] if n < len(self.typed) else None
        if shown is None:
            # Each roll of a line has its own stream, so an undone step repeats exactly.
            rng = Random(f"{self.seed}/{self.drawn + n}")
            (shown,) = rng.choices(list(weights), list(weights.values()))
        elif shown not in weights:
            raise ChaseError(
                f"{wanted.dice} cannot show {shown}: {who}'s roll for {purpose} reads from "
                f"{min(weights)} to {max(weights)}, before any modifier."
            )
        self.rolls.append(shown)
        text, tone = question.explain(shown)
        facts = {"who": who.name, "purpose": purpose, "dice": wanted.dice}
        self.events.append(
            Event(rule, text, f"{who}: {purpose}, {wanted.dice}", shown, tone, facts)
        )
        return question.answer(shown)

    def lots(self, pieces: Sequence[P], draw: Callable[[], list[P]]) -> list[P]:
        return draw()

    def report(
        self, rule: str, label: str, template: str, tone: Tone, facts: Mapping[str, object]
    ) -> None:
        text, plain = narrate(template, facts)
        last = self.events[-1] if self.events else None
        if (
            label
            and last
            and last.roll is not None
            and str(last.facts["purpose"]).lower() == label.lower()
        ):
            text = f"{last.text}; {text}" if last.text else text  # the sum that this roll is for
            merged = {**plain, **last.facts}  # `who` stays the roller
            self.events[-1] = replace(last, text=text, tone=tone or last.tone, facts=merged)
        else:
            self.events.append(Event(rule, text, label, None, tone, plain))

    def finish(self) -> None:
        if len(self.typed) > len(self.rolls):
            raise ChaseError(
                f"This step takes {count(len(self.rolls), 'roll', spelled=True)}, not "
                f"{len(self.typed)}. Give only those that the rules ask for, in their order."
            )
