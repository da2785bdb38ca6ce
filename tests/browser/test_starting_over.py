import pytest
from cells import HOTEL
from playwright.sync_api import expect
from screen import Screen

pytestmark = pytest.mark.browser


def test_a_reload_brings_the_tracker_back(show, notebook):
    screen = show(HOTEL)
    screen.play("start", "end-turn")
    sentence = screen.find(".cw-sentence").inner_text()
    notebook.reload()
    expect(screen.find(".cw-sentence")).to_have_text(sentence)
    screen.play("end-turn")
    assert notebook.python("print(hotel.round)") == "2"


def test_after_a_restart_and_run_all_the_game_is_one_click_away(show, notebook):
    screen = show(HOTEL)
    screen.play("start", "end-turn", "end-turn")
    notebook.restart()
    screen.command("end-turn").click()
    expect(screen.find("[role=alert]")).to_contain_text("then press Resume")
    notebook.run_all()
    expect(screen.command("resume")).to_have_text("Resume at round 2")
    screen.play("resume")
    assert notebook.python("print(hotel.round, len(hotel.log))") == "2 3"


def test_a_bare_magic_asks_for_names_and_runs_a_chase(show, notebook):
    notebook.restart()
    screen = show("%chase")
    screen.root.get_by_label("Who runs?").fill("Vera, Jonah")
    screen.root.get_by_label("Who chases?").fill("Vera")
    screen.page.keyboard.press("Enter")
    expect(screen.find("[role=alert]")).to_contain_text("Vera")
    screen.root.get_by_label("Who chases?").fill("The Tall Man")
    screen.press("Enter")
    expect(screen.command("start")).to_be_focused()
    screen.press("Enter")
    expect(screen.find(".cw-cards li")).to_have_count(3)
    assert "The Tall Man" in notebook.python("%chase status")


def test_running_the_cell_again_repoints_the_other_views(show, notebook):
    show(HOTEL, "hotel")
    other = Screen(notebook.page.locator(".cw-live").nth(1))
    other.play("start", "end-turn")
    with other.step():
        notebook.run(1)
    other.play("resume")
    assert notebook.python("print(len(hotel.log))") == "2"
