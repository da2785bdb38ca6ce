"""Seeded random games, with rulings, cheap enough to play by the thousand.

For the long run, set CHASE_RANDOM_GAMES=10000.
"""

import os
from contextlib import suppress
from random import Random

import pursuits
import pytest
import tables

from chase_widgets import Chase, ChaseError
from chase_widgets.controls import Redo, Undo
from chase_widgets.core import referee

GAMES = int(os.environ.get("CHASE_RANDOM_GAMES", "100"))
BATCH, STEPS = 50, 30


def sound_track(track):
    placed = [person for person in track.people if person.at is not None]
    assert {person.at for person in placed} <= set(track.locations().values())
    for person in track.people:
        assert 0 <= person.hp <= person.sheet.max_hp
        assert person.left >= 0
        assert person.debt >= 0
        assert person.leader.at == person.at
        assert person.hp or person.down
        if vehicle := person.vehicle:
            assert person.id in (vehicle.driver, *vehicle.aboard)
            assert vehicle.build
    for vehicle in track.vehicles.values():
        for id in filter(None, (vehicle.driver, *vehicle.aboard)):
            assert track.by_id(id).vehicle is vehicle
    if track.clock.started and not track.clock.over:
        running = [person for person in track.people if person.running]
        assert set(running) <= set(track.order()) & set(placed)
        assert all(p.leader.running and not p.leader.down for p in running)
        assert all(p.actions >= 1 for p in running if not p.passenger and not p.waiting)


def sound_pursuit(pursuit):
    """L1, L19, L21, L27: whoever runs is fit, followed, and on the gauge."""
    if not pursuit.clock.started or pursuit.clock.over:
        return
    for me in (person for person in pursuit.people if person.running):
        assert me.wounds < me.sheet.max_wounds
        assert me.exhaustion < 5
        assert {other.ground for other in pursuit.on_trail(me, pursuit.people)} == {me.ground}
        if me.side == "quarry":
            assert 0 < me.lead < me.threshold
            assert {(q.lead, q.unseen) for q in pursuit.pack(me)} == {(me.lead, me.unseen)}
            assert pursuit.main(me) is not me or pursuit.notes.choosing or pursuit.notes.fight


SYSTEMS = {"coc7": (tables, sound_track), "lead": (pursuits, sound_pursuit)}


def recorded(step):
    return step.position, step.setup, step.events


def any_action(rng, board):
    """One of `legal_actions`, without weighing the rest. There is always one."""
    if not board.clock.started:
        return "start"
    actions = list(board.actions(me := board.decider()))
    rng.shuffle(actions)
    weighed = (referee.weigh(board, me, action) for action in actions)
    return next(found[1] for found in weighed if found and not found[2])


def play(rules, seed):
    dealer, check = SYSTEMS[rules]
    rng = Random(seed)
    chase = Chase(dealer.random_scenario(rng), seed=seed)
    for _ in range(STEPS):
        before, board = chase.game.cursor, chase.board()
        if board.clock.over and rng.random() < 0.3:
            break
        if board.clock.over or rng.random() < 0.2:
            with suppress(ChaseError):
                chase.do(
                    rng.choice(["reopen"] * board.clock.over + [dealer.random_ruling(rng, chase)])
                )
        else:
            step = chase.do(any_action(rng, board))
            chase.do(Undo())
            assert chase.game.cursor is before
            assert chase.do(Redo()) is step
        check(board := chase.board())
        if board.clock.started and not board.clock.over:
            assert {p.side for p in board.people if p.running} == {"quarry", "pursuer"}
            assert board.decider().running

    view = chase.view()
    assert len({token.id for token in view.tokens}) == len(view.tokens)
    assert {token.stop for token in view.tokens} <= {stop.id for stop in view.map.stops}

    loaded = Chase.load(chase.save("game.json"))
    assert loaded.game.cursor.id == chase.game.cursor.id
    for id, step in chase.game.history.steps.items():
        assert recorded(loaded.game.history.steps[id]) == recorded(step)


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.parametrize("first", range(0, GAMES, BATCH))
def test_g1_g5_the_rules_hold_in_random_play(rules, first):
    for seed in range(first, first + BATCH):
        try:
            play(rules, seed)
        except Exception as error:
            error.add_note(f"In the game of seed {seed}.")
            raise
