"""What a rule system hands to the rest of the package."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from .actions import Move, Policy
from .board import Board, Setup
from .guide import Guide
from .notation import Command
from .probes import Probes
from .scenario import Model

Shorthands = Mapping[type[Model], Mapping[str, object]]  # by key, or "" for the whole: a type


@dataclass(frozen=True)
class System:
    """A rule system, as the rest of the package knows it."""

    name: str
    title: str
    board: type[Board[Any, Any]]
    scenario: type[Model]  # what users write
    setup: type[Setup]  # what saves hold
    prepare: Callable[[Any], Setup]  # from the one to the other
    edits: Callable[[Any, Any], Iterable[Move[Any] | str]]  # rulings from one setup to another
    commands: Sequence[type[Command]]
    policies: Mapping[str, Policy[Any, Any]]
    probes: Probes
    package: str  # holds rulebook.yaml
    guide: Guide
    shorthands: Shorthands = field(default_factory=dict)  # what else the JSON Schema must accept
    headings: Mapping[str, Sequence[str]] = field(default_factory=dict)  # of a person's dials
