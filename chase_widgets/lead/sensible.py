"""The default policy: whichever action leaves the best prospects, looking one step ahead.

Prospects are the quarry's chance of escape if both sides only sprinted from then on, which is
close to the gambler's ruin. A special action is taken when it beats a Sprint by a clear margin.
"""

from collections.abc import Callable, Iterator
from math import exp, sinh, sqrt

from ..core.dice import Total
from ..core.policy import first_legal
from .pieces import WINDED, Runner
from .policies import run
from .pursuit import Pursuit
from .rules.base import Deed, Gamble
from .rules.checks import ATHLETICS, against_tn
from .rules.fleeing import Blend, Cover, Leap, Obstacle
from .rules.groups import Assist
from .rules.hunting import Call, Shoot, Shortcut, Strike, Tackle, Track
from .rules.mounts import Attack, Spur, Unseat
from .rules.sprinting import HeadFor, Sprint, race, rival
from .rules.turns import TN

CLEAR = 0.01  # by which a special action must beat the plain one
EDGE = 0.35  # of Lead, for +2 or a die on one check
HURT = 0.6  # the share of their prospects that someone loses on the way to going down
FEAR = 0.25  # the share of a round's shooting that a quarry expects at each step

Options = Iterator[tuple[Deed, Callable[[], float]]]  # weighed only if they are legal


class Prospects:
    """The chance of escape from each Lead, between one quarry and one pursuer.

    `peril` is the chance that any one step is the quarry's last.
    """

    def __init__(self, pursuit: Pursuit, quarry: Runner, pursuer: Runner, peril: float) -> None:
        self.lead, self.goal, self.unseen = quarry.lead, quarry.threshold, quarry.unseen
        self.steps = race(pursuit, quarry, pursuer).question.chances()
        mean = sum(by * p for by, p in self.steps.items())
        spread = sum((by - mean) ** 2 * p for by, p in self.steps.items())
        self.drift, spread = mean, spread or 1
        self._slope = min(max(mean / spread, -1), 1)
        self._bend = min(sqrt(self._slope**2 + 2 * peril / spread), 3) or 1e-9

    def __call__(self, by: float = 0, goal: int = 0) -> float:
        """After the Lead has moved; perhaps in terrain with another threshold."""
        lead = min(max(self.lead + by, 0), self.goal)
        if goal and 0 < lead < self.goal:
            lead = min(lead, goal - 1)
        else:
            goal = self.goal
        return exp(self._slope * (goal - lead)) * sinh(self._bend * lead) / sinh(self._bend * goal)

    def sprint(self, goal: int = 0, by: float = 0) -> float:
        least = 0 if self.unseen else -self.lead
        return sum(p * self(max(step, least) + by, goal) for step, p in self.steps.items())


def sensible(pursuit: Pursuit, me: Runner) -> Deed:
    """Sprint, unless a special action pays better. Nobody splits, parleys or springs an ambush."""
    plain = run(pursuit, me)
    if not isinstance(plain, Sprint | Assist):
        return plain
    quarry = me if me.side == "quarry" else rival(pursuit, me)
    main = pursuit.main(me)
    escape = Prospects(pursuit, quarry, main, _peril(me, main) if me is quarry else 0)
    if isinstance(plain, Assist):
        usual = escape(0 if main.helped else -EDGE)
    else:
        usual = escape.sprint(by=0 if me is quarry else escape.drift)  # time is the quarry's
        plain = Spur() if me.mounted and me.mount_exhaustion < WINDED - 1 else plain
        usual = escape.sprint(by=EDGE * me.toward) if isinstance(plain, Spur) else usual
    best: Deed
    best, most = plain, usual * me.toward + CLEAR
    for action, weigh in (_ruses if me is quarry else _tricks)(pursuit, me, quarry, escape):
        settled = first_legal(pursuit, me, action)
        if isinstance(settled, Deed) and (worth := weigh() * me.toward) > most:
            best, most = settled, worth
    return best


def _peril(quarry: Runner, pursuer: Runner) -> float:
    """Under fire, slow gains are no bargain."""
    if (damage := pursuer.sheet.damage) is None:
        return 0
    hits = Shoot(quarry.name).trial(pursuer.holder, pursuer).chance
    return FEAR * hits * min(max(damage.mean, 0) / _toughness(quarry), 1)


def _toughness(who: Runner) -> int:
    return max(who.sheet.max_wounds - who.wounds, 1)


def _gamble(
    me: Runner, action: Gamble, won: Callable[[], float], lost: Callable[[], float]
) -> tuple[Deed, Callable[[], float]]:
    def weigh() -> float:
        chance = action.trial(me.holder, me).chance
        return chance * won() + (1 - chance) * lost()

    return action, weigh


def _wounded(who: Runner, wounds: int, escape: float) -> float:
    """The chance of escape, once someone has taken Wounds."""
    share = wounds / _toughness(who)
    kept = 0 if share >= 1 else 1 - HURT * share**2
    return escape * kept if who.side == "quarry" else 1 - (1 - escape) * kept


def _blows(me: Runner, target: Runner, escape: Prospects, *kinds: type[Strike]) -> Options:
    if (damage := me.sheet.damage) is not None:

        def hit() -> float:
            chances = Total(damage).chances().items()
            return sum(p * _wounded(target, n, escape(n // 2 * me.toward)) for n, p in chances)

        yield from (_gamble(me, kind(target.name), hit, escape) for kind in kinds)
    if target.mounted:
        unseated = Unseat(target.name)
        yield _gamble(me, unseated, lambda: _wounded(target, 1, escape(2 * me.toward)), escape)


def _ruses(pursuit: Pursuit, me: Runner, _: Runner, escape: Prospects) -> Options:
    main = pursuit.main(me)

    def hidden() -> float:
        """Each failed Track is worth 1 Lead."""
        found = max(Track(me.name).trial(pursuit, main).chance, 0.25)
        return escape(2 + (0 if me.unseen else (1 - found) / found))

    def held_up() -> float:
        clears = against_tn(main, ATHLETICS, TN).chance
        return clears * escape() + (1 - clears) * escape(1)

    yield _gamble(me, Blend(), lambda: 1, lambda: escape(-EDGE))
    yield _gamble(me, Cover(), hidden, lambda: escape(-1))
    yield _gamble(me, Leap(), lambda: escape(2), lambda: _wounded(me, 1, escape()))
    yield _gamble(me, Obstacle(), held_up, escape)
    yield from _blows(me, main, escape, Attack)
    for name in map(pursuit.setup.ground, pursuit.setup.ahead):
        ground = pursuit.setup.grounds[name]
        perilous = ground.climbing or (ground.swimming and me.sheet.armored)
        if not perilous and (me.sheet.light or not ground.dark):
            yield HeadFor(name), lambda goal=ground.threshold: escape.sprint(goal)  # type: ignore[misc]


def _tricks(pursuit: Pursuit, me: Runner, quarry: Runner, escape: Prospects) -> Options:
    yield _gamble(me, Tackle(quarry.name), lambda: 0, lambda: escape(1))
    yield from _blows(me, quarry, escape, Shoot, Attack)
    if pursuit.main(me) is me:
        yield _gamble(me, Shortcut(), lambda: escape.sprint(by=-EDGE), lambda: escape(2))
        if not me.called:
            yield _gamble(me, Call(), lambda: escape(-EDGE), escape)
