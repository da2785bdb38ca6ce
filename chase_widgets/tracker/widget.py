"""One widget model a chase. It pushes what to show, and answers every message."""

import json
import logging
from collections.abc import Callable, Mapping
from functools import partial
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from .. import scenarios, systems
from ..chase import Chase
from ..core.errors import ChaseError, Refusal
from ..core.history import Step
from ..core.notation import quote
from ..core.referee import Pending
from ..players import PlayersView
from ..questions.autoplay import Played
from ..render import as_html, as_text
from ..render.drawing import draw
from ..render.layout import Crowds
from . import bringing, payload
from .odds import Panels

Message = Mapping[str, Any]
OnNew = Callable[[list[str], list[str], str, dict[str, object]], Chase]

_STATIC = files(__package__) / "static"
_NO_CHASE = "No chase yet. Name its quarry and pursuers in the tracker."
FEW = 10  # cards and pieces that are not worth a stock
_json = partial(json.dumps, separators=(",", ":"))


class Tracker(anywidget.AnyWidget):
    """A chase to play by clicks. With no chase, it asks for names and calls `on_new` with them."""

    # Strings: with a path, anywidget would watch the file and keep closed widgets alive.
    _esm = (_STATIC / "tracker.js").read_text(encoding="utf-8")
    _css = (_STATIC / "tracker.css").read_text(encoding="utf-8")

    # As JSON text, which ipywidgets neither walks nor copies. Most steps send only the first.
    _shown = traitlets.Unicode().tag(sync=True)
    _route = traitlets.Unicode().tag(sync=True)
    _stock = traitlets.Unicode().tag(sync=True)
    _players = traitlets.Unicode().tag(sync=True)  # their page, once a window has asked for it

    def __init__(
        self,
        chase: Chase | None = None,
        on_new: OnNew | None = None,
        on_ready: Callable[[str], Chase] = Chase.ready,
    ) -> None:
        self.chase: Chase | None = None
        self._on_new: OnNew = on_new or Chase.new
        self._on_ready, self._projecting = on_ready, False
        self._unwatch: Callable[[], None] | None = None
        self._offset = self._revision = 0
        self._plan: object = None
        self._held, self._lasting = payload.Stock(), dict[str, str]()
        self._panels = Panels()
        self._crowds: Crowds = ()
        first = self._adopt(chase) if chase else {"_shown": _json(_openings())}
        super().__init__(**first)
        self.on_msg(self._answer)

    def follow(self, chase: Chase) -> None:
        """Show another chase, in every view of this tracker."""
        self._offset = self._revision + 1 - chase.revision  # no click on the old one can match
        with chase.lock:
            self._push(self._adopt(chase))

    def close(self) -> None:
        self._let_go()
        super().close()

    def _let_go(self) -> None:
        if self._unwatch:
            self._unwatch()
        self.chase = self._unwatch = None

    def _adopt(self, chase: Chase) -> dict[str, str]:
        self._let_go()
        chase.autosave()  # no cell could play these clicks again
        self._crowds = ()
        self.chase, self._unwatch = chase, chase.watch(lambda: self._push(self._state(chase)))
        return self._state(chase)

    def _state(self, chase: Chase) -> dict[str, str]:
        frame, map, tokens = chase.view()
        drawing = draw(map, tokens, self._crowds)
        self._crowds = drawing.crowds
        self._revision = frame["revision"] + self._offset
        if drawing.plan is not self._plan:
            self._lasting["_route"] = _json(payload.route(drawing))
            self._plan = drawing.plan
        n, parts = len(frame["cards"]), self._refer([*frame["cards"], *drawing.pieces])
        buttons = payload.buttons(frame["buttons"])
        shown = {**frame, "revision": self._revision, "buttons": buttons, "cards": parts[:n]}
        state = {**self._lasting, "_shown": _json({"frame": shown, "pieces": parts[n:]})}
        if self._projecting:
            state["_players"] = PlayersView(chase)._repr_html_()
        return state

    def _refer(self, parts: list[payload.Part]) -> list[payload.Part | int]:
        """The stock is renewed when too much has changed since it was sent."""
        referred = self._held.refer(parts)
        if sum(not isinstance(part, int) for part in referred) <= max(FEW, len(parts) // 3):
            return referred
        self._held, self._lasting["_stock"] = payload.Stock(parts), _json(parts)
        return self._held.refer(parts)

    def _push(self, state: Mapping[str, str]) -> None:
        with self.hold_sync():
            for name, value in state.items():
                if value is not getattr(self, name):
                    setattr(self, name, value)

    def _answer(self, _: object, message: Message, buffers: object) -> None:
        """An exception in a handler would show nowhere, so it goes back as the reply."""
        if not message:  # a nudge; see js/src/bridge.ts
            return
        try:
            reply = self._handle(message)
        except ChaseError as error:
            reply = {"error": str(error)}
        except Exception as error:
            logging.getLogger(__name__).exception("The tracker failed on %r", message)
            reply = {"error": f"A fault in chase_widgets: {type(error).__name__}: {error}"}
        self.send({"id": message.get("id"), **reply})

    def _handle(self, message: Message) -> dict[str, Any]:
        if "read" in message:
            return {"answer": bringing.preview(message, self.chase)}
        if "ready" in message:
            if not self.chase:  # or it is the second of a double click
                self.follow(self._on_ready(message["ready"]))
            return {}
        if not (chase := self.chase):
            self.follow(self._on_new(*bringing.cast(message)))
            return {}
        if "odds" in message:
            return {"answer": self._panels.answer(chase, message)}
        with chase.lock:
            if "project" in message:
                self._players, self._projecting = PlayersView(chase)._repr_html_(), True
                return {}
            if "ask" in message:
                return {"answer": _look_up(chase, message["ask"], message.get("name", ""))}
            if message.get("revision") != self._revision:
                return {"stale": True}
            if "sheets" in message:
                return bringing.join(message, chase)
            return _play(chase, _command(chase, message))

    def __repr__(self) -> str:
        return as_text(self.chase.view()) if self.chase else _NO_CHASE

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and self.chase:
            bundle[0]["text/html"] = as_html(self.chase.view())
        return bundle


def _openings() -> dict[str, object]:
    titles = {name: systems.system(name).title for name in systems.NAMES}
    ready = [(one.name, one.title, titles[one.rules], one.blurb) for one in scenarios.catalogue()]
    return {"systems": list(titles.items()), "ready": ready}


def _look_up(chase: Chase, topic: str, name: str) -> object:
    show = chase.presenter
    topics: dict[str, Callable[[], object]] = {
        "more": lambda: payload.buttons(show.more()),
        "forms": show.forms,
        "settings": lambda: show.settings(name),
        "log": show.log,
        "lines": show.lines,
    }
    return topics[topic]()


def _command(chase: Chase, message: Message) -> str:
    """The browser never quotes: it sends a whole command, its words, or a filled form."""
    if "values" in message:
        return chase.presenter.spell(message["command"], message["values"])
    return quote(*message["words"]) if "words" in message else str(message["command"])


def _play(chase: Chase, command: str) -> dict[str, Any]:
    try:
        result = chase.do(command, clicked=True)
    except Refusal as refusal:
        return {"error": f"{refusal.reason} ({refusal.rule}).", "force": f"{command} --force"}
    if result is None or isinstance(result, Step | Pending | Played):
        return {}
    return {"command": command, "said": repr(result)}
