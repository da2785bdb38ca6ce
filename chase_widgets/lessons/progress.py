"""How far the learner has come. It has a file of its own, apart from any saved game."""

from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from ..core.files import write_text

FILE = ".chase_lessons.json"

_Percents = TypeAdapter(dict[str, int])


class Progress:
    def __init__(self, folder: str | Path | None = ".") -> None:
        self.path = None if folder is None else Path(folder).resolve() / FILE
        self.problem = ""
        self._known: dict[str, int] = {}

    def read(self) -> dict[str, int]:
        """The most of each lesson that was ever done, in percent, by this kernel or another."""
        with suppress(OSError, ValidationError):  # none yet, or damaged: it is only a bookmark
            for name, done in _Percents.validate_json(
                self.path.read_bytes() if self.path else "{}"
            ).items():
                self._known[name] = max(min(done, 100), self._known.get(name, 0))
        return self._known

    def record(self, name: str, done: int) -> None:
        if done <= self.read().get(name, 0):
            return
        self._known[name] = done
        try:
            if self.path:
                write_text(self.path, _Percents.dump_json(self._known, indent=1).decode())
            self.problem = ""
        except OSError as error:
            self.problem = (
                f"Your progress cannot be kept in this folder: {error.strerror or error}. "
                "The lessons work all the same."
            )
