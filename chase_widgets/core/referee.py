"""Plays one command on one position, and says which actions stand open."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from .actions import Action, AnyAction, Move, Offer, Prompted, Rank, Ruling
from .board import AnyBoard, Person
from .cells import Draft
from .errors import ChaseError, Refusal
from .history import Step
from .notation import Command, flag, option, quote
from .rulings import require_start
from .seam import Table, Wanted
from .view import Button

BAR = 6  # buttons, at most
AFTER_THE_END = (
    Prompted("Rematch", "The same chase, on fresh dice", "rematch"),
    Prompted("Reopen", "", "reopen"),
)


@dataclass(frozen=True)
class Riders(Command):
    """The options that any step takes."""

    verb = group = ""
    roll: str = option("N,N", "what the table's dice show, in order; the rest are rolled")
    as_: str = option("WHO", "act for someone else, as a ruling", names="person")
    force: bool = flag("do it although the rules refuse, as a ruling")

    def rolls(self) -> list[int]:
        try:
            typed = self.roll.replace(",", " ").split()
            return [100 if number in ("00", "000") else int(number) for number in typed]
        except ValueError:
            raise ChaseError(f'"{self.roll}" is not rolls. Write them as --roll 81,2,1.') from None


@dataclass(frozen=True)
class Order:
    """A step as it was asked for."""

    command: Move[Any] | AnyAction
    riders: Riders
    rolls: tuple[int | None, ...] = ()  # None: left to the seed
    attempt: int = 0  # which of the seed's streams; those below 0 are for variations
    typed: str = ""


@dataclass(frozen=True, repr=False)
class Pending:
    """A step that waits for the table's dice."""

    before: Step
    order: Order
    wanted: Wanted
    table: Table

    @property
    def who(self) -> str:
        return self.wanted.who

    @property
    def dice(self) -> str:
        return self.wanted.dice

    @property
    def need(self) -> str:
        return self.wanted.need

    def answered(self, shown: Sequence[int | None]) -> Order:
        return replace(self.order, rolls=(*self.table.rolls, *shown))

    def __repr__(self) -> str:
        return f"{self.wanted} Type roll N, or roll to have it rolled."


def board_at(step: Step, table: Table | None = None) -> AnyBoard:
    return step.opening.system.board(step.setup, step.position, table)


def play(before: Step, order: Order, asks: Callable[[str], bool] | None = None) -> Step | Pending:
    table = Table(f"{before.opening.seed}/{order.attempt}", before.drawn, order.rolls, asks)
    board = board_at(before, table)
    command, riders = order.command.named(board.names), order.riders.named(board.names)
    running, was_over = [person for person in board.people if person.running], board.clock.over
    me, round, extras = None, board.clock.round, []
    try:
        if isinstance(command, Action):
            me = _actor(board, riders.as_)
            extras += ["--as", me.name] if me is not chooser(board) else []
            command = settled(board, command, me)
            extras += ["--force"] if _overruled(board, command, me, riders.force) else []
            command.perform(board, me)
        elif riders.as_:
            raise ChaseError(f"--as is for actions, and {command.verb} is not one.")
        else:
            command = command.play(board)
        board.resolve()
        if board.clock.started:
            board.proceed()
            board.resolve()
    except Wanted as wanted:
        return Pending(before, order, wanted, table)
    table.finish()
    if board.clock.over and not was_over:
        board.clock.last_out = tuple(person.id for person in running if not person.running)
    ruling = isinstance(command, Ruling) or bool(extras)
    # Where no variation's dice fell, it is the game's own step, and has the same id.
    attempt = max(order.attempt, 0) if tuple(table.rolls) == order.rolls else order.attempt
    if shown := table.rolls[: None if attempt else len(order.rolls)]:
        extras += ["--roll", ",".join(map(str, shown))]
    assert isinstance(board.cells, Draft)
    return Step(
        before.opening,
        board.setup,
        before,
        command=f"{command} {quote(*extras)}" if extras else str(command),
        typed=order.typed,
        who=me.name if me else "",
        side=me.side if me else None,
        round=round or board.clock.round,
        ruling=ruling,
        rolls=tuple(table.rolls),
        attempt=attempt,
        events=tuple(table.events),
        changes=board.cells.changes(),
    )


