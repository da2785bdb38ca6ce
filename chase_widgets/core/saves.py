"""The save format. It records what happened, so loading runs no rules.

A save is one JSON document. An autosave is the same, with later records appended one a line.
"""

import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from .cells import Value
from .errors import ChaseError
from .events import Event
from .files import reaching, write_text
from .history import History, Opening, Step
from .system import System
from .view import Side

FORMAT = 1
MARK = "chase_widgets"  # the first key, whose value is the format
MAX_CHARACTERS = 50_000_000


class Bookmark(NamedTuple):
    """The game as it was left."""

    step: str
    table_dice: tuple[str, ...]  # the ids of those who roll their own
    time: float


class Damaged(ChaseError):
    """A save that cannot be read to its end. `bookmark` is the last one before the damage."""

    def __init__(self, message: str, bookmark: Bookmark | None = None) -> None:
        super().__init__(message)
        self.bookmark = bookmark


class _Root(BaseModel, defer_build=True):
    id: str
    rules: str
    seed: int
    scenario: dict[str, Any]
    setup: dict[str, Any]


class _Step(BaseModel, defer_build=True):
    id: str
    after: str
    command: str
    typed: str = ""
    who: str = ""
    side: Side | None = None
    round: int = 0
    ruling: bool = False
    rolls: tuple[int, ...] = ()
    attempt: int = 0
    events: tuple[Event, ...] = ()
    changes: dict[str, Any] = {}
    setup: dict[str, Any] = {}  # only the parts that the step changed
    scenario: dict[str, Any] = {}  # an edited one, that the game follows from here on


class _Mark(BaseModel, defer_build=True):
    bookmark: str
    table_dice: tuple[str, ...] = ()
    time: float = 0


def record(item: Step | Bookmark, ascii: bool = False) -> str:
    """One line of JSON."""
    if isinstance(item, Bookmark):
        data = {"bookmark": item.step, "table_dice": item.table_dice, "time": item.time}
    elif item.parent is None:
        system, scenario, seed = item.opening
        data = {"id": item.id, "rules": system.name, "seed": seed, "scenario": scenario}
        data["setup"] = item.setup.stated()
    else:
        data = {name: getattr(item, name, None) for name in _Step.model_fields}
        data["after"] = item.parent.id
        data["events"] = [_stated(vars(event)) for event in item.events]
        data["changes"] = {".".join(key): value for key, value in item.changes.items()}
        data["setup"] = _difference(item.parent, item) if item.edited else {}
        if item.opening.scenario != item.parent.opening.scenario:
            data["scenario"] = item.opening.scenario
        data = _stated(data)
    return json.dumps(data | {"check": _check(data)}, ensure_ascii=ascii, default=str)


def _check(data: Mapping[str, Any]) -> int:
    """Loading runs no rules, so only this can tell a changed number from one that was played."""
    return zlib.crc32(json.dumps(data, default=str).encode())


def _stated(data: Mapping[str, Any]) -> dict[str, Any]:
    """Less what is empty. A roll of 0 is not."""
    return {k: v for k, v in data.items() if v or (v is not None and k in ("rule", "text", "roll"))}


def _difference(before: Step, after: Step) -> dict[str, Any]:
    old, new = before.setup.stated(), after.setup.stated()
    return {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}


def document(items: Iterable[Step | Bookmark]) -> str:
    records = ",\n".join(map(record, items))
    return f'{{"{MARK}": {FORMAT}, "records": [\n{records}\n]}}\n'


def is_save(text: str) -> bool:
    return text.lstrip().startswith("{") and f'"{MARK}"' in text[:100]


def read(
    text: str, source: object, history: History, system: Callable[[str], System]
) -> tuple[set[str], Bookmark | None]:
    """Add a save's steps to the history. Returns their ids, and the last bookmark."""
    held: set[str] = set()
    bookmark, sound = None, 0
    try:
        head, end = json.JSONDecoder().raw_decode(text, text.index("{"))
        if (version := head[MARK]) > FORMAT:
            raise ChaseError(
                f"{source} was saved by a newer chase_widgets (format {version}; this one "
                f"reads up to {FORMAT}). Upgrade to open it."
            )
        # A last line with no newline was cut short while being written, and never acknowledged.
        appended = (json.loads(line) for line in text[end:].split("\n")[:-1] if line.strip())
        for data in chain(head["records"], appended):
            if data.pop("check") != _check(data):
                raise ValueError("changed since it was written")
            if "bookmark" in data:
                mark = _Mark.model_validate(data)
                bookmark = Bookmark(history.steps[mark.bookmark].id, mark.table_dice, mark.time)
            else:
                held.add(history.add(_step(data, history, system)).id)
            sound += 1
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        where = f" at record {sound + 1}" if sound else ""
        raise Damaged(f"{source} is damaged{where}, and was left as it is.", bookmark) from None
    return held, bookmark


def _step(data: Any, history: History, system: Callable[[str], System]) -> Step:
    if "after" not in data:
        root = _Root.model_validate(data)
        opening = Opening(system(root.rules), root.scenario, root.seed)
        return Step(opening, opening.system.setup.model_validate(root.setup), id=root.id)
    fields = dict(_Step.model_validate(data))
    parent = history.steps[fields.pop("after")]
    setup = parent.setup
    if edits := fields.pop("setup"):
        setup = type(setup).model_validate(setup.stated() | edits)
    cells = ((key.partition("."), value) for key, value in fields.pop("changes").items())
    changes = {(id, name): _frozen(value) for (id, _, name), value in cells}
    opening = parent.opening._replace(scenario=fields.pop("scenario") or parent.opening.scenario)
    return Step(opening, setup, parent, changes=changes, **fields)


def _frozen(value: Any) -> Value:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    if value is None or isinstance(value, int | str):
        return value
    raise TypeError(value)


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
