"""From a setup back to what users write: `setup.prepare`, the other way."""

from typing import Any

from ..core.sides import SIDES
from ..core.system import Shorthands
from .dice import DiceRule
from .setup import Settings, Setup
from .sheet import Mount
from .terrain import Terrain


def written(setup: Setup) -> dict[str, Any]:
    found = {key: value for key, value in setup.stated().items() if key in Settings.model_fields}
    if "dice" in found:
        found["dice"] = str(setup.dice)
    for key, side in SIDES.items():
        found[key] = {m.name: m.sheet.stated() for m in setup.people if m.side == side}
    return found


SHORTHANDS: Shorthands = {DiceRule: {"": str}, Mount: {"": str | bool}, Terrain: {"": int}}
