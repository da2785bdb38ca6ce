"""The chases of one shell: their names, which is the latest, and the one tracker of each."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from IPython.core.interactiveshell import ExecutionInfo, InteractiveShell

from ..chase import Chase
from ..core.errors import ChaseError
from ..players import PlayersView
from .classroom import Classroom
from .commands import New, Ready, table

if TYPE_CHECKING:
    from ..lessons import Course, Lesson
    from ..tracker import Projector, Tracker


class Shelf:
    def __init__(self, shell: InteractiveShell) -> None:
        assert shell.display_formatter
        self.shell, self.formatter = shell, shell.display_formatter
        self.opened: dict[str, Chase] = {}  # by a magic; the latest is last
        self.trackers: dict[Chase | None, Tracker] = {}  # under None, the form for a first chase
        self.projectors: dict[Chase | None, Projector] = {}
        self.classroom = Classroom()
        self.first_line = 2  # of a scenario in the running cell
        self._cell: str | None = None  # the id of the running cell, where the host gives one
        self._shown_in: dict[Chase, set[str | None]] = {}

    def note_cell(self, info: ExecutionInfo) -> None:
        """IPython drops the blank lines above `%%chase`, but the user still counts them."""
        cell = info.raw_cell or ""
        self.first_line = 2 + cell.removesuffix(cell.lstrip()).count("\n")
        self._cell = info.cell_id
        if self._cell:
            self._clear_output(self._cell)

    def end_cell(self, _: object) -> None:
        self._cell = None
        self._name_the_unnamed()

    def _name_the_unnamed(self) -> None:
        """A chase made in Python is saved under its variable's name, like one from `%%chase`."""
        for name, chase in self.chases().items():
            chase.autosave(name)

    def _clear_output(self, cell: str) -> None:
        """A cell that is run again loses its output. Close the widgets that only it showed."""
        for chase, cells in list(self._shown_in.items()):
            cells.discard(cell)
            if not cells:
                del self._shown_in[chase]
                for widget in (self.trackers.pop(chase, None), self.projectors.pop(chase, None)):
                    if widget:
                        widget.close()
                        widget.layout.close()

    def chases(self) -> dict[str, Chase]:
        """By name, the latest last. A variable that now holds another Chase means that one."""
        variables = {
            name: value
            for name, value in list(self.shell.user_ns.items())
            if issubclass(type(value), Chase)  # isinstance would wake a lazy proxy
        }
        others = {k: v for k, v in variables.items() if k not in self.opened and k[:1] != "_"}
        return others | {name: variables.get(name, chase) for name, chase in self.opened.items()}

    def address(self, line: str) -> tuple[Chase | None, str]:
        """The chase that a line is for, and the rest of the line."""
        chases, (first, *rest) = self.chases(), line.split(None, 1) or [""]
        latest = self.classroom.lesson or next(reversed(chases.values()), None)
        if first in chases and not _is_verb(first, latest):
            return chases[first], "".join(rest)
        return latest, line

    def name(self, wanted: str, otherwise: str) -> str:
        """The variable for a chase: the one wanted, or else one made from some text."""
        if not wanted:
            words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", otherwise).lower())
            made = "_".join(word for word in words if f"_{word}".isidentifier())[:60] or "chase"
            return f"chase_{made}" if self._objection(made) else made
        wanted = unicodedata.normalize("NFKC", wanted)  # as Python reads a name
        if objection := self._objection(wanted):
            raise ChaseError(
                f'"{wanted}" {objection}. Choose another name, such as {self.name("", wanted)}.'
            )
        return wanted

    def _objection(self, name: str) -> str:
        if not name.isidentifier() or keyword.iskeyword(name):
            return "cannot be a Python variable"
        if _is_verb(name, None):
            return "is a command of %chase"
        if name in self.shell.user_ns and not isinstance(self.shell.user_ns[name], Chase):
            return "already holds something that is not a chase"
        return "is one of Python's own names" if hasattr(builtins, name) else ""

    def keep(self, chase: Chase) -> Chase:
        """Bind it as the latest. It takes over the tracker of its namesake, or else the form."""
        earlier, self.classroom.last = self.opened.pop(chase.name, None), None
        self.opened[chase.name] = self.shell.user_ns[chase.name] = chase
        if earlier:
            self._shown_in.pop(earlier, None)
        self._shown_in[chase] = {None}  # its widgets are for its namesakes too, and never close
        if tracker := self.trackers.pop(earlier, None):
            self.trackers[chase] = tracker
            tracker.follow(chase)
        if projector := self.projectors.pop(earlier, None):
            self.projectors[chase] = projector
            projector.follow(chase)
        return chase

    @property
    def graphical(self) -> bool:
        return "text/html" in self.formatter.active_types

    def tracker(self, chase: Chase | None) -> "Tracker":
        from ..tracker import Tracker  # slow to import, and of no use in a terminal

        if chase not in self.trackers:
            self._name_the_unnamed()
            self.trackers[chase] = Tracker(chase, self._from_form, lambda n: Ready(n).make(self))
        return self.trackers[chase]

    def form(self) -> "Tracker":
        """For a new chase. One that has made a chase already is that chase's tracker now."""
        if None in self.trackers and self.trackers[None].chase:
            del self.trackers[None]
        return self.tracker(None)

    def _from_form(
        self, quarry: Sequence[str], pursuers: Sequence[str], rules: str, sheets: dict[str, object]
    ) -> Chase:
        return New(tuple(quarry), tuple(pursuers), rules).make(self, sheets)

    def bundle(self, chase: Chase) -> Any:
        """How IPython shows a Chase. None leaves it to `repr`."""
        if not self.graphical:
            return None
        self._shown_in.setdefault(chase, set()).add(self._cell)
        return self.tracker(chase)._repr_mimebundle_()

    def lesson_bundle(self, shown: "Lesson | Course") -> Any:
        """How IPython shows a lesson, or their list."""
        lesson = shown if isinstance(shown, Chase) else None
        return self.classroom.bundle(lesson) if self.graphical else None

    def players_bundle(self, view: PlayersView) -> Any:
        """How IPython shows the players' view: as the one projector of its chase."""
        if not self.graphical:
            return None
        from ..tracker import Projector

        self._shown_in.setdefault(view.chase, set()).add(self._cell)
        if view.chase not in self.projectors:
            self.projectors[view.chase] = Projector(view.chase)
        return self.projectors[view.chase]._repr_mimebundle_()


def _is_verb(word: str, chase: Chase | None) -> bool:
    """Under that chase's rules or the default ones: loading every system would slow the start."""
    return word.lower().replace("_", "-") in {verb.split()[0] for verb in table(chase)}
