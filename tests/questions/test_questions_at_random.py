"""Wherever play, rulings and variations lead, every question has an answer."""

from contextlib import suppress
from random import Random

import pursuits
import pytest
import tables

from chase_widgets import Chase, ChaseError


@pytest.mark.parametrize("dealer", [tables, pursuits])
@pytest.mark.parametrize("seed", range(100, 108))
def test_no_position_is_without_an_answer(dealer, seed):
    rng = Random(seed)
    chase = Chase(dealer.random_scenario(rng), seed=seed)
    chase.start()
    for _ in range(rng.randint(0, 10)):
        actions = [str(rng.choice(chase.legal_actions or ["reopen"])), "autoplay"] * 2
        with suppress(ChaseError):
            chase.do(rng.choice([*actions, dealer.random_ruling(rng, chase), "try undo"]))
    asked, here = {"method": "simulate", "playouts": 30, "horizon": 6}, chase.game.cursor
    odds = chase.odds(**asked)
    assert odds.escape + odds.caught + odds.undecided == pytest.approx(1)
    answers = [odds, chase.captures(**asked), chase.variations(**asked)]
    answers += [chase.review(**asked)] if chase.log else []
    answers += [chase.compare(**asked)] if chase.log and chase.deciding else []
    for answer in answers:
        assert "30 playouts" in answer._repr_html_()
        answer.to_frame()
    assert chase.game.cursor is here
