"""The policy `best`."""

from textwrap import dedent

import pytest
from playouts import successors, verdict, workload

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
    assert (odds.exact, odds.policy) == (True, "best chase tactics")
    assert "grabbing, the reply" in repr(odds)
    assert (odds.escape, odds.caught) == pytest.approx((5 / 6, 1 / 6))
    assert chase.odds("run").escape == pytest.approx(3 / 4)


def test_best_is_as_good_as_the_best_first_action_for_either_side():
    chase = workload("pursuit")
    chase.start()
    for choose in (max, min):
        step = chase.game.cursor
        actions = [action for action in referee.legal(chase.board()) if action.verb != "parley"]
        worths = [Estimate(step, "best", first=action).finish().escape for action in actions]
        assert max(worths) - min(worths) > 0.01
        assert chase.odds("best").escape == pytest.approx(choose(worths), abs=1e-9)
        chase.do("sprint", [7, 8])


def test_a_chase_with_too_many_choices_is_refused(monkeypatch):
    monkeypatch.setattr(estimate, "BEST_BUDGET", 300)
    with pytest.raises(ChaseError, match=r"too many positions.*another policy"):
        workload("duel-grab").odds("best")


def repertoire(chase, board):
    """As the manual lists it, from the legal actions. No barrier here takes many blows."""
    me, found = board.decider(), set()
    for action in referee.legal(board):
        if action.verb in ("move", "break", "accelerate"):
            wanted = action.exit(board, me).forward
        else:
            plain = action.verb in ("hide", "stop", "end-turn", "dodge", "fight-back")
            wanted = plain or getattr(action, "goal", "") == "grab"
        found |= {action} if wanted else set()
    return found | {policy(board, me) for policy in chase.system.policies.values()}


def solved(chase, **fixed):
    """The chance of escape, by plain value iteration on whole positions, with no tables.

    A side that is named plays by that policy, and the other does the best that it can against it.
    """
    step, game = chase.game.cursor, {}
    waiting = [first := frozenset(step.position.items())]
    while waiting:
        if (position := waiting.pop()) in game:
            continue
        board = chase.system.board(step.setup, dict(position))
        if board.clock.over:
            game[position] = verdict(board) == "escape", []
            continue
        side = board.decider().side if board.clock.started else None
        if not side or side in fixed:
            plays = [chase.system.policies.get(fixed.get(side))]
        else:
            plays = [lambda *_, action=action: action for action in repertoire(chase, board)]
        choices = [list(successors(chase, position, play)) for play in plays]
        game[position] = (max if side == "quarry" else min), choices
        waiting += [after for choice in choices for after, _ in choice]
    values = {position: 0.0 if choices else float(won) for position, (won, choices) in game.items()}
    inner = [(position, *node) for position, node in reversed(game.items()) if node[1]]
    risen = 1
    while risen > 1e-12:
        risen = 0
        for position, pick, choices in inner:
            value = pick(sum(p * values[after] for after, p in choice) for choice in choices)
            risen, values[position] = max(risen, value - values[position]), value
    return values[first]


SMALL = {
    "wounds": """
        gap: 1
        quarry: {Vera: {mov: 8, dex: 60, speed: success, hp: 3, skills: {Brawl: 60, Climb: 60}}}
        pursuers: {Cultist: {mov: 9, speed: success, hp: 2, skills: {Brawl: 50}}}
        route:
          - yard
          - hall
          - {barrier: wall, skill: Climb, damage: 1D2}
          - {location: gate, safe: true}
        branches: [[hall, {barrier: door, skill: Hard STR}, gate]]  # better once she is hurt
        """,
    "fork": """
        catch: contact
        outrun: false
        gap: 1
        quarry: {Vera: {mov: 8, dex: 60, hp: 1, skills: {Stealth: 45, Climb: 55}}}
        pursuers: {Cultist: {mov: 8, speed: success, hp: 1}}
        route: [yard, hall, {barrier: door, skill: STR, hp: 3}, lane, {location: gate, safe: true}]
        branches: [[hall, {hazard: ledge, skill: Climb}, roof, lane]]
        """,
    "car": """
        catch: contact
        outrun: false
        quarry: {Vera: {dex: 60, speed: success, vehicle: {mov: 13, build: 1}, hp: 1}}
        pursuers: {Cultist: {speed: success, vehicle: {mov: 13, build: 1}, hp: 1}}
        route: [a, b, c, d, {hazard: bend, skill: Hard DEX, damage: 0}, e, f, g, h, i, j,
                {location: k, safe: true}]
        """,
}


@pytest.mark.parametrize("name", SMALL)
def test_best_play_agrees_with_a_plain_solver_and_no_policy_beats_it(name):
    chase = Chase.from_yaml(dedent(SMALL[name]))
    escape = chase.odds("best").escape
    assert 0.01 < escape < 0.99
    assert escape == pytest.approx(solved(chase), abs=1e-8)
    losses = []
    for policy in ("run", "sensible"):
        losses += [escape - solved(chase, quarry=policy), solved(chase, pursuer=policy) - escape]
    assert min(losses) > -1e-8
    assert max(losses) > 0.001


def test_later_positions_and_first_actions_are_added_to_what_is_solved():
    chase = Chase.from_yaml(dedent(SMALL["wounds"]))
    chase.odds("best")
    chase.start()
    chase.do("obstruct")  # which best play never follows
    assert chase.odds("best").escape == pytest.approx(solved(chase), abs=1e-8)
    assert chase.compare(policy="best").best.value == pytest.approx(solved(chase), abs=1e-8)


def test_an_ordinary_duel_is_answered_with_its_injuries_and_its_actions():
    chase = workload("duel-grab")
    odds = chase.odds("best")
    assert odds.escape + odds.caught == pytest.approx(1)
    assert 0 < odds.injury["Cultist"] < 1
    chase.start(rolls=[40, 40])
    ranked = chase.compare("move", "hide", "end-turn", policy="best")
    assert chase.odds("best").escape == pytest.approx(ranked.best.value, abs=1e-8)


@pytest.mark.parametrize("fate", ["caught", "escaped"])
def test_whoever_is_left_plays_as_well_as_they_would_alone(fate):
    sides = {"rules": "lead", "terrain": "market", "pursuers": {"Sheriff": {"forma": 2}}}
    pair = Chase(sides | {"quarry": {"Wren": {"forma": 2}, "Tam": {}}}, seed=1)
    alone = Chase(sides | {"quarry": {"Wren": {"forma": 2}}}, seed=1)
    pair.start()
    pair.do(f"fate Tam {fate}")
    expected = alone.odds("best").escape
    assert 0.1 < expected < 0.9
    assert pair.odds("best")["Wren"].escape == pytest.approx(expected, abs=1e-4)
