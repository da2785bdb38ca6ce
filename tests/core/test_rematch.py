from hotel import hotel

from chase_widgets import Chase


def test_a_rematch_keeps_the_preparation_and_changes_the_dice():
    chase = Chase.new("Vera", "Cultist", seed=1)
    for command in ("set Vera hp 14", "start --roll 40,40", "set Vera hp 2", "end the end"):
        chase.do(command)
    assert "rematch" in [button["command"] for button in chase.view().frame["buttons"]]
    chase.rematch()
    assert [step.command for step in chase.log] == ["set Vera hp 14"]
    assert (chase.seed != 1, chase.outcome, chase["Vera"].hp) == (True, None, 14)
    chase.do("resume 1")
    assert (chase.seed, chase["Vera"].hp) == (1, 2)


def test_a_game_left_by_a_slip_is_one_click_away():
    chase = hotel()
    chase.end_turn()
    chase.rematch()
    (notice,) = chase.view().frame["notices"]
    chase.do(notice["buttons"][0][1])
    assert (chase.seed, chase.turn) == (7, "Cultist")


def test_a_rematch_survives_a_restart(tmp_path):
    chase = hotel(name="hotel", folder=tmp_path)
    chase.rematch(seed=8)
    chase.do("start", rolls=[40, 45])
    again = hotel(name="hotel", folder=tmp_path, started=False)
    again.resume()
    assert (again.seed, len(again.log)) == (8, 1)
