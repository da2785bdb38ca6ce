"""Marks that rules and policies carry for the odds engine. Live play ignores them."""

from collections.abc import Callable
from typing import Any

from .actions import B, P, Policy
from .board import Args


def opens_turn(rule: Callable[[B, *Args], None]) -> Callable[[B, *Args], None]:
    """Mark an effect as the start of a turn, where odds engines gather and compare positions.

    It does nothing once the chase is over.
    """
    vars(rule)["opens_turn"] = True
    return rule


def between_turns(rule: Callable[[B, *Args], None]) -> Callable[[B, *Args], None]:
    """Mark an effect, such as passing the turn on, after which no dice fall until the next turn.

    The odds then keep what it reads, such as the order of turns, from multiplying the turns.
    """
    vars(rule)["between_turns"] = True
    return rule


def afresh(rule: Callable[[B, *Args], None]) -> Callable[[B, *Args], None]:
    """Mark an effect that seldom happens, and then can go in many ways, such as a wreck.

    A simulation starts afresh there, so that what led up to it does not multiply those ways.
    """
    vars(rule)["afresh"] = True
    return rule


def apart(rule: Callable[[B, *Args], None]) -> Callable[[B, *Args], None]:
    """Mark an effect that touches only the `apart` cells of the person it is given first.

    The odds then keep those cells, such as hit points, from multiplying all the others.
    """
    vars(rule)["apart"] = True
    return rule


def ignoring(
    *cells: str, unless: Callable[[Any], bool] | None = None
) -> Callable[[Policy[B, P]], Policy[B, P]]:
    """Mark a policy under which cells with these names can change nobody's fate.

    `unless` is asked once of a board, and may read its setup but no cells.
    """

    def mark(policy: Policy[B, P]) -> Policy[B, P]:
        vars(policy)["ignores"] = lambda board: () if unless and unless(board) else cells
        return policy

    return mark
