"""For scenario writers: what matters most, and which value makes a chase fair."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core import referee
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.words import percent
from ..render.charts import points
from ..render.report import Row, Share, Table
from .changing import Changes, changed, dial
from .sweeping import Sweep, label, odds_at
from .terms import ROUNDING, Answer, Terms, basis, columns, figure, frame, measure

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import pandas as pd

    from ..analysis.odds import Odds

MAX_LEVERS, SHOWN = 200, 12
FEW = 11  # values, which are all tried; more are bisected
PERCENTILE = 20  # a number this large is taken to be a percentage


class Effect(NamedTuple):
    name: str  # Vera.Climb 40 → 50
    changes: Changes
    odds: "Odds"
    value: float
    gain: float  # for the quarry
    noise: float

    def __repr__(self) -> str:
        return f"{self.name}: {points(self.gain, 1)}"


def levers(step: Step) -> dict[str, Changes]:
    """Each obstacle taken away, and each number that bears on the chase raised a notch."""
    board, found = referee.board_at(step), dict[str, Changes]()
    for thing, key, by in step.opening.system.probes.levers(board):
        path = key if thing == "chase" else f"{thing}.{key}"
        if not key:
            found[f"no {thing}"] = {thing: None}
        elif type(value := board.dials(thing)[key].value) is int:
            with suppress(ChaseError):  # it is at its limit
                changed(step, {path: value + by})
                found[f"{path} {value} → {value + by}"] = {path: value + by}
    if len(found) > MAX_LEVERS:
        raise ChaseError(f"There are over {MAX_LEVERS} things to try here. Choose some with sweep.")
    return found


def named(changes: Changes) -> str:
    return ", ".join(f"no {k}" if v is None else f"{k} {label(v)}" for k, v in changes.items())


class Effects(Answer):
    """What each of some changes does by itself, the largest first."""

    def __init__(
        self,
        title: str,
        step: Step,
        changes: Mapping[str, Changes],
        terms: Terms,
        executor: "Executor | None" = None,
        who: str = "",
    ) -> None:
        measure(step, (), who)
        steps = [step, *(changed(step, each) for each in changes.values())]
        self.odds, *others = odds = odds_at(steps, terms, executor)
        self.title, self.basis = title, basis(odds)
        self.measure = by = measure(step, odds, who)
        effects = (
            Effect(name, each, o, by.of(o), by.of(o) - by.of(self.odds), by.noise(o, self.odds))
            for (name, each), o in zip(changes.items(), others, strict=True)
        )
        self.effects = sorted(effects, key=lambda effect: -round(abs(effect.gain), 9))

    def __iter__(self) -> Iterator[Effect]:
        return iter(self.effects)

    def __getitem__(self, n: int) -> Effect:
        return self.effects[n]

    def table(self) -> Table:
        def row(effect: Effect) -> Row:
            unsure = abs(effect.gain) <= effect.noise and not effect.odds.exact
            change = "within noise" if unsure else points(effect.gain, 1)
            return Row([effect.name, Share(effect.value, figure(effect.value)), change])

        now = self.measure.of(self.odds)
        first = Row(["as it is", Share(now, figure(now)), ""], marked=True)
        return Table(["", self.measure.label, "Change"], [first, *map(row, self.effects[:SHOWN])])

    def notes(self) -> list[str]:
        more = len(self.effects) - SHOWN
        return [f"{more} more matter less; to_frame() has them all."] * (more > 0)

    def to_frame(self) -> "pd.DataFrame":
        rows = ({"change": e.name, "gain": e.gain, **columns(e.odds)} for e in self.effects)
        return frame(rows).set_index("change")


class Balance(Sweep):
    """The values tried. `value` came nearest, and `reached` says whether the aim is in range."""

    def __init__(
        self, step: Step, path: str, aim: float, tried: Mapping[Any, "Odds"], who: str
    ) -> None:
        super().__init__(step, {path: list(tried)}, list(tried.values()), who)
        self.path, self.aim = path, aim
        self.chance, self.value = min(
            zip(self.values, tried, strict=True), key=lambda pair: round(abs(pair[0] - aim), 9)
        )
        self.reached = min(self.values) <= aim <= max(self.values)
        self.title += f": {figure(self.chance)} with {path} {label(self.value)}"

    def notes(self) -> list[str]:
        nearest = f"{self.path} {label(self.value)} gives {figure(self.chance)}"
        if len(self) > 1 and max(self.values) - min(self.values) <= ROUNDING:
            return [f"{self.path} makes no difference under this policy."]
        if self.reached:
            return [f"{nearest}, the nearest to {percent(self.aim)}."]
        return [f"None of these reaches {percent(self.aim)}. At best, {nearest}."]


def balance(
    step: Step, path: str, aim: float, between: Sequence[int] | None, terms: Terms, who: str
) -> Balance:
    """A long range is bisected, which takes the chance to rise or fall all along it."""
    if isinstance(aim, bool) or not isinstance(aim, int | float) or not 0 <= aim <= 1:
        raise ChaseError(f"The chance to aim for is from 0 to 1, such as 0.6, not {aim!r:.60}.")
    measure(step, (), who)
    values = _values(step, path, between)
    tried: dict[int, Odds] = {}

    def work_out(*places: int) -> list[float]:
        steps = [changed(step, {path: values[n]}) for n in places]
        tried.update(zip(places, odds_at(steps, terms), strict=True))
        return [measure(step, tried.values(), who).of(tried[n]) for n in places]

    low, high = 0, len(values) - 1
    if len(values) <= FEW:
        work_out(*range(len(values)))
    else:
        first, last = work_out(low, high)
        while high - low > 1 and min(first, last) <= aim <= max(first, last):
            (chance,) = work_out(middle := (low + high) // 2)
            low, high = (middle, high) if (chance < aim) == (first < last) else (low, middle)
    return Balance(step, path, aim, {values[n]: tried[n] for n in sorted(tried)}, who)


def _values(step: Step, path: str, between: Sequence[int] | None) -> Sequence[Any]:
    found = dial(step, path)
    if between is not None:
        ends = list(between) if isinstance(between, list | tuple) else []
        if [type(end) for end in ends] != [int, int] or not 0 < ends[1] - ends[0] <= 10**6:
            raise ChaseError("between is two whole numbers, the lower first, such as (20, 80).")
        return range(ends[0], ends[1] + 1)
    if type(found.value) is int and found.value >= PERCENTILE:
        return range(1, max(99, found.value) + 1)
    if type(found.value) is not int and not found.choices:
        raise ChaseError(f"{path} is no whole number and has no choices. Try values with sweep.")
    near = range(found.value - FEW // 2, found.value + FEW // 2 + 1) if not found.choices else ()
    allowed = []
    for value in found.choices or near:
        with suppress(ChaseError):
            changed(step, {path: value})
            allowed.append(value)
    return allowed or [found.value]
