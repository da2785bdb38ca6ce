"""Bringing characters into a chase: `sheet:` in a scenario, and `join FILE`.

Either way the values are written out in full, so that a save or a log needs no file.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .controls import Control, Said
from .core import notation, referee
from .core.documents import read_yaml, write_yaml
from .core.errors import ChaseError
from .core.history import Step
from .core.referee import Order
from .core.scenario import Mistake, fold
from .core.sides import SIDES
from .core.words import match, numbered, the

if TYPE_CHECKING:
    from .chase import Chase
    from .sheets import Character

# Some only so that they are refused as files, and not taken for a person's name.
_SUFFIX = r"\.(?:json|[ct]sv|xls[xm]?|ods|txt|md|html?|pdf|docx?|ya?ml)"


def _load(written: str, folder: Path, rules: str) -> list["Character"]:
    """The sheets of a file; or, for `cast.csv#Vera`, that one."""
    from .sheets import read_sheets

    parts = re.fullmatch(rf"(.+?{_SUFFIX})#(.+)", written, re.IGNORECASE)
    path, wanted = parts.groups() if parts else (written, "")
    sheets = read_sheets(Path(path) if path.startswith("~") else folder / path, path, rules=rules)
    check_rules(sheets, rules)
    return [_pick(sheets, wanted)] if wanted else sheets


def check_rules(sheets: Sequence["Character"], rules: str) -> None:
    for sheet in sheets:
        if sheet.rules != rules:
            raise ChaseError(
                f"{sheet.source} is for the rules {sheet.rules}, and this chase is under {rules}. "
                "Bring a sheet for these rules."
            )


def _pick(sheets: Sequence["Character"], wanted: str) -> "Character":
    """By the start of a name, or else by a word of it: Honoria is Dr. Honoria Strake."""
    named, typed = {sheet.name: sheet for sheet in sheets}, wanted.casefold()
    worded = [name for name in named if typed in re.findall(r"\w+", name.casefold())]
    begun = any(name.casefold().startswith(typed) for name in named)
    try:
        return named[worded[0] if len(worded) == 1 and not begun else match(wanted, named, "sheet")]
    except ChaseError as error:
        source = sheets[0].source
        raise ChaseError(f"{source}: {error} Pick one as in {source}#{sheets[0].name}.") from None


# In a scenario.


def embed(scenario: Mapping[str, Any], folder: Path, rules: str) -> dict[str, Any]:
    """The scenario, with each person's `sheet:` replaced by the values in that file."""

    def cast(side: str, people: Any) -> Any:
        if isinstance(people, list):
            return [cast(side, item) if isinstance(item, Mapping) else item for item in people]
        if not isinstance(people, Mapping):
            return people
        return {name: person(side, name, written) for name, written in people.items()}

    def person(side: str, name: str, written: Any) -> Any:
        for key in list(written) if isinstance(written, Mapping) else ():
            if fold(key) == "sheet":
                files, written = written[key], {k: v for k, v in written.items() if k != key}
                try:
                    for sheet in reversed(list(_named(files, str(name), folder, rules))):
                        written = sheet.under(written)
                except ChaseError as error:
                    raise Mistake([side, str(name), "sheet"], str(error)) from None
        return written

    return {key: cast(key, v) if fold(key) in SIDES else v for key, v in scenario.items()}


def _named(files: Any, name: str, folder: Path, rules: str) -> Iterator["Character"]:
    files = files if isinstance(files, list) else [files]
    if not 0 < len(files) <= 2 or not all(isinstance(file, str | Path) for file in files):
        raise ChaseError("sheet names a file, as in vera.json; or two, for a driver and a vehicle.")
    for file in files:
        sheets = _load(str(file), folder, rules)
        yield sheets[0] if len(sheets) == 1 else _pick(sheets, name)


# In play.


class Arrival(NamedTuple):
    name: str
    side: str
    sheet: dict[str, Any]  # as in a scenario


