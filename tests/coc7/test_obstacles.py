"""H1-H7 and B1-B3."""

import pytest
from keeper import CAR, FAIL, MUD, PASS, WALL, asked, each, marks, offer, play, refused, started

FENCE = {"barrier": "fence", "hp": 5}
DOOR = {"barrier": "door", "skill": ["Locksmith", "Climb"], "opens": ["Locksmith"]}


@pytest.mark.parametrize("rolls", [(20,), (21, 1)])
def test_h1_pass_or_fail_the_mover_arrives(rolls):
    chase = started(past={2: MUD})
    play(chase, ("move", *rolls))
    assert chase["Vera"].position == 3


def test_h1_a_success_costs_one_action_and_no_harm():
    chase = started({"mov": 10}, past={2: MUD | {"damage": "1D6"}})
    play(chase, ("move", PASS))
    assert (chase["Vera"].actions_left, chase["Vera"].hp, chase["Vera"].debt) == (2, 12, 0)


def test_h1_any_listed_skill_serves_and_the_best_chance_is_the_default():
    hazard = {"hazard": "crowd", "skill": ["Hard DEX", "STR"]}
    chase = started(past={2: hazard})
    assert asked(chase, "move")[2] == "50 or less"
    assert asked(chase, offer(chase, "move --skill DEX").command)[2] == "35 or less"


def test_h1_a_hazard_is_there_in_both_directions():
    assert asked(started(past={1: MUD}), "move --to p1")[2] == "20 or less"


@pytest.mark.parametrize(("skills", "need"), [(["Drive Auto", "Jump"], 20), (["Drive Auto"], 70)])
def test_h1_nobody_on_foot_rolls_drive_auto(skills, need):
    chase = started({"skills": {"Drive Auto": 90}}, past={2: MUD | {"skill": skills}})
    assert asked(chase, "move")[2] == f"{need} or less"


def test_h2_worked_case_debt():
    chase = started({"mov": 9}, past={3: MUD})
    play(chase, "move", ("move", FAIL, 1))
    assert (chase["Vera"].position, chase["Vera"].debt) == (4, 1)
    play(chase, "end-turn")
    assert (chase["Vera"].actions_left, chase["Vera"].debt) == (1, 0)


@pytest.mark.parametrize(("lost", "left", "debt"), [(1, 1, 0), (2, 0, 0), (3, 0, 1)])
def test_h2_lost_actions_are_further_and_paid_at_once_if_they_can_be(lost, left, debt):
    chase = started({"mov": 10}, past={2: MUD})
    play(chase, ("move", FAIL, lost))
    assert (chase["Vera"].actions_left, chase["Vera"].debt) == (left, debt)


def test_h2_a_debt_can_swallow_several_turns():
    chase = started(past={2: MUD})
    play(chase, ("move", FAIL, 3))
    assert [play(chase, "end-turn").who for _ in range(5)] == ["Cultist"] * 4 + ["Vera"]


def test_h2_the_rolls_are_check_damage_con_and_lost_actions():
    chase = started({"con": 65}, past={2: MUD | {"damage": "1D8"}})
    rolls = [FAIL, 6, 65]
    assert [asked(chase, "move", *rolls[:n])[1:] for n in range(4)] == [
        ("1D100", "20 or less"),
        ("1D8", ""),
        ("1D100", "65 or less"),
        ("1D3", ""),
    ]


@pytest.mark.parametrize(
    ("caution", "dice", "left"), [(1, "one bonus die", 1), (2, "two bonus dice", 0)]
)
def test_h3_worked_case_caution(caution, dice, left):
    chase = started({"mov": 10}, past={2: MUD})
    assert asked(chase, f"move --caution {caution}")[1] == f"1D100 with {dice}"
    play(chase, (f"move --caution {caution}", PASS))
    assert (chase["Vera"].position, chase["Vera"].actions_left) == (3, left)


def test_h3_caution_needs_the_actions_a_roll_and_at_most_two_dice():
    refused(started({"mov": 9}, past={2: MUD}), "move --caution 2", "Needs 3 actions, has 2")
    refused(started({"mov": 12}, past={2: MUD}), "move --caution 3", "H3")
    refused(started({"mov": 12}), "move --caution 1", "no roll")


