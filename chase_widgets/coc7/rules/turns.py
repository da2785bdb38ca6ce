"""Rounds and turns: paying debts (H2), ending (M1), and delaying (M2)."""

from dataclasses import dataclass
from typing import Self

from ...core.actions import Offer
from ...core.errors import ChaseError, Refusal
from ...core.marks import between_turns, opens_turn
from ...core.notation import word
from ...core.words import listing
from ..looks import beside
from ..pieces import Runner
from ..track import Track
from .base import Deed
from .endings import lie_low, lose_trail, runs_out_of_route
from .shooting import anyone_in_range


def proceed(track: Track) -> None:
    if track.setup.lose_trail:
        for quarry in track.side("quarry"):
            track.then(lose_trail, quarry)
    track.then(_carry_on)


def _carry_on(track: Track) -> None:
    if threat := track.notes.threat:
        attacker, target = map(track.by_id, threat[:2])
        if attacker.running and target.running and not target.down:
            return
        track.notes.threat = None  # a ruling took one of them away
    if track.clock.over:
        return
    if not (turn := track.clock.turn):
        track.then(_new_round)
    elif runs_out_of_route(track, me := track.by_id(turn)):
        for person in me.party:
            track.leave(person, "out", "ran on beyond the known route")
        track.then(_carry_on)
    elif not _has_more_to_do(track, me):
        me.rest()
        track.clock.turn = None
        track.then(pass_turn, me)


def _has_more_to_do(track: Track, me: Runner) -> bool:
    if me.done or not me.running or me.down:
        return False
    if me.left or me.rush:
        return True
    if me.strikes:
        return beside(track, me, track.opponents(me)) is not None
    if me.sheet.guns and not me.attacked and (me.moved or (me.drives and me.under_way)):
        return anyone_in_range(track, me)  # that shot is free (C4)
    return False


@between_turns
def pass_turn(track: Track, me: Runner) -> None:
    if following := me.next:
        track.then(begin_turn, track.by_id(following))
    else:
        track.then(_new_round)


@between_turns
def _new_round(track: Track) -> None:
    if usual := track.notes.usual:
        track.set_order(list(map(track.by_id, usual)))
        track.notes.usual = ()
    track.next_round()
    track.then(begin_turn, track.by_id(track.notes.first or ""))


@opens_turn
def begin_turn(track: Track, me: Runner) -> None:
    if not me.running or me.down:
        track.then(pass_turn, me)
        return
    track.clock.turn = me.id
    if me.delayed:
        me.delayed = False
        return
    me.rest()
    if me.passenger or me.waiting:  # no movement actions, but one thing to do (V3)
        me.left = 1
    else:
        actions, debt = me.actions, me.debt
        paid = min(debt, actions)
        me.left, me.debt = actions - paid, debt - paid
        if paid:
            working = "{actions} − {paid} owed = {left}"
            if debt > paid:
                working += ", still owing {debt}"
            facts = {"actions": actions, "paid": paid, "left": me.left, "debt": me.debt}
            track.work("H2", f"{me}: actions", working, **facts)
        if not me.left:
            track.tell("H2", "{who} spends a turn recovering.", who=me)
    if me.hidden:
        track.then(lie_low, me)
    track.then(_carry_on)


@dataclass(frozen=True)
class EndTurn(Deed):
    """End the turn. Unspent actions lapse."""

    verb, group, rule = "end-turn", "Moving", "M1"
    also = ("pass", "skip")

    def perform(self, track: Track, me: Runner) -> None:
        me.done = True
        track.tell("M1", "{who} stays hidden." if me.hidden else "{who} ends the turn.", who=me)

    def offer(self, track: Track, me: Runner) -> Offer:
        title = "Stay hidden" if me.hidden else "Keep waiting" if me.waiting else "End turn"
        return Offer(title, cost=0)


@dataclass(frozen=True)
class Delay(Deed):
    """Hold the turn until after someone who is still to act this round."""

    verb, group, rule = "delay", "Other actions", "M2"
    also = ("wait",)
    who: str = word("WHO", "whom to wait for", names="person")

    def settle(self, track: Track, me: Runner) -> Self:
        other = track.person(self.who)
        if track.clock.turn != me.id:
            raise ChaseError(f"It is not {me}'s turn, so there is none to delay (M2).")
        later = [person for person in track.still_to_act() if person.running and not person.down]
        if other not in later:
            fix = f"Wait for {listing(later, 'or')}." if later else "Nobody is: use end-turn."
            raise ChaseError(f"{other} is not still to act this round (M2). {fix}")
        return self

    def check(self, track: Track, me: Runner) -> None:
        if me.moved or me.attacked or me.rush:
            raise Refusal("M2", f"{me} has already moved or attacked")

    def perform(self, track: Track, me: Runner) -> None:
        order, other = track.order(), track.person(self.who)
        track.notes.usual = track.notes.usual or tuple(person.id for person in order)
        me.delayed = True
        track.tell("M2", "{who} waits until after {other}.", who=me, other=other)
        track.clock.turn = None
        pass_turn(track, me)
        order.remove(me)
        order.insert(order.index(other) + 1, me)
        track.set_order(order)

    def offer(self, track: Track, me: Runner) -> Offer:
        return Offer(f"Wait for {self.who}", "Act after them, this round", 0)
