import gc
import weakref
from pathlib import Path

import pytest
from shells import HOTEL, WIDGET

from chase_widgets import Chase


def test_it_binds_the_name_and_shows_one_tracker_with_text_and_html(user):
    ran = user.run(f"%%chase hotel --seed 7\n{HOTEL}")
    (shown,) = ran.shown
    assert (user["hotel"].name, user["hotel"].seed) == ("hotel", 7)
    assert set(shown) == {WIDGET, "text/plain", "text/html"}
    assert "Vera" in shown["text/plain"]
    assert "Vera" in shown["text/html"]
    assert ran.out == ""


def test_the_name_may_be_left_out(user):
    user.run(f"%%chase\n{HOTEL}")
    user.run("%chase start --roll 40,45")
    assert user["chase"].round == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("2fast", "cannot be a Python variable"),
        ("the hotel", "cannot be a Python variable"),
        ("../hotel", "cannot be a Python variable"),
        ("class", "cannot be a Python variable"),
        ("move", "is a command"),
        ("End_Turn", "is a command"),
        ("add", "is a command"),
        ("new", "is a command"),
        ("print", "Python's own"),
        ("notes", "already holds"),
    ],
)
def test_a_bad_name_is_refused_with_one_that_works(user, name, cause):
    user.run("notes = [1]")
    message = user.refused(f"%%chase {name}\n{HOTEL}")
    assert cause in message
    assert user["notes"] == [1]
    suggested = message.removesuffix(".").split()[-1]
    user.run(f"%%chase {suggested}\n{HOTEL}")
    assert isinstance(user[suggested], Chase)


@pytest.mark.parametrize(
    ("header", "cause"),
    [("--seed x", "whole number"), ("--sed 1", '"--seed"'), ("-h", "Usage: %%chase [NAME]")],
)
def test_a_bad_option_is_refused(user, header, cause):
    assert cause in user.refused(f"%%chase hotel {header}\n{HOTEL}")


@pytest.mark.parametrize(("above", "line"), [("", 3), ("\n \n", 5)])
@pytest.mark.parametrize("typo", ["mvo: 8", "mov: [8"])
def test_a_mistake_has_the_line_that_the_user_sees(user, above, line, typo):
    cell = f"{above}%%chase hotel\n{HOTEL.replace('mov: 8', typo, 1)}"
    assert typo in cell.splitlines()[line - 1]
    assert user.refused(cell).startswith(f"Line {line}: ")


def test_a_mistyped_scenario_changes_nothing(user, hotel):
    model = user.model("%chase")
    user.refused(f"%%chase hotel\n{HOTEL.replace('mov', 'mvo')}")
    user.run("%chase move --roll 10")
    assert user["hotel"] is hotel
    assert user.model("%chase") == model
    assert Chase.load("chase_saves/hotel.jsonl")["Vera"].location == "back stairs"


def test_running_it_again_keeps_the_one_tracker_and_lets_the_old_chase_go(user):
    cell = f"%%chase hotel --seed 7\n{HOTEL}"
    model, old = user.model(cell), weakref.ref(user["hotel"])
    user.run("%chase start")
    assert {user.model(cell) for _ in range(20)} == {model}
    gc.collect()
    assert old() is None
    assert user.widget(model).chase is user["hotel"]
    assert user.model(cell.replace("hotel", "other")) != model


def test_running_it_again_goes_to_the_start_and_resume_comes_back(user, hotel):
    user.run("%chase move --roll 10")
    (shown,) = user.run(f"%%chase hotel --seed 7\n{HOTEL}").shown
    assert not user["hotel"].log
    assert "earlier game" in shown["text/plain"]
    user.run("%chase resume")
    assert user["hotel"]["Vera"].location == "back stairs"


def test_the_offer_to_resume_goes_once_a_new_game_is_well_under_way(user, hotel):
    user.run("%chase move --roll 10")
    user.run(f"%%chase hotel --seed 7\n{HOTEL}")
    chase = user["hotel"]
    chase.start(rolls=[30, 30])
    assert "earlier game" in repr(chase)
    while chase.round == 1:
        chase.end_turn()
    assert "earlier game" not in repr(chase)
    user.run("%chase resume")
    assert chase["Vera"].location == "back stairs"


def test_a_long_answer_is_wrapped_between_its_words(user, hotel):
    said = user.run("%chase why D7").out
    assert max(map(len, said.splitlines())) <= 100
    assert said.split() == user["hotel"].do("why D7").split()


def test_no_save_writes_nothing(user):
    user.run(f"%%chase hotel --no-save\n{HOTEL}")
    user.run("%chase start")
    assert list(Path().iterdir()) == []


def test_a_chase_as_a_result_is_its_live_tracker(user, hotel):
    assert user.model("display(hotel)") == user.model("%chase hotel") == user.model("%chase")
    user.run("other = hotel.copy()")
    assert user.model("display(other)") == user.model("%chase other") != user.model("%chase")
    assert WIDGET in user.shell.display_formatter.format(hotel)[0]


def test_reloading_loses_nothing_and_doubles_nothing(user, hotel):
    model = user.model("%chase")
    user.run("%reload_ext chase_widgets")
    user.run("%chase move --roll 10")
    assert hotel["Vera"].location == "back stairs"
    assert user.model("%chase") == model
    assert len(user.shell.Completer.custom_matchers) == 1


def test_a_terminal_gets_text_and_no_widget(terminal):
    assert "%chase new" in terminal.run("%chase").out
    for cell in (f"%%chase hotel\n{HOTEL}", "%chase", "display(hotel)"):
        assert terminal.run(cell).shown == [{"text/plain": repr(terminal["hotel"])}]
    assert terminal.shell.meta["chase_widgets"].trackers == {}


def test_with_no_title_it_is_called_after_its_quarry(user):
    user.run(f"%%chase c1\n{HOTEL}")
    assert user["c1"].title == "The pursuit of Vera"


@pytest.mark.parametrize("shown", ["", "; display(game)"])
def test_a_chase_made_in_python_is_saved_under_its_variable(user, shown):
    cell = f"from chase_widgets import Chase\ngame = Chase.from_yaml({HOTEL!r}){shown}"
    user.run(f"{cell}\ngame.start(rolls=[40, 45])")
    user.run("game.move(rolls=[81, 2, 1]); trial = game.copy(); trial.move()")
    user.run(f"unsaved = Chase.from_yaml({HOTEL!r}, folder=None); unsaved.start()")
    user.run(f"unplayed = Chase.from_yaml({HOTEL!r})")
    assert [path.name for path in Path("chase_saves").glob("*.jsonl")] == ["game.jsonl"]
    for _ in range(2):  # on fresh dice, which must not move the bookmark
        user.run(f"{cell}\ngame.start(rolls=[40, 45])")
    assert user["game"]["Vera"].hp == 11
    user.run("%chase game resume")
    assert (user["game"]["Vera"].location, user["game"]["Vera"].hp) == ("back stairs", 9)
