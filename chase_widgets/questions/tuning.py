"""For scenario writers: what a change does, and which changes matter most."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import starmap
from typing import TYPE_CHECKING, NamedTuple

from ..core import referee
from ..core.errors import ChaseError
from ..core.history import Step
from ..render.charts import points
from ..render.report import Row, Share, Table
from .changing import Changes, apply, changed
from .measure import measure
from .paths import label, present
from .sweeping import odds_at
from .terms import AS_IT_IS, Answer, Terms, basis, columns, figure, frame, too_late

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import pandas as pd

    from ..analysis.odds import Odds

MAX_LEVERS, SHOWN = 200, 12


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
        elif type(value := present(step, path)) is int:
            with suppress(ChaseError):  # it is at its limit
                changed(step, {path: value + by})
                found[f"{path} {value} → {value + by}"] = {path: value + by}
    if len(found) > MAX_LEVERS:
        raise ChaseError(f"There are over {MAX_LEVERS} things to try here. Choose some with sweep.")
    return found


def named(step: Step, changes: Changes) -> str:
    """gap 2 → 1, no high wall"""
    after = apply(step, changes).after

    def name(path: str, value: object) -> str:
        if value is None:
            return f"no {path}"
        if (was := present(step, path)) is None:
            return f"{path} {label(value)}"
        if isinstance(was, Mapping) and isinstance(value, str):  # a vehicle, or a mount
            was = was.get("name", was)
        now = present(after[path], path) if type(was) in (int, float) else None
        return f"{path} {label(was)} → {label(value if now is None else now)}"

    return ", ".join(starmap(name, changes.items()))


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
        self._notes = too_late(step)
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
        first = Row([AS_IT_IS, Share(now, figure(now)), ""], marked=True)
        return Table(["", self.measure.label, "Change"], [first, *map(row, self.effects[:SHOWN])])

    def notes(self) -> list[str]:
        n = len(self.effects)
        more = f"These are the {SHOWN} largest of {n}; to_frame() has them all."
        return [more] * (n > SHOWN) + self._notes

    def to_frame(self) -> "pd.DataFrame":
        rows = ({"change": e.name, "gain": e.gain, **columns(e.odds)} for e in self.effects)
        return frame(rows).set_index("change")
