"""History is a tree: undo moves a cursor, doing something else makes a sibling, nothing is lost."""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from .board import Setup
from .cells import Position, changed
from .events import Event
from .system import System
from .view import Entry, Side

SHORT_ID = 7  # the characters of an id that a user is shown, and may type


class Opening(NamedTuple):
    """What a tree grows from."""

    system: System
    scenario: dict[str, Any]
    seed: int


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


@dataclass(eq=False, repr=False)
class Step:
    """What happened, and the position after it. The root of a tree is a step with no parent."""

    opening: Opening
    setup: Setup
    parent: "Step | None" = None
    command: str = ""  # would repeat it, with the table's rolls
    typed: str = ""  # as a cell gave it; empty for a click
    who: str = ""
    side: Side | None = None
    round: int = 0
    ruling: bool = False
    rolls: tuple[int, ...] = ()
    attempt: int = 0  # how often it was rerolled; below 0 on the dice of a variation
    events: tuple[Event, ...] = ()
    changes: Position = field(default_factory=dict)
    id: str = ""

    def __post_init__(self) -> None:
        parent = self.parent
        self.position: Position = changed(parent.position, self.changes) if parent else {}
        self.depth: int = parent.depth + 1 if parent else 0
        self.drawn: int = parent.drawn + len(self.rolls) if parent else 0
        self.id = self.id or self.fingerprint(self.edited)

    def fingerprint(self, edited: bool) -> str:
        """The same play has the same id, so replayed cells find it and two saves merge."""
        parent = self.parent
        setup = self.setup.model_dump_json(exclude_defaults=True) if edited else ""
        source = parent.id if parent else (self.opening.system.name, self.opening.seed)
        what = (source, self.command, self.rolls, self.attempt, sorted(self.changes.items()), setup)
        return hashlib.sha256(repr(what).encode()).hexdigest()[:12]

    @property
    def edited(self) -> bool:
        return self.parent is None or self.setup is not self.parent.setup

    def back(self) -> Iterator["Step"]:
        """This step and those before it, newest first, without the root."""
        step = self
        while step.parent:
            yield step
            step = step.parent

    @property
    def root(self) -> "Step":
        step = self
        while step.parent:
            step = step.parent
        return step

    @property
    def text(self) -> str:
        return " ".join(event.text for event in self.events if not event.label)

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(event.rule for event in self.events if event.rule))

    @cached_property
    def entry(self) -> Entry:
        working = [event.working() for event in self.events if event.label]
        for item in working:  # the story has said who acts
            item["label"] = item["label"].removeprefix(f"{self.who}: ")
        return Entry(
            id=self.id,
            round=self.round,
            side=self.side,
            text=self.text,
            working=working,
            rules=self.rules,
            command=self.command,
            ruling=self.ruling,
        )

    def __repr__(self) -> str:
        sums = [f"  {event} ({event.rule})" for event in self.events if event.label]
        return "\n".join([f"Ruling: {self.text}" if self.ruling else self.text, *sums])


class History:
    """Every step under one name. It has a root for each scenario and seed that was played."""

    def __init__(self) -> None:
        self.steps: dict[str, Step] = {}
        self.children: dict[str, list[Step]] = {}
        self.onward: dict[str, Step] = {}  # where redo goes

    def add(self, step: Step) -> Step:
        """The step, or its twin if it was played before."""
        step = self.steps.setdefault(step.id, step)
        if step.parent:
            if step not in (siblings := self.children.setdefault(step.parent.id, [])):
                siblings.append(step)
            self.onward[step.parent.id] = step
        return step

    def follow(self, end: Step) -> None:
        """Make redo lead to this step."""
        self.onward.update({step.parent.id: step for step in end.back() if step.parent})

    def lines(self) -> list[Step]:
        """The last step of every line, oldest first."""
        return [s for s in self.steps.values() if s.parent and s.id not in self.children]

    def copy(self) -> "History":
        other = History()
        other.steps, other.onward = dict(self.steps), dict(self.onward)
        other.children = {id: list(steps) for id, steps in self.children.items()}
        return other
