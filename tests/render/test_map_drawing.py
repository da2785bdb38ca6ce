from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from views import button, harbour, line, stops, tangle, token, view

from chase_widgets import Chase
from chase_widgets.core.view import Link, Map, Mark, Stop
from chase_widgets.render import as_html, as_svg, captions
from chase_widgets.render.drawing import draw

SVG = "{http://www.w3.org/2000/svg}"


def test_the_main_route_runs_left_to_right_with_its_fork_below():
    map, tokens = harbour()
    at = draw(map, tokens).plan.at
    main = [at[stop] for stop in map.lines[0].stops]
    assert all(a[0] < b[0] and a[1] == b[1] for a, b in pairwise(main))
    assert at["fish market"][0] < at["tram depot"][0] < at["canal bridge"][0] < at["quay"][0]
    assert at["tram depot"][1] > at["quay"][1]


def test_forks_share_a_row_unless_they_overlap():
    lines = (line(*"abcdef"), line(*"axb"), line(*"dyf"), line(*"aze"))
    at = draw(Map(stops(*"abcdefxyz"), lines), []).plan.at
    assert at["a"][1] < at["x"][1] == at["y"][1] < at["z"][1]


def test_a_line_that_shares_no_stop_is_a_lane_in_step_with_the_first():
    lanes = tuple(Stop(lane + n, n, n) for lane in "ab" for n in "012")
    at = draw(Map(lanes, (line("a0", "a1", "a2"), line("b0", "b1", "b2"))), []).plan.at
    assert all(at[f"a{n}"][0] == at[f"b{n}"][0] and at[f"a{n}"][1] < at[f"b{n}"][1] for n in "012")


def test_a_backward_fork_keeps_its_direction_for_clicks():
    map = Map(stops(*"abc"), (line(*"abc"), line(*"ca")), tangle(0)[0].shortcuts)
    assert 'data-from="c" data-to="a"' in draw(map, []).route


def test_a_step_moves_a_token_and_leaves_the_route_alone():
    map = Map(stops(*"abc"), (line(*"abc"),))
    before, after = (draw(map, [token("Vera", stop)]) for stop in "ab")
    assert after.route is before.route
    assert after.pieces[-1]["key"] == before.pieces[-1]["key"]
    assert after.pieces[-1]["x"] > before.pieces[-1]["x"]


def test_a_crowd_widens_the_map_and_keeps_its_height():
    map = Map(stops(*"abc"), (line(*"abc"),))
    empty, full = draw(map, []).plan, draw(map, [token(f"P{n}", "b") for n in range(12)]).plan
    assert full.width > empty.width
    assert full.height == empty.height


def test_the_route_holds_still_when_a_crowd_breaks_up():
    map = Map(stops(*"abc"), (line(*"abc"),))
    full = draw(map, [token(f"P{n}", "b") for n in range(6)])
    assert draw(map, [token("P0", "b")], full.crowds).route is full.route


@given(st.integers(0, 10**6))
def test_any_tangle_places_everything_once_and_no_captions_meet(seed):
    map, tokens = tangle(seed)
    drawing = draw(map, tokens)
    plan = drawing.plan
    assert sorted(p["name"] for p in drawing.pieces if p["name"]) == sorted(t.name for t in tokens)
    assert len(plan.legs) == sum(len(each.links) + each.open for each in map.lines)
    boxes = [(*plan.at[stop.id], captions.of_stop(stop).half) for stop in map.stops]
    assert all(half <= x <= plan.width - half and 0 < y < plan.height for x, y, half in boxes)
    for (ax, ay, a), (bx, by, b) in combinations(boxes, 2):
        assert ay != by or abs(ax - bx) >= a + b


@pytest.mark.parametrize("name", ["<b>&amp;", '"><script>x', "]]>'", "a\x00b"])
def test_names_stay_text(name):
    mark = Link(mark=Mark("hazard", name, name, name))
    map = Map((Stop("a", name, name, note=name), *stops("b")), (line("a", "b", links=(mark,)),))
    shown = view(map, [token(name, "a")], title=name, buttons=[button(name, name, detail=name)])
    svg = ElementTree.fromstring(as_svg(shown))
    assert svg.findtext(f"{SVG}title") == name.replace("\x00", "\ufffd")
    assert not any(name in markup for markup in (as_svg(shown), as_html(shown)))


def test_the_page_gives_the_route_in_words_for_when_its_picture_is_stripped():
    page = ElementTree.fromstring(as_html(view(*harbour())))
    assert page.find("div[@style='display:none']/svg") is not None
    assert "fish market [*Vera]" in page.findtext("pre")


@pytest.mark.parametrize("terrain", ["market", "rooftops", "urban streets"])
def test_a_gauge_is_even_and_its_words_stay_on_one_line(terrain):
    chase = Chase({"rules": "lead", "terrain": terrain, "quarry": "Ash", "pursuers": "Reeve"})
    chase.start()
    drawing = draw(*chase.view()[1:])
    xs = sorted(x for x, _ in drawing.plan.at.values())
    assert len({round(b - a) for a, b in pairwise(xs)}) == 1
    assert ">Arm&#x27;s reach<" in drawing.route
