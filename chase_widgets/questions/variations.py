"""Lines tried beside the game. While one is open, the game stays anchored where it was."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import zip_longest
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import ChaseError
from ..core.game import Game, Modes
from ..core.history import SHORT_ID, Step
from ..render.lettering import clip
from ..render.report import Entry, Link, Row, Share, Table, Typed
from .measure import measure
from .terms import Answer, Known, Need, basis, columns, figure, frame

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS = 60


@contextmanager
def anchored(game: Game) -> Iterator[None]:
    """Open a variation, unless what is done inside is refused."""
    if game.pending and not game.anchor:
        raise ChaseError("A roll is wanted first. Give it, or type cancel.")
    if not game.anchor:
        game.anchored = Modes(dict(game.history.onward), game.table_dice, dict(game.autoplay))
    anchor, game.anchor = game.anchor, game.anchor or game.cursor
    start = game.cursor
    try:
        yield
    except ChaseError:
        game.anchor = anchor if game.cursor is start else game.anchor
        raise


def close(game: Game, keep: bool) -> Step:
    if not (anchor := game.anchor):
        raise ChaseError("No variation is open. Type try COMMAND to open one.")
    if keep:
        game.anchor = None
        left = game.history.steps[game.left.step].back() if game.left else ()
        game.live = game.live or game.cursor not in left  # else it is an old cell, run again
        game.save()
        return game.cursor
    game.leave_variation()
    return game.go(anchor)


class Twig(NamedTuple):
    step: Step
    indent: int  # 0 on the game's own line


def tree(game: Game, most: int = MAX_ROWS) -> list[Twig]:
    """Both ends of the game's latest forks; and each other line's first step, forks and end."""
    children, end = game.history.children, game.anchor or game.cursor

    def branch(step: Step, indent: int) -> Iterator[Twig]:
        waiting = [(step, indent, True)]
        while waiting:
            step, indent, first = waiting.pop()
            after = children.get(step.id, [])
            if first or len(after) != 1 or step is game.cursor:
                yield Twig(step, indent)
            fork = len(after) > 1
            waiting += [(next, indent + (first or fork), fork) for next in reversed(after)]

    line, twigs, forked = [end.root, *reversed([*end.back()])], list[Twig](), False
    for step, played in zip_longest(line, line[1:]):
        others = [other for other in children.get(step.id, []) if other is not played]
        if others or forked or step is end or step is game.cursor:
            twigs += [Twig(step, 0), *(twig for other in others for twig in branch(other, 1))]
        forked = bool(others)
    here = next((n for n, twig in enumerate(twigs) if twig.step is game.cursor), len(twigs))
    return twigs[max(min(len(twigs) - most, here - 1), 0) :][:most]


class Variations(Answer):
    """Each other line is listed under the game's step from which it parts."""

    title = "Variations"

    def __init__(self, twigs: list[Twig], cursor: Step, known: Known, who: str = "") -> None:
        self.twigs, self.cursor = twigs, cursor
        self.odds = [known[Need(twig.step)] for twig in twigs]
        self.measure, self.basis = measure(cursor, self.odds, who), basis(self.odds)

    def table(self, live: bool = False) -> Table:
        rows, ways = [], Counter(twig.step.parent for twig in self.twigs)
        for (step, indent), odds in zip(self.twigs, self.odds, strict=True):
            chance = self.measure.of(odds) if self.measure.covers(odds) else None
            command, shown = f"try goto {step.id}", "" if chance is None else figure(chance)
            rolls = step.rolls if ways[step.parent] > 1 or not live else ()
            rolled = f"rolled {', '.join(map(str, rolls))}" if rolls else ""
            text = clip(step.text or "Before the start", 420)
            words = Link(text, command, rolled, min(indent, 6))
            bar = "" if chance is None else Share(chance, shown)
            full: list[Entry] = [str(step.depth), words, bar, Typed(step.id[:SHORT_ID])]
            rows.append(Row([words, shown] if live else full, step is self.cursor))
        if live:
            return Table(["", self.measure.label], rows)
        return Table(["Step", "", self.measure.label, "Id"], rows, words=2)

    def notes(self) -> list[str]:
        if any(twig.indent for twig in self.twigs):
            return ["Indented lines are not the game. To visit one, type try goto ID."]
        return ["No other line has been tried. Type try COMMAND, or try reroll."]

    def to_frame(self) -> "pd.DataFrame":
        return frame(
            {
                "id": step.id,
                "step": step.depth,
                "game": not indent,
                "text": step.text,
                **columns(odds),
            }
            for (step, indent), odds in zip(self.twigs, self.odds, strict=True)
        ).set_index("id")
