"""Run, teach and analyse tabletop RPG chases in Jupyter."""

from typing import TYPE_CHECKING

from .chase import Chase
from .core.errors import ChaseError

if TYPE_CHECKING:
    from IPython.core.interactiveshell import InteractiveShell

__all__ = ["Chase", "ChaseError"]


def load_ipython_extension(shell: "InteractiveShell") -> None:
    """`%load_ext chase_widgets`. Nothing else needs IPython, so it is imported only here."""
    from . import magics

    magics.load(shell)
