"""The odds over a grid of changes, on this core or on any executor's."""

import pickle
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, product, starmap
from math import prod
from typing import TYPE_CHECKING, Any, NamedTuple

from .. import systems
from ..core.cells import Position
from ..core.dials import show_value
from ..core.errors import ChaseError
from ..core.history import Opening, Step
from ..render.charts import Dot, curve
from ..render.report import Link, Row, Share, Table, Tile
from .changing import changed
from .measure import measure
from .paths import label, present
from .terms import AS_IT_IS, Answer, Terms, basis, columns, figure, frame, progress, too_late

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import pandas as pd
    from matplotlib.axes import Axes

    from ..analysis.odds import Odds

MAX_POINTS = 1_000
NAMED = 4  # columns of a heat map. If there are more, only the first names the value

Grid = Mapping[str, Sequence[Any]]


class Job(NamedTuple):
    """One position, as plain data that another machine can take."""

    rules: str
    setup: str
    position: Position
    seed: int
    terms: Terms


def work(job: Job) -> "Odds":
    system = systems.system(job.rules)
    root = Step(Opening(system, {}, job.seed), system.setup.model_validate_json(job.setup))
    return job.terms.odds(Step(root.opening, root.setup, root, changes=job.position))


def odds_at(
    steps: Sequence[Step], terms: Terms, executor: "Executor | None" = None
) -> list["Odds"]:
    """All on the same dice, so that the differences are less noisy than the figures."""
    if executor is None:
        return [terms.odds(step) for step in progress(steps, len(steps), "Working out odds")]
    if not hasattr(executor, "submit"):
        raise ChaseError("executor takes a concurrent.futures.Executor, such as a process pool.")
    opening = steps[0].opening
    jobs = (
        Job(opening.system.name, step.setup.model_dump_json(), step.position, opening.seed, terms)
        for step in steps
    )
    futures = []
    try:
        futures += [executor.submit(work, job) for job in jobs]
        return [future.result() for future in progress(futures, len(futures), "Working out odds")]
    except (pickle.PicklingError, AttributeError) as error:
        if "pickle" not in f"{type(error)} {error}".lower() and "local object" not in str(error):
            raise
        raise ChaseError(
            "This executor cannot be sent your policy. Define it with def, in a module."
        ) from None
    finally:
        for future in futures:
            future.cancel()


def checked(grid: object) -> dict[str, list[Any]]:
    if not isinstance(grid, Mapping) or not grid:
        raise ChaseError('A sweep takes values to try, such as {"Vera.mov": [7, 8, 9]}.')
    found = {}
    for path, values in grid.items():
        if isinstance(values, str | Mapping) or not isinstance(values, Iterable):
            raise ChaseError(f"{path} needs a list of values, such as [{values!r:.60}].")
        found[path] = list(islice(values, MAX_POINTS + 1))
        if not found[path]:
            raise ChaseError(f"{path} has no values to try. Give it at least one.")
    if prod(map(len, found.values())) > MAX_POINTS:
        raise ChaseError(f"A sweep has at most {MAX_POINTS:,} points. Try fewer values.")
    return found


def sweep(step: Step, grid: object, terms: Terms, executor: "Executor | None", who: str) -> "Sweep":
    axes = checked(grid)
    measure(step, (), who)  # a slip in any name or value is refused before the long work
    steps = [
        changed(step, dict(zip(axes, point, strict=True))) for point in product(*axes.values())
    ]
    return Sweep(step, axes, odds_at(steps, terms, executor), who)


