"""Simulated odds, against the references, exact odds, and play without any tables."""

import gc
import json
import weakref
from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random

import pursuits
import pytest
import tables
from playouts import BENCHMARKS, last_boards, played, refereed, workload

from chase_widgets import Chase, ChaseError
from chase_widgets.analysis import engine, estimate, lookup, sights
from chase_widgets.analysis.draws import Draws
from chase_widgets.analysis.estimate import Estimate
from chase_widgets.core.policy import read_action

REFERENCES = json.loads((BENCHMARKS / "peers" / "references.json").read_text(encoding="utf-8"))
HORIZON = 25


def simulated(chase, playouts=4_000, policy="run", **how):
    return Estimate(chase.game.cursor, policy, "simulate", playouts, **how).finish()


def near(share, chance, n):
    """Within four standard deviations."""
    return abs(share - chance) <= 4 * sqrt((chance * (1 - chance) + 1 / n) / n)


@pytest.mark.parametrize("name", REFERENCES)
def test_the_references_are_met(name):
    odds, reference = simulated(workload(name), 100_000), REFERENCES[name]
    assert near(odds.escape, reference["escape"], odds.playouts)
    for quarry in odds:
        assert near(quarry.escape, reference["quarry"][quarry.name]["escape"], odds.playouts)
    spread = sqrt(odds.escape * (1 - odds.escape) / odds.playouts)
    assert odds.margin == pytest.approx(1.96 * spread, rel=1e-3)
    assert odds.escape + odds.caught + odds.undecided == pytest.approx(1)


def test_a_group_is_simulated_unasked_and_says_so():
    odds = workload("party").odds("run")
    assert not odds.exact
    assert "± 0.5, someone is caught" in repr(odds)
    assert "(40,000 playouts, policy run)\n  Vera: escapes 8" in repr(odds)


@pytest.mark.parametrize("policy", ["run", "sensible"])
@pytest.mark.parametrize("system", [tables, pursuits])
@pytest.mark.parametrize("seed", range(10, 16))
def test_random_positions_agree_with_plain_play_and_with_exact_odds(
    system, seed, policy, monkeypatch
):
    monkeypatch.setattr(estimate, "EXACT_BUDGET", 1_500)
    rng = Random(seed)
    chase = Chase(system.random_scenario(rng), seed=seed)
    for _ in range(rng.choice([0, 2, 6])):
        if not chase.outcome:
            chase.do(rng.choice(chase.legal_actions))
    odds = simulated(chase, 2_000, policy, horizon=HORIZON)
    ends = played(chase, 60, HORIZON, policy)
    for end in ("escape", "caught", "undecided"):
        assert near(ends[end] / 60, getattr(odds, end), 60)
    try:
        exact = chase.odds(policy, "exact")
    except ChaseError:
        return
    for end in ("escape", "caught"):  # what is undecided at the horizon may yet go either way
        share, chance = getattr(odds, end), getattr(exact, end)
        assert near(share, chance, 2_000) or share < chance < share + odds.undecided


def test_commands_at_the_table_agree():
    chase = workload("duel")
    assert near(refereed(chase, 150, 200)["escape"] / 150, simulated(chase).escape, 150)


def test_endings_rounds_and_tallies_agree_with_exact_odds():
    chase, tallies = workload("duel-grab"), {"hurt": lambda board, me: me.damage > 2}
    exact = Estimate(chase.game.cursor, "run", tallies=tallies).finish()
    odds = simulated(chase, 40_000, tallies=tallies)
    assert odds.rounds == pytest.approx(exact.rounds, rel=0.02)
    assert odds["Vera"].endings == pytest.approx(exact["Vera"].endings, abs=0.01)
    for name in ("Vera", "Cultist"):
        assert odds.tallies["hurt"][name] == pytest.approx(exact.tallies["hurt"][name], abs=0.01)


def test_the_horizon_counts_rounds():
    """Alone with a door that opens on 50, three rounds are three tries."""
    steady = {"mov": 8, "speed": "success", "dex": 60}
    door, gate = {"barrier": "door", "skill": "STR"}, {"location": "gate", "safe": True}
    scenario = {"quarry": {"Vera": steady}, "pursuers": {"Cultist": steady}, "gap": 1}
    chase = Chase({**scenario, "route": ["yard", {"barrier": "wall"}, "hall", door, gate]})
    assert near(simulated(chase, horizon=3).undecided, 1 / 8, 4_000)


@pytest.mark.parametrize("name", ["scramble", "guns", "cars"])
def test_a_seed_repeats_whatever_was_tabled_before_and_however_it_is_sliced(name, monkeypatch):
    chase = workload(name)
    engine.forget()
    cold = simulated(chase, policy="sensible")
    assert simulated(chase, policy="sensible", seed=2) != cold
    assert simulated(chase, policy="sensible") == cold

    engine.forget()
    monkeypatch.setattr(lookup, "MAX_DENSE", 500)  # which also tries the look-ups of large chases
    monkeypatch.setattr(sights, "MAX_BY_NUMBER", 200)
    later = chase.copy()
    later.start()
    mine, other = (Estimate(c.game.cursor, "sensible", "simulate", 4_000) for c in (chase, later))
    sizes = set()
    while not all([other.advance(0), mine.advance(0)]):
        sizes.add(mine.odds and mine.odds.playouts)
    assert mine.odds == cold
    assert len(sizes) > 2


