"""Everything that changes in play: runners, vehicles, ways, and the round's own notes."""

from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from ..core.board import Person
from ..core.cells import Cell, Piece
from ..core.dice import Dice
from .dice import Check, Difficulty
from .route import Barrier, Hazard, Obstacle, Solution
from .setup import Member, Origin
from .sheet import CHARACTERISTICS, Sheet
from .tables import VehicleSheet

if TYPE_CHECKING:
    from .track import Track


class Vehicle(Piece):
    at = Cell[int | None](None)
    driver = Cell[str | None](None)
    aboard = Cell[tuple[str, ...]](())  # the passengers
    lost = Cell(0)  # Build
    tire = Cell(0)  # damage to a tire that has not yet burst
    navigated = Cell(False)  # V4

    def fit(self, origin: Origin, sheet: VehicleSheet, name: str) -> None:
        self.origin, self.name = origin, name
        self.mov, self.full_build = sheet.mov or 0, sheet.build or 0
        self.armor, self.skill = sheet.armor or 0, sheet.skill or ""

    @property
    def build(self) -> int:
        return max(self.full_build - self.lost, 0)

    @property
    def impaired(self) -> bool:
        return self.build <= self.full_build // 2

    def facts(self) -> SimpleNamespace:
        known = ("name", "mov", "build", "full_build", "armor", "impaired")
        return SimpleNamespace(**{key: getattr(self, key) for key in known}, wrecked=not self.build)


class Way(Piece):
    """A passage, and what has become of it."""

    damage = Cell(0)
    cleared = Cell(False)
    litter = Cell[tuple[str, Difficulty] | None](None)  # something thrown, or debris

    built: Obstacle | None

    @property
    def hp(self) -> int:
        """What is left of a barrier that can be broken."""
        return (self.built.hp or 0) - self.damage if isinstance(self.built, Barrier) else 0

    @property
    def obstacle(self) -> Obstacle | None:
        if litter := self.litter:
            skill = (Solution("Dodge"),)
            return Hazard.model_construct(hazard=litter[0], skill=skill, difficulty=litter[1])
        return None if not self.built or self.cleared else self.built


class Notes(Piece):
    """What belongs to no one person."""

    first = Cell[str | None](None)  # in turn order; each runner names the next
    usual = Cell[tuple[str, ...]](())  # the order to return to next round (M2)
    baseline = Cell[tuple[int, str] | None](None)  # the slowest MOV, and whose it is (E4)
    rear = Cell(0)  # the position of the last clear location behind the route (E3)
    threat = Cell[tuple[str, str, str, str, str] | None](None)  # see rules.melee.Threat
    casualties = Cell(False)  # whether any quarry has fallen (D7)
    luck_caller = Cell("")  # H5
    luck_placer = Cell("")


