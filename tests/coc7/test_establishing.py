"""E1-E7."""

from itertools import permutations

import pytest
from keeper import CAR, FAIL, MUD, PASS, WALL, asked, each, marks, play, refused, scenario, started

from chase_widgets import Chase

ROLLS = {"speed": None}
OTHER_CAR = CAR | {"vehicle": "pickup"}  # also MOV 14


@pytest.mark.parametrize(
    ("roll", "mov"), [(1, 9), (2, 9), (12, 9), (13, 8), (60, 8), (61, 7), (100, 7)]
)
def test_e1_an_extreme_speed_roll_gives_as_much_as_01(roll, mov):
    chase = Chase(scenario(ROLLS | {"con": 60}))
    play(chase, ("start", roll))
    assert chase["Vera"].mov == mov


def test_e1_the_adjusted_mov_lasts_and_is_never_rolled_again():
    chase = Chase(scenario(ROLLS))
    play(chase, ("start", FAIL), *["end-turn"] * 6)
    assert (chase.round, chase["Vera"].mov) == (4, 7)


def test_e1_a_driver_rolls_drive_auto_and_a_passenger_nothing():
    rider = ROLLS | {"rides_with": "Vera", "dex": 30}
    chase = Chase(scenario(ROLLS | CAR | {"con": 90}, ROLLS | {"con": 35}, quarry={"Jonah": rider}))
    assert asked(chase, "start") == ("Vera", "1D100", "60 or less")
    assert asked(chase, "start", 61) == ("Cultist", "1D100", "35 or less")
    play(chase, ("start", 61, 35))
    assert each(chase, "mov") == {"Vera": 13, "Jonah": 13, "Cultist": 8}


@pytest.mark.parametrize(("speed", "mov"), [("extreme", 9), ("success", 8), ("failure", 7)])
def test_e1_a_sheet_may_state_the_result(speed, mov):
    assert started({"speed": speed})["Vera"].mov == mov


def test_e2_worked_case_over_at_once():
    chase = Chase(scenario(ROLLS, ROLLS | {"mov": 7}, outrun=True))
    play(chase, ("start", 40, FAIL))
    assert chase.outcome.kind == "escaped"
    assert "8 against 6" in chase.outcome.reason
    assert not chase.view().tokens
    assert not chase.legal_actions


@pytest.mark.parametrize(("mov", "outrun"), [(8, True), (7, True), (12, False)])
def test_e2_the_chase_is_on(mov, outrun):
    assert started({"mov": mov}, outrun=outrun).outcome is None


def test_e2_e4_a_pursuer_slower_than_all_the_quarry_is_left_behind_and_does_not_count():
    chase = started(pursuers={"Porter": {"mov": 7, "dex": 30}}, outrun=True)
    assert (chase["Porter"].running, chase["Porter"].location) == (False, None)
    assert (chase["Vera"].actions, chase["Cultist"].position) == (1, 0)


def test_e2_passengers_get_away_with_their_driver():
    chase = started(CAR, quarry={"Jonah": {"rides_with": "Vera"}}, outrun=True)
    assert each(chase, "fate") == {"Vera": "escaped", "Jonah": "escaped", "Cultist": None}


def test_e2_e3_e4_worked_case_a_group():
    quarry = {"Jonah": {"mov": 8, "dex": 65}, "Lena": {"mov": 10, "dex": 60}}
    pursuers = {"Porter": {"mov": 7, "dex": 35}, "Hound": {"mov": 9, "dex": 30}}
    chase = started({"mov": 5}, {"mov": 7}, quarry=quarry, pursuers=pursuers, outrun=True)
    assert chase["Lena"].fate == "escaped"
    names = ["Cultist", "Porter", "Hound", "Vera", "Jonah"]
    assert [chase[name].position for name in names] == [0, 0, 2, 4, 7]
    assert [chase[name].actions for name in names] == [3, 3, 5, 1, 4]


@pytest.mark.parametrize(("gap", "position"), [({}, 5), ({"gap": 1}, 4)])
def test_e3_the_gap_is_from_the_foremost_pursuer(gap, position):
    chase = started(pursuers={"Hound": {"mov": 11, "dex": 30}}, **gap)
    assert each(chase, "position") == {"Vera": position, "Cultist": 0, "Hound": 3}


