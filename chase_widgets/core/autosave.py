"""Every step of a named chase, appended at once to a file that this process alone writes."""

import hashlib
import os
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from . import records, saves
from .errors import ChaseError
from .files import read_text, write_text
from .history import History, Step
from .records import Bookmark
from .system import System

if TYPE_CHECKING:
    from filelock import FileLock

FOLDER = "chase_saves"
FULL = saves.MAX_CHARACTERS // 2  # the size at which a new file is begun

_writers: "WeakValueDictionary[Path, Autosave]" = WeakValueDictionary()


def stem(name: str) -> str:
    """A name cannot leave the folder, or meet another that differs only in case or marks."""
    plain = re.sub(r"[^a-z0-9_]+", "-", name.lower()).strip("-")[:40]
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:6]
    return name if name == plain else f"{plain}-{digest}"


def _line(step: Step) -> Iterator[Step]:
    """Back to its root, which is looked for only if it is reached."""
    yield from step.back()
    yield step.root


def _locked(path: Path) -> "FileLock | None":
    """None if another kernel has it, or the file system has no locks."""
    # In a browser, filelock warns that its locks are mere files. A stale one only costs a new save.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        from filelock import FileLock  # not before the first step

        lock = FileLock(path.with_name(f".{path.name}.lock"), blocking=False, thread_local=False)
        try:
            lock.acquire()
        except (OSError, NotImplementedError):  # filelock's Timeout is an OSError
            return None
    return lock


class Autosave:
    def __init__(self, name: str, folder: str | Path, system: Callable[[str], System]) -> None:
        """Read all that was saved under this name, by any kernel."""
        try:
            self.base = Path(folder).expanduser().resolve() / stem(name)
        except (OSError, ValueError, RuntimeError) as error:  # as when the notebook's is deleted
            raise ChaseError(f"Cannot find the folder {folder}: {error}. Choose another.") from None
        self.history = History()
        self.bookmark: Bookmark | None = None
        self.problems: list[str] = []  # saves that could not be read
        self.closed = self._failed = False
        self._held: dict[Path, tuple[int, set[str]]] = {}  # sound files: their size, their steps
        self._path: Path | None = None
        self._lock: FileLock | None = None
        for path in sorted(self.base.parent.glob(f"{self.base.name}.*jsonl")):
            try:
                text = read_text(path, saves.MAX_CHARACTERS)
                format, held, mark = saves.read(text, path.name, self.history, system)
                if text.endswith("\n") and format == saves.FORMAT:  # or it is not added to
                    self._held[path] = len(text.encode()), held
            except ChaseError as error:
                self.problems.append(str(error))
                mark = error.bookmark if isinstance(error, saves.Damaged) else None
            self._mark(mark)
        if earlier := _writers.get(self.base):  # the same cell, run again
            earlier.close()
            if earlier._failed:  # what the disk would not take lives on here
                self._failed = True
                for step in earlier.history.steps.values():
                    self.history.add(step)
                self._mark(earlier.bookmark)
        _writers[self.base] = self

    def _mark(self, mark: Bookmark | None) -> None:
        if mark and (not self.bookmark or mark.time >= self.bookmark.time):
            self.bookmark = mark

    def write(self, step: Step, bookmark: Bookmark | None) -> None:
        """Append the step, and any before it that the file lacks. Raises OSError."""
        self._mark(bookmark)
        try:
            self._append(step, bookmark)
        except OSError:
            self._failed = True
            raise

    def _append(self, step: Step, bookmark: Bookmark | None) -> None:
        path = self._path if self._path and self._sound(self._path) else self._claim()
        size, held = self._held[path]
        missing: dict[str, Step] = {}
        for end in (step, self.history.steps[bookmark.step] if bookmark else step):
            lacking = takewhile(lambda one: one.id not in held, _line(end))
            missing |= {one.id: one for one in reversed(list(lacking))}
        items: list[Step | Bookmark] = [*missing.values(), *([bookmark] if bookmark else [])]
        # ASCII, so that a line cut short by a crash still leaves the file readable as text.
        data = "".join(records.write(item, ascii=True) + "\n" for item in items).encode()
        try:
            with path.open("ab") as file:
                file.write(data)
        except OSError:
            with suppress(OSError):
                os.truncate(path, size)
            raise
        held.update(missing)
        self._held[path] = size + len(data), held

    def _sound(self, path: Path) -> bool:
        """Whole, as we last saw it, and far from too large to be read."""
        size = self._held[path][0] if path in self._held else FULL
        return size < FULL and path.exists() and path.stat().st_size == size

    def _claim(self) -> Path:
        """The first file that is sound, and no other kernel's."""
        self._release()
        self.base.parent.mkdir(parents=True, exist_ok=True)
        for path in self._paths():
            lock = _locked(path)
            if new := not os.path.lexists(path):
                write_text(path, saves.document([]))
                self._held[path] = path.stat().st_size, set()
            if (lock or new) and self._sound(path):  # where locks fail, a new file is safe
                self._path, self._lock = path, lock
                return path
            if lock:
                lock.release()
        raise AssertionError("there is always another name")

    def _paths(self) -> Iterator[Path]:
        for n in count(1):
            yield self.base.with_name(f"{self.base.name}{f'.{n}' if n > 1 else ''}.jsonl")

    def _release(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock = self._path = None

    def close(self) -> None:
        self._release()
        self.closed = True
