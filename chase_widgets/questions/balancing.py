"""For scenario writers: which value makes a chase fair?"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..core.dials import Dial
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.words import percent
from ..render.charts import NEAREST
from .changing import changed
from .measure import measure
from .paths import dials_at, label, present
from .sweeping import Sweep, odds_at
from .terms import Terms, figure

if TYPE_CHECKING:
    from ..analysis.odds import Odds

FEW = 11  # values, which are all tried; more are bisected
LARGE = 20  # a number from here up is looked for as widely as a percentage


class Balance(Sweep):
    """The values tried. `value` came nearest, and `reached` says whether the aim is in range."""

    aim: float

    def __init__(
        self, step: Step, path: str, aim: float, tried: Mapping[Any, "Odds"], who: str
    ) -> None:
        super().__init__(step, {path: list(tried)}, list(tried.values()), who)
        self.path, self.aim = path, aim
        now = next((n for n, tag in enumerate(self._tags) if tag), 0)
        # Of those that do equally well, the least change.
        n = min(range(len(self)), key=lambda n: (round(abs(self.values[n] - aim), 9), abs(n - now)))
        self.chance, (self.value,) = self.values[n], self.points[n]
        self._tags[n] = self._tags[n] or NEAREST
        self.reached = min(self.values) <= aim <= max(self.values)
        self.title += f": {figure(self.chance)} with {path} {label(self.value)}"

    def notes(self) -> list[str]:
        return [self._verdict(), *super().notes()]

    def _verdict(self) -> str:
        by, nearest = self.measure, f"{self.path} {label(self.value)} gives {figure(self.chance)}"
        least, most = min(self.odds, key=by.of), max(self.odds, key=by.of)
        if len(self) > 1 and by.of(most) - by.of(least) <= by.noise(most, least):
            return f"{self.path} makes no difference under this policy."
        if self.reached:
            return f"{nearest}, the nearest to {percent(self.aim)}."
        further = " To look further, give --between LOW..HIGH." * (type(self.value) is int)
        return f"None of these reaches {percent(self.aim)}. At best, {nearest}.{further}"


def balance(
    step: Step, path: str, aim: float, between: Sequence[int] | None, terms: Terms, who: str
) -> Balance:
    """A long range is bisected, which takes the chance to rise or fall all along it."""
    if isinstance(aim, bool) or not isinstance(aim, int | float) or not 0 <= aim <= 1:
        raise ChaseError(f"The chance to aim for is from 0 to 1, such as 0.6, not {aim!r:.60}.")
    measure(step, (), who)
    dial = dials_at(step, path)[0]
    values = _range(between) if between is not None else _likely(step, path, dial)
    tried: dict[int, Odds] = {}

    def work_out(*places: int) -> list[float]:
        steps = [changed(step, {path: values[n]}) for n in places]
        tried.update(zip(places, odds_at(steps, terms), strict=True))
        return [measure(step, tried.values(), who).of(tried[n]) for n in places]

    low, high = 0, len(values) - 1
    if len(values) <= FEW or dial.choices:
        work_out(*range(len(values)))
    else:
        now = [values.index(dial.value)] if present(step, path) in values else []
        first, last, *_ = work_out(low, high, *now)
        while high - low > 1 and min(first, last) <= aim <= max(first, last):
            (chance,) = work_out(middle := (low + high) // 2)
            low, high = (middle, high) if (chance < aim) == (first < last) else (low, middle)
    return Balance(step, path, aim, {values[n]: tried[n] for n in sorted(tried)}, who)


def _range(between: object) -> range:
    ends = list(between) if isinstance(between, list | tuple) else []
    if [type(end) for end in ends] != [int, int] or not 0 < ends[1] - ends[0] <= 10**6:
        raise ChaseError("between is two whole numbers, the lower first, such as (20, 80).")
    return range(ends[0], ends[1] + 1)


def _likely(step: Step, path: str, dial: Dial) -> Sequence[Any]:
    if type(dial.value) is int and (dial.percentage or dial.value >= LARGE):
        return range(1, max(99, dial.value) + 1)
    if type(dial.value) is not int and not dial.choices:
        raise ChaseError(f"{path} is no whole number and has no choices. Try values with sweep.")
    allowed, refusals = [], []
    for value in dial.choices or range(dial.value - FEW // 2, dial.value + FEW // 2 + 1):
        try:
            changed(step, {path: value})
            allowed.append(value)
        except ChaseError as error:
            refusals.append(error)
    if not allowed:
        raise refusals[0]
    return allowed
