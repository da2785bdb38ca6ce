"""The commands that work the game rather than play in it: undo, dice, saves, help."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from .core import notation, policy, referee
from .core.actions import Action, Move
from .core.autosave import stem
from .core.errors import ChaseError
from .core.game import EVERYONE
from .core.history import Step, fresh_seed
from .core.notation import Command, flag, option, word
from .core.referee import Order, Riders
from .core.scenario import validate
from .core.sides import players_side
from .core.words import count, listing, match

if TYPE_CHECKING:
    from .chase import Chase


class Said(str):
    """An answer in words, which a cell shows as it is."""

    def __repr__(self) -> str:
        return str(self)


class Taught(Said):
    """A lesson's answer, which is all that a cell need show."""


@dataclass(frozen=True)
class Control(Command):
    group = "The game"

    def run(self, chase: "Chase") -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Undo(Control):
    """Take back the last step. It stays in the history, and `redo` returns to it."""

    verb = "undo"
    steps: int = word("N", "how many; one if left out", 1)
    all: bool = flag("go back to before the start")

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        return notation.dashed(words, flags)

    def run(self, chase: "Chase") -> Said:
        last = chase.game.cursor
        if chase.pending and not self.all:
            return Cancel().run(chase)
        if not last.parent and not self.all:
            raise ChaseError("There is nothing to undo.")
        n, step = last.depth if self.all else min(_steps(self.steps), last.depth), last
        while step.parent and step.depth > last.depth - n:
            step = step.parent
        chase.game.go(step)
        return Said(f"Undone: {last.command if n == 1 and not self.all else count(n, 'step')}")


def _steps(n: int) -> int:
    if n < 1:
        raise ChaseError(f"Give a number of steps from 1 up, not {n}.")
    return n


@dataclass(frozen=True)
class Redo(Control):
    """Play the undone step again, with the same dice."""

    verb = "redo"
    steps: int = word("N", "how many; one if left out", 1)

    def run(self, chase: "Chase") -> Step:
        step, onward = chase.game.cursor, chase.game.history.onward
        if step.id not in onward:
            raise ChaseError("There is nothing to redo.")
        for _ in range(min(_steps(self.steps), len(onward))):
            step = onward.get(step.id, step)
        return chase.game.go(step)


@dataclass(frozen=True)
class Reroll(Control):
    """Play the last step again on fresh dice."""

    verb = "reroll"

    def run(self, chase: "Chase") -> Any:
        if not chase.game.cursor.rolls:
            raise ChaseError("The last step rolled no dice, so there is nothing to reroll.")
        order = chase.read(chase.game.cursor.command)
        assert isinstance(order, Order)
        return chase.game.reroll(order)


@dataclass(frozen=True)
class Rematch(Control):
    """Play the same chase from the start, on fresh dice. Rulings made before the start are kept,
    and the old game stays in `resume --list`."""

    verb, also = "rematch", ("restart", "again")
    seed: int | None = option("N", "fixes the dice; a new one, if left out", None)

    def run(self, chase: "Chase") -> Said:
        game, line = chase.game, list(chase.game.cursor.back())[::-1]
        if game.anchor:
            raise ChaseError("A variation is open. Type return or keep first.")
        root = game.cursor.root
        opening = root.opening._replace(seed=fresh_seed() if self.seed is None else self.seed)
        step = game.history.add(Step(opening, root.setup))
        for old in takewhile(lambda step: not referee.board_at(step).clock.started, line):
            step = game.history.add(replace(old, opening=opening, parent=step, id=""))
        if line and not chase.outcome:  # a slip of the hand is one click from being mended
            game.left = game.bookmark()
        game.go(step)
        return Said("The chase is set up again, with fresh dice.")


@dataclass(frozen=True)
class Goto(Control):
    """Go to a step of any line."""

    verb = "goto"
    step: str = word("STEP", "its number in the log, 0 for the start, or its id")

    def run(self, chase: "Chase") -> Step:
        game, step = chase.game, chase.game.step(self.step)
        game.history.follow(game.cursor)
        game.history.follow(step)
        return game.go(step)


