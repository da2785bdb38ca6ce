"""The questions, as methods of a chase. Each also takes the keywords of `odds`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self, Unpack, cast

from ..core.actions import Offer
from ..core.game import Game
from ..core.policy import Given
from . import balancing, changing, commands, comparing, reviewing, sweeping, tuning, variations
from .autoplay import Autopilot
from .terms import Asked, Method, Need, Terms

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from ..chase import Chase
    from .outlook import Captures, Outlook


class Questions:
    """Asking changes nothing, so an interrupt leaves the chase as it was."""

    game: Game
    autopilot: Autopilot

    def odds(
        self,
        policy: Given = None,
        method: Method | None = None,
        playouts: int = Terms().playouts,
        seed: int | None = None,
        horizon: int = Terms().horizon,
    ) -> "Outlook":
        """Who gets away from here, if everyone plays by `policy`.

        They are exact where the positions can be listed, and otherwise come from `playouts` that
        count as undecided after `horizon` more rounds. The seed is the chase's, unless given.
        """
        from .outlook import Outlook

        terms = Terms(policy, method, playouts, seed, horizon)
        return Outlook.at(self.game.cursor, terms, self.game.pending)

    def compare(
        self, *actions: str | Offer, who: str = "", **asked: Unpack[Asked]
    ) -> comparing.Comparison:
        """These actions, or every legal one, ranked by the chance that all (or `who`) escape."""
        offers = comparing.options(step := self.game.cursor, actions)
        known = Terms(**asked).settled(step).work_out(offers, "Comparing")
        return comparing.Comparison(offers, known, who)

    def what_if(self, changes: changing.Changes) -> Self:
        """A changed copy: `{"locked door.difficulty": "hard", "gap": 1, "Dog": None}`."""
        other = cast("Chase", self).copy()
        end = changing.changed(other.game.cursor, changes)
        for step in reversed(list(end.back())):
            other.game.go(other.game.history.add(step))
        return cast(Self, other)

    def sweep(
        self,
        grid: Mapping[str, Any],
        executor: "Executor | None" = None,
        who: str = "",
        **asked: Unpack[Asked],
    ) -> sweeping.Sweep:
        """The odds for every combination of values: `{"Vera.mov": [7, 8, 9], "gap": [1, 2]}`."""
        return sweeping.sweep(self.game.cursor, grid, Terms(**asked), executor, who)

    def captures(self, **asked: Unpack[Asked]) -> "Captures":
        """Where on the route the captures happen."""
        from .outlook import Captures

        return Captures(self.game.cursor, Terms(**asked))

    def what_matters(
        self, executor: "Executor | None" = None, who: str = "", **asked: Unpack[Asked]
    ) -> tuning.Effects:
        """What it does to take each obstacle away, or to raise each number a notch."""
        levers = tuning.levers(step := self.game.cursor)
        return tuning.Effects("What matters most", step, levers, Terms(**asked), executor, who)

    def balance(
        self,
        value: str,
        escape: float = 0.5,
        between: Sequence[int] | None = None,
        who: str = "",
        **asked: Unpack[Asked],
    ) -> balancing.Balance:
        """What one value, such as "Cultist.Brawl", must be for this chance of escape."""
        return balancing.balance(self.game.cursor, value, escape, between, Terms(**asked), who)

    def review(self, who: str = "", **asked: Unpack[Asked]) -> reviewing.Review:
        """The odds over the steps so far, with luck told apart from choice."""
        line = reviewing.line_to(self.game.cursor)
        terms = Terms(**asked).settled(line[-1])
        stages = [reviewing.stage(step, terms) for step in line]
        return reviewing.Review(stages, terms.work_out(reviewing.needs(stages), "Reviewing"), who)

    def variations(self, who: str = "", **asked: Unpack[Asked]) -> "variations.Variations":
        """The lines that were tried, with the odds of each."""
        twigs, cursor = variations.tree(self.game), self.game.cursor
        needs = [Need(twig.step) for twig in twigs]
        known = Terms(**asked).settled(cursor).work_out(needs, "Working out odds")
        return variations.Variations(twigs, cursor, known, who)

    @contextmanager
    def variation(self) -> Iterator[Self]:
        """Play a line in a `with` block. The game then returns, unless you `keep()` the line."""
        chase = cast("Chase", self)
        chase.do("try")
        try:
            yield self
        finally:
            if self.game.anchor:
                chase.do("return")

    def autoplay(self, who: str = "", policy: Given = None, off: bool = False) -> Any:
        """Let a policy take the turns of a person or a side from now on; or play just this turn."""
        return cast("Chase", self).do(commands.Autoplay(str(who), cast(str, policy), off))
