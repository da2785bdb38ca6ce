"""An investigator exported from The Dhole's House."""

from typing import Any

from .cells import blank, dig, entries, text
from .character import Character
from .draft import Draft
from .labels import SCORES, chase_skill

_FIELDS = {  # where each value may be, best first
    **{key: [f"Characteristics.{key}"] for key in (*SCORES, "luck")},
    "age": ["PersonalDetails.Age"],
    "mov": ["Characteristics.Move"],
    "hp": ["Characteristics.HitPtsMax", "Characteristics.HitPts"],
    "build": ["Characteristics.Build", "Combat.Build"],
    "damage_bonus": ["Characteristics.DamageBonus", "Combat.DamageBonus"],
}


def recognises(data: Any) -> bool:
    return isinstance(dig(data, "Investigator"), dict)


def read(data: Any, stem: str) -> Character:
    body = dig(data, "Investigator")
    draft = Draft(dig(body, "PersonalDetails.Name"), stem)
    draft.is_player = True
    for key, paths in _FIELDS.items():
        draft.state(key, next((dig(body, path) for path in paths if text(dig(body, path))), None))
    draft.wounded(dig(body, "Characteristics.HitPts"), draft.values.get("hp"))
    for skill in entries(dig(body, "Skills.Skill")):
        draft.skill(_name(skill), dig(skill, "value"))
    if "Dodge" not in draft.skills:
        draft.skill("Dodge", dig(body, "Combat.Dodge.value"))
    for weapon in entries(dig(body, "Weapons.weapon")):
        name, damage, skill = (dig(weapon, key) for key in ("name", "damage", "skillname"))
        draft.weapon(name, damage, skill, dig(weapon, "regular"), shots=dig(weapon, "attacks"))
    return draft.person()


def _name(skill: Any) -> str:
    """Empty for the sheet's unused rows, which have the subskill "None"."""
    name, special = text(dig(skill, "name")), text(dig(skill, "subskill"))
    if not special:
        return name
    if blank(special):
        return name if chase_skill(name) not in (None, "Brawl") else ""
    return special if name.lower() == "misc" else f"{name} ({special})"
