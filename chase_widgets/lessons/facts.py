"""What a lesson may ask of the engine: `Vera.actions`, `door.hp`, `turn`, `roll.penalty_dice`."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..chase import Chase
from ..core import referee
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.referee import Order, Pending
from ..core.words import match

Fact = int | float | str | None


def fact(chase: Chase, played: Sequence[Step], path: str) -> Fact:
    """`roll` is the question behind the first roll of the steps `played`, `roll2` the next."""
    if path in ("round", "turn", "outcome"):
        outcome = chase.outcome and chase.outcome.kind
        return {"round": chase.round, "turn": chase.turn, "outcome": outcome}[path]
    things = sorted(chase.names("thing"), key=len, reverse=True)  # a name may hold a dot
    name = next((n for n in things if path.startswith(f"{n}.")), path.partition(".")[0])
    first, *rest = path[len(name) + 1 :].split(".")
    value: Any
    if name not in things and (nth := re.fullmatch(r"roll([1-9]\d?)?", name)):
        value, rest = _question(chase, played, int(nth[1] or 1)), [first, *rest]
    elif name in chase:
        value, rest = chase[name], [first, *rest]
    else:
        dials = chase.board().dials(match(name, things, "person or thing"))
        value = dials[match(first, dials, f"value of {name} called")].value
    for key in rest:
        if key.startswith("_") or not hasattr(value, key):
            raise ChaseError(f'The engine knows no "{path}". Write a fact as Vera.actions.')
        value = getattr(value, key)
    if value is None or isinstance(value, int | float | str):
        return value
    raise ChaseError(f'"{path}" is not one number or word. Name a part of it.')


def _question(chase: Chase, played: Sequence[Step], nth: int) -> object:
    """Play the step again as far as that roll, and see what the rules ask."""
    rolls = [(step, n) for step in played for n in range(len(step.rolls))]
    if nth > len(rolls):
        raise ChaseError(f"This step makes {len(rolls)} rolls, so there is no roll {nth}.")
    step, n = rolls[nth - 1]
    order = chase.read(step.command)
    assert step.parent
    assert isinstance(order, Order)
    waiting = referee.play(step.parent, replace(order, rolls=step.rolls[:n]), lambda _: True)
    assert isinstance(waiting, Pending)
    return waiting.wanted.question
