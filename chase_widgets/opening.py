"""From a scenario or a save to a game that is ready to play."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from . import importing, systems
from .core import saves
from .core.autosave import Autosave
from .core.documents import bounded
from .core.errors import ChaseError, expect
from .core.game import Game
from .core.history import History, Opening, Step, fresh_seed
from .core.scenario import Mistake, fold, validate
from .core.system import System


class Home(NamedTuple):
    """Where a game is autosaved. With no name or no folder, nowhere."""

    name: str
    folder: str | Path | None

    def open(self) -> tuple[History, Autosave | None]:
        """With all that was played under this name before."""
        expect(self.folder, str | Path | None, "folder is a path, or None")
        if not (self.name and self.folder):
            return History(), None
        expect(self.name, str, "A chase's name is text")
        autosave = Autosave(self.name, self.folder, systems.system)
        return autosave.history, autosave


def from_scenario(scenario: Any, seed: int | None, home: Home, beside: str | Path = ".") -> Game:
    if not isinstance(scenario, Mapping):
        raise ChaseError("A scenario is keys with values. Begin with quarry: and pursuers:.")
    if seed is not None and type(seed) is not int:
        raise ChaseError(f"A seed is a whole number, not {seed!r}.")
    expect(beside, str | Path, "beside is a folder")
    system = _system(bounded(scenario))
    written = validate(system.scenario, importing.embed(scenario, Path(beside), system.name))
    setup = system.prepare(written)
    history, autosave = home.open()  # last, so that a mistake disturbs no game in play
    if seed is None:  # the same scenario keeps its dice, so that Run All replays it
        same = (s for s in reversed(history.steps.values()) if not s.parent and s.setup == setup)
        seed = next((root.opening.seed for root in same), fresh_seed())
    root = history.add(Step(Opening(system, written.stated(), seed), setup))
    return Game(history, root, autosave, home.folder)


def _system(scenario: Mapping[str, Any]) -> System:
    rules = next((value for key, value in scenario.items() if fold(key) == "rules"), None)
    try:
        return systems.system(str(rules or systems.NAMES[0]))
    except ChaseError as error:
        raise Mistake(["rules"], str(error)) from None


def from_save(text: str, source: object, home: Home) -> Game:
    saved = History()
    bookmark = saves.read(text, source, saved, systems.system).bookmark
    if not saved.steps:
        raise ChaseError(f"{source} holds no game.")
    history, autosave = home.open()
    for step in saved.steps.values():
        history.add(step)
    cursor = history.steps[bookmark.step if bookmark else list(saved.steps)[-1]]
    history.follow(cursor)
    game = Game(history, cursor, autosave, home.folder)
    if bookmark:
        game.seat(bookmark)
    return game
