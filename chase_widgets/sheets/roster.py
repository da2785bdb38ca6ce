"""A roster: a row of headings, then one person a row."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from ..core.errors import ChaseError
from ..core.words import listing
from . import lead_roster
from .cells import blank, whole
from .character import Character
from .draft import Draft
from .labels import bare, chase_skill, key_of
from .tables import Table
from .weapons import DAMAGE

MAX_ROWS = MAX_COLUMNS = 300

_NAMES = ("name", "charactername", "character", "investigator", "investigatorname", "npc", "who")
_NOT_SKILLS = {"", "id", "no", "nr", "number", "index", "row", "seat", "player", "year", "notes"}
_NOT_SKILLS |= {"unnamed0", "side", "page", "cash", "xp", "height", "weight", "currenthp"}
_TOTALS = ("total", "totals", "sum", "average", "grandtotal")
_GEAR = ("weapon", "weapons", "damage", "weaponskill", "vehicle", "skills")


class Roster(NamedTuple):
    headings: list[str]
    rows: Table
    name: int  # the column of the names
    unit: str  # what a person fills: a row or a column


def _known(heading: str) -> bool:
    return bool(key_of(heading) or chase_skill(heading) or lead_roster.key_of(heading))


def find(table: Table) -> Roster | None:
    """Under whatever title rows there are; or else on its side, with one person a column."""
    if roster := _headed(table, "row"):
        return roster
    top = next((n for n, row in table.items() if bare(row[0]) in _NAMES and any(row[1:])), None)
    below = [row for n, row in table.items() if top and n >= top][: MAX_COLUMNS + 1]
    columns = enumerate(zip_longest(*(row[: MAX_ROWS + 2] for row in below), fillvalue=""), 1)
    return _headed({n: list(column) for n, column in columns if any(column)}, "column")


def _headed(table: Table, unit: str) -> Roster | None:
    for number, row in table.items():
        headings = [bare(cell) for cell in row]
        name = next((headings.index(name) for name in _NAMES if name in headings), None)
        if name is not None and any(map(_known, row)):
            return Roster(row, {n: cells for n, cells in table.items() if n > number}, name, unit)
    return None


def read(roster: Roster, rules: str) -> Iterator[Character]:
    people, skipped = _people(roster)
    columns = [(n, heading) for n, heading in enumerate(roster.headings) if n != roster.name]
    lead = lead_roster.recognises([heading for _, heading in columns], rules)
    used = [
        (n, heading)
        for n, heading in columns
        if (lead_roster.key_of(heading) if lead else _is_read(heading))
        or _is_skill(heading, [row[n] for row in people.values()])
    ]
    unused = [heading[:40] for n, heading in columns if heading and (n, heading) not in used]
    for number, row in people.items():
        cells = [(heading, row[n]) for n, heading in used]
        try:
            character = (lead_roster.read if lead else _read)(row[roster.name], cells)
        except ChaseError as error:
            raise ChaseError(f"In {roster.unit} {number}: {error}") from None
        character.left_out.extend([f"what is under {listing(unused)}"] if unused else [])
        character.left_out.extend(skipped)
        skipped = []
        yield character


def _people(roster: Roster) -> tuple[Table, list[str]]:
    """The rows that are people, padded to the headings, and a word on the others."""
    width, people, skipped = len(roster.headings), {}, []
    if width > MAX_COLUMNS or len(roster.rows) > MAX_ROWS:
        raise ChaseError(f"A roster has at most {MAX_ROWS} rows and {MAX_COLUMNS} columns.")
    for number, row in roster.rows.items():
        row, where = row + [""] * (width - len(row)), f"{roster.unit} {number}"
        name, filled = row[roster.name], [cell for cell in row if not blank(cell.strip(":"))]
        if not filled or bare(name) == bare(roster.headings[roster.name]):
            continue  # a rule, or the headings again
        if len(filled) == 1 or bare(filled[0]) in _TOTALS:
            skipped.append(f'{where}, "{filled[0][:40]}"')
        elif any(row[width:]):
            raise ChaseError(
                f"In {where}: There are more cells than headings. Quote any that holds a separator."
            )
        elif blank(name):
            raise ChaseError(f"In {where}: The name is missing. Fill it in.")
        else:
            people[number] = row
    if not people:
        raise ChaseError("It has headings, but nobody with a name and numbers under them.")
    return people, skipped


def _is_read(heading: str) -> bool:
    return bool(key_of(heading) or chase_skill(heading) or bare(heading) in _GEAR)


def _is_skill(heading: str, column: list[str]) -> bool:
    """Any other column of small numbers is a skill."""
    numbers = [whole(cell) for cell in column if not blank(cell)]
    fitting = [number for number in numbers if number is not None and 0 <= number <= 200]
    return bare(heading) not in _NOT_SKILLS and len(fitting) * 2 > len(numbers)


def _read(name: str, cells: list[tuple[str, str]]) -> Character:
    draft, gear = Draft(name, name), {}
    for heading, cell in cells:
        if bare(heading) in _GEAR:
            gear[bare(heading)] = "" if blank(cell) else cell
        elif key := key_of(heading):
            draft.state(key, cell)
        else:
            draft.skill(re.sub(r" ?\(?%\)?$", "", heading), cell)
    for item in _items(gear.get("skills", "")):
        skill, _, value = item.rpartition(" ")
        if not skill:
            raise draft.unreadable("Skills", item, "a list such as Climb 40, Dodge 45")
        draft.skill(skill.rstrip(":"), value)
    weapons = gear.get("weapon") or gear.get("weapons", "")
    if gear.get("damage"):
        draft.weapon(weapons or "unarmed", gear["damage"], gear.get("weaponskill"), bonus=True)
    else:
        for item in _items(weapons):
            found = re.fullmatch(rf"(.+?):? \(?({DAMAGE})\)?", item[:200], re.IGNORECASE)
            draft.weapon(*found.groups() if found else (item, ""), bonus=True)
    if gear.get("vehicle"):
        draft.values["vehicle"] = gear["vehicle"]
    return draft.person()


def _items(cell: str) -> list[str]:
    return [item.strip() for item in re.split("[,;]", cell) if item.strip()]
