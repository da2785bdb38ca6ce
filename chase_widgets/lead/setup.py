"""What users write for `rules: lead`, and the setup that it becomes."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from ..core import board, sides
from ..core.errors import ChaseError
from ..core.scenario import AnyCase, Cast, Model, Name, Objectives, OneOrMore, Text, inside
from .dice import DiceRule
from .sheet import Lead, Sheet
from .terrain import TERRAINS, Terrain, terrain_named

MAX_PEOPLE = 40

People = Annotated[dict[Name, Sheet], Cast, Field(min_length=1, max_length=MAX_PEOPLE // 2)]


class Settings(Model):
    lead: Lead = 2
    terrains: Annotated[dict[Name, Terrain], Field(max_length=50)] = Field(default_factory=dict)
    terrain: Name = "urban streets"
    ahead: Annotated[tuple[Name, ...], OneOrMore, Field(max_length=20)] = ()  # on offer (L18)
    dice: DiceRule = Field(default_factory=DiceRule)
    hunt: bool = False  # over a long distance (L4)
    together: bool = False  # one Lead for all the quarry (L21)
    flanking: Annotated[Literal["lowers", "raises"], AnyCase] = "lowers"
    players: sides.Players = "quarry"


class Scenario(Settings):
    rules: str = "lead"
    title: Text = ""
    objectives: Objectives = Field(default_factory=dict)
    quarry: People
    pursuers: People


class Member(sides.Member):
    sheet: Sheet


class Setup(board.Setup, Settings):
    people: tuple[Member, ...]
    issued: int  # the last id given out

    @cached_property
    def grounds(self) -> dict[str, Terrain]:
        """Every terrain by name. A scenario's own replaces the stock one of the same name."""
        own = {n.lower() if n.lower() in TERRAINS else n: t for n, t in self.terrains.items()}
        return TERRAINS | own

    def ground(self, typed: str) -> str:
        return terrain_named(typed, self.grounds)

    def start(self, member: Member) -> int:
        """A quarry's first Lead (L2)."""
        return self.lead if member.sheet.lead is None or self.together else member.sheet.lead

    def check(self, starting: bool = True) -> None:
        """Each part against the rest."""
        with inside("terrain"):
            first = self.ground(self.terrain)
        with inside("ahead"):
            for name in self.ahead:
                self.ground(name)
        sides.check_names(self.people)
        goal = self.grounds[first].threshold
        for member in self.people:
            where = sides.HEADINGS[member.side], member.name
            with inside(*where, "terrain"):
                for name in member.sheet.terrain:
                    self.ground(name)
            with inside(*(() if member.sheet.lead is None else where), "lead"):
                if starting and member.side == "quarry" and (lead := self.start(member)) >= goal:
                    raise ChaseError(
                        f"At Lead {lead}, {member.name} has already escaped: the threshold for "
                        f"{first} is {goal} (L2). Start at {goal - 1} or less."
                    )


def prepare(scenario: Scenario) -> Setup:
    people = sides.enrol_all(Member, scenario.quarry, scenario.pursuers)
    shared = {key: getattr(scenario, key) for key in Setup.model_fields.keys() & dict(scenario)}
    setup = Setup(**shared, people=people, issued=len(people))
    setup.check()
    return setup
