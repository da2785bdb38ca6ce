"""The game's figures, as data. A scenario's `tables` overrides any of them."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from ..core.dice import Dice
from ..core.scenario import AnyCase, Model, Name, Number, Rolled, invalid
from .dice import Difficulty

BASE_SKILLS = {
    "First Aid": 30,
    **dict.fromkeys(("Brawl", "Rifle/Shotgun", "Spot Hidden"), 25),
    **dict.fromkeys(("Climb", "Jump", "Swim", "Throw", "Stealth", "Listen"), 20),
    **dict.fromkeys(("Drive Auto", "Handgun"), 20),
    **dict.fromkeys(("Navigate", "Track"), 10),
    "Ride": 5,
    "Locksmith": 1,
}
DAMAGE_TIERS = {
    "minor": "1D3",
    "moderate": "1D6",
    "severe": "1D10",
    "deadly": "2D10",
    "terminal": "4D10",
    "splat": "8D10",
}


class VehicleSheet(Model):
    """A stock vehicle by name, figures of your own, or the one changed by the other."""

    name: Name = "car"
    mov: Annotated[Number, Field(ge=0, le=50)] | None = None
    build: Annotated[Number, Field(ge=1, le=50)] | None = None
    armor: Annotated[Number, Field(ge=0, le=99)] | None = None
    skill: Name | None = None  # what its driver rolls

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


STOCK_VEHICLES = {  # MOV, Build, armor
    "economy car": (13, 4, 1),
    "standard car": (14, 5, 2),
    "deluxe car": (15, 6, 2),
    "sports car": (16, 5, 2),
    "pickup": (14, 6, 2),
    "truck": (13, 7, 2),
    "light motorcycle": (13, 1, 0),
    "heavy motorcycle": (16, 3, 0),
    "horse": (11, 4, 0),
}
STOCK_WEAPONS: dict[str, dict[str, Any]] = {
    "revolver": {"skill": "Handgun", "damage": "1D10", "impales": True},
    "rifle": {"skill": "Rifle/Shotgun", "damage": "2D6+4", "impales": True},
    "knife": {"damage": "1D4", "impales": True},
    "club": {"damage": "1D6"},
}
_CRASHES: dict[Difficulty, Dice] = {
    "regular": Dice((3,), -1),
    "hard": Dice((6,)),
    "extreme": Dice((10,)),
}
_TERRAIN: dict[Difficulty, int] = {"regular": 60, "hard": 85, "extreme": 96}

Key = Annotated[Difficulty, AnyCase]


class Tables(Model):
    vehicles: dict[Annotated[Name, AnyCase], VehicleSheet] = Field(default_factory=dict)  # V8
    crash: dict[Key, Rolled] = Field(default_factory=dict)  # V7: Build lost to a hazard
    terrain: dict[Key, Annotated[Number, Field(ge=1, le=101)]] = Field(default_factory=dict)  # H7
    ram: Rolled = Dice((10,))  # V5, B3: damage for each point of Build
    damage_per_build: Annotated[Number, Field(ge=1, le=1000)] = 10  # V6

    @field_validator("ram")
    @classmethod
    def _few(cls, dice: Dice) -> Dice:
        if len(dice.sides) > 2:
            raise invalid("ram has at most two dice for each point of Build. Give fewer.")
        return dice

    def stock(self) -> dict[str, dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {
            name: {"mov": mov, "build": build, "armor": armor}
            for name, (mov, build, armor) in STOCK_VEHICLES.items()
        }
        found["horse"]["skill"] = "Ride"
        for name, sheet in self.vehicles.items():
            found[name] = found.get(name, {}) | sheet.model_dump(
                exclude_none=True, exclude={"name"}
            )
        return found

    def crash_dice(self, difficulty: Difficulty) -> Dice:
        return (_CRASHES | self.crash)[difficulty]

    def terrain_floors(self) -> tuple[tuple[str, int], ...]:
        """The lowest 1D100 that brings a hazard of each difficulty."""
        return tuple((_TERRAIN | self.terrain).items())
