"""`set`: whose value is meant and which, however it was typed. `dials` has the values."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from .actions import Ruling
from .board import AnyBoard
from .dials import SIGNED, Dial, read_value, show_value
from .errors import ChaseError
from .notation import MAX_NAME_WORDS, word
from .scenario import fold
from .words import capital, match, meant

USAGE = "Usage: set WHAT KEY VALUE"
_NUMBER = re.compile(r"[ =]([-+]?[0-9]+)%?,?(?: |$)")


@dataclass(frozen=True)
class Set(Ruling[AnyBoard]):
    """Change any value of anyone or anything, as in set Vera Climb 60 or set chase title Escape.
    The value none clears one, set Vera hp -3 takes three away, and set Vera dex 70 con 60 sets
    several numbers."""

    verb, also = "set", ("rename = {} --rename",)
    what: str = word("WHAT", "whose value", suggests="thing")
    key: str = word("KEY", "which value: a key of the scenario, or a skill", suggests="key")
    value: str = word("VALUE", "what it becomes")

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        if words[-1:] == ["--rename"]:
            if "to" not in words[1:-2]:
                raise ChaseError("Say what it is to be called, as in rename location 3 to pier.")
            n = words.index("to", 1)
            words = [" ".join(words[:n]), "name", *words[n + 1 : -1]]
        return [*words, "", ""][: max(len(words), 3)] if words else words

    def play(self, board: AnyBoard) -> Self:
        words = [word for word in (self.what, self.key, *self.value.split(" ")) if word]
        what, rest = _address(board, words or [""])
        if not rest:
            raise ChaseError(f"Say which value of {what}. {USAGE}")
        (key, *value), *more = (_turn(board, what, one) for one in _each(rest, board.dials(what)))
        value += [word for pair in more for word in pair]
        return replace(self, what=what, key=key, value=" ".join(value))


def nameable(board: AnyBoard) -> list[str]:
    """A terrain that is not in use goes by its whole name, unless that is short for another."""
    things = board.names("thing")
    return [
        *things,
        *(name for name in board.names("terrain") if not meant(name.casefold(), things)),
    ]


def _address(board: AnyBoard, words: list[str]) -> tuple[str, list[str]]:
    """Whose value it is, and the words that follow: Vera hp 4, Vera.hp=4, or just gap 1."""
    things = nameable(board)
    what, rest = _take(words, things)
    for n in range(len(words) - len(rest) if what in things else 0, len(words[:MAX_NAME_WORDS])):
        last, _, key = words[n].partition("=")[0].rpartition(".")
        owner = " ".join([*words[:n], last])
        if last and key and (not n or fold(owner) in map(fold, things)):
            what, rest = owner, [words[n].removeprefix(f"{last}."), *words[n + 1 :]]
            break
    else:
        keyless = what not in things or (len(rest) == 1 and rest[0].lstrip("+-").isdigit())
        if keyless and _key(words, own := board.dials("chase"))[0] in own:
            return "chase", words
    what = _take([what], things)[0]
    return what if what in things else match(what, board.names("thing"), "person or thing"), rest


def _each(words: list[str], dials: Collection[str]) -> list[list[str]]:
    """The words of each setting, since numbers can come several at a time."""
    *parts, left = _NUMBER.split(" ".join(words))
    keys, known = parts[::2], set(map(fold, dials)) - {"name", "title"}
    if left or not keys[1:] or not known.issuperset(map(fold, keys)):
        return [words]
    return [[key, number] for key, number in zip(keys, parts[1::2], strict=True)]


def _key(words: list[str], dials: Collection[str]) -> tuple[str, list[str]]:
    return _take([*filter(None, words[0].split("=", 1)), *words[1:]] or words, dials)


def _turn(board: AnyBoard, what: str, words: list[str]) -> tuple[str, str]:
    """Set one value. Returns its key and what it became, as the log spells them."""
    dials = board.dials(what)
    key, rest = _key(words, dials)
    try:
        dial = dials[key := match(key, dials, f"value of {what} called")]
    except ChaseError as error:
        if "skills" not in dials or not rest[-1:] or not rest[-1].isdigit():
            raise
        skill = f"{{{' '.join([key, *rest[:-1]])}: {rest[-1]}}}"
        raise ChaseError(f"{error} For a new skill, type set {what} skills {skill}") from None
    text = _value(dial, " ".join(rest), key in ("name", "title"))
    as_typed = key == "name" or (key == "title" and text != "none") or text in dial.choices
    dial.turn(text if as_typed else read_value(text))
    was = f" (was {show_value(dial.value)})" if isinstance(dial.value, int | str) else ""
    said = "{what}: {key} is now {value}{was}."
    board.tell("G1", said, what=capital(what), key=key, value=text, was=was)
    return key, text


def _value(dial: Dial, typed: str, verbatim: bool) -> str:
    text = typed if verbatim else re.sub("^(=|to) ", "", typed)
    if dial.tally and SIGNED.fullmatch(text):
        return dial.plus(text)
    if not text and not isinstance(dial.value, bool):
        raise ChaseError(f"A value is missing. {USAGE}")
    return text or "true"


def _take(words: list[str], names: Collection[str]) -> tuple[str, list[str]]:
    """A name of several words needs no quotes, if it is typed in full."""
    folded = {fold(name): name for name in names}
    for n in range(min(max(len(words) - 1, 1), MAX_NAME_WORDS), 0, -1):
        typed = " ".join(words[:n])
        if name := typed if typed in names else folded.get(fold(typed)):
            return name, words[n:]
    return words[0], words[1:]
