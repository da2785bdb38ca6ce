import pytest
from axe_playwright_python.sync_playwright import Axe
from cells import HOTEL, crowded
from lab import PANEL
from playwright.sync_api import expect
from screen import CROSSED, OVERLAPS
from views import tangle, view

from chase_widgets.render import as_svg

pytestmark = pytest.mark.browser


def test_twelve_people_on_forty_locations_never_overlap(show):
    screen = show(crowded(12, 40))
    screen.play("start")
    expect(screen.find('[data-on="stop"]')).to_have_count(40)
    for _ in range(25):
        assert screen.find(".cw-stage").evaluate(OVERLAPS) == []
        expect(screen.find(".cw-flag")).to_be_in_viewport()
        screen.play(screen.find(".cw-primary").get_attribute("data-command"))
    expect(screen.find(".cw-edges")).to_contain_text("more places")


SEEN = """token => {
  const box = token.getBoundingClientRect()
  const map = token.closest('.cw-scroller').getBoundingClientRect()
  return map.left < box.left && box.right < map.right
}"""


def test_a_drawer_that_comes_late_leaves_a_menu_open(show):
    screen = show(HOTEL, "%chase start --roll 40,45")
    targets = screen.find(".cw-cards button").first, screen.stop("alley")
    both = "all => all.forEach(e => e.dispatchEvent(new MouseEvent('click', {bubbles: true})))"
    screen.page.evaluate(both, [target.element_handle() for target in targets])
    screen.find(".cw-settings").first.wait_for()
    screen.choose("Fork")
    expect(screen.find(".cw-flagged").first).to_be_visible()


@pytest.mark.parametrize("gap", [2, 5, 8])
def test_a_wide_map_shows_the_nearest_opponent_too(show, gap):
    route = ", ".join(f"p{n}" for n in range(40))  # 68 pixels apart, so that nine fit
    screen = show(
        f"%%chase long\ngap: {gap}\nstart: p12\nroute: [{route}]\n"
        "quarry: {Vera: {speed: success, dex: 60}}\npursuers: {Dog: {speed: success}}"
    )
    screen.root.evaluate("root => root.style.width = '850px'")
    for command in ("start", *["move"] * 16):
        screen.play(command)
        for name in ("Vera", "Dog"):
            screen.page.wait_for_function(SEEN, arg=screen.token(name).element_handle())


def test_a_goal_out_of_sight_is_named_until_it_can_be_shown(show, notebook):
    screen = show("%chase ready night-ferry --seed 2", "%chase start")
    screen.root.evaluate("root => root.style.width = '850px'")
    expect(screen.find(".cw-edges .cw-good")).to_have_text("Ferry")
    places = ("Odile ice house", "Pym ice house", "Bosun chandlery", "Deckhand chandlery")
    for place in places:
        notebook.python(f"%chase place {place}")
    screen.page.wait_for_function(SEEN, arg=screen.stop("ferry").element_handle())
    expect(screen.find(".cw-edges .cw-good")).to_have_count(0)


def test_a_badge_has_room_around_its_letters(show):
    screen = show(
        "%%chase many\nquarry: Mona, Max, Ash\npursuers: Warden, Wolf, Bo, Hound 1, Hound 10"
    )
    # The shape is hit 1 pixel beyond each corner of the capitals, which are 0.73 em high.
    tight = """root => [...root.querySelectorAll('.cw-cards .cw-badge')].filter(badge => {
      badge.style.cssText = 'z-index: 1; visibility: hidden'
      badge.scrollIntoView({block: 'center'})
      const box = badge.firstChild.getBoundingClientRect(), y = (box.top + box.bottom) / 2
      const size = parseFloat(getComputedStyle(badge).fontSize)
      return size < 8 || [box.left - 1, box.right + 1].some(x => [-0.365, 0.365].some(rise =>
        document.elementFromPoint(x, y + rise * size) !== badge))
    }).map(badge => badge.textContent)"""
    style = screen.page.add_style_tag(content=".cw-badge::before { visibility: visible }")
    assert screen.root.evaluate(tight) == []
    style.evaluate("e => e.remove()")


def test_no_tangle_of_forks_crowds_and_long_names_overlaps(page):
    blank = page.context.browser.new_page()
    for seed in range(40):
        blank.set_content(as_svg(view(*tangle(seed))))
        assert blank.locator(".chase").evaluate(OVERLAPS) == [], seed
    blank.close()


def test_no_fork_runs_through_a_label(tab):
    for seed in range(12):
        tab.set_content(as_svg(view(tangle(seed, length=12)[0])))
        assert tab.locator(".chase").evaluate(CROSSED) == [], seed


