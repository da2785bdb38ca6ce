"""The tracker's odds, without a browser."""

import asyncio

import pytest
from pursuits import pursuit
from wall import wall

from chase_widgets import ChaseError
from chase_widgets.questions import panel
from chase_widgets.questions.panel import Panel
from chase_widgets.questions.terms import Terms
from chase_widgets.tracker import odds as errands


@pytest.fixture(autouse=True)
def _smallest_slices(monkeypatch):
    monkeypatch.setattr(panel, "SLICE", 0)


def drawn(odds, asked):
    """Every version of each part."""
    parts, done = {}, False
    while not done:
        progress = odds.advance(asked)
        done = progress["done"]
        for name, html in progress["parts"].items():
            parts.setdefault(name, []).append(html)
    return parts


def test_simulated_odds_arrive_rough_and_then_sharpen():
    chase = pursuit(quarry=["Bree"])
    parts = drawn(Panel(chase.game, Terms("run", "simulate", 5000)), 1)
    assert parts["basis"][0].startswith("1,000 playouts")
    assert parts["basis"][-1].startswith("5,000 playouts")
    assert "5,000 playouts" in parts["actions"][-1]


def test_a_step_in_the_middle_of_the_work_starts_it_over():
    chase = wall(started=True)
    odds = Panel(chase.game, Terms())
    assert not odds.advance(1)["done"]
    chase.do("move --roll 90")
    parts = drawn(odds, 2)
    assert ">40%<" in parts["gauge"][-1]
    assert "Dr. Vale&#x27;s actions" in parts["actions"][-1]
    assert ">−24<" in parts["review"][-1]


def test_before_the_start_and_after_the_end_there_is_nothing_to_rank():
    chase = wall()
    odds = Panel(chase.game, Terms())
    assert drawn(odds, 1)["actions"][-1] == ""
    chase.start()
    chase.do("move --roll 1")
    parts = drawn(odds, 2)
    assert parts["actions"][-1] == ""
    assert ">100%<" in parts["gauge"][-1]


def asked_twice(chase, between=lambda: None, policy="run", method=""):
    """The second answer, after the kernel's loop has been idle for as long as it had work."""
    panels = errands.Panels()
    message = {"odds": "view", "asked": 1, "policy": policy, "method": method, "styled": True}

    async def ask():
        assert not panels.answer(chase, message)["done"]
        between()
        errand, worked = panels._open["view"], -1
        while errand.worked > worked:
            worked = errand.worked
            await asyncio.sleep(5 * errands.GAP)
        return panels.answer(chase, message)

    return asyncio.run(ask())


def test_work_goes_on_between_messages(monkeypatch):
    monkeypatch.setattr(errands, "LEASE", 60)
    answer = asked_twice(wall(started=True))
    assert answer["done"]
    assert ">64%<" in answer["parts"]["gauge"]


def test_it_stops_at_a_step_and_when_the_page_no_longer_asks(monkeypatch):
    chase = wall(started=True)
    assert not asked_twice(chase, chase.end_turn)["done"]
    monkeypatch.setattr(errands, "LEASE", 0)
    assert not asked_twice(chase)["done"]


def test_a_refusal_between_messages_is_the_next_answer(monkeypatch):
    monkeypatch.setattr("chase_widgets.analysis.estimate.BEST_BUDGET", 20)
    with pytest.raises(ChaseError, match="too many positions"):
        asked_twice(wall(started=True, gap=3), policy="best")


def test_free_actions_that_change_nothing_are_not_ranked():
    chase = wall(started=True, catch="grab")
    assert chase.compare().best.command == "obstruct"  # so they do not tie with the best
    actions = drawn(Panel(chase.game, Terms()), 1)["actions"][-1]
    assert 'data-run="end-turn"' in actions
    assert 'data-run="luck"' not in actions


def test_a_part_that_cannot_be_worked_out_spoils_no_other(monkeypatch):
    monkeypatch.setattr("chase_widgets.analysis.estimate.BEST_BUDGET", 20)
    chase = wall(started=True, gap=3, title="Too long for best play")
    chase.do("move --roll 1")
    parts = drawn(Panel(chase.game, Terms("best")), 1)
    assert ">100%<" in parts["gauge"][-1]
    assert "too many positions" in parts["review"][-1]


def test_after_a_capture_every_part_goes_by_whoever_still_runs():
    chase = pursuit(quarry=["Bree"])
    chase.do("fate Ash caught")
    parts = drawn(Panel(chase.game, Terms("run", "simulate", 200)), 1)
    for name in ("gauge", "actions", "lines", "review"):
        assert "Bree escapes" in parts[name][-1]


def test_while_a_rescue_is_open_every_part_goes_by_everyone():
    steady = {"mov": 8, "speed": "success"}
    chase = wall(True, quarry={"Vera": steady | {"dex": 70}, "Jonah": steady | {"dex": 20}}, gap=3)
    chase.do("set Jonah hp 0")
    parts = drawn(Panel(chase.game, Terms("sensible", "simulate", 200)), 1)
    for name in ("gauge", "actions", "lines", "review"):
        assert "Both escape" in parts[name][-1], name


def test_the_panel_reviews_the_pursuit_that_a_variation_stands_in():
    chase = pursuit(ash={"umbra": 3, "skills": {"Ambush": 3}})
    for command in ("ambush --roll 12,2", "fight won", "sprint --roll 7,7", "try goto 1"):
        chase.do(command)
    assert "Odds over time: Ash" in drawn(Panel(chase.game, Terms("run")), 1)["review"][-1]
