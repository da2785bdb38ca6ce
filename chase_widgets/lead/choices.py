"""Which actions make sense now, and which few of them deserve a button."""

from collections.abc import Iterator

from ..core.actions import Prompted, Rank
from ..core.errors import ChaseError
from ..core.referee import AFTER_THE_END, BAR, is_open
from .pieces import Runner
from .pursuit import Pursuit
from .rules.base import Aimed, Deed
from .rules.endings import Parley, offered_parley
from .rules.fleeing import Ambush, Blend, Cover, Fight, Leap, Obstacle
from .rules.groups import Assist, Flank, Follow, GetPast, Rearguard, Split
from .rules.hunting import Call, Shoot, Shortcut, Tackle, Track
from .rules.mounts import Attack, Spur, Unseat, Vault
from .rules.sprinting import HeadFor, Sprint
from .rules.turns import obstacles


def _owed(pursuit: Pursuit, me: Runner) -> tuple[type[Deed], str] | None:
    """The one kind of action that must come before any other, and what to say of it."""
    if pursuit.clock.over:
        return Tackle, "The chase is over (G5), but for one tackle (L14). Type tackle or reopen."
    if pursuit.notes.fight:
        return Fight, "Say first how the fight went (L10). Type fight won or fight lost."
    if pursuit.notes.choosing:
        return Follow, f"{pursuit.decider()} must first choose a quarry (L21). Type follow WHO."
    if me.mounted and obstacles(pursuit, me):
        return Vault, f"{me}'s mount must first leap the obstacle (L26). Type vault."
    return None


def admit(pursuit: Pursuit, action: Deed, me: Runner) -> None:
    owed = _owed(pursuit, me)
    if owed and not isinstance(action, owed[0]):
        raise ChaseError(owed[1])
    if isinstance(action, Fight) and pursuit.notes.fight != me.id:
        raise ChaseError(f"{me} has sprung no ambush, so there is no fight to settle (L10).")
    if action.side not in (None, me.side):
        fix = "As a ruling, type set chase terrain NAME." if isinstance(action, HeadFor) else ""
        raise ChaseError(
            f"{action.verb} is for a {action.side}, and {me} is a {me.side} ({action.rule}). "
            + (fix or "Type actions to see what is open.")
        )


def _at_each(kind: type[Aimed], pursuit: Pursuit, me: Runner) -> list[Deed]:
    return [kind(target.name) for target in kind().targets(pursuit, me)]


def _onward(pursuit: Pursuit) -> list[Deed]:
    return [HeadFor(name) for name in pursuit.setup.ahead]


def actions(pursuit: Pursuit, me: Runner) -> Iterator[Deed]:
    yield from (Sprint(), Spur())
    if me.side == "quarry":
        yield from (Fight("won"), Fight("lost"), GetPast())
        yield from (Leap(), Obstacle(), Cover(), Blend(), Ambush(), *_onward(pursuit))
        for member in pursuit.pack(me):
            yield from (Split((member.name,)), Rearguard(member.name))
    else:
        yield from (Assist(), Shortcut(), Call())
        for kind in (Track, Shoot, Tackle, Flank):
            yield from _at_each(kind, pursuit, me)
        yield from (Follow(quarry.name) for quarry in pursuit.side("quarry"))
    yield from _at_each(Attack, pursuit, me)
    yield from (*_at_each(Unseat, pursuit, me), Vault(), Parley())


def shortlist(pursuit: Pursuit, me: Runner) -> Iterator[tuple[Rank, Deed | Prompted]]:
    if owed := _owed(pursuit, me):
        rank: Rank = "primary" if owed[0] is Vault else "bar"
        yield from ((rank, deed) for deed in actions(pursuit, me) if isinstance(deed, owed[0]))
        if pursuit.clock.over:
            yield from (("link", link) for link in AFTER_THE_END)
        return
    first, usual, extras = (_quarry if me.side == "quarry" else _pursuer)(pursuit, me)
    special: list[Deed] = [Parley()] if offered_parley(pursuit, me) else []
    special += [
        deed for deed in (Spur(), *extras, Attack(), Unseat()) if is_open(pursuit, me, deed)
    ]
    yield "primary", first
    # The side's own actions keep their places, but a refused one makes room, and on open
    # ground, where most are refused for good, is left out.
    refused = [deed for deed in usual if not is_open(pursuit, me, deed)]
    room = len(refused) if me.terrain.open else max(len(usual) + len(special) + 1 - BAR, 0)
    dropped = refused[::-1][:room]
    yield from (("bar", deed) for deed in (*special, *usual) if deed not in dropped)
    if me.side == "quarry":
        yield from (("link", deed) for deed in (Split(), Rearguard()))
        yield "link", Prompted("New terrain", "", "terrain", asks=True)


Listed = tuple[Deed, list[Deed], list[Deed]]  # the first choice, the usual five, and others


def _quarry(pursuit: Pursuit, me: Runner) -> Listed:
    usual: list[Deed] = [Leap(), Obstacle(), Cover(), Blend(), Ambush()]
    return Sprint(), usual, [GetPast(), *_onward(pursuit)]


def _pursuer(pursuit: Pursuit, me: Runner) -> Listed:
    usual: list[Deed] = [Shortcut(), Tackle(), Shoot(), Call(), Track()]
    if pursuit.main(me) is not me:
        return Assist(), usual, [Flank()]
    if not is_open(pursuit, me, Sprint()):
        return Track(), [Sprint(), *usual[:-1]], []
    return Sprint(), usual, []
