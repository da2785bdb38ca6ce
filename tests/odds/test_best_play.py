"""The policy `best`."""

import pytest
from playouts import workload

from chase_widgets import Chase, ChaseError
from chase_widgets.analysis import estimate
from chase_widgets.analysis.estimate import Estimate
from chase_widgets.core import referee


def test_best_play_by_hand():
    """Vera has two actions at a door with 2 HP, and is caught unless she is through it this turn.

    STR 50 with a bonus die is 3/4. A blow of 1D3 breaks it in 2/3, and else she still has one try.
    """
    frail = {"speed": "success", "hp": 1}
    chase = Chase(
        {
            "catch": "contact",
            "outrun": False,
            "gap": 1,
            "quarry": {"Vera": {**frail, "mov": 9, "dex": 60, "skills": {"Stealth": 1}}},
            "pursuers": {"Cultist": {**frail, "mov": 8}},
            "route": [
                "yard",
                "hall",
                {"barrier": "door", "skill": "STR", "hp": 2},
                {"location": "gate", "safe": True},
            ],
        }
    )
    odds = chase.odds("best")
    assert (odds.exact, odds.policy) == (True, "best")
    assert (odds.escape, odds.caught) == pytest.approx((5 / 6, 1 / 6))
    assert chase.odds("run").escape == pytest.approx(3 / 4)


def test_best_is_as_good_as_the_best_first_action_for_either_side():
    chase = workload("pursuit")
    chase.start()
    for choose in (max, min):
        step = chase.game.cursor
        actions = [action for action in referee.legal(chase.board()) if action.tactical]
        worths = [Estimate(step, "best", first=action).finish().escape for action in actions]
        assert max(worths) - min(worths) > 0.01
        assert chase.odds("best").escape == pytest.approx(choose(worths), abs=1e-9)
        chase.do("sprint", [7, 8])


def test_a_chase_with_too_many_choices_is_refused(monkeypatch):
    monkeypatch.setattr(estimate, "BEST_BUDGET", 300)
    with pytest.raises(ChaseError, match=r"more than 300 choices.*another policy"):
        workload("duel").odds("best")
