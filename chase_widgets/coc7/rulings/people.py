"""Rulings on people: placing, joining (E6), removing, and bringing back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from ...core.actions import Ruling
from ...core.board import conclude
from ...core.dice import Dice, Total
from ...core.errors import ChaseError
from ...core.notation import option, quote, word
from ...core.rulings import Joining, require_start
from ...core.sides import SIDES, enrol, quarry_first
from ...core.words import capital
from ..building import Builder
from ..pieces import Runner
from ..rules.deeds import find_feet
from ..rules.endings import arrive
from ..rules.harm import abandon, dent, set_down, wound
from ..rules.pace import count_in, recount, roll_speed, take_turns
from ..rules.seats import relocate, unseat
from ..rules.start import line_up, take_seat
from ..rules.turns import begin_turn
from ..setup import MAX_PEOPLE, Member
from ..track import Track


def amend(track: Track, me: Runner, name: str = "", **changes: Any) -> None:
    """Change a person's sheet."""
    people = [
        m.but(name=name or m.name, sheet=m.sheet.but(**changes)) if m.id == me.id else m
        for m in track.setup.people
    ]
    setup = track.setup.changed(people=tuple(people))
    setup.check_member(next(m for m in people if m.id == me.id), starting=False)
    if not track.clock.started:
        setup.check_opening()
    track.revise(setup)


def set_mov(track: Track, me: Runner, mov: int) -> None:
    me.mov = max(mov, 0)
    track.then(recount, "E4")


def _rearmost(track: Track, me: Runner) -> int:
    """Where someone enters, if nobody says: with the last of their side."""
    placed = [p for p in track.people if p.at is not None and p is not me]
    places = [p.place for p in placed if p.side == me.side and p.running] or [
        p.place for p in placed
    ]
    return min(places, key=track.route.progress, default=track.route.first)


@dataclass(frozen=True)
class Place(Ruling[Track]):
    """Put someone anywhere. A driver brings the vehicle; a passenger gets out."""

    verb = "place"
    who: str = word("WHO", "whom to move", names="person")
    place: str = word("PLACE", "where to", names="location")

    def play(self, track: Track) -> Self:
        me, at = track.person(self.who), track.location(self.place)
        track.tell("G1", "{who} is placed at {place:the}.", who=me, place=self.place)
        if not track.clock.started:
            amend(track, me, at=self.place)
            return self
        if me.at is None:
            raise ChaseError(f"{me} is not on the track. Bring them in with fate WHO running.")
        if me.passenger and at != me.at:
            set_down(track, me)
        me.rush = None
        relocate(me, at)
        if not track.clock.over:
            track.then(arrive, me)
        return self


@dataclass(frozen=True)
class Damage(Ruling[Track]):
    """Deal damage that the chase's rules do not, such as a spell's, to a person or a vehicle.
    Unlike set hp, it can be a major wound. Armor does not count."""

    verb, also = "damage", ("hurt",)
    who: str = word("WHO", "a person or a vehicle", names="victim")
    amount: str = word("DICE", "how much: 4, or 1D6+1")

    def play(self, track: Track) -> Self:
        require_start(track)
        if track.clock.over:
            raise ChaseError("The chase is over (G5). Type reopen first, or use set.")
        dice = Dice.parse(self.amount)
        track.tell("G1", "{who} takes {dice} damage.", who=capital(self.who), dice=dice)
        if self.who in track.names("person"):
            me = track.person(self.who)
            if me.at is None:
                raise ChaseError(f"{me} is not on the track. Use set {quote(me.name)} hp N.")
            track.then(wound, me, dice, "D7")
        else:
            vehicle = next(v for v in track.vehicles.values() if v.name == self.who)
            track.then(dent, vehicle, track.roll(Total(dice), vehicle, "damage", "V6"))
        return replace(self, amount=str(dice))


