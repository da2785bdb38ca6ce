"""What a rule system gives its learners: a checklist, advice, worked numbers and drills."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from .history import Step


class Advice(NamedTuple):
    text: str
    rule: str


class Derived(NamedTuple):
    """A number that the rules work out, and its sum."""

    name: str  # actions
    working: str  # 1 + MOV 8 − 7 (Jonah, the slowest) = 2
    rule: str


class Drill(NamedTuple):
    title: str
    deal: Callable[[Random], dict[str, Any]]  # a lesson's step, with a scenario of its own


@dataclass(frozen=True)
class Guide:
    checklist: Mapping[str, Advice]  # in the order of play
    due: Callable[[Any], str]  # a board's item of the checklist
    advise: Callable[[Any, "Step"], Iterable[Advice]]  # on a board, and the line that led to it
    derive: Callable[[Any, Any], Iterable[Derived]]  # on a board, for one person
    drills: Mapping[str, Drill]
