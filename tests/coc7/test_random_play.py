"""Seeded random games of legal actions, rulings, undo and saves keep the invariants."""

import os

import pytest
from tables import wander

from chase_widgets import Chase

GAMES = int(os.environ.get("CHASE_GAMES", "40"))


def check(chase):
    track, view = chase.board(), chase.view()
    placed = [person for person in track.people if person.at is not None]
    assert sorted(token.id for token in view.tokens) == sorted(person.id for person in placed)
    assert {token.stop for token in view.tokens} <= {stop.id for stop in view.map.stops}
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
    if not track.clock.started or chase.outcome:
        return
    running = [person for person in track.people if person.running]
    assert {person.side for person in running} == {"quarry", "pursuer"}
    assert set(running) <= set(track.order()) & set(placed)
    assert all(p.leader.running and not p.leader.down for p in running)
    assert all(p.actions >= 1 for p in running if not p.passenger and not p.waiting)
    assert chase[chase.deciding].running
    assert chase.legal_actions


@pytest.mark.parametrize("seed", range(GAMES))
def test_g1_g5_random_play_always_has_a_way_on(seed, tmp_path):
    for chase in wander(seed):
        check(chase)

    loaded = Chase.load(chase.save(tmp_path / "game.json"))
    for id, step in chase.game.history.steps.items():
        twin = loaded.game.history.steps[id]
        assert (twin.position, twin.setup, twin.events) == (step.position, step.setup, step.events)
    assert repr(loaded) == repr(chase)

    again = Chase(chase.game.cursor.opening.scenario, seed=seed)
    for step in chase.log:
        again.do(step.command)
        assert again.game.cursor.position == step.position, step.command
