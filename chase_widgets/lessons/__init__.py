"""Lessons that are played on the real engine: the player, the drills, and the lessons as data."""

from .commands import COMMANDS
from .course import Course, shipped
from .export import export
from .player import Lesson

__all__ = ["COMMANDS", "Course", "Lesson", "export", "shipped"]
