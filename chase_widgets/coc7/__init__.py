"""Call of Cthulhu 7th edition chases."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..core.actions import Action, Prompted, Rank
from ..core.board import Status
from ..core.dials import Dial
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.system import System
from ..core.view import Scene, Sight
from . import choices, show, sight, writing
from .guide import GUIDE
from .pieces import Runner
from .policies import POLICIES
from .probes import PROBES
from .rules import deeds, driving, endings, melee, modes, moving, running, shooting, start, turns
from .rulings import carrying, people, places, values
from .scenario import Scenario, prepare
from .sensible import sensible
from .setup import Setup
from .track import Track


class Coc7(Track):
    """The track, with its rules."""

    def begin(self) -> None:
        start.establish(self)

    def proceed(self) -> None:
        turns.proceed(self)

    def decree(self, who: Runner, status: Status, reason: str) -> None:
        who.fallen = False
        for person in [who, *(passenger for passenger in who.party[1:] if passenger.running)]:
            self.leave(person, status, reason)

    def restore(self, who: Sequence[Runner]) -> None:
        people.restore(self, who)

    def admit(self, action: Action[Any, Runner], me: Runner) -> None:
        target = self.decider() if self.notes.threat else None
        if target and not (isinstance(action, melee.Reply) and me is target):
            raise ChaseError(f"{target} must reply first (C2). Type dodge or fight-back.")
        if not target and isinstance(action, melee.Reply):
            raise ChaseError("Nobody is being attacked, so there is nothing to reply to (C2).")
        if me.down:
            raise ChaseError(f"{me} is down (D7). Revive them with first-aid, or set their hp.")

    def actions(self, me: Runner) -> Iterator[Action[Any, Runner]]:
        return choices.actions(self, me)

    def shortlist(self, me: Runner) -> Iterator[tuple[Rank, Action[Any, Runner] | Prompted]]:
        return choices.shortlist(self, me)

    def scene(self) -> Scene:
        return show.scene(self)

    def sight(self, past: Iterable[Step]) -> Sight:
        return sight.sight(self, past)

    def written(self, setups: Sequence[Setup]) -> dict[str, Any]:
        return writing.written(setups)

    def dials(self, name: str) -> dict[str, Dial]:
        return values.dials(self, name)


SYSTEM = System(
    name="coc7",
    title="Call of Cthulhu 7th edition",
    board=Coc7,
    scenario=Scenario,
    setup=Setup,
    prepare=prepare,
    edits=carrying.edits,
    commands=(
        *(moving.Move, running.RunOn, moving.Break),
        *(driving.Accelerate, driving.Stop, turns.EndTurn),
        *(melee.Attack, melee.Maneuver, shooting.Shoot, melee.Ram, melee.Dodge, melee.FightBack),
        *(modes.Board, modes.Drive, modes.Alight, modes.Mode, driving.Navigate),
        *(modes.Carry, modes.Drop),
        *(endings.Hide, deeds.Obstruct, deeds.FirstAid, deeds.Act, deeds.Luck, turns.Delay),
        *(places.AddLocation, places.AddHazard, places.AddBarrier, places.Branch),
        *(people.Place, people.Damage, people.Join, places.Remove),
    ),
    policies={"sensible": sensible, **POLICIES},
    probes=PROBES,
    package=__name__,
    guide=GUIDE,
    shorthands=writing.SHORTHANDS,
    headings=show.HEADINGS,
)
