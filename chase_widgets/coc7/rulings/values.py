"""What `set` can change of a person, a vehicle, an obstacle, a location or the chase itself."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import Field

from ...core import board
from ...core.dials import Dial, checked_dial, model_dials, story_dials, stuck_dial
from ...core.errors import ChaseError
from ...core.scenario import Model, Number, validate
from ...core.view import Rows
from ..building import Builder
from ..pieces import Runner, Vehicle
from ..route import Barrier
from ..rules.deeds import find_feet
from ..rules.endings import arrive
from ..rules.harm import go_down, wreck_if_spent
from ..rules.modes import rescue
from ..rules.pace import take_turns
from ..setup import Settings
from ..sheet import CHARACTERISTICS, Mov, Sheet
from ..track import Track
from .people import amend, rename, set_mov
from .vehicles import provide, refit

_OPENING = {  # and what to do instead, once it has begun
    "speed": "use set WHO mov N",
    "mode": "use mode",
    "rides_with": "use board or carry",
    "waiting": "use end-turn",
    "outrun": "use fate",
    **dict.fromkeys(("at", "gap", "start"), "use place"),
}
_EXAMPLES = {
    "skills": "{Occult: 40}",
    "speeds": "{fly: 12}",
    "vehicle": "standard car",
    "weapons": "revolver, or axe: 1D8",
}
_WEAPONS = Rows(noun="weapon", labels={"bonus": "bonus in melee"})


class _Limits(Model):
    """Of the values that are not part of the setup."""

    hp: Annotated[Number, Field(ge=0, le=9999)] | None = None
    mov: Mov | None = None
    actions: Annotated[Number, Field(ge=1, le=60)] | None = None
    actions_left: Annotated[Number, Field(ge=0, le=60)] = 0
    debt: Annotated[Number, Field(ge=0, le=60)] = 0
    build: Annotated[Number, Field(ge=0, le=50)] | None = None
    open: bool = False


def _cell(key: str, value: Any, turn: Callable[[Any], None]) -> dict[str, Dial]:
    return {key: checked_dial(_Limits, key, value, turn)}


def dials(track: Track, name: str) -> dict[str, Dial]:
    setup, vehicles = track.setup, {vehicle.name: vehicle for vehicle in track.vehicles.values()}
    if name in track.names("person"):
        found = _person(track, track.person(name))
    elif name in vehicles:
        found = _vehicle(track, vehicles[name])
    elif name in setup.obstacles:
        found = _obstacle(track, setup.obstacles[name])
    elif name in setup.route.ids:
        found = _location(track, setup.route.ids[name])
    else:
        found = _chase(track)
    spent = _OPENING.keys() & found.keys() if track.clock.started else ()
    late = "{} says how the chase starts. Now {}."
    return found | {key: stuck_dial(late.format(key, _OPENING[key])) for key in spent}


def _person(track: Track, me: Runner) -> dict[str, Dial]:
    """In play, hp and mov are the present figures; the sheet's are max_hp and base_mov."""
    sheet = _sheet(track, me)
    now = {"hp": sheet["hp"], "mov": sheet["mov"]}
    if track.clock.started:
        now |= _cell("hp", me.hp, lambda hp: _set_hp(track, me, hp))
    elif vehicle := me.own_vehicle:
        now["mov"] = now["mov"]._replace(proxy=vehicle.name)
    if me.mov is not None:
        now |= _cell("mov", me.mov, lambda mov: set_mov(track, me, mov))
        now |= _cell("actions", me.actions, lambda n: setattr(me, "actions", n))
        now |= _cell("debt", me.debt, lambda n: setattr(me, "debt", n))
    if track.clock.started:
        driven = me.drives and track.setup.garage[me.drives.origin].stated()
        sheet["vehicle"] = Dial(driven, lambda written: provide(track, me, written))
    sheet |= {key: sheet[key]._replace(example=text) for key, text in _EXAMPLES.items()}
    sheet["weapons"] = sheet["weapons"]._replace(rows=_WEAPONS)
    if track.clock.turn == me.id:
        now |= _cell("actions_left", me.left, lambda n: setattr(me, "left", n))
    now["max_hp"] = sheet.pop("hp")._replace(listed=track.clock.started)
    now["base_mov"] = sheet.pop("mov")._replace(listed=me.mov is not None)
    return now | {"name": Dial(me.name, lambda name: rename(track, me, name))} | sheet


