"""Lessons that are played on the real engine: the player, the drills, and the lessons as data."""

from .commands import COMMANDS, Taught
from .course import Course, shipped
from .export import export
from .player import Lesson

__all__ = ["COMMANDS", "Course", "Lesson", "Taught", "export", "shipped"]
