"""From a file or a paste to its sheets. The format is told by the content, not by the name."""

import json
import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path, PurePath

from ..core.errors import ChaseError
from ..core.files import reaching
from ..core.saves import is_save
from ..core.words import numbered
from . import dholes, foundry, roll20, roster, statblock, tables
from .cells import text
from .character import Character, Characters

MAX_BYTES = 5_000_000  # an export may hold a portrait
MAX_TEXT = 100_000  # characters of CSV or of stat blocks
MAX_DEPTH = 50
MAX_VALUES = 100_000
MAX_SHEETS = 100
PASTED = "pasted text"

_EXPORTS = (dholes, roll20, foundry)
_FOREIGN = {
    b"%PDF": "It is a PDF. Copy the stat block out of it, and paste that.",
    b"\xd0\xcf\x11\xe0": "It is an old or protected Office file. Save it as xlsx or CSV.",
}
_NO_HEADINGS = "It has no row of headings. Give it one with Name and such labels as DEX or Forma."


def read_sheets(
    source: str | bytes | os.PathLike[str], name: str = "", *, rules: str = ""
) -> Characters:
    """The characters in a file; or in text or bytes, given with the `name` of their file.

    `rules` says which system a roster is for, where its headings do not.
    """
    if not isinstance(source, str | bytes | os.PathLike):
        raise ChaseError(f"Give a path, text or bytes, not {type(source).__name__}.")
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and not name and "\n" not in source
    ):
        source, name = _load(Path(source)), name or str(source)
    name = text(name) or PASTED
    try:
        found = list(islice(_read(source, PurePath(name), rules), MAX_SHEETS + 1))
        if len(found) > MAX_SHEETS:
            raise ChaseError(f"It holds over {MAX_SHEETS} sheets, which is the limit. Split it.")
    except ChaseError as error:
        raise ChaseError(f"{name}: {error}") from None
    sheets = Characters()
    for character in found:
        free = numbered(character.name, (other.name for other in sheets))
        sheets.append(replace(character, name=free, source=name))
    return sheets


def _load(path: Path) -> bytes:
    with reaching(path, "read") as file, file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _read(source: str | bytes, file: PurePath, rules: str) -> Iterator[Character]:
    if len(source) > MAX_BYTES:
        raise ChaseError(f"It is over {MAX_BYTES // 10**6} MB, which is the limit.")
    if isinstance(source, bytes) and source.startswith(b"PK\x03\x04"):
        return _workbook(source, rules)
    written = (_decoded(source) if isinstance(source, bytes) else source).lstrip("\ufeff")
    if not written.strip():
        raise ChaseError("It is empty. Save or copy it again.")
    _refuse_our_own(written[:MAX_TEXT])
    stem = "Stranger" if file.name == PASTED else file.stem[:60]
    opening = "".join(written[:200].split())[:2]
    if file.suffix.lower() == ".json" or opening in ('{"', "[{"):
        return _exports(written, stem)
    if len(written) > MAX_TEXT:
        raise ChaseError(f"It is over {MAX_TEXT:,} characters, the limit for text. Split it.")
    rosters = filter(None, map(roster.find, tables.delimited(written)))
    if best := max(rosters, key=lambda found: len(found.headings), default=None):
        return roster.read(best, rules)
    if file.suffix.lower() in (".csv", ".tsv"):
        raise ChaseError(_NO_HEADINGS)
    return statblock.read(written, stem)


def _refuse_our_own(written: str) -> None:
    """A scenario's `mov: 8, dex: 65` would pass for a stat block."""
    keys = set(re.findall(r"""\b(quarry|pursuers|steps)["']? ?:""", written.lower()))
    if is_save(written):
        raise ChaseError("It is a saved game, not a sheet. Open it with %chase load FILE.")
    if keys >= {"quarry", "pursuers", "steps"}:
        raise ChaseError("It is a lesson, not a sheet. Take it with %chase lesson FILE.")
    if keys >= {"quarry", "pursuers"}:
        raise ChaseError(
            "It is a scenario, not a sheet. Open it with %chase load FILE, or in a %%chase cell."
        )


def _decoded(data: bytes) -> str:
    for mark, problem in _FOREIGN.items():
        if data.startswith(mark):
            raise ChaseError(problem)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ChaseError('It is not UTF-8 text. Save it again as UTF-8 ("CSV UTF-8").') from None


def _workbook(data: bytes, rules: str) -> Iterator[Character]:
    rosters = {title: roster.find(table) for title, table in tables.workbook(data).items()}
    if not any(rosters.values()):
        raise ChaseError(_NO_HEADINGS)
    for title, found in rosters.items():
        try:
            yield from roster.read(found, rules) if found else ()
        except ChaseError as error:
            raise ChaseError(f"{title}: {error}") from None


def _exports(written: str, stem: str) -> Iterator[Character]:
    data = _json(written)
    for item in data if isinstance(data, list) and data else [data]:
        if not (export := next((e for e in _EXPORTS if e.recognises(item)), None)):
            raise ChaseError(
                "It is no character from The Dhole's House, Foundry VTT or Roll20. "
                "Export the character there as JSON."
            )
        yield export.read(item, stem)


def _json(written: str) -> object:
    too_much = ChaseError(f"It nests over {MAX_DEPTH} deep or holds over {MAX_VALUES:,} values.")
    try:
        data = json.loads(written, strict=False)
    except RecursionError:
        raise too_much from None
    except ValueError as error:
        raise ChaseError(f"It is not valid JSON: {str(error)[:100]}. Export it again.") from None
    level, seen = [data], 0
    for _ in range(MAX_DEPTH + 1):
        inside = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [value for values in inside for value in values]
        seen += len(level)
    if level or seen > MAX_VALUES:
        raise too_much
    return data