def _sheet(track: Track, me: Runner) -> dict[str, Dial]:
    sheet = me.sheet

    def write(key: str, value: Any) -> None:
        base = me.base_mov
        amend(track, me, **{key: value})
        if key == "dex" and me in track.order():
            take_turns(track, me)
        if me.mov is not None and base is not None and me.base_mov not in (base, None):
            set_mov(track, me, me.mov + (me.base_mov or 0) - base)
        me.damage = min(me.damage, me.sheet.max_hp - (not me.down))

    def learn(skills: Any) -> None:
        new = validate(Sheet, {"skills": skills}).skills
        replaced = {name.casefold() for name in new}
        write(
            "skills", {k: v for k, v in sheet.skills.items() if k.casefold() not in replaced} | new
        )

    def skill(name: str) -> Dial:
        return Dial(
            sheet.value(name), lambda value: learn({name: value}), tally=True, percentage=True
        )

    found = model_dials(sheet, write)
    derived = {name.lower(): sheet.value(name) for name in CHARACTERISTICS}
    derived |= {"hp": sheet.max_hp, "mov": sheet.base_mov() or 0, "build": sheet.size}
    for key, value in (*derived.items(), ("damage_bonus", str(sheet.bonus))):
        assumed, tally = getattr(sheet, key) is None, key not in ("build", "damage_bonus")
        found[key] = found[key]._replace(value=value, assumed=assumed, tally=tally)
    found["skills"] = Dial(None, learn)  # for one that nobody has yet; any other is a slip (D6)
    return found | {name: skill(name) for name in track.setup.skills if name not in CHARACTERISTICS}


def _set_hp(track: Track, me: Runner, hp: int) -> None:
    if hp > me.sheet.max_hp:
        amend(track, me, hp=hp)
    me.damage = me.sheet.max_hp - hp
    if not hp and not me.down:
        track.then(go_down, me, "down at 0 HP")
    elif hp and me.down:
        me.unconscious = me.dead = False
        if me.fallen and not track.clock.over:
            rescue(track, me)
            find_feet(track, me)


def _vehicle(track: Track, vehicle: Vehicle) -> dict[str, Dial]:
    def write(key: str, value: Any) -> None:
        refit(track, vehicle, track.setup.garage[vehicle.origin].but(**{key: value}))

    def set_build(build: int) -> None:
        if build > vehicle.full_build or not track.clock.started:
            write("build", build)
        vehicle.lost = vehicle.full_build - build
        track.then(wreck_if_spent, vehicle)

    figures = model_dials(track.setup.garage[vehicle.origin], write, ("name", "mov", "armor"))
    return _cell("build", vehicle.build, set_build) | figures


def _obstacle(track: Track, passage: int) -> dict[str, Dial]:
    way = track.way(passage)
    obstacle = way.built
    assert obstacle

    def write(key: str, value: Any) -> None:
        builder = Builder(track.setup)
        builder.obstruct(passage, obstacle.but(**{key: value}), fresh=False)
        track.revise(builder.done())

    def set_hp(hp: int) -> None:
        full = way.hp + way.damage
        if hp and (hp > full or not track.clock.started):
            write("hp", full := hp)
        way.damage, way.cleared = full - hp, not hp

    def set_max_hp(hp: Any) -> None:
        write("hp", hp)
        if track.way(passage).hp <= 0:
            way.damage = 0

    def set_open(open: bool) -> None:
        way.cleared, way.damage = open, way.damage if way.hp else 0

    found = model_dials(obstacle, write)
    found = {"name": found.pop(type(obstacle).__name__.lower())} | found
    if isinstance(obstacle, Barrier):
        found["max_hp"] = Dial(obstacle.hp, set_max_hp, listed=False, tally=bool(obstacle.hp))
        hp = _cell("hp", obstacle.hp and way.hp, set_hp)["hp"]
        found["hp"] = hp._replace(turn=lambda n: (set_max_hp if n is None else hp.turn)(n))
        found |= _cell("open", way.cleared, set_open)
    return found


def _location(track: Track, at: int) -> dict[str, Dial]:
    setup = track.setup
    old = setup.locations[at]

    def write(key: str, value: Any) -> None:
        location = old.but(**{key: value})
        if location.name.casefold() != old.name.casefold():
            Builder(setup).claim(location.name)
        used = any(v.origin.location == at and v.at is not None for v in track.vehicles.values())
        if used and location.vehicles[: len(old.vehicles)] != old.vehicles:
            raise ChaseError("A vehicle from here is in play. Add to the list, or set that one.")
        setup.check_location(location)
        track.revise(setup.changed(locations=setup.locations | {at: location}))
        if not track.notes.first:
            track.setup.check_opening()
        if location.safe and not old.safe and not track.clock.over:
            for me in track.side("quarry"):
                if me.at == at and not me.passenger:
                    track.then(arrive, me)

    found = model_dials(old, write)
    return {"name": found.pop("location")} | found


def _chase(track: Track) -> dict[str, Dial]:
    def write(key: str, value: Any) -> None:
        kind = Settings if key in Settings.model_fields else board.Setup
        track.revise(track.setup.changed(**{key: getattr(validate(kind, {key: value}), key)}))
        if not track.notes.first:
            track.setup.check_opening()

    found = model_dials(track.setup, write, ("title", "objectives", *Settings.model_fields))
    found |= story_dials(found)
    return found | {"tables": found["tables"]._replace(listed=False)}
