"""Seeded random pursuits, with rulings, keep what the rules promise."""

from contextlib import suppress
from random import Random

import pytest
from pursuits import random_ruling, random_scenario

from chase_widgets import Chase, ChaseError


def check(pursuit):
    for me in (person for person in pursuit.people if person.running):
        assert me.wounds < me.sheet.max_wounds
        assert me.exhaustion < 5
        assert {other.ground for other in pursuit.on_trail(me, pursuit.people)} == {me.ground}
        if me.side == "quarry":
            assert 0 < me.lead < me.threshold
            assert {(q.lead, q.unseen) for q in pursuit.pack(me)} == {(me.lead, me.unseen)}
            assert pursuit.main(me) is not me or pursuit.notes.choosing or pursuit.notes.fight


@pytest.mark.parametrize("seed", range(40))
def test_l1_l19_l21_l27_whoever_runs_is_fit_followed_and_on_the_gauge(seed):
    rng = Random(seed)
    chase = Chase(random_scenario(rng), seed=seed)
    for _ in range(60):
        if rng.random() < 0.25:
            with suppress(ChaseError):
                chase.do(random_ruling(rng, chase))
        else:
            chase.do(rng.choice(chase.legal_actions or ["reopen"]))
        if chase.round and not chase.outcome:
            check(chase.board())
