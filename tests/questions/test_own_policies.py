import pytest
from wall import wall

from chase_widgets import ChaseError


def test_the_default_is_sensible():
    assert wall().odds().policy == "sensible"


def test_a_function_returns_a_command_or_leaves_the_choice():
    def gives_up(board, me):
        return "end-turn" if me.name == "Vera" else None

    odds = wall().odds(gives_up)
    assert (odds.caught, odds.policy) == (pytest.approx(1), "gives_up")


def test_of_a_list_the_first_legal_command_is_taken():
    chase = wall(pursuers={"Dog": {"mov": 7, "speed": "success"}}, outrun=False, gap=1)
    careful = chase.odds(lambda board, me: ["move --caution 2", "move --caution 1"])
    assert careful.escape == pytest.approx(1 - 0.6**2)  # one bonus die on 40, and no second turn
    assert careful.policy == "of your own"


def test_a_function_that_reads_a_global_is_asked_afresh():
    chase, orders = wall(), {"Vera": None}

    def told(board, me):
        return orders.get(me.name)

    assert chase.odds(told).escape == pytest.approx(0.64)
    orders["Vera"] = "end-turn"
    assert chase.odds(told).escape == 0


def test_each_side_or_person_can_have_their_own():
    idle = {"pursuers": lambda board, me: "end-turn"}
    assert wall().odds(idle).escape == pytest.approx(1)
    odds = wall().odds(idle | {"dr. vale": "run"})
    assert odds.escape == pytest.approx(0.64)
    assert odds.policy == "of your own for pursuers, run for dr. vale and sensible for the rest"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (lambda board, me: "move --caution 2", "chose move --caution 2 for Vera: Needs 3 actions"),
        (lambda board, me: "mvoe", 'Did you mean "move"'),
        (lambda board, me: ["mvoe"], 'Did you mean "move"'),
        (lambda board, me: "undo", 'no command "undo"'),
        (lambda board, me: 7, "An action is a command"),
        (lambda: "move", "takes two arguments"),
        ("clever", "no policy"),
        (7, "no policy"),
        ({"Verra": "run"}, 'Did you mean "Vera"'),
        ({"Vera": "best"}, "both sides at once"),
    ],
)
def test_a_bad_policy_is_refused_and_spoils_nothing(given, message):
    chase = wall(started=True)
    with pytest.raises(ChaseError, match=message):
        chase.odds(given)
    assert chase.odds().escape == pytest.approx(0.64)


def test_the_manuals_policy_tends_a_fallen_friend():
    def nurse(board, me):
        return [f'first-aid "{friend.name}"' for friend in board.side(me.side) if friend.fallen]

    steady = {"mov": 8, "speed": "success", "skills": {"First Aid": 50}}
    quarry = {"Jonah": {**steady, "dex": 50}, "Vera": {**steady, "dex": 60}}
    chase = wall(True, quarry=quarry, route=["yard", {"location": "inn", "safe": True}])
    chase.do("set Jonah hp 0")
    # She has two tries before Dr. Vale is upon them, and only the first leaves her time to go.
    assert chase.odds(nurse)["Vera"].escape == pytest.approx(0.5)
