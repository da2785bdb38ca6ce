import re

import pytest
from cells import GETAWAY, HOTEL
from lab import PANEL
from playwright.sync_api import expect
from screen import Screen

pytestmark = pytest.mark.browser

STARTED = "%chase start --roll 40,45"  # both speed rolls succeed: one action each, two apart (E3)


def at(screen, name, place):
    expect(screen.token(name)).to_have_attribute("aria-label", re.compile(f"at {place}$", re.I))


def test_the_hotel_chase_to_its_end_by_clicks(show, notebook):
    screen = show(HOTEL)
    clicked = []
    for _ in range(60):
        if screen.find(".cw-outcome").count():
            break
        clicked.append(screen.find(".cw-primary").get_attribute("data-command"))
        screen.play(clicked[-1])
    assert (
        notebook.python("print(hotel.outcome.reason)") in screen.find(".cw-sentence").inner_text()
    )
    assert notebook.python("print([step.command for step in hotel.log])") == str(clicked)


def test_clear_ground_is_one_click_on_the_button_or_on_the_location(show):
    screen = show(HOTEL, STARTED, "%chase set Cultist actions 2\n%chase move --roll 10")
    screen.play("run-on kitchen")
    at(screen, "Cultist", "kitchen")
    screen.play("undo")
    at(screen, "Cultist", "foyer")
    screen.stop("service corridor").click()
    with screen.step():
        screen.choose("Move here")
    at(screen, "Cultist", "service corridor")


def test_clicks_magics_and_python_keep_every_view_in_step(show, notebook):
    first = show(HOTEL, STARTED, "hotel")
    second = Screen(notebook.page.locator(".cw-live").nth(1))
    notebook.python("hotel.move(rolls=[10])")
    second.play("move")
    for screen in (first, second):
        at(screen, "Vera", "back stairs")
        at(screen, "Cultist", "service corridor")
    for command in ("move --roll 1", "move", "move"):  # through the door, and on to the sedan
        notebook.python(f"%chase {command}")
    for screen in (first, second):
        expect(screen.find(".cw-outcome")).to_have_text("Escaped")
    first.play("undo")
    at(second, "Vera", "alley")
    assert notebook.python("print(hotel['Vera'].location, hotel.outcome)") == "alley None"


def test_table_dice_wait_for_each_roll(show, notebook):
    screen = show(HOTEL, STARTED)
    screen.play("dice ask", "move")
    prompt, answer = screen.find(".cw-prompt"), screen.find(".cw-prompt input")
    expect(prompt).to_contain_text("65 or less")
    expect(answer).to_be_focused()
    expect(screen.command("end-turn")).to_be_disabled()
    answer.fill("101")
    answer.press("Enter")
    expect(screen.find("[role=alert]")).to_contain_text("101")
    answer.fill("81")
    screen.press("Enter")
    expect(prompt).to_contain_text("1D3")
    screen.play("roll 2", "roll")
    expect(prompt).to_have_count(0)
    expect(screen.find(".cw-log .cw-die").first).to_have_text("81")
    assert notebook.python("print(hotel['Vera'].hp, len(hotel.log))") == "9 2"


def test_a_whole_chase_by_keyboard_leaves_the_notebook_alone(show, notebook):
    screen = show(HOTEL)
    cells = notebook.cells
    screen.command("start").focus()
    screen.press("Enter")
    for key in [*"xbayz", "Shift+Enter"]:  # each edits the notebook, if JupyterLab hears it
        screen.page.keyboard.press(key)
    for key in ("0", "u", "r", "u", "d", "1", "Escape", "d"):
        screen.press(key)
    assert notebook.python("print(len(hotel.log), hotel.pending)") == "1 None"
    for n in range(60):
        if screen.find(".cw-outcome").count():
            break
        screen.press("Enter" if n % 2 else "1")
        assert screen.root.evaluate("root => root.contains(document.activeElement)")
    expect(screen.find(".cw-news")).to_contain_text(notebook.python("print(hotel.outcome.reason)"))
    assert notebook.cells == cells


def test_a_double_click_is_one_step(show, notebook):
    screen = show(HOTEL, STARTED)
    with screen.step():
        screen.command("end-turn").dblclick(delay=20)
    assert notebook.python("print(len(hotel.log))") == "2"


