"""A picture of the position that is no widget, and so outlives the kernel."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ..controls import Control
from ..core.view import View
from ..render import as_html, as_text

if TYPE_CHECKING:
    from ..chase import Chase


@dataclass(frozen=True, repr=False)
class Still:
    view: View

    def __repr__(self) -> str:
        return as_text(self.view)

    def _repr_html_(self) -> str:
        return as_html(self.view)


@dataclass(frozen=True)
class Snapshot(Control):
    """Leave a picture of the board in the notebook, which shows with no kernel."""

    verb, group = "snapshot", "At the table"

    def run(self, chase: "Chase") -> Still:
        return Still(chase.view())
