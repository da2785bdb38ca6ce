"""The tracker's odds, worked out in short slices between clicks: rough at first, then sharp."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypedDict

from ..analysis import engine
from ..analysis.odds import Odds
from ..core import referee
from ..core.errors import ChaseError
from ..core.game import Game
from ..core.history import Step
from ..render.lettering import escape
from ..render.report import link, notes
from . import comparing, reviewing, variations
from .measure import measure
from .outlook import caveats, gauge
from .terms import Need, Terms, basis

SLICE = 0.003  # seconds of work at a time, and so the longest that a step should wait
ROUGH = 1_000  # playouts for a first figure
HEAD_START = 30  # slices in which exact odds may come, and spare the rough ones
TWIGS = 10


class Progress(TypedDict):
    parts: dict[str, str]  # those that have changed, as HTML
    done: bool


class Part(NamedTuple):
    name: str
    title: str
    needs: list[Need]
    draw: Callable[[], str]


class Panel:
    """It only reads the game's steps, which never change, so it needs no lock on the chase."""

    def __init__(self, game: Game, terms: Terms) -> None:
        self.game, self.terms = game, terms
        self.known: dict[Need, Odds] = {}
        self._final: set[Need] = set()
        self._stages: dict[Step, reviewing.Stage] = {}
        self._drawn: dict[str, str] = {}
        self._asked: object = None
        self._work: Iterator[None] = iter(())
        self._error: Exception | None = None

    def advance(self, asked: object) -> Progress:
        """One slice, and what is new. Another value of `asked` starts over, at the present step."""
        if asked != self._asked:
            self._asked, self._drawn, self._work, self._error = asked, {}, self._fill(), None
        done = self.work()
        if self._error:
            raise self._error
        parts, self._drawn = self._drawn, {}
        return Progress(parts=parts, done=done)

    def work(self) -> bool:
        """One slice. Returns whether it was the last. An error waits for `advance`."""
        if not engine.lock.acquire(blocking=False):  # a cell is working out odds of its own
            return False
        try:
            deadline = time.perf_counter() + SLICE
            return all(time.perf_counter() < deadline for _ in self._work)
        except Exception as error:
            self._error = error
            return True
        finally:
            engine.lock.release()

    def _fill(self) -> Iterator[None]:
        cursor, anchor = self.game.cursor, self.game.anchor
        headline = Part("gauge", "Odds", [Need(cursor)], partial(self._gauge, cursor))
        if Need(cursor) not in self._final and self.terms.method != "simulate":
            trial = self.terms.estimate(Need(cursor))
            for _ in range(HEAD_START):
                if trial.advance(SLICE):
                    self._learn(Need(cursor), trial.finish(), final=True)
                    break
                yield
        odds = self.known.get(Need(cursor))
        rough = not (
            (odds and odds.exact) or self.terms.method == "exact" or self.terms.policy == "best"
        )
        yield from self._work_out(headline, rough)
        end = anchor if anchor and cursor in (*anchor.back(), anchor.root) else cursor
        line = list(end.back())[::-1] if end.depth <= reviewing.MAX_STEPS else []
        line = reviewing.around(line, cursor)
        for step in line:
            if step not in self._stages:
                self._stages[step] = reviewing.stage(step, self.terms)
                yield
        parts = [headline, self._actions(cursor), self._lines(cursor), self._review(line, cursor)]
        wanted = {need for part in parts for need in part.needs}
        self.known = {need: odds for need, odds in self.known.items() if need in wanted}
        self._final &= wanted
        for quick in (True, False) if rough else (False,):
            for part in parts:
                try:
                    yield from self._work_out(part, quick)
                except ChaseError as error:  # an earlier position may be beyond these terms
                    if part is headline:
                        raise
                    self._drawn[part.name] = notes([f"{part.title}: {error}"])

    def _learn(self, need: Need, odds: Odds, final: bool) -> None:
        self.known[need] = odds
        self._final |= {need} if final else set()

    def _work_out(self, part: Part, rough: bool) -> Iterator[None]:
        terms = self.terms._replace(method="simulate", playouts=ROUGH) if rough else self.terms
        for need in part.needs:
            if need not in (self.known if rough else self._final):
                estimate = terms.estimate(need)
                while not estimate.advance(0):
                    yield
                self._learn(need, estimate.finish(), final=not rough)
                yield
        self._drawn[part.name] = part.draw()
        yield

    def _gauge(self, cursor: Step) -> str:
        odds = self.known[Need(cursor)]
        self._drawn["basis"] = escape(basis([odds]).partition(", policy")[0])
        return gauge(cursor, odds) + notes(caveats(cursor, odds, self.game.pending))

    def _actions(self, cursor: Step) -> Part:
        board = referee.board_at(cursor)
        offers = comparing.options(cursor) if board.clock.started and referee.chooser(board) else {}

        def draw() -> str:
            if not offers:
                return ""
            every = comparing.Comparison(offers, self.known)
            idle = [option.offer for option in every.idle(self.known[Need(cursor)])]
            ranked = comparing.Comparison(
                {n: o for n, o in offers.items() if o not in idle}, self.known
            )
            return _section(ranked.title, ranked.table(live=True).html(live=True), ranked.basis)

        return Part("actions", "Actions", list(offers), draw)

    def _lines(self, cursor: Step) -> Part:
        twigs = (
            variations.tree(self.game, TWIGS)
            if cursor.root.id in self.game.history.children
            else []
        )

        def draw() -> str:
            if not twigs:
                return ""
            lines = variations.Variations(twigs, cursor, self.known)
            again = link("Try another roll", "try reroll", True) if cursor.rolls else ""
            return _section(
                lines.title, lines.table(live=True).html(live=True) + again, lines.basis
            )

        return Part("lines", "Variations", [Need(twig.step) for twig in twigs], draw)

    def _review(self, line: list[Step], cursor: Step) -> Part:
        stages = [self._stages[step] for step in line]

        def draw() -> str:
            if not stages:
                return ""
            by = measure(cursor, [self.known[Need(cursor)]])  # as the gauge has it
            quarry = referee.board_at(line[-1]).side("quarry")
            who = next((me.name for me in quarry if by.who and me.id in by.cast), "")
            review = reviewing.Review(stages, self.known, who)
            return _section(review.title, review.chart(cursor), review.basis)

        return Part("review", "Odds over time", reviewing.needs(stages) if stages else [], draw)


def _section(title: str, body: str, method: str) -> str:
    small = escape(method.partition(", policy")[0])
    return f'<h3><span class="cw-caps">{escape(title)}</span> <small>{small}</small></h3>{body}'
