"""How will it end: for whom, in what way, how soon, at what cost, and where?"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Self

from ..analysis.odds import Ending, Odds
from ..core import referee
from ..core.history import Step
from ..core.referee import Pending
from ..core.view import Stop, Tone
from ..core.words import listing, percent
from ..render import charts
from ..render.report import Row, Share, Table
from .measure import measure
from .terms import Answer, Terms, basis, figure, frame, too_late

if TYPE_CHECKING:
    import pandas as pd

RARE = 0.0005  # an ending that would print as 0.0%


def caveats(step: Step, odds: Odds, pending: Pending | None) -> list[str]:
    """What best play was allowed to choose from, and any step that the odds know nothing of."""
    repertoire = step.opening.system.probes.repertoire
    said = [repertoire.said] if odds.policy == repertoire.name else []
    return said + ["These odds are from before the step that waits for a roll."] * bool(pending)


def gauge(step: Step, odds: Odds) -> str:
    by, over = measure(step, [odds]), referee.board_at(step).clock.over
    each = ", ".join(f"{q.name} {percent(q.escape)}" for q in odds) if len(odds.quarry) > 1 else ""
    ends = f"Ends about round {odds.rounds:.0f}" if odds.rounds and odds.undecided < 0.5 else ""
    ends, part = "The chase is over" if over else ends, by.part(odds)
    return charts.gauge(part.escape, part.caught, by.label, each or ends, by.of(odds))


@dataclass(frozen=True, repr=False, eq=False)
class Outlook(Odds):
    """Odds that remember their question, and so can show themselves and say more."""

    step: Step = field(kw_only=True)
    terms: Terms = field(kw_only=True)
    pending: Pending | None = field(kw_only=True)

    @classmethod
    def at(cls, step: Step, terms: Terms, pending: Pending | None) -> Self:
        odds = (terms := terms.settled(step)).odds(step)
        found = (getattr(odds, each.name) for each in fields(odds))
        return cls(*found, step=step, terms=terms, pending=pending)

    @cached_property
    def _harmed(self) -> Odds:
        """Worked out apart, since keeping count of everyone's harm makes odds slower."""
        return self.terms.odds(self.step, harm=self.step.opening.system.probes.harm)

    @property
    def injury(self) -> dict[str, float]:
        """For everyone, the chance of ending more hurt than they are now."""
        board, harm = referee.board_at(self.step), self.step.opening.system.probes.harm
        return {
            name: sum((p for n, p in chances.items() if n > harm(board, board.person(name))), 0.0)
            for name, chances in self._harmed.tallies["harm"].items()
        }

    def report(self) -> "Report":
        """With every ending and the risk of injury."""
        return Report(self)

    def to_frame(self) -> "pd.DataFrame":
        keys, injury = ("name", "escape", "caught", "undecided", "margin"), self.injury
        rows = ({key: getattr(q, key) for key in keys} | {"injury": injury[q.name]} for q in self)
        return frame(rows).set_index("name")

    def __repr__(self) -> str:
        return "\n".join([super().__repr__(), *caveats(self.step, self, self.pending)])

    def _repr_html_(self) -> str:
        return self.report()._repr_html_()


def _merged(endings: Mapping[Ending, float]) -> list[tuple[Ending, float]]:
    """Those that differ only in the figures after a comma are one. Escapes first, by chance."""
    alike: dict[Ending, list[Ending]] = {}
    for ending in endings:
        stem = ending._replace(reason=re.sub(r", [^,]*\d$", "", ending.reason))
        alike.setdefault(stem, []).append(ending)
    found = {
        stem if group[1:] else group[0]: sum(endings[one] for one in group)
        for stem, group in alike.items()
    }
    return sorted(found.items(), key=lambda way: (way[0].fate != "escaped", -round(way[1], 9)))