@dataclass(frozen=True)
class Resume(Control):
    """Return to the game as it was left, after a restart, Run All or an edit of the scenario."""

    verb = "resume"
    line: int | None = word("LINE", "a number from --list", None)
    list: bool = flag("show every line that was played")
    carry: bool = flag("bring the scenario's edits into that game, as rulings")
    dismiss: bool = flag("stop offering it; it stays in --list")

    def run(self, chase: "Chase") -> Said:
        game, lines = chase.game, chase.game.history.lines()
        if self.list:
            rows = (_line(n, step, game.cursor) for n, step in enumerate(lines, 1))
            return Said("\n".join(rows) or "Nothing has been played yet.")
        if self.dismiss:
            game.left = None
            return Said("The earlier game stays in resume --list.")
        if self.line is not None:
            if not 1 <= self.line <= len(lines):
                raise ChaseError(f"There is no line {self.line}. Type resume --list to see them.")
            step = lines[self.line - 1]
        elif game.left:
            step = game.history.steps[game.left.step]
        else:
            raise ChaseError(
                "There is no earlier game to resume. Type resume --list for every line."
            )
        step, notes = _carry(chase, step) if self.carry else (step, [])
        lost = game.resume(step)
        if names := [
            me for me in chase.board().people if {me.id, me.side, policy.EVERYONE} & {*lost}
        ]:
            notes.append(
                f"A policy of your own played {listing(names)}, and a save cannot hold it. "
                "Call autoplay with it again."
            )
        return Said("\n".join([f"Resumed at round {chase.round}, step {step.depth}.", *notes]))


def _line(number: int, end: Step, cursor: Step) -> str:
    edited = ", on other dice" if end.opening.seed != cursor.opening.seed else ""
    edited = ", on another scenario" if end.opening.scenario != cursor.opening.scenario else edited
    return f"{number}. Round {end.round}, {count(end.depth, 'step')}{edited}: {end.text}"


def _carry(chase: "Chase", step: Step) -> tuple[Step, list[str]]:
    """Play the difference between two scenarios onto the end of a line."""
    system, root = chase.system, chase.game.cursor.root
    if step.opening.system is not system:
        raise ChaseError("That game has other rules, so the edit cannot be carried. Type resume.")
    old = system.prepare(validate(system.scenario, step.opening.scenario))
    opening, notes = step.opening._replace(scenario=root.opening.scenario), []
    for edit in system.edits(old, root.setup):
        try:
            if isinstance(edit, str):
                raise ChaseError(edit)
            played = referee.play(step, Order(edit, Riders()))
            assert isinstance(played, Step)
            step = chase.game.history.add(replace(played, opening=opening))
            notes.append(f"Ruling: {step.text}")
        except ChaseError as error:
            notes.append(f"Not carried: {error}")
    return step, notes


@dataclass(frozen=True)
class Dice(Control):
    """Say who rolls: `ask` waits for the table's dice at each roll, and `auto` rolls them here."""

    verb, also = "dice", ("dice table = ask {}", "table dice = ask {}")
    mode: str = word("MODE", "who rolls", choices=("ask", "auto"))
    who: str = word(
        "WHO",
        "people, with commas between; or players, quarry or pursuers; everyone if left out",
        "",
        suggests="person",
    )

    def run(self, chase: "Chase") -> Any:
        game, board = chase.game, chase.board()
        groups = {"quarry": board.side("quarry"), "pursuers": board.side("pursuer")}
        groups["players"] = board.side(players_side(board.setup))
        groups |= {person.name: (person,) for person in board.people}
        if self.who:
            typed = [self.who] if self.who in groups else re.split(", ?| and ", self.who)
            ids = {p.id for name in typed for p in groups[match(name, groups, "person or side")]}
            asked = {p.id for p in board.people if game.asks(p.id)}
            game.table_dice = frozenset(asked | ids if self.mode == "ask" else asked - ids)
        else:
            game.table_dice = frozenset([EVERYONE] if self.mode == "ask" else [])
        game.save()
        if game.pending and self.mode == "auto":
            return game.retry()
        names = [person for person in board.people if game.asks(person.id)]
        return Said(f"The table rolls for {listing(names)}." if names else "Dice are automatic.")


