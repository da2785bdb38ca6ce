"""Dice, and the questions that rules put to them.

Rules never roll. They ask a `Question` for the coarsest answer that they need, and whoever runs
them answers: seeded dice, the table, or an odds engine that tries every answer.
"""

import re
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from .errors import ChaseError
from .view import Tone

MAX_DICE = MAX_SIDES = 100
_TERM = r"(?:\d{0,6}D\d{1,6}|\d{1,6})"

T = TypeVar("T", bound=Hashable)


class Throw(Protocol):
    """A handful of dice, read as one number. It prints as what to pick up: 2D6."""

    def weights(self) -> Mapping[int, int]:
        """Each number that they can show, in rising order, with its number of ways."""


class Dice(NamedTuple):
    """A sum such as 1D10+1D4+2. Its weights leave out the flat part, as typed rolls do."""

    sides: tuple[int, ...] = ()  # one a die; negative for a die that is subtracted
    plus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        typed = "".join(text.upper().replace("−", "-").replace("–", "-").split())
        if len(typed) > 100 or not re.fullmatch(rf"[+-]?{_TERM}([+-]{_TERM})*", typed, re.ASCII):
            raise ChaseError(f'"{text[:40]}" is not dice. Write them as 1D6, 2D10+2 or 3.')
        sides: list[int] = []
        plus = 0
        for term in re.findall(rf"[+-]?{_TERM}", typed):
            number, die, faces = term.lstrip("+-").partition("D")
            sign, many = -1 if term[0] == "-" else 1, int(number or 1)
            if not die:
                plus += sign * many
            elif len(sides) + many <= MAX_DICE and 1 <= int(faces) <= MAX_SIDES:
                sides += [sign * int(faces)] * many
            else:
                raise ChaseError(f"Roll at most {MAX_DICE} dice, of 1 to {MAX_SIDES} sides each.")
        return cls(tuple(sides), plus)

    def with_bonus(self, bonus: "Dice") -> "Dice":
        return Dice(self.sides + bonus.sides, self.plus + bonus.plus)

    def times(self, n: int) -> "Dice":
        return Dice(self.sides * n, self.plus * n)

    @property
    def maximum(self) -> int:
        return sum(max(side, -1) for side in self.sides) + self.plus

    @property
    def mean(self) -> float:
        return sum(total * p for total, p in Total(self).chances().items())

    def at_least(self, least: float) -> float:
        """The chance of that much or more."""
        return sum(p for total, p in Total(self).chances().items() if total >= least)

    def weights(self) -> Mapping[int, int]:
        return _sums(self.sides)

    def __str__(self) -> str:
        dice = [
            f"{'-' if side < 0 else '+'}{self.sides.count(side)}D{abs(side)}"
            for side in dict.fromkeys(self.sides)
        ]
        return ("".join(dice) + (f"{self.plus:+}" if self.plus else "")).lstrip("+") or "0"


@lru_cache(maxsize=256)
def _sums(sides: tuple[int, ...]) -> dict[int, int]:
    ways = [1]
    for size in map(abs, sides):  # a running sum makes each die one pass, whatever its size
        running = [0] * size + list(accumulate(ways + [0] * (size - 1)))
        ways = [high - low for low, high in zip(running, running[size:], strict=False)]
    return dict(enumerate(ways, sum(min(side, 1) for side in sides)))


class Question(ABC, Generic[T]):
    """Subclasses are frozen dataclasses, so that their chances are worked out once."""

    @property
    @abstractmethod
    def throw(self) -> Throw:
        """What to roll."""

    @abstractmethod
    def answer(self, shown: int) -> T:
        """What the number on the dice means to the rule."""

    def explain(self, shown: int) -> tuple[str, Tone]:
        """The arithmetic, for the log."""
        return "", ""

    def band(self, shown: int) -> tuple[str, Tone]:
        """A short name that neighbouring numbers share, for the prompt."""
        return "", ""

    @property
    def need(self) -> str:
        """The number needed, in words."""
        return ""

    def chances(self) -> Mapping[T, float]:
        """The chance of each answer that can come."""
        return _chances(self)


@lru_cache(maxsize=4096)
def _chances(question: Question[T]) -> dict[T, float]:
    weights, ways = question.throw.weights(), defaultdict[T, int](int)
    for shown, weight in weights.items():
        ways[question.answer(shown)] += weight
    total = sum(ways.values())
    return {answer: weight / total for answer, weight in ways.items()}


@dataclass(frozen=True)
class Total(Question[int]):
    """How much? Never less than nothing, and no more than the `most` that can matter."""

    dice: Dice
    most: int | None = None

    @property
    def throw(self) -> Dice:
        return Dice(self.dice.sides)

    def answer(self, shown: int) -> int:
        total = max(shown + self.dice.plus, 0)
        return total if self.most is None else min(total, self.most)

    def explain(self, shown: int) -> tuple[str, Tone]:
        plus = self.dice.plus
        total = max(shown + plus, 0)
        return (f"{'+' if plus > 0 else '−'} {abs(plus)} = {total}" if plus else ""), ""
