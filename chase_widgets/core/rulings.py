"""The steps that every system has: starting, notes, and the game master's word on the end."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self, cast

from .actions import B, Move, Ruling
from .board import AnyBoard, Status, conclude
from .dials import read_value
from .documents import read_yaml
from .errors import ChaseError
from .notation import option, word
from .setting import Set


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
