"""Everything that changes in play: the people, and the round's own notes."""

from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from ..core.board import Person
from ..core.cells import Cell, Piece
from .setup import Member
from .sheet import ATTRIBUTES
from .terrain import Terrain

if TYPE_CHECKING:
    from .pursuit import Pursuit

WINDED, COLLAPSE = 3, 5  # of Exhaustion (L19)


class Notes(Piece):
    rounds = Cell(0)  # those finished, counted only until endurance begins
    spent = Cell(False)  # someone has reached collapse in this endurance step
    trails = Cell(0)  # how often the quarry have split
    choosing = Cell[tuple[str, ...]](())  # the pursuers who must say whom they follow
    fight = Cell[str | None](None)  # whose ambush waits for the game master's word
    parley = Cell[str | None](None)  # who has offered one


class Runner(Person):
    wounds = Cell(0)
    exhaustion = Cell(0)
    winded = Cell(
        False
    )  # all that a Sprint reads of Exhaustion, which keeps the odds' tables small
    done = Cell(False)  # has had this round's turn
    trail = Cell(0)  # pursuers follow the quarry on their own trail
    moved_to = Cell[str | None](None)  # the terrain, once it is not the first
    unhorsed = Cell(False)
    mount_exhaustion = Cell(0)

    # A quarry's. Those who share a Lead all hold the same.
    lead = Cell(0)
    unseen = Cell(False)  # L11
    obstacle = Cell(False)  # L7
    heading = Cell[str | None](None)  # the terrain that holds from this round's end (L18)
    flankers = Cell[tuple[str, ...]](())  # all who ever got ahead (L23)
    blockers = Cell[tuple[str, ...]](())  # those of them not yet passed

    # A pursuer's.
    total = Cell(0)  # of a Sprint, while it is compared with each quarry's (L22)
    called = Cell(False)  # L15
    helped = Cell(False)  # L22
    keen = Cell(False)  # L9: a die in this round
    keen_next = Cell(False)

    holder: "Pursuit"

    def fit(self, member: Member) -> None:
        self.member, self.sheet = member, member.sheet
        self.name, self.side = member.name, member.side
        self.toward = 1 if member.side == "quarry" else -1  # how they want the Lead to go
        self.at_home = {self.holder.setup.ground(k): n for k, n in self.sheet.terrain.items()}

    def tire(self, exhaustion: int) -> None:
        self.exhaustion, self.winded = exhaustion, exhaustion >= WINDED

    def go_with(self, other: "Runner") -> None:
        self.trail, self.moved_to = other.trail, other.moved_to

    def share(self, other: "Runner") -> None:
        """Take up another quarry's Lead, with all that goes with it."""
        for cell in ("lead", "unseen", "obstacle", "heading", "flankers", "blockers"):
            setattr(self, cell, getattr(other, cell))

    @property
    def ground(self) -> str:
        return self.moved_to or self.holder.first_ground

    @property
    def terrain(self) -> Terrain:
        return self.holder.setup.grounds[self.ground]

    @property
    def mounted(self) -> bool:
        return self.sheet.mount is not None and not self.unhorsed

    @property
    def pace(self) -> float:
        return self.sheet.mount.pace if self.sheet.mount and self.mounted else self.sheet.pace

    @property
    def threshold(self) -> int:
        """The Lead at which this quarry escapes (L16, L23)."""
        flanked = (1 if self.holder.setup.flanking == "raises" else -1) if self.flankers else 0
        return max(self.terrain.threshold + flanked, 2)

    @property
    def blocker(self) -> "Runner | None":
        ahead = map(self.holder.by_id, self.blockers)
        return next((p for p in ahead if p.running and p.trail == self.trail), None)

    def lead_after(self, by: int) -> int:
        """Within the gauge, and one short of escape while blocked (L23)."""
        return min(max(self.lead + by, 0), self.threshold - bool(self.blocker))

    @property
    def shown_lead(self) -> int:
        """The Lead, which before the start is the scenario's."""
        return self.lead if self.holder.clock.started else self.holder.setup.start(self.member)

    def condition(self) -> dict[str, Any]:
        mount = self.sheet.mount
        return {
            "wounds": self.wounds,
            "max_wounds": self.sheet.max_wounds,
            "exhaustion": self.exhaustion,
            "mount": mount and mount.name,
            "mount_exhaustion": mount and self.mount_exhaustion,
        }

    def facts(self) -> dict[str, Any]:
        quarry, mount, blocker = self.side == "quarry", self.sheet.mount, self.blocker
        return super().facts() | {
            "lead": self.shown_lead if quarry else None,
            "threshold": self.threshold if quarry else None,
            "wounds": self.wounds,
            "exhaustion": self.exhaustion,
            "terrain": self.ground,
            "in_sight": not self.unseen if quarry else None,
            "blocker": blocker.name if blocker else None,
            "follows": [q.name for q in self.holder.followed(self)] if not quarry else None,
            "pace": self.pace,
            "mount": SimpleNamespace(**dict(mount), exhaustion=self.mount_exhaustion)
            if mount and self.mounted
            else None,
            **{name.lower(): self.sheet.values[name] for name in ATTRIBUTES},
            "skills": dict(self.sheet.skills),
        }
