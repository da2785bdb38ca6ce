"""The terrains, and moving from one to another."""

import pytest
from pursuits import asked, hunted, idle, offer, play, pursuit

from chase_widgets import ChaseError

USUAL = {"sprint", "obstacle", "cover", "ambush", "shortcut"}
POPULATED = USUAL | {"blend", "call"}


@pytest.mark.parametrize(
    ("terrain", "threshold", "open_"),
    [
        ("Open Plains", 6, {"sprint"}),
        ("Dense Forest", 4, USUAL),
        ("Urban Streets", 5, POPULATED),
        ("Rooftops", 4, USUAL | {"leap"}),
        ("Underground", 4, USUAL),
        ("dead end", 6, USUAL),
        ("Water", 5, USUAL),
        ("Vertical", 4, USUAL),
        ("Crowd/Market", 3, POPULATED),
        ("crowd", 3, POPULATED),
    ],
)
def test_l16_each_terrain_has_its_threshold_and_its_actions(terrain, threshold, open_):
    legal = [*pursuit(terrain=terrain).legal_actions, *hunted(terrain=terrain).legal_actions]
    assert set(map(str, legal)) == open_ | {"parley"}
    for lead, fate in ((threshold - 1, "escaped"), (threshold - 2, None)):
        assert play(pursuit(terrain=terrain, lead=lead), "sprint --roll 11,7")["Ash"].fate == fate


def test_l16_a_forest_adds_2_to_hiding_and_takes_1_from_both_sprints():
    chase = pursuit(terrain="forest")
    assert (offer(chase, "cover").terms, offer(chase, "sprint").terms) == ("+2 vs +0", "−1 vs −1")


def test_l16_a_sheet_has_its_own_modifier_for_a_terrain():
    warden = {"terrain": {"Forest": -2}}
    assert offer(pursuit(warden=warden, terrain="dense forest"), "sprint").terms == "−1 vs −3"
    assert offer(pursuit(warden=warden), "sprint").terms == "+0 vs +0"


def test_l16_a_scenario_defines_terrains_and_replaces_stock_ones():
    terrains = {"Salt Marsh": {"threshold": 8, "sprint": -2, "populated": True}, "Rooftops": 7}
    chase = pursuit(terrains=terrains, terrain="salt marsh", lead=7)
    assert (chase["Ash"].threshold, offer(chase, "sprint").terms) == (8, "−2 vs −2")
    assert "blend" in chase.legal_actions
    assert pursuit(terrains=terrains, terrain="rooftops")["Ash"].threshold == 7


@pytest.mark.parametrize(
    "scenario", [{"terrain": "roftops"}, {"ahead": "roftops"}, {"ash": {"terrain": {"roftops": 1}}}]
)
def test_l16_an_unknown_terrain_gets_a_suggestion(scenario):
    with pytest.raises(ChaseError, match='Did you mean "rooftops"'):
        pursuit(**scenario)


@pytest.mark.parametrize(
    ("terrain", "light", "dice"),
    [
        ("underground", False, "3D6 (worst 2)"),
        ("underground", None, "2D6"),
        ("water", False, "2D6"),
    ],
)
def test_l17_underground_without_light_is_disadvantage(terrain, light, dice):
    assert asked(pursuit({"light": light}, terrain=terrain), "sprint")[0] == dice


@pytest.mark.parametrize(("roll", "wounds"), [(8, 0), (7, 1)])
def test_l17_only_an_armored_swimmer_rolls_to_stay_up(roll, wounds):
    warden = {"armored": True, "forma": 1, "skills": {"Athletics": 1}}
    chase = idle(pursuit(warden=warden, terrain="water"), then=roll)
    assert (chase["Ash"].wounds, chase["Warden"].wounds) == (0, wounds)
    assert len(chase.log[-1].rolls) == 3


def test_l17_half_speed_for_both_leaves_the_faster_as_much_faster():
    assert offer(pursuit({"pace": 1.5}, terrain="water"), "sprint").terms == "+2 vs +0"


def test_l17_every_climber_rolls_each_round():
    chase = idle(idle(pursuit(terrain="vertical"), then="9,10"), then="9,9")
    assert (chase["Ash"].wounds, chase["Warden"].wounds) == (2, 1)


def test_l18_new_terrain_is_a_sprint_and_holds_from_the_terrain_step():
    chase = play(pursuit(), "terrain vertical --roll 11,7")
    ash = chase["Ash"]
    assert (ash.lead, ash.terrain, ash.threshold, chase.turn) == (3, "urban streets", 5, "Warden")
    chase.do("sprint --roll 7,7,2,12")
    assert (ash.terrain, ash.threshold, ash.wounds, chase["Warden"].terrain) == (
        "vertical",
        4,
        1,
        "vertical",
    )


def test_l18_nobody_escapes_by_a_change_of_threshold():
    chase = play(pursuit(lead=4), "terrain market --roll 7,7", "sprint --roll 7,7")
    assert (chase["Ash"].lead, chase.outcome) == (2, None)


def test_l18_the_terrain_ahead_gets_a_button():
    chase = pursuit(terrain="rooftops", ahead=["market", "rooftops"])
    commands = [button["command"] for button in chase.view().frame["buttons"]]
    assert "terrain market" in commands
    assert "terrain rooftops" not in commands
