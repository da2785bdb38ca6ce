"""The dice of a check, and the questions that the rules put to them.

The game's text never names its dice, so they are a setting, and 2D6 is our default.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from ..core.dice import Dice, Question
from ..core.scenario import Model, Number, invalid
from ..core.view import Tone

MARGIN = 4  # points of difference for each step of Lead (L4)
MAX_POOL = 20
MAX_TOTAL = 200

Term = tuple[str, int]  # Athletics 2


def signed(n: int) -> str:
    return f"{n:+}".replace("-", "−")


class Handful(NamedTuple):
    """Roll so many dice, set aside the `spoiled` highest, and add up the best of the rest."""

    rolled: int
    sides: int
    kept: int
    spoiled: int = 0

    def weights(self) -> Mapping[int, int]:
        if self.kept == self.rolled:
            return Dice((self.sides,) * self.rolled).weights()
        return _ranked(self)

    def __str__(self) -> str:
        dice = f"{self.rolled}D{self.sides}"
        if self.kept == self.rolled:
            return dice
        if self.kept + self.spoiled == self.rolled:
            return f"{dice} (worst {self.kept})"
        return f"{dice} (best {self.kept}{f' below the top {self.spoiled}' * bool(self.spoiled)})"


@lru_cache(maxsize=256)
def _ranked(hand: Handful) -> dict[int, int]:
    """Deal the faces out from the highest down, so that each die's rank is known as it comes."""
    first, last = hand.spoiled, hand.spoiled + hand.kept
    ways = {(0, 0): 1}  # by the dice dealt and their total
    for face in range(hand.sides, 0, -1):
        after = defaultdict[tuple[int, int], int](int)
        for (dealt, total), weight in ways.items():
            left = hand.rolled - dealt
            for more in range(left + 1) if face > 1 else (left,):
                counted = max(min(dealt + more, last) - max(dealt, first), 0)
                after[dealt + more, total + counted * face] += weight * comb(left, more)
        ways = after
    return {total: weight for (_, total), weight in sorted(ways.items())}


class Difference(NamedTuple):
    """One handful less another."""

    mine: Handful
    theirs: Handful

    def weights(self) -> Mapping[int, int]:
        return _differences(self)


@lru_cache(maxsize=256)
def _differences(throw: Difference) -> dict[int, int]:
    ways, theirs = defaultdict[int, int](int), throw.theirs.weights().items()
    for a, m in throw.mine.weights().items():
        for b, n in theirs:
            ways[a - b] += m * n
    return dict(sorted(ways.items()))


class Roll(NamedTuple):
    """One person's side of a check."""

    hand: Handful
    terms: tuple[Term, ...]

    @property
    def bonus(self) -> int:
        return sum(value for _, value in self.terms)

    def sum(self, shown: int) -> str:
        """+ Forma 2 − exhausted 2 = 9."""
        terms = (f"{signed(value)[0]} {name} {abs(value)} " for name, value in self.terms if value)
        return f"{''.join(terms)}= {signed(shown + self.bonus).lstrip('+')}"


class DiceRule(Model):
    """What a check rolls: `count` dice, or a pool of attribute + skill dice; all, or the best."""

    count: Annotated[Number, Field(ge=1, le=10)] = 2
    sides: Annotated[Number, Field(ge=2, le=100)] = 6
    pool: bool = False
    keep: Annotated[Number, Field(ge=1, le=10)] | None = None

    @classmethod
    def expand(cls, data: Any) -> Any:
        if isinstance(data, Mapping | DiceRule):
            return data
        form = r"(\d{0,3}|pool(?: of)? ?)d(\d{1,3})(?:,? keep (?:best )?(\d{1,3}))?"
        if not (found := re.fullmatch(form, " ".join(str(data).lower().split()))):
            raise invalid("Write the dice as 2D6, 1D20, 3D6 keep 2, pool D6 or pool D10 keep 1.")
        many, sides, keep = found.groups()
        number = {"pool": True} if many.startswith("pool") else {"count": many or 1}
        return {**number, "sides": sides, "keep": keep}

    @model_validator(mode="after")
    def _within_reason(self) -> Self:
        if (10 if self.pool else self.count) * self.sides > MAX_TOTAL:
            raise invalid(
                f"Dice add up to at most {MAX_TOTAL}, and a pool's have 20 sides at most."
            )
        if not self.pool and (self.keep or 0) > self.count:
            raise invalid(f"{self.keep} of {self.count} dice cannot be kept. Keep fewer.", "keep")
        return self

    def roll(self, ability: tuple[Term, ...], modifiers: tuple[Term, ...], extra: int) -> Roll:
        """`extra` is the dice gained, less one for each Disadvantage."""
        many = min(max(sum(n for _, n in ability), 1), MAX_POOL) if self.pool else self.count
        counted = many + max(extra, 0) if self.pool else many  # a pool simply grows
        kept = min(self.keep or counted, counted)
        hand = Handful(many + abs(extra), self.sides, kept, max(-extra, 0))
        return Roll(hand, modifiers if self.pool else ability + modifiers)

    def __str__(self) -> str:
        keep = f" keep {self.keep}" if self.keep else ""
        return f"{'pool ' if self.pool else self.count}D{self.sides}{keep}"


