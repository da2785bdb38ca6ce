"""The commands that make a step: what people do, and what the game master rules."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

from .notation import Command
from .view import Arrow

if TYPE_CHECKING:
    from .board import Board, Person

P = TypeVar("P", bound="Person")
B = TypeVar("B", bound="Board[Any, Any]")


@dataclass(frozen=True)
class Offer:
    """An action as it stands now. It prints as its command."""

    title: str
    detail: str = ""
    cost: int | None = None
    chance: float | None = None  # None: no roll
    command: str = ""
    terms: str = ""  # +4 vs TN 12
    arrow: Arrow | None = None

    def __str__(self) -> str:
        return self.command

    __repr__ = __str__


@dataclass(frozen=True)
class Move(Command, Generic[B]):
    """A command that makes a step."""

    def play(self, board: B) -> "Move[B]":
        """Do it; return it as the log should spell it."""
        raise NotImplementedError


@dataclass(frozen=True)
class Ruling(Move[B]):
    """The game master's word (G1)."""

    group = "Rulings"


@dataclass(frozen=True)
class Action(Command, Generic[B, P]):
    """Something that a person does."""

    rule: ClassVar[str]

    def meant(self, board: B, me: P) -> "Action[B, P]":
        """What someone who typed this had in mind, which may go by another verb."""
        return self

    def settle(self, board: B, me: P) -> Self:
        """Fill in what was left unsaid. Raises ChaseError for what no ruling could mean."""
        return self

    def check(self, board: B, me: P) -> None:
        """Raise a Refusal if the rules forbid it."""

    def perform(self, board: B, me: P) -> None:
        raise NotImplementedError

    def offer(self, board: B, me: P) -> Offer:
        raise NotImplementedError


class Prompted(NamedTuple):
    """A button for a command that is no action, or for its form."""

    title: str
    detail: str
    command: str
    asks: bool = False


Rank = Literal["primary", "bar", "link", "more"]
Policy = Callable[[B, P], Action[B, P]]  # its actions must be settled and legal
AnyAction = Action[Any, Any]  # under whichever rules
