"""For those who are learning these rules."""

from ...core.guide import Guide
from .coach import CHECKLIST, advise, due
from .drills import DRILLS
from .numbers import derive

GUIDE = Guide(CHECKLIST, due, advise, derive, DRILLS)
