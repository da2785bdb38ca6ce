"""The steps that every system has: starting, notes, and the game master's word on the end."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self, cast

from .actions import B, Move, Ruling
from .board import AnyBoard, Status, conclude
from .dials import Dial, read_value, show_value
from .documents import read_yaml
from .errors import ChaseError
from .notation import MAX_NAME_WORDS, option, word
from .scenario import fold
from .words import capital, match


def require_start(board: AnyBoard) -> None:
    if not board.clock.started:
        raise ChaseError("The chase has not started. Type start.")


@dataclass(frozen=True)
class Start(Move[AnyBoard]):
    """Make the opening rolls, and begin round 1."""

    verb, group = "start", "Play"

    def play(self, board: AnyBoard) -> Self:
        if board.clock.started:
            raise ChaseError("The chase has already started. To start again, type undo --all.")
        board.clock.started = True
        board.begin()
        return self


@dataclass(frozen=True)
class Note(Move[AnyBoard]):
    """Write a note in the log."""

    verb, group, verbatim = "note", "Play", True
    text: str = word("TEXT", "what to remember")

    def play(self, board: AnyBoard) -> Self:
        board.tell("", "Note: {text}", text=self.text)
        return self


@dataclass(frozen=True)
class Set(Ruling[AnyBoard]):
    """Change any value of anyone or anything, as in set Vera Climb 60 or set chase title Escape.
    The value none clears one, and set Vera hp -3 takes three away."""

    verb = "set"
    what: str = word("WHAT", "whose value", suggests="thing")
    key: str = word("KEY", "which value: a key of the scenario, or a skill", suggests="key")
    value: str = word("VALUE", "what it becomes")

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        return [*words, "", ""][: max(len(words), 3)] if words else words

    def _address(self, board: AnyBoard) -> tuple[str, list[str]]:
        """Whose value it is, and the words that follow: Vera hp 4, Vera.hp=4, or just gap 1."""
        things, words = board.names("thing"), [self.what, self.key, *self.value.split(" ")]
        words = [word for word in words if word] or [""]
        what, rest = _take(words, things)
        if dotted := _dotted(words, things, len(words) - len(rest) if what in things else 0):
            what, rest = dotted
        if what not in things:
            owner, _, key = what.partition("=")[0].rpartition(".")
            if (owner and key) or fold(key) in board.dials("chase"):
                what, rest = owner or "chase", [what.removeprefix(f"{owner}."), *rest]
        return match(what, things, "person or thing"), rest

    def play(self, board: AnyBoard) -> Self:
        what, rest = self._address(board)
        if not rest:
            raise ChaseError(f"Say which value of {what}. Usage: set WHAT KEY VALUE")
        dials = board.dials(what)
        key, rest = _take([*filter(None, rest[0].split("=", 1)), *rest[1:]] or rest, dials)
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
        return replace(self, what=what, key=key, value=text)


def _value(dial: Dial, typed: str, verbatim: bool) -> str:
    text = typed if verbatim else re.sub("^(=|to) ", "", typed)
    if dial.tally and re.fullmatch(r"[-+][0-9]{1,4}", text):
        return str(max(dial.value + int(text), 0))
    if not text and not isinstance(dial.value, bool):
        raise ChaseError("A value is missing. Usage: set WHAT KEY VALUE")
    return text or "true"


def _dotted(words: list[str], names: Collection[str], least: int) -> tuple[str, list[str]] | None:
    """A name of several words, joined to its key by a dot: locked door.difficulty=hard."""
    folded = {fold(name): name for name in names}
    for n in range(min(len(words), MAX_NAME_WORDS) - 1, max(least, 1) - 1, -1):
        last, _, key = words[n].partition("=")[0].rpartition(".")
        if key and (name := folded.get(fold(" ".join([*words[:n], last])))) and last:
            return name, [words[n].removeprefix(f"{last}."), *words[n + 1 :]]
    return None


def _take(words: list[str], names: Collection[str]) -> tuple[str, list[str]]:
    """A name of several words needs no quotes, if it is typed in full."""
    folded = {fold(name): name for name in names}
    for n in range(min(max(len(words) - 1, 1), MAX_NAME_WORDS), 0, -1):
        typed = " ".join(words[:n])
        if name := typed if typed in names else folded.get(fold(typed)):
            return name, words[n:]
    return words[0], words[1:]


@dataclass(frozen=True)
class Joining(Ruling[B]):
    """What every system's `join` has. Any key of a sheet can be given as an option."""

    verb = "join"
    name: str = word("NAME", "who arrives; or character files, such as vera.json")
    side: str = option("SIDE", "which side", "pursuers", choices=("quarry", "pursuers"))

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        """Also join Rex quarry, join Rex str=80, and join Rex {str: 80}."""
        groups: list[list[str]] = [words[:1]]
        for typed in words[1:]:
            naming = len(groups) == 1
            if re.fullmatch("(--)?(quarry|pursuers?)", typed) and (naming or typed[0] == "-"):
                groups.append(["--side", typed.lstrip("-")])
            elif groups[-1][0] != "--sheet" and (found := re.fullmatch(r"-*(\w+)=(.+)", typed)):
                groups.append([f"--{found[1].lower()}", found[2]])
            elif typed.startswith("--"):
                groups.append([typed])
            elif typed.startswith("{") and naming:
                groups.append(["--sheet", typed])
            else:
                groups[-1].append(typed)
        keys = [g for g in groups[1:] if g[1:] and not any(f.startswith(g[0]) for f in flags)]
        if keys and not any(group[0] == "--sheet" for group in groups):
            sheet = {key[2:]: read_value(" ".join(value)) for key, *value in keys}
            groups = [*(g for g in groups if g not in keys), ["--sheet", json.dumps(sheet)]]
        return [word for group in groups for word in group]

    def stated(self, written: str, *keys: str) -> dict[str, Any]:
        """The sheet, with these options laid over it."""
        if not isinstance(sheet := read_yaml(written) or {}, dict):
            raise ChaseError("A sheet is keys with values, as in --sheet {skills: {Stealth: 2}}.")
        return sheet | {k: value for k in keys if (value := getattr(self, k)) not in (None, "")}


