"""Playing a step from its logged command, on a line that no game holds."""

from collections.abc import Sequence
from dataclasses import replace

from . import notation, referee
from .history import Step
from .referee import Order, Riders
from .rulings import COMMANDS


def replay(before: Step, text: str, rolls: Sequence[int] = ()) -> Step:
    """`rolls` take the place of any in the text."""
    kinds: list[type[notation.Command]] = [*COMMANDS, *before.opening.system.commands]
    verbs = {kind.verb: kind for kind in kinds}
    command, riders = notation.parse(*notation.find(text, verbs), Riders)
    played = referee.play(before, Order(command, replace(riders, roll=""), tuple(rolls)))
    assert isinstance(played, Step)
    return played
