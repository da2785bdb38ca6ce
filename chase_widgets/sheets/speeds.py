"""Several speeds in one value: `8/12 flying`, `6 (swim 10)`, `11 (drifting) / 4 (upwind)`."""

import re
from typing import NamedTuple

from .cells import dashed

_MODES = {
    "fly": r"fly|flying|flight|flies|air|airborne|gliding",
    "swim": r"swim|swimming|swims|water|underwater",
    "foot": r"walk|walking|foot|land|ground|running",
}
_OTHERS = r"climb|climbing|burrow|burrowing|rolling|crawling|leaping|hopping|floating"
_WAY = rf"(?:(?:when|while|if|in|on|the) ){{0,3}}(?:{'|'.join([*_MODES.values(), _OTHERS])})\b"
_NUMBER = r"\d{1,3}(?![\d%]|\.\d|[dD]\d|-\w| %)\**"
_ONE = rf"(?:{_WAY}:? )?{_NUMBER}(?: {_WAY}(?!:? \d))?(?: ?\([^()]{{1,60}}\))?"
_AND = rf" ?[/,;] ?| or |\s(?={_WAY}:? 1?\d\b)"  # from 20 up, Swim 40 is a skill
SPEEDS = rf"{_ONE}(?:(?:{_AND}){_ONE}){{0,5}}"  # finds them in running text


class Speed(NamedTuple):
    mov: int
    mode: str  # empty for a way that the rules do not name
    written: str


def mode_of(words: str) -> str:
    found = (m for m, signs in _MODES.items() if re.search(rf"\b(?:{signs})\b", words, re.I))
    return next(found, "")


def read_speeds(written: str) -> list[Speed]:
    """In order. Empty if any part is not one number with words around it."""
    parts = re.split(
        r"[/;]|,(?!\d\b)|\bor\b|(?<=\d) (?=\w+:? \d)|\((?=[^()\d]{0,30}\d)", dashed(written)
    )
    speeds: list[Speed] = []
    for part in parts:
        numbers = re.findall(r"\d+", part, re.ASCII)
        date = re.search(r"\d{4}|\d-|-\d", part)  # what a spreadsheet makes of 8/12
        if date or len(numbers) > 1 or (not numbers and not speeds):
            return []
        if numbers:
            shown = part.strip() if "(" in part else part.strip(" )")
            speeds.append(Speed(int(numbers[0]), mode_of(part), shown))
    return speeds
