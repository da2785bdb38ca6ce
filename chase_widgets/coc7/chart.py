"""The route as a map, with obstacles shown before anyone commits to them (M7)."""

from collections.abc import Iterable, Mapping
from weakref import WeakKeyDictionary

from ..core.view import Body, Line, Link, Map, Mark, Shortcut, Stop, Token
from ..core.words import capital, listing
from .pieces import Runner, Vehicle, Way
from .route import Barrier, Route
from .rules.base import is_mount
from .rules.crossing import ways_past
from .track import Track

_NAME, _BETWEEN = "{name}", (("after", "{from}"), ("before", "{to}"))
SHORTCUTS = (
    Shortcut("stop", "Move here", "run-on", (("to", _NAME),), asks=False),
    Shortcut("stop", "Add a location after it", "add location", (("after", _NAME),)),
    Shortcut("stop", "Fork from here", "branch", (("from_", _NAME),)),
    Shortcut("stop", "Put someone here", "place", (("place", _NAME),)),
    Shortcut("stop", "Someone joins here", "join", (("at", _NAME),)),
    Shortcut("stop", "Remove", "remove", (("what", _NAME),), asks=False),
    Shortcut("link", "Add a hazard", "add hazard", _BETWEEN),
    Shortcut("link", "Add a barrier", "add barrier", _BETWEEN),
    Shortcut("link", "Add a location", "add location", _BETWEEN),
    Shortcut("mark", "Remove", "remove", (("what", _NAME),), asks=False),
    Shortcut("token", "Place", "place", (("who", _NAME),)),
    Shortcut("token", "Decide their fate", "fate", (("who", _NAME),)),
    Shortcut("token", "Remove", "remove", (("what", _NAME),), asks=False),
    Shortcut("end", "Add location", "add location", (("after", _NAME),)),
    Shortcut("drop", "Place", "place", (("who", _NAME), ("place", "{to}")), asks=False),
)


_drawn: WeakKeyDictionary[Route, tuple[object, Map]] = WeakKeyDictionary()


def chart(track: Track) -> Map:
    """Most steps change nothing on it, so it is kept until one does."""
    notes: dict[int | None, list[str]] = {}
    for vehicle in track.vehicles.values():
        if not vehicle.driver and not vehicle.aboard:
            note = vehicle.name if vehicle.build else f"wrecked {vehicle}"
            notes.setdefault(track.parked_at(vehicle), []).append(note)
    ways = {key: value for key, value in track.position.items() if key[0].startswith("w")}
    gaits = travel(track, track.people)
    state = (ways, notes, track.notes.rear, gaits)
    if track.route not in _drawn or _drawn[track.route][0] != state:
        _drawn[track.route] = state, _draw(track, notes, gaits)
    return _drawn[track.route][1]


def travel(track: Track, people: Iterable[Runner]) -> tuple[str, ...]:
    """The skills with which these people drive, and "" if any go on foot."""
    if track.clock.started:
        driven = [me.drives for me in people if not me.passenger and not me.down]
    else:
        driven = [me.own_vehicle for me in people if not me.sheet.rides_with]
    return tuple(sorted({vehicle.skill if vehicle else "" for vehicle in driven})) or ("",)


def _draw(track: Track, notes: Mapping[int | None, list[str]], gaits: Iterable[str]) -> Map:
    route, behind = track.route, range(track.notes.rear, 0)
    stops = tuple(
        Stop(
            str(at),
            route.name(at),
            capital(route.name(at)),
            at in route.safe,
            note=listing(notes.get(at, ())),
        )
        for at in (*behind, *route.locations)
    )
    names = {way: name for name, way in track.littered().items()}
    lines = []
    for n, line in enumerate(route.lines):
        ids = (*behind, *line.stops) if n == 0 else line.stops
        passages = (
            (*behind, *(p.id for p in line.passages)) if n == 0 else [p.id for p in line.passages]
        )
        links = []
        for here, there, passage in zip(ids, ids[1:], passages, strict=False):
            way = track.way(passage)
            ends = (*track.exits(here), *track.exits(there))
            on_foot = any(exit.foot_only for exit in ends if exit.passage == passage)
            shown = mark(way, names.get(way, ""), [""] if on_foot else gaits)
            links.append(Link("foot" if on_foot else "plain", shown))
        open = ids[-1] not in route.safe and not any(e.forward for e in track.exits(ids[-1]))
        lines.append(Line(tuple(map(str, ids)), tuple(links), open))
    return Map(stops, tuple(lines), SHORTCUTS)


def mark(way: Way, litter: str, gaits: Iterable[str]) -> Mark | None:
    if not (obstacle := way.obstacle):
        return Mark("cleared", way.built.name, "Open") if way.built else None
    harm = [str(obstacle.damage)] if obstacle.damage is not None else []
    if not isinstance(obstacle, Barrier):
        met = dict.fromkeys(s for gait in gaits for s in ways_past(obstacle, gait))
        skills = listing((s.skill if s.difficulty == obstacle.difficulty else s for s in met), "or")
        detail = " · ".join([skills, obstacle.difficulty.title(), *harm])
        return Mark("hazard", litter or obstacle.name, detail, hidden=obstacle.hidden)
    skills = listing(obstacle.skill, "or")
    hard = [obstacle.difficulty.title()] if skills and obstacle.difficulty != "regular" else []
    detail = " · ".join(
        [skills or ("Must be broken" if obstacle.hp else "Impassable"), *hard, *harm]
    )
    corner = f"{way.hp}/{obstacle.hp} HP" if obstacle.hp else ""
    return Mark("barrier", obstacle.name, detail, corner, obstacle.hidden)


def tokens(track: Track, letters: Mapping[Runner, str], active: Runner | None) -> tuple[Token, ...]:
    return tuple(
        Token(
            me.id,
            me.name,
            letters[me],
            me.side,
            str(me.at),
            me is active,
            "down" if me.down
            else "out" if not me.running
            else "hidden" if me.leader.hidden
            else "waiting" if me.waiting
            else "",
            vehicle.name if (vehicle := me.vehicle) else "",
            _body(vehicle) if vehicle else "car",
        )
        for me in sorted(track.people, key=lambda person: person.passenger)
        if me.at is not None
    )  # fmt: skip


def _body(vehicle: Vehicle) -> Body:
    name = vehicle.name.lower()
    return "mount" if is_mount(vehicle) else "cycle" if "cycle" in name or "bike" in name else "car"
