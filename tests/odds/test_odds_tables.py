"""The engine's own tables, against plain Python, and chases that outgrow the usual ones."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playouts import last_boards

from chase_widgets import Chase, ChaseError
from chase_widgets.analysis import lookup
from chase_widgets.analysis.draws import Draws
from chase_widgets.analysis.effects import Fact
from chase_widgets.analysis.packing import Memo

quick = settings(max_examples=25, derandomize=True, deadline=None)


@quick
@given(st.lists(st.lists(st.integers(1, 10**6), min_size=1, max_size=400), min_size=1, max_size=4))
def test_each_outcome_gets_its_share_of_the_dice(rows):
    draws, dice = Draws(), np.arange(0, 2**32, 2**16, np.uint32)
    firsts = [draws.add([w / sum(row) for w in row], list(range(len(row)))) for row in rows]
    for first, row in zip(firsts, rows, strict=True):
        drawn = draws.draw(np.full(len(dice), first, np.int32), dice)
        shares = np.bincount(drawn, minlength=len(row)) / len(dice)
        assert shares == pytest.approx(np.array(row) / sum(row), abs=2 / len(dice))


@pytest.mark.parametrize("dense", [10, 5_000, 10**6])
def test_a_look_up_works_out_each_pair_once_however_it_is_kept(dense, monkeypatch):
    monkeypatch.setattr(lookup, "MAX_DENSE", dense)
    table, rng, asked = lookup.Lookup(), np.random.default_rng(1), Counter()
    for size in range(10, 300, 20):
        a, b = rng.integers(size, size=(2, 2_000))

        def fill(some, a=a, b=b):
            asked.update(zip(a[some], b[some], strict=True))
            return 1000 * a[some] - b[some]

        assert (table(a, size, b, size, fill) == 1000 * a - b).all()
    assert set(asked.values()) == {1}


@pytest.mark.parametrize("dense", [10, 10**6])
def test_a_look_up_that_is_filled_in_part_pauses_and_loses_nothing(dense, monkeypatch):
    monkeypatch.setattr(lookup, "MAX_DENSE", dense)
    table, pauses = lookup.Lookup(), 0
    a, b = np.divmod(np.arange(900), 30)
    while True:
        try:
            found = table(a, 30, b, 30, lambda some: (a - b)[some[:9]])
            break
        except lookup.Pause:
            pauses += 1
    assert (found == a - b).all()
    assert pauses == 99


@quick
@given(st.integers(0, 10**6))
def test_a_memo_finds_only_what_holds_for_the_cells_that_were_read(seed):
    def rule(state):
        """Each bit that it reads says which to read next."""
        reads, path = 0, ()
        while len(path) < 6 and (rng := Random(f"{seed}{path}")).random() < 0.85:
            bit = 1 << rng.choice([n for n in range(8) if not reads >> n & 1])
            reads, path = reads | bit, (*path, bool(state & bit))
        return Fact(reads, state, path)

    memo, states = Memo(), Random(seed).sample(range(256), 256)
    for state in states:
        assert (memo.get(state) or memo.add(rule(state))).value == rule(state).value
    assert all(memo.get(state) for state in states)
    assert len(list(memo)) == len({rule(state).value for state in states})


@pytest.mark.parametrize("method", ["exact", "simulate"])
def test_a_route_of_hundreds_of_locations_is_followed_to_its_end(method):
    """Two locations ahead at one pace, she needs 298 moves, and he never draws level."""
    steady = {"mov": 8, "speed": "success"}
    route = [*(f"stop {n}" for n in range(300)), {"location": "home", "safe": True}]
    people = {"quarry": {"Vera": steady | {"dex": 70}}, "pursuers": {"Cultist": steady}}
    odds = Chase({**people, "route": route}).odds("run", method, 100, horizon=400)
    assert (odds.escape, odds.rounds) == pytest.approx((1, 298))


@pytest.mark.parametrize("policy", ["run", "sensible"])
def test_seven_with_leads_of_their_own_agree_with_plain_play(policy):
    quarry = {f"Thief {n}": {"forma": n % 4, "skills": {"Athletics": 2}} for n in range(7)}
    chase = Chase({"rules": "lead", "quarry": quarry, "pursuers": ["Warden", "Hound"]}, seed=3)
    odds = chase.odds(policy, playouts=1_000)
    boards = list(last_boards(chase, 40, 60, policy))
    escaped = [sum(me.fate == "escaped" for me in board.side("quarry")) for board in boards]
    spread = 4 * np.std(escaped) / len(escaped) ** 0.5
    assert sum(each.escape for each in odds) == pytest.approx(np.mean(escaped), abs=spread)


@pytest.mark.parametrize(
    ("measure", "message"),
    [
        (lambda board, me, there: (there - me.at, there), "may read no cells"),
        (lambda board, me, there: (0.5, there), "whole number from 0"),
    ],
)
def test_a_policy_that_misuses_least_is_told_how(measure, message):
    def where(board, other):
        return other.at

    def policy(board, me):
        return "move" if board.least(measure, me, where, board.opponents(me)) else "end-turn"

    chase = Chase({"quarry": ["Vera"], "pursuers": ["Cultist"], "outrun": False})
    with pytest.raises(ChaseError, match=message):
        chase.odds(policy)


def test_a_policy_sees_a_wound_in_the_turn_that_brought_it():
    """She has five actions, and must cross the glass. She runs on only after a 1 or 2."""
    glass = {"hazard": "glass", "skill": "Jump", "damage": "1D6"}
    steady = {"speed": "success", "hp": 30, "skills": {"Jump": 0}}
    chase = Chase(
        {
            "quarry": {"Vera": steady | {"mov": 12, "dex": 70}},
            "pursuers": {"Cultist": steady | {"mov": 8}},
            "route": ["a", "b", "c", glass, "d", {"location": "e", "safe": True}],
            "outrun": False,
        }
    )

    def timid(board, me):
        return "move" if me.name == "Vera" and me.hp >= 28 else "end-turn"

    odds = chase.odds(timid, "simulate", 4_000, horizon=3)
    assert odds.escape == pytest.approx(0.01 + 0.99 / 3, abs=0.03)  # a roll of 01 always passes
