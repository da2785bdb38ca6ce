"""How did it go? The odds along a line, with luck told apart from choice.

A step's choice is the odds once its action is fixed, less the odds before: 0 for what the policy
would have done. Its luck is the rest of the change, which the dice made.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from ..core import policy, referee
from ..core.errors import ChaseError
from ..core.history import Step
from ..core.words import percent
from ..render.charts import Swing, points, waterfall
from ..render.report import Row, Table
from .measure import cast, measure
from .terms import Answer, Known, Need, Terms, basis, figure, frame

if TYPE_CHECKING:
    import pandas as pd

MAX_STEPS = 1_000
VISIBLE = 0.005  # a smaller swing gets no bar
TURNING, MAX_TURNING = 0.05, 5


class Stage(NamedTuple):
    """The odds that one step calls for. None: they are the same as just before."""

    step: Step
    chosen: Need | None = None
    after: Need | None = None
    deed: str = ""
    ruled: bool = False  # the game master made what is not choice, and the dice did not


class Moment(NamedTuple):
    """A step, and what it did to the quarry's chance."""

    step: Step
    before: float
    choice: float
    luck: float
    ruling: float
    deed: str  # Vera: cross with caution

    @property
    def swing(self) -> float:
        return self.choice + self.luck + self.ruling

    @property
    def after(self) -> float:
        return self.before + self.swing

    @property
    def text(self) -> str:
        return self.step.text if self.step.who or self.step.ruling else "The opening rolls."

    @property
    def command(self) -> str:
        """Goes back to just before it, as a variation."""
        assert self.step.parent
        return f"try goto {self.step.parent.id}"

    def __repr__(self) -> str:
        return f"Step {self.step.depth} ({points(self.swing)}): {self.text}"


def stage(step: Step, terms: Terms) -> Stage:
    assert step.parent
    if not step.changes and not step.edited:
        return Stage(step)
    if step.ruling or not step.who or _recast(step):
        return Stage(step, after=Need(step), ruled=step.ruling)
    system, board = step.opening.system, referee.board_at(step.parent)
    me = board.person(step.who)
    try:
        action = policy.legal(board, me, policy.read_action(system, step.command, referee.Riders))
    except ChaseError:  # saved under rules that have since been corrected
        return Stage(step, after=Need(step))
    title = action.offer(board, me).title
    deed = f"{me}: {title[:1].lower()}{title[1:]}"
    playable = not isinstance(terms.policy, str) or terms.policy in system.policies
    if playable and not board.clock.over:  # no policy takes the step that follows the end
        usual = policy.plan(system, board, terms.policy).choose(board, me)
        if policy.first_legal(board, me, usual) == action:
            # To play on where the known route ends is to rule that nothing lies beyond.
            ruled = not step.rolls and system.probes.past_the_end(referee.board_at(step))
            return Stage(step, None, Need(step) if step.rolls or ruled else None, deed, ruled)
    if not step.rolls:
        return Stage(step, Need(step), None, deed)
    return Stage(step, Need(step.parent, action), Need(step), deed)


def _recast(step: Step) -> bool:
    return bool(step.edited and step.parent and cast(step) != cast(step.parent))


def around(line: list[Step], step: Step) -> list[Step]:
    """Up to where the quarry that this step has are quarry no more."""
    ids = cast(step)
    return list(takewhile(lambda s: s.depth <= step.depth or not _recast(s) or ids & cast(s), line))


def _since(stages: list[Stage], who: str) -> list[Stage]:
    """Those from when the last step's quarry, or `who`, became quarry."""
    last = stages[-1].step
    ids = measure(last, (), who).cast if who else cast(last)
    for n, (step, *_) in reversed(list(enumerate(stages, 1))):
        if step.parent and _recast(step) and ids.isdisjoint(cast(step.parent)):
            if n == len(stages):
                raise ChaseError(f"There is nothing to review yet. {_earlier(step)}")
            return stages[n:]
    return stages


def _earlier(step: Step) -> str:
    n = step.depth
    return f"The quarry changed at step {n}. For the steps before, type try goto {n - 1}."


def line_to(end: Step) -> list[Step]:
    if not end.parent:
        raise ChaseError("Nothing has been played yet, so there is nothing to review. Type start.")
    if end.depth > MAX_STEPS:
        raise ChaseError(f"A review covers at most {MAX_STEPS:,} steps. Go to an earlier one.")
    return list(end.back())[::-1]


