"""A person's numbers: those stated, and those derived from them (D5, D6)."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from ..core.dice import Dice
from ..core.scenario import MAX_SKILLS, MAX_WEAPONS, AnyCase, Model, Name, Number, Rolled, invalid
from ..core.words import listing
from .dice import D3
from .tables import BASE_SKILLS, STOCK_WEAPONS, VehicleSheet

ASSUMED = 50
UNTRAINED = 1  # in a skill that someone else has, and that has no base value
CHARACTERISTICS = ("STR", "CON", "SIZ", "DEX", "APP", "INT", "POW", "EDU", "Luck")
COMMON_SKILLS = (*CHARACTERISTICS, "Dodge", *BASE_SKILLS)
_SPELLINGS = {name.casefold(): name for name in COMMON_SKILLS} | {
    **dict.fromkeys(("rifle", "shotgun"), "Rifle/Shotgun"),
    "fighting": "Brawl",
}
_FIREARMS = re.compile(r"gun|rifle|firearm|bow|throw|smg|pistol", re.IGNORECASE)


def skill_name(typed: str) -> str:
    """One spelling for each common skill: `fighting (brawl)` is Brawl."""
    inner = re.sub(r"^(?:fighting|firearms) ?\((.+)\)$", r"\1", typed, flags=re.IGNORECASE)
    return _SPELLINGS.get(inner.casefold().replace("_", " "), inner)


def _once_each(skills: Any) -> Any:
    if not isinstance(skills, Mapping):
        return skills
    seen = set()
    for name, value in skills.items():
        if value is None:
            raise invalid(f'"{name}" has no value. Write it as Climb: 40.', name)
        if (folded := skill_name(str(name)).casefold()) in seen:
            raise invalid(f'"{name}" is given twice. Keep one.', name)
        seen.add(folded)
    return skills


SkillName = Annotated[Name, AfterValidator(skill_name)]
Score = Annotated[Number, Field(ge=0, le=999)]
Mov = Annotated[Number, Field(ge=0, le=50)]
Mode = Literal["foot", "swim", "fly", "ride"]


class Weapon(Model):
    skill: SkillName = "Brawl"
    damage: Rolled
    impales: bool = False
    bonus: bool = True  # whether a blow with it adds the damage bonus
    shots: Annotated[Number, Field(ge=1, le=10)] | None = None
    range: Annotated[Number, Field(ge=0, le=100)] | None = None  # in locations

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"damage": data} if isinstance(data, str | int) else data

    @cached_property
    def ranged(self) -> bool:
        return bool(self.shots or self.range or _FIREARMS.search(self.skill))

    @property
    def rate(self) -> int:
        """Shots a round (C3)."""
        return self.shots or (3 if self.skill == "Handgun" else 1)

    @property
    def reach(self) -> int:
        return 3 if self.range is None else self.range


def _from_stock(weapons: Any) -> Any:
    """Names alone will do for the common ones: revolver, knife."""
    if isinstance(weapons, dict):
        bare = _from_stock([name for name, figures in weapons.items() if figures is None])
        return {name: figures for name, figures in weapons.items() if figures is not None} | bare
    if not isinstance(weapons, str | list):
        return weapons
    names = weapons.split(",") if isinstance(weapons, str) else weapons
    wanted = [str(name).strip().lower() for name in names]
    if unknown := next((name for name in wanted if name and name not in STOCK_WEAPONS), None):
        raise invalid(
            f'"{unknown[:40]}" is no stock weapon. Choose from {listing(STOCK_WEAPONS, "or")}, '
            "or give its figures, as in {axe: {damage: 1D8}}."
        )
    return {name: STOCK_WEAPONS[name] for name in wanted if name}


UNARMED = "unarmed"
_FIST = Weapon.model_construct(damage=D3)


# Within a Sheet, `str` and `int` are characteristics.
Word = str
Whole = int


class Sheet(Model):
    str: Score | None = None
    con: Score | None = None
    siz: Score | None = None
    dex: Score | None = None
    app: Score | None = None
    int: Score | None = None
    pow: Score | None = None
    edu: Score | None = None
    luck: Score | None = None
    age: Score | None = None
    mov: Mov | None = None
    speeds: dict[Annotated[Mode, AnyCase], Mov] = Field(default_factory=dict)
    hp: Annotated[Number, Field(ge=1, le=999)] | None = None
    build: Annotated[Number, Field(ge=-2, le=99)] | None = None
    damage_bonus: Rolled | None = None
    armor: Annotated[Number, Field(ge=0, le=99)] = 0
    attacks: Annotated[Number, Field(ge=1, le=20)] = 1
    skills: Annotated[dict[SkillName, Score], BeforeValidator(_once_each)] = Field(
        default_factory=dict, max_length=MAX_SKILLS
    )
    weapons: Annotated[dict[Name, Weapon], BeforeValidator(_from_stock)] = Field(
        default_factory=dict, max_length=MAX_WEAPONS
    )
    speed: Annotated[Literal["extreme", "success", "failure"], AnyCase] | None = None
    mode: Annotated[Mode, AnyCase] = "foot"
    vehicle: VehicleSheet | None = None
    rides_with: Name | None = None
    at: Name | None = None
    waiting: bool = False

    @classmethod
    def misplaced(cls, key: Word) -> Word:
        if (skill := skill_name(key)) in COMMON_SKILLS:
            return f"Write a skill as skills: {{{skill}: 40}}."
        return "Write it as damage_bonus." if key.lower() == "db" else ""

    @cached_property
    def _values(self) -> dict[Word, Whole]:
        stated = {name: getattr(self, name.lower()) for name in CHARACTERISTICS}
        own = {name: ASSUMED if value is None else value for name, value in stated.items()}
        values = {**own, "Dodge": own["DEX"] // 2, **BASE_SKILLS, **self.skills}
        return {name.casefold(): value for name, value in values.items()}

    def value(self, skill: Word) -> Whole:
        """Of a skill or a characteristic."""
        return self._values.get(skill.casefold(), UNTRAINED)

    @cached_property
    def assumed(self) -> list[Word]:
        """The characteristics that chases use, and that nobody stated."""
        return [name for name in CHARACTERISTICS[:4] if getattr(self, name.lower()) is None]

    @cached_property
    def max_hp(self) -> Whole:
        return self.hp or max((self.value("CON") + self.value("SIZ")) // 10, 1)

    @cached_property
    def _bulk(self) -> Whole:
        total = self.value("STR") + self.value("SIZ")
        return sum(total > top for top in (64, 84, 124, 164)) - 2 + max((total - 125) // 80, 0)

    @property
    def size(self) -> Whole:
        """Build."""
        return self._bulk if self.build is None else self.build

    @property
    def bonus(self) -> Dice:
        """The damage bonus."""
        if self.damage_bonus is not None:
            return self.damage_bonus
        bulk = self._bulk
        return Dice((), bulk) if bulk <= 0 else Dice((4,) if bulk == 1 else (6,) * (bulk - 1))

    def base_mov(self, mode: Word = "foot") -> Whole | None:
        """None if they have no such way of moving (E7)."""
        for known, mov in self.speeds.items():
            if known == mode:
                return mov
        if (walking := self.mov) is None:
            strength, dexterity, size = map(self.value, ("STR", "DEX", "SIZ"))
            walking = 8 + (min(strength, dexterity) > size) - (max(strength, dexterity) < size)
            walking = max(walking - max((self.age or 0) // 10 - 3, 0), 1)
        return {"foot": walking, "swim": walking // 2}.get(mode)

    @cached_property
    def arms(self) -> dict[Word, Weapon]:
        """Their weapons, then their fists."""
        return self.weapons if UNARMED in self.weapons else {**self.weapons, UNARMED: _FIST}

    @cached_property
    def guns(self) -> list[Word]:
        return [name for name, weapon in self.weapons.items() if weapon.ranged]

    @cached_property
    def melee(self) -> list[Word]:
        return [name for name, weapon in self.arms.items() if not weapon.ranged] or [UNARMED]

    def blow(self, weapon: Word) -> Dice:
        arm = self.arms[weapon]
        return arm.damage if arm.ranged or not arm.bonus else arm.damage.with_bonus(self.bonus)
