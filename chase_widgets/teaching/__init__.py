"""Help in any chase: `why`, step mode, the coach and the one-page reference."""

from .aids import Aids
from .commands import COMMANDS, LookUp

__all__ = ["COMMANDS", "Aids", "LookUp"]
