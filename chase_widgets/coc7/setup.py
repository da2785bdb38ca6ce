"""The setup of a chase: its settings, its people and its route, each with a stable id."""

from collections.abc import Iterator
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from ..core import board, sides
from ..core.errors import ChaseError
from ..core.scenario import AnyCase, Mistake, Model, Name, Number, inside
from ..core.words import match, numbered, suggestion
from .route import Barrier, Line, Location, Obstacle, Route, Solution
from .sheet import COMMON_SKILLS, Sheet
from .tables import Tables, VehicleSheet

MAX_PEOPLE = 100
MAX_LOCATIONS = 1_000
MAX_BRANCHES = MAX_PARKED = 100

Far = Annotated[Number, Field(ge=1, le=100)]


class Settings(Model):
    gap: Annotated[Number, Field(ge=0, le=100)] = 2
    start: Name | None = None
    outrun: bool = True
    catch: Annotated[Literal["grab", "contact"], AnyCase] = "grab"
    lose_trail: Far | None = None
    visibility: Far | None = None
    players: sides.Players = "quarry"
    tables: Tables = Field(default_factory=Tables)


class Member(sides.Member):
    sheet: Sheet


class Origin(NamedTuple):
    """Where a vehicle comes from: an owner's sheet, or the list of those parked at a location."""

    owner: str = ""
    location: int | None = None
    nth: int = 0

    @property
    def id(self) -> str:
        return f"v{self.owner}" if self.owner else f"v{self.location}x{self.nth}"


