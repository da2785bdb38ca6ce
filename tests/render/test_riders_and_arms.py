"""What the tracker shows of vehicles, weapons and a barrier that takes several blows."""

from itertools import pairwise

import pytest
from views import token

from chase_widgets import Chase, ChaseError
from chase_widgets.render import as_svg, as_text
from chase_widgets.render.people import gather


def started(route="[yard, lane, mill, ford]", **vera):
    chase = Chase.from_yaml(
        f"outrun: false\nroute: {route}\npursuers: {{Imp: {{dex: 10, mov: 8, speed: success}}}}\n"
        f"quarry: {{Vera: {dict(dex=90, mov=8, speed='success', **vera)}}}"
    )
    chase.do("start")
    return chase


def setting(chase, key):
    return next(one for one in chase.presenter.settings("Vera") if one["key"] == key)


@pytest.mark.parametrize(
    ("vehicle", "body", "words"),
    [
        ("horse", "mount", "on a mount"),
        ("light motorcycle", "cycle", "on two wheels"),
        ("pickup", "car", "in a vehicle"),
    ],
)
def test_each_kind_of_vehicle_has_its_own_shape(vehicle, body, words):
    view = started(vehicle=vehicle).view()
    assert next(t.body for t in view.tokens if t.name == "Vera") == body
    assert f"Vera {words}" in as_text(view)
    drawn = as_svg(view).split('<g class="cw-vehicle')[1].split("</g>")[0]
    assert drawn.count("<circle") == (0 if body == "mount" else 2)


def test_vehicles_at_one_stop_stand_apart_in_one_outline():
    gathering = gather(tuple(token(name, "a", vehicle=name) for name in "ABC"))
    assert gathering.scenery.count("cw-bay") == 1
    assert all(b[1] - a[1] > 55 for a, b in pairwise(gathering.tokens))  # a car is 51 long


def test_build_has_its_own_place_on_a_card():
    view = started(vehicle="standard car").view()  # MOV 14 against 8, and Build 5
    card = view.frame["cards"][0]
    assert (card["status"], card["vehicle"]) == ("7 actions left", "Build 5")
    assert "7 actions left, Build 5" in as_text(view)


def test_a_blow_that_cannot_break_a_door_says_how_many_would():
    chase = started("[yard, lane, mill, {barrier: door, hp: 10}, ford]")
    button = next(b for b in chase.view().frame["buttons"] if b["command"] == "break")
    assert button["detail"] == "1D3 against 10 HP; about 5 blows in all"


def test_a_stock_weapon_joins_others_by_its_name_alone():
    chase = started()
    chase.do("set Vera weapons {axe: 1D8, revolver}")
    _, arms = setting(chase, "weapons")["rows"]
    assert {name: arms[name]["damage"] for name in arms} == {"axe": "1D8", "revolver": "1D10"}
    with pytest.raises(ChaseError, match="no stock weapon"):
        chase.do("set Vera weapons {axe: 1D8, halberd}")


def test_a_value_may_begin_with_a_minus():
    chase = started()
    chase.do("set Vera damage_bonus -1D4")
    assert setting(chase, "damage_bonus")["value"] == "-1D4"


def test_figures_are_shown_as_a_scenario_has_them():
    assert setting(started(speeds={"fly": 12}), "speeds")["value"] == "{fly: 12}"


@pytest.mark.parametrize("rules", ["coc7", "lead"])
def test_every_example_on_a_form_can_be_typed_into_it(rules):
    chase = Chase.new("Vera", "Cultist", rules)
    suggested = [s for s in chase.presenter.settings("Vera") if s["example"]]
    assert suggested
    for found in suggested:
        for example in found["example"].split(", or "):
            typed = f"{{{example}}}" if "rows" in found else example
            assert chase.copy().do(f"set Vera {found['key']} {typed}").edited
