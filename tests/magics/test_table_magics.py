from pathlib import Path

from shells import HOTEL

from chase_widgets import scenarios


def test_ready_lists_the_scenarios_and_opens_one_by_the_start_of_its_name(user):
    listed = user.run("%chase ready").out
    assert all(one.name in listed and one.title in listed for one in scenarios.catalogue())
    assert "this chase is night_ferry" in user.run("%chase ready night --seed 3").out
    assert (user["night_ferry"].title, user["night_ferry"].seed) == ("The Night Ferry", 3)
    assert 'Did you mean "cisterns"' in user.refused("%chase ready sisterns")
    assert user.tab("%chase ready mi") == ["%chase ready mill-road"]


def test_the_players_view_is_one_widget_that_follows_the_cell_when_it_is_run_again(user, hotel):
    model = user.model("%chase view players")
    assert model != user.model("%chase")
    assert "Round <b>1</b>" in user.widget(model)._players
    user.run(f"%%chase hotel\ntitle: Second night\n{HOTEL}")
    assert "Second night" in user.widget(model)._players
    assert user.model("display(hotel.view_players())") == model


def test_a_terminal_shows_the_players_view_as_text(terminal):
    terminal.run(f"%%chase hotel\n{HOTEL}")
    ran = terminal.run("%chase view players")
    shown = ran.out + "".join(data["text/plain"] for data in ran.shown)
    assert "11/11 HP" in shown
    assert "12/12 HP" not in shown


def test_export_says_where_it_wrote(user, hotel):
    assert user.run("%chase export page").out == "Wrote hotel-page.html.\n"
    assert Path("hotel-page.html").exists()
    assert user.tab("%chase export re")[0] == "%chase export recap"


def test_a_snapshot_is_a_picture_of_now_and_no_widget(user, hotel):
    (shown,) = user.run("%chase snapshot").shown
    assert set(shown) == {"text/plain", "text/html"}
    assert "Kitchen [*Vera]" in shown["text/plain"]
    assert "<svg" in shown["text/html"]