def test_a_refused_action_gives_its_rule_and_can_be_forced(show):
    screen = show(HOTEL, STARTED)
    screen.command("move --caution 1").click()
    expect(screen.find("[role=alert]")).to_contain_text("Needs 2 actions, has 1")
    screen.play("move --caution 1 --force")
    expect(screen.find(".cw-log .cw-ruling")).to_have_count(1)
    screen.find(".cw-log .cw-why").click()
    expect(screen.find(".cw-said")).to_contain_text("H3.")


def test_the_command_line_and_the_full_log(show):
    screen = show(HOTEL, STARTED)
    screen.button("More").click()
    line = screen.find(".cw-line input")
    line.fill("mvoe")
    line.press("Enter")
    expect(screen.find("[role=alert]")).to_contain_text('Did you mean "move"?')
    line.fill("move --roll 10")
    screen.press("Enter")
    at(screen, "Vera", "back stairs")
    screen.button("Full log").click()
    with screen.step():
        screen.button("Go here").click()
    at(screen, "Vera", "kitchen")


def test_a_card_edits_numbers_and_dice(show, notebook):
    screen = show(HOTEL, STARTED)
    screen.find(".cw-cards button", has_text="Cultist").click()
    strength = screen.root.get_by_label(re.compile("^str", re.I))
    expect(strength).to_have_class("cw-assumed")
    strength.fill("80")
    screen.press("Enter")
    expect(strength).not_to_have_class("cw-assumed")
    expect(strength).to_have_value("80")
    with screen.step():
        screen.root.get_by_label("Rolls table dice").click()
    assert notebook.python("print(hotel.view().frame['table_dice'])") == "['Cultist']"


def test_dragging_a_token_is_a_ruling(show, notebook):
    screen = show(HOTEL, STARTED)
    with screen.step():
        screen.token("Cultist").drag_to(screen.stop("fire escape"), force=True)
    at(screen, "Cultist", "fire escape")
    expect(screen.find(".cw-log .cw-ruling")).to_have_count(1)
    expect(screen.find(".cw-menu")).to_have_count(0)


def test_a_finger_drags_and_taps(show):
    screen = show(HOTEL, STARTED)
    touch = screen.page.context.new_cdp_session(screen.page)
    boxes = [spot.bounding_box() for spot in (screen.token("Vera"), screen.stop("alley"))]
    start, end = ([{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2}] for b in boxes)
    with screen.step():
        for kind, points in (("touchStart", start), ("touchMove", end), ("touchEnd", [])):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            screen.page.wait_for_timeout(150)  # any faster is a fling, which the next tap stops
    at(screen, "Vera", "alley")
    with screen.step():
        screen.command("undo").tap()
    at(screen, "Vera", "kitchen")


def test_a_fork_and_a_hazard_are_added_on_the_map(show):
    screen = show(HOTEL, STARTED)
    screen.stop("service corridor").click()
    screen.choose("Fork")
    screen.submit(path="laundry chute", to="alley")
    expect(screen.stop("laundry chute")).to_be_visible()
    screen.find('[data-on="link"][data-from="laundry chute"]').click()
    screen.choose("hazard")
    screen.submit(name="steam", skill="CON")
    expect(screen.find('[data-on="mark"][data-name="steam"]')).to_have_attribute("data-to", "alley")


def test_an_open_route_grows_at_its_end(show):
    screen = show("%%chase short\nquarry: {Vera: {}}\npursuers: {Dog: {}}\nroute: a -> b -> c")
    screen.find('[data-on="end"] .cw-hit').click()
    screen.submit(name="bridge")
    expect(screen.find('[data-on="end"]')).to_have_attribute("data-name", "bridge")


def test_the_menu_rerolls_saves_and_finds_other_lines(show, tmp_path):
    screen = show(HOTEL, STARTED, "%chase move --roll 81,2,1")
    screen.button("Menu").click()
    with screen.step():
        screen.choose("Reroll")
    expect(screen.find(".cw-log")).not_to_contain_text("81,2,1")
    screen.button("Menu").click()
    screen.choose("Other lines")
    with screen.step():
        screen.button("Go here").click()
    expect(screen.find(".cw-log")).to_contain_text("81,2,1")
    screen.button("Menu").click()
    screen.choose("Save")
    screen.find('[name="path"]').fill("my game.json")
    screen.page.keyboard.press("Enter")
    expect(screen.find(".cw-said")).to_have_text("Saved to my game.json.")
    assert (tmp_path / "my game.json").is_file()


