"""The questions, as commands."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

from ..controls import Control, Said
from ..core import policy
from ..core.dials import read_value
from ..core.errors import ChaseError
from ..core.notation import flag, option, word
from ..core.words import listing
from . import phrasing, variations
from .autoplay import Played
from .terms import Asked, Terms
from .tuning import Effects, named

if TYPE_CHECKING:
    from ..chase import Chase

GROUP = "Odds and what-ifs"
_POLICY = "how everyone plays from here: sensible, run or best"


@dataclass(frozen=True, kw_only=True)
class _Question(Control):
    group = GROUP
    policy: str = option("P", _POLICY)
    method: str = option("M", "it chooses, if left out", choices=("exact", "simulate"))
    playouts: int = option("N", "how many, if it simulates", Terms().playouts)
    seed: int | None = option("N", "for the playouts; the chase's, if left out", None)
    horizon: int = option("N", "the rounds after which a playout is undecided", Terms().horizon)

    @property
    def asked(self) -> Asked:
        given = {key: getattr(self, key) for key in Terms._fields}
        return cast(Asked, {key: value for key, value in given.items() if value != ""})


@dataclass(frozen=True, kw_only=True)
class _Measured(_Question):
    who: str = option("WHO", "go by this quarry's escape, and not everyone's", suggests="person")


@dataclass(frozen=True)
class ShowOdds(_Question):
    """Who escapes from here, by which ending, how soon, and at what risk of injury."""

    verb = "odds"

    def run(self, chase: "Chase") -> Any:
        return chase.odds(**self.asked).report()


@dataclass(frozen=True)
class Compare(_Measured):
    """Rank actions by their odds, as in compare move hide move --caution 1."""

    verb = "compare"
    actions: tuple[str, ...] = word("ACTION...", "every legal one, if left out", ())

    @classmethod
    def tidy(cls, words: list[str], flags: Collection[str]) -> list[str]:
        return phrasing.with_their_options(words, flags)

    def run(self, chase: "Chase") -> Any:
        actions = phrasing.actions(chase.system, self.actions)
        return chase.compare(*actions, who=self.who, **self.asked)


@dataclass(frozen=True)
class WhatIf(_Measured):
    """The odds with some values changed, as in what-if Vera.mov=9 gap=1. NAME=none takes a person
    or an obstacle away, and pursuers.mov=+1 changes a whole side. The game stays as it is."""

    verb = "what-if"
    changes: tuple[str, ...] = word("NAME.KEY=VALUE...", "any value that set takes")

    def run(self, chase: "Chase") -> Any:
        typed = phrasing.pairs(chase.board(), self.changes, "what-if Vera.mov=9 gap=1")
        step, changes = chase.game.cursor, {path: read_value(v) for path, v in typed.items()}
        tried = {named(step, changes): changes}
        return Effects("What if", step, tried, Terms(**self.asked), who=self.who)


@dataclass(frozen=True)
class Sweep(_Measured):
    """The odds over a grid of values, as in sweep Vera.Climb=20..80:10 gap=1,2."""

    verb = "sweep"
    grid: tuple[str, ...] = word(
        "NAME.KEY=VALUES...", "with commas between them, or FROM..TO, or FROM..TO:STEP"
    )

    def run(self, chase: "Chase") -> Any:
        typed = phrasing.pairs(chase.board(), self.grid, "sweep Vera.mov=7..9 gap=1,2")
        grid = {path: phrasing.values(text) for path, text in typed.items()}
        return chase.sweep(grid, who=self.who, **self.asked)


@dataclass(frozen=True)
class Captures(_Question):
    """Where on the route the captures happen."""

    verb = "captures"

    def run(self, chase: "Chase") -> Any:
        return chase.captures(**self.asked)


@dataclass(frozen=True)
class WhatMatters(_Measured):
    """Rank the obstacles and the numbers by how much they sway the odds."""

    verb = "what-matters"

    def run(self, chase: "Chase") -> Any:
        return chase.what_matters(who=self.who, **self.asked)


@dataclass(frozen=True)
class Balance(_Measured):
    """Find the value that gives a wanted chance of escape, as in balance Vera.Climb --escape 60
    or balance gap."""

    verb = "balance"
    value: str = word("NAME.KEY", "the one to turn")
    escape: str = option("PERCENT", "the chance to aim for; 50 if left out", "50")
    between: str = option("LOW..HIGH", "where to look")

    def run(self, chase: "Chase") -> Any:
        if not (aim := re.fullmatch(r"(100|\d\d?)%?", str(self.escape), re.ASCII)):
            raise ChaseError("--escape is a percentage, from 0 to 100, as in --escape 60.")
        ends = re.fullmatch(r"(-?\d{1,6})(?:\.\.|,| )(-?\d{1,6})", self.between, re.ASCII)
        if self.between and not ends:
            raise ChaseError("Write the range as --between 20..80.")
        between = (int(ends[1]), int(ends[2])) if ends else None
        return chase.balance(self.value, int(aim[1]) / 100, between, who=self.who, **self.asked)


@dataclass(frozen=True)
class Review(_Measured):
    """The odds over the steps so far, with luck told apart from choice."""

    verb = "review"

    def run(self, chase: "Chase") -> Any:
        return chase.review(who=self.who, **self.asked)


@dataclass(frozen=True)
class Try(Control):
    """Open a variation, as in try move, try reroll or try goto 4. Play on in it as far as you like:
    the game stays where it was, until you keep the variation or return."""

    verb, group, verbatim = "try", GROUP, True
    command: str = word("COMMAND", "its first command", "", suggests="command")

    def run(self, chase: "Chase") -> Any:
        if self.command.lower().split()[:1] in (["try"], ["keep"], ["return"], ["resume"]):
            raise ChaseError("Try a step, as in try move or try reroll.")
        with variations.anchored(chase.game):
            if self.command:
                return chase.do(self.command, clicked=True)
            return Said("A variation is open. Type keep or return when you are done.")


@dataclass(frozen=True)
class Keep(Control):
    """Make the open variation the game. The old line stays among the variations."""

    verb, group = "keep", GROUP

    def run(self, chase: "Chase") -> Said:
        return Said(f"Kept: the game is now at step {variations.close(chase.game, True).depth}.")


@dataclass(frozen=True)
class Return(Control):
    """Leave the open variation, and go back to the game."""

    verb, group = "return", GROUP

    def run(self, chase: "Chase") -> Said:
        return Said(f"Back in the game, at step {variations.close(chase.game, False).depth}.")


@dataclass(frozen=True)
class Variations(_Measured):
    """List the lines that were tried, with the odds of each."""

    verb = "variations"

    def run(self, chase: "Chase") -> Any:
        return chase.variations(who=self.who, **self.asked)


@dataclass(frozen=True)
class Autoplay(Control):
    """Let a policy take someone's turns from now on, as in autoplay pursuers. With nobody named, it
    plays just this turn."""

    verb, group = "autoplay", "Play"
    who: str = word("WHO", "a person, quarry, pursuers or everyone", "", suggests="person")
    policy: str = option("P", "sensible, if left out, or run")
    off: bool = flag("take their turns back; everyone's, if nobody is named")

    def run(self, chase: "Chase") -> Any:
        pilot, board = chase.autopilot, chase.board()
        off = self.off or (self.who.lower() == "off" and "off" not in chase)
        key = policy.cast(board, self.who) if self.who and off == self.off else policy.EVERYONE
        if off:
            pilot.dismiss(board, key)
        elif not self.who:
            mine = board.clock.started and not self.policy and pilot.due()
            return pilot.play_turn(mine[1] if mine else pilot.plan(self.policy or None))
        else:
            pilot.plans[key] = pilot.plan(self.policy or None)
        chase.game.save()
        names = pilot.names(board)
        said = Said(
            f"A policy plays {listing(names)}." if names else "Nobody is played by a policy."
        )
        return Played([said, *([] if off else pilot.play_on())])


COMMANDS = (
    *(Autoplay, ShowOdds, Compare, WhatIf, Sweep, Captures, WhatMatters, Balance, Review),
    *(Try, Keep, Return, Variations),
)
