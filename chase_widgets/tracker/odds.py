"""Answers the odds panel, one slice of work a message. js/src/odds.tsx asks."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ..chase import Chase
from ..questions.terms import Terms
from ..render.static import stylesheet

if TYPE_CHECKING:
    from ..questions.panel import Panel

MAX_VIEWS = 4


class Panels:
    """One for each view of a tracker, since each has its own switch and policy."""

    def __init__(self) -> None:
        self._open: dict[str, Panel] = {}

    def answer(self, chase: Chase, message: Mapping[str, Any]) -> dict[str, Any]:
        from ..questions.panel import Panel

        terms = Terms(str(message["policy"]), message["method"] or None)
        panel = self._open.pop(message["odds"], None)
        style = {} if message["styled"] else {"style": stylesheet("report", "falls", "panel")}
        if not panel or panel.game is not chase.game or panel.terms != terms:
            panel = Panel(chase.game, terms)
        self._open = dict(list(self._open.items())[1 - MAX_VIEWS :]) | {message["odds"]: panel}
        progress = panel.advance(message["asked"], message["brief"])
        return {**progress, "parts": progress["parts"] | style}