def arrivals(chosen: Sequence[tuple["Character", str]], taken: Sequence[str]) -> list[Arrival]:
    """Sheets and their sides, as people with names of their own.

    A vehicle goes to whoever is just before it on its side, or else gets a driver.
    """
    people: list[Arrival] = []
    for sheet, side in chosen:
        last = people[-1] if people else None
        if sheet.is_vehicle and last and last.side == side and "vehicle" not in last.sheet:
            last.sheet.update(sheet.stated)
            continue
        name = f"{sheet.name[:70]} driver" if sheet.is_vehicle else sheet.name
        name = re.sub(f"(?={_SUFFIX})\\.", " ", name, flags=re.IGNORECASE)  # or it would be a file
        name = numbered(name, [*taken, *(person.name for person in people)])
        people.append(Arrival(name, side, dict(sheet.stated)))
    return people


def drivers(people: Sequence[Arrival]) -> list[str]:
    """Who was put behind which wheel."""
    said = []
    for name, _, sheet in people:
        if vehicle := sheet.get("vehicle"):
            title = vehicle.get("name", "car") if isinstance(vehicle, dict) else vehicle
            unknown = ", whose own numbers are assumed," if len(sheet) == 1 else ""
            said.append(f"{name}{unknown} drives {the(str(title))}.")
    return said


def join(chase: "Chase", people: Sequence[Arrival], like: Order | None = None) -> list[object]:
    """Play a plain `join` for each, or for none. `like` is the order whose options they share."""
    kind, game, shown = chase.commands["join"], chase.game, like.rolls if like else ()
    several, orders = len(people) > 1, []
    if several and len(shown) > len(people):
        raise ChaseError(f"Give at most {len(people)} rolls: one for each who joins.")
    for n, person in enumerate(people):
        sheet = write_yaml(person.sheet, inline_from=0).strip()
        own = {"name": person.name, "side": person.side, "sheet": sheet}
        text = notation.spell(kind, (vars(like.command) if like else {}) | own)
        rolls = [roll for roll in (shown[n : n + 1] if several else shown) if roll is not None]
        order = chase.read(text, rolls, clicked=not (like and like.typed))
        assert isinstance(order, Order)
        orders.append(order)
    if not several or game.pending:  # a roll that is owed refuses the first
        return [game.play(orders[0])]
    trials = [game.cursor]
    for person, order in zip(people, orders, strict=True):
        try:
            trial = referee.play(trials[-1], game.dealt(order))
        except ChaseError as error:
            raise ChaseError(f"Nobody has joined, because of {person.name}: {error}") from None
        assert isinstance(trial, Step)
        trials.append(trial)
    # Only one step can wait for the table, so several cannot: what was not given stays as rolled.
    steps = [game.accept(trial) for trial in trials[1:]]
    if game.table_dice and sum(len(step.rolls) for step in steps) > len(shown):
        return [*steps, Said("Their dice were rolled here. For the table's, join one at a time.")]
    return [*steps]


def names_files(command: notation.Command) -> bool:
    name = vars(command).get("name", "")
    return command.verb == "join" and bool(re.search(f"{_SUFFIX}(?:#|$)", name, re.IGNORECASE))


@dataclass(frozen=True)
class JoinFiles(Control):
    """A `join` whose name is one or more files."""

    order: Order

    def run(self, chase: "Chase") -> Said:
        if self.order.riders.as_:
            raise ChaseError("--as is for actions, and join is not one.")
        given, rules = vars(self.order.command), chase.system.name
        sheets = [sheet for file in _files(given["name"]) for sheet in _load(file, Path(), rules)]
        written = read_yaml(given["sheet"]) or {}
        if not isinstance(written, dict):
            raise ChaseError("A sheet is keys with values, as in --sheet {mov: 8, dex: 60}.")
        chosen = [(replace(s, stated=s.under(written)), given["side"]) for s in sheets]
        people = arrivals(chosen, chase.names("person"))
        steps = join(chase, people, self.order)
        return Said("\n".join([*map(repr, sheets), *drivers(people), *map(repr, steps)]))


@dataclass(frozen=True)
class JoinPeople(Control):
    """Those whose sheets the tracker has already shown."""

    people: Sequence[Arrival]

    def run(self, chase: "Chase") -> object:
        return join(chase, self.people)[-1]


def _files(written: str) -> list[str]:
    """Paths may hold spaces, so each is known by its suffix."""
    parts = re.split(rf"({_SUFFIX})(?:,? +(?=\S))", written, flags=re.IGNORECASE)
    return ["".join(parts[n : n + 2]) for n in range(0, len(parts), 2)]
