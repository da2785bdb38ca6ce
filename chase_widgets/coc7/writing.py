"""From a setup back to what users write: `scenario.prepare`, the other way."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from ..core.errors import ChaseError
from ..core.sides import SIDES
from ..core.system import Shorthands
from .route import Barrier, Hazard, Line, Location
from .scenario import Scenario
from .setup import Member, Settings, Setup
from .sheet import Sheet, Weapon
from .tables import VehicleSheet


def written(setups: Sequence[Setup]) -> dict[str, Any]:
    """The last of them. The earlier ones say what was meant by a name that has since changed."""
    setup = setups[-1]
    found = {key: value for key, value in setup.stated().items() if key in Settings.model_fields}
    found.pop("start", None)
    places = {id: location.name for id, location in setup.locations.items()}
    start = _meant(setups, lambda s: s.start, lambda s: s.location(s.start or ""))
    if start in setup.route.main:
        found["start"] = places[start]
    for key, side in SIDES.items():
        found[key] = {m.name: _sheet(setups, m) for m in setup.people if m.side == side}
    known: set[int] = set()
    found["route"], *branches = (_line(setup, line, known) for line in setup.lines)
    return found | ({"branches": branches} if branches else {})


def _meant(
    setups: Sequence[Setup], name: Callable[[Setup], str | None], find: Callable[[Setup], Any]
) -> Any:
    """The id that a name stood for when it was first written."""
    for setup in setups if name(setups[-1]) else ():
        with suppress(ChaseError):
            if name(setup) == name(setups[-1]):
                return find(setup)
    return None


def _sheet(setups: Sequence[Setup], member: Member) -> dict[str, Any]:
    """Less any start at a place, or with a person, that is gone."""

    def said(key: str, setup: Setup) -> str | None:
        return next((getattr(m.sheet, key) for m in setup.people if m.id == member.id), None)

    now, sheet = setups[-1], member.sheet
    at = _meant(setups, partial(said, "at"), lambda s: s.location(sheet.at or ""))
    host = _meant(setups, partial(said, "rides_with"), lambda s: s.host(member.id).id)
    place = now.locations[at].name if at in now.locations else None
    driver = next((m.name for m in now.people if m.id == host), None)
    waiting = sheet.waiting and bool(place or driver)
    return sheet.but(at=place, rides_with=driver, waiting=waiting).stated()


def _line(setup: Setup, line: Line, known: set[int]) -> list[Any]:
    items: list[Any] = []
    for passage, at in zip((None, *line.passages), line.stops, strict=True):
        if passage and passage.obstacle:
            obstacle = passage.obstacle.stated()
            items.append(
                {k: v[0] if k == "skill" and len(v) == 1 else v for k, v in obstacle.items()}
            )
        location = setup.locations[at]
        stated = {"location": location.name} if at in known else location.stated()
        items.append(location.name if len(stated) == 1 and "→" not in location.name else stated)
        known.add(at)
    return items


_Line = str | list[str | Location | Hazard | Barrier]
SHORTHANDS: Shorthands = {
    Scenario: {"route": _Line, "branches": list[_Line]},
    Hazard: {"skill": str},
    Barrier: {"skill": str, "opens": str, "debris": bool},
    Sheet: {"weapons": str | list[str]},
    Weapon: {"": str},
    VehicleSheet: {"": str},
}
