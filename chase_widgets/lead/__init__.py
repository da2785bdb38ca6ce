"""Pursuit by Lead: one number says how far ahead the quarry is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from ..core.actions import Action, Prompted, Rank
from ..core.dials import Dial
from ..core.history import Step
from ..core.system import System
from ..core.view import Scene, Sight
from . import choices, rulings, show, sight, writing
from .guide import GUIDE
from .pieces import Runner
from .policies import POLICIES
from .probes import PROBES
from .pursuit import Pursuit
from .rules import endings, fleeing, groups, hunting, mounts, sprinting, turns
from .rules.base import Deed
from .sensible import sensible
from .setup import Scenario, Setup, prepare


class Lead(Pursuit):
    """The pursuit, with its rules."""

    def begin(self) -> None:
        turns.begin(self)

    def proceed(self) -> None:
        turns.proceed(self)

    def restore(self, people: Sequence[Runner]) -> None:
        rulings.restore(self, people)

    def admit(self, action: Action[Any, Runner], me: Runner) -> None:
        assert isinstance(action, Deed)
        choices.admit(self, action, me)

    def actions(self, me: Runner) -> Iterator[Action[Any, Runner]]:
        return choices.actions(self, me)

    def shortlist(self, me: Runner) -> Iterator[tuple[Rank, Action[Any, Runner] | Prompted]]:
        return choices.shortlist(self, me)

    def scene(self) -> Scene:
        return show.scene(self)

    def sight(self, past: Iterable[Step]) -> Sight:
        return sight.sight(self)

    def written(self, setups: Sequence[Setup]) -> dict[str, Any]:
        return writing.written(setups[-1])

    def dials(self, name: str) -> dict[str, Dial]:
        return rulings.dials(self, name)


SYSTEM = System(
    name="lead",
    title="Pursuit by Lead",
    board=Lead,
    scenario=Scenario,
    setup=Setup,
    prepare=prepare,
    edits=rulings.edits,
    commands=(
        *(sprinting.Sprint, sprinting.HeadFor, endings.Parley),
        *(fleeing.Cover, fleeing.Obstacle, fleeing.Leap, fleeing.Blend, fleeing.Ambush),
        *(fleeing.Fight, hunting.Track, hunting.Shortcut, hunting.Shoot, hunting.Tackle),
        *(hunting.Call, groups.Split, groups.Follow, groups.Assist, groups.Flank),
        *(groups.GetPast, groups.Rearguard),
        *(mounts.Spur, mounts.Attack, mounts.Vault, mounts.Unseat),
        *(rulings.Place, rulings.Join, rulings.Remove, rulings.EndTurn),
        *(endings.Impasse, endings.Intervene, endings.Perish),
    ),
    policies={"sensible": sensible, **POLICIES},
    probes=PROBES,
    package=__name__,
    guide=GUIDE,
    shorthands=writing.SHORTHANDS,
    headings=show.HEADINGS,
)
