"""The lessons of one shell. They are no games: they get no variable, and no place on the shelf."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ..lessons import Course, Lesson
    from ..tracker import Lectern


class Classroom:
    def __init__(self) -> None:
        self.last: Lesson | None = None
        self.lecterns: dict[str, Lectern] = {}  # by the name that each was opened for

    @cached_property
    def course(self) -> "Course":
        from ..lessons import Course  # most sessions take no lesson

        return Course()

    @property
    def lesson(self) -> "Lesson | None":
        """The one that is open, and takes any command that names no chase."""
        return self.last if self.last and not self.last.seat.left else None

    def open(self, name: str, seed: int | None = None) -> "Lesson":
        self.last = self.course.open(name, seed)
        return self.last

    def bundle(self, lesson: "Lesson | None") -> Any:
        """A lesson's tracker, or the list's. A cell that is run again gets the same one."""
        from ..tracker import Lectern

        name = lesson.billing.name if lesson else ""
        if name not in self.lecterns:
            self.lecterns[name] = Lectern(self.course, self.open)
        self.lecterns[name].present(lesson)
        return self.lecterns[name]._repr_mimebundle_()
