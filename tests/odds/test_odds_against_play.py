"""Simulation against plain play, command by command on seeded dice, in random chases.

For the long run, set CHASE_RANDOM_ODDS=50: the chases of each kind, under each policy.
"""

import os
from collections import Counter
from random import Random

import pursuits
import pytest
import tables
from playouts import Script, last_boards, take_step, verdict
from scipy.stats import fisher_exact

from chase_widgets import Chase
from chase_widgets.analysis.estimate import Estimate
from chase_widgets.core import referee

CHASES = int(os.environ.get("CHASE_RANDOM_ODDS", "2"))
PLAYED, SIMULATED = (120 if CHASES <= 2 else 400), 2_000
SURPRISE = 1e-6  # a long run makes some 50,000 comparisons


def everyone(scenario):
    return [*scenario["quarry"].values(), *scenario["pursuers"].values()]


def some(scenario, key):
    return sum(key in sheet for sheet in everyone(scenario))


def crowded(scenario):
    return len(scenario["quarry"]) > 1 and len(scenario["pursuers"]) > 1


def tied(scenario):
    return any(
        a["dex"] == b["dex"]
        for a in scenario["quarry"].values()
        for b in scenario["pursuers"].values()
    )


KINDS = {
    "vehicles": (tables, lambda s: some(s, "vehicle") > 1 and some(s, "rides_with")),
    "forks": (tables, lambda s: len(s["branches"]) > 1),
    "gunfire": (tables, lambda s: some(s, "weapons") > 1),
    "groups": (tables, crowded),
    "ties": (tables, tied),
    "contact": (tables, lambda s: s["catch"] == "contact"),
    "lead-groups": (pursuits, crowded),
    "lead-mounts": (pursuits, lambda s: some(s, "mount") > 1),
}
TALLIES = {
    tables: {
        "place": lambda board, me: me.at,
        "damage": lambda board, me: me.damage,
        "status": lambda board, me: me.status,
        "build": lambda board, me: me.vehicle and me.vehicle.build,
    },
    pursuits: {
        "lead": lambda board, me: me.lead,
        "wounds": lambda board, me: me.wounds,
        "exhaustion": lambda board, me: me.exhaustion,
        "status": lambda board, me: me.status,
    },
}


def deal(kind, rng):
    """A chase of that kind, before its start or a few random steps in, and not yet over."""
    dealer, fits = KINDS[kind]
    while True:
        scenario = dealer.random_scenario(rng)
        # Where an open route runs out, the odds stop and the table adds a location.
        if fits(scenario) and (dealer is pursuits or "safe" in str(scenario["route"][-1])):
            chase = Chase(scenario, seed=rng.randrange(10**6))
            for _ in range(rng.choice([0, 1, 1, 3, 6])):
                if not chase.outcome:
                    chase.do(rng.choice(chase.legal_actions))
            # A won ambush swaps the sides at the table, and is undecided to the odds.
            if not chase.outcome and chase.game.cursor.position.get(("pursuit", "fight")) is None:
                return chase


def played_out(kind, rng, policy):
    """At the table, a step runs on into the turn past the horizon, where whoever has hidden for
    three rounds gets away. A chase in which that may have happened is dealt again."""
    while True:
        chase, horizon = deal(kind, rng), rng.choice([2, 4, 12])
        boards = list(last_boards(chase, PLAYED, horizon, policy))
        past = [board for board in boards if board.clock.round > chase.round + horizon]
        if not any("three rounds" in me.reason for board in past for me in board.people):
            return chase, horizon, boards


def assert_alike(what, answers, shares):
    """Could these answers of plain play, and the simulation's shares, be draws of one lot?"""
    seen = Counter(answers)
    for answer in {*seen, *shares}:
        played, simulated = seen[answer], round(shares.get(answer, 0) * SIMULATED)
        table = [[played, PLAYED - played], [simulated, SIMULATED - simulated]]
        assert fisher_exact(table).pvalue > SURPRISE, (
            f"{what} is {answer!r} in {played / PLAYED:.1%} of plain play, "
            f"and in {simulated / SIMULATED:.1%} of the simulation"
        )


