"""One row of a roster for pursuit by Lead."""

import re
from typing import Any

from ..core.errors import ChaseError
from ..core.scenario import validate
from ..lead import SYSTEM
from ..lead.sheet import ATTRIBUTES, SKILLS, Sheet
from . import cells
from .cells import blank, dashed, whole
from .character import Character
from .labels import SCORES, bare
from .labels import key_of as coc7_key

_PLAIN = [key for key in Sheet.model_fields if key not in ("skills", "terrain")]
_KEYS = {bare(key): key for key in (*_PLAIN, *SKILLS)}
_KEYS |= {"init": "initiative", "defence": "defense", "armoured": "armored", "mounted": "mount"}
_DEFAULTED = ("initiative", "pace", "defense", "max_wounds")


def key_of(heading: str) -> str | None:
    """The key or the skill that it names."""
    return _KEYS.get(bare(heading))


def recognises(headings: list[str], rules: str) -> bool:
    """By its attributes; or else, with no characteristics either, by the rules in play."""
    attributes = any(bare(heading).title() in ATTRIBUTES for heading in headings)
    characteristics = any(coc7_key(heading) in (*SCORES, "mov") for heading in headings)
    if attributes and characteristics:
        raise ChaseError("Its headings mix two rule systems. Keep Forma or DEX, not both.")
    if attributes or characteristics or rules:
        return attributes or (not characteristics and rules == SYSTEM.name)
    return any(key_of(heading) in ("Athletics", "max_wounds") for heading in headings)


def read(written: str, row: list[tuple[str, str]]) -> Character:
    name, values, skills = cells.name(written), dict[str, Any](), dict[str, Any]()
    for heading, cell in row:
        if blank(cell):
            continue
        key = key_of(heading) or heading
        into, value = values if key in _PLAIN else skills, _value(key, cell)
        if into.setdefault(key, value) != value:
            raise ChaseError(f"{heading} of {name} is both {into[key]} and {value}. Keep one.")
    try:
        sheet = validate(Sheet, values | {"skills": skills})
    except ChaseError as error:
        raise ChaseError(f"For {name}, {error} Correct it there.") from None
    numbers = {key: getattr(sheet, key) for key in _PLAIN}
    numbers |= {attribute.lower(): sheet.values[attribute] for attribute in ATTRIBUTES}
    read = [_said(key, numbers[key]) for key in _PLAIN if key in values]
    unstated = [*map(str.lower, sheet.assumed), *(key for key in _DEFAULTED if key not in values)]
    assumed = [*(_said(key, numbers[key]) for key in unstated), "0 in any other skill"]
    return Character(
        name=name,
        rules=SYSTEM.name,
        stated=sheet.stated(),
        numbers=numbers,
        skills=sheet.values,
        read=read + [f"{skill} {value}" for skill, value in sheet.skills.items()],
        assumed=[", ".join(assumed)],
    )


def _value(key: str, cell: str) -> object:
    if key == "damage":
        return cell
    if key == "pace":  # 1,5 cannot be a thousand and more
        return re.sub(r"^(\d+),(\d\d?)$", r"\1.\2", cell)
    if key in ("mount", "armored", "light"):
        yes = dict.fromkeys(("yes", "y", "true", "x", "1", "✓"), True)
        if (
            said := (yes | dict.fromkeys(("no", "n", "false", "0"), False)).get(cell.lower())
        ) is not None:
            return said
        return {"pace": _value("pace", cell)} if key == "mount" and cell[0].isdigit() else cell
    return dashed(cell) if whole(cell) is None else whole(cell)


def _said(key: str, value: Any) -> str:
    label = key.title() if key.title() in ATTRIBUTES else key.replace("_", " ")
    if key == "mount" and value:
        return f"{value.name} at pace {value.pace:g}"
    if isinstance(value, bool) or value is None:
        return f"{label}: {'yes' if value else 'no'}"
    return f"{label} {value:g}" if isinstance(value, float) else f"{label} {value}"