def test_a_gauge_to_six_fits_480_wide(show):
    screen = show(
        "%%chase plain\nrules: lead\nterrain: open plains\nquarry: [Ash]\npursuers: [Warden, Wolf]"
    )
    screen.root.evaluate("root => root.style.width = '480px'")
    screen.play("start")
    expect(screen.find('[data-on="stop"]')).to_have_count(7)
    assert screen.find(".cw-scroller").evaluate("e => e.scrollWidth <= e.clientWidth")


def test_markup_in_names_stays_text(show):
    name = "<img src=x onerror=alert(1)>"
    screen = show(
        f"%%chase odd\ntitle: '{name}'\nquarry: {{'{name}': {{speed: success}}}}\n"
        """pursuers: {'O''Malley "$&" Jr': {speed: success}}\n"""
        "route: ['</text><u>', hall, yard, {hazard: '<u>ice</u>', skill: DEX}, '{to} $1']"
    )
    screen.play("start")
    expect(screen.find("h2")).to_have_text(name)
    expect(screen.find(".cw-route")).to_contain_text("</text><u>")
    with screen.step():
        screen.find('[data-name^="O\'Malley"]').drag_to(screen.stop("{to} $1"), force=True)
    expect(screen.find(".cw-log")).to_contain_text('O\'Malley "$&" Jr')
    expect(screen.find("img, u")).to_have_count(0)


def test_it_fits_900_by_620_and_works_480_wide(show):
    screen = show(HOTEL, "%chase start --roll 40,45", "%chase move --roll 81,2,1")
    screen.root.evaluate("root => root.style.width = '900px'")
    expect(screen.find(".cw-edges")).to_have_count(0)
    assert screen.root.bounding_box()["height"] <= 620
    screen.root.evaluate("root => root.style.width = '480px'")
    screen.play("dice ask", "move", "move", "move")
    screen.find(".cw-scroller").scroll_into_view_if_needed()  # the page, and not the map within
    expect(screen.find(".cw-flag")).to_be_in_viewport()
    screen.find(".cw-links").get_by_role("button", name="More").click()
    screen.find(".cw-group").first.wait_for()
    spilt = """root => [...root.querySelectorAll('button:not(.cw-piece), input, p')]
        .filter(e => e.getBoundingClientRect().right > root.getBoundingClientRect().right)
        .map(e => e.outerHTML)"""
    assert screen.root.evaluate(spilt) == []


def test_an_untrusted_notebook_shows_the_route_in_words(show, notebook):
    show(HOTEL, "from IPython.display import HTML\nHTML(hotel._repr_html_())")
    still = notebook.page.locator(".cw-still")
    expect(still.locator(".cw-map")).to_be_visible()
    expect(still.locator("pre")).to_be_hidden()
    notebook.page.evaluate(f"({PANEL}).content.widgets[2].model.trusted = false")
    expect(still.locator("pre")).to_be_visible()
    expect(still.locator("pre")).to_contain_text("<hazard wet tiles")
    expect(still.locator(".cw-still-map")).to_be_hidden()


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_axe_finds_nothing(show, notebook, theme):
    def audit(ready):
        screen.find(ready).first.wait_for()
        found = Axe().run(screen.page, context=".cw-live").response["violations"]
        assert [(v["id"], node["html"]) for v in found for node in v["nodes"]] == []

    notebook.theme(theme)
    screen = show(HOTEL, "%chase start --roll 40,45", "%chase move --roll 81,2,1")
    scheme = screen.root.evaluate("root => getComputedStyle(root).colorScheme")
    assert scheme == theme.lower()
    screen.button("More").click()
    audit(".cw-group")
    screen.find(".cw-cards button").first.click()
    screen.stop("alley").click()
    audit(".cw-settings")
    screen.choose("Fork")
    audit(".cw-flagged")
    screen.play("undo", "dice ask", "move")
    screen.button("Full log").click()
    audit(".cw-steps")


def test_a_long_name_stays_on_its_card_beside_a_wide_badge(show):
    cast = "quarry: [Vera, Tom, Ann]\npursuers: [The Thing That Should Not Be, Dog]"
    screen = show(f"%%chase wide --seed 4\noutrun: false\n{cast}", "%chase start")
    line = screen.find(".cw-who").filter(has_text="The Thing")
    assert line.locator(".cw-badge").get_attribute("data-letters") == "2"
    row, name = line.bounding_box(), line.locator("b").bounding_box()
    assert name["y"] + name["height"] <= row["y"] + row["height"] + 1
    assert name["width"] > row["width"] / 2
