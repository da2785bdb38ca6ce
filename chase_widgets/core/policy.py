"""Policies as users give them: by name, as a function, or one for each side or person."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from . import notation
from .actions import Action, AnyAction, Offer, Policy
from .board import AnyBoard, Person
from .errors import ChaseError
from .notation import Command
from .referee import settled
from .sides import SIDES
from .system import System
from .words import listing, match

DEFAULT = "sensible"
EVERYONE = "everyone"

Given: TypeAlias = str | Callable[[Any, Any], Any] | Mapping[str, "Given"] | None


class Plan(NamedTuple):
    name: str
    choose: Policy[Any, Any]  # its actions are settled and legal


def plan(system: System, board: AnyBoard, given: Given | Plan) -> Plan:
    """A user's function is wrapped afresh, so that no table outlives the globals that it read."""
    if isinstance(given, Plan):
        return given
    if isinstance(given, Mapping):
        return _divided(system, board, given)
    if not callable(given):
        if str(given).casefold() == "best":
            raise ChaseError("best gives odds for both sides at once. Here, use sensible or run.")
        name = match(str(given or DEFAULT), system.policies, "policy")
        return Plan(name, system.policies[name])
    known = (Plan(name, given) for name, own in system.policies.items() if own is given)
    name = getattr(given, "__name__", "").replace("<lambda>", "") or "of your own"
    return next(known, None) or Plan(name, _checked(system, given))


def cast(board: AnyBoard, name: str) -> str:
    """The key for a person, a side or everyone. A side's holds for its latecomers too."""
    keys = {**SIDES, EVERYONE: EVERYONE}
    keys |= {person.name: person.id for person in board.people}
    return keys[match(str(name), keys, "person or side")]


def plan_for(plans: Mapping[str, Plan], me: Person) -> Plan | None:
    """A person's own goes before their side's."""
    return plans.get(me.id) or plans.get(me.side) or plans.get(EVERYONE)


def legal(board: AnyBoard, me: Person, action: AnyAction) -> AnyAction:
    """The action in full. Raises ChaseError unless the rules allow it."""
    action = settled(board, action.named(board.names), me)
    action.check(board, me)
    return action


def first_legal(board: AnyBoard, me: Person, *actions: AnyAction) -> AnyAction | None:
    for action in actions:
        try:
            return legal(board, me, action)
        except ChaseError:
            continue
    return None


def read_action(system: System, given: object, riders: type[Command] = Command) -> AnyAction:
    if isinstance(given, Action):
        return given
    if not isinstance(given, str | Offer):
        raise ChaseError(f'An action is a command, such as "move", and not {given!r:.60}.')
    verbs = {kind.verb: kind for kind in system.commands if issubclass(kind, Action)}
    action: AnyAction = notation.parse(*notation.find(str(given), verbs), riders)[0]
    return action


def _checked(system: System, function: Callable[[Any, Any], Any]) -> Policy[Any, Any]:
    try:
        inspect.signature(function).bind(None, None)
    except (TypeError, ValueError):
        raise ChaseError("A policy takes two arguments, as in def careful(board, me).") from None

    def choose(board: AnyBoard, me: Person) -> AnyAction:
        chosen = function(board, me)
        try:
            if chosen is not None and not isinstance(chosen, list | tuple):
                return legal(board, me, read_action(system, chosen))
            wishes = [read_action(system, wish) for wish in chosen or ()]
        except ChaseError as error:
            raise ChaseError(
                f"Your policy chose {chosen!s:.60} for {me}: {error} "
                "A policy may return a list of commands, of which the first legal one is taken."
            ) from None
        return first_legal(board, me, *wishes) or system.policies[DEFAULT](board, me)

    return choose


def _divided(system: System, board: AnyBoard, given: Mapping[str, Given]) -> Plan:
    parts = {who: plan(system, board, each) for who, each in given.items()}
    plans = {cast(board, who): part for who, part in parts.items()}
    default = plan(system, board, DEFAULT)
    names = [f"{part.name} for {who}" for who, part in parts.items()]
    if not all(plan_for(plans, person) for person in board.people):
        names.append(f"{DEFAULT} for the rest")
    return Plan(
        listing(names), lambda board, me: (plan_for(plans, me) or default).choose(board, me)
    )