def _actor(board: AnyBoard, name: str) -> Person:
    require_start(board)
    if not (decider := chooser(board)):
        raise ChaseError(f"The chase is over (G5). {board.outcome} Type reopen or undo to play on.")
    me: Person = board.person(name) if name else decider
    if me is not decider and not me.running:
        raise ChaseError(
            f"{me} is out of the chase. To undo that, type fate {quote(name)} running."
        )
    return me


def settled(board: AnyBoard, action: AnyAction, me: Person) -> AnyAction:
    """The action in full. Raises ChaseError if it makes no sense now, forced or not."""
    board.admit(action, me)
    return action.meant(board, me).settle(board, me)


def _overruled(board: AnyBoard, action: AnyAction, me: Person, force: bool) -> bool:
    try:
        action.check(board, me)
    except Refusal:
        if force:
            return True
        raise
    return False


def chooser(board: AnyBoard) -> Person | None:
    """Whoever has a choice to make, if anyone."""
    return board.last_word() if board.clock.over else board.decider()


class Weighed(NamedTuple):
    action: AnyAction  # in full
    offer: Offer
    refusal: Refusal | None


def weigh(board: AnyBoard, me: Person, action: AnyAction) -> Weighed | None:
    """None if the action makes no sense now."""
    try:
        action = settled(board, action, me)
    except ChaseError:
        return None
    offer = replace(action.offer(board, me), command=str(action))
    try:
        action.check(board, me)
    except Refusal as refusal:
        return Weighed(action, offer, refusal)
    return Weighed(action, offer, None)


@lru_cache(32)
def weigh_once(board: AnyBoard, me: Person, action: AnyAction) -> Weighed | None:
    """For a board that is only looked at: a shortlist weighs an action, and so does its button."""
    return weigh(board, me, action)


def is_open(board: AnyBoard, me: Person, action: AnyAction) -> bool:
    weighed = weigh_once(board, me, action)
    return weighed is not None and not weighed.refusal


def legal(board: AnyBoard) -> dict[AnyAction, Offer]:
    if not (me := chooser(board)):
        return {}
    weighed = (weigh(board, me, action) for action in board.actions(me))
    return {found.action: found.offer for found in weighed if found and not found.refusal}


def buttons(board: AnyBoard, everything: bool = False) -> list[Button]:
    """The shortlist, or everything else."""
    if not board.clock.started:
        return (
            [] if everything else [_prompted(Prompted("Start the chase", "", "start"), "primary")]
        )
    me = chooser(board)
    if not me:
        return [] if everything else [_prompted(link, "link") for link in AFTER_THE_END]
    found = {b["command"]: b for b in _buttons(board, me, board.shortlist(me), BAR)}
    if everything:
        rest = _buttons(board, me, [("more", action) for action in board.actions(me)])
        return [button for button in rest if button["command"] not in found]
    solid = next((b for b in found.values() if b["rank"] == "primary" and not b["refusal"]), None)
    for button in found.values():
        if button["rank"] == "primary" and button is not solid:
            button["rank"] = "bar"
    return list(found.values())


def _buttons(
    board: AnyBoard,
    me: Person,
    ranked: Iterable[tuple[Rank, AnyAction | Prompted]],
    room: float = inf,
) -> Iterator[Button]:
    """Each once, at its first rank. When there is no more room, only links are weighed."""
    seen: set[object] = set()
    for rank, item in ranked:
        if item in seen or (room <= 0 and rank != "link"):
            continue
        if isinstance(item, Prompted):
            yield _prompted(item, rank)
            room -= rank != "link"
        elif (found := weigh_once(board, me, item)) and found.action not in seen:
            seen.add(found.action)
            yield _offered(found, rank)
            room -= rank != "link"
        seen.add(item)


def _offered(weighed: Weighed, rank: Rank) -> Button:
    action, offer, refusal = weighed
    return Button(
        command=offer.command,
        title=offer.title,
        terms=offer.terms,
        detail=offer.detail,
        cost=offer.cost,
        chance=offer.chance,
        arrow=offer.arrow,
        refusal=refusal.reason if refusal else "",
        rule=refusal.rule if refusal else action.rule,
        rank=rank,
        asks=False,
    )


def _prompted(item: Prompted, rank: Rank) -> Button:
    return Button(
        command=item.command,
        title=item.title,
        terms="",
        detail=item.detail,
        cost=None,
        chance=None,
        arrow=None,
        refusal="",
        rule="",
        rank=rank,
        asks=item.asks,
    )
