"""The tracker for lessons. Between them it shows their list."""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..chase import Chase
from .widget import Message, Tracker

if TYPE_CHECKING:
    from ..lessons import Course, Lesson


class Lectern(Tracker):
    def __init__(self, course: "Course", on_open: "Callable[[str], Lesson] | None" = None) -> None:
        self._course, self._on_open = course, on_open or course.open
        super().__init__()
        self.present(None)

    def present(self, lesson: "Lesson | None") -> None:
        if lesson:
            self.follow(lesson)
        else:
            self._let_go()
            self._push(self._list())

    def _list(self) -> dict[str, str]:
        return {"_shown": json.dumps({"course": self._course.rows()})}

    def _state(self, chase: Chase) -> dict[str, str]:
        return self._list() if self._lesson is None else super()._state(chase)

    @property
    def _lesson(self) -> "Lesson | None":
        from ..lessons import Lesson  # a plain tracker does not wait for them to load

        chase = self.chase
        return chase if isinstance(chase, Lesson) and not chase.seat.left else None

    def _handle(self, message: Message) -> dict[str, Any]:
        if "lesson" in message:
            self.present(self._on_open(str(message["lesson"])))
            return {}
        return super()._handle(message) if self._lesson else {"stale": True}

    def __repr__(self) -> str:
        return repr(self._lesson or self._course)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle and (lesson := self._lesson):
            bundle[0]["text/html"] = lesson._repr_html_()
        return bundle