@pytest.mark.parametrize(
    ("options", "need"),
    [("--skill DEX", 35), ("--skill Extreme DEX", 14), ("--skill DEX --difficulty regular", 70)],
)
def test_h4_any_skill_and_difficulty_for_one_attempt(options, need):
    chase = started(past={2: MUD | {"difficulty": "hard"}})
    assert asked(chase, f"move {options}")[2] == f"{need} or less"
    play(chase, (f"move {options}", need))
    assert marks(chase)["mud"].detail == "Jump · Hard"


@pytest.mark.parametrize(("roll", "placer"), [(30, "the players"), (31, "the Keeper")])
def test_h5_the_lowest_luck_among_the_investigators_rolls(roll, placer):
    chase = started({"luck": 80}, {"luck": 5}, quarry={"Jonah": {"luck": 30, "dex": 60}})
    assert asked(chase, "luck") == ("Jonah", "1D100", "30 or less")
    assert placer in play(chase, ("luck", roll)).text
    assert "H5" in play(chase, "add hazard cart --after p0").rules
    assert "Regular" in marks(chase)["cart"].detail
    assert chase["Vera"].actions_left == 1


def test_h5_the_investigators_may_be_the_pursuers():
    assert asked(started({"luck": 5}, players="pursuers"), "luck")[0] == "Cultist"


def test_h5_calls_alternate():
    chase = started()
    play(chase, ("luck", PASS))
    refused(chase, "luck", "--by keeper")
    play(chase, (offer(chase, "luck --by keeper").command, PASS), "end-turn")
    refused(chase, "luck", "The Keeper called last")


def test_h6_an_obstruction_is_a_regular_hazard_for_those_behind():
    truck = {"vehicle": "truck", "at": "p1", "dex": 30, "skills": {"Drive Auto": 45}}
    chase = started({"mov": 9, "at": "p2"}, {"at": "p1"}, pursuers={"Thug": truck})
    play(chase, "obstruct crates")
    assert chase["Vera"].actions_left == 1
    refused(chase, "obstruct", "only one")
    play(chase, "move")
    assert asked(chase, "move")[2] == "20 or less"  # Dodge, at half of DEX 40
    play(chase, "end-turn")
    assert asked(chase, "move")[2] == "45 or less"


@pytest.mark.parametrize(("roll", "there"), [(20, True), (21, False)])
def test_h6_a_passenger_throws_with_an_optional_roll(roll, there):
    chase = started(CAR, quarry={"Jonah": {"rides_with": "Vera", "dex": 90}})
    play(chase, ("obstruct crates --skill Throw", roll))
    assert ("crates" in marks(chase), chase.turn) == (there, "Vera")


@pytest.mark.parametrize(
    ("lowest", "highest", "difficulty"),
    [(1, 59, None), (60, 84, "Regular"), (85, 95, "Hard"), (96, 100, "Extreme")],
)
def test_h7_random_terrain(lowest, highest, difficulty):
    for roll in (lowest, highest):
        chase = started()
        play(chase, ("add location --random city", roll))
        found = [mark.detail.split(" · ")[1] for mark in marks(chase).values()]
        assert found == ([difficulty] if difficulty else [])


@pytest.mark.parametrize(
    ("tier", "dice"),
    [
        ("minor", "1D3"),
        ("moderate", "1D6"),
        ("severe", "1D10"),
        ("deadly", "2D10"),
        ("terminal", "4D10"),
        ("splat", "8D10"),
    ],
)
def test_h7_damage_tiers(tier, dice):
    assert asked(started(past={2: MUD | {"damage": tier}}), "move", FAIL)[1] == dice


def test_b1_a_plain_move_attempts_the_barrier_and_may_be_repeated():
    chase = started({"mov": 11}, past={2: WALL})
    play(chase, ("move", FAIL))
    vera = chase["Vera"]
    assert (vera.position, vera.actions_left, vera.hp, vera.debt) == (2, 3, 12, 0)
    play(chase, ("move --caution 1", PASS))
    assert (vera.position, vera.actions_left) == (3, 1)


def test_b1_a_plain_move_never_walks_through_a_barrier_with_no_skill():
    chase = started(past={2: FENCE})
    refused(chase, "move", r"\(B1\). Type break")
    assert play(chase, "move --force").ruling
    assert chase["Vera"].position == 3


