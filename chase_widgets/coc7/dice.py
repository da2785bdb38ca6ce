"""Percentile dice: success levels (D1), bonus and penalty dice (D2), and what rules ask of them."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import Literal, NamedTuple

from ..core.dice import Dice, Question, Total
from ..core.view import Tone
from ..core.words import count

Difficulty = Literal["regular", "hard", "extreme"]
DIVISORS: dict[str, int] = {"regular": 1, "hard": 2, "extreme": 5}
DIFFICULTIES = tuple(DIVISORS)
MAX_EXTRA_DICE = 2

D3 = Dice((3,))
D100 = Total(Dice((100,)))


class Level(IntEnum):
    FAILURE = 0  # a fumble too: no chase rule tells them apart
    REGULAR = 1
    HARD = 2
    EXTREME = 3
    CRITICAL = 4


def level(skill: int, shown: int) -> Level:
    if shown in (1, 100):
        return Level.CRITICAL if shown == 1 else Level.FAILURE
    return Level(sum(shown <= skill // divisor for divisor in DIVISORS.values()))


class Percentile(NamedTuple):
    extra: int = 0  # bonus dice; negative for penalty dice

    def weights(self) -> Mapping[int, int]:
        return _readings(self.extra)

    def __str__(self) -> str:
        return f"1D100 with {extra_dice(self.extra)}" if self.extra else "1D100"


def extra_dice(n: int) -> str:
    return count(abs(n), "bonus die" if n > 0 else "penalty die", spelled=True)


def capped(extra: int) -> int:
    return max(-MAX_EXTRA_DICE, min(extra, MAX_EXTRA_DICE))


@cache
def _readings(extra: int) -> dict[int, int]:
    """The tens dice share one units die, and the best (or worst) reading counts."""
    ways, tens = Counter[int](), 1 + abs(extra)
    for units in range(10):
        readings = sorted((10 * ten + units or 100 for ten in range(10)), reverse=extra > 0)
        for beaten, reading in enumerate(readings):
            ways[reading] = (beaten + 1) ** tens - beaten**tens
    return dict(sorted(ways.items()))


@dataclass(frozen=True)
class _Roll:
    skill: int
    extra: int = 0

    @property
    def throw(self) -> Percentile:
        return Percentile(capped(self.extra))

    @property
    def penalty_dice(self) -> int:
        return max(-self.throw.extra, 0)


@dataclass(frozen=True)
class Check(_Roll, Question[bool]):
    """Does it succeed?"""

    difficulty: str = "regular"

    @property
    def target(self) -> int:
        return self.skill // DIVISORS[self.difficulty]

    @property
    def chance(self) -> float:
        return self.chances()[True]

    @property
    def need(self) -> str:
        return _need(self.target)

    def answer(self, shown: int) -> bool:
        return level(self.skill, shown) > DIFFICULTIES.index(self.difficulty)

    def band(self, shown: int) -> tuple[str, Tone]:
        return ("success", "good") if self.answer(shown) else ("failure", "bad")

    def explain(self, shown: int) -> tuple[str, Tone]:
        passed = self.answer(shown)
        result = _success(level(self.skill, shown)) if passed else _failure(self.target, shown)
        return f"against {self.target}: {result}", "good" if passed else "bad"


@dataclass(frozen=True)
class HowWell(_Roll, Question[Level]):
    """At what level?"""

    @property
    def need(self) -> str:
        return _need(self.skill)

    def answer(self, shown: int) -> Level:
        return level(self.skill, shown)

    def band(self, shown: int) -> tuple[str, Tone]:
        reached = self.answer(shown)
        return (_success(reached), "good") if reached else ("failure", "bad")

    def explain(self, shown: int) -> tuple[str, Tone]:
        text, tone = self.band(shown)
        result = text if self.answer(shown) else _failure(self.skill, shown)
        return f"against {self.skill}: {result}", tone


def _need(target: int) -> str:
    return f"{min(target, 99)} or less" if target > 1 else "01"


def _success(reached: Level) -> str:
    return "success" if reached == Level.REGULAR else f"{reached.name.title()} success"


def _failure(target: int, shown: int) -> str:
    return "fumble" if shown >= (96 if target < 50 else 100) else "failure"
