"""Weapons: their damage as written, and what their names tell."""

import re
from typing import NamedTuple

from ..core.dice import Dice
from ..core.errors import ChaseError
from .cells import dashed

_BONUS = r"(?:db|damage bonus)\b"
_HALF = rf"(?:(?:1[/\u2044]2|half) ?{_BONUS}|{_BONUS} ?/ ?2)"
_TERM = rf"(?:{_HALF}|{_BONUS}|\d{{0,3}}d\d{{1,3}}|\d{{1,3}}(?![\d%]))"
_SUM = rf"{_TERM}(?: ?[+-] ?{_TERM}){{0,9}}"
DAMAGE = rf"{_SUM}(?: ?/ ?{_SUM}){{0,3}}"  # a shotgun has one sum for each range

_SKILLS = {
    "Throw": r"thrown|throwing|grenade|molotov",
    "Submachine Gun": r"submachine|smg|thompson|tommy",
    "Machine Gun": r"machine ?gun",
    "Rifle/Shotgun": r"rifle|shotgun|carbine|musket|gauge|elephant gun",
    "Handgun": r"revolver|pistol|automatic|auto|derringer|handgun|luger|colt|gun|\d ?mm|^\.\d\d",
    "Bow": r"bow|crossbow|longbow",
}
_POINTED = r"knife|dagger|switchblade|spear|rapier|sword|bayonet|axe|hatchet|machete"


class Damage(NamedTuple):
    dice: Dice
    bonus: bool  # it says to add the damage bonus
    unread: str = ""


def read_damage(written: str) -> Damage | None:
    """None if it does not begin with dice, a number or the damage bonus."""
    found = re.match(rf"\+?({_SUM})(.*)", dashed(written).strip(), re.IGNORECASE)
    if not found:
        return None
    total, halves = re.subn(rf" ?\+? ?{_HALF}", "", found[1], flags=re.IGNORECASE)
    total, bonuses = re.subn(rf" ?\+? ?{_BONUS}", "", total, flags=re.IGNORECASE)
    try:
        dice = Dice.parse(total or "0")
    except ChaseError:
        return None
    unread = "half the damage bonus" if halves else found[2].strip(" .,;")[:60]
    return Damage(dice, bool(bonuses), unread)


def ranged_skill(weapon: str) -> str | None:
    """The skill that a weapon of this name is fired or thrown with."""
    found = (
        s for s, signs in _SKILLS.items() if re.search(rf"(?<![a-z])(?:{signs})\b", weapon, re.I)
    )
    return next(found, None)


def pointed(weapon: str) -> bool:
    return bool(re.search(rf"(?:{_POINTED})\b", weapon, re.IGNORECASE))