def test_b1_failure_costs_what_the_barrier_states():
    chase = started(past={2: WALL | {"damage": "1D6", "lost_actions": "1D3"}})
    play(chase, ("move", FAIL, 4, 2))
    assert (chase["Vera"].position, chase["Vera"].hp, chase["Vera"].debt) == (2, 8, 2)


@pytest.mark.parametrize(("skill", "behind"), [("Climb", 0.2), ("Locksmith", None)])
def test_b1_a_solution_passes_the_mover_or_opens_the_way_for_all(skill, behind):
    chase = started({"at": "p2"}, {"at": "p2"}, past={2: DOOR})
    play(chase, (f"move --skill {skill}", 1))
    assert (chase["Vera"].position, offer(chase, "move").chance) == (3, behind)


def test_b1_a_barrier_can_be_bypassed():
    chase = started({"mov": 9}, past={2: FENCE}, branches=[["p2", "lane", "p3"]])
    play(chase, "move --to lane", "move")
    assert chase["Vera"].position == 3


def test_b1_a_car_cannot_climb():
    refused(started(CAR, past={2: WALL}), "move", "B1")


def test_b2_worked_case_a_fence():
    chase = started({"at": "p2"}, {"at": "p2", "mov": 9}, past={2: FENCE})
    play(chase, ("break", 3))
    assert marks(chase)["fence"].corner == "2/5 HP"
    play(chase, ("break", 2))
    assert marks(chase)["fence"].kind == "cleared"  # the view follows at once, in mid-turn
    assert (chase["Cultist"].position, chase["Cultist"].actions_left) == (2, 1)
    play(chase, "move")
    assert chase["Cultist"].position == 3


@pytest.mark.parametrize(
    ("command", "dice"), [("break", "1D8+1D4"), ("break --weapon unarmed", "1D3+1D4")]
)
def test_b2_c2_a_blow_adds_the_damage_bonus(command, dice):
    chase = started({"str": 80, "weapons": {"axe": "1D8"}}, past={2: FENCE})
    assert asked(chase, offer(chase, command).command)[1] == dice


def test_b2_only_a_barrier_with_hit_points_breaks():
    refused(started(past={2: WALL}), "break", "B2")


@pytest.mark.parametrize(("hp", "build"), [(19, 5), (20, 4), (39, 4), (41, 3)])
def test_b3_a_vehicle_goes_through_and_takes_half_the_hit_points(hp, build):
    chase = started(CAR, past={2: FENCE | {"hp": hp}})
    assert asked(chase, "break")[1] == "5D10"
    play(chase, ("break", 41))
    assert (chase["Vera"].position, chase["Vera"].vehicle.build) == (3, build)
    assert chase["Vera"].actions_left == 6


def test_b3_what_counts_is_the_hit_points_left_before_the_impact():
    chase = started(CAR, past={2: FENCE | {"hp": 22}})
    play(chase, "set fence hp 19", ("break", 19))
    assert chase["Vera"].vehicle.build == 5


def test_b3_if_the_barrier_stands_the_vehicle_is_wrecked():
    chase = started(CAR, past={2: FENCE | {"hp": 30}})
    play(chase, ("break", 29, PASS))
    assert (chase["Vera"].position, chase["Vera"].vehicle, chase["Vera"].mov) == (2, None, 8)
    assert (marks(chase)["fence"].corner, chase.turn) == ("1/30 HP", "Cultist")


@pytest.mark.parametrize(
    ("debris", "chance"),
    [({}, 0.2), ({"debris": "yes"}, 0.2), ({"debris": "hard"}, 0.1), ({"debris": "none"}, None)],
)
def test_b3_debris_is_a_hazard_for_those_behind(debris, chance):
    chase = started(CAR | {"at": "p2"}, {"at": "p2"}, past={2: FENCE | debris})
    play(chase, ("break", 30), "end-turn")
    assert offer(chase, "move").chance == chance


def test_b3_x2_all_who_are_thrown_out_at_a_safe_location_escape():
    bike = {"vehicle": "light motorcycle"}
    rider = {"Jonah": {"rides_with": "Vera", "dex": 10}}
    chase = started(bike, quarry=rider, past={2: MUD}, safe=3)
    chase.do("move", rolls=[FAIL, 2, 1, 1])
    assert each(chase, "fate") == {"Vera": "escaped", "Jonah": "escaped", "Cultist": None}
