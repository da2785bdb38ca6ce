"""The live tracker: the only importer of anywidget."""

from .projector import Projector
from .widget import Tracker

__all__ = ["Projector", "Tracker"]
