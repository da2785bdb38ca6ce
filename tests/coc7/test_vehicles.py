"""V1-V8."""

import pytest
from keeper import (
    CAR,
    FAIL,
    MUD,
    PASS,
    REVOLVER,
    asked,
    buttons,
    each,
    face_to_face,
    play,
    refused,
    scenario,
    started,
)

from chase_widgets import Chase

PICKUP = CAR | {"vehicle": "pickup"}  # MOV 14, Build 6
JONAH = {"rides_with": "Vera", "dex": 90}
GATE = {"barrier": "gate", "skill": "Drive Auto", "hp": 10}
DICE = ["1D100", "1D100 with one penalty die", "1D100 with two penalty dice"]


def driving(vera=None, **kwargs):
    """Vera drives at p2, with one action."""
    return started(CAR | (vera or {}), PICKUP, **kwargs)


@pytest.mark.parametrize(("distance", "penalty"), [(1, 0), (2, 1), (3, 1), (4, 2), (5, 2)])
def test_v1_one_action_covers_the_distance_with_its_penalty_on_every_hazard(distance, penalty):
    chase = driving(past={2 + n: MUD | {"hazard": f"mud {n}"} for n in range(5)})
    command = f"accelerate {distance}"
    for passed in range(distance):
        assert asked(chase, command, *[PASS] * passed) == ("Vera", DICE[penalty], "60 or less")
    play(chase, (command, *[PASS] * distance))
    assert (chase["Vera"].position, chase["Vera"].debt, chase.turn) == (2 + distance, 0, "Cultist")


def test_v1_five_at_most_and_only_for_a_driver():
    refused(driving(), "accelerate 6", "V1")
    refused(started(), "accelerate 2", "V1")
    refused(driving(), "accelerate 2 --caution 1", "caution")


def test_v1_each_action_may_be_an_acceleration():
    chase = driving({"speed": "extreme"})
    play(chase, "accelerate 5", "accelerate 2")
    assert chase["Vera"].position == 9


def test_v1_a_failed_hazard_stops_the_move_just_past_it():
    chase = driving(past={3: MUD})
    play(chase, ("accelerate 5", FAIL, 1, 1, 2))
    assert (chase["Vera"].position, chase["Vera"].debt, chase.turn) == (4, 2, "Cultist")


@pytest.mark.parametrize(
    ("choice", "position"),
    [("stop", 3), (("move", PASS), 6), (("move", FAIL), 3), (("break", 10), 6)],
)
def test_v1_at_a_barrier_the_driver_stops_tries_it_or_rams(choice, position):
    chase = driving(past={3: GATE})
    play(chase, "accelerate 4")
    assert {"stop", "move", "break"} <= buttons(chase).keys()
    assert asked(chase, "move")[1] == DICE[2]
    play(chase, choice)
    assert (chase["Vera"].position, chase["Vera"].debt, chase.turn) == (position, 0, "Cultist")


def test_v1_no_caution_turning_back_or_other_deed_in_mid_acceleration():
    chase = driving({"speed": "extreme"}, past={1: GATE | {"barrier": "fence"}, 2: GATE})
    play(chase, "accelerate 3")
    for command in ("move --caution 1", "move --to p1", "break --to p1", "accelerate 2", "alight"):
        refused(chase, command, "V1")


@pytest.mark.parametrize(("choice", "location"), [("move", "p5"), ("move --to lane", "yard")])
def test_v1_at_a_fork_the_move_waits_for_the_drivers_choice(choice, location):
    chase = driving(branches=[["p3", "lane", "yard", "p8"]])
    play(chase, "accelerate 3")
    assert chase["Vera"].location == "p3"
    play(chase, choice)
    assert (chase["Vera"].location, chase.turn) == (location, "Cultist")


def test_v1_from_a_fork_each_way_can_be_named_at_once():
    chase = driving(branches=[["p2", "lane", "yard", "p8"]])
    assert {"accelerate 2 --to p3", "accelerate 2 --to lane"} <= set(map(str, chase.legal_actions))
    play(chase, "accelerate 2 --to lane")
    assert chase["Vera"].location == "yard"


def test_v1_at_the_routes_end_the_move_waits_for_more_road():
    chase = driving({"at": "p10"})
    play(chase, "accelerate 2", "add location pier", "move")
    assert (chase["Vera"].location, chase.turn) == ("pier", "Cultist")


def test_v1_a_safe_location_ends_a_quarrys_move():
    chase = driving(safe=4)
    play(chase, "accelerate 5")
    assert (chase["Vera"].position, chase.outcome.kind) == (4, "escaped")


def test_v2_one_may_accelerate_into_the_unseen():
    chase = driving(visibility=1)
    play(chase, "accelerate 5")
    assert chase["Vera"].position == 7


