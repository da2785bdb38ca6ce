"""The one chance by which an answer compares things."""

from collections.abc import Iterable
from math import hypot, sqrt
from typing import TYPE_CHECKING, NamedTuple

from ..core import referee
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.words import match

if TYPE_CHECKING:
    from ..analysis.odds import Odds, QuarryOdds

ROUNDING = 1e-9  # exact odds that differ by less are equal


class Measure(NamedTuple):
    """More is better for the quarry."""

    label: str
    cast: frozenset[str]  # the ids of those whom it is about
    who: str = ""  # if that is one of several
    uncaught: bool = False  # it counts undecided as good, as on an open route

    def covers(self, odds: "Odds") -> bool:
        """People join, are removed and change sides, so it may say nothing of some odds."""
        return not self.cast.isdisjoint(quarry.id for quarry in odds)

    def part(self, odds: "Odds") -> "Odds | QuarryOdds":
        if not self.covers(odds):
            raise ChaseError(f"That takes {self.who} away. Go by someone else, with --who.")
        return next(quarry for quarry in odds if quarry.id in self.cast) if self.who else odds

    def of(self, odds: "Odds") -> float:
        return 1 - self.part(odds).caught if self.uncaught else self.part(odds).escape

    def margin(self, odds: "Odds") -> float:
        if odds.exact or not self.uncaught:
            return self.part(odds).margin
        chance, n = self.of(odds), odds.playouts
        return 2 * sqrt((chance * (1 - chance) + 1 / n) / n)

    def noise(self, one: "Odds", other: "Odds") -> float:
        """The largest difference between the two that may be no more than chance."""
        if self.who or self.uncaught:
            return hypot(self.margin(one), self.margin(other)) + ROUNDING
        return one.margin_against(other) + ROUNDING


def cast(step: Step) -> frozenset[str]:
    return frozenset(me.id for me in referee.board_at(step).side("quarry"))


def measure(step: Step, odds: Iterable["Odds"], who: str = "", choices: bool = False) -> Measure:
    """That all escape; or, once someone is caught and not rescued, that the next to run does.

    Where any of the odds are more undecided than escape, it is that nobody is caught. Among
    `choices` they must be so on the whole, or to leave it to the story would always rank first.
    """
    board, ids, odds = referee.board_at(step), cast(step), list(odds)
    quarry, casts = board.side("quarry"), [{q.id for q in each} for each in odds]
    alike = [each for each, theirs in zip(odds, casts, strict=True) if theirs == ids]
    same = all(theirs == ids or theirs.isdisjoint(ids) for theirs in casts)
    running = sorted((q for q in quarry if q.running), key=lambda q: q is not board.decider())
    if who:
        who = match(str(who), [q.name for q in quarry], "quarry")
    elif running and any(q.fate == "caught" for q in quarry):
        who = "" if any(each.escape for each in alike) else running[0].name
    alone = same and len(quarry) == 1
    name = quarry[0].name if alone else who
    by = Measure("", frozenset([board.person(name).id]) if name else ids, "" if alone else who)
    parts = [by.part(each) for each in odds if by.covers(each)]
    endless = step.opening.system.probes.endless(board) and not board.clock.over
    open_by = [part.undecided - part.escape for part in parts]
    if endless or (sum(open_by) if choices else max(open_by, default=0)) > 0:
        label = f"{name} is not caught" if name else "Nobody is caught"
        return by._replace(label=label, uncaught=True)
    everyone = "Both" if same and len(quarry) == 2 else "All"
    return by._replace(label=f"{name} escapes" if name else f"{everyone} escape")