def needs(stages: list[Stage]) -> list[Need]:
    wanted = (need for each in stages for need in (each.chosen, each.after) if need)
    assert stages[0].step.parent
    return [Need(stages[0].step.parent), *wanted]


class Review(Answer):
    """`start + choices + luck + rulings == end`, each as a chance of the measure."""

    styles = ("falls",)

    def __init__(self, stages: list[Stage], known: Known, who: str = "") -> None:
        wanted = needs(stages := _since(stages, who))
        odds, self._first = [known[need] for need in wanted], wanted[0].step
        self.measure = by = measure(stages[-1].step if who else stages[0].step, odds, who)
        self.title, self.basis = f"Odds over time: {by.label}", basis(odds)
        self.noise = 2 * max(map(by.margin, odds))
        self.start = level = by.of(odds[0])
        self.moments: list[Moment] = []
        for step, chosen, after, deed, ruled in stages:
            fixed = by.of(known[chosen]) if chosen else level
            rest = by.of(known[after]) - fixed if after else 0
            luck, ruling = (0, rest) if ruled else (rest, 0)
            self.moments.append(Moment(step, level, fixed - level, luck, ruling, deed))
            level = fixed + rest
        self.end = level
        self.choices = sum(moment.choice for moment in self.moments)
        self.luck = sum(moment.luck for moment in self.moments)
        self.rulings = sum(moment.ruling for moment in self.moments)

    @property
    def turning_points(self) -> list[Moment]:
        """The few steps whose choice or dice mattered most, in the order of play."""

        def size(moment: Moment) -> float:
            return max(map(abs, (moment.choice, moment.luck, moment.ruling)))

        large = [moment for moment in self.moments if size(moment) >= max(TURNING, self.noise)]
        largest = sorted(large, key=size, reverse=True)[:MAX_TURNING]
        return sorted(largest, key=lambda moment: moment.step.depth)

    def __iter__(self) -> Iterator[Moment]:
        return iter(self.moments)

    def _swings(self, now: Step | None) -> Iterator[Swing]:
        for moment in self.moments:
            step, fixed = moment.step, moment.before + moment.choice
            where = step.round, moment.command, step.parent is now
            yield Swing(moment.before, fixed, "choice", moment.deed, *where)
            yield Swing(
                fixed, moment.after, "ruling" if moment.ruling else "luck", moment.text, *where
            )

    def chart(self, now: Step | None = None) -> str:
        """Given the tracker's step, each bar leads back to just before it."""
        swings = [s for s in self._swings(now) if abs(s.after - s.before) >= VISIBLE]
        totals = [
            ("level", "At the start", percent(self.start)),
            ("choice", "Choices", points(self.choices)),
            ("luck", "Luck", points(self.luck)),
            *[("ruling", "Rulings", points(self.rulings))] * bool(self.rulings),
            ("level", "Now" if now is self.moments[-1].step else "At the end", percent(self.end)),
        ]
        return waterfall(swings, totals, live=now is not None)

    def table(self) -> Table:
        def row(m: Moment) -> Row:
            numbers = points(m.choice + m.ruling, 1), points(m.luck, 1), figure(m.after)
            return Row([str(m.step.depth), m.text, *numbers])

        heads = ["Step", "Turning point", "Choice", "Luck", "Then"]
        return Table(heads, list(map(row, self.turning_points)), words=2)

    def body(self) -> str:
        return self.chart() + super().body()

    def notes(self) -> list[str]:
        rulings = f", rulings {points(self.rulings, 1)}" if self.rulings else ""
        said = [
            f"From {figure(self.start)} to {figure(self.end)}: "
            f"choices {points(self.choices, 1)}, luck {points(self.luck, 1)}{rulings}."
        ]
        if turning := self.turning_points:
            n = max(turning, key=lambda m: (bool(m.step.who), abs(m.swing))).step.depth
            said.append(f"To play step {n} another way, type try goto {n - 1}.")
        return said + ([_earlier(self._first)] if self._first.parent else [])

    def to_frame(self) -> "pd.DataFrame":
        of_step, own = (
            ("round", "who", "command", "text"),
            ("before", "choice", "luck", "ruling", "after"),
        )
        return frame(
            {"step": moment.step.depth}
            | {key: getattr(moment.step, key) for key in of_step}
            | {key: getattr(moment, key) for key in own}
            for moment in self.moments
        ).set_index("step")
