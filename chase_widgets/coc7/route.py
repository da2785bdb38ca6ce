"""The route: locations, what lies between them, and how far apart they are (M4)."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator

from ..core.scenario import AnyCase, Model, Name, Number, OneOrMore, Rolled, invalid
from .dice import DIFFICULTIES, Difficulty
from .sheet import skill_name
from .tables import DAMAGE_TIERS, VehicleSheet


class Solution(NamedTuple):
    """A way past an obstacle: Climb, or Hard STR."""

    skill: str
    difficulty: str = ""  # the obstacle's, if unsaid

    @classmethod
    def parse(cls, text: object) -> "Solution":
        if isinstance(text, Solution):
            return text
        if not isinstance(text, str) or not text.strip():
            raise invalid("A skill is a name, such as Climb or Hard STR.")
        first, _, rest = " ".join(text.split()).partition(" ")
        if rest and first.lower() in DIFFICULTIES:
            return cls(skill_name(rest), first.lower())
        return cls(skill_name(" ".join(text.split())))

    def __str__(self) -> str:
        return f"{self.difficulty.title()} {self.skill}".strip()


def _alternatives(value: Any) -> Any:
    return re.split(r" or |,", value) if isinstance(value, str) else value


def _tier(value: Any) -> Any:
    return DAMAGE_TIERS.get(value.lower(), value) if isinstance(value, str) else value


_Solution = Annotated[
    Solution, PlainValidator(Solution.parse, json_schema_input_type=str), PlainSerializer(str)
]
Solutions = Annotated[tuple[_Solution, ...], BeforeValidator(_alternatives), Field(max_length=12)]
Damage = Annotated[Rolled, BeforeValidator(_tier)]


class Hazard(Model):
    """Pass or fail, the mover arrives (H1)."""

    hazard: Name
    skill: Solutions = (Solution("DEX"),)
    difficulty: Annotated[Difficulty, AnyCase] = "regular"
    damage: Damage | None = None
    foot_only: bool = False
    hidden: bool = False

    @property
    def name(self) -> str:
        return self.hazard


_YES_AND_NO: dict[str, dict[str, object]] = {
    "opens": {"yes": True, "true": True, "no": False, "false": False},
    "debris": {"yes": "regular", "true": "regular", "no": "none", "false": "none"},
}


class Barrier(Model):
    """It stops the mover until it is passed, opened or broken (B1)."""

    barrier: Name
    skill: Solutions = ()
    difficulty: Annotated[Difficulty, AnyCase] = "regular"
    damage: Damage | None = None
    lost_actions: Rolled | None = None
    hp: Annotated[Number, Field(ge=1, le=9999)] | None = None
    opens: Annotated[Solutions | bool, Field(union_mode="left_to_right")] = False
    debris: Annotated[Difficulty | Literal["none"], AnyCase] = "regular"  # left by a vehicle (B3)
    foot_only: bool = False
    hidden: bool = False

    @classmethod
    def expand(cls, data: Any) -> Any:
        """YAML 1.2 reads yes and no as words."""
        if not isinstance(data, Mapping):
            return data
        read = {}
        for key, value in data.items():
            meanings = _YES_AND_NO.get(str(key).lower(), {})
            read[key] = meanings.get(str(value).lower(), value)
        return read

    @property
    def name(self) -> str:
        return self.barrier

    def opened_by(self, solution: Solution) -> bool:
        if isinstance(self.opens, bool):
            return self.opens
        return any(s.skill.casefold() == solution.skill.casefold() for s in self.opens)


Obstacle = Hazard | Barrier


class Location(Model):
    location: Name
    safe: bool = False
    foot_only: bool = False
    vehicles: Annotated[tuple[VehicleSheet, ...], OneOrMore, Field(max_length=10)] = ()

    @property
    def name(self) -> str:
        return self.location


class Passage(Model):
    """What lies between two neighbouring locations."""

    id: int
    obstacle: Obstacle | None = None


class Line(Model):
    """The main route, or a branch, which begins at a location of an earlier line."""

    stops: tuple[int, ...]
    passages: tuple[Passage, ...]


class Exit(NamedTuple):
    passage: int
    to: int
    name: str  # for --to: the location, or the obstacle where two ways lead to it
    forward: bool
    main: bool
    foot_only: bool = False


class Route:
    """Locations are ids. Negative ones are the clear ground behind the route's start (E3)."""

    def __init__(self, locations: Mapping[int, Location], lines: Sequence[Line]) -> None:
        self.locations, self.lines = locations, lines
        self.main = lines[0].stops
        self.first = self.main[0]
        self.passages = {passage.id: passage for line in lines for passage in line.passages}
        self.safe = frozenset(id for id, location in locations.items() if location.safe)
        self._exits: dict[int, list[Exit]] = {id: [] for id in locations}
        self._distances: dict[tuple[frozenset[int], bool], dict[int, int]] = {}
        self._first_moves: dict[tuple[int, frozenset[int], bool], Exit | None] = {}
        self._remoteness: dict[tuple[int, int], int] = {}
        for forward in (True, False):
            for line in lines:
                for a, b, passage in zip(line.stops, line.stops[1:], line.passages, strict=False):
                    self._join(*((a, b) if forward else (b, a)), passage, forward, line is lines[0])

    def _join(self, here: int, there: int, passage: Passage, forward: bool, main: bool) -> None:
        obstacle, exits, place = passage.obstacle, self._exits[here], self.locations[there]
        name = place.name
        for n, twin in enumerate(exits):
            if twin.name == name and obstacle:
                name = obstacle.name
            elif twin.name == name and (other := self.passages[twin.passage].obstacle):
                exits[n] = twin._replace(name=other.name)
        foot_only = place.foot_only or bool(obstacle and obstacle.foot_only)
        exits.append(Exit(passage.id, there, name, forward, main, foot_only))

    def name(self, at: int) -> str:
        return self.locations[at].name if at >= 0 else f"{-at} before {self.name(self.first)}"

    @cached_property
    def ids(self) -> dict[str, int]:
        return {location.name: id for id, location in self.locations.items()}

    @cached_property
    def ends(self) -> frozenset[int]:
        """The locations with no way on."""
        return frozenset(at for at, ways in self._exits.items() if not any(e.forward for e in ways))

    @cached_property
    def barriers(self) -> list[int]:
        """The passages that have one."""
        return [p.id for p in self.passages.values() if isinstance(p.obstacle, Barrier)]

    @cached_property
    def narrows(self) -> frozenset[int]:
        """Locations on the main route that no branch gets round: before the first, or after all."""
        touched = {stop for line in self.lines[1:] for stop in line.stops}
        joins = [n for n, at in enumerate(self.main) if at in touched]
        return frozenset(self.main) - set(self.main[joins[0] + 1 : joins[-1]] if joins else ())

    def at_position(self, position: int) -> int:
        return self.main[position] if position >= 0 else position

    def position(self, at: int) -> int | None:
        return at if at < 0 else self.main.index(at) if at in self.main else None

    def exits(self, at: int, rear: int = 0) -> list[Exit]:
        """Forward first, the main route first. Ground exists back to position `rear`."""
        exits = self._exits[at] if at >= 0 else [self._clear(self.at_position(at + 1), True)]
        behind = -1 if at == self.first else at - 1 if at < 0 else None
        return exits if behind is None or behind < rear else [*exits, self._clear(behind, False)]

    def _clear(self, to: int, forward: bool) -> Exit:
        passage = min(to, 0) - forward  # named after the location behind it
        foot_only = to >= 0 and self.locations[to].foot_only
        return Exit(passage, to, self.name(to), forward, True, foot_only)

    def distance(self, at: int, goals: frozenset[int], driving: bool = False) -> int | None:
        """The fewest moves to the nearest goal; None if none can be reached."""
        if at < 0 and (behind := [abs(at - goal) for goal in goals if goal < 0]):
            return min(behind)
        if (goals, driving) not in self._distances:
            self._distances[goals, driving] = self._spread(goals, driving)
        steps = self._distances[goals, driving].get(self.first if at < 0 else at)
        return None if steps is None else steps + max(-at, 0)

    def _spread(self, goals: frozenset[int], driving: bool) -> dict[int, int]:
        found = {goal if goal >= 0 else self.first: max(-goal, 0) for goal in goals}
        waiting = deque(found)
        while waiting:
            here = waiting.popleft()
            for exit in self._exits[here]:
                back = next(e for e in self._exits[exit.to] if e.passage == exit.passage)
                if exit.to not in found and not (driving and back.foot_only):
                    found[exit.to] = found[here] + 1
                    waiting.append(exit.to)
        return found

    def gap(self, a: int, b: int) -> int:
        """Every location can be reached on foot."""
        return self.distance(a, frozenset([b])) or 0

    def remoteness(self, at: int, there: int) -> int:
        """For telling who is nearest. Of two equally far, it is the one along the main route."""
        if (key := (at, there)) not in self._remoteness:
            exit = self.toward(at, frozenset([there]))
            self._remoteness[key] = 2 * self.gap(at, there) + bool(exit and not exit.main)
        return self._remoteness[key]

    def progress(self, at: int) -> int:
        return at if at < 0 else self.gap(at, self.first)

    def toward(self, at: int, goals: frozenset[int], driving: bool = False) -> Exit | None:
        """The first move of a shortest way. Ties go to the main route, then to the first listed."""
        if (key := (at, goals, driving)) not in self._first_moves:
            self._first_moves[key] = self._first_move(*key)
        return self._first_moves[key]

    def road(self, at: int, goals: frozenset[int], driving: bool = False) -> Iterator[Exit]:
        """Every move of that way."""
        while exit := self.toward(at, goals, driving):
            yield exit
            at = exit.to

    def _first_move(self, at: int, goals: frozenset[int], driving: bool) -> Exit | None:
        left = self.distance(at, goals, driving)
        nearer = [
            exit
            for exit in self.exits(at, min(goals, default=0))
            if left and not (driving and exit.foot_only)
            if self.distance(exit.to, goals, driving) == left - 1
        ]
        return min(nearer, key=lambda exit: not exit.main, default=None)
