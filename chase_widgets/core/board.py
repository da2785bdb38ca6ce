"""The board: a rule system's pieces, and all that its rules can do with them.

A rule is a function of a board. It reads and writes cells, asks the dice, reports events, and
names what follows from it with `board.then`. Each effect named so is tabled by itself for the
odds, under just the cells that it reads, so small effects keep the odds fast.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    Literal,
    NamedTuple,
    Self,
    TypeVar,
    TypeVarTuple,
)

from pydantic import Field

from .actions import Action, P, Prompted, Rank
from .cells import Cell, Draft, Holder, Key, Piece, Position
from .dials import Dial
from .dice import Question, T
from .errors import ChaseError
from .scenario import Model, Objectives, Text
from .seam import Seam, Table
from .sides import OPPOSITE
from .view import Scene, Side, Sight, Span, Tone
from .words import capital, listing

if TYPE_CHECKING:
    from .history import Step

Fate = Literal["escaped", "caught"]
Status = Literal[Fate, "out"]  # out: a pursuer no longer
Effect = tuple[Callable[..., None], tuple[Any, ...]]  # a rule and its arguments


class Person(Piece):
    status = Cell[Status | None](None)
    reason = Cell("")  # completes "Vera escaped: ..."

    side: Side

    @property
    def running(self) -> bool:
        return self.status is None

    @property
    def fate(self) -> Fate | None:
        status = self.status
        return None if status == "out" else status

    def facts(self) -> dict[str, Any]:
        """What a cell sees of this person, as `chase["Vera"].hp`."""
        return {"name": self.name, "side": self.side, "fate": self.fate, "reason": self.reason}

    def condition(self) -> dict[str, Any]:
        """What the chase has done to them, to carry back to their sheet."""
        return {}


def spans(people: Sequence[Person]) -> list[Span]:
    """Names for a sentence, each in its side's colour."""
    found: list[Span] = []
    shown = people if len(people) <= 3 else people[:2]
    for n, person in enumerate(shown):
        found += [(" and " if n == len(people) - 1 else ", ", "")] if n else []
        found.append((person.name, person.side))
    return found + ([(f" and {len(people) - 2} more", "")] if len(shown) < len(people) else [])


class Clock(Piece):
    round = Cell(0)
    turn = Cell[str | None](None)  # the id of whoever has it
    started = Cell(False)
    over = Cell(False)
    ended = Cell("")  # the game master's reason, if the chase was called off
    last_out = Cell[tuple[str, ...]](())  # whose leaving ended it; `reopen` brings them back


class Outcome(NamedTuple):
    kind: Literal["escaped", "caught", "mixed", "ended"]
    reason: str

    def __str__(self) -> str:
        return self.reason


class Setup(Model):
    """What play seldom changes. An edit makes a new one, and undo brings back the old."""

    title: Text = ""
    objectives: Objectives = Field(default_factory=dict)


S = TypeVar("S", bound=Setup)
Mine = TypeVar("Mine", bound=Hashable)
Seen = TypeVar("Seen", bound=Hashable)
Args = TypeVarTuple("Args")


