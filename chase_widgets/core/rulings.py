"""The steps that every system has: starting, notes, and the game master's word on the end."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Self

from .board import Board, Move, Ruling, conclude
from .dials import read_value, show_value
from .errors import ChaseError
from .notation import word
from .scenario import fold
from .words import capital, match

AnyBoard = Board[Any, Any]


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
    The value none clears one."""

    verb = "set"
    what: str = word("WHAT", "whose value", suggests="thing")
    key: str = word("KEY", "which value: a key of the scenario, or a skill", suggests="key")
    value: str = word("VALUE", "what it becomes")

    def play(self, board: AnyBoard) -> Self:
        things = board.names("thing")
        what, rest = _take([self.what, self.key, *self.value.split(" ")], things)
        dials = board.dials(what := match(what, things, "person or thing"))
        key, rest = _take(rest, dials)
        if not (text := " ".join(rest)):
            raise ChaseError("A value is missing. Usage: set WHAT KEY VALUE")
        dial = dials[key := match(key, dials, f"value of {what} called")]
        dial.turn(text if key in ("name", "title") or text in dial.choices else read_value(text))
        was = f" (was {show_value(dial.value)})" if isinstance(dial.value, int | str) else ""
        said = "{what}: {key} is now {value}{was}."
        board.tell("G1", said, what=capital(what), key=key, value=text, was=was)
        return replace(self, what=what, key=key, value=text)


def _take(words: list[str], names: Collection[str]) -> tuple[str, list[str]]:
    """A name of several words needs no quotes, if it is typed in full."""
    folded = {fold(name): name for name in names}
    for n in range(min(len(words) - 1, 10), 0, -1):
        typed = " ".join(words[:n])
        if name := typed if typed in names else folded.get(fold(typed)):
            return name, words[n:]
    return words[0], words[1:]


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
        board.decree(who, self.fate, reason)  # type: ignore[arg-type]
        return self


@dataclass(frozen=True)
class End(Ruling[AnyBoard]):
    """Call the chase off, for any reason."""

    verb, verbatim = "end", True
    reason: str = word("REASON", "why it ends")

    def play(self, board: AnyBoard) -> Self:
        if self.reason.lower() == "turn":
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
