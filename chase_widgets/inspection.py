"""What cells see of a chase: its people, legal actions and log, and its commands as methods."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from keyword import iskeyword
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from .core.actions import Offer
from .core.errors import ChaseError
from .core.history import Step
from .core.notation import Command, spell, usage
from .core.referee import Riders
from .core.scenario import fold
from .core.words import count, percent

if TYPE_CHECKING:
    import pandas as pd

    from .chase import Chase


def _frame(rows: list[dict[str, Any]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame(rows)


class Participant:
    """One person, as they are now: it follows the chase. To change a value, use `set`."""

    _chase: "Chase"
    _id: str

    def __init__(self, chase: "Chase", id: str) -> None:
        vars(self).update(_chase=chase, _id=id)

    def _facts(self) -> dict[str, Any]:
        for person in self._chase.board().people:
            if person.id == self._id:
                facts: dict[str, Any] = person.facts()
                return facts
        raise ChaseError("This person is no longer in the chase.")

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (facts := self._facts()):
            raise AttributeError(f"A participant has no {name}", name=name, obj=self)
        return facts[name]

    def __setattr__(self, name: str, value: object) -> None:
        raise ChaseError(f"Change it with a ruling: chase.set({self.name!r}, {name!r}, {value!r})")

    def __dir__(self) -> list[str]:
        return list(self._facts())

    def row(self) -> dict[str, Any]:
        """The plain values."""
        facts = self._facts().items()
        flat = {k: v.name if isinstance(v, SimpleNamespace) else v for k, v in facts}
        return {k: v for k, v in flat.items() if v is None or isinstance(v, int | float | str)}

    def __repr__(self) -> str:
        row = self.row()
        name = row.pop("name")
        stated = (f"{key}={value!r}" for key, value in row.items() if value not in (None, ""))
        return f"{name}({', '.join(stated)})"


class People(tuple[Participant, ...]):
    def to_frame(self) -> "pd.DataFrame":
        return _frame([person.row() for person in self]).set_index("name")

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


class Actions(tuple[Offer, ...]):
    def to_frame(self) -> "pd.DataFrame":
        keys = ("command", "title", "detail", "cost", "chance")
        return _frame([{key: getattr(offer, key) for key in keys} for offer in self])

    def __contains__(self, command: object) -> bool:
        return str(command) in map(str, self)

    def __repr__(self) -> str:
        def terms(offer: Offer) -> str:
            cost = count(offer.cost, "action") if offer.cost else ""
            chance = "" if offer.chance is None else percent(offer.chance)
            return ", ".join(part for part in (cost, chance) if part)

        width = max((len(offer.command) for offer in self), default=0)
        rows = (f"{offer.command:{width}}  {terms(offer)}".rstrip() for offer in self)
        return "\n".join(rows) or "No action is open."


class Log(tuple[Step, ...]):
    def to_frame(self) -> "pd.DataFrame":
        keys = ("round", "who", "command", "text", "rolls", "rules", "ruling")
        return _frame([{key: getattr(step, key) for key in keys} for step in self])

    def __repr__(self) -> str:
        steps = (f"R{step.round} > {step.command}\n{step!r}" for step in self)
        return (
            "\n".join(text.replace("\n", "\n   ") for text in steps) or "Nothing has happened yet."
        )


def methods(commands: Mapping[str, type[Command]]) -> dict[str, type[Command]]:
    """By their names in Python: end_turn, break_."""
    named = {fold(verb): kind for verb, kind in commands.items()}
    return {f"{name}_" if iskeyword(name) else name: kind for name, kind in named.items()}


def as_method(chase: "Chase", name: str, kind: type[Command]) -> Callable[..., Any]:
    signature = inspect.signature(kind)

    def method(
        *args: Any, rolls: Iterable[int] = (), as_: str = "", force: bool = False, **kwargs: Any
    ) -> Any:
        try:
            values = signature.bind(*args, **kwargs).arguments
        except TypeError as error:
            raise ChaseError(f"{name}: {error}. Usage: {usage(kind)}") from None
        return chase.do(spell(kind, values) + str(Riders("", as_, force)), rolls)

    method.__doc__ = kind.__doc__
    vars(method)["__signature__"] = signature
    return method
