"""Effects as the engine knows them, each with what has been found of it so far."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..core.board import Person
from .packing import APART, Field, Memo, Packing

Rule = Callable[..., Any]
# A chance, bits `written` and `cleared`, and what follows. It turns a state into
# `(state | written) ^ cleared`. Plain tuples are the quickest to make and to unpack.
Outcome = tuple[float, int, int, "Agenda"]


class Row:
    """Everything that can come of some rules, wherever the cells in `reads` are as `given`."""

    __slots__ = ("given", "outcomes", "reads", "writes")

    def __init__(self, packing: Packing, reads: int, state: int, ways: Iterable[Outcome]) -> None:
        share, writes = packing.shared.setdefault, 0
        outcomes = []
        for chance, written, cleared, following in ways:
            outcomes.append((chance, share(written, written), share(cleared, cleared), following))
            writes |= written
        self.outcomes: tuple[Outcome, ...] = tuple(outcomes)
        self.reads, self.writes = share(reads, reads), share(writes, writes)
        self.given = share(given := state & reads, given)


class Fact:
    """What a function of the board answers, wherever the cells in `reads` are as `given`."""

    __slots__ = ("given", "reads", "value")

    def __init__(self, reads: int, state: int, value: Any) -> None:
        self.reads, self.given, self.value = reads, state & reads, value


class Query:
    """A function that only looks at the board, with its arguments."""

    def __init__(self, rule: Rule, args: tuple[Any, ...]) -> None:
        self.rule, self.args, self.memo = rule, args, Memo[Fact]()


class Survey:
    """One way to look over some people with `Board.least`. It serves whoever looks."""

    def __init__(self, measure: Rule, sights: tuple[Query, ...]) -> None:
        self.measure, self.sights = measure, sights
        self.measured: dict[tuple[Any, Any], tuple[int, Any] | None] = {}


class Look(NamedTuple):
    """A call of `Board.least`. Its answer waits in a cell of its own, for the rule that asked."""

    survey: Survey
    mine: Any
    field: Field


class Kind:
    """What an effect is to the engine. They combine as bits."""

    PLAIN, TURN, APART, LOOK, CHOICE, RELAY, AFRESH, RESUME = (1 << n for n in range(8))
    STOP = TURN | RELAY | AFRESH | RESUME  # where a simulation's lanes may wait
    PAUSE = TURN | CHOICE  # where positions are compared


class Effect:
    """A rule with its arguments, or else a look."""

    __slots__ = ("args", "kind", "look", "memo", "part", "rule")

    def __init__(self, rule: Rule, args: tuple[Any, ...], look: Look | None = None) -> None:
        self.rule, self.args, self.look, self.memo = rule, args, look, Memo[Row]()
        self.kind, self.part = Kind.LOOK if look else Kind.PLAIN, ""
        if hasattr(rule, "opens_turn"):
            self.kind = Kind.TURN
            self.part = next((arg.id for arg in args if isinstance(arg, Person)), "")
        elif hasattr(rule, "between_turns"):
            self.kind = Kind.RELAY
        elif hasattr(rule, "afresh"):
            self.kind = Kind.AFRESH
        elif hasattr(rule, "apart"):
            self.kind, self.part = Kind.APART, args[0].id + APART


Agenda = tuple[Effect, ...]  # what is still to happen, first things first; empty at the end
