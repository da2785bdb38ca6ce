"""Where each of a person's numbers comes from. The values are the engine's own."""

from collections.abc import Iterator

from ...core.guide import Derived
from ..dice import Contest, signed
from ..pieces import COLLAPSE, WINDED, Runner
from ..pursuit import Pursuit
from ..rules.sprinting import race, rival


def derive(pursuit: Pursuit, me: Runner) -> Iterator[Derived]:
    if me.side == "quarry":
        yield Derived("Lead", f"{me.shown_lead}, between 0 and {me.threshold}", "L1")
        ground = f"{me.terrain.threshold} for {me.ground}"
        flanked = f", and {me.threshold} since being flanked" * bool(me.flankers)
        yield Derived("threshold", ground + flanked, "L23" if flanked else "L16")
    if me.running and (other := rival(pursuit, me)) is not me:
        trial = race(pursuit, me, other)
        assert isinstance(trial.question, Contest)
        roll = trial.question.mine
        terms = "".join(f" {signed(n)[0]} {name} {abs(n)}" for name, n in roll.terms if n)
        yield Derived("Sprint", f"{roll.hand}{terms}, so {trial.terms}", "L4")
    yield Derived("Exhaustion", f"{me.exhaustion}; −2 at {WINDED}, collapse at {COLLAPSE}", "L19")
    yield Derived("Wounds", f"{me.wounds}; down at {me.sheet.max_wounds}", "L27")
