"""Matching what users type, and the small grammar of what we say back."""

import re
from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache

from .errors import ChaseError, expect

UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLURALS = {"die": "dice", "bonus die": "bonus dice", "penalty die": "penalty dice"}
_LEAD_IN = re.compile(r"^((at|in|on|to|for|after|until) )*(the )?")  # shoot at the cultist
_NEEDS_NO_ARTICLE = re.compile(r"^(the|an?|some|his|her|their|my|our) |\d")


def match(typed: str, names: Collection[str], what: str) -> str:
    """The name meant, whatever its case: exactly, or else by a unique prefix or a word of it."""
    expect(typed, str, f"The {what} is given by its name")
    if typed in names:
        return typed
    wanted = typed.strip().casefold()
    found = meant(wanted, names) or meant(_LEAD_IN.sub("", wanted), names)
    if len(found) == 1:
        return found[0]
    if found:
        raise ChaseError(f'"{typed}" could be {listing(found[:8], "or")}. Type more of the name.')
    raise ChaseError(f'There is no {what} "{typed}". {suggestion(typed, names)}'.strip())


def meant(wanted: str, names: Collection[str]) -> list[str]:
    """The names that these words, in folded case, may stand for."""
    folded = [(name, name.casefold()) for name in names if wanted]
    return (
        [name for name, plain in folded if plain == wanted]
        or [name for name, plain in folded if plain.startswith(wanted)]
        or [name for name, plain in folded if f" {wanted} " in f"{plain} "]
    )


def guess(typed: str, names: Collection[str], likeness: float = 0.6) -> str:
    """A did-you-mean, if any name is close."""
    folded, wanted = {name.casefold(): name for name in names}, typed.casefold()[:100]
    close = get_close_matches(wanted, folded, 1, likeness)
    close = close or [name for name in folded if wanted in name.split()]
    return f'Did you mean "{folded[close[0]]}"?' if close else ""


def suggestion(typed: str, names: Collection[str]) -> str:
    """A did-you-mean, or else the choices."""
    if close := guess(typed, names):
        return close
    shown = list(names)
    if len(shown) > 12:
        shown[12:] = [f"{len(shown) - 12} more"]
    return f"Choose from {listing(shown, 'or')}." if shown else ""


def listing(items: Iterable[object], last: str = "and") -> str:
    """Vera, Jonah and Lena."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def count(n: int, noun: str, spelled: bool = False) -> str:
    """2 actions; or, spelled, two actions."""
    number = _NUMBERS[n] if spelled and 0 <= n < len(_NUMBERS) else n
    return f"{number} {noun if n == 1 else _PLURALS.get(noun, noun + 's')}"


def the(name: str) -> str:
    """The kitchen, but Dock Street and pier 9."""
    return f"the {name}" if name[:1].islower() and not _NEEDS_NO_ARTICLE.search(name) else name


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: float) -> str:
    """Rounded, but never to a certainty that it is not."""
    shown = round(100 * chance)
    return f"{min(max(shown, 1), 99) if 1e-12 < chance < 1 - 1e-12 else shown}%"


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name if it is free; else crowd 2, crowd 3."""
    used, free, n = {other.casefold() for other in taken}, name, 1
    while free.casefold() in used:
        free = f"{name} {(n := n + 1)}"
    return free


def initials(names: Sequence[str]) -> tuple[str, ...]:
    """One letter for each token, and a second where the first is shared: C, or C1 and C2."""
    return _initials(tuple(names))


@lru_cache(32)
def _initials(names: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(re.sub(r"(?i)^(the|an?) ", "", name) for name in names)
    firsts = [name[0].upper() for name in names]
    found: list[str] = []
    for name, first in zip(names, firsts, strict=True):
        word = name.split()[-1]
        second = word[:2] if word.isdigit() else word[0].upper() if word != name else name[1:2]
        options = [first + second, *(f"{first}{n}" for n in range(2, len(names) + 2))]
        found.append(
            next(o for o in options if o not in found) if firsts.count(first) > 1 else first
        )
    return tuple(found)
