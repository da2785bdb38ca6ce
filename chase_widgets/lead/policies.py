"""Ways to play without being asked."""

from .looks import nearest, obstructer
from .pieces import Runner
from .pursuit import Pursuit
from .rules.base import Deed
from .rules.fleeing import Fight
from .rules.groups import Assist, Follow, GetPast
from .rules.hunting import Track
from .rules.mounts import Vault
from .rules.sprinting import Sprint


def run(pursuit: Pursuit, me: Runner) -> Deed:
    """Everyone sprints and nobody tackles. Where the rules bar a Sprint, the plainest way on."""
    if pursuit.notes.fight:  # nothing here plays combat, and a win leaves the odds undecided
        return Fight("won")
    if me.side == "quarry":
        return GetPast() if me.blocker else Sprint()
    if pursuit.notes.choosing:
        return Follow(_least_followed(pursuit, me).name)
    if pursuit.main(me) is not me:
        return Assist()
    if me.mounted and obstructer(pursuit, me):
        return Vault()
    quarry = nearest(pursuit, me)
    return Track(quarry.name).settle(pursuit, me) if quarry and quarry.unseen else Sprint()


def _least_followed(pursuit: Pursuit, me: Runner) -> Runner:
    """The nearest quarry on a trail that nobody has chosen, or else the nearest of all."""
    chosen = (p for p in pursuit.side("pursuer") if p.id not in pursuit.notes.choosing)
    taken = {pursuer.trail for pursuer in chosen if pursuer.running}
    running = (quarry for quarry in pursuit.side("quarry") if quarry.running)
    return min(running, key=lambda quarry: (quarry.trail in taken, quarry.lead))


POLICIES = {"run": run}
