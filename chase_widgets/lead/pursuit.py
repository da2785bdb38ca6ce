"""The board of a pursuit: its pieces, and who follows whom (L21, L22)."""

from collections.abc import Collection, Iterator, Sequence

from ..core.board import Board, Outcome
from ..core.cells import Key, Position
from ..core.seam import Seam
from .dice import Term
from .pieces import WINDED, Notes, Runner
from .setup import Setup
from .sheet import ATTRIBUTES, SKILLS

AT_BAY = "the Lead fell to 0"  # the one way of being caught that a tackle may follow (L14)
GRAPPLED = "grappled"


def _turn_order(people: list[Runner]) -> list[Runner]:
    """Side by side, by its best initiative (L3).

    Pursuers go from the last listed to the first, so helpers always declare before theirs (L22).
    """
    ranked = sorted(people, key=lambda person: (-person.sheet.initiative, person.side != "quarry"))
    quarry = [person for person in ranked if person.side == "quarry"]
    pursuers = [person for person in reversed(people) if person.side == "pursuer"]
    return quarry + pursuers if ranked[0].side == "quarry" else pursuers + quarry


class Pursuit(Board[Setup, Runner]):
    def __init__(self, setup: Setup, position: Position, seam: Seam | None = None) -> None:
        self.notes = Notes(self, "pursuit", "the pursuit")
        super().__init__(setup, position, seam)

    def seat(self) -> None:
        setup, known = self.setup, {person.id: person for person in self.people}
        self.first_ground = setup.ground(setup.terrain)
        self.people = [known.get(m.id) or Runner(self, m.id, m.name) for m in setup.people]
        for person, member in zip(self.people, setup.people, strict=True):
            person.fit(member)
        self._order = _turn_order(self.people)

    # Trails.

    def on_trail(self, me: Runner, people: Sequence[Runner]) -> Iterator[Runner]:
        return (other for other in people if other.running and other.trail == me.trail)

    def followed(self, pursuer: Runner) -> list[Runner]:
        return list(self.on_trail(pursuer, self.side("quarry")))

    def main(self, me: Runner) -> Runner:
        """The main pursuer on someone's trail: the first listed. Themselves, if there is none."""
        return next(self.on_trail(me, self.side("pursuer")), me)

    def pack(self, me: Runner) -> list[Runner]:
        """Those who share a Lead, and so a turn."""
        if me.side == "quarry" and self.setup.together:
            return list(self.on_trail(me, self.side("quarry"))) or [me]
        return [me]

    def pacesetter(self, quarry: Runner) -> Runner:
        """The slowest of a pack, who rolls for it."""
        if not self.setup.together:
            return quarry
        return min(self.pack(quarry), key=lambda q: (q.pace, self._form(q)))

    def leads(self, me: Runner) -> list[Runner]:
        """One quarry for each Lead on someone's trail."""
        return list(dict.fromkeys(map(self.pacesetter, self.followed(me))))

    def grounds(self) -> list[str]:
        """The terrains in which the pursuit now runs."""
        quarry = self.side("quarry")
        return list(dict.fromkeys(q.ground for q in quarry if q.running)) or [quarry[0].ground]

    def sprint_ability(self) -> tuple[str, str]:
        return ("Anima", "Pursuit") if self.setup.hunt else ("Forma", "Athletics")

    def sprint_terms(self, me: Runner) -> tuple[Term, ...]:
        """What a pursuit check takes, whoever it is against (L16, L19, L26)."""
        return (
            (me.ground, me.terrain.sprint + me.at_home.get(me.ground, 0)),
            ("exhausted", -2 * me.winded),
            ("tired mount", -2 * (me.mounted and me.mount_exhaustion >= WINDED)),
        )

    def _form(self, me: Runner) -> int:
        ability = sum(me.sheet.values[name] for name in self.sprint_ability())
        return ability + sum(value for _, value in self.sprint_terms(me))

    def stop(self, quarry: Runner, lead: int) -> str:
        """The id of a point on a quarry's lane of the gauge."""
        return f"{quarry.trail if self.setup.together else quarry.id}:{lead}"

    # Turns.

    def order(self) -> list[Runner]:
        return self._order

    def decider(self) -> Runner | None:
        waiting = self.notes.fight or next(iter(self.notes.choosing), None)
        return self.by_id(waiting) if waiting else super().decider()

    def keeper(self, key: Key) -> str:
        """Whoever hands the turn on asks of everyone if they have had theirs."""
        return self.notes.id if key[1] == "done" else key[0]

    def at_bay(self) -> list[Runner]:
        """The quarry whose Lead of 0 ended the pursuit, and whom nobody has yet tackled."""
        last = [q for q in self.side("quarry") if q.id in self.clock.last_out]
        if any(quarry.reason.startswith(GRAPPLED) for quarry in last):
            return []
        return [q for q in last if q.reason == AT_BAY and self.main(q) is not q]

    def last_word(self) -> Runner | None:
        return next(map(self.main, self.at_bay()), None)

    @property
    def outcome(self) -> Outcome | None:
        """With those whom the terrain killed (L20), who have neither fate."""
        outcome, quarry = super().outcome, self.side("quarry")
        dead = [f"{q} {q.reason}." for q in quarry if q.status == "out"]
        if not outcome or not dead or self.clock.ended:
            return outcome
        reason = " ".join([outcome.reason, *dead]).strip()
        return Outcome("ended" if len(dead) == len(quarry) else "mixed", reason)

    def names(self, kind: str) -> Collection[str]:
        match kind:
            case "terrain":
                return self.setup.grounds
            case "quarry":
                return [quarry.name for quarry in self.side("quarry")]
            case "location":
                return [str(n) for n in range(max(q.threshold for q in self.side("quarry")) + 1)]
            case "key":
                return ["lead", "wounds", "exhaustion", "terrain", "name", *ATTRIBUTES, *SKILLS]
            case "thing":
                people = super().names("person")
                return ["chase", *people, *(name for name in self.grounds() if name not in people)]
        return super().names(kind)
