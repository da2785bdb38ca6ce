"""The board of a Call of Cthulhu chase: its pieces, and how rules find them."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, TypeVar, cast

from ..core.board import Board
from ..core.cells import Key, Position
from ..core.errors import ChaseError
from ..core.seam import Seam
from ..core.words import match, numbered
from .pieces import Notes, Runner, Vehicle, Way
from .route import Exit, Solution
from .setup import Setup
from .sheet import skill_name

MEMO = 512  # answers of each function

Reckoning = TypeVar("Reckoning", bound=Callable[..., Any])


class Track(Board[Setup, Runner]):
    def __init__(self, setup: Setup, position: Position, seam: Seam | None = None) -> None:
        self.notes = Notes(self, "track", "the track")
        self.vehicles: dict[str, Vehicle] = {}
        super().__init__(setup, position, seam)

    def seat(self) -> None:
        setup, known = self.setup, {person.id: person for person in self.people}
        self.route, self._ways = setup.route, dict[int, Way]()
        self._memos: dict[object, Any] = {}
        self.people = [known.get(m.id) or Runner(self, m.id, m.name) for m in setup.people]
        for person, member in zip(self.people, setup.people, strict=True):
            person.fit(member)
        earlier, self.vehicles = self.vehicles, {}
        for origin, sheet in setup.garage.items():
            vehicle = earlier.get(origin.id) or Vehicle(self, origin.id, "")
            self.vehicles[origin.id] = vehicle
            vehicle.fit(origin, sheet, setup.plates[origin])

    def memo(self, reckon: Reckoning) -> Reckoning:
        """`reckon`, with its latest answers kept. A cache outside would keep this board alive."""
        if reckon not in self._memos:
            self._memos[reckon] = lru_cache(MEMO)(reckon)
        return cast(Reckoning, self._memos[reckon])

    def way(self, passage: int) -> Way:
        if passage not in self._ways:
            way = self._ways[passage] = Way(self, f"w{passage}", "the way")
            way.built = self.route.passages[passage].obstacle if passage > 0 else None
        return self._ways[passage]

    def exits(self, at: int) -> list[Exit]:
        return self.route.exits(at, self.notes.rear if at < 0 or at == self.route.first else 0)

    def parked_at(self, vehicle: Vehicle) -> int | None:
        """Until it first moves, a vehicle stands where it was parked."""
        at = vehicle.at
        return vehicle.origin.location if at is None else at

    def littered(self) -> dict[str, Way]:
        """The ways that hold debris or something thrown, by its name."""
        found: dict[str, Way] = {}
        for way in map(self.way, (*range(self.notes.rear, 0), *self.route.passages)):
            if litter := way.litter:
                found[numbered(litter[0], [*self.setup.taken, *found])] = way
        return found

    def locations(self) -> dict[str, int]:
        behind = {self.route.name(at): at for at in range(self.notes.rear, 0)}
        return behind | self.route.ids

    def location(self, name: str) -> int:
        known = self.locations()
        return known[match(name, known, "location")]

    def skill(self, typed: str) -> str:
        try:
            return match(skill_name(typed), self.setup.skills, "skill")
        except ChaseError as error:
            fix = f"For a new one, first type set WHO skills {{{typed}: 40}}"
            raise ChaseError(f"{error} {fix}") from None

    def solution(self, typed: str) -> Solution:
        skill, difficulty = Solution.parse(typed)
        return Solution(self.skill(skill), difficulty)

    def order(self) -> list[Runner]:
        order, id = list[Runner](), self.notes.first
        while id and len(order) < len(self.people):  # a forged save could make a ring
            order.append(self.by_id(id))
            id = order[-1].next
        return order

    def set_order(self, order: Sequence[Runner]) -> None:
        """Each names the next, so that a turn's end reads one small cell."""
        self.notes.first, *following = [*(person.id for person in order), None]
        for person, id in zip(order, following, strict=True):
            person.next = id

    def still_to_act(self) -> list[Runner]:
        order, turn = self.order(), self.clock.turn
        return order[order.index(self.by_id(turn)) + 1 :] if turn else []

    def decider(self) -> Runner | None:
        threat = self.notes.threat
        return self.by_id(threat[1]) if threat else super().decider()

    def keeper(self, key: Key) -> str:
        """A driver consults the seats at every move, and takes the vehicle along."""
        vehicle = self.vehicles.get(key[0]) if key[1] in ("driver", "aboard", "at") else None
        return (vehicle and vehicle.origin.owner) or key[0]

    def names(self, kind: str) -> Collection[str]:
        vehicles = [vehicle.name for vehicle in self.vehicles.values()]
        match kind:
            case "location":
                return self.locations()
            case "skill":
                return self.setup.skills
            case "vehicle":
                return vehicles
            case "victim":
                return [*super().names("person"), *vehicles]
            case "target":
                return [*super().names("person"), *vehicles, *self.setup.breakable]
            case "goal":
                return ("grab", "trip")
            case "stock":
                return self.setup.tables.stock()
            case "key":
                return ["hp", "mov", "actions", "debt", "name", "difficulty", *self.setup.skills]
            case "removable":
                return [*self.setup.taken[1:], *self.littered()]
            case "thing":
                return [*self.setup.taken, *vehicles]
            case "exit" | "weapon" if me := self.decider():
                return me.sheet.arms if kind == "weapon" else [e.name for e in self.exits(me.place)]
        return super().names(kind)