class Setup(board.Setup, Settings):
    people: tuple[Member, ...]
    locations: dict[int, Location]
    lines: tuple[Line, ...]
    issued: int  # the last id given out

    @cached_property
    def route(self) -> Route:
        return Route(self.locations, self.lines)

    @cached_property
    def skills(self) -> list[str]:
        """Those that have a base value, or that someone has (D6)."""
        names = (*COMMON_SKILLS, *(name for member in self.people for name in member.sheet.skills))
        return list({name.casefold(): name for name in names[::-1]}.values())[::-1]

    @cached_property
    def obstacles(self) -> dict[str, int]:
        """The passage of each, by name."""
        return {p.obstacle.name: id for id, p in self.route.passages.items() if p.obstacle}

    @property
    def taken(self) -> list[str]:
        """One name, one thing, so that a command can take any of them."""
        return ["chase", *(m.name for m in self.people), *self.route.ids, *self.obstacles]

    def changed(self, **parts: Any) -> "Setup":
        """A copy with parts that are already checked."""
        setup = Setup.model_construct(**{k: getattr(self, k) for k in Setup.model_fields} | parts)
        if self.lines and parts.keys().isdisjoint(("locations", "lines")):
            vars(setup)["route"] = self.route  # with the distances that it has worked out
        return setup

    def vehicle(self, sheet: VehicleSheet) -> VehicleSheet:
        """With the stock figures filled in (V8)."""
        stock = self.tables.stock()
        figures = stock.get(sheet.name.lower(), {}) | sheet.model_dump(exclude_none=True)
        if not {"mov", "build"} <= figures.keys():
            hint = suggestion(sheet.name, stock)
            raise ChaseError(
                f'"{sheet.name}" is no stock vehicle. {hint} Or give its mov and build.'
            )
        return VehicleSheet(**{"armor": 0, "skill": "Drive Auto"} | figures)

    @cached_property
    def breakable(self) -> list[str]:
        """The barriers that have hit points."""
        built = (passage.obstacle for line in self.lines for passage in line.passages)
        return [found.name for found in built if isinstance(found, Barrier) and found.hp]

    @cached_property
    def garage(self) -> dict[Origin, VehicleSheet]:
        """Every vehicle, with its figures filled in."""
        owned = {Origin(m.id): m.sheet.vehicle for m in self.people if m.sheet.vehicle}
        parked = {
            Origin(location=id, nth=n): sheet
            for id, location in self.locations.items()
            for n, sheet in enumerate(location.vehicles)
        }
        if len(parked) > MAX_PARKED:
            raise ChaseError(f"A route has at most {MAX_PARKED} parked vehicles.")
        return {origin: self.vehicle(sheet) for origin, sheet in (owned | parked).items()}

    @cached_property
    def plates(self) -> dict[Origin, str]:
        """A name of its own for each vehicle."""
        names, taken = dict[Origin, str](), self.taken
        for origin, sheet in self.garage.items():
            names[origin] = numbered(sheet.name, [*taken, *names.values()])
        return names

    # Checks of one part against the rest. A Mistake's place is within that part.

    def check_skill(self, name: str, where: tuple[str, ...] = ("skill",)) -> None:
        if name.casefold() not in map(str.casefold, self.skills):
            hint = suggestion(name, self.skills)
            raise Mistake(where, f'Nobody has "{name}", and it has no base value (D6). {hint}')

    def check_obstacle(self, obstacle: Obstacle) -> None:
        for solution in obstacle.skill:
            self.check_skill(solution.skill)
        if isinstance(obstacle, Barrier) and not isinstance(obstacle.opens, bool):
            for solution in obstacle.opens:
                self.check_skill(solution.skill, ("opens",))
        if not isinstance(obstacle, Barrier) and not obstacle.skill:
            raise Mistake(["skill"], "A hazard needs a skill (H1). Name one, such as DEX.")

    def check_location(self, location: Location) -> None:
        for vehicle in location.vehicles:
            with inside("vehicles"):
                self.vehicle(vehicle)

    def check_member(self, member: Member, starting: bool = True) -> None:
        sheet = member.sheet
        for name, weapon in sheet.weapons.items():
            self.check_skill(weapon.skill, ("weapons", name, "skill"))
        used = {solution.skill.casefold() for solution in self._solutions()}
        for name in sheet.skills.keys() - COMMON_SKILLS:  # a slip would fall back on the base value
            close = get_close_matches(name.title(), COMMON_SKILLS, n=1, cutoff=0.85)
            if close and name.casefold() not in used:
                raise Mistake(
                    ["skills", name], f'"{name}" looks mistyped. Did you mean "{close[0]}"?'
                )
        if sheet.vehicle:
            with inside("vehicle"):
                self.vehicle(sheet.vehicle)
        if not starting:  # the rest says only how they enter the chase
            return
        if sheet.base_mov(sheet.mode) is None:
            raise Mistake(
                ["mode"], f"Give {member.name} a MOV for it: speeds: {{{sheet.mode}: 12}}."
            )
        if sheet.at:
            with inside("at"):
                self.location(sheet.at)
        elif sheet.waiting and not sheet.rides_with:
            raise Mistake(["waiting"], f"Say where {member.name} waits, with at: LOCATION.")
        if sheet.rides_with:
            with inside("rides_with"):
                self.host(member.id)

    def check_opening(self) -> None:
        """Names that say how the chase starts must hold until it has."""
        for member in self.people:
            self.check_member(member)
        with inside("start"):
            if self.start and self.location(self.start) not in self.route.main:
                raise ChaseError("start must be on the main route. For a branch, use at.")

    def _solutions(self) -> Iterator[Solution]:
        for passage in self.route.passages.values():
            yield from passage.obstacle.skill if passage.obstacle else ()

    def location(self, name: str) -> int:
        return self.route.ids[match(name, self.route.ids, "location")]

    def host(self, id: str) -> Member:
        """Whoever drives or carries this passenger at first."""
        rider = next(member for member in self.people if member.id == id)
        allies = {m.name: m for m in self.people if m.side == rider.side and m.id != rider.id}
        host = allies[match(rider.sheet.rides_with or "", allies, "ally")]
        if host.sheet.rides_with or rider.sheet.vehicle:
            raise ChaseError(f"{rider.name} must ride with a driver, and have no vehicle.")
        riders = [m for m in allies.values() if m.sheet.rides_with == rider.sheet.rides_with]
        if riders and not host.sheet.vehicle:
            raise ChaseError(f"{host.name} has no vehicle, and can carry only one (M6).")
        return host
