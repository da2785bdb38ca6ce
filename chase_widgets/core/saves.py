"""The save format. It records what happened, so loading runs no rules.

A save is one JSON document. An autosave is the same, with later records appended one a line.
"""

import json
import re
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from . import records, referee
from .errors import ChaseError
from .files import reaching, write_text
from .history import History, Step
from .records import Bookmark
from .replay import replay
from .scenario import validate
from .system import System

FORMAT = 2
MARK = "chase_widgets"  # the first key, whose value is the format
MAX_CHARACTERS = 50_000_000


class Contents(NamedTuple):
    format: int
    steps: set[str]  # their ids
    bookmark: Bookmark | None  # the last


class Damaged(ChaseError):
    """A save that cannot be read to its end. `bookmark` is the last one before the damage."""

    def __init__(self, message: str, bookmark: Bookmark | None = None) -> None:
        super().__init__(message)
        self.bookmark = bookmark


def document(items: Iterable[Step | Bookmark]) -> str:
    lines = ",\n".join(map(records.write, items))
    return f'{{"{MARK}": {FORMAT}, "records": [\n{lines}\n]}}\n'


def is_save(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(re.search(f'"({MARK}|records)" ?:', text[:100]))


def read(text: str, source: object, history: History, system: Callable[[str], System]) -> Contents:
    """Add a save's steps to the history."""
    held, doubted = set[str](), set[Step]()
    bookmark, sound = None, 0
    try:
        head, end = json.JSONDecoder().raw_decode(text, text.index("{"))
        # A last line with no newline was cut short while being written, and never acknowledged.
        appended = (json.loads(line) for line in text[end:].split("\n")[:-1] if line.strip())
        newer = (version := head[MARK]) > FORMAT
        for data in () if newer else chain(head["records"], appended):
            item = records.read(data, history, system)
            if isinstance(item, Bookmark):
                bookmark = item
            else:
                _vet(item, doubted)
                held.add(history.add(item).id)
            sound += 1
    except Exception:  # the file's values have reached the rules, which trust their input
        where = f" at record {sound + 1}" if sound else ""
        raise Damaged(f"{source} is damaged{where}, and was left as it is.", bookmark) from None
    if newer:
        raise ChaseError(
            f"{source} was saved by a newer chase_widgets (format {version}; this one "
            f"reads up to {FORMAT}). Upgrade to open it."
        )
    return Contents(version, held, bookmark)


def _vet(step: Step, doubted: set[Step]) -> None:
    """Raise unless play made this step. An editor may have put its checksum right, but not its id.

    An honest id can fail too: it hashes a `repr`, and a setup as the release that wrote it would.
    So the rules decide then, and all that follows must at least be fit to show.
    """
    system, parent = step.opening.system, step.parent
    # A ruling that sets a value to what it was is an edit, but its record holds none.
    if step.id not in map(step.fingerprint, (step.edited, True)):
        doubted.add(step)
        if parent:
            again = replay(parent, step.command, step.rolls)
            made = again.setup, again.position
        else:
            made = system.prepare(validate(system.scenario, step.opening.scenario)), {}
        if made != (step.setup, step.position):
            raise ValueError("not what its command does")
    elif parent in doubted:
        doubted.add(step)
        referee.board_at(step).scene()
    # The id leaves out the story.
    rolled = (event.facts.keys() for event in step.events if event.roll is not None)
    if not all(facts >= {"who", "dice", "purpose"} for facts in rolled):
        raise ValueError("a roll that nobody made")


def keep(path: str | Path, items: Iterable[Step | Bookmark]) -> Path:
    """Write a save that the user asked for. It may replace another save, and nothing else."""
    text = document(items)
    if len(text) > MAX_CHARACTERS:
        raise ChaseError(
            f"A save has at most {MAX_CHARACTERS:,} characters, and every line played under this "
            "name would take more. Its autosaves still hold them."
        )
    with reaching(path, "write") as file:
        if file.exists() and file.stat().st_size:
            with file.open(encoding="utf-8-sig", errors="replace") as old:
                if not is_save(old.read(200)):
                    raise ChaseError(f"{path} exists, and is no saved game. Choose another name.")
        write_text(file, text)
    return file