class Runner(Person):
    at = Cell[int | None](None)
    mov = Cell[int | None](None, steady=True)  # adjusted (E1)
    actions = Cell(0, steady=True)  # each round (E4)
    debt = Cell(0)
    damage = Cell(0, apart=True)
    major_wound = Cell(False, apart=True)
    unconscious = Cell(False)
    dead = Cell(False)
    fallen = Cell(False)  # a quarry who is down, and whom no pursuer has reached yet
    next = Cell[str | None](None, steady=True)
    waiting = Cell(False)
    hidden = Cell(0)  # the round of hiding that this is (X1)

    mode = Cell("foot")
    seat = Cell[str | None](None)  # the vehicle that they are in
    carrier = Cell[str | None](None)
    load = Cell[str | None](None)  # whom they carry
    unladen = Cell[int | None](None)  # their MOV before they picked someone up

    # Within a turn only.
    left = Cell(0)
    moved = Cell(False)
    attacked = Cell(False)
    strikes = Cell(0)  # further attacks that the action has already bought (C1)
    stood = Cell(False)  # stopped to shoot (C3)
    rush = Cell[tuple[int, int, bool] | None](None)  # locations to go, penalty dice, forward (V1)
    delayed = Cell(False)
    done = Cell(False)
    aim = Cell[int | None](None)  # where a policy is heading

    holder: "Track"
    sheet: Sheet

    def fit(self, member: Member) -> None:
        self.name, self.side, self.sheet = member.name, member.side, member.sheet

    def rest(self) -> None:
        """Nothing of a turn outlasts it, which also keeps equal positions equal."""
        self.left = self.strikes = 0
        self.moved = self.attacked = self.stood = self.delayed = self.done = False
        self.rush = self.aim = None

    @property
    def place(self) -> int:
        """The location of someone known to be on the track."""
        at = self.at
        assert at is not None
        return at

    @property
    def hp(self) -> int:
        return max(self.sheet.max_hp - self.damage, 0)

    @property
    def down(self) -> bool:
        return self.unconscious

    @property
    def vehicle(self) -> Vehicle | None:
        seat = self.seat
        return self.holder.vehicles[seat] if seat else None

    @property
    def own_vehicle(self) -> Vehicle | None:
        """The one on their sheet, whoever is in it now."""
        return self.holder.vehicles.get(Origin(self.id).id)

    @property
    def drives(self) -> Vehicle | None:
        vehicle = self.vehicle
        return vehicle if vehicle and vehicle.driver == self.id else None

    @property
    def passenger(self) -> bool:
        return bool(self.carrier or (self.seat and not self.drives))

    @property
    def leader(self) -> "Runner":
        """Whoever decides where they go."""
        vehicle = self.vehicle
        id = self.carrier or (vehicle and vehicle.driver)
        return self.holder.by_id(id) if id else self

    @property
    def party(self) -> list["Runner"]:
        """They, and all who go where they go."""
        vehicle, load = self.drives, self.load
        along = vehicle.aboard if vehicle else (load,) if load else ()
        return [self, *map(self.holder.by_id, along)]

    @property
    def under_way(self) -> bool:
        """In a moving vehicle."""
        leader = self.leader
        return bool(leader.drives) and leader.running and not (leader.waiting or leader.hidden)

    @property
    def build(self) -> int:
        return vehicle.build if (vehicle := self.drives) else self.sheet.size

    @property
    def armor(self) -> int:
        return self.sheet.armor + (vehicle.armor if (vehicle := self.vehicle) else 0)

    @property
    def base_mov(self) -> int | None:
        return vehicle.mov if (vehicle := self.drives) else self.sheet.base_mov(self.mode)

    def handicap(self, skill: str) -> int:
        """The penalty die of a battered vehicle (V6)."""
        vehicle = self.drives
        return -1 if vehicle and skill == vehicle.skill and vehicle.impaired else 0

    def check(self, skill: str, difficulty: str = "regular", extra: int = 0) -> Check:
        return Check(self.sheet.value(skill), extra + self.handicap(skill), difficulty)

    def ramming(self) -> Dice:
        return self.holder.setup.tables.ram.times(self.build)

    def spend(self, cost: int) -> None:
        """Out of turn nothing is paid. Forced beyond their means, they owe the rest."""
        left = self.left
        if cost <= left:
            self.left = left - cost
        elif self.holder.clock.turn == self.id:
            self.left, self.debt = 0, self.debt + cost - left

    @property
    def actions_left(self) -> int:
        """Now or, if their turn is still to come this round, then."""
        track = self.holder
        if not self.running or self.passenger:
            return 0
        if track.clock.turn == self.id or self.delayed:
            return self.left
        return max(self.actions - self.debt, 0) if self in track.still_to_act() else 0

    def condition(self) -> dict[str, Any]:
        vehicle = self.drives or self.own_vehicle
        return {
            "hp": self.hp,
            "max_hp": self.sheet.max_hp,
            "major_wound": self.major_wound,
            "unconscious": self.down and not self.dead,
            "dead": self.dead,
            "vehicle": vehicle and vehicle.name,
            "vehicle_build": vehicle and vehicle.build,
        }

    def facts(self) -> dict[str, Any]:
        track, sheet, at = self.holder, self.sheet, self.at
        vehicle = self.vehicle if track.clock.started else self.own_vehicle
        mov = self.leader.mov
        return super().facts() | {
            "location": None if at is None else track.route.name(at),
            "position": None if at is None else track.route.position(at),
            "mov": mov if mov is not None else vehicle.mov if vehicle else self.base_mov,
            "actions": self.actions,
            "actions_left": self.actions_left,
            "debt": self.debt,
            "hp": self.hp,
            "max_hp": sheet.max_hp,
            "vehicle": vehicle.facts() if vehicle else None,
            "rides_with": None if self.leader is self else self.leader.name,
            "mode": "drive" if self.drives else "passenger" if self.passenger else self.mode,
            "running": self.running,
            "down": self.down,
            "dead": self.dead,
            "major_wound": self.major_wound,
            "hidden": bool(self.leader.hidden),
            "waiting": self.waiting,
            "build": sheet.size,
            "damage_bonus": str(sheet.bonus),
            "armor": sheet.armor,
            **{name.lower(): sheet.value(name) for name in CHARACTERISTICS},
            "skills": dict(sheet.skills),
            "skill": lambda name: sheet.value(track.skill(str(name))),
            "assumed": list(sheet.assumed),
        }
