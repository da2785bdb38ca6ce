"""A step or a bookmark as one record of a save, and back."""

import json
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic import BaseModel, FiniteFloat

from .board import Setup
from .cells import Value
from .events import Event
from .history import History, Opening, Step
from .system import System
from .view import Side

Splice = tuple[int, int, list[Any] | dict[str, Any]]  # from, up to, and what takes their place


class Bookmark(NamedTuple):
    """The game as it was left."""

    step: str
    table_dice: tuple[str, ...]  # the ids of those who roll their own
    time: float
    autoplay: tuple[tuple[str, str], ...] = ()  # who is played, by what; "" for a user's function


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
    setup: dict[str, Any] = {}  # the parts that the step replaced
    splices: dict[str, Splice] = {}  # and those of which it changed some items
    scenario: dict[str, Any] = {}  # an edited one, that the game follows from here on


class _Mark(BaseModel, defer_build=True):
    bookmark: str
    table_dice: tuple[str, ...] = ()
    time: FiniteFloat = 0
    autoplay: dict[str, str] = {}


def write(item: Step | Bookmark, ascii: bool = False) -> str:
    """One line of JSON."""
    if isinstance(item, Bookmark):
        data = {"bookmark": item.step, "table_dice": item.table_dice, "time": item.time}
        data |= {"autoplay": dict(item.autoplay)} if item.autoplay else {}
    elif item.parent is None:
        system, scenario, seed = item.opening
        data = {"id": item.id, "rules": system.name, "seed": seed, "scenario": scenario}
        data["setup"] = item.setup.stated()
    else:
        data = {name: getattr(item, name, None) for name in _Step.model_fields}
        data["after"] = item.parent.id
        data["events"] = [_stated(vars(event)) for event in item.events]
        data["changes"] = {".".join(key): value for key, value in item.changes.items()}
        data["setup"], data["splices"] = _difference(item.parent.setup, item.setup)
        if item.opening.scenario != item.parent.opening.scenario:
            data["scenario"] = item.opening.scenario
        data = _stated(data)
    return json.dumps(data | {"check": _check(data)}, ensure_ascii=ascii, default=str)


def _check(data: Mapping[str, Any]) -> int:
    return zlib.crc32(json.dumps(data, default=str).encode())


def _stated(data: Mapping[str, Any]) -> dict[str, Any]:
    """Less what is empty. A roll of 0 is not."""
    return {k: v for k, v in data.items() if v or (v is not None and k in ("rule", "text", "roll"))}


def _difference(old: Setup, new: Setup) -> tuple[dict[str, Any], dict[str, Splice]]:
    """One who joins a crowd costs a record no more than one who joins a duel."""

    def stated(key: str, items: Any = True) -> Any:
        return new.model_dump(mode="json", exclude_defaults=True, include={key: items}).get(key)

    parts, splices = {}, {}
    for key in () if old is new else type(new).model_fields:
        before, after = getattr(old, key), getattr(new, key)
        if before == after:
            continue
        if not isinstance(after, tuple | dict) or not (before and after):
            parts[key] = stated(key)
            continue
        was, now = _items(before), _items(after)
        start = _shared(was, now)
        kept = _shared(was[start:][::-1], now[start:][::-1])
        places = list(after) if isinstance(after, dict) else range(len(after))
        splices[key] = start, len(was) - kept, stated(key, set(places[start : len(now) - kept]))
    return parts, splices


def _items(part: tuple[Any, ...] | dict[Any, Any]) -> list[Any]:
    return list(part.items() if isinstance(part, dict) else part)


def _shared(a: Sequence[Any], b: Sequence[Any]) -> int:
    """How many items they begin with alike."""
    differing = (n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x is not y and x != y)
    return next(differing, min(len(a), len(b)))


def read(data: Any, history: History, system: Callable[[str], System]) -> Step | Bookmark:
    """A record that follows those in the history. A damaged one may raise anything."""
    if data.pop("check") != _check(data):
        raise ValueError("changed since it was written")
    if "bookmark" in data:
        mark = _Mark.model_validate(data)
        played = tuple(mark.autoplay.items())
        return Bookmark(history.steps[mark.bookmark].id, mark.table_dice, mark.time, played)
    if "after" not in data:
        root = _Root.model_validate(data)
        opening = Opening(system(root.rules), root.scenario, root.seed)
        return Step(opening, opening.system.setup.model_validate(root.setup), id=root.id)
    fields = dict(_Step.model_validate(data))
    parent = history.steps[fields.pop("after")]
    setup = _edited(parent.setup, fields.pop("setup"), fields.pop("splices"))
    cells = ((key.partition("."), value) for key, value in fields.pop("changes").items())
    changes = {(id, name): _frozen(value) for (id, _, name), value in cells}
    opening = parent.opening._replace(scenario=fields.pop("scenario") or parent.opening.scenario)
    return Step(opening, setup, parent, changes=changes, **fields)


def _edited(setup: Setup, parts: dict[str, Any], splices: Mapping[str, Splice]) -> Setup:
    if not parts and not splices:
        return setup
    fields = {key: getattr(setup, key) for key in type(setup).model_fields}
    for key, (start, stop, new) in splices.items():
        items = _items(fields[key])
        items[start:stop] = new.items() if isinstance(new, dict) else new
        fields[key] = type(fields[key])(items)
    return type(setup).model_validate(fields | parts)


def _frozen(value: Any) -> Value:
    if isinstance(value, list):
        return tuple(map(_frozen, value))
    if value is None or isinstance(value, int | str):
        return value
    raise TypeError(value)
