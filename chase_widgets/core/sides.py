"""The two sides, and the people on them as a setup holds them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal, TypeVar

from .errors import ChaseError
from .scenario import AnyCase, Model, Name, inside, validate
from .view import Side

Heading = Literal["quarry", "pursuers"]  # a side, as users write it
Players = Annotated[Heading, AnyCase]  # the setting that says which side is theirs

HEADINGS: dict[Side, Heading] = {"quarry": "quarry", "pursuer": "pursuers"}
SIDES: dict[str, Side] = {heading: side for side, heading in HEADINGS.items()}
OPPOSITE: dict[Side, Side] = {"quarry": "pursuer", "pursuer": "quarry"}


def players_side(setup: Model) -> Side:
    """The quarry's, in a system with no such setting."""
    return SIDES[getattr(setup, "players", "quarry")]


class Member(Model):
    """Each system adds its `sheet`."""

    id: str
    name: Name
    side: Side


M = TypeVar("M", bound=Member)


def enrol(kind: type[M], number: int, name: str, side: Side, sheet: object) -> M:
    """The id is in saves, and its number is never given out again."""
    return validate(kind, {"id": f"p{number}", "name": name, "side": side, "sheet": sheet})


def enrol_all(
    kind: type[M], quarry: Mapping[str, Model], pursuers: Mapping[str, Model]
) -> tuple[M, ...]:
    sides: dict[Side, Mapping[str, Model]] = {"quarry": quarry, "pursuer": pursuers}
    written = [(name, side, sheet) for side in sides for name, sheet in sides[side].items()]
    return tuple(enrol(kind, n, *person) for n, person in enumerate(written, 1))


def quarry_first(people: Iterable[M]) -> tuple[M, ...]:
    return tuple(sorted(people, key=lambda member: member.side != "quarry"))


def check_names(people: Iterable[Member]) -> None:
    """Commands match names whatever their case, and `set` knows the chase itself as chase."""
    taken = {"chase"}
    for member in people:
        with inside(HEADINGS[member.side], member.name):
            if member.name.casefold() in taken:
                raise ChaseError(f'The name "{member.name}" is taken. Give each person their own.')
        taken.add(member.name.casefold())
