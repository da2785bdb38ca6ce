"""Characters from files and pasted text: exports, rosters and stat blocks.

Each format fills in a `Draft`, which reads the values as people write them and keeps the account
of what was read, derived, assumed and left out. What follows from the values is the system's.
"""

from .character import Character
from .reading import read_sheets

__all__ = ["Character", "read_sheets"]