WHIMS = {
    tables: (
        ("hp", "at", "debt", "hidden", "status", "left"),
        ["move", "move", "move --caution 1", "accelerate 3", "hide", "attack", "shoot", "alight"],
    ),
    pursuits: (
        ("wounds", "lead", "exhaustion", "unseen", "status", "done"),
        ["sprint", "cover", "obstacle", "leap", "split", "shortcut", "tackle", "flank", "spur"],
    ),
}


def whimsical(dealer, rng):
    """A policy that goes by a few of anyone's cells, as a user's might, and so tries much."""
    cells, commands = WHIMS[dealer]
    watched = [(rng.randrange(6), rng.choice(cells)) for _ in range(2)]

    def policy(board, me):
        seen = [getattr(board.people[n % len(board.people)], cell) for n, cell in watched]
        return Random(repr([getattr(me, cells[0]), seen])).sample(commands, 2)

    return policy


@pytest.mark.parametrize("policy", ["run", "sensible", "whimsical"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(CHASES))
def test_simulation_agrees_with_plain_play(seed, kind, policy):
    rng = Random(f"{kind}/{seed}")
    policy = whimsical(KINDS[kind][0], rng) if policy == "whimsical" else policy
    chase, horizon, boards = played_out(kind, rng, policy)
    tallies = TALLIES[KINDS[kind][0]]

    for asked in ({}, tallies):  # with no tallies, the engine drops what cannot decide a fate
        odds = Estimate(
            chase.game.cursor, policy, "simulate", SIMULATED, horizon=horizon, tallies=asked
        ).finish()
        ends = {end: getattr(odds, end) for end in ("escape", "caught", "undecided")}
        assert_alike("The end", map(verdict, boards), ends)
        for quarry in odds:
            people = [board.person(quarry.name) for board in boards]
            endings = [me.fate and (me.fate, me.reason) for me in people]
            assert_alike(
                f"{quarry.name}'s end", endings, {**quarry.endings, None: quarry.undecided}
            )
        for name, tally in asked.items():
            for who, shares in odds.tallies[name].items():
                answers = [tally(board, board.person(who)) for board in boards]
                assert_alike(f"{who}'s {name}", answers, shares)


def fell_a_friend(chase):
    """Whoever is to play then has someone at their feet."""
    board = chase.board()
    me = board.decider()
    if friend := next((p for p in board.side(me.side) if p is not me and p.running), None):
        chase.do(f'place "{friend.name}" "{board.route.name(me.at)}"')
        chase.do(f'set "{friend.name}" hp 0')


@pytest.mark.parametrize("policy", ["run", "sensible"])
@pytest.mark.parametrize("kind", ["groups", "gunfire", "vehicles", "lead-groups"])
@pytest.mark.parametrize("seed", range(CHASES))
def test_each_kind_of_first_action_agrees_with_plain_play(seed, kind, policy):
    """Even one that the policy never takes, and whose cells it has said to ignore."""
    rng = Random(f"first/{kind}/{seed}")
    while True:
        chase = deal(kind, rng)
        if not chase.round:
            chase.start()
        if kind == "groups" and not chase.outcome:
            fell_a_friend(chase)
        if not chase.outcome and (kind != "groups" or "carry" in str(chase.legal_actions)):
            break
    step, choose = chase.game.cursor, chase.system.policies[policy]
    for first in {action.verb: action for action in referee.legal(chase.board())}.values():
        boards = []
        for _ in range(PLAYED):
            board = chase.system.board(step.setup, step.position, Script(rng=rng))
            take_step(board, lambda *_, first=first: first)
            while not board.clock.over and board.clock.round <= chase.round + 2:
                take_step(board, choose)
            boards.append(board)
        for quarry in Estimate(step, policy, "simulate", SIMULATED, None, 2, first).finish():
            caught = [board.person(quarry.name).fate == "caught" for board in boards]
            shares = {True: quarry.caught, False: 1 - quarry.caught}
            assert_alike(f"After {first}, {quarry.name}'s capture", caught, shares)