class Report(Answer):
    def __init__(self, odds: Outlook) -> None:
        self.odds, self.injury = odds, odds.injury
        self.measure = measure(odds.step, [odds])
        self.title = f"{self.measure.label}: {figure(self.measure.of(odds))}"
        self.basis = basis([odds, odds._harmed])

    def table(self) -> Table:
        rows = []
        for quarry in self.odds:
            shares: list[tuple[str, float, str]] = [
                (f"escapes: {why}" if fate == "escaped" else f"caught: {why}", chance, fate)
                for (fate, why), chance in _merged(quarry.endings)
            ]
            shares.append(("undecided", quarry.undecided, "undecided"))
            tones: Mapping[str, Tone] = {"escaped": "quarry", "caught": "pursuer"}
            for n, (text, chance, fate) in enumerate(s for s in shares if s[1] >= RARE):
                share = Share(chance, figure(chance), tone=tones.get(fate, ""))
                rows.append(Row(["" if n else quarry.name, text, share]))
        return Table(["", "Ending", "Chance"], rows, words=2)

    def body(self) -> str:
        return gauge(self.odds.step, self.odds) + super().body()

    def notes(self) -> list[str]:
        if referee.board_at(self.odds.step).clock.over:
            return too_late(self.odds.step)
        hurt = [f"{name} {percent(p)}" for name, p in self.injury.items() if p >= RARE]
        said = [f"Risk of injury: {listing(hurt)}." if hurt else "Nobody risks injury."]
        if self.odds.undecided >= RARE:
            said.append(
                "Undecided: the known route runs out, play stands still, or the story decides."
            )
        if (rounds := self.odds.rounds) and self.odds.undecided < 1 - RARE:
            said.append(f"When it ends, that is in round {rounds:.1f} on average.")
        return said + caveats(self.odds.step, self.odds, self.odds.pending)


def _place(stop: Stop) -> str:
    return f"{stop.figure}: {stop.label}" if stop.figure else stop.name


class Captures(Answer):
    """`places` has the chance of being caught at each place, for each quarry still at stake."""

    def __init__(self, step: Step, terms: Terms) -> None:
        board, caught_at = referee.board_at(step), step.opening.system.probes.caught_at
        self.odds = terms.odds(step, where=caught_at)
        self.title, self.basis = "Where the captures happen", basis([self.odds])
        self._map, where = board.scene().map, self.odds.tallies["where"]
        names = {stop.id: _place(stop) for stop in self._map.stops}
        self._notes = too_late(step)
        self._quarry = [  # with the fallen, if anyone may pick them up
            me.name
            for me in board.side("quarry")
            if me.running or set(where[me.name]) != {caught_at(board, me)}
        ]
        self._stops: dict[str, float] = {}
        self.places: dict[str, dict[str, float]] = {}
        for name in self._quarry:
            for stop, chance in where[name].items():
                if stop is not None:
                    self._stops[stop] = self._stops.get(stop, 0) + chance
                    place = self.places.setdefault(names.get(stop, "before the route"), {})
                    place[name] = place.get(name, 0) + chance
        self.places = dict(sorted(self.places.items(), key=lambda p: -round(sum(p[1].values()), 9)))

    def table(self) -> Table:
        def shares(chances: Mapping[str, float]) -> list[Share]:
            each = (chances.get(name, 0) for name in self._quarry)
            return [Share(chance, figure(chance), tone="pursuer") for chance in each]

        several = len(self._quarry) > 1
        rows = [
            Row([place, *shares(chances), *[figure(self._share(sum(chances.values())))] * several])
            for place, chances in self.places.items()
            if max(chances.values()) >= RARE
        ]
        heads = [f"{name} is caught" for name in self._quarry]
        return Table(["Place", *heads, *["Of all captures"] * several], rows)

    def _share(self, chance: float) -> float:
        """Several quarry's chances do not add up to a chance, so they go by the share of all."""
        return chance / sum(self._stops.values()) if len(self._quarry) > 1 else chance

    def body(self) -> str:
        seen = {stop: self._share(p) for stop, p in self._stops.items() if p >= RARE}
        return charts.hotspots(self._map, seen) + super().body()

    styles = ("map",)

    def notes(self) -> list[str]:
        if not self.places:
            return self._notes or ["Nobody who is running is ever caught."]
        return ["The map shows each place's share of all captures."] * (len(self._quarry) > 1)

    def to_frame(self) -> "pd.DataFrame":
        rows = ({"place": place, **chances} for place, chances in self.places.items())
        return frame(rows).reindex(columns=["place", *self._quarry]).set_index("place").fillna(0.0)
