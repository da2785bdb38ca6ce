"""Random terrain (H7), with names that fit a setting."""

from collections.abc import Collection
from dataclasses import dataclass

from ...core.dice import Dice, Question
from ...core.view import Tone
from ...core.words import numbered
from ..route import Hazard
from ..tables import DAMAGE_TIERS

# For each setting: its locations, and its hazards with their skills.
SETTINGS = {
    "city": (
        "side street, tram stop, market square, back lane, arcade, canal bridge, goods yard, "
        "church steps, cab rank, underpass",
        "crowd: Dodge, barrow: Jump, roadworks: Jump, wet cobbles: DEX, railings: Climb",
    ),
    "building": (
        "corridor, stairwell, laundry, storeroom, gallery, boiler room, landing, pantry, "
        "ballroom, loading dock",
        "waxed floor: DEX, trolley: Dodge, stacked chairs: Jump, jammed hatch: STR, rail: Climb",
    ),
    "rooftops": (
        "flat roof, chimney stacks, water tower, roof garden, parapet, pigeon loft, iron catwalk, "
        "bell tower, gable, glass dome",
        "loose slates: DEX, gap: Jump, drainpipe: Climb, washing lines: Dodge, rotten planks: DEX",
    ),
    "country": (
        "long straight, crossroads, farm gate, stone bridge, orchard, hilltop, old mill, "
        "level crossing, churchyard, pine wood",
        "deep ruts: DEX, stray sheep: Dodge, ford: STR, blind bend: DEX, fallen branch: Jump",
    ),
}
_TIERS = {"regular": "minor", "hard": "moderate", "extreme": "severe"}


@dataclass(frozen=True)
class Terrain(Question[str]):
    """The difficulty of the hazard on the way; empty if it is clear."""

    floors: tuple[tuple[str, int], ...]

    @property
    def throw(self) -> Dice:
        return Dice((100,))

    def answer(self, shown: int) -> str:
        return next((name for name, floor in self.floors[::-1] if shown >= floor), "")

    def band(self, shown: int) -> tuple[str, Tone]:
        difficulty = self.answer(shown)
        return (f"{difficulty.title()} hazard", "bad") if difficulty else ("clear", "good")

    explain = band


def setting_of(place: str, driving: bool) -> tuple[str, bool]:
    """The setting to go on with, and whether this location's name says so."""
    for setting, (names, _) in SETTINGS.items():
        if place.rstrip(" 0123456789") in names.split(", "):
            return setting, True
    return "country" if driving else "city", False


def location_name(setting: str, taken: Collection[str], n: int) -> str:
    return _pick(SETTINGS[setting][0].split(", "), taken, n)


def hazard(setting: str, difficulty: str, taken: Collection[str], n: int, driving: bool) -> Hazard:
    """Vehicles have their own damage for a hazard that states none (V7)."""
    skills = dict(item.split(": ") for item in SETTINGS[setting][1].split(", "))
    name = _pick(list(skills), taken, n)
    damage = None if driving else DAMAGE_TIERS[_TIERS[difficulty]]
    skill = skills[name.rstrip(" 0123456789")]
    return Hazard.model_validate(
        {"hazard": name, "skill": skill, "difficulty": difficulty, "damage": damage}
    )


def _pick(names: list[str], taken: Collection[str], n: int) -> str:
    """Names take no dice: the table rolls only what matters."""
    turned = names[n % len(names) :] + names[: n % len(names)]
    return numbered(next((name for name in turned if name not in taken), turned[0]), taken)