class Sweep(Answer):
    """`sweep[8, 2]` is the odds at one point of the grid."""

    aim: float | None = None

    def __init__(self, step: Step, grid: Grid, odds: Sequence["Odds"], who: str = "") -> None:
        self.grid, self.odds = grid, list(odds)
        self.points = list(product(*grid.values()))
        self.measure = measure(step, odds, who)
        self.values = [self.measure.of(each) for each in odds]
        self.title, self.basis = self.measure.label, basis(odds)
        now = [show_value(present(step, path)) for path in grid]
        same = (
            [label(v) in (was, "+0") for v, was in zip(p, now, strict=True)] for p in self.points
        )
        self._tags = [AS_IT_IS * all(each) for each in same]
        self._notes = too_late(step)

    def __len__(self) -> int:
        return len(self.points)

    def __iter__(self) -> Iterator[tuple[dict[str, Any], "Odds"]]:
        changes = (dict(zip(self.grid, point, strict=True)) for point in self.points)
        return zip(changes, self.odds, strict=True)

    def __getitem__(self, point: Any) -> "Odds":
        point = point if len(self.grid) > 1 else (point,)
        if point not in self.points:
            raise ChaseError(f"{point!r:.60} was not swept. One point is {self.points[0]!r}.")
        return self.odds[self.points.index(point)]

    def _numbers(self) -> list[float] | None:
        """Along the one axis, if there is just one and it is numeric."""
        try:
            return [float(str(value)) for (value,) in self.points]
        except ValueError:
            return None

    def _rows(self) -> list[tuple[list[str], range]]:
        """Each row's labels and points. The last axis runs across, if there are several."""
        across = len([*self.grid.values()][-1]) if len(self.grid) > 1 else 1
        return [
            (list(map(label, self.points[n][: len(self.grid) - 1 or 1])), range(n, n + across))
            for n in range(0, len(self), across)
        ]

    def table(self) -> Table:
        *down, last = self.grid
        marks = list(map(label, self.grid[last])) if down else []
        named = marks if len(marks) <= NAMED else marks[:1]
        across = [*(f"{last} {mark}" for mark in named), *marks[len(named) :]] or [""]
        low, span = min(self.values), max(max(self.values) - min(self.values), 0.1)

        def tile(n: int) -> Tile:
            return Tile((self.values[n] - low) / span, figure(self.values[n]), self._tags[n])

        def row(labels: list[str], points: range) -> Row:
            if down:
                return Row([*labels, *map(tile, points)])
            chance, tag = self.values[points[0]], self._tags[points[0]]
            return Row([Link(labels[0], aside=tag), Share(chance, figure(chance))], bool(tag))

        rows = list(starmap(row, self._rows()))
        return Table([*(down or [last]), *across], rows, words=len(down) or 1)

    def notes(self) -> list[str]:
        return self._notes

    def body(self) -> str:
        """A line for one number, and a heat map for more."""
        if len(self) > 2 and (numbers := self._numbers()):
            (name,), marks = self.grid, [label(value) for (value,) in self.points]
            table = f"<details><summary>As a table</summary>{super().body()}</details>"
            dots = list(map(Dot, numbers, self.values, marks, self._tags))
            return curve(name, dots, self.aim) + table
        return super().body()

    def to_frame(self) -> "pd.DataFrame":
        return frame(changes | columns(odds) for changes, odds in self)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """With Matplotlib, to restyle or to save: a line for one value, a heat map for more."""
        from matplotlib import pyplot, ticker

        ax = ax or pyplot.subplots(figsize=(6.4, 3.6), layout="constrained")[1]
        *down, last = self.grid
        marks, share = list(map(label, self.grid[last])), ticker.PercentFormatter(1)
        ax.set_title(f"{self.title} ({self.basis})", fontsize="medium", parse_math=False)
        ax.set_xlabel(last, parse_math=False)
        at = self._numbers() or range(len(marks))
        if down:
            names, rows = zip(*self._rows(), strict=True)
            chances = [[self.values[n] for n in row] for row in rows]
            image = ax.imshow(chances, "Blues", aspect="auto")
            pyplot.colorbar(image, ax=ax, format=share)
            ax.set_yticks(range(len(rows)), map(", ".join, names), parse_math=False)
            ax.set_ylabel(", ".join(down), parse_math=False)
        else:
            ax.errorbar(at, self.values, list(map(self.measure.margin, self.odds)), marker="o")
            ax.set_ylim(0, 1)
            ax.yaxis.set_major_formatter(share)
        ax.set_xticks(at, marks, parse_math=False)
        return ax
