"""A game in progress: a history, a cursor in it, the table's dice, and the autosave."""

import time
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from . import referee
from .autosave import Autosave
from .errors import ChaseError
from .history import SHORT_ID, History, Step
from .policy import Plan
from .records import Bookmark
from .referee import Order, Pending

EVERYONE = "*"  # in `table_dice`: latecomers too


class SaveWarning(UserWarning):
    """A step could not be saved."""


class Modes(NamedTuple):
    """What a variation may change, besides the step."""

    onward: dict[str, Step]  # where redo leads
    table_dice: frozenset[str]
    autoplay: dict[str, Plan]


class Game:
    def __init__(
        self,
        history: History,
        cursor: Step,
        autosave: Autosave | None = None,
        folder: str | Path | None = None,
    ) -> None:
        self.history, self.cursor = history, cursor
        self.folder = folder  # where it would be saved, if it had a name
        self._unsaved = False
        self.pending: Pending | None = None
        self.table_dice: frozenset[str] = frozenset()  # the ids of those who roll their own
        self.autoplay: dict[str, Plan] = {}  # by person or side; see `policy.cast`
        self.anchor: Step | None = None  # where the game stands while a variation is open
        self.anchored = Modes({}, frozenset(), {})  # and how it was left
        self.save_error = ""
        self._recall(autosave)

    def _recall(self, autosave: Autosave | None) -> None:
        self.autosave = autosave
        self.left = autosave.bookmark if autosave else None  # the game as an earlier run left it
        # Until play here proves to be more than the old cells run again, the bookmark stays.
        self.live = self.left is None
        line = self.history.steps[self.left.step].back() if self.left else ()
        self._replayed = Counter(step.typed for step in line if step.typed)

    def attach(self, autosave: Autosave) -> None:
        """Save from now on, as if the game had been played under that name from its start."""
        played, self.history = self.history, autosave.history
        self._recall(autosave)
        for step in played.steps.values():
            (self._add if step.parent else self.history.add)(step)
        self.history.onward |= {id: self.history.steps[s.id] for id, s in played.onward.items()}
        self.cursor = self.history.steps[self.cursor.id]
        if self._unsaved:
            self.save()

    @property
    def saving(self) -> bool:
        return bool(self.autosave and not self.autosave.closed and not self.save_error)

    def asks(self, id: str) -> bool:
        """Whether the table rolls for this person. A roll under no id is never asked for."""
        return bool(id) and not self.table_dice.isdisjoint((id, EVERYONE))

    def play(self, order: Order) -> Step | Pending:
        if self.pending:
            raise ChaseError(f"A roll is wanted first: {self.pending!r} To back out, type cancel.")
        return self._attempt(self.cursor, self.dealt(order))

    def dealt(self, order: Order) -> Order:
        """A variation has dice of its own, or trying a move would show how it is going to fall."""
        return replace(order, attempt=-1) if self.anchor else order

    def answer(self, shown: Sequence[int | None]) -> Step | Pending:
        if not self.pending:
            raise ChaseError("No roll is wanted. To be asked for each roll, type dice ask.")
        return self._attempt(self.pending.before, self.pending.answered(shown))

    def retry(self) -> Step | Pending:
        """Go on with the waiting step, now that someone else may be rolling."""
        return self.answer([])

    def reroll(self, order: Order) -> Step | Pending:
        """Play the last step's order again, on fresh dice."""
        last = self.cursor
        assert last.parent
        attempt = min(last.attempt, 0) - 1 if self.anchor else abs(last.attempt) + 1
        return self._attempt(last.parent, replace(order, rolls=(), attempt=attempt))

    def _attempt(self, before: Step, order: Order) -> Step | Pending:
        result = referee.play(before, order, self.asks)
        if isinstance(result, Pending):
            self.pending = result
            return result
        return self.accept(result)

    def accept(self, step: Step) -> Step:
        """Go on to a step that has just been played."""
        return self.go(self._add(step))

    def _add(self, step: Step) -> Step:
        self._replayed[step.typed] -= 1
        if step.id not in self.history.steps and self._replayed[step.typed] < 0:
            self.live = self.live or not self.anchor
        return self.history.add(step)

    def step(self, name: str) -> Step:
        """By its number in the log, or else in the game that a variation left; or by its id."""
        steps = (*(self.anchor or self.cursor).back(), *self.cursor.back(), self.cursor.root)
        line = {str(step.depth): step for step in steps}
        begun = (step for id, step in self.history.steps.items() if id[:SHORT_ID] == name)
        if not (step := self.history.steps.get(name) or line.get(name) or next(begun, None)):
            raise ChaseError(f'There is no step "{name}". This line has {len(line) - 1}.')
        return step

    def go(self, step: Step) -> Step:
        self.cursor, self.pending = step, None
        self.save()
        return step

    def leave_variation(self) -> None:
        """Put back all but the cursor."""
        if self.anchor:
            self.anchor, (self.history.onward, self.table_dice, self.autoplay) = None, self.anchored

    def resume(self, step: Step) -> list[str]:
        """Returns the people and sides whose policy could not be brought back."""
        self.leave_variation()
        lost = self.seat(self.left) if self.left and step.id == self.left.step else []
        self.live, self.left = True, None
        self.history.follow(step)
        self.go(step)
        return lost

    def seat(self, mark: Bookmark) -> list[str]:
        """Restore who rolls and who is played. A user's function stays only if it is still here."""
        self.table_dice = frozenset(mark.table_dice)
        policies = self.history.steps[mark.step].opening.system.policies
        plans = self.autoplay | {
            key: Plan(name, policies[name]) for key, name in mark.autoplay if name in policies
        }
        self.autoplay = {key: plans[key] for key, _ in mark.autoplay if key in plans}
        return [key for key, _ in mark.autoplay if key not in plans]

    def bookmark(self) -> Bookmark:
        step, modes = (self.anchor, self.anchored) if self.anchor else (self.cursor, self)
        names = {policy: name for name, policy in step.opening.system.policies.items()}
        played = tuple((key, names.get(plan.choose, "")) for key, plan in modes.autoplay.items())
        return Bookmark(step.id, tuple(sorted(modes.table_dice)), time.time(), played)

    def save(self) -> None:
        """A failed write is said loudly, and play goes on."""
        self._unsaved = not self.autosave
        if not self.autosave or self.autosave.closed or not self.history.children:
            return
        try:
            self.autosave.write(self.cursor, self.bookmark() if self.live else None)
            self.save_error = ""
        except OSError as error:
            self.save_error = (
                f"This chase is NOT being saved in {self.autosave.base.parent.name}: "
                f"{error.strerror or error}. Play goes on; type save PATH to keep it elsewhere."
            )
            warnings.warn(self.save_error, SaveWarning, stacklevel=1)
