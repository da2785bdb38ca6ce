"""A Roll20 character, as the VTT Enhancement Suite exports it.

Roll20's own sheet and the community's name their attributes differently: `dexterity` or `dex`,
`brawl` or `fighting_brawl`, `repeating_weapons_ID_weapon_name` or `weapon1_name`.
"""

import re
from collections import defaultdict
from typing import Any

from ..core.errors import ChaseError
from .cells import blank, dig, entries, text, whole
from .character import Character
from .draft import Draft
from .labels import SCORES, chase_skill, key_of

# Attributes are a flat list, settings among them, so a skill is known by its name.
_OTHER_SKILLS = """accounting anthropology appraise archaeology charm computer_use credit_rating
    cthulhu_mythos disguise elec_repair electrical_repair electronics fast_talk history intimidate
    language_own law library_use mech_repair mechanical_repair medicine natural_world occult
    op_hv_machine persuade pilot psychoanalysis psychology sleight_of_hand survival"""
_WEAPON = re.compile(r"(.*weapons?\d*)_(name|damage|db|attacks|skill|skill_parsed|skill_value)")
_NAMED = re.compile(r"(.*(?:skill|fighting|firearms|pilot|survival|science|language).*?)_?name")


def _character(data: Any) -> Any:
    return dig(data, "character") or data  # it is wrapped since the export's version 3


def recognises(data: Any) -> bool:
    return isinstance(dig(_character(data), "attribs"), list)


def read(data: Any, stem: str) -> Character:
    attribs = {
        text(dig(a, "name")).lower()[:100]: a for a in entries(dig(_character(data), "attribs"))
    }
    now = {name: dig(attrib, "current") for name, attrib in attribs.items()}
    draft = Draft(dig(_character(data), "name"), stem)
    draft.is_player = True
    for name, value in now.items():
        key = key_of(name)
        if "@{" in text(value):  # a formula of the sheet's, which only Roll20 can work out
            if key or chase_skill(name):
                draft.left_out.append(f"{name}, which is a formula")
        elif key == "hp":
            most = dig(attribs[name], "max")
            draft.wounded(value, most)
            if whole(most) or "max" in name:
                draft.state(key, most if whole(most) else value)
        elif key:
            draft.state(key, value)
        elif chase_skill(name) or name in _OTHER_SKILLS.split():
            draft.skill(name.replace("_", " ").title(), value)
        elif named := _NAMED.fullmatch(name):
            draft.skill(value, now.get(named[1], now.get(f"{named[1]}_value")))
    if not draft.values.keys() & set(SCORES):
        raise ChaseError(
            f"{draft.name} has no characteristics, such as dexterity. Export a character "
            "that is filled in on a Call of Cthulhu 7th edition sheet."
        )
    _unstated_maximum(draft, now)
    _weapons(draft, now)
    return draft.person()


def _unstated_maximum(draft: Draft, now: dict[str, Any]) -> None:
    """The community's sheet works out the maximum and does not store it."""
    present = whole(now.get("hitpoints", now.get("hp")))
    if present and "hp" not in draft.values:
        if {"con", "siz"} <= draft.values.keys() and whole(now.get("pulp_hp")) in (None, 0):
            draft.left_out.append(f"present HP {present}")
        else:
            draft.state("hp", present)
            draft.assumed["hp"] = f"that the present HP, {present}, is the maximum"


def _weapons(draft: Draft, now: dict[str, Any]) -> None:
    rows: dict[str, dict[str, str]] = defaultdict(dict)
    for name, value in now.items():
        if found := _WEAPON.fullmatch(name):
            rows[found[1]][found[2]] = text(value)
    for row in rows.values():
        skill = (row.get("skill_parsed") or row.get("skill", "")).strip("@{}")
        number = whole(skill)
        draft.weapon(
            row.get("name"),
            row.get("damage"),
            None if number is not None else skill.replace("_", " ").title(),
            row.get("skill_value", number if number is not None else now.get(skill.lower())),
            bonus=blank(row.get("db")) or (whole(row["db"]) != 0 and "/2" not in row["db"]),
            shots=row.get("attacks"),
        )