class Board(Holder, ABC, Generic[S, P]):
    """A setup and a position, as pieces. A rule system is a subclass."""

    setup: S
    people: list[P]  # in the scenario's order, quarry first

    def __init__(self, setup: S, position: Position, seam: Seam | None = None) -> None:
        self.position, self.cells = position, Draft(position)
        self.seam: Seam = seam or Table(seed="")
        self.effects: list[Effect] = []  # named by the rule that is running
        self.clock = Clock(self, "chase", "the chase")
        self.people = []
        self.revise(setup)

    # What rules use.

    def then(self, rule: Callable[[Self, *Args], None], *args: *Args) -> None:
        """Let `rule` follow, once this one has returned. Its arguments must be hashable."""
        self.effects.append((rule, args))

    def roll(self, question: Question[T], who: Piece, purpose: str, rule: str) -> T:
        return self.seam.roll(question, who, purpose, rule)

    def tell(self, rule: str, template: str, **facts: object) -> None:
        """Report a sentence of the story."""
        self.seam.report(rule, "", template, "", facts)

    def work(
        self, rule: str, label: str, template: str, tone: Tone = "", /, **facts: object
    ) -> None:
        """Report a sum. It joins the last roll if that roll's purpose is its label."""
        self.seam.report(rule, label, template, tone, facts)

    def least(
        self,
        measure: Callable[[Self, Mine, Seen], tuple[int, T] | None],
        mine: Mine,
        sight: Callable[[Self, P], Seen | None],
        others: Sequence[P],
    ) -> T | None:
        """Look over a crowd. `sight` says what matters of each, or None to pass them over, and
        `measure` weighs that against `mine` as (size, answer). The first smallest one's answer.

        `measure` reads no cells, and the rule looks before it writes any. The odds then depend on
        the answer, not on every combination of everyone's cells.
        """
        sights = (seen for other in others if (seen := sight(self, other)) is not None)
        found = [value for seen in sights if (value := measure(self, mine, seen))]
        return min(found, key=lambda value: value[0])[1] if found else None

    def next_round(self) -> None:
        """Count a round. Rules that depend on time keep a counter of their own, which saturates."""
        self.clock.round += 1

    def leave(self, who: P, status: Status, reason: str) -> None:
        """Take someone out of the chase."""
        who.status, who.reason = status, reason
        if (conclude, (who.side,)) not in self.effects:
            self.then(conclude, who.side)

    def side(self, side: Side) -> tuple[P, ...]:
        return self._sides[side]

    def opponents(self, me: P) -> tuple[P, ...]:
        return self._sides[OPPOSITE[me.side]]

    def person(self, name: str) -> P:
        return self._named[name]

    def by_id(self, id: str) -> P:
        return self._ids[id]

    def revise(self, setup: S) -> None:
        """Play on with a new setup. Pieces keep their identity."""
        self.setup = setup
        self.seat()
        self._named = {person.name: person for person in self.people}
        self._ids = {person.id: person for person in self.people}
        self._sides = {
            side: tuple(person for person in self.people if person.side == side)
            for side in ("quarry", "pursuer")
        }

    # What runs them.

    def resolve(self) -> None:
        """Apply the effects in order, each with its own consequences before the next."""
        agenda, self.effects = self.effects[::-1], []
        while agenda:
            rule, args = agenda.pop()
            rule(self, *args)
            agenda += self.effects[::-1]
            self.effects = []

    @property
    def outcome(self) -> Outcome | None:
        if not self.clock.over:
            return None
        if self.clock.ended:
            return Outcome("ended", capital(self.clock.ended.rstrip(".")) + ".")
        alike: dict[tuple[Fate, str], list[P]] = {}
        for quarry in self.side("quarry"):
            if quarry.fate:
                alike.setdefault((quarry.fate, quarry.reason), []).append(quarry)
        said = []
        for (fate, reason), who in alike.items():
            verb = fate if fate == "escaped" else "were caught" if who[1:] else "was caught"
            said.append(f"{listing(who)} {verb}: {reason}.")
        fates = {fate for fate, _ in alike}
        return Outcome(fates.pop() if len(fates) == 1 else "mixed", " ".join(said))

    # What a system provides.

    @abstractmethod
    def seat(self) -> None:
        """Make the pieces of `self.setup`, reusing those that there are."""

    @abstractmethod
    def begin(self) -> None:
        """The rules of `start`."""

    @abstractmethod
    def proceed(self) -> None:
        """After every step: pass the turn on, until someone has a choice or the chase is over."""

    def decree(self, who: P, status: Status, reason: str) -> None:
        """Take someone out of the chase, by a ruling."""
        self.leave(who, status, reason)

    @abstractmethod
    def restore(self, people: Sequence[P]) -> None:
        """Put people back in the chase, by a ruling."""

    def decider(self) -> P | None:
        """Whoever must choose next."""
        turn = self.clock.turn
        return self._ids[turn] if turn else None

    def keeper(self, key: Key) -> str:
        """The piece with which the odds keep a cell. A turn is quickest on its taker's own."""
        return key[0]

    def last_word(self) -> P | None:
        """Whoever may still take one step after the end."""
        return None

    def admit(self, action: Action[Self, P], me: P) -> None:
        """Raise ChaseError if the action makes no sense now, forced or not."""

    @abstractmethod
    def actions(self, me: P) -> Iterator[Action[Self, P]]:
        """Every action worth considering, legal or not."""

    @abstractmethod
    def shortlist(self, me: P) -> Iterator[tuple[Rank, Action[Self, P] | Prompted]]:
        """The few that matter now. The first legal one ranked primary gets the solid button."""

    @abstractmethod
    def scene(self) -> Scene: ...

    def sight(self, past: "Iterable[Step]") -> Sight:
        """What the players may see, after these steps. Add what is in view; never strike out."""
        raise ChaseError("These rules have no view for the players.")

    def written(self, setups: Sequence[S]) -> dict[str, Any]:
        """The last of the setups so far, as a scenario less its rules, title and objectives."""
        raise ChaseError("These rules cannot write a scenario. Type save to keep the game.")

    def names(self, kind: str) -> Collection[str]:
        """The names that commands take, by kind."""
        return self._named if kind == "person" else ()

    @abstractmethod
    def dials(self, name: str) -> dict[str, Dial]:
        """What `set` can change of one of `names("thing")`."""


AnyBoard = Board[Any, Any]  # under whichever rules


def _running(board: AnyBoard, other: Person) -> bool | None:
    return other.running or None


def _anyone(board: AnyBoard, mine: None, seen: bool) -> tuple[int, bool]:
    return 0, True


def conclude(board: AnyBoard, thinned: Side | None = None) -> None:
    """G5: the chase is over when no quarry runs, or nobody is left to follow.

    If just one side is said to have `thinned`, the other is not counted again.
    """

    def runs(side: Side) -> bool:
        unchanged = thinned not in (None, side)
        return unchanged or bool(board.least(_anyone, None, _running, board.side(side)))

    if (fleeing := runs("quarry")) and runs("pursuer"):
        return
    running = [quarry for quarry in board.side("quarry") if fleeing and quarry.running]
    for quarry in running:
        quarry.status, quarry.reason = "escaped", "no pursuer is left"
    if running:
        board.tell("G5", "No pursuer is left, so {who} escaped.", who=running)
    board.clock.over = True
