"""`set`: any number of a person, a vehicle, an obstacle, a location or the chase itself."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field

from ...core.board import Ruling
from ...core.errors import ChaseError
from ...core.notation import word
from ...core.scenario import Model, Number, Objectives, Text, fold, read_yaml, validate
from ...core.view import Setting
from ...core.words import match
from ..building import Builder
from ..dice import DIFFICULTIES
from ..pieces import Runner, Vehicle
from ..route import Barrier
from ..rules.deeds import find_feet
from ..rules.harm import go_down, wreck_if_spent
from ..rules.modes import rescue
from ..rules.pace import recount, take_turns
from ..setup import Settings
from ..sheet import CHARACTERISTICS, Mov, Sheet, skill_name
from ..track import Track
from .people import amend

_CHOICES = {
    "difficulty": DIFFICULTIES,
    "debris": (*DIFFICULTIES, "none"),
    "catch": ("grab", "contact"),
    "players": ("quarry", "pursuers"),
    "speed": ("extreme", "success", "failure", "none"),
    "mode": ("foot", "swim", "fly", "ride"),
}
_AT_THE_START = (
    "speed",
    "mode",
    "vehicle",
    "rides_with",
    "at",
    "waiting",
    "gap",
    "start",
    "outrun",
)


class Dial(NamedTuple):
    value: Any
    turn: Callable[[Any], None]
    assumed: bool = False


class _Counts(Model):
    """The limits of the numbers that live in cells."""

    hp: Annotated[Number, Field(ge=0, le=9999)] = 0
    mov: Mov = 0
    actions: Annotated[Number, Field(ge=1, le=60)] = 1
    actions_left: Annotated[Number, Field(ge=0, le=60)] = 0
    debt: Annotated[Number, Field(ge=0, le=60)] = 0
    build: Annotated[Number, Field(ge=0, le=50)] = 0


class _Heading(Model):
    title: Text = ""
    objectives: Objectives = Field(default_factory=dict)


def _counted(key: str, value: int | None, turn: Callable[[int], None]) -> Dial:
    return Dial(value, lambda typed: turn(getattr(validate(_Counts, {key: typed}), key)))


def _fields(
    model: Model, turn: Callable[[str, Any], None], keys: Collection[str] = ()
) -> dict[str, Dial]:
    shown = model.model_dump(mode="json", exclude_none=True)

    def dial(key: str) -> Dial:
        return Dial(shown.get(key), lambda value: turn(key, value))

    return {key: dial(key) for key in keys or type(model).model_fields}


def _person(track: Track, me: Runner) -> dict[str, Dial]:
    sheet, started = me.sheet, track.clock.started

    def write(key: str, value: Any) -> None:
        base = me.base_mov
        amend(track, me, **{key: value})
        if key == "dex" and me in track.order():
            take_turns(track, me)
        if me.mov is not None and base is not None and me.base_mov not in (base, None):
            set_mov(max(me.mov + (me.base_mov or 0) - base, 0))
        if me.damage >= me.sheet.max_hp and not me.down:
            set_hp(1)

    def rename(name: Any) -> None:
        if str(name).casefold() != me.name.casefold():
            Builder(track.setup).claim(" ".join(str(name).split()))
        for rider in [p for p in track.people if p.sheet.rides_with and not started]:
            if track.setup.host(rider.id).id == me.id:
                raise ChaseError(f"{rider} rides with {me} by name. Rename them after the start.")
        amend(track, me, name=str(name))

    def set_mov(mov: int) -> None:
        me.mov = mov
        recount(track, "E4")

    def set_hp(hp: int) -> None:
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

    def skill(name: str) -> Dial:
        others = {k: v for k, v in sheet.skills.items() if k.casefold() != name.casefold()}
        return Dial(sheet.value(name), lambda value: write("skills", others | {name: value}))

    dials = _fields(sheet, write)
    derived = {
        "hp": sheet.max_hp,
        "mov": sheet.base_mov(),
        "build": sheet.size,
        "damage_bonus": str(sheet.bonus),
    }
    derived |= {name.lower(): sheet.value(name) for name in CHARACTERISTICS}
    for key, value in derived.items():
        dials[key] = Dial(value, dials[key].turn, getattr(sheet, key) is None)
    now = {"max_hp": dials["hp"], "base_mov": dials["mov"]}
    if started:
        now["hp"] = _counted("hp", me.hp, set_hp)
    if me.mov is not None:
        now["mov"] = _counted("mov", me.mov, set_mov)
        now["actions"] = _counted("actions", me.actions, lambda n: setattr(me, "actions", n))
        now["debt"] = _counted("debt", me.debt, lambda n: setattr(me, "debt", n))
    if track.clock.turn == me.id:
        now["actions_left"] = _counted("actions_left", me.left, lambda n: setattr(me, "left", n))
    first = {key: now.pop(key) if key in now else dials[key] for key in ("hp", "mov")}
    rest = {key: dial for key, dial in dials.items() if key not in (*first, "skills")}
    skills = {name: skill(name) for name in track.setup.skills if name not in CHARACTERISTICS}
    return first | now | {"name": Dial(me.name, rename)} | rest | skills


def _vehicle(track: Track, vehicle: Vehicle) -> dict[str, Dial]:
    def refit(key: str, value: Any) -> None:
        setup, mov = track.setup, vehicle.mov
        sheet = setup.garage[vehicle.id].but(**{key: value})
        home, parked, n = vehicle.id[1:].partition("x")
        if parked:
            vehicles = list(setup.locations[int(home)].vehicles)
            vehicles[int(n)] = sheet
            location = setup.locations[int(home)].but(vehicles=vehicles)
            track.revise(setup.changed(locations=setup.locations | {int(home): location}))
        else:
            amend(track, track.by_id(home), vehicle=sheet)
        if (
            vehicle.driver
            and (driver := track.by_id(vehicle.driver)).mov is not None
            and key == "mov"
        ):
            driver.mov = max((driver.mov or 0) + vehicle.mov - mov, 0)
            recount(track, "E4")

    def set_build(build: int) -> None:
        if build > vehicle.full_build or not track.clock.started:
            refit("build", build)
        vehicle.lost = vehicle.full_build - build
        track.then(wreck_if_spent, vehicle)

    dials = _fields(track.setup.garage[vehicle.id], refit, ("name", "mov", "armor"))
    return {"build": _counted("build", vehicle.build, set_build)} | dials


def _obstacle(track: Track, passage: int) -> dict[str, Dial]:
    way = track.way(passage)
    obstacle = way.built
    assert obstacle

    def write(key: str, value: Any) -> None:
        builder = Builder(track.setup)
        builder.obstruct(passage, obstacle.but(**{key: value}), fresh=False)
        track.revise(builder.done())

    def set_hp(hp: int) -> None:
        full = getattr(obstacle, "hp", None) or 0
        if hp and (hp > full or not track.clock.started):
            write("hp", full := hp)
        way.damage, way.cleared = full - hp, not hp

    name, *keys = type(obstacle).model_fields
    dials = {"name": _fields(obstacle, write)[name]} | _fields(obstacle, write, keys)
    if isinstance(obstacle, Barrier):
        dials["hp"] = _counted("hp", obstacle.hp and way.hp, set_hp)
        dials["open"] = Dial(
            way.cleared, lambda value: set_open(validate(_Flag, {"open": value}).open)
        )

    def set_open(open: bool) -> None:
        way.cleared, way.damage = open, 0 if way.cleared else way.damage

    return dials


class _Flag(Model):
    open: bool = False


def _location(track: Track, at: int) -> dict[str, Dial]:
    setup = track.setup
    old = setup.locations[at]

    def write(key: str, value: Any) -> None:
        location = old.but(**{key: value})
        if location.name.casefold() != old.name.casefold():
            Builder(setup).claim(location.name)
        used = any(v.id.startswith(f"v{at}x") and v.at is not None for v in track.vehicles.values())
        if used and location.vehicles[: len(old.vehicles)] != old.vehicles:
            raise ChaseError("A vehicle from here is in play. Add to the list, or set that one.")
        setup.check_location(location)
        changed = setup.changed(locations=setup.locations | {at: location})
        if not track.notes.first:
            changed.check_settings()
            for member in changed.people:
                changed.check_member(member)
        track.revise(changed)

    dials = _fields(old, write)
    return {"name": dials.pop("location")} | dials


def _chase(track: Track) -> dict[str, Dial]:
    setup = track.setup

    def write(key: str, value: Any) -> None:
        kind = _Heading if key in _Heading.model_fields else Settings
        changed = setup.changed(**{key: getattr(validate(kind, {key: value}), key)})
        if key == "start":
            changed.check_settings()
        track.revise(changed)

    return _fields(setup, write, (*_Heading.model_fields, *Settings.model_fields))


def dials(track: Track, name: str) -> dict[str, Dial]:
    """What can be set of the thing with this name."""
    setup, vehicles = track.setup, {vehicle.name: vehicle for vehicle in track.vehicles.values()}
    if name in track.names("person"):
        found = _person(track, track.person(name))
    elif name in vehicles:
        found = _vehicle(track, vehicles[name])
    elif name in setup.obstacles:
        found = _obstacle(track, setup.obstacles[name])
    else:
        found = (
            _location(track, setup.route.ids[name]) if name in setup.route.ids else _chase(track)
        )
    spent = _AT_THE_START if track.clock.started else ()
    return {key: dial for key, dial in found.items() if key not in spent}


def show(value: Any) -> str:
    """As `set` would read it."""
    if isinstance(value, Mapping):
        pairs = (
            f"{key}: {show(v) if not isinstance(v, list) else f'[{show(v)}]'}"
            for key, v in value.items()
        )
        return f"{{{', '.join(pairs)}}}" if value else ""
    if isinstance(value, list):
        items = ", ".join(map(show, value))
        return f"[{items}]" if any(isinstance(item, Mapping) for item in value) else items
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def settings(track: Track, name: str) -> list[Setting]:
    return [
        Setting(
            key=key,
            value=show(dial.value),
            assumed=dial.assumed,
            choices=["true", "false"]
            if isinstance(dial.value, bool) and key != "opens"
            else list(_CHOICES.get(key, ())),
        )
        for key, dial in dials(track, name).items()
        if key != "tables"
    ]


def _take(words: list[str], names: Collection[str]) -> tuple[str, list[str]]:
    """A name of several words needs no quotes, if it is typed in full."""
    folded = {fold(name): name for name in names}
    for n in range(len(words) - 1, 0, -1):
        if name := folded.get(fold(" ".join(words[:n]))):
            return name, words[n:]
    return words[0], words[1:]


@dataclass(frozen=True)
class Set(Ruling[Track]):
    """Change any value of a person, a vehicle, an obstacle, a location or the chase, as in
    set Vera hp 4, set Vera Climb 60 or set chase catch contact. The value none clears one."""

    verb = "set"
    what: str = word("WHAT", "whose value", suggests="thing")
    key: str = word("KEY", "which value: a key of the scenario, or a skill", suggests="key")
    value: str = word("VALUE", "what it becomes")

    def play(self, track: Track) -> Self:
        things = track.names("thing")
        what, rest = _take([self.what, self.key, *self.value.split(" ")], things)
        what = match(what, things, "person or thing")
        found = dials(track, what)
        key, rest = _take(rest, found) if rest[1:] else ("", [])
        if not rest:
            raise ChaseError("A value is missing. Usage: set WHAT KEY VALUE")
        text = " ".join(rest)
        value = read_yaml(text) if text[0] in "{[" and key != "name" else text
        value = None if text.lower() == "none" and key not in ("name", "debris") else value
        if fold(key) in _AT_THE_START and track.clock.started:
            raise ChaseError(
                f"{key} says how the chase starts. Use place, drive, board or mode now."
            )
        key, dial = self._dial(track, what, key, found)
        dial.turn(value)
        was = f" (was {show(dial.value)})" if isinstance(dial.value, int | str) else ""
        track.tell(
            "G1", "{what}: {key} is now {value}{was}.", what=what, key=key, value=text, was=was
        )
        return replace(self, what=what, key=key, value=text)

    def _dial(self, track: Track, what: str, key: str, found: dict[str, Dial]) -> tuple[str, Dial]:
        """A skill that nobody has yet must be asked for as `skills`, so that a slip is caught."""
        if fold(key) == "skills" and what in track.names("person"):
            me = track.person(what)

            def learn(skills: Any) -> None:
                amend(
                    track, me, skills=me.sheet.skills | validate(Sheet, {"skills": skills}).skills
                )

            return "skills", Dial(None, learn)
        key = key if key in found else fold(key) if fold(key) in found else skill_name(key)
        key = match(key, found, f"value of {what} called")
        return key, found[key]