def test_no_slice_has_more_than_a_small_share_of_the_tables_to_fill():
    engine.forget()
    work, sizes = Estimate(workload("cars").game.cursor, "sensible", "simulate", 4_000), [0]
    while not work.advance(0):
        (kept,) = engine._engines.values()
        sizes.append(kept.simulator.size if kept.simulator else 0)
    assert max(after - before for before, after in pairwise(sizes)) < sizes[-1] / 30


def test_openings_that_are_shared_widen_the_margin(monkeypatch):
    monkeypatch.setattr(estimate, "MAX_OPENINGS", 100)
    chase = workload("scramble")
    shared = simulated(chase, 20_000)
    monkeypatch.undo()
    apart = simulated(chase, 20_000)
    assert shared.margin > 4 * apart.margin
    assert abs(shared.escape - apart.escape) < 2 * shared.margin


def test_many_tied_people_are_put_in_order():
    chase = Chase.new([f"Runner {n}" for n in range(4)], [f"Hunter {n}" for n in range(4)])
    chase = chase.what_if({"location 6.safe": True})
    odds = simulated(chase, 300, horizon=5)
    assert near(refereed(chase, 40, 5)["caught"] / 40, odds.caught, 40)


def test_two_actions_meet_the_same_dice():
    chase = workload("party")
    chase.start()
    firsts = (read_action(chase.system, command) for command in ("move --caution 1", "move"))
    careful, hasty = (simulated(chase, first=first) for first in firsts)
    assert careful == simulated(chase)
    assert careful.margin_against(careful) < 0.001
    assert hasty.escape != careful.escape
    apart = simulated(chase, seed=5, first=read_action(chase.system, "move"))
    assert careful.margin_against(hasty) < careful.margin_against(apart)


@pytest.mark.parametrize("method", ["exact", "simulate"])
def test_an_interrupt_leaves_the_chase_and_the_odds_sound(method, monkeypatch):
    chase = workload("duel")
    expected, before = chase.odds("run", method, 2_000), repr(chase)
    engine.forget()
    add, calls = Draws.add if method == "simulate" else estimate.Summary.add, iter(range(30))

    def interrupted(*args):
        if method == "exact" or next(calls, None) is None:
            raise KeyboardInterrupt
        return add(*args)

    work = Estimate(chase.game.cursor, "run", method, 2_000)
    with monkeypatch.context() as patch:
        patch.setattr(Draws if method == "simulate" else estimate.Summary, "add", interrupted)
        with pytest.raises(KeyboardInterrupt):
            work.finish()
    assert repr(chase) == before
    assert work.finish().escape == chase.odds("run", method, 2_000).escape == expected.escape


def test_tables_that_are_dropped_are_freed():
    engine.forget()
    simulated(workload("cars"), 100, "sensible")
    (tables,) = [weakref.ref(kept.tables) for kept in engine._engines.values()]
    engine.forget()
    gc.collect()
    assert tables() is None


def test_only_a_few_tables_are_kept():
    for mov in range(engine.KEPT + 3):
        Chase({"quarry": {"Vera": {"mov": 1 + mov}}, "pursuers": ["Cultist"]}).odds("run")
    assert len(engine._engines) == engine.KEPT


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"playouts": 0}, "playouts is a whole number from 1"),
        ({"playouts": 10**9}, "to 10,000,000"),
        ({"horizon": 2.5}, "horizon is a whole number"),
        ({"seed": "x"}, "A seed is a whole number"),
        ({"method": "guess"}, "exact"),
        ({"policy": "rnu"}, "run"),
        ({"policy": lambda board, me: "move" if board.clock.round else "end-turn"}, "by the round"),
        ({"policy": "best", "method": "simulate"}, "only known exactly"),
    ],
)
def test_bad_terms_are_refused(asked, message):
    with pytest.raises(ChaseError, match=message):
        workload("duel").odds(**asked)


def test_a_throng_that_all_tie_is_played_out_from_before_its_speed_rolls():
    route = ["a", "b", "c", "d", "e", "f", {"location": "g", "safe": True}]
    quarry, pursuers = ([f"{name} {n}" for n in range(8)] for name in ("Runner", "Hound"))
    chase = Chase({"quarry": quarry, "pursuers": pursuers, "route": route, "outrun": False})
    odds = simulated(chase, 2_000)
    ends = Counter(board.person("Runner 0").fate for board in last_boards(chase, 40, HORIZON))
    assert odds.playouts == 2_000
    assert near(ends["escaped"] / 40, odds["Runner 0"].escape, 40)


def test_a_pursuit_of_as_many_as_there_may_be_has_odds():
    """Each pursuer who drops out might free each quarry, which must not multiply the turns."""
    rng, keys = Random(1), ("forma", "anima", "umbra", "initiative")
    sides = {
        side: {f"{side} {n}": {key: rng.randint(0, 3) for key in keys} for n in range(20)}
        for side in ("quarry", "pursuers")
    }
    chase = Chase({"rules": "lead", "terrain": "open plains", **sides}, seed=1)
    odds, boards = simulated(chase, 1_000, "sensible"), last_boards(chase, 10, 200, "sensible")
    ends = Counter(board.person("quarry 0").fate for board in boards)
    assert near(ends["escaped"] / 10, odds["quarry 0"].escape, 10)
