"""What rules report: data, from which the log, `why` and lessons are made."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from .view import Tone, Working
from .words import count, listing, the


@dataclass(frozen=True)
class Event:
    """A sentence of the story or, if it has a `label`, a piece of arithmetic."""

    rule: str
    text: str
    label: str = ""
    roll: int | None = None  # what the dice showed
    tone: Tone = ""
    facts: Mapping[str, int | str] = field(default_factory=dict)

    def working(self) -> Working:
        return Working(
            label=self.label, roll=self.roll, text=self.text, tone=self.tone, rule=self.rule
        )

    def __str__(self) -> str:
        if self.roll is not None:
            return f"{self.label} [{self.roll}] {self.text}".rstrip()
        return f"{self.label}: {self.text}" if self.label else self.text


class _Narrator(Formatter):
    """`{n:action}` reads "2 actions", `{place:the}` "the kitchen", and a list "Vera and Jonah"."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "the":
            return the(str(value))
        return count(value, format_spec) if format_spec else str(_plain(value))


def _plain(value: object) -> int | str:
    if isinstance(value, list):
        return listing(value)
    return value if type(value) is int else str(value)


def narrate(template: str, facts: Mapping[str, object]) -> tuple[str, dict[str, int | str]]:
    """The sentence, and its facts as JSON."""
    text = _Narrator().vformat(template, (), facts)
    return text, {name: _plain(value) for name, value in facts.items()}
