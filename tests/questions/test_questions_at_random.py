"""Wherever play, rulings and variations lead, every question has an answer."""

import os
from contextlib import suppress
from random import Random

import pursuits
import pytest
import tables

from chase_widgets import Chase, ChaseError
from chase_widgets.questions.paths import present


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


@pytest.mark.parametrize("dealer", [tables, pursuits])
@pytest.mark.parametrize("seed", range(int(os.environ.get("CHASE_RANDOM_CHANGES", "20"))))
def test_changes_made_together_all_hold_or_are_refused(dealer, seed):
    rng = Random(seed)
    chase = Chase(dealer.random_scenario(rng), seed=seed)
    for _ in range(rng.choice([0, 1, 6])):
        with suppress(ChaseError):
            chase.do(rng.choice([*map(str, chase.legal_actions), dealer.random_ruling(rng, chase)]))
    board, step = chase.board(), chase.game.cursor
    for _ in range(10):
        thing = rng.choice(list(board.names("thing")))
        paths = [f"{thing}.{key}" for key, dial in board.dials(thing).items() if dial.listed]
        numbers = {path: n for path in paths if type(n := present(step, path)) is int}
        numbers.pop(f"{thing}.max_hp", None)  # which a higher hp raises
        chosen = rng.sample(sorted(numbers.items())[-12:], min(len(numbers), 3))
        changes = {path: n + rng.randint(1, 2) for path, n in chosen}
        try:
            other = chase.what_if(changes)
        except ChaseError:
            continue
        if not other.outcome and all(person.fate is None for person in other):
            assert {path: present(other.game.cursor, path) for path in changes} == changes
