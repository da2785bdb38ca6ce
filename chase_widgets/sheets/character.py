"""A sheet that was read, and the account of how."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..core.errors import ChaseError
from ..core.scenario import fold
from ..core.words import suggestion
from ..render.lettering import NO_MATH, escape


@dataclass(frozen=True, repr=False)
class Character:
    """A person or a vehicle. Its numbers, such as `.mov`, are those that a chase would use."""

    name: str
    rules: str  # the system that it is for
    stated: dict[str, Any]  # as a person in a scenario
    numbers: dict[str, Any] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)  # base values included
    read: list[str] = field(default_factory=list)
    derived: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    is_vehicle: bool = False
    is_player: bool = False  # the file says that it is a player's character
    spelling: Callable[[str], str] = str  # of a skill's name
    source: str = ""

    def __getattr__(self, name: str) -> Any:
        if name not in vars(self).get("numbers", ()):
            raise AttributeError(f"This sheet has no {name}", name=name, obj=self)
        return self.numbers[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.numbers]

    def skill(self, name: str) -> int:
        """As stated, or else its base value."""
        for known, value in self.skills.items():
            if known.casefold() == self.spelling(name).casefold():
                return value
        hint = suggestion(name, self.skills)
        raise ChaseError(f'{self.name} has no "{name}", and it has no base value. {hint}'.strip())

    def under(self, written: Mapping[Any, Any]) -> dict[Any, Any]:
        """Its values, overridden by those written. Skills and the like are overridden singly."""
        merged = {key: v for key, v in self.stated.items() if key not in map(fold, written)}
        for key, value in written.items():
            mine = self.stated.get(fold(key))
            if isinstance(mine, dict) and isinstance(value, Mapping):
                replaced = {fold(self.spelling(str(name))) for name in value}
                value = {k: v for k, v in mine.items() if fold(k) not in replaced} | dict(value)
            merged[key] = value
        return merged

    def account(self) -> list[tuple[str, str]]:
        parts = {
            "Read": ", ".join(self.read),
            "Derived": ", ".join(self.derived),
            "Assumed": "; ".join(self.assumed),
            "Left out": "; ".join(self.left_out),
        }
        return [(heading, text) for heading, text in parts.items() if text]

    def __repr__(self) -> str:
        rows = (f"  {heading}: {text}" for heading, text in self.account())
        return "\n".join([f"{self.name}, from {self.source}", *rows])

    def _repr_html_(self) -> str:
        cell = 'style="text-align: left; vertical-align: top"'
        rows = "".join(
            f'<tr><th scope="row" {cell}>{heading}</th><td {cell}>{escape(text)}</td></tr>'
            for heading, text in self.account()
        )
        return (
            f'<div class="{NO_MATH}"><p><b>{escape(self.name)}</b>, from '
            f"{escape(self.source)}</p><table>{rows}</table></div>"
        )


class Characters(list[Character]):
    """A list that shows each sheet in full."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))

    def _repr_html_(self) -> str:
        return "".join(character._repr_html_() for character in self)