@dataclass(frozen=True)
class Join(Joining[Track]):
    """Bring in a latecomer, who makes a speed roll."""

    at: str = option("PLACE", "where; with the last of their side, if left out", names="location")
    mov: int | None = option("N", "their MOV", None)
    dex: int | None = option("N", "their DEX", None)
    con: int | None = option("N", "their CON", None)
    hp: int | None = option("N", "their hit points", None)
    vehicle: str = option("V", "what they drive", suggests="stock")
    sheet: str = option("YAML", "anything else, as in a scenario: {skills: {Brawl: 60}}")

    def play(self, track: Track) -> Self:
        setup, started = track.setup, track.clock.started
        if len(setup.people) >= MAX_PEOPLE:
            raise ChaseError(f"A chase has at most {MAX_PEOPLE} people.")
        if track.clock.over:
            raise ChaseError("The chase is over (G5). Type reopen first.")
        sheet = self.stated(self.sheet, "mov", "dex", "con", "hp", "vehicle")
        sheet |= {"at": self.at} if self.at in track.route.ids else {}
        member = enrol(Member, setup.issued + 1, self.name, SIDES[self.side], sheet)
        Builder(setup).claim(member.name)
        setup = setup.changed(people=quarry_first([*setup.people, member]), issued=setup.issued + 1)
        setup.check_member(member)
        track.revise(setup)
        me = track.by_id(member.id)
        track.tell("E6", "{who} joins the {side}.", who=me, side=self.side)
        if started:
            self._enter(track, me)
        return replace(self, name=member.name)

    def _enter(self, track: Track, me: Runner) -> None:
        at = self.at or me.sheet.at
        if me.sheet.rides_with:
            host = track.by_id(track.setup.host(me.id).id)
            if not host.running or host.carrier or host.load:
                raise ChaseError(f"{host} cannot take a passenger now. Leave out rides_with.")
            me.at = host.at
        take_seat(track, me)
        if not me.passenger:
            relocate(me, track.location(at) if at else _rearmost(track, me))
        if not me.passenger and not me.waiting:
            roll_speed(track, me, me.sheet.speed)
            count_in(track, me)
        take_turns(track, me)


def _riders(track: Track, me: Runner) -> list[Runner]:
    """Those who are to start with them, if the chase has not started yet."""
    due = () if track.clock.started else (p for p in track.people if p.sheet.rides_with)
    return [rider for rider in due if track.setup.host(rider.id).id == me.id]


def rename(track: Track, me: Runner, name: str) -> None:
    if name.casefold() != me.name.casefold():
        Builder(track.setup).claim(name)
    along = _riders(track, me)
    for rider in along:
        amend(track, rider, rides_with=None)
    amend(track, me, name=name)
    for rider in along:
        amend(track, rider, rides_with=me.name)


def remove_person(track: Track, me: Runner) -> None:
    if len(track.side(me.side)) == 1:
        raise ChaseError(f"{me} is the only {me.side}. Use join first, or fate, or end.")
    own = me.own_vehicle
    abandon(track, me)
    for id in filter(None, (own.driver, *own.aboard)) if own else ():
        set_down(track, track.by_id(id))
    notes, clock = track.notes, track.clock
    if notes.threat and me.id in notes.threat[:2]:
        notes.threat = None
    notes.usual = tuple(id for id in notes.usual if id != me.id)
    order, following = [p for p in track.order() if p is not me], me.next
    track.set_order(order)
    me.forget()
    for rider in _riders(track, me):
        amend(track, rider, rides_with=None)
        track.tell("G1", "{who} will start on foot.", who=rider)
    setup = track.setup.changed(people=tuple(m for m in track.setup.people if m.id != me.id))
    if not clock.started:
        setup.check_opening()
    track.revise(setup)
    if clock.started and not clock.over:
        track.then(conclude)
    if clock.turn == me.id:
        clock.turn = None
        track.then(_hand_on, following)


def _hand_on(track: Track, following: str | None) -> None:
    if following and not track.clock.over:
        track.then(begin_turn, track.by_id(following))


def restore(track: Track, people: Sequence[Runner]) -> None:
    """On their feet, on the track, and in the turn order."""
    for me in people:
        me.dead = me.unconscious = me.fallen = False
        me.damage = min(me.damage, me.sheet.max_hp - 1)
        if not me.leader.running or me.leader.at != me.at:
            unseat(me)
    if not track.notes.first:  # it was over at once (E2)
        for me in people:
            if me.mov is None and not me.passenger and not me.waiting:
                roll_speed(track, me)
        track.then(line_up)
        return
    order = track.order()
    for me in people:
        if me.at is None and not me.passenger:
            relocate(me, _rearmost(track, me))
        if me not in order:
            take_turns(track, me)
        find_feet(track, me)
