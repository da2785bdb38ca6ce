"""The players' view as a widget of its own, whose data holds no secret."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from ..chase import Chase
from ..players import PlayersView


class Projector(anywidget.AnyWidget):
    """A chase as the players may see it. It follows the game, and takes no commands."""

    _esm = (files(__package__) / "static" / "players.js").read_text(encoding="utf-8")

    # There is no revision: a step that changes nothing in view sends nothing.
    _players = traitlets.Unicode().tag(sync=True)

    def __init__(self, chase: Chase) -> None:
        self._view = PlayersView(chase)
        self._unwatch: Callable[[], None] = lambda: None
        super().__init__(_players=self._view._repr_html_())
        self.follow(chase)

    def follow(self, chase: Chase) -> None:
        """Show another chase, in every view of this widget."""
        self._unwatch()
        self._view = PlayersView(chase)
        self._unwatch = chase.watch(self._push)
        self._push()

    def _push(self) -> None:
        self._players = self._view._repr_html_()

    def close(self) -> None:
        self._unwatch()
        self._unwatch = lambda: None
        super().close()

    def __repr__(self) -> str:
        return repr(self._view)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        if bundle := super()._repr_mimebundle_(**kwargs):
            bundle[0]["text/html"] = self._players
        return bundle
