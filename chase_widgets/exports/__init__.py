"""What can be taken away from a chase. Each function gives the text of a file."""

from typing import TYPE_CHECKING

from ..render import as_svg
from .page import page
from .recap import recap
from .scenario import scenario
from .schema import schema
from .tables import log, people

if TYPE_CHECKING:
    from ..chase import Chase

__all__ = ["board", "log", "page", "people", "recap", "scenario", "schema"]


def board(chase: "Chase") -> str:
    """The map as it stands, in SVG."""
    return as_svg(chase.view())
