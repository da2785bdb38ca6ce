"""How much room text takes. There is no font to ask, so the widths err on the wide side."""

import html
import re
import unicodedata
from functools import lru_cache

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")

# The classes that keep a notebook's MathJax, old or new, from reading "$5 or $10" as a formula.
NO_MATH = "tex2jax_ignore mathjax_ignore"


def escape(text: str) -> str:
    """Safe in HTML and in XML, between tags or in an attribute."""
    return html.escape(_UNPRINTABLE.sub("\ufffd", text))


def columns(text: str) -> int:
    """The width in a terminal."""
    return len(text) if text.isascii() else sum(map(_cells, text))


def _cells(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1


def _ems(char: str) -> float:
    if char in " ijlI.,:;'’!|·":
        return 0.3
    if char in "frt()-/":
        return 0.42
    if char in "mwMW@%…":
        return 1.07
    if ord(char) > 0x24F:  # past Latin: other alphabets, then symbols, CJK and emoji
        return _cells(char) and (0.8 if ord(char) < 0x2000 else 1.28)
    return 0.73 if char.isupper() else 0.62


@lru_cache(4096)
def width(text: str, size: float = 12) -> float:
    return size * sum(map(_ems, text))


def clip(text: str, room: float) -> str:
    """As much as fits, with an ellipsis if that is not all."""
    return text if width(text) <= room else _head(text, room - width("…")).rstrip() + "…"


def _head(text: str, room: float) -> str:
    for end, char in enumerate(text):
        room -= width(char)
        if room < 0:
            return text[: max(end, 1)]
    return text


@lru_cache(4096)
def wrap(text: str, room: float, most: int = 2) -> tuple[str, ...]:
    """At most so many lines, broken between facts or else words, where there are any."""
    text = " ".join(text.split())
    if most == 1 or width(text) <= room:
        return (clip(text, room),) if text else ()
    head = _head(text, room)
    facts, words = (
        text[: len(head) + 2].rpartition(" ·")[0],
        text[: len(head) + 1].rpartition(" ")[0],
    )
    head = facts or words or head
    return (head.rstrip(" ·"), *wrap(text[len(head) :].lstrip(" ·"), room, most - 1))
