"""Which action is best?"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ..core import policy, referee
from ..core.actions import Offer
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.rulings import require_start
from ..core.words import match, percent
from ..render.charts import points
from ..render.report import Entry, Link, Row, Share, Table, Typed
from .measure import measure
from .terms import Answer, Known, Need, basis, columns, figure, frame

if TYPE_CHECKING:
    import pandas as pd

    from ..analysis.odds import Odds

UNSETTLED = 0.05  # an action that leaves this much more undecided than another says so


class Option(NamedTuple):
    """It prints as its command."""

    offer: Offer
    odds: "Odds"
    value: float  # of the comparison's measure
    rank: int  # the same for those within the noise of each other

    @property
    def command(self) -> str:
        return self.offer.command

    @property
    def escape(self) -> float:
        return self.odds.escape

    def __repr__(self) -> str:
        return self.command


def options(step: Step, commands: Sequence[object] = ()) -> dict[Need, Offer]:
    """These actions, or else every legal one."""
    board = referee.board_at(step)
    require_start(board)
    if not (me := referee.chooser(board)):
        raise ChaseError("The chase is over, so there is nothing to compare. Try review, or undo.")
    if not commands:
        return {Need(step, action): offer for action, offer in referee.legal(board).items()}
    found = {}
    for command in commands:
        try:
            action = policy.legal(board, me, policy.read_action(step.opening.system, command))
        except ChaseError as error:
            raise ChaseError(f'Cannot compare "{command!s:.60}". {error}') from None
        found[Need(step, action)] = replace(action.offer(board, me), command=str(action))
    return found


class Comparison(Answer):
    """Actions, the best first for whoever must choose."""

    def __init__(self, offers: Mapping[Need, Offer], known: Known, who: str = "") -> None:
        step, odds = next(iter(offers)).step, [known[need] for need in offers]
        me = referee.chooser(referee.board_at(step))
        assert me  # or there would be no offers
        self.title, self.basis = f"{me}'s actions", basis(odds)
        self.measure = by = measure(step, odds, who, choices=True)
        sign = -1 if me.side == "quarry" else 1
        ranked = sorted(
            offers, key=lambda n: (round(sign * by.of(known[n]), 9), not offers[n].cost)
        )
        self.options: list[Option] = []
        for n, need in enumerate(ranked, 1):
            option = Option(offers[need], known[need], by.of(known[need]), n)
            if self.options:
                first = self.options[self.options[-1].rank - 1]  # of those just above
                if abs(option.value - first.value) <= by.noise(option.odds, first.odds):
                    option = option._replace(rank=first.rank)
            self.options.append(option)

    @property
    def best(self) -> Option:
        return self.options[0]

    def __iter__(self) -> Iterator[Option]:
        return iter(self.options)

    def __len__(self) -> int:
        return len(self.options)

    def __getitem__(self, key: int | str) -> Option:
        """By its place, or by its command."""
        if isinstance(key, int):
            return self.options[key]
        named = {option.command: option for option in self.options}
        return named[match(str(key), named, "compared action")]

    def _tied(self, option: Option) -> bool:
        return sum(other.rank == option.rank for other in self.options) > 1

    def _difference(self, offer: Offer) -> str:
        """As little of its detail as tells it from others of the same title."""
        details = [o.offer.detail for o in self.options if o.offer.title == offer.title]
        heads = {detail: re.split("[,;] ", detail)[0] for detail in details}
        if len(details) == 1:
            return ""
        return heads[offer.detail] if len({*heads.values()}) == len(details) else offer.detail

    def _unsettled(self, option: Option) -> str:
        """Without this, an action that hands the chase to the story would look like a sure loss."""
        shares = {o.command: self.measure.part(o.odds).undecided for o in self.options}
        more = shares[option.command] - min(shares.values())
        said = more >= UNSETTLED and not self.measure.uncaught
        return f"{percent(shares[option.command])} undecided" * said

    def table(self, live: bool = False) -> Table:
        """In the tracker, each action can be played or tried. Elsewhere its command is given."""
        costs = any(option.offer.cost is not None for option in self.options)

        def row(option: Option) -> Row:
            offer, tied = option.offer, self._tied(option)
            asides = filter(None, [self._difference(offer) * live, self._unsettled(option)])
            behind = points(option.value - self.best.value, 1)
            behind = "under 0.1" if behind == "0" else behind
            entries: list[Entry] = [
                f"{option.rank}{'=' * tied}",
                Link(offer.title, str(offer), "; ".join(asides)),
                *[Typed(str(offer))] * (not live),
                *[str(offer.cost or 0)] * costs,
                "" if offer.chance is None else percent(offer.chance),
                Share(option.value, figure(option.value)),
                behind if option.rank > 1 else "tie" if tied else "best",
                *[Link("try", f"try {offer}")] * live,
            ]
            return Row(entries, option.rank == 1)

        words = ["", "Action", *["Command"] * (not live)]
        numbers = [*["Cost"] * costs, "Roll", self.measure.label, "vs best", *[""] * live]
        return Table(words + numbers, list(map(row, self.options)), len(words))

    def idle(self, now: "Odds") -> list[Option]:
        """Free actions that only put off what would be done anyway, and so leave the odds `now`."""
        by = self.measure
        same = [o for o in self.options if abs(o.value - by.of(now)) <= by.noise(o.odds, now)]
        return [o for o in same if o.offer.cost == 0] if any(o.offer.cost for o in same) else []

    def notes(self) -> list[str]:
        unsure = any(self._tied(option) and not option.odds.exact for option in self.options)
        return ["= marks a tie: the difference is within the noise."] * unsure

    def to_frame(self) -> "pd.DataFrame":
        rows = [
            {"command": o.command, "rank": o.rank, "title": o.offer.title, **columns(o.odds)}
            for o in self.options
        ]
        return frame(rows).set_index("command")
