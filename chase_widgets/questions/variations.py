"""Lines tried beside the game. While one is open, the game stays anchored where it was."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import ChaseError
from ..core.game import Game
from ..core.history import Step
from ..render.lettering import clip
from ..render.report import Entry, Link, Row, Share, Table
from .terms import Answer, Known, Need, basis, columns, figure, frame, measure

if TYPE_CHECKING:
    import pandas as pd

MAX_ROWS = 60


@contextmanager
def anchored(game: Game) -> Iterator[None]:
    """Open a variation, unless what is done inside is refused."""
    if game.pending and not game.anchor:
        raise ChaseError("A roll is wanted first. Give it, or type cancel.")
    if not game.anchor:
        game.anchored_redo = dict(game.history.onward)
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
    game.anchor = None
    if keep:
        left = game.history.steps[game.left.step].back() if game.left else ()
        game.live = game.live or game.cursor not in left  # else it is an old cell, run again
        game.save()
        return game.cursor
    game.history.onward = game.anchored_redo
    return game.go(anchor)


class Twig(NamedTuple):
    step: Step
    indent: int  # 0 on the game's own line


def tree(game: Game, most: int = MAX_ROWS) -> list[Twig]:
    """The game's latest forks, and of every other line its first step, its forks and its end."""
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

    parts = [[twig for step in children.get(end.id, []) for twig in branch(step, 1)]]
    for step in end.back():
        assert step.parent
        others = [other for other in children[step.parent.id] if other is not step]
        if others or step is end or step is game.cursor:
            parts.append([*(t for other in others for t in branch(other, 1)), Twig(step, 0)])
    twigs = [twig for part in reversed(parts) for twig in part][-most:]
    return twigs or [Twig(end, 0)]


class Variations(Answer):
    """Each other line is listed just above the game's step that it stands in for."""

    title = "Variations"

    def __init__(self, twigs: list[Twig], cursor: Step, known: Known, who: str = "") -> None:
        self.twigs, self.cursor = twigs, cursor
        self.odds = [known[Need(twig.step)] for twig in twigs]
        self.measure, self.basis = measure(cursor, self.odds, who), basis(self.odds)

    def table(self, live: bool = False) -> Table:
        rows = []
        for (step, indent), odds in zip(self.twigs, self.odds, strict=True):
            chance, command = self.measure.of(odds), f"try goto {step.id}"
            rolled = f" (rolled {', '.join(map(str, step.rolls))})" if step.rolls else ""
            words = Link(clip(step.text or "The start", 420) + rolled, command, min(indent, 6))
            full: list[Entry] = [str(step.depth), words, Share(chance, figure(chance)), step.id]
            rows.append(Row([words, figure(chance)] if live else full, step is self.cursor))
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
