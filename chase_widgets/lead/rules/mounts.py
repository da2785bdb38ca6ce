"""What riders do (L26)."""

from dataclasses import dataclass

from ...core.errors import ChaseError, Refusal
from ...core.notation import flag
from ..dice import Term
from ..pieces import COLLAPSE, Runner
from ..pursuit import Pursuit
from .base import Aimed, Gamble, require_lead, require_sight
from .checks import ATHLETICS, Trial, against_tn, opposed
from .gauge import shift, wound
from .hunting import Strike
from .sprinting import Sprint
from .turns import obstacles

GROUP = "Mounts"


def _require_mount(me: Runner) -> None:
    if not me.mounted:
        raise ChaseError(f"{me} is on foot (L26). For a mount, type set WHO mount true.")


def founder(pursuit: Pursuit, me: Runner) -> None:
    if me.mounted and me.mount_exhaustion >= COLLAPSE:
        me.unhorsed = True
        pursuit.tell("L26", "{who}'s mount collapses, and {who} goes on on foot.", who=me)


def _fall(pursuit: Pursuit, me: Runner) -> None:
    me.unhorsed = True
    pursuit.then(wound, me, 1, "L26")


@dataclass(frozen=True)
class Spur(Sprint):
    """Sprint at +2, for 1 Exhaustion to your mount."""

    verb, group, rule, title = "spur", GROUP, "L26", "Spur the mount"

    @property
    def terms(self) -> tuple[Term, ...]:
        return (("spurs", 2),)

    def settle(self, pursuit: Pursuit, me: Runner) -> "Spur":
        _require_mount(me)
        return self

    def act(self, pursuit: Pursuit, me: Runner) -> None:
        super().act(pursuit, me)
        pursuit.then(_tire_mount, me)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"Sprint at +2; mount tires to {me.mount_exhaustion + 1}"


def _tire_mount(pursuit: Pursuit, me: Runner) -> None:
    me.mount_exhaustion += 1
    pursuit.tell("L26", "{who}'s mount tires: Exhaustion {n}.", who=me, n=me.mount_exhaustion)
    founder(pursuit, me)


@dataclass(frozen=True)
class Attack(Strike):
    """Strike from the saddle at Lead 2 or less, or with a lunge on foot at Lead 1."""

    verb, group, rule, title = "attack", GROUP, "L26", "Attack"
    skill = "Melee"

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        require_lead(self.quarry(pursuit, me), *((2, "L26") if me.mounted else (1, "L1")))
        super().check(pursuit, me)


@dataclass(frozen=True)
class Vault(Gamble):
    """Jump your mount over an obstacle, or lose 1 Lead. The quarry's obstacle costs no turn."""

    verb, group, rule, title = "vault", GROUP, "L26", "Leap obstacle"
    also = ("leap obstacle",)
    falls: bool = flag("a failure is a fall: also 1 Wound, and on foot from then on")

    def settle(self, pursuit: Pursuit, me: Runner) -> "Vault":
        _require_mount(me)
        return self

    def takes_turn(self, pursuit: Pursuit, me: Runner) -> bool:
        return not obstacles(pursuit, me)

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return against_tn(me, ("Forma", "Animal Handling"), 10)

    def _meet(self, pursuit: Pursuit, me: Runner) -> list[Runner]:
        """The Leads at stake. An obstacle is met only once."""
        if not (left_by := obstacles(pursuit, me)):
            return [me] if me.side == "quarry" else pursuit.leads(me)
        for quarry in pursuit.followed(me):
            quarry.obstacle = False
        return left_by

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        self._meet(pursuit, me)
        pursuit.tell("L26", "{who}'s mount clears the obstacle.", who=me)

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        pursuit.tell("L26", f"{{who}}'s mount {'falls' if self.falls else 'refuses'}.", who=me)
        for quarry in self._meet(pursuit, me):
            pursuit.then(shift, quarry, -me.toward, "L26")
        if self.falls:
            _fall(pursuit, me)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"Clear it, or {'−' if me.toward > 0 else '+'}1 Lead"


@dataclass(frozen=True)
class Unseat(Aimed):
    """Pull a rider down, at Lead 1: they take 1 Wound, and the Lead moves 1 your way."""

    verb, group, rule, title = "unseat", GROUP, "L26", "Unseat"

    def targets(self, pursuit: Pursuit, me: Runner) -> list[Runner]:
        return sorted(super().targets(pursuit, me), key=lambda other: not other.mounted)

    def check(self, pursuit: Pursuit, me: Runner) -> None:
        if not (rider := self.target(pursuit, me)).mounted:
            raise Refusal("L26", f"{rider} is on foot")
        require_lead(self.quarry(pursuit, me), 1, "L26")
        require_sight(self.quarry(pursuit, me))

    def trial(self, pursuit: Pursuit, me: Runner) -> Trial:
        return opposed(me, ATHLETICS, self.target(pursuit, me), ATHLETICS)

    def succeed(self, pursuit: Pursuit, me: Runner) -> None:
        rider = self.target(pursuit, me)
        pursuit.tell("L26", "{who} pulls {rider} from the saddle.", who=me, rider=rider)
        _fall(pursuit, rider)
        pursuit.then(shift, self.quarry(pursuit, me), me.toward, "L26")

    def fail(self, pursuit: Pursuit, me: Runner) -> None:
        rider = self.target(pursuit, me)
        pursuit.tell("L26", "{rider} keeps the saddle against {who}.", who=me, rider=rider)

    def stakes(self, pursuit: Pursuit, me: Runner) -> str:
        return f"They fall: 1 Wound, {'+' if me.toward > 0 else '−'}1 Lead"
