"""What users write for `rules: coc7`, and how it becomes a setup."""

import re
from typing import Annotated, Any

from pydantic import Field

from ..core.scenario import Cast, Name, Objectives, Text, inside
from ..core.sides import HEADINGS, check_names, enrol_all
from .building import Builder, read_line
from .setup import MAX_BRANCHES, MAX_PEOPLE, Member, Settings, Setup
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
    branches: tuple[Any, ...] = Field((), max_length=MAX_BRANCHES)


def prepare(scenario: Scenario) -> Setup:
    people = enrol_all(Member, scenario.quarry, scenario.pursuers)
    shared = {
        key: getattr(scenario, key) for key in (*Settings.model_fields, "title", "objectives")
    }
    builder = Builder(Setup(**shared, people=people, locations={}, lines=(), issued=len(people)))
    with inside("route"):
        route = scenario.route
        commas = isinstance(route, str) and not re.search("->|→|{", route)  # foyer, kitchen, alley
        builder.add_line(read_line(route.replace(", ", " -> ") if commas else route))
    for n, branch in enumerate(scenario.branches):
        with inside("branches", n):
            builder.add_line(read_line(branch))
    with inside("branches"):
        setup = builder.done()
    check_names(people)
    for member in people:
        with inside(HEADINGS[member.side], member.name):
            setup.check_member(member)
    setup.check_opening()
    with inside("route"):
        _ = setup.garage  # which counts the vehicles
    return setup
