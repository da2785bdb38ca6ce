"""Run, teach and analyse tabletop RPG chases in Jupyter."""

from typing import TYPE_CHECKING, Any

from .chase import Chase
from .core.errors import ChaseError

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

    from .sheets import read_sheets

__all__ = ["Chase", "ChaseError", "read_sheets"]


def __getattr__(name: str) -> Any:
    """The readers of character files load every rule system, so they wait until asked for."""
    if name != "read_sheets":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .sheets import read_sheets

    return read_sheets


def load_ipython_extension(shell: "InteractiveShell") -> None:
    """`%load_ext chase_widgets`. Nothing else needs IPython, so it is imported only here."""
    from . import magics

    magics.load(shell)
