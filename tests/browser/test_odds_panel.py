import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from chase_widgets.render.charts import MAX_BARS

pytestmark = pytest.mark.browser

# Three tries at 40%, so 78%; 64% for two, and 40% for one.
WALL = """%%chase wall --seed 1
catch: contact
gap: 3
quarry: {Vera: {mov: 8, dex: 60, speed: success, skills: {Climb: 40}}}
pursuers: {Cultist: {mov: 8, dex: 50, speed: success}}
route: [gate, drive, lawn, yard, {barrier: wall, skill: Climb}, {location: lane, safe: true}]
"""
SPILT = """chart => [...chart.querySelectorAll('small, .cw-caption')]
    .filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"""


def switch(screen):
    screen.root.get_by_role("switch", name="Odds").click()


def shows(screen, figure):
    expect(screen.find(".cw-odds-gauge:not([inert]) .cw-gauge > b")).to_have_text(figure)
    expect(screen.find(".cw-odds")).to_have_attribute("aria-busy", "false")


def click(screen, selector):
    with screen.step():
        screen.find(selector).first.click()


def test_odds_are_off_until_asked_for_and_then_follow_the_play(show):
    screen = show(WALL, "%chase start")
    expect(screen.find(".cw-odds")).to_have_count(0)
    switch(screen)
    shows(screen, "78%")
    expect(screen.find(".cw-odds-basis")).to_have_text("exact")
    screen.play("end-turn")
    shows(screen, "64%")
    expect(screen.find(".cw-odds-actions h3")).to_contain_text("Cultist's actions")
    click(screen, '.cw-odds-actions [data-run="end-turn"]')
    shows(screen, "78%")
    found = Axe().run(screen.page, ".cw-odds").response["violations"]
    assert [(v["id"], v["nodes"][0]["html"]) for v in found] == []
    switch(screen)
    expect(screen.find(".cw-odds")).to_have_count(0)


def test_the_method_can_be_chosen(show):
    screen = show(WALL)
    switch(screen)
    screen.root.get_by_label("Method").select_option("simulate")
    expect(screen.find(".cw-odds-basis")).to_contain_text("40,000 playouts")
    screen.root.get_by_label("Policy").select_option("best")
    expect(screen.find(".cw-odds [role=alert]")).to_contain_text("only known exactly")


def test_a_turning_point_is_a_click_away_and_the_game_waits(show, notebook):
    screen = show(WALL, "%chase start", "%chase move --roll 90", "%chase move")
    switch(screen)
    shows(screen, "64%")
    click(screen, ".cw-falls button:has(.cw-luck)")
    shows(screen, "78%")
    expect(screen.find(".cw-banner")).to_contain_text("The game waits at step 3")
    click(screen, '[data-run="try end-turn"]')
    expect(screen.find(".cw-odds-lines [aria-current]")).to_contain_text("Vera ends the turn")
    screen.play("return")
    assert notebook.python("print(wall.log[1].command, len(wall.log))") == "move --roll 90 3"


def test_a_policy_plays_the_monsters_and_undo_stays_undone(show):
    screen = show(WALL, "%chase start")
    screen.button("Menu").click()
    screen.choose("Autoplay")
    screen.submit()
    screen.play("end-turn")
    expect(screen.find(".cw-log")).to_contain_text("Cultist runs on to the drive")
    screen.play("undo")
    expect(screen.find(".cw-banner")).to_contain_text("Cultist is to play")
    screen.play("autoplay")
    expect(screen.find(".cw-banner")).to_have_count(0)


def test_a_long_review_needs_no_scrolling_and_its_rounds_keep_apart(show, notebook):
    cast = "quarry: {V: {anima: 20}}\npursuers: {C: {anima: 20}}"
    even = f"%%chase long --seed 1\nrules: lead\n{cast}"
    to_and_fro = "long.start()\nfor _ in range(24): long.sprint(rolls=[9, 4])"
    screen = show(even, to_and_fro, "%chase review")
    switch(screen)
    for chart in (notebook.page.locator(".cw-report"), screen.root):
        chart.evaluate("e => e.style.width = '850px'")
        expect(chart.locator(".cw-falls li")).to_have_count(MAX_BARS)
        assert chart.locator(".cw-falls ol").evaluate("e => e.scrollWidth <= e.clientWidth")
        assert chart.locator(".cw-falls ol").evaluate(SPILT) == []
    expect(screen.find(".cw-falls li").last).not_to_have_class(re.compile("cw-thin"))
