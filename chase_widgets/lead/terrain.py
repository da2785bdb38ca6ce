"""The terrains (L16, L17), and the names of the steps of Lead (L1)."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

from pydantic import Field

from ..core.scenario import Model, Number
from ..core.words import match
from .dice import signed

MAX_LEAD = 20
DISTANCES = ("caught", "arm's reach", "short", "medium", "long")

Modifier = Annotated[Number, Field(ge=-10, le=10)]


class Terrain(Model):
    threshold: Annotated[Number, Field(ge=2, le=MAX_LEAD)] = 5
    sprint: Modifier = 0
    hide: Modifier = 0
    populated: bool = False
    open: bool = False  # only speed counts
    leaps: bool = False
    dark: bool = False
    swimming: bool = False
    climbing: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        return data if isinstance(data, Mapping | Terrain) else {"threshold": data}

    @property
    def effects(self) -> list[str]:
        said = {
            "populated": self.populated,
            "only speed counts": self.open,
            "leaps": self.leaps,
            "needs light": self.dark,
            "armor is deadly": self.swimming,
            "a climb each round": self.climbing,
            f"{signed(self.hide)} to hide": self.hide,
            f"{signed(self.sprint)} to Sprint": self.sprint,
        }
        return [text for text, holds in said.items() if holds]


_stock = Terrain.model_construct
TERRAINS = {
    "open plains": _stock(threshold=6, open=True),
    "dense forest": _stock(threshold=4, hide=2, sprint=-1),
    "urban streets": _stock(threshold=5, populated=True),
    "rooftops": _stock(threshold=4, leaps=True),
    "underground": _stock(threshold=4, dark=True),
    "dead end": _stock(threshold=6, dark=True),
    "water": _stock(threshold=5, swimming=True),
    "vertical": _stock(threshold=4, climbing=True),
    "crowd": _stock(threshold=3, populated=True),
    "market": _stock(threshold=3, populated=True),
}
_ALSO = {
    "plains": "open plains",
    "forest": "dense forest",
    "streets": "urban streets",
    "swimming": "water",
    "climbing": "vertical",
    "crowd/market": "market",
    "crowd or market": "market",
}


def terrain_named(typed: str, known: Collection[str]) -> str:
    plain = typed.casefold().replace("_", " ")
    own = {name.casefold().replace("_", " "): name for name in known}
    return own.get(plain) or match(_ALSO.get(plain, typed), known, "terrain")


def distance(lead: int) -> str:
    return DISTANCES[lead] if lead < len(DISTANCES) else "far"
