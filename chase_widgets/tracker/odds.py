"""Answers the odds panel, and works on it between messages. js/src/odds.tsx asks.

Messages must be few. In steady traffic Jupyter's socket holds each reply back for 40 ms (Nagle's
algorithm), and a step's would be held too. So the work goes on in the kernel's own event loop.
"""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..chase import Chase
from ..questions.terms import Terms
from ..render.static import stylesheet

if TYPE_CHECKING:
    from ..questions.panel import Panel

MAX_VIEWS = 4
GAP = 0.001  # seconds between slices, in which the kernel's other threads pass messages on
MAX_REST, LEASE = 0.4, 1.0  # until the page asks again; and until work stops, if it does not


class _Errand:
    """A panel's work, until it is done, the chase moves on, or the page stops asking."""

    def __init__(self, panel: "Panel") -> None:
        self.panel, self.worked = panel, 0.0
        self._next: asyncio.TimerHandle | None = None

    def stop(self) -> None:
        if self._next:
            self._next.cancel()

    def renew(self, chase: Chase) -> None:
        self.worked = 0.0
        self._schedule(chase, chase.revision, time.monotonic() + LEASE)

    def _schedule(self, chase: Chase, revision: int, until: float) -> None:
        with suppress(RuntimeError):  # with no loop, nothing is worked, and the page asks at once
            loop = asyncio.get_running_loop()
            self._next = loop.call_later(GAP, self._slice, chase, revision, until)

    def _slice(self, chase: Chase, revision: int, until: float) -> None:
        start = time.monotonic()
        if chase.revision == revision and start < until and not self.panel.work():
            self._schedule(chase, revision, until)
        self.worked += time.monotonic() - start


class Panels:
    """One for each view of a tracker, since each has its own switch and policy."""

    def __init__(self) -> None:
        self._open: dict[str, _Errand] = {}

    def answer(self, chase: Chase, message: Mapping[str, Any]) -> dict[str, Any]:
        from ..questions.panel import Panel

        terms = Terms(str(message["policy"]), message["method"] or None)
        if errand := self._open.pop(message["odds"], None):
            errand.stop()
        if not errand or errand.panel.game is not chase.game or errand.panel.terms != terms:
            errand = _Errand(Panel(chase.game, terms))
        self._open = dict(list(self._open.items())[1 - MAX_VIEWS :]) | {message["odds"]: errand}
        progress = errand.panel.advance(message["asked"])
        rest = min(2 * errand.worked, MAX_REST)  # so quick answers come quickly
        if not progress["done"]:
            errand.renew(chase)
        style = {} if message["styled"] else {"style": stylesheet("report", "falls", "panel")}
        return {**progress, "parts": progress["parts"] | style, "rest": round(1000 * rest)}