@dataclass(frozen=True)
class Roll(Control):
    """Give the roll that a step is waiting for; with no number, have it rolled."""

    verb = "roll"
    shown: str = word("N", "what the dice show, before modifiers", "")

    def run(self, chase: "Chase") -> Any:
        shown = Riders(roll=self.shown).rolls() if chase.pending else []
        return chase.game.answer(shown or [None])


@dataclass(frozen=True)
class Cancel(Control):
    """Back out of a step that is waiting for a roll."""

    verb = "cancel"

    def run(self, chase: "Chase") -> Said:
        if not (pending := chase.pending):
            raise ChaseError("No roll is wanted, so there is nothing to cancel.")
        chase.game.pending = None
        return Said(f"Cancelled: {pending.order.command}")


@dataclass(frozen=True)
class Status(Control):
    """Show where everyone stands."""

    verb = "status"

    def run(self, chase: "Chase") -> Said:
        return Said(repr(chase))


@dataclass(frozen=True)
class ShowActions(Control):
    """List the legal actions, with their cost and chance."""

    verb = "actions"

    def run(self, chase: "Chase") -> Any:
        return chase.legal_actions


@dataclass(frozen=True)
class ShowLog(Control):
    """Show the steps so far, with their arithmetic."""

    verb = "log"
    last: int | None = word("N", "only the last N", None)

    def run(self, chase: "Chase") -> Any:
        log = chase.log
        return type(log)(log[-self.last :]) if self.last and self.last > 0 else log


@dataclass(frozen=True)
class Save(Control):
    """Write the whole game to a file, to keep or to send."""

    verb = "save"
    path: str = word("FILE", "where to; NAME.json if left out", "")

    def run(self, chase: "Chase") -> Said:
        path = self.path or f"{stem(chase.name or 'chase')}.json"
        return Said(f"Saved to {chase.save(path)}.")


@dataclass(frozen=True)
class Help(Control):
    """List the commands, or explain one."""

    verb = "help"
    command: str = word("COMMAND", "the one to explain", "", suggests="command")

    def run(self, chase: "Chase") -> Said:
        return explain(self.command, chase.commands)


def riders(kind: type[Command]) -> tuple[notation.Arg, ...]:
    """The options that a command takes because it is a step."""
    is_step = issubclass(kind, Move | Action) and not kind.verbatim
    return notation.arguments(Riders) if is_step else ()


def explain(verb: str, table: Mapping[str, type[Command]]) -> Said:
    if verb:
        kind, _ = notation.find(verb, table)
        args = notation.arguments(kind) + riders(kind)
        rows = [f"  {str(arg).strip('[]'):24}  {arg.help}" for arg in args]
        if others := notation.other_verbs(kind):
            rows.append(f"Also typed as {listing(others, 'or')}.")
        return Said("\n".join([notation.usage(kind), notation.summary(kind), *rows]))
    groups: dict[str, list[str]] = {}
    for kind in table.values():
        first_sentence = notation.summary(kind).split(". ")[0].rstrip(".")
        groups.setdefault(kind.group, []).append(f"  {kind.verb:13} {first_sentence}.")
    rows = [row for group, listed in groups.items() for row in (group, *listed)]
    return Said("\n".join([*rows, "Type help COMMAND for its arguments."]))


COMMANDS = (
    *(Undo, Redo, Reroll, Rematch, Goto, Resume, Dice, Roll, Cancel),
    *(Status, ShowActions, ShowLog, Save, Help),
)