@pytest.mark.parametrize(
    "deed",
    [
        ("shoot Cultist", FAIL),
        "obstruct",
        ("act reads the ledger --skill INT", PASS),
        ("first-aid Vera", FAIL),
        ("navigate", FAIL),
    ],
)
def test_v3_a_passenger_has_buttons_and_acts_once_in_dex_order(deed):
    chase = driving(quarry={"Jonah": JONAH | {"weapons": REVOLVER}})
    play(chase, "set Vera hp 9")
    assert (chase.turn, chase["Jonah"].actions) == ("Jonah", 0)
    refused(chase, "move", "V3")
    verb = (deed if isinstance(deed, str) else deed[0]).split()[0]
    assert verb in [command.split()[0] for command in buttons(chase)]
    play(chase, deed)
    assert chase.turn == "Vera"
    play(chase, "move")
    assert chase["Jonah"].position == 3


def test_v3_first_aid_gives_one_hit_point_but_not_from_the_wheel():
    chase = driving(quarry={"Jonah": JONAH})
    refused(chase, "first-aid Vera", "unhurt")
    play(chase, "set Vera hp 9", ("first-aid Vera", 30))
    assert chase["Vera"].hp == 10
    refused(chase, "first-aid Vera", "no hands free")


def test_v3_a_passenger_takes_over_from_a_driver_who_is_shot():
    chase = started(CAR | {"hp": 5}, {"weapons": REVOLVER, "dex": 99}, quarry={"Jonah": JONAH})
    play(chase, ("shoot Vera", PASS, 7), ("drive", PASS), "end-turn", "carry Vera", "move")
    assert each(chase, "position") == {"Vera": 3, "Jonah": 3, "Cultist": 0}
    assert chase["Vera"].fate is None


@pytest.mark.parametrize(
    ("roll", "distance", "penalty"), [(25, 3, 0), (25, 5, 1), (26, 3, 1), (26, 5, 2)]
)
def test_v4_navigation_takes_off_one_penalty_die(roll, distance, penalty):
    chase = driving(quarry={"Jonah": JONAH}, past={2: MUD})
    play(chase, ("navigate", roll))
    assert asked(chase, f"accelerate {distance}")[1] == DICE[penalty]


def test_v4_it_is_spot_hidden_or_navigate():
    chase = driving(quarry={"Jonah": JONAH | {"skills": {"Navigate": 70}}})
    assert asked(chase, "navigate")[2] == "70 or less"
    assert asked(chase, "navigate --skill Spot Hidden")[2] == "25 or less"


def test_v4_it_does_not_stack_and_serves_only_the_next_acceleration():
    riders = {"Jonah": JONAH, "Lena": JONAH | {"dex": 80}}
    chase = driving(
        {"vehicle": "sports car"}, quarry=riders, past={3: MUD, 5: MUD | {"hazard": "ice"}}
    )
    play(chase, ("navigate", PASS))
    refused(chase, "navigate", "V4")
    play(chase, "end-turn", "move")
    assert asked(chase, "accelerate 2")[1] == DICE[0]
    play(chase, ("accelerate 2", PASS))
    assert asked(chase, "accelerate 2")[1] == DICE[1]


def test_v5_drivers_attack_and_dodge_with_drive_auto():
    chase = face_to_face(PICKUP | {"skills": {"Drive Auto": 35, "Dodge": 90}}, CAR)
    refused(chase, "attack Vera", "ram")
    play(chase, "ram Vera")
    assert asked(chase, "dodge") == ("Cultist", "1D100", "60 or less")
    assert asked(chase, "dodge", PASS) == ("Vera", "1D100", "35 or less")
    assert asked(chase, "dodge", PASS, FAIL)[1] == "5D10"


@pytest.mark.parametrize(
    ("damage", "target", "rammer"), [(9, 6, 5), (19, 5, 5), (20, 4, 4), (39, 3, 4), (40, 2, 3)]
)
def test_v5_v6_a_ram_costs_a_build_per_full_ten_and_half_comes_back(damage, target, rammer):
    chase = face_to_face(PICKUP, CAR)
    play(chase, "ram Vera", ("dodge", PASS, FAIL, damage))
    assert (chase["Vera"].vehicle.build, chase["Cultist"].vehicle.build) == (target, rammer)


def test_v5_worked_case_ramming_a_bike():
    chase = face_to_face({"vehicle": "light motorcycle"}, CAR)
    step = play(chase, "ram Vera", ("dodge", PASS, FAIL, 50, PASS))
    assert "light motorcycle is wrecked" in step.text
    assert "25 damage" in repr(step)
    assert (chase["Vera"].vehicle, chase["Cultist"].vehicle.build) == (None, 4)