@pytest.mark.parametrize(
    ("settings", "vera", "cultist"),
    [
        ({"start": "p6"}, 6, 4),
        ({"start": "p0"}, 0, -2),
        ({"safe": 2}, 1, -1),
        ({"route": "p0 -> p1"}, 1, -1),
    ],
)
def test_e3_clear_ground_is_added_behind_where_needed(settings, vera, cultist):
    chase = started(**settings)
    assert each(chase, "position") == {"Vera": vera, "Cultist": cultist}
    play(chase, "end-turn", "move")
    assert chase["Cultist"].position == cultist + 1


def test_e3_placement_crosses_obstacles_without_opening_them():
    chase = started(past={0: WALL | {"opens": True}, 1: MUD})
    assert (chase["Vera"].position, marks(chase)["wall"].kind) == (2, "barrier")


def test_e3_at_overrides_placement():
    assert each(started({"at": "p7"}, {"at": "p1"}), "position") == {"Vera": 7, "Cultist": 1}


def test_e3_x2_a_quarry_who_is_put_on_a_safe_location_is_safe():
    chase = started(quarry={"Jonah": CAR | {"at": "p5", "waiting": True, "dex": 60}}, safe=5)
    assert (chase["Jonah"].fate, chase.turn) == ("escaped", "Vera")


@pytest.fixture
def kerb():
    """Jonah waits in a car at p3."""
    jonah = CAR | ROLLS | {"at": "p3", "waiting": True, "dex": 60}
    return started(quarry={"Jonah": jonah}, outrun=True)


def test_e3_someone_waiting_joins_as_they_first_move(kerb):
    assert (kerb["Jonah"].fate, kerb["Vera"].position, kerb["Vera"].actions) == (None, 2, 1)
    play(kerb, "end-turn", ("move", FAIL))
    jonah = kerb["Jonah"]
    assert (jonah.mov, jonah.actions, jonah.actions_left, jonah.position) == (13, 6, 5, 4)


def test_e4_worked_case_actions():
    chase = started({"mov": 5}, {"mov": 7}, quarry={"Jonah": {"mov": 6, "dex": 60}})
    assert each(chase, "actions") == {"Vera": 1, "Jonah": 2, "Cultist": 3}


def test_e5_turns_go_by_dex_round_after_round():
    chase = started(quarry={"Jonah": {"dex": 20}}, pursuers={"Hound": {"dex": 90}})
    turns = [(chase.round, play(chase, "end-turn").who) for _ in range(8)]
    assert turns == [(n, name) for n in (1, 2) for name in ("Hound", "Vera", "Cultist", "Jonah")]


@pytest.mark.parametrize("rolls", list(permutations([5, 20, 45])))
def test_e5_three_who_tie_can_come_in_any_order_and_keep_it(rolls):
    chase = Chase(scenario({"dex": 50}, {"dex": 50}, quarry={"Jonah": {"dex": 50}}))
    play(chase, ("start", *rolls))
    order = [name for _, name in sorted(zip(rolls, ["Vera", "Jonah", "Cultist"], strict=True))]
    assert [play(chase, "end-turn").who for _ in range(6)] == order * 2


def test_e6_a_latecomer_who_is_not_the_slowest_changes_nobody():
    chase = started({"mov": 9})
    play(chase, ("join Hound --mov 10 --dex 50", 5), "end-turn")
    assert each(chase, "actions") == {"Vera": 2, "Cultist": 1, "Hound": 4}
    assert chase.turn == "Hound"


def test_e6_a_new_slowest_is_named_and_counts_from_each_next_turn():
    chase = started({"mov": 9})
    play(chase, ("join Witness --side quarry --mov 4 --dex 10", 40))
    assert each(chase, "actions") == {"Vera": 6, "Witness": 1, "Cultist": 5}
    assert chase["Vera"].actions_left == 2
    assert "Witness, the slowest" in chase.view().frame["subheading"]
    play(chase, "end-turn")
    assert chase["Cultist"].actions_left == 5


