"""The commands that need the notebook and not just a chase: those that open one, and help.

To add one, subclass ShellCommand and list it in COMMANDS. Parsing, help, completion and the
reference page then know it.
"""

from dataclasses import MISSING, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from .. import controls, scenarios, systems
from ..chase import Chase, command_table
from ..core.autosave import FOLDER
from ..core.errors import ChaseError
from ..core.notation import Command, flag, option, word

if TYPE_CHECKING:
    from ..lessons import Course, Lesson
    from .shelf import Shelf

_SEED = "fixes the dice; if left out, the seed that this scenario last had here, or a new one"


@dataclass(frozen=True)
class Header(Command):
    """Open the scenario in the rest of the cell, at its start, and show its tracker."""

    verb = "%%chase"
    name: str = word("NAME", "its variable, and the name of its saves; chase if left out", "")
    seed: int | None = option("N", _SEED, None)
    no_save: bool = flag("write nothing to disk")

    def open(self, shelf: "Shelf", scenario: str) -> Chase:
        name, folder = shelf.name(self.name, "chase"), None if self.no_save else FOLDER
        return shelf.keep(Chase.from_yaml(scenario, self.seed, name, folder, shelf.first_line))


@dataclass(frozen=True)
class ShellCommand(Command):
    group = "Opening a chase"

    def run(self, shelf: "Shelf", chase: Chase | None) -> object:
        """Returns what to show. `chase` is the one named, or else the latest, if there is one."""
        raise NotImplementedError


@dataclass(frozen=True)
class New(ShellCommand):
    """Set up a chase from names alone. Its numbers are assumed until you `set` them. With no names,
    it shows a form."""

    verb = "new"
    quarry: tuple[str, ...] = word("QUARRY...", "who flees; quote a name that has spaces")
    from_: tuple[str, ...] = option("PURSUER...", "who gives chase", MISSING)
    rules: str = option("RULES", "the rule system", choices=systems.NAMES)
    name: str = option("NAME", "its variable; one like vera_from_cultist if left out")
    seed: int | None = option("N", _SEED, None)

    def make(self, shelf: "Shelf", sheets: dict[str, object] | None = None) -> Chase:
        # Not one default for all: unrelated chases would share their saves, and so their dice.
        name = shelf.name(self.name, " ".join([*self.quarry[:1], "from", *self.from_[:1]]))
        chase = Chase.new(self.quarry, self.from_, self.rules, sheets, seed=self.seed, name=name)
        return shelf.keep(chase)

    def run(self, shelf: "Shelf", chase: Chase | None) -> Chase:
        return _introduced(self.make(shelf), self.name)


@dataclass(frozen=True)
class Load(ShellCommand):
    """Open a scenario file at its start, or a saved game where it was left."""

    verb = "load"
    path: str = word("FILE", "a scenario in YAML, or a saved game")
    name: str = option("NAME", "its variable; the file's name if left out")
    seed: int | None = option("N", "fixes a scenario's dice; a saved game keeps its own", None)

    def run(self, shelf: "Shelf", chase: Chase | None) -> Chase:
        name = shelf.name(self.name, Path(self.path).name.partition(".")[0])
        return _introduced(shelf.keep(Chase.load(self.path, self.seed, name)), self.name)


@dataclass(frozen=True)
class Ready(ShellCommand):
    """Open one of the scenarios that come with the package; with no name, list them."""

    verb = "ready"
    scenario: str = word("SCENARIO", "which one", "", suggests="scenario")
    name: str = option("NAME", "its variable; the scenario's name if left out")
    seed: int | None = option("N", _SEED, None)

    def make(self, shelf: "Shelf") -> Chase:
        name = shelf.name(self.name, scenarios.ready(self.scenario).name)
        return shelf.keep(Chase.ready(self.scenario, seed=self.seed, name=name))

    def run(self, shelf: "Shelf", chase: Chase | None) -> Chase | str:
        if not self.scenario:
            return f"{scenarios.catalogue()!r}\nType %chase ready NAME to open one."
        return _introduced(self.make(shelf), self.name)


@dataclass(frozen=True)
class TakeLesson(ShellCommand):
    """Take a lesson or a drill; with no name, list them with your progress."""

    verb, group = "lesson", "Learning the rules"
    name: str = word("NAME|FILE", "from the list, or a teacher's .yaml file", "", suggests="lesson")
    seed: int | None = option("N", "fixes a drill's numbers, and a whole chase's dice", None)

    def run(self, shelf: "Shelf", chase: Chase | None) -> "Lesson | Course":
        room = shelf.classroom
        return room.open(self.name, self.seed) if self.name else room.course


@dataclass(frozen=True)
class ExportLesson(ShellCommand):
    """Write the line just played as a lesson, with its notes as the questions and the replies."""

    verb, group = "lesson export", TakeLesson.group
    path: str = word("FILE", "a new .yaml file")

    def run(self, shelf: "Shelf", chase: Chase | None) -> str:
        from ..lessons import export

        if not chase:
            raise ChaseError("There is no chase to make a lesson of. Open one, and play a line.")
        return f"Wrote {export(chase, self.path)}. To take it, type lesson {self.path}"


def _introduced(chase: Chase, asked: str) -> Chase:
    if not asked:
        print(f"In your cells, this chase is {chase.name}.")
    return chase


@dataclass(frozen=True)
class Help(ShellCommand):
    __doc__ = controls.Help.__doc__

    verb, group = controls.Help.verb, controls.Help.group
    command: str = word("COMMAND", "the one to explain", "", suggests="command")

    def run(self, shelf: "Shelf", chase: Chase | None) -> str:
        return controls.explain(self.command, table(chase))


COMMANDS: dict[str, type[Command]] = {
    kind.verb: kind for kind in (New, Ready, Load, TakeLesson, ExportLesson, Help)
}


def table(chase: Chase | None) -> dict[str, type[Command]]:
    """All that `%chase` takes. With no chase, the default rules stand in."""
    own = chase.commands if chase else command_table(systems.NAMES[0])
    return {**COMMANDS, **own, **COMMANDS}
