"""What the actions share."""

from dataclasses import dataclass
from typing import Any

from ...core.actions import Action
from ...core.errors import Refusal
from ...core.notation import option
from ...core.words import count
from ..dice import DIFFICULTIES, Check, capped, extra_dice
from ..pieces import Runner, Vehicle
from ..track import Track


@dataclass(frozen=True)
class Deed(Action[Track, Runner]):
    """An action in a Call of Cthulhu chase."""


def difficulty_option(default: str = "regular", bare: bool = False) -> Any:
    return option("LEVEL", "how hard the roll is", default, choices=DIFFICULTIES, bare=bare)


def afford(me: Runner, cost: int, rule: str = "M1") -> None:
    if me.rush and cost:
        raise Refusal("V1", "The acceleration is not over", "Choose move, break or stop.")
    if cost > me.left and me.holder.clock.turn == me.id:
        raise Refusal(rule, f"Needs {count(cost, 'action')}, has {me.left}")


def is_mount(vehicle: Vehicle | None) -> bool:
    """A horse follows the rules for vehicles, but has no wheel and no tires (V8)."""
    return vehicle is not None and vehicle.skill == "Ride"


def graded(skill: str, difficulty: str) -> str:
    """Hard STR."""
    return skill if difficulty == "regular" else f"{difficulty.title()} {skill}"


def terms(skill: str, value: int, extra: int = 0) -> str:
    """DEX 65, one bonus die."""
    return f"{skill} {value}, {extra_dice(capped(extra))}" if extra else f"{skill} {value}"


def describe(skill: str, check: Check) -> str:
    return terms(graded(skill, check.difficulty), check.target, check.extra)


def attempt(me: Runner, skill: str, rule: str, difficulty: str = "regular", extra: int = 0) -> bool:
    """One roll, and no pushing (D4)."""
    return me.holder.roll(me.check(skill, difficulty, extra), me, graded(skill, difficulty), rule)
