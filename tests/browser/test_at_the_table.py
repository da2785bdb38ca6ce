from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from cells import HOTEL
from hotel import hotel
from playwright.sync_api import expect
from screen import OVERLAPS

from chase_widgets import Chase, exports

pytestmark = pytest.mark.browser


def faults(page):
    found = Axe().run(page).response["violations"]
    return [fault["id"] for fault in found if fault["impact"] in ("serious", "critical")]


def test_the_menu_opens_a_window_that_follows_the_game_and_holds_no_secret(show, notebook):
    screen = show(HOTEL)
    screen.button("Menu").click()
    with screen.page.expect_popup() as opened:
        screen.choose("Players’ window")
    with opened.value as window:
        expect(window.locator("body")).to_contain_text("The chase is about to begin.")
        notebook.python("%chase set wet tiles hidden true\n%chase start --roll 40,45")
        expect(window.locator("body")).to_contain_text("Cultist is two locations from Vera.")
        assert "tiles" not in window.content()
        assert faults(window) == []
        notebook.run(1)  # which replaces the tracker that opened the window
        expect(window.locator("body")).to_contain_text("The chase is about to begin.")


def test_a_ready_scenario_is_one_click_and_the_menu_exports_it(show, notebook, tmp_path):
    notebook.restart()
    screen = show("%chase")
    with screen.step():
        screen.button("The Night Ferry").dblclick()
    assert notebook.python("print(night_ferry.title)") == "The Night Ferry"
    screen.button("Menu").click()
    screen.choose("Export")
    screen.find('.cw-drawer [name="what"]').select_option("scenario")
    screen.find('.cw-drawer [type="submit"]').click()
    expect(screen.find(".cw-said")).to_have_text("Wrote night_ferry-scenario.yaml.")
    assert "title: The Night Ferry" in (tmp_path / "night_ferry-scenario.yaml").read_text()


def test_the_exported_page_steps_through_the_chase(tab):
    chase = hotel()
    chase.do("move --roll 81,2,1")
    chase.export("page", "story.html")
    tab.goto(Path("story.html").resolve().as_uri())
    board = tab.locator("section")
    expect(board).to_contain_text("step 0 of 2", use_inner_text=True)
    board.locator("label:visible", has_text="Next ›").click()
    expect(board).to_contain_text("11/11 HP", use_inner_text=True)
    tab.keyboard.press("ArrowRight")
    expect(board).to_contain_text("9/11 HP", use_inner_text=True)
    for scheme in ("light", "dark"):
        tab.emulate_media(color_scheme=scheme)
        assert board.evaluate("e => getComputedStyle(e).colorScheme") == scheme
        assert faults(tab) == []
    tab.get_by_text("The scene is set.").first.click()
    expect(board).to_contain_text("step 0 of 2", use_inner_text=True)


WORDS = """root => [...root.querySelectorAll('text, .cw-still-cards li, .cw-still-sentence')]
    .filter(e => e.getClientRects().length).map(e => e.innerText ?? e.textContent)"""


@pytest.mark.parametrize("name", ["mill-road", "shrove-tuesday", "salt-flats"])
def test_each_step_of_the_page_shows_what_the_board_then_did(tab, name):
    chase, blank = Chase.ready(name, seed=2), tab.context.new_page()
    boards = [chase._repr_html_()]
    while len(boards) < 25 and not chase.outcome:
        chase.do(chase.view().frame["buttons"][0]["command"])
        boards.append(chase._repr_html_())
    tab.set_content(exports.page(chase))
    for n, board in enumerate(boards):
        tab.locator(f"#s{n}").evaluate("input => input.checked = true")
        blank.set_content(board)
        shown, then = (page.locator(".cw-still").evaluate(WORDS) for page in (tab, blank))
        assert sorted(shown) == sorted(then), n
        assert tab.locator("svg.cw-map").evaluate(OVERLAPS) == []
