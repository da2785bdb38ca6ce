"""The odds of a pursuit, against figures worked out without the engine."""

from collections import Counter

import icepool
import pytest
from pursuits import hunted, idle, play, pursuit

from chase_widgets import Chase
from chase_widgets.analysis.estimate import Estimate
from chase_widgets.lead.rules.fleeing import Ambush, Fight

ASH, WARDEN = {"forma": 1, "skills": {"Athletics": 2}}, {"forma": 2}


def test_the_exact_odds_of_the_pursuit_workload_match_the_reference():
    chase = pursuit(ASH, WARDEN, started=False)
    odds = chase.odds(policy="run", method="exact")
    assert odds.escape == pytest.approx(0.7319656137997, abs=1e-9)
    assert odds.escape + odds.caught == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("dice", "total"),
    [("3D6", 3 @ icepool.d6), ("1D20", icepool.d20), ("3D8 keep 2", icepool.d8.highest(3, 2))],
)
def test_l4_the_odds_follow_the_scenarios_dice(dice, total):
    """With Forma 9 nobody tires, so the Lead is a plain random walk."""
    step = (total + 1 - total).map(lambda margin: int(margin / 4))
    walk = icepool.Die([2]).map(
        lambda lead: (lead + step).clip(0, 5) if 0 < lead < 5 else lead, repeat="inf"
    )
    chase = pursuit({"forma": 10}, {"forma": 9}, dice=dice)
    escape = chase.odds(policy="run", method="exact").escape
    assert escape == pytest.approx(float(walk.probability(5)), abs=1e-9)


def test_l2_a_start_at_0_is_a_capture_since_nobody_tackles():
    assert pursuit(lead=0, started=False).odds(policy="run").caught == 1


def test_l10_the_fight_after_an_ambush_is_undecided_and_the_tables_are_unharmed():
    chase = pursuit(ASH, WARDEN)
    odds = Estimate(chase.game.cursor, "run", first=Ambush()).finish()
    wins = (1 - 146 / 1296) / 2  # two totals of 2D6 tie in 146 ways
    assert (odds.escape, odds.undecided) == (0, pytest.approx(wins))
    sprung = play(chase.copy(), "ambush --roll 12,2").game.cursor
    assert Estimate(sprung, "run", first=Fight("won")).finish().undecided == 1
    assert chase.odds(policy="run").escape == pytest.approx(0.7319656137997, abs=1e-9)


def played_out(chase, games):
    """The share of live games in which each quarry escapes, under `run`."""
    escapes = Counter()
    for seed in range(games):
        game = Chase({"rules": "lead", **chase.game.cursor.opening.scenario}, seed=seed)
        for step in chase.log:
            game.do(step.command)
        while not game.outcome:
            board = game.board()
            game.do(str(game.system.policies["run"](board, board.decider())))
        escapes.update(person.name for person in game if person.fate == "escaped")
    return {name: count / games for name, count in escapes.items()}


@pytest.mark.parametrize(
    "position",
    [
        lambda: pursuit(ASH, quarry={"Bree": {"pace": 1.2}}, pursuers=["Hound"], terrain="market"),
        lambda: idle(pursuit(ASH, WARDEN, terrain="vertical"), then="2,2"),
        lambda: play(hunted(pursuers=["Hound"], quarry=["Bree"], together=True), "flank --roll 12"),
    ],
)
def test_the_odds_agree_with_live_play_where_both_sides_roll_their_own(position):
    chase, games = position(), 200
    odds = chase.odds(policy="run", playouts=4_000, method="simulate", seed=1)
    shares = played_out(chase, games)
    for quarry in odds:
        spread = (quarry.escape * (1 - quarry.escape) / games) ** 0.5
        assert shares.get(quarry.name, 0) == pytest.approx(quarry.escape, abs=3 * spread + 0.02)
