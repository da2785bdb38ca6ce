"""The account of a finished draft: what was read, and what the rules make of it (D5, D6)."""

from typing import TYPE_CHECKING

from ..coc7 import SYSTEM
from ..coc7.sheet import CHARACTERISTICS, Sheet, Weapon
from ..coc7.tables import VehicleSheet
from .character import Character
from .labels import CHASE_SKILLS, LABELS, spelling

if TYPE_CHECKING:
    from .draft import Draft

_BASIS = {  # what D5 derives each from
    "mov": {"STR", "DEX", "SIZ"},
    "hp": {"CON", "SIZ"},
    "build": {"STR", "SIZ"},
    "damage_bonus": {"STR", "SIZ"},
    "Dodge": {"DEX"},
}


def describe(draft: "Draft", sheet: Sheet) -> Character:
    numbers: dict[str, object] = {name.lower(): sheet.value(name) for name in CHARACTERISTICS}
    numbers |= {"age": sheet.age, "mov": sheet.base_mov(sheet.mode), "hp": sheet.max_hp}
    numbers |= {"build": sheet.size, "damage_bonus": str(sheet.bonus)}
    numbers |= {"armor": sheet.armor, "attacks": sheet.attacks}
    skills = {name: sheet.value(name) for name in (*CHASE_SKILLS, *sheet.skills)}
    said = {key: f"{LABELS[key][0]} {value}" for key, value in numbers.items()}
    said["Dodge"] = f"Dodge {skills['Dodge']}"

    read = [said[key] for key in numbers if key in draft.values and key not in draft.assumed]
    read += [f"{mode} {mov}" for mode, mov in sheet.speeds.items()]
    read += [f"driving {sheet.vehicle.name}"] if sheet.vehicle else []
    read += [_weapon(name, weapon) for name, weapon in sheet.weapons.items()]
    read += [f"{name} {value}" for name, value in skills.items() if name in sheet.skills]

    derived: list[str] = []
    assumed = [said[name.lower()] for name in sheet.assumed]
    for key, basis in _BASIS.items():
        if key not in draft.values and key not in sheet.skills:
            (assumed if basis.intersection(sheet.assumed) else derived).append(said[key])
    if any(name not in sheet.skills for name in CHASE_SKILLS if name != "Dodge"):
        derived.append("base values for the other skills")
    return Character(
        name=draft.name,
        rules=SYSTEM.name,
        stated=sheet.stated(),
        numbers=numbers | {"speeds": dict(sheet.speeds), "weapons": dict(sheet.weapons)},
        skills=skills,
        read=read,
        derived=derived,
        assumed=[*filter(None, [", ".join(assumed)]), *draft.assumed.values()],
        left_out=draft.left_out,
        is_player=draft.is_player,
        spelling=spelling,
    )


def _weapon(name: str, weapon: Weapon) -> str:
    bonus = "+DB" if weapon.bonus and not weapon.ranged else ""
    shots = f", {weapon.rate} shots" if weapon.ranged and weapon.rate > 1 else ""
    return f"{name} ({weapon.damage}{bonus}{shots})"


def describe_vehicle(draft: "Draft", sheet: VehicleSheet) -> Character:
    figures = {"mov": sheet.mov, "build": sheet.build, "armor": sheet.armor or 0}
    said = {key: f"{LABELS[key][0]} {value}" for key, value in figures.items()}
    return Character(
        name=draft.name,
        rules=SYSTEM.name,
        stated={"vehicle": sheet.stated()},
        numbers=dict.fromkeys(("dex", "con", "hp")) | figures,
        read=[said[key] for key in said if key in draft.values and key not in draft.assumed],
        assumed=[*(said[key] for key in said if key not in draft.values), *draft.assumed.values()],
        left_out=draft.left_out,
        is_vehicle=True,
    )
