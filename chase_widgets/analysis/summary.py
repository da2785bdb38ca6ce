"""Adds endings up into odds."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .effects import Query, Rule
from .endings import Endings, fate
from .lookup import gather
from .odds import Ending, Odds, QuarryOdds, Sample, margin
from .tables import Tables

Shares = defaultdict[Any, float]
FATES = {"escaped": 0, None: 1, "caught": 2}  # the highest of the quarry's is the chase's


class Summary:
    def __init__(
        self, tables: Tables, policy: str, round: int, tallies: Mapping[str, Rule]
    ) -> None:
        self.policy, self.round, self.tallies = policy, round, tallies
        board, query = tables.board, tables.tracer.query
        self.quarry = {me.name: me.id for me in board.side("quarry")}
        self.people = [me.name for me in board.people]
        self.queries: dict[tuple[str | None, str], Query] = {
            (None, me.name): query(fate, me) for me in board.side("quarry")
        } | {
            (name, me.name): query(tally, me)
            for name, tally in tallies.items()
            for me in board.people
        }
        self.shares = {key: Shares(float) for key in self.queries}
        self.sums = Shares(float)
        self.escaped: list[NDArray[np.bool_]] = []  # of each batch of playouts, a row a quarry

    def add(self, endings: Endings) -> Self:
        weights, over, rounds, read = endings
        readings = {key: read(query) for key, query in self.queries.items()}
        for key, (codes, answers) in readings.items():
            shares = np.bincount(codes, weights, len(answers)).tolist()
            for answer, share in zip(answers, shares, strict=True):
                if share:
                    self.shares[key][answer] += share
        fates = np.array(
            [
                gather(np.array([FATES[answer[0]] for answer in answers], np.int8), codes)
                for codes, answers in (readings[None, name] for name in self.quarry)
            ]
        )
        worst, escaped = fates.max(axis=0), fates == FATES["escaped"]
        counted = {name or "undecided": worst == code for name, code in FATES.items()}
        for name, values in (counted | {"over": over}).items():
            self.sums[name] += float(
                np.count_nonzero(values) if weights is None else values @ weights
            )
        rounds = rounds * over
        self.sums["rounds"] += float(rounds.sum() if weights is None else rounds @ weights)
        if weights is None:
            self.escaped.append(escaped)
        return self

    def odds(self, seed: int = 0, openings: int = 0) -> Odds:
        sums = self.sums
        total = sums["escaped"] + sums["caught"] + sums["undecided"]
        escaped = np.hstack(self.escaped) if self.escaped else None
        sample = (
            None if escaped is None else Sample(np.asarray(escaped.all(axis=0)), openings, seed)
        )

        def chances(key: tuple[str | None, str]) -> dict[Any, float]:
            ranked = sorted(self.shares[key].items(), key=lambda item: (-item[1], repr(item[0])))
            return {answer: share / total for answer, share in ranked}

        def quarry(n: int, name: str) -> QuarryOdds:
            ways, shares = chances((None, name)), self.shares[None, name]
            escape, caught, undecided = (
                sum(sorted(share for way, share in shares.items() if way[0] == which)) / total
                for which in ("escaped", "caught", None)
            )
            spread = 0.0 if escaped is None else margin(escaped[n], openings)
            endings = {Ending(*way): chance for way, chance in ways.items() if way[0]}
            return QuarryOdds(name, escape, caught, undecided, spread, endings, self.quarry[name])

        return Odds(
            escape=sums["escaped"] / total,
            caught=sums["caught"] / total,
            undecided=sums["undecided"] / total,
            margin=margin(sample.escaped, openings) if sample else 0.0,
            policy=self.policy,
            playouts=len(sample.escaped) if sample else 0,
            rounds=self.round + sums["rounds"] / sums["over"] if sums["over"] else None,
            quarry={name: quarry(n, name) for n, name in enumerate(self.quarry)},
            tallies={
                tally: {name: chances((tally, name)) for name in self.people}
                for tally in self.tallies
            },
            sample=sample,
        )
