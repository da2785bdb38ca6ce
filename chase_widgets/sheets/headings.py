"""The words above a stat block: its name, and the names of a squad's columns."""

import re
from typing import NamedTuple

from .labels import key_of

_FILLER = r"(?:characteristics?|char\.?|stats?|statistics|averages?|rolls?|attributes|name:?)"
_SECTION = r"(?:skills|spells|combat|attacks|languages|sanity loss|special|notes?|monsters|npcs)"
_ABBREVIATIONS = r"dr|mr|mrs|ms|st|prof|rev|fr|sgt|lt|cpl|pvt|capt|col|maj|gen|insp|det|jr|sr|\w"
_SMALL_WORDS = {"of", "the", "a", "an", "in", "on", "from", "and", "de", "van", "von", "la", "with"}


class Title(NamedTuple):
    start: int
    name: str = ""
    age: str | None = None


def title(text: str, start: int, end: int) -> Title:
    """The first line of the last paragraph to have one that reads as a name.

    After another block, the text between them begins with whatever that one ended on.
    """
    lines = [(line.start(), line[0]) for line in re.compile(".+").finditer(text, start, end)]
    if start and len(lines) > 1 and text[start - 1 : start + 1].count("\n") == 0:
        del lines[0]
    elif start and lines:  # all on one line: what follows the last sentence
        cut = max((stop.end() for stop in re.finditer(r"(?<![A-Z]\w)\. ", lines[0][1])), default=0)
        lines[0] = lines[0][0] + cut, lines[0][1][cut:]
    named = [(at, line, name) for at, line in lines if (name := _name(line))]
    likely = [found for found in named if found[1].startswith("#")][-1:] or [
        (at, line, name)
        for at, line, name in named
        if _capitalised(name) and not (start and line.rstrip().endswith(".") and at != lines[-1][0])
    ]
    if not (choices := likely or named):
        return Title(
            max(text.rfind("\n\n", start, end), start) if not start else _gap(text, start, end)
        )
    paragraph = text.rfind("\n\n", start, choices[-1][0])
    at, line, name = next(found for found in choices if found[0] > paragraph)
    age = re.search(r", (\d{1,3})(?:,|$| years)", line)
    return Title(at, name, age[1] if age else None)


def _gap(text: str, start: int, end: int) -> int:
    """Where a nameless block begins: at its paragraph, or else at its first value."""
    found = text.rfind("\n\n", start, end)
    return found if found >= 0 else end


def _name(line: str) -> str:
    """Up to a comma or a full stop. Empty if the line is something else."""
    line = re.sub(rf"^[# ]*(?:{_FILLER}(?: |$))*", "", line[:300], flags=re.IGNORECASE)
    name = re.split(r",|;| - | \(|\baged?:? \d", line, flags=re.IGNORECASE)[0]
    for stop in re.finditer(r"(\w*)\.(?: |$)", name):
        if not re.fullmatch(_ABBREVIATIONS, stop[1], re.IGNORECASE):
            name = name[: stop.end(1)]
            break
    name = re.sub(rf"(?: {_FILLER})+$", "", name.strip(" :#"), flags=re.IGNORECASE)
    other = ":" in name or key_of(name) or re.fullmatch(_SECTION, name, re.IGNORECASE)
    return "" if other or len(name) > 70 or not re.search(r"[^\W\d]", name) else name


def _capitalised(name: str) -> bool:
    words = [word for word in name.split() if word.lower() not in _SMALL_WORDS]
    return len(words) <= 6 and not any(word[0].islower() for word in words)


def columns(head: str, size: int) -> list[str]:
    """What the members of a squad are called: by the line above their values, or 1, 2, 3."""
    if size == 1:
        return [""]
    lines = head.strip().split("\n")
    words = [
        w.lstrip("#") for w in lines[-1].split() if not re.fullmatch(_FILLER, w, re.IGNORECASE)
    ]
    words = list(filter(None, words))
    named = len(lines) > 1 and len(set(words)) == len(words) == size
    return words if named else [str(n) for n in range(1, size + 1)]
