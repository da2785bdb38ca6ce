"""What the numbers and the skills of Call of Cthulhu are called, here and there."""

import re

from ..coc7.sheet import CHARACTERISTICS, COMMON_SKILLS, skill_name
from .cells import dashed

SCORES = tuple(name.lower() for name in CHARACTERISTICS if name != "Luck")
LABELS = {  # each key of a sheet, and its spellings
    "str": ("STR", "Strength"),
    "con": ("CON", "Constitution"),
    "siz": ("SIZ", "Size"),
    "dex": ("DEX", "Dexterity"),
    "app": ("APP", "Appearance"),
    "int": ("INT", "Intelligence"),
    "pow": ("POW", "Power"),
    "edu": ("EDU", "Education"),
    "luck": ("Luck",),
    "age": ("age", "Aged"),
    "mov": ("MOV", "Move", "Movement", "Move Rate", "Movement Rate", "MOV Rate"),
    "hp": ("HP", "Hit Points", "Hit Pts", "Max HP", "HP Max", "Max Hit Points"),
    "build": ("Build",),
    "damage_bonus": ("damage bonus", "DB", "Dmg Bonus"),
    "armor": ("armor", "Armour"),
    "attacks": ("attacks per round", "Attacks", "Attacks/Round", "Number of Attacks"),
    "san": ("SAN", "Sanity", "Sanity Points"),
    "mp": ("MP", "Magic Points", "Magic Pts"),
}
UNUSED = ("san", "mp")  # known, so that they are not taken for skills


def bare(written: str) -> str:
    """Its letters and digits alone: PDFs split words, and programs join them."""
    return re.sub(r"[\W_]", "", dashed(written).casefold())


_KEYS = {bare(label): key for key, labels in LABELS.items() for label in labels}
_ALIASES = {
    "Brawl": ("Fighting", "Brawling", "Fighting Brawl", "Unarmed"),
    "Handgun": ("Handguns", "Pistol", "Firearms Handgun", "Firearms HG"),
    "Rifle/Shotgun": ("Firearms Rifle Shotgun", "Firearms Rifle", "Firearms RS", "R/S"),
    "Drive Auto": ("Drive", "Driving", "Drive Automobile", "Drive Car"),
    "Throw": ("Fighting Throw", "Throwing"),
    "Climb": ("Climbing",),
    "Jump": ("Jumping",),
    "Swim": ("Swimming",),
    "Ride": ("Riding",),
    "Track": ("Tracking",),
    "Navigate": ("Navigation",),
    "Spot Hidden": ("Spot",),
}
CHASE_SKILLS = tuple(name for name in COMMON_SKILLS if name not in CHARACTERISTICS)
_SKILLS = {bare(alias): name for name in CHASE_SKILLS for alias in (name, *_ALIASES.get(name, ()))}


def key_of(label: str) -> str | None:
    return _KEYS.get(bare(label).removeprefix("average").removeprefix("avg"))


def chase_skill(written: str) -> str | None:
    """The skill that it names, if that is one with a base value."""
    return _SKILLS.get(bare(skill_name(written)))


def spelling(written: str) -> str:
    return chase_skill(written) or skill_name(written)
