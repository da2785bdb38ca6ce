"""What every question shares: how its odds are worked out, and how they show."""

from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypedDict, TypeVar

from ..core import policy as policies
from ..core import referee
from ..core.actions import Action
from ..core.history import Step
from ..core.words import listing
from ..render import report
from .paths import before_start

if TYPE_CHECKING:
    import pandas as pd

    from ..analysis.estimate import Estimate, Tally
    from ..analysis.odds import Odds

PATIENCE = 2  # seconds before a progress bar shows
AS_IT_IS = "as it is"

T = TypeVar("T")
Method = Literal["exact", "simulate"]


class Asked(TypedDict, total=False):
    """The keywords of `Chase.odds`, which every question takes."""

    policy: policies.Given
    method: Method | None
    playouts: int
    seed: int | None
    horizon: int


class Need(NamedTuple):
    """A position whose odds are wanted, perhaps after a given action."""

    step: Step
    first: Action[Any, Any] | None = None


Known = Mapping[Need, "Odds"]


class Terms(NamedTuple):
    policy: policies.Given | policies.Plan = None
    method: Method | None = None
    playouts: int = 40_000
    seed: int | None = None
    horizon: int = 200

    def settled(self, step: Step) -> Self:
        """With a user's policy wrapped just once, so that its odds share their tables."""
        if isinstance(self.policy, str):
            return self
        plan = policies.plan(step.opening.system, referee.board_at(step), self.policy)
        return self._replace(policy=plan)

    def estimate(self, need: Need, **tallies: "Tally") -> "Estimate":
        from ..analysis.estimate import Estimate

        return Estimate(need.step, *self, first=need.first, tallies=tallies)

    def odds(self, step: Step, **tallies: "Tally") -> "Odds":
        return self.estimate(Need(step), **tallies).finish()

    def work_out(self, needs: Collection[Need], what: str) -> Known:
        return {need: self.estimate(need).finish() for need in progress(needs, len(needs), what)}


def progress(items: Iterable[T], total: int, what: str) -> Iterable[T]:
    from tqdm.auto import tqdm

    return tqdm(items, what, total, leave=False, delay=PATIENCE)


def basis(odds: Iterable["Odds"]) -> str:
    """The method and the policy: 40,000 playouts, ±0.5, policy run."""
    found = list(odds)
    sampled = [each for each in found if not each.exact]
    methods = ["exact"] * (len(sampled) < len(found))
    if sampled:
        margin = max(part.margin for each in sampled for part in (each, *each))
        fewest = min(each.playouts for each in sampled)
        methods.append(f"{fewest:,} playouts, ±{max(100 * margin, 0.1):.1f}")
    return f"{listing(methods, 'or')}, policy {found[0].policy}"


def too_late(step: Step) -> list[str]:
    """A note for an answer about changes, when they no longer have anything to change."""
    if not referee.board_at(step).clock.over:
        return []
    return [f"The chase is over. To ask from its start, type try goto {before_start(step).depth}."]


def figure(chance: float) -> str:
    """To a tenth, but never a certainty that it is not."""
    sure = not 1e-12 < chance < 1 - 1e-12
    return f"{100 * chance if sure else min(max(100 * chance, 0.1), 99.9):z.1f}%"


def columns(odds: "Odds") -> dict[str, Any]:
    """For a row of `to_frame()`."""
    keys = ("escape", "caught", "undecided", "margin", "rounds", "method")
    each = {f"{q.name} escapes": q.escape for q in odds} if len(odds.quarry) > 1 else {}
    return {key: getattr(odds, key) for key in keys} | each


def frame(rows: Iterable[Mapping[str, Any]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(list(rows))


class Answer:
    """A title, a table and some notes. It names its method and its policy."""

    title: str
    basis: str
    styles: tuple[str, ...] = ()

    def table(self) -> report.Table:
        raise NotImplementedError

    def notes(self) -> list[str]:
        return []

    def body(self) -> str:
        table = self.table()
        return table.html() if table.rows else ""

    def __repr__(self) -> str:
        table = self.table()
        lines = table.lines() if table.rows else []
        return "\n".join([f"{self.title} ({self.basis})", *lines, *self.notes()])

    def _repr_html_(self) -> str:
        body = self.body() + report.notes(self.notes())
        return report.page(self.title, self.basis, body, *self.styles)
