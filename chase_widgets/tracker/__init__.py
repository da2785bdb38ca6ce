"""The live tracker: the only importer of anywidget."""

from .lectern import Lectern
from .projector import Projector
from .widget import Tracker

__all__ = ["Lectern", "Projector", "Tracker"]
