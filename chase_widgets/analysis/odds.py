"""The answer to "who gets away from here?"."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.board import Fate
from ..core.words import match

Z = 1.959964  # standard deviations to either side of a 95% interval


class Ending(NamedTuple):
    fate: Fate
    reason: str  # completes "Vera escaped: ..."


@dataclass(frozen=True, repr=False)
class QuarryOdds:
    name: str
    escape: float
    caught: float
    undecided: float
    margin: float  # half the 95% interval of `escape`
    endings: Mapping[Ending, float]  # likeliest first
    id: str  # which outlasts a change of name

    def __repr__(self) -> str:
        rest = f", undecided {_percent(self.undecided)}" if self.undecided else ""
        escape = _percent(self.escape, self.margin)
        return f"{self.name}: escapes {escape}, caught {_percent(self.caught)}{rest}"


@dataclass(frozen=True, repr=False)
class Odds:
    """`escape`, `caught` and `undecided` sum to 1. `odds["Vera"]` has one quarry's own."""

    escape: float  # every quarry escapes
    caught: float  # someone is caught
    undecided: float
    margin: float  # half the 95% interval of `escape`; 0 if exact
    policy: str
    playouts: int  # 0 if exact
    rounds: float | None  # the mean round in which it ends, if it can
    quarry: Mapping[str, QuarryOdds]
    tallies: Mapping[str, Mapping[str, Mapping[Any, float]]]  # by tally, person and answer
    sample: "Sample | None" = field(default=None, compare=False)

    @property
    def exact(self) -> bool:
        return not self.playouts

    @property
    def method(self) -> str:
        return "exact" if self.exact else f"{self.playouts:,} playouts"

    @property
    def endings(self) -> dict[str, Mapping[Ending, float]]:
        """For each quarry, the chance of each way to end."""
        return {name: odds.endings for name, odds in self.quarry.items()}

    def margin_against(self, other: "Odds") -> float:
        """Half the 95% interval of the difference in `escape`. On the same seed it is narrower."""
        mine, theirs = self.sample, other.sample
        if not mine or not theirs or mine.pairing != theirs.pairing:
            return sqrt(self.margin**2 + other.margin**2)
        return margin(mine.escaped.astype(np.int8) - theirs.escaped, mine.openings)

    def __getitem__(self, name: str) -> QuarryOdds:
        return self.quarry[match(str(name), self.quarry, "quarry")]

    def __iter__(self) -> Iterator[QuarryOdds]:
        return iter(self.quarry.values())

    def __repr__(self) -> str:
        several = len(self.quarry) > 1
        escapes, caught = ("All escape", "someone is caught") if several else ("Escape", "caught")
        rest = f", undecided {_percent(self.undecided)}" if self.undecided else ""
        head = (
            f"{escapes} {_percent(self.escape, self.margin)}, {caught} {_percent(self.caught)}"
            f"{rest} ({self.method}, policy {self.policy})"
        )
        return "\n  ".join([head, *map(repr, self if several else ())])


class Sample(NamedTuple):
    """Whether all escaped in each playout. Playouts with one `pairing` met the same dice."""

    escaped: NDArray[np.bool_]
    openings: int  # how many were drawn, if playouts had to share them in rotation; else 0
    seed: int

    @property
    def pairing(self) -> tuple[int, int, int]:
        return self.seed, self.openings, len(self.escaped)


def margin(values: NDArray[Any], openings: int) -> float:
    """Half the 95% interval of a mean of 0, 1 and −1. It is never 0: what is rare may be unseen."""
    n = len(values)
    if 0 < openings < n:  # playouts that share an opening are not independent
        totals = np.bincount(np.arange(n) % openings, values - values.mean())
        variance, independent = float(totals @ totals) / n**2, openings
    else:
        mean = int(values.sum(dtype=np.int32)) / n
        variance, independent = (np.count_nonzero(values) / n - mean**2) / n, n
    slack = Z**2 / independent  # as in Wilson's interval
    return sqrt(Z**2 * variance + slack**2 / 4) / (1 + slack)


def _percent(chance: float, margin: float = 0) -> str:
    """Rounded, but never to a certainty that it is not."""
    shown = min(max(100 * chance, 0.1), 99.9) if 1e-12 < chance < 1 - 1e-12 else 100 * chance
    return f"{shown:.1f}%" + (f" ± {max(100 * margin, 0.1):.1f}" if margin else "")
