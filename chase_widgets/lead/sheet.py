"""A person's numbers. An attribute or a skill that nobody states is 0."""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from ..core.scenario import MAX_SKILLS, Model, Name, Number, Rolled, fold, invalid
from .terrain import MAX_LEAD, Modifier

ATTRIBUTES = ("Forma", "Anima", "Umbra")
SKILLS = (
    *("Athletics", "Pursuit", "Stealth", "Notice", "Deception", "Ambush", "Survival"),
    *("Navigation", "Persuasion", "Ranged", "Melee", "Animal Handling"),
)
_SPELLINGS = {fold(name): name for name in SKILLS}


def _spelled(skills: Any) -> Any:
    """One spelling for each skill that the rules use. A slip would silently count as 0."""
    if not isinstance(skills, Mapping):
        return skills
    found = {}
    for typed, value in skills.items():
        name = _SPELLINGS.get(fold(typed), typed)
        if name not in SKILLS and (
            close := get_close_matches(fold(typed)[:40], _SPELLINGS, n=1, cutoff=0.75)
        ):
            raise invalid(
                f'"{typed}" looks mistyped. Did you mean "{_SPELLINGS[close[0]]}"?', typed
            )
        if name in found:
            raise invalid(f'"{typed}" is given twice. Keep one.', typed)
        found[name] = value
    return found


Rating = Annotated[Number, Field(ge=-10, le=20)]
Pace = Annotated[float, Field(ge=0.01, le=1000.0)]
Lead = Annotated[Number, Field(ge=0, le=MAX_LEAD)]
Skills = Annotated[dict[Name, Rating], Field(max_length=MAX_SKILLS), BeforeValidator(_spelled)]


class Mount(Model):
    name: Name = "mount"
    pace: Pace = 2

    @classmethod
    def expand(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


def _yes_or_no(mount: Any) -> Any:
    """Such words are no names, though `set` and YAML 1.2 hand them over as text."""
    answers: dict[str, Any] = {"true": {}, "yes": {}, "false": None, "no": None, "none": None}
    return answers.get(str(mount).strip().lower(), mount)


class Sheet(Model):
    forma: Rating | None = None
    anima: Rating | None = None
    umbra: Rating | None = None
    skills: Skills = Field(default_factory=dict)
    initiative: Annotated[Number, Field(ge=-99, le=99)] = 0
    pace: Pace = 1
    mount: Annotated[Mount | None, BeforeValidator(_yes_or_no)] = None
    defense: Annotated[Number, Field(ge=0, le=99)] = 10
    damage: Rolled | None = None  # in Wounds
    max_wounds: Annotated[Number, Field(ge=1, le=99)] = 3
    armored: bool = False
    light: bool = True
    terrain: dict[Name, Modifier] = Field(default_factory=dict)  # on pursuit checks there
    lead: Lead | None = None  # a quarry's own start

    @cached_property
    def values(self) -> dict[str, int]:
        """Of every attribute and skill."""
        attributes = {name: getattr(self, name.lower()) or 0 for name in ATTRIBUTES}
        return dict.fromkeys(SKILLS, 0) | self.skills | attributes

    @property
    def assumed(self) -> list[str]:
        return [name for name in ATTRIBUTES if getattr(self, name.lower()) is None]
