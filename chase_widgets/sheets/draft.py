"""A Call of Cthulhu sheet being filled in, from whichever format."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import Any, TypeVar

from ..coc7.sheet import UNARMED, Sheet, Weapon
from ..coc7.tables import VehicleSheet
from ..core.dice import Dice
from ..core.errors import ChaseError
from ..core.scenario import MAX_SKILLS, MAX_WEAPONS, Model, validate
from ..core.words import numbered
from . import cells
from .account import describe, describe_vehicle
from .cells import average, blank, dashed, text, whole
from .character import Character
from .labels import CHASE_SKILLS, LABELS, SCORES, UNUSED, bare, chase_skill, key_of, spelling
from .speeds import read_speeds
from .weapons import pointed, ranged_skill, read_damage

M = TypeVar("M", bound=Model)


class Draft:
    def __init__(self, name: object, otherwise: str) -> None:
        """`otherwise` names someone whom the file does not."""
        self.name = cells.name(otherwise if blank(name) else name)
        self.values: dict[str, Any] = {}
        self.skills: dict[str, int] = {}
        self.weapons: dict[str, dict[str, Any]] = {}
        self.assumed = {"name": "the name, since none is given"} if blank(name) else {}
        self.left_out: list[str] = []
        self.is_player = False

    def unreadable(self, field: str, value: object, wanted: str = "a whole number") -> ChaseError:
        return ChaseError(
            f'{field} of {self.name} is "{text(value)[:40]}". Make it {wanted}, or leave it blank.'
        )

    def state(self, key: str, value: object) -> None:
        """Take the value written under one of LABELS."""
        if key in UNUSED or (
            blank(value) and (key, text(value).lower()) != ("damage_bonus", "none")
        ):
            return
        readers: dict[str, Callable[[str, str], Any]] = {
            "mov": self._speeds,
            "hp": self._hit_points,
            "damage_bonus": self._bonus,
            "armor": self._count,
            "attacks": self._count,
            "age": self._count,
        }
        read = readers.get(key, self._number)(key, text(value))
        if read is not None and self.values.setdefault(key, read) != read:
            raise self._twice(LABELS[key][0], self.values[key], read)

    def _twice(self, field: str, first: object, second: object) -> ChaseError:
        return ChaseError(f"{field} of {self.name} is both {first} and {second}. Keep one.")

    def _number(self, key: str, written: str) -> int:
        if (number := whole(written)) is not None:
            return number
        if re.search(r"d\d", written, re.IGNORECASE) and (mean := average(written)) is not None:
            self.assumed[key] = f"{LABELS[key][0]} {mean}, the average of {written}"
            return mean
        raise self.unreadable(LABELS[key][0], written)

    def _hit_points(self, key: str, written: str) -> int:
        if both := re.fullmatch(r"(\d{1,3}) ?/ ?(\d{1,3})", written):
            self.wounded(both[1], both[2])
            return int(both[2])
        return self._number(key, written)

    def wounded(self, now: object, most: object) -> None:
        if (present := whole(now)) is not None and present < (whole(most) or 0):
            self.left_out.append(f"present HP {present} (everyone enters unhurt: use set)")

    def _speeds(self, key: str, written: str) -> int:
        if (number := whole(written)) is not None and "(" not in written:
            return number
        if not (speeds := read_speeds(written)):
            raise self.unreadable("MOV", written, "a number, or several as in 8/12 flying")
        for speed in speeds[1:]:
            self.speed(speed.mode, speed.mov, speed.written)
        first = speeds[0]
        if first.mode not in ("", "foot"):
            self.speed(first.mode, first.mov, first.written)
            if "foot" in self.values["speeds"]:
                self.values["mode"] = first.mode
        return first.mov

    def speed(self, mode: str, mov: int, written: str) -> None:
        """A further way of moving."""
        if mode and mode not in self.values.get("speeds", ()):
            self.values.setdefault("speeds", {})[mode] = mov
        else:
            self.left_out.append(f'the further speed "{written}"')

    def _bonus(self, key: str, written: str) -> str:
        try:
            return str(Dice.parse("0" if blank(written) else written.rstrip("*.")))
        except ChaseError:
            raise self.unreadable("The damage bonus", written, "dice such as +1D4") from None

    def _count(self, key: str, written: str) -> int | None:
        """Age, armor and attacks come wrapped in prose, or as nothing else."""
        label = LABELS[key][0]
        if (number := whole(written)) is not None and (number or key != "attacks"):
            return number
        found = re.match(
            r"(?:up to |about )?\+?(\d{0,2}d\d{1,2}(?:[+-]\d{1,2})?|[1-9]\d{0,2})\b(?![/%]|[.,]\d)",
            dashed(written),
            re.IGNORECASE,
        )
        if not found:
            self.left_out.append(f'{label} "{written[:120]}"')
            return None
        number = average(found[1])
        if not found[1].isdigit():
            self.assumed[key] = f"{label} {number}, the average of {found[1]}"
        elif len(re.findall(r"\d+", written)) > 1:
            self.assumed[key] = f'{label} {number}, from "{written[:120]}"'
        return number

    def skill(self, name: object, value: object) -> None:
        if blank(name) or blank(value):
            return
        written = text(name)
        if key := key_of(written):  # some sheets list Luck among the skills
            if key == "luck" and key not in self.values:
                self.state(key, value)
            return
        skill, number = self._spelled(written), whole(value)
        skill = next((known for known in self.skills if bare(known) == bare(skill)), skill)
        if number is None and skill in CHASE_SKILLS:
            raise self.unreadable(skill, value)
        if number is None or self.skills.setdefault(skill, number) != number:
            if skill in CHASE_SKILLS:
                raise self._twice(skill, self.skills[skill], number)
            self.left_out.append(f'{skill} "{text(value)[:40]}"')
        if len(self.skills) > MAX_SKILLS:
            raise ChaseError(f"{self.name} has over {MAX_SKILLS} skills, which is the limit.")

    def _spelled(self, written: str) -> str:
        skill = cells.name(spelling(written))
        close = get_close_matches(skill.title(), CHASE_SKILLS, n=1, cutoff=0.85)
        if close and close[0] != skill:
            self.assumed[skill] = f'that "{skill}" is {close[0]}'
        return close[0] if close else skill

    def weapon(
        self,
        name: object,
        damage: object,
        skill: object = None,
        chance: object = None,
        *,
        bonus: bool | None = None,
        impales: bool | None = None,
        ranged: bool = False,
        shots: object = None,
    ) -> None:
        """Add it after the skills. What the file leaves unsaid is told from the name."""
        if blank(name):
            return
        title, harm = cells.name(name), read_damage(text(damage))
        if not harm:
            self.left_out.append(f'{title}, whose damage is "{text(damage)[:40]}"')
            return
        if len(self.weapons) >= MAX_WEAPONS:
            raise ChaseError(f"{self.name} has over {MAX_WEAPONS} weapons, which is the limit.")
        if harm.unread:
            self.left_out.append(f'"{harm.unread}" in the damage of {title}')
        fists = chase_skill(title) == "Brawl"
        usual = ranged_skill(title) or ("Handgun" if ranged else "Brawl")
        kind = usual if blank(skill) else self._spelled(text(skill))
        plain = Weapon.model_construct(skill=kind, damage=harm.dice)
        ranged = ranged or plain.ranged
        guessed = [f"uses {kind}"] if blank(skill) and not fists and (ranged or not chance) else []
        if impales is None:
            shot = ranged and kind != "Throw" and not re.search("shotgun|gauge", title, re.I)
            impales = shot or pointed(title)
            guessed += ["impales"] if impales else []
        if guessed:
            self.assumed[f"weapon {title}"] = f"that {title} {' and '.join(guessed)}"
        rate = re.findall(r"(?<![\d/])[1-9](?![\d/])", text(shots))  # 1 (3): three at most
        most = max(map(int, rate), default=plain.rate)
        self.weapons[numbered(UNARMED if fists else title, self.weapons)] = {
            "skill": self._wielded(title, kind, whole(chance)),
            "damage": str(harm.dice),
            "impales": impales,
            "bonus": ranged or harm.bonus or bool(bonus),
            "shots": most if ranged else None,
        }

    def _wielded(self, weapon: str, kind: str, chance: int | None) -> str:
        """The skill to roll: its kind's, unless the weapon has a chance of its own."""
        kind = next((known for known in self.skills if bare(known) == bare(kind)), kind)
        if chance is None and kind not in (*self.skills, *CHASE_SKILLS):
            self.assumed[kind] = f"{kind} 1, which {weapon} needs"
            chance = 1
        if chance is None or self.skills.get(kind) == chance:
            return kind
        if kind in self.skills or (kind == "Brawl" and chase_skill(weapon) != kind):
            kind = numbered(weapon if not chase_skill(weapon) else f"{weapon} attack", self.skills)
        self.skills[kind] = chance
        return kind

    def _checked(self, model: type[M], data: dict[str, Any]) -> M:
        try:
            return validate(model, data)
        except ChaseError as error:
            raise ChaseError(f"For {self.name}, {error} Correct it there.") from None

    def person(self) -> Character:
        if not self.values and not self.skills:
            raise ChaseError(f"{self.name} has no characteristics and no skills. Fill some in.")
        self._refuse_old_scale()
        for name, value in list(self.skills.items()):  # Ride (Horse), Stealth (in water)
            plain = chase_skill(name.partition("(")[0])
            if plain and plain != "Brawl" and plain not in self.skills:
                self.skills[plain], self.assumed[plain] = value, f"that {name} serves as {plain}"
        sheet = self._checked(Sheet, self.values | {"skills": self.skills, "weapons": self.weapons})
        return describe(self, sheet)

    def vehicle(self) -> Character:
        figures = {key: self.values.get(key) for key in ("mov", "build", "armor")}
        for key in ("mov", "build"):
            if figures[key] is None:
                raise ChaseError(f"The vehicle {self.name} has no {LABELS[key][0]}. Fill it in.")
        return describe_vehicle(self, self._checked(VehicleSheet, figures | {"name": self.name}))

    def _refuse_old_scale(self) -> None:
        """Earlier editions, and other games, use the same labels for a fifth of the value."""
        scores = [self.values[key] for key in SCORES if key in self.values]
        bulk = self.values.get("con", 0) + self.values.get("siz", 0)
        halved = bulk > 10 and self.values.get("hp") == (bulk + 1) // 2
        if (len(scores) > 3 and max(scores) <= 24) or (halved and self.values.get("dex", 99) <= 24):
            raise ChaseError(
                f"The characteristics of {self.name} look like 3 to 18, not like the 7th edition's "
                "percentages. Multiply STR, CON, SIZ and DEX by 5."
            )
