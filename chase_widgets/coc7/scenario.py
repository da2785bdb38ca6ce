"""What users write for `rules: coc7`, and how it becomes a setup."""

from typing import Annotated, Any

from pydantic import Field

from ..core.errors import ChaseError
from ..core.scenario import Cast, Name, Objectives, Text, inside
from ..core.view import Side
from .building import Builder, read_line
from .setup import MAX_PEOPLE, Member, Settings, Setup
from .sheet import Sheet

People = Annotated[dict[Name, Sheet], Cast, Field(min_length=1, max_length=MAX_PEOPLE // 2)]
UNNAMED = "location {}"


class Scenario(Settings):
    rules: str = "coc7"
    title: Text = ""
    objectives: Objectives = Field(default_factory=dict)
    quarry: People
    pursuers: People
    route: Any = " -> ".join(UNNAMED.format(n) for n in range(1, 7))
    branches: tuple[Any, ...] = Field((), max_length=100)


def prepare(scenario: Scenario) -> Setup:
    sides: dict[str, Side] = {"quarry": "quarry", "pursuers": "pursuer"}
    written = [(key, *person) for key in sides for person in getattr(scenario, key).items()]
    people = tuple(
        Member(id=f"p{n}", name=name, side=sides[key], sheet=sheet)
        for n, (key, name, sheet) in enumerate(written, 1)
    )
    shared = {
        key: getattr(scenario, key) for key in (*Settings.model_fields, "title", "objectives")
    }
    builder = Builder(Setup(**shared, people=people, locations={}, lines=(), issued=len(people)))
    with inside("route"):
        builder.add_line(read_line(scenario.route))
    for n, branch in enumerate(scenario.branches):
        with inside("branches", n):
            builder.add_line(read_line(branch))
    with inside("branches"):
        setup = builder.done()
    names = ["chase"]
    for (key, name, _), member in zip(written, people, strict=True):
        with inside(key, name):
            if name.casefold() in names:
                raise ChaseError(f'The name "{name}" is taken. Give each person their own.')
            names.append(name.casefold())
            setup.check_member(member)
    setup.check_opening()
    with inside("route"):
        _ = setup.garage  # which counts the vehicles
    return setup
