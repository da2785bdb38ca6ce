import pytest
from hotel import hotel, state

from chase_widgets import ChaseError


def test_undo_and_redo_return_to_the_same_positions():
    chase, seen = hotel(), []
    while not chase.outcome:
        seen.append(state(chase))
        chase.do(chase.legal_actions[0])
    end = state(chase)
    for before in reversed(seen):
        chase.undo()
        assert state(chase) == before
    for _ in seen:
        chase.redo()
    assert state(chase) == end
    with pytest.raises(ChaseError, match="nothing to redo"):
        chase.redo()


def test_another_move_is_a_sibling_and_overwrites_nothing():
    chase = hotel()
    chase.do("move --roll 10")
    chase.undo()
    chase.do("move --to fire --roll 10")
    assert len(chase.do("resume --list").splitlines()) == 2
    chase.do("resume 1")
    assert chase["Vera"].location == "back stairs"


def test_an_undone_step_repeats_its_roll_whatever_comes_between():
    chase = hotel()
    rolled = chase.do("move").rolls[0]
    chase.undo()
    chase.do("note try again")
    assert chase.do("move --to fire").rolls[0] == rolled


def test_reroll_replaces_the_last_step_on_fresh_dice():
    chase = hotel()
    steps = [chase.do("move"), *(chase.do("reroll") for _ in range(5))]
    assert len({step.rolls[0] for step in steps}) > 3
    assert len(chase.log) == 2
    after = state(chase)
    chase.undo()
    chase.do(steps[-1].command)
    assert state(chase) == after


def test_seeds_differ_and_repeat():
    def game(seed):
        chase = hotel(seed=seed)
        return [chase.do(command).rolls for command in ("move", "end-turn", "end-turn")]

    assert game(1) == game(1)
    assert len({str(game(seed)) for seed in range(8)}) > 4


def test_a_copy_goes_its_own_way():
    chase = hotel(name="hotel")
    before, saved = state(chase), chase.game.autosave.base.with_suffix(".jsonl").read_bytes()
    chase.copy().do("move")
    assert state(chase) == before
    assert chase.game.autosave.base.with_suffix(".jsonl").read_bytes() == saved
    with pytest.raises(ChaseError, match="nothing to redo"):
        chase.redo()


def test_watchers_hear_of_changes_only():
    chase, heard = hotel(), []
    stop = chase.watch(lambda: heard.append(chase.revision))
    chase.do("status")
    chase.do("move")
    with pytest.raises(ChaseError):
        chase.do("mvoe")
    chase.undo()
    stop()
    chase.redo()
    assert heard == [2, 3]


def test_a_participant_follows_the_chase_and_is_not_written_to():
    chase = hotel()
    vera = chase["vera"]
    chase.do("move --roll 81,2,1")
    assert (vera.location, vera.hp, vera.debt) == ("back stairs", 9, 1)
    with pytest.raises(ChaseError, match=r"chase\.set"):
        vera.hp = 1
    assert chase.people.to_frame().loc["Vera", "hp"] == 9
    assert chase.log.to_frame()["rolls"].tolist() == [(40, 45), (81, 2, 1)]
    assert chase.legal_actions.to_frame()["command"][0] == "move"
