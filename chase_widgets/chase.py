"""`Chase`: the one object behind the tracker, the magics and your cells."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

from . import controls, importing, opening, scenarios, systems, teaching
from .core import notation, referee, rulings, saves
from .core.actions import Offer
from .core.autosave import FOLDER
from .core.board import AnyBoard, Outcome
from .core.documents import by_line, read_yaml
from .core.errors import ChaseError, expect
from .core.files import read_text
from .core.game import Game
from .core.notation import Command
from .core.referee import Order, Pending, Riders
from .core.system import System
from .core.view import View
from .core.words import match
from .exports.command import Export
from .exports.snapshot import Snapshot
from .inspection import Actions, Log, Participant, People, as_method, methods
from .opening import Home
from .players import ViewPlayers
from .presenter import Presenter
from .questions import commands as questions
from .questions.asking import Questions
from .questions.autoplay import Autopilot


class Chase(Questions):
    """A chase: its scenario, every line played in it, and the position now.

    `chase.do("move --caution 1")` and `chase.move(caution=1)` are the same step. A chase with a
    `name` is saved after every step, in `folder`. A notebook or a tracker names one that has none.
    """

    def __init__(
        self,
        scenario: Mapping[str, Any],
        seed: int | None = None,
        name: str = "",
        folder: str | Path | None = FOLDER,
    ) -> None:
        with by_line(""):
            self._hold(opening.from_scenario(scenario, seed, Home(name, folder)), name)

    @classmethod
    def from_yaml(
        cls,
        text: str,
        seed: int | None = None,
        name: str = "",
        folder: str | Path | None = FOLDER,
        first_line: int = 1,
        beside: str | Path = ".",
    ) -> Self:
        """A `sheet:` in the scenario is looked for in the folder `beside`."""
        with by_line(text, first_line):
            scenario = read_yaml(text, first_line)
            return cls.from_game(
                opening.from_scenario(scenario, seed, Home(name, folder), beside), name
            )

    @classmethod
    def new(
        cls,
        quarry: str | Sequence[str],
        pursuers: str | Sequence[str],
        rules: str = "",
        sheets: Mapping[str, Any] | None = None,
        **how: Any,
    ) -> Self:
        """A chase from names alone. Numbers that `sheets` does not give are assumed until `set`."""
        system = systems.system(rules or systems.NAMES[0])
        expect(sheets, Mapping | None, "sheets gives each name its numbers, as a dict")
        for side in (quarry, pursuers):
            expect(side, Iterable, "A side is a name, or a list of names")
        sides = ([side] if isinstance(side, str) else side for side in (quarry, pursuers))
        fleeing, hunting = ([{n: (sheets or {}).get(n)} for n in map(str, side)] for side in sides)
        return cls({"rules": system.name, "quarry": fleeing, "pursuers": hunting}, **how)

    @classmethod
    def ready(cls, scenario: str, **how: Any) -> Self:
        """One of the scenarios that come with the package. `scenarios.catalogue()` lists them."""
        return cls.from_yaml(scenarios.ready(scenario).text, **how)

    @classmethod
    def load(
        cls,
        path: str | Path,
        seed: int | None = None,
        name: str = "",
        folder: str | Path | None = FOLDER,
    ) -> Self:
        """Open a scenario at its start, or a saved game where it was left."""
        text = read_text(path, saves.MAX_CHARACTERS)
        if not saves.is_save(text):
            try:
                return cls.from_yaml(text, seed, name, folder, beside=Path(path).parent)
            except ChaseError as error:
                raise ChaseError(f"{path}: {error}") from None
        return cls.from_game(opening.from_save(text, path, Home(name, folder)), name)

    @classmethod
    def from_game(cls, game: Game, name: str = "") -> Self:
        """Around a game that is already open."""
        chase = cls.__new__(cls)
        chase._hold(game, name)
        return chase

    def _hold(self, game: Game, name: str) -> None:
        self.game, self.name = game, name
        self.revision = 0  # rises with every change, so that a stale click can be told
        self.lock = threading.RLock()  # clicks may arrive on another thread while a cell runs
        self.presenter = Presenter(self)
        self.aids = teaching.Aids(self)
        self.autopilot = Autopilot(game)
        self._watchers: list[Callable[[], None]] = []

    # Playing.

    def do(
        self,
        command: str | Offer | controls.Control,
        rolls: Iterable[int] = (),
        *,
        clicked: bool = False,
    ) -> Any:
        """Run a command, and return what happened. A refusal raises ChaseError."""
        with self.lock:
            before = self._standing()
            try:
                return self._run(command, rolls, clicked, before)
            except KeyboardInterrupt:  # it may fall between a step, its save and its display
                if self.game.cursor is not before[0]:
                    self.game.save()
                self._announce(before)
                raise

    def _run(
        self, command: object, rolls: Iterable[int], clicked: bool, before: tuple[object, ...]
    ) -> Any:
        try:
            if isinstance(command, controls.Control):
                return command.run(self)
            order = self.read(str(command), rolls, clicked)
            result = self.game.play(order) if isinstance(order, Order) else order.run(self)
            return self.autopilot.follow(order, result, clicked)
        finally:
            self._announce(before)

    def _announce(self, before: tuple[object, ...]) -> None:
        if self._standing() != before:
            self.revision += 1
            for watcher in list(self._watchers):
                watcher()

    def read(
        self, text: str, rolls: Iterable[int] = (), clicked: bool = False
    ) -> "Order | controls.Control":
        """What a line of notation asks for."""
        expect(rolls, Iterable, "rolls is a list, such as [81, 2]")
        kind, rest = notation.find(text, self.commands)
        if issubclass(kind, controls.Control):
            control: controls.Control = notation.parse(kind, rest)[0]
            if list(rolls):
                raise ChaseError(f"{kind.verb} takes no rolls.")
            return control.named(self.names)
        command, riders = notation.parse(kind, rest, Riders)
        given = rolls if isinstance(rolls, str) else ",".join(map(str, rolls))  # "81" is one roll
        shown = (*riders.rolls(), *Riders(roll=given).rolls())
        order = Order(command, riders, shown, typed="" if clicked else f"{command} {shown}")
        return importing.JoinFiles(order) if importing.names_files(command) else order

    def _standing(self) -> tuple[object, ...]:
        game = self.game
        modes = game.table_dice, game.anchor, dict(self.autopilot.plans), self.aids.key
        return game.cursor, game.pending, game.left, game.save_error, game.autosave, *modes

    def watch(self, watcher: Callable[[], None]) -> Callable[[], None]:
        """Call `watcher` after every change, until the function returned is called."""
        if not callable(watcher):
            raise ChaseError(f"watch takes a function, and not {watcher!r:.40}.")
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def undo(self) -> Any:
        return self.do("undo")

    def redo(self) -> Any:
        return self.do("redo")

    def __getattr__(self, name: str) -> Callable[..., Any]:
        """Every command is a method: `chase.end_turn()`, `chase.attack("Vera", rolls=[12])`."""
        kinds = {} if name.startswith("_") or "game" not in vars(self) else methods(self.commands)
        if name not in kinds:
            raise AttributeError(f"'Chase' object has no attribute '{name}'", name=name, obj=self)
        return as_method(self, name, kinds[name])

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *methods(self.commands)]

    def copy(self) -> Self:
        """The same game, to try things on. It writes no saves."""
        with self.lock:
            game = Game(self.game.history.copy(), self.game.cursor)
            game.pending, game.table_dice = self.game.pending, self.game.table_dice
            return self.from_game(game, self.name)

    __copy__ = copy

    def save(self, path: str | Path) -> Path:
        """Write every line of the game as one JSON file, which `Chase.load` opens."""
        with self.lock:
            return saves.keep(path, [*self.game.history.steps.values(), self.game.bookmark()])

    def autosave(self, name: str = "") -> None:
        """Name a chase that has no name, after its title if none is given, and so keep it saved."""
        with self.lock:
            if self.game.folder and not self.name:
                before, self.name = self._standing(), name or self.title
                if autosave := Home(self.name, self.game.folder).open()[1]:
                    self.game.attach(autosave)
                self._announce(before)

    # Looking.

    @property
    def system(self) -> System:
        return self.game.cursor.opening.system

    @property
    def commands(self) -> Mapping[str, type[Command]]:
        return command_table(self.system.name)

    def board(self) -> AnyBoard:
        """A scratch board at the present position."""
        return referee.board_at(self.game.cursor)

    def names(self, kind: str) -> list[str]:
        """The names that commands take: of each "person", "location" and so on."""
        return list(self.commands if kind == "command" else self.board().names(kind))

    @property
    def title(self) -> str:
        return self.game.cursor.setup.title or self.presenter.working_title()

    @property
    def seed(self) -> int:
        return self.game.cursor.opening.seed

    @property
    def round(self) -> int:
        return self.board().clock.round

    @property
    def turn(self) -> str | None:
        """The name of whoever has the turn."""
        board = self.board()
        turn = None if board.clock.over else board.clock.turn
        return board.by_id(turn).name if turn else None

    @property
    def deciding(self) -> str | None:
        """Whoever the next action is for: the target of an attack replies out of turn."""
        me = referee.chooser(self.board())
        return me.name if me else None

    @property
    def outcome(self) -> Outcome | None:
        return self.board().outcome

    @property
    def pending(self) -> Pending | None:
        """The roll that the table owes, with `dice ask`."""
        return self.game.pending

    @property
    def sentence(self) -> str:
        """The state of the chase in one plain sentence (G4)."""
        return "".join(text for text, _ in self.board().scene().sentence)

    @property
    def legal_actions(self) -> Actions:
        board = self.board()
        if not board.clock.started:
            return Actions([Offer("Start the chase", command="start")])
        return Actions(referee.legal(board).values())

    @property
    def log(self) -> Log:
        return Log(list(self.game.cursor.back())[::-1])

    @property
    def people(self) -> People:
        return People(Participant(self, person.id) for person in self.board().people)

    def __getitem__(self, name: str) -> Participant:
        board = self.board()
        return Participant(self, board.person(match(str(name), board.names("person"), "person")).id)

    def __iter__(self) -> Iterator[Participant]:
        return iter(self.people)

    def __contains__(self, name: object) -> bool:
        return str(name).casefold() in map(str.casefold, self.names("person"))

    def view(self) -> View:
        with self.lock:
            return self.aids.dress(self.presenter.view())

    def __repr__(self) -> str:
        from .render import as_text

        return as_text(self.view())

    def _repr_html_(self) -> str:
        from .render import as_html

        return as_html(self.view())


@cache
def command_table(rules: str) -> dict[str, type[Command]]:
    """Every command under one system, by its verb."""
    kinds: list[type[Command]] = [*rulings.COMMANDS, *systems.system(rules).commands]
    kinds += controls.COMMANDS
    kinds += teaching.COMMANDS
    kinds += questions.COMMANDS
    kinds += (ViewPlayers, Snapshot, Export)
    return {kind.verb: kind for kind in kinds}
