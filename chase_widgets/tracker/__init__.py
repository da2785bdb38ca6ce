"""The live tracker: the only importer of anywidget."""

from .widget import Tracker

__all__ = ["Tracker"]