@pytest.mark.parametrize("leaving", ["fate Witness caught", "remove Witness"])
def test_e6_nobody_recounts_when_the_slowest_leaves(leaving):
    chase = started(quarry={"Witness": {"mov": 5, "dex": 10}})
    play(chase, leaving, "end-turn", "end-turn")
    assert (chase["Vera"].actions_left, chase["Cultist"].actions) == (4, 4)


def test_e7_taking_the_wheel_is_a_fresh_roll_a_recount_and_the_turns_end():
    chase = started({"mov": 7, "skills": {"Drive Auto": 60}}, {"mov": 9})
    play(chase, "set p2 vehicles pickup")
    assert asked(chase, "drive")[2] == "60 or less"
    play(chase, ("drive", 12))
    assert (chase["Vera"].mov, chase["Vera"].vehicle.build, chase.turn) == (15, 6, "Cultist")
    assert each(chase, "actions") == {"Vera": 7, "Cultist": 1}


def test_e7_abandoning_a_car_rolls_con_and_leaves_the_car_there():
    chase = started(CAR | {"con": 45}, {"mov": 10})
    play(chase, ("alight", 46))
    assert (chase["Vera"].mov, chase["Vera"].vehicle, chase.turn) == (7, None, "Cultist")
    assert each(chase, "actions") == {"Vera": 1, "Cultist": 4}
    play(chase, "end-turn")
    assert 'drive "standard car"' in chase.legal_actions


def test_e7_a_switch_counts_from_the_slowest_still_in_the_chase():
    chase = started(CAR, {"mov": 9}, quarry={"Witness": {"mov": 4, "dex": 10}})
    play(chase, "fate Witness caught", ("alight", PASS))
    assert (chase["Vera"].actions, chase["Cultist"].actions) == (1, 2)


def test_e7_boarding_takes_no_roll_and_passengers_share_the_fate(kerb):
    play(kerb, "set p4 safe true", "place Vera p3", "board", ("move", PASS))
    assert (kerb.outcome.kind, kerb["Vera"].location) == ("escaped", "p4")


def test_e7_a_bare_drive_or_board_picks_a_vehicle_that_will_do(kerb):
    play(kerb, "set p3 vehicles truck", "place Vera p3")
    assert play(kerb.copy(), "board").command == 'board "standard car"'
    assert play(kerb, ("drive", PASS)).command.startswith("drive truck")


def test_e7_nobody_boards_the_other_sides_car_or_one_that_is_out_of_the_chase(kerb):
    play(kerb, "place Cultist p3", "place Vera p3")
    refused(kerb, "board --as Cultist", "other side")
    play(kerb, "fate Jonah caught")
    refused(kerb, "board", "out of the chase")


def test_e7_nobody_in_a_moving_vehicle_can_be_grabbed():
    jonah = {"rides_with": "Vera", "dex": 10}
    chase = started(
        CAR | {"at": "p2"}, OTHER_CAR | {"at": "p2", "dex": 80}, quarry={"Jonah": jonah}
    )
    refused(chase, "maneuver Vera --goal grab", "E7")
    refused(chase, "maneuver Jonah --goal grab", "E7")


def test_e7_a_driver_at_the_kerb_can_be_grabbed(kerb):
    play(kerb, "place Cultist p3", "end-turn", "end-turn")
    play(kerb, "maneuver Jonah --goal grab", ("dodge", PASS, FAIL))
    assert kerb["Jonah"].fate == "caught"


@pytest.mark.parametrize(
    ("sheet", "command", "need", "mov"),
    [
        ({"mov": 9}, "mode swim", "50 or less", 4),
        ({"speeds": {"swim": 10}}, "mode swim", "50 or less", 10),
        ({"speeds": {"fly": 12}}, "mode fly", "50 or less", 12),
        ({"skills": {"Ride": 40}}, "mode ride --mov 11", "40 or less", 11),
    ],
)
def test_e7_each_mode_has_its_own_mov(sheet, command, need, mov):
    chase = started(sheet)
    assert asked(chase, command)[2] == need
    play(chase, (command, PASS))
    assert (chase["Vera"].mov, chase.turn) == (mov, "Cultist")


def test_e7_a_mode_needs_a_mov_and_a_change():
    refused(started(), "mode fly", "--mov")
    refused(started(), "mode foot", "E1")