@dataclass(frozen=True)
class Decree(Ruling[AnyBoard]):
    """Say what becomes of someone: a quarry escapes or is caught, a pursuer is out, or either is
    running again."""

    verb = "fate"
    who: str = word("WHO", "whose fate", names="person")
    fate: str = word("FATE", "what it is", choices=("escaped", "caught", "out", "running"))

    def play(self, board: AnyBoard) -> Self:
        require_start(board)
        who, reason = board.person(self.who), "by the game master's word"
        if self.fate == "running":
            _revive(board, [who])
            return self
        if (self.fate == "out") != (who.side == "pursuer"):
            fix = "out" if who.side == "pursuer" else "escaped or caught"
            raise ChaseError(f"{who} is a {who.side}, and can be {fix} (G5).")
        said = "{who} has escaped." if self.fate == "escaped" else "{who} is {fate}."
        board.tell("G1", said, who=who, fate=self.fate)
        board.decree(who, cast(Status, self.fate), reason)
        return self


@dataclass(frozen=True)
class End(Ruling[AnyBoard]):
    """Call the chase off, for any reason."""

    verb, verbatim = "end", True
    reason: str = word("REASON", "why it ends")

    def play(self, board: AnyBoard) -> Self:
        if re.fullmatch(r"(\S+ )?(turn|round)", self.reason.lower()):
            raise ChaseError("To end a turn, type end-turn. To end the chase, give another reason.")
        require_start(board)
        if board.clock.over:
            raise ChaseError("The chase is already over (G5). Type reopen to play on.")
        board.clock.over, board.clock.ended = True, self.reason
        board.tell("G1", "The chase ends: {reason}.", reason=self.reason.rstrip("."))
        return self


@dataclass(frozen=True)
class Reopen(Ruling[AnyBoard]):
    """Play on after the end. Those whose leaving ended the chase come back."""

    verb = "reopen"

    def play(self, board: AnyBoard) -> Self:
        if not board.clock.over:
            raise ChaseError("The chase is not over, so there is nothing to reopen.")
        board.tell("G1", "The chase is on again.")
        _revive(board, [])
        return self


def _revive(board: AnyBoard, people: list[Any]) -> None:
    if board.clock.over:
        people = [p for p in board.people if p in people or p.id in board.clock.last_out]
        board.clock.over, board.clock.ended, board.clock.last_out = False, "", ()
    elif all(person.running for person in people):
        raise ChaseError(f"{people[0]} is running already.")
    for side in ("quarry", "pursuer"):  # a chase needs someone on each
        if not any(p.running or p in people for p in board.side(side)):
            people += board.side(side)
    for person in people:
        person.status, person.reason = None, ""
    if people:
        board.tell("G1", "Back in the chase: {who}.", who=people)
    board.restore(people)
    board.then(conclude)


COMMANDS = (Start, Note, Set, Decree, End, Reopen)