@dataclass(frozen=True)
class Score(Question[int]):
    """The total of the first roll in an opposed check."""

    roll: Roll

    @property
    def throw(self) -> Handful:
        return self.roll.hand

    def answer(self, shown: int) -> int:
        return shown + self.roll.bonus

    def explain(self, shown: int) -> tuple[str, Tone]:
        return self.roll.sum(shown), ""


@dataclass(frozen=True)
class Check(Question[bool]):
    """Does a roll meet its target number?"""

    roll: Roll
    tn: int

    @property
    def throw(self) -> Handful:
        return self.roll.hand

    def answer(self, shown: int) -> bool:
        return shown + self.roll.bonus >= self.tn

    def explain(self, shown: int) -> tuple[str, Tone]:
        verdict = "meets" if self.answer(shown) else "misses"
        return f"{self.roll.sum(shown)}, {verdict} TN {self.tn}", self.band(shown)[1]

    def band(self, shown: int) -> tuple[str, Tone]:
        return ("Succeeds", "good") if self.answer(shown) else ("Fails", "bad")

    @property
    def need(self) -> str:
        return f"{self.tn - self.roll.bonus} or more"


def judge(margin: int, toward: int) -> int:
    """What the actor's margin is worth.

    In a Sprint, `toward` is the way that the actor wants the Lead to go, and the answer is its
    change (L4). Otherwise it is 0, and the answer is whether the actor won: a tie fails (L6).
    """
    return toward * int(margin / MARGIN) if toward else margin > 0


@dataclass(frozen=True)
class Reply(Question[int]):
    """The second roll of an opposed check, against the actor's total."""

    roll: Roll
    against: int
    toward: int

    @property
    def throw(self) -> Handful:
        return self.roll.hand

    def answer(self, shown: int) -> int:
        return judge(self.against - shown - self.roll.bonus, self.toward)

    def explain(self, shown: int) -> tuple[str, Tone]:
        over = shown + self.roll.bonus - self.against
        verdict = f"{'wins' if over > 0 else 'loses'} by {abs(over)}" if over else "a tie"
        return f"{self.roll.sum(shown)}, {verdict}", self.band(shown)[1]

    def band(self, shown: int) -> tuple[str, Tone]:
        answer = self.answer(shown)
        if not self.toward:
            return ("Loses", "bad") if answer else ("Holds", "good")
        if not answer:
            return "No change", ""
        return f"Lead {signed(answer)}", "bad" if answer * self.toward > 0 else "good"

    @property
    def need(self) -> str:
        level = self.against - self.roll.bonus
        return (
            f"{level - MARGIN + 1} or more to lose no ground" if self.toward else f"{level} or more"
        )


@dataclass(frozen=True)
class Contest(Question[int]):
    """Both rolls of an opposed check as one question, for when nobody needs to see them."""

    mine: Roll
    theirs: Roll
    toward: int = 0

    @property
    def throw(self) -> Difference:
        return Difference(self.mine.hand, self.theirs.hand)

    def answer(self, shown: int) -> int:
        return judge(shown + self.mine.bonus - self.theirs.bonus, self.toward)