def test_v5_a_ram_on_a_pedestrian_deals_hit_points():
    chase = face_to_face({"hp": 50}, CAR)
    play(chase, "ram Vera", ("dodge", PASS, FAIL, 24))
    assert (chase["Vera"].hp, chase["Cultist"].vehicle.build) == (26, 5)


def test_v5_a_driver_who_fights_back_rams():
    chase = face_to_face(PICKUP, CAR)
    play(chase, "ram Vera", ("fight-back", FAIL, PASS, 22))
    assert (chase["Vera"].vehicle.build, chase["Cultist"].vehicle.build) == (5, 3)


def test_v5_a_car_shoving_a_truck_takes_two_penalty_dice():
    chase = face_to_face({"vehicle": "truck"}, CAR)
    play(chase, "maneuver Vera")
    assert asked(chase, "dodge")[1] == DICE[2]
    refused(face_to_face({"vehicle": "truck"}, {"vehicle": "economy car"}), "maneuver Vera", "C6")


def test_v6_the_remainder_is_dropped_with_each_incident():
    chase = face_to_face(PICKUP, CAR)
    for _ in range(2):
        play(chase, "ram Vera", ("dodge", PASS, FAIL, 9), "end-turn")
    assert chase["Vera"].vehicle.build == 6


@pytest.mark.parametrize(("build", "penalty"), [(3, 0), (2, 1)])
def test_v6_at_half_its_build_rounded_down_a_car_takes_a_penalty_die(build, penalty):
    chase = driving(past={2: MUD})
    play(chase, f"set standard car build {build}")
    assert asked(chase, "move")[1] == DICE[penalty]


def test_v6_e7_everyone_in_a_wreck_goes_on_by_foot():
    chase = driving(quarry={"Jonah": JONAH})
    play(chase, ("set standard car build 0", 5, FAIL))
    assert each(chase, "mov") == {"Vera": 9, "Jonah": 7, "Cultist": 14}
    assert each(chase, "actions") == {"Vera": 3, "Jonah": 1, "Cultist": 8}
    refused(chase, "drive", "no sound vehicle")


@pytest.mark.parametrize(
    ("hazard", "dice", "lost"),
    [
        ({}, "1D3", 2),
        ({"difficulty": "hard"}, "1D6", 3),
        ({"skill": "Hard Drive Auto"}, "1D6", 3),
        ({"difficulty": "extreme"}, "1D10", 3),
        ({"difficulty": "extreme", "damage": "1D4+1"}, "1D4", 4),
    ],
)
def test_v7_a_failed_hazard_costs_build_and_the_same_dice_hurt_each_occupant(hazard, dice, lost):
    chase = driving(quarry={"Jonah": JONAH | {"dex": 10}}, past={2: MUD | hazard})
    assert [asked(chase, "move", FAIL, *[3] * n)[1] for n in range(3)] == [dice] * 3
    play(chase, ("move", FAIL, 3, 3, 2, 1))
    assert chase["Vera"].vehicle.build == 5 - lost
    assert (chase["Vera"].hp, chase["Jonah"].hp) == (12 - lost, 13 - lost)


@pytest.mark.parametrize("target", ["Vera", "Jonah"])
def test_v7_a_vehicles_armor_protects_its_occupants(target):
    chase = started(CAR, {"weapons": REVOLVER, "dex": 99}, quarry={"Jonah": JONAH})
    play(chase, (f"shoot {target}", PASS, 5))
    assert chase[target].hp == 9


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("economy car", (13, 4, 1)),
        ("standard car", (14, 5, 2)),
        ("deluxe car", (15, 6, 2)),
        ("sports car", (16, 5, 2)),
        ("pickup", (14, 6, 2)),
        ("truck", (13, 7, 2)),
        ("light motorcycle", (13, 1, 0)),
        ("heavy motorcycle", (16, 3, 0)),
        ("horse", (11, 4, 0)),
    ],
)
def test_v8_stock_vehicles(name, figures):
    vehicle = started({"vehicle": name})["Vera"].vehicle
    assert (vehicle.mov, vehicle.build, vehicle.armor) == figures


def test_v8_a_horse_is_ridden():
    chase = Chase(scenario({"vehicle": "horse", "speed": None, "skills": {"Ride": 45}}))
    assert asked(chase, "start")[2] == "45 or less"
    assert play(chase, ("start", PASS), "move").text == "Vera rides on to p3."


def test_v8_a_scenario_overrides_the_figures():
    tables = {"vehicles": {"standard car": {"build": 3}}, "crash": {"regular": "1D8"}, "ram": "1D6"}
    chase = driving(past={1: GATE, 2: MUD}, tables=tables)
    assert asked(chase, "move", FAIL)[1] == "1D8"
    assert asked(chase, "break")[1] == "3D6"
