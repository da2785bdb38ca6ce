"""The game master's word (G1): setting values, placing, joining, removing and bringing back."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from pydantic import Field

from ..core.actions import Move, Ruling
from ..core.board import conclude
from ..core.dials import Dial, checked_dial, differences, model_dials, story_dials
from ..core.errors import ChaseError
from ..core.notation import option, word
from ..core.rulings import Joining, require_start
from ..core.scenario import Model, Name, Number, validate
from ..core.setting import Set
from ..core.sides import HEADINGS, SIDES, enrol, quarry_first
from .choices import admit
from .pieces import COLLAPSE, Runner
from .pursuit import Pursuit
from .rules.gauge import collapse, go_down, hold_back, set_lead
from .rules.mounts import founder
from .rules.sprinting import Sprint
from .rules.turns import enter, pass_turn
from .setup import MAX_PEOPLE, Member, Settings, Setup
from .sheet import ATTRIBUTES, Lead

_EXAMPLES = {"damage": "1D3", "mount": "{pace: 2}", "terrain": "{forest: -2}"}
_CHASE_KEYS = ("title", "objectives", *Settings.model_fields)


class _Cells(Model):
    """The limits of the values that live in cells."""

    lead: Lead | None = None
    wounds: Annotated[Number, Field(ge=0, le=99)] = 0
    exhaustion: Annotated[Number, Field(ge=0, le=COLLAPSE)] = 0
    mount_exhaustion: Annotated[Number, Field(ge=0, le=COLLAPSE)] = 0
    in_sight: bool = True
    mounted: bool = True
    terrain: Name = "urban streets"


def _amend(pursuit: Pursuit, **changes: Any) -> None:
    setup = pursuit.setup.but(**changes)
    setup.check(starting=not pursuit.clock.started)
    for ground in {name for me in pursuit.people for name in (me.moved_to, me.heading) if name}:
        if ground not in setup.grounds:
            raise ChaseError(f'The terrain "{ground}" is in use. Keep it, or leave it first.')
    pursuit.revise(setup)
    for quarry in pursuit.side("quarry") if pursuit.clock.started else ():
        hold_back(pursuit, quarry, "L18")


def _amend_member(pursuit: Pursuit, me: Runner, **changes: Any) -> None:
    people = [m.but(**changes) if m.id == me.id else m for m in pursuit.setup.people]
    _amend(pursuit, people=people)


def _require_play(pursuit: Pursuit, me: Runner) -> None:
    if pursuit.clock.over:
        raise ChaseError("The chase is over (G5). Type reopen first.")
    if not me.running:
        raise ChaseError(f"{me} is out of the pursuit. Bring them back with fate WHO running.")


def _put(pursuit: Pursuit, me: Runner, lead: int) -> None:
    if pursuit.clock.started:
        _require_play(pursuit, me)
        pursuit.then(set_lead, me, min(lead, me.threshold))
    elif pursuit.setup.together or (len(pursuit.side("quarry")) == 1 and me.sheet.lead is None):
        _amend(pursuit, lead=lead)
    else:
        _amend_member(pursuit, me, sheet=me.sheet.but(lead=lead))


def _chase(pursuit: Pursuit) -> dict[str, Dial]:
    setup, started = pursuit.setup, pursuit.clock.started
    dials = model_dials(setup, lambda key, value: _amend(pursuit, **{key: value}), _CHASE_KEYS)
    dials |= story_dials(dials)
    dials["dice"] = dials["dice"]._replace(value=str(setup.dice))
    running = [quarry for quarry in pursuit.side("quarry") if quarry.running]
    first = (running or pursuit.side("quarry"))[0]

    def set_leads(lead: int) -> None:
        for quarry in dict.fromkeys(map(pursuit.pacesetter, running or [first])):
            _put(pursuit, quarry, lead)

    def set_together(value: Any) -> None:
        _amend(pursuit, together=value)
        for quarry in running:  # a pack takes on the state of whoever is nearest to capture
            quarry.share(min(pursuit.pack(quarry), key=lambda other: other.lead))

    if started:
        lead = checked_dial(_Cells, "lead", first.lead, set_leads)
        dials["lead"] = lead._replace(mixed=any(other.lead != first.lead for other in running))
        dials["together"] = dials["together"]._replace(turn=set_together)
    return dials | {"terrain": _moving(pursuit, first.ground, pursuit.side("quarry"))}


def _moving(pursuit: Pursuit, ground: str, quarry: Sequence[Runner]) -> Dial:
    """The dial that puts these quarry, and their pursuers, in other terrain at once."""

    def move(name: str) -> None:
        if not pursuit.clock.started:
            _amend(pursuit, terrain=name)
        for me in quarry if pursuit.clock.started else ():
            me.heading = None
            enter(pursuit, me, pursuit.setup.ground(name))

    dial = checked_dial(_Cells, "terrain", ground, move)
    mixed = any(me.running and me.ground != ground for me in quarry)
    return dial._replace(choices=tuple(pursuit.setup.grounds), mixed=mixed)


def _terrain(pursuit: Pursuit, name: str) -> dict[str, Dial]:
    """Which terrain it is, for those who are in it; and what that terrain is like."""
    setup = pursuit.setup

    def write(key: str, value: Any) -> None:
        _amend(pursuit, terrains=setup.terrains | {name: setup.grounds[name].but(**{key: value})})

    here = [quarry for quarry in pursuit.side("quarry") if quarry.ground == name]
    return {"terrain": _moving(pursuit, name, here), **model_dials(setup.grounds[name], write)}


def _person(pursuit: Pursuit, me: Runner) -> dict[str, Dial]:
    sheet = me.sheet

    def write(key: str, value: Any) -> None:
        _amend_member(pursuit, me, sheet=sheet.but(**{key: value}))
        if key == "mount":
            me.unhorsed, me.mount_exhaustion = False, 0

    def skill(name: str) -> Dial:
        def turn(value: Any) -> None:
            write("skills", sheet.skills | {name: 0 if value is None else value})

        return Dial(sheet.values[name], turn, assumed=name not in sheet.skills)

    def see(in_sight: bool) -> None:
        for quarry in pursuit.pack(me):
            quarry.unseen = not in_sight

    def mount(mounted: bool) -> None:
        me.unhorsed = not mounted
        me.mount_exhaustion = min(me.mount_exhaustion, COLLAPSE - 1)

    cells: dict[str, tuple[Any, Any]] = {}
    if me.side == "quarry":
        cells["lead"] = me.shown_lead, lambda lead: _put(pursuit, me, lead)
        cells["in_sight"] = not me.unseen, see
    cells["wounds"] = me.wounds, lambda n: setattr(me, "wounds", n)
    cells["exhaustion"] = me.exhaustion, me.tire
    if sheet.mount:
        cells["mounted"] = me.mounted, mount
        cells["mount_exhaustion"] = (
            me.mount_exhaustion,
            lambda n: setattr(me, "mount_exhaustion", n),
        )
    dials = {key: checked_dial(_Cells, key, *cell) for key, cell in cells.items()}
    dials["name"] = Dial(me.name, lambda name: _amend_member(pursuit, me, name=name))
    dials |= model_dials(sheet, write, [k for k in type(sheet).model_fields if k != "lead"])
    dials["skills"] = dials["skills"]._replace(listed=False)
    dials |= {key: dials[key]._replace(example=text) for key, text in _EXAMPLES.items()}
    for name in ATTRIBUTES:
        key = name.lower()
        dials[key] = dials[key]._replace(value=sheet.values[name], assumed=name in sheet.assumed)
    dials |= {name: skill(name) for name in sheet.values if name not in ATTRIBUTES}
    return {key: _with_its_toll(pursuit, me, dial) for key, dial in dials.items()}


def _with_its_toll(pursuit: Pursuit, me: Runner, dial: Dial) -> Dial:
    """A value that is set has the effect that it would have had in play."""

    def turn(value: Any) -> None:
        dial.turn(value)
        if pursuit.clock.started and not pursuit.clock.over:
            for toll in (founder, go_down, collapse):
                pursuit.then(toll, me)

    return dial._replace(turn=turn)


def dials(pursuit: Pursuit, name: str) -> dict[str, Dial]:
    if name in pursuit.names("person"):
        return _person(pursuit, pursuit.person(name))
    return _chase(pursuit) if name == "chase" else _terrain(pursuit, name)


@dataclass(frozen=True)
class Place(Ruling[Pursuit]):
    """Put a quarry at any Lead."""

    verb = "place"
    who: str = word("WHO", "a quarry", names="person")
    place: str = word("LEAD", "where on the gauge", suggests="location")

    def play(self, pursuit: Pursuit) -> Self:
        me, lead = pursuit.person(self.who), validate(_Cells, {"lead": self.place}).lead or 0
        if me.side != "quarry":
            raise ChaseError(f"Lead is measured from {me}, a pursuer. Place a quarry instead.")
        pursuit.tell("G1", "{who} is placed at Lead {lead}.", who=me, lead=lead)
        _put(pursuit, me, lead)
        return self


@dataclass(frozen=True)
class Join(Joining[Pursuit]):
    """Bring in a latecomer, on the trail of the first quarry who is running."""

    lead: int | None = option("N", "a quarry's Lead; that of the others, if left out", None)
    forma: int | None = option("N", "their Forma", None)
    anima: int | None = option("N", "their Anima", None)
    umbra: int | None = option("N", "their Umbra", None)
    sheet: str = option("YAML", "anything else, as in a scenario: {skills: {Athletics: 2}}")

    def play(self, pursuit: Pursuit) -> Self:
        setup, ally = pursuit.setup, _leader(pursuit)
        if len(setup.people) >= MAX_PEOPLE:
            raise ChaseError(f"A pursuit has at most {MAX_PEOPLE} people.")
        _require_play(pursuit, ally)
        sheet = self.stated(self.sheet, "lead", "forma", "anima", "umbra")
        member = enrol(Member, setup.issued + 1, self.name, SIDES[self.side], sheet)
        _amend(pursuit, people=quarry_first([*setup.people, member]), issued=setup.issued + 1)
        me = pursuit.by_id(member.id)
        pursuit.tell("G1", "{who} joins the {side}.", who=me, side=self.side)
        if pursuit.clock.started:
            _fall_in(pursuit, me, ally)
            if me.side == "quarry" and not setup.together and me.sheet.lead is not None:
                _put(pursuit, me, me.sheet.lead)
        return replace(self, name=me.name)


def _leader(pursuit: Pursuit) -> Runner:
    quarry = pursuit.side("quarry")
    return next((me for me in quarry if me.running), quarry[0])


def _fall_in(pursuit: Pursuit, me: Runner, ally: Runner) -> None:
    me.go_with(ally)
    if me.side == "quarry":
        me.lead = min(ally.lead, me.threshold - 1)
        if pursuit.setup.together:
            me.share(ally)


@dataclass(frozen=True)
class Remove(Ruling[Pursuit]):
    """Take someone out, as if they had never been there."""

    verb = "remove"
    what: str = word("WHO", "whom to remove", names="person")

    def play(self, pursuit: Pursuit) -> Self:
        me, notes, clock = pursuit.person(self.what), pursuit.notes, pursuit.clock
        if len(pursuit.side(me.side)) == 1:
            raise ChaseError(f"{me} is the only {me.side}. Use join first, or fate, or end.")
        pursuit.tell("G1", "{who} is removed.", who=me)
        notes.choosing = tuple(id for id in notes.choosing if id != me.id)
        notes.fight = None if notes.fight == me.id else notes.fight
        for quarry in pursuit.side("quarry"):
            quarry.blockers = tuple(id for id in quarry.blockers if id != me.id)
        me.forget()
        _amend(pursuit, people=[m for m in pursuit.setup.people if m.id != me.id])
        if clock.started and not clock.over:
            pursuit.then(conclude)
        if clock.turn == me.id:
            pass_turn(pursuit)
        return self


@dataclass(frozen=True)
class EndTurn(Ruling[Pursuit]):
    """Let the turn go by, for whatever these rules do not cover: a spell, a shout, a pause."""

    verb, also = "end-turn", ("pass", "skip")

    def play(self, pursuit: Pursuit) -> Self:
        require_start(pursuit)
        me = pursuit.decider()
        if pursuit.clock.over or not me:
            raise ChaseError("The chase is over (G5). Type reopen first.")
        admit(pursuit, Sprint(), me)  # whatever must come before an action comes before this
        for member in pursuit.pack(me):
            member.done = True
        pursuit.tell("G1", "{who} lets the turn go by.", who=me)
        return self


def restore(pursuit: Pursuit, people: Sequence[Runner]) -> None:
    """On their feet, with someone to follow or to flee, and with a Lead that is still in play."""
    for me in (person for person in pursuit.people if person.running):
        me.wounds = min(me.wounds, me.sheet.max_wounds - 1)
        me.tire(min(me.exhaustion, COLLAPSE - 1))
    for me in people:
        foes = [other for other in pursuit.opponents(me) if other.running]
        me.go_with(min(foes, key=lambda foe: (foe.trail != me.trail, foe in people), default=me))
    for me in (person for person in people if person.side == "quarry"):
        me.lead = min(max(me.lead, 1), me.threshold - 1)
        pack = pursuit.pack(me)
        me.share(next((other for other in pack if other not in people), pack[0]))


def edits(old: Setup, new: Setup) -> Iterator[Move[Any] | str]:
    """The rulings that bring a game from one scenario to another, or why one cannot."""
    for key, value in differences(old, new, _CHASE_KEYS):
        if key == "ahead":
            value = json.dumps(new.ahead)
        yield "the starting Lead is past." if key == "lead" else Set("chase", key, value)
    before = {member.name: member for member in old.people}
    for member in new.people:
        if not (was := before.pop(member.name, None)):
            yield Join(member.name, HEADINGS[member.side], sheet=json.dumps(member.sheet.stated()))
        elif was.side != member.side:
            yield f"{member.name} changed sides."
        else:
            for key, value in differences(was.sheet, member.sheet):
                yield (
                    "the starting Lead is past." if key == "lead" else Set(member.name, key, value)
                )
    yield from map(Remove, before)
