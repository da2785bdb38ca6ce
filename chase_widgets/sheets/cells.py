"""Single values, as people and programs write them."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any

from ..core.errors import ChaseError
from ..core.scenario import Model, Name, validate

MAX_CELL = 2_000  # characters

_DASHES = str.maketrans(dict.fromkeys("−–—―\u2010\u2011\u2012", "-"))
_BLANK = re.compile(r"-*|n/?a|n\.a\.|#n/a|none|null|nil|auto|\?+|\*", re.IGNORECASE)
_WHOLE = re.compile(r"([+-]?) ?(\d{1,6})(?:[.,]0{1,2})? ?%?(?:[*†]+| ?\([^()]*\))?", re.ASCII)
_OPERATORS: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def text(value: object) -> str:
    """One line of visible characters."""
    if value is None:
        return ""
    if isinstance(value, list | dict):
        return "[...]"
    words = " ".join(str(value)[:MAX_CELL].split())
    return unicodedata.normalize("NFC", "".join(filter(_visible, words))).strip()


def _visible(character: str) -> bool:
    return character.isprintable() or character in "\u200c\u200d"  # Persian and emoji need joiners


def dashed(written: str) -> str:
    """With plain digits, spaces and dashes."""
    return unicodedata.normalize("NFKC", written).translate(_DASHES)


def blank(value: object) -> bool:
    return bool(_BLANK.fullmatch(dashed(text(value))))


def whole(value: object) -> int | None:
    """45, +1, 45%, 45.0, 38* or 45 (22/9); None for anything else."""
    found = _WHOLE.fullmatch(dashed(text(value)))
    return int(found[1] + found[2]) if found else None


def average(formula: object, names: Mapping[str, int] | None = None) -> int | None:
    """Of (2D6+6)×5 or 1/2 @DEX, rounded down; None if it is no such sum."""
    written = re.sub(r"(?<=[\d)]) ?(?=@)|(?<=[\d) ])[x×]", "*", dashed(text(formula)).lower())
    if len(written) > 60:
        return None
    written = re.sub(r"(\d*)d(\d+)", lambda m: f"({m[1] or 1}*({m[2]}+1)/2)", written)
    written = re.sub(r"\b0+(?=\d)|[@%]", "", written)

    def value(node: ast.expr) -> Fraction:
        match node:
            case ast.Constant(int(number)):
                return Fraction(number)
            case ast.Name(name):
                return Fraction((names or {})[name])
            case ast.BinOp(left, op, right):
                return _OPERATORS[type(op)](value(left), value(right))
        raise ValueError

    if not re.fullmatch(r"(?:[\d ()*/+-]|(?<![\da-z])[a-z]{3})+", written, re.ASCII):
        return None
    if re.search(r"[\w)] *\(", written):  # a call, of which Python would warn
        return None
    try:
        return int(value(ast.parse(written.strip(), mode="eval").body))
    except (SyntaxError, ValueError, KeyError, ZeroDivisionError):
        return None


def dig(data: object, path: str) -> Any:
    """What lies at `a.b.c` in JSON, whatever the keys' case; None if nothing does."""
    for step in path.lower().split("."):
        if not isinstance(data, dict):
            return None
        data = next((value for key, value in data.items() if key.lower() == step), None)
    return data


def entries(data: object) -> list[dict[str, Any]]:
    """A list of objects. One alone is often written bare."""
    return [item for item in (data if isinstance(data, list) else [data]) if isinstance(item, dict)]


class _Named(Model):
    name: Name


def name(value: object) -> str:
    """As a scenario would hold it."""
    written = text(value).lstrip("- ")
    try:
        return validate(_Named, {"name": written}).name
    except ChaseError as error:
        raise ChaseError(f'"{written[:40]}" cannot be a name. {error}') from None