def test_a_click_during_a_running_cell_is_played_once(show, notebook):
    screen = show(HOTEL, STARTED)
    notebook.page.evaluate(
        f"() => {{ {PANEL}.sessionContext.session.kernel"
        ".requestExecute({code: 'import time; time.sleep(1)'}) }"
    )
    screen.play("end-turn")
    assert notebook.python("print(len(hotel.log))") == "2"


def test_tokens_glide_unless_motion_is_reduced(show):
    screen = show(HOTEL, STARTED)
    screen.page.wait_for_timeout(400)
    screen.root.evaluate(
        """root => new MutationObserver(() => requestAnimationFrame(() => {
            for (const token of root.querySelectorAll('button.cw-piece'))
                if (token.getAnimations().length) root.dataset.glided = token.dataset.name
        })).observe(root, {attributeFilter: ['data-revision']})"""
    )
    screen.play("move")
    screen.page.wait_for_timeout(400)  # or the next step would count as hurried
    assert screen.root.get_attribute("data-glided") is None
    screen.page.emulate_media(reduced_motion="no-preference")
    screen.play("move")
    expect(screen.root).to_have_attribute("data-glided", "Cultist")
    screen.page.emulate_media(reduced_motion="reduce")


def test_the_map_is_worked_by_keyboard(show):
    screen = show(HOTEL, STARTED)
    screen.find(".cw-scroller").focus()
    screen.page.keyboard.press("ArrowDown")
    name = screen.find(":focus").get_attribute("data-name")
    screen.page.keyboard.press("Enter")
    expect(screen.root.get_by_role("menuitem", name="Place")).to_be_focused()
    screen.page.keyboard.press("Enter")
    expect(screen.find('[name="place"]')).to_be_focused()
    screen.submit(place="alley")
    at(screen, name, "alley")
    expect(screen.token(name)).to_be_focused()


def test_vera_and_the_witness_reach_the_sedan_by_clicks_alone(show, notebook):
    screen = show(GETAWAY)
    screen.play("start")
    for _ in range(60):
        if screen.find(".cw-outcome").count():
            break
        both_in = screen.find(".cw-cards li", has_text="Passenger").count() == 2
        waits = "Jonah" in screen.find(".cw-actions h3").text_content() and not both_in
        screen.play(
            "end-turn" if waits else screen.find(".cw-primary").get_attribute("data-command")
        )
    expect(screen.find(".cw-outcome")).to_have_text("Escaped")
    for name in ("Vera", "Witness", "Jonah"):
        at(screen, name, "bridge")
    boarded = "print([step.who for step in getaway.log if step.command.startswith('board')])"
    assert notebook.python(boarded) == "['Vera', 'Witness']"


# A click as soon as a step shows, before the drawer has heard of it.
ON_THE_NEXT_STEP = """(root, button) => new MutationObserver((_, watcher) => {
    watcher.disconnect()
    button.click()
}).observe(root, {attributeFilter: ['data-revision']})"""


def test_weapons_are_added_changed_and_removed_on_a_card(show):
    screen = show(HOTEL)
    screen.find(".cw-cards button", has_text="Vera").click()
    rows, adding = screen.find(".cw-rows fieldset"), screen.find('[name="weapons"]')
    for n, typed in enumerate(("revolver", "Vera's axe: 1D8"), 1):
        adding.fill(typed)
        screen.press("Enter")
        expect(rows).to_have_count(n)
    rows.last.locator('[name="damage"]').fill("2D6")
    with screen.step():
        screen.root.evaluate(ON_THE_NEXT_STEP, rows.first.get_by_role("button").element_handle())
        screen.page.keyboard.press("Enter")
    expect(rows.locator("b")).to_have_text(["Vera's axe"])
    expect(rows.locator('[name="damage"]')).to_have_value("2D6")
