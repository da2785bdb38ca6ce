"""D1-D7."""

import pytest
from keeper import (
    FAIL,
    MUD,
    PASS,
    asked,
    face_to_face,
    offer,
    play,
    refused,
    scenario,
    started,
)

from chase_widgets import Chase, ChaseError

SPIKES = MUD | {"damage": "1D20"}


def jumper(skill, difficulty="regular", **vera):
    hazard = MUD | {"difficulty": difficulty}
    return started({"skills": {"Jump": skill}} | vera, past={2: hazard})


@pytest.mark.parametrize(
    ("skill", "difficulty", "highest"),
    [
        (55, "regular", 55),
        (55, "hard", 27),
        (55, "extreme", 11),
        (59, "extreme", 11),
        (4, "extreme", 1),  # 01 is a critical, whatever the skill
        (0, "regular", 1),
        (150, "regular", 99),  # and 100 a fumble
    ],
)
def test_d1_the_highest_roll_that_passes(skill, difficulty, highest):
    chase = jumper(skill, difficulty)
    play(chase.copy(), ("move", highest))
    assert "H2" in play(chase, ("move", highest + 1, 1)).rules


@pytest.mark.parametrize(
    ("roll", "level"),
    [(1, "Critical"), (2, "Extreme"), (11, "Extreme"), (12, "Hard"), (27, "Hard"), (28, ":")],
)
def test_d1_the_log_names_the_level(roll, level):
    assert f"{level} success" in repr(play(jumper(55), ("move", roll)))


@pytest.mark.parametrize(
    ("skill", "difficulty", "lowest"),
    [(55, "regular", 100), (50, "regular", 100), (49, "regular", 96), (55, "hard", 96)],
)
def test_d1_fumbles_go_by_the_number_needed(skill, difficulty, lowest):
    assert "fumble" in repr(play(jumper(skill, difficulty), ("move", lowest, 1)))
    assert "fumble" not in repr(play(jumper(skill, difficulty), ("move", lowest - 1, 1)))


def test_d2_a_bonus_die_cancels_a_penalty_die():
    chase = started({"vehicle": "standard car", "at": "p2"}, past={2: MUD})
    play(chase, "set standard car build 2")  # V6: a penalty die
    assert asked(chase, "move")[1] == "1D100 with one penalty die"
    assert asked(chase, "move --caution 1")[1] == "1D100"
    assert asked(chase, "move --caution 2")[1] == "1D100 with one bonus die"


def test_d2_three_penalty_dice_are_two():
    chase = started({"vehicle": "standard car"}, past={2: MUD})
    play(chase, "set standard car build 2")
    assert asked(chase, "accelerate 5")[1] == "1D100 with two penalty dice"


@pytest.mark.parametrize(
    ("rolls", "first"),
    [
        ((40, 20), "Cultist"),  # Hard beats Regular
        ((20, 40), "Vera"),
        ((30, 50, 80, 10), "Cultist"),  # one level: the lower further roll, not the lower first
        ((90, 70, 5, 6), "Vera"),
        ((90, 70, 5, 5, 9, 8), "Cultist"),
    ],
)
def test_d3_e5_tied_dex_is_an_opposed_roll(rolls, first):
    chase = Chase(scenario({"dex": 50}, {"dex": 50}))
    play(chase, ("start", *rolls))
    assert chase.turn == first


def test_d4_a_failure_cannot_be_pushed():
    chase = jumper(50)
    play(chase, ("move", FAIL, 1))
    refused(chase, "push", "push")
    assert chase.turn == "Cultist"


def unplayed(**sheet):
    return Chase({"quarry": {"Vera": sheet}, "pursuers": ["Cultist"]})["Vera"]


@pytest.mark.parametrize(
    ("lowest", "highest", "bonus", "build"),
    [
        (2, 64, "-2", -2),
        (65, 84, "-1", -1),
        (85, 124, "0", 0),
        (125, 164, "1D4", 1),
        (165, 204, "1D6", 2),
        (205, 284, "2D6", 3),
        (285, 364, "3D6", 4),
        (365, 444, "4D6", 5),
    ],
)
def test_d5_damage_bonus_and_build(lowest, highest, bonus, build):
    for total in (lowest, highest):
        vera = unplayed(str=total - total // 2, siz=total // 2)
        assert (vera.damage_bonus, vera.build) == (bonus, build)


@pytest.mark.parametrize(
    ("strength", "dex", "age", "mov"),
    [
        (51, 51, 39, 9),
        (51, 50, 20, 8),
        (50, 50, 20, 8),
        (60, 40, 20, 8),
        (49, 50, 20, 8),
        (49, 49, 20, 7),
        (51, 51, 40, 8),
        (51, 51, 59, 7),
        (49, 49, 80, 2),
    ],
)
def test_d5_mov(strength, dex, age, mov):
    assert unplayed(str=strength, dex=dex, siz=50, age=age).mov == mov


def test_d5_hit_points_round_down_and_stated_values_win():
    assert unplayed(con=55, siz=64).hp == 11
    vera = unplayed(con=55, siz=64, age=70, hp=20, mov=12, build=3, damage_bonus="1D8")
    assert (vera.hp, vera.mov, vera.build, vera.damage_bonus) == (20, 12, 3, "1D8")


def test_d6_base_skills():
    by_value = {
        32: ["Dodge"],
        30: ["First Aid"],
        25: ["Brawl", "Rifle/Shotgun", "Spot Hidden"],
        20: ["Climb", "Jump", "Swim", "Throw", "Stealth", "Listen", "Drive Auto", "Handgun"],
        10: ["Navigate", "Track"],
        5: ["Ride"],
        1: ["Locksmith"],
    }
    vera = unplayed(dex=65)
    for value, skills in by_value.items():
        assert [vera.skill(skill) for skill in skills] == [value] * len(skills)


def test_d6_an_unstated_characteristic_is_50_and_shown_as_assumed():
    chase = started({"con": 60})
    assert (chase["Vera"].str, chase["Vera"].siz) == (50, 50)
    assert chase.view().frame["cards"][0]["assumed"] == "STR, SIZ"


def test_d6_an_unknown_skill_is_an_error_with_a_suggestion():
    with pytest.raises(ChaseError, match='Did you mean "Climb"'):
        Chase(scenario(past={2: {"hazard": "fence", "skill": "Clmb"}}))
    refused(jumper(50), "move --skill Swm", 'Did you mean "Swim"')


@pytest.mark.parametrize(
    ("rolls", "hp", "major", "down", "dead"),
    [
        ((5, 1), 6, False, False, False),
        ((6, 50, 1), 5, True, False, False),
        ((6, 51), 5, True, True, False),
        ((11,), 0, True, True, False),
        ((12,), 0, True, True, True),
    ],
)
def test_d7_one_hit_on_11_hit_points(rolls, hp, major, down, dead):
    chase = started({"hp": 11}, past={2: SPIKES})
    play(chase, ("move", FAIL, *rolls))
    vera = chase["Vera"]
    assert (vera.hp, vera.major_wound, vera.down, vera.dead) == (hp, major, down, dead)
    assert vera.fate == ("caught" if down else None)


def test_d7_small_hits_add_up_to_down_with_no_con_roll():
    chase = started(past={2: SPIKES})
    play(chase, "set Vera hp 2", ("move", FAIL, 3))
    assert (chase["Vera"].hp, chase["Vera"].down, chase["Vera"].major_wound) == (0, True, False)


@pytest.mark.parametrize(("damage", "hp"), [(3, 11), (1, 12)])
def test_d7_armor_comes_off_an_attack(damage, hp):
    chase = face_to_face({"armor": 2})
    play(chase, "attack Vera", ("dodge", PASS, FAIL, damage))
    assert chase["Vera"].hp == hp


def test_d7_armor_is_no_help_in_a_fall():
    chase = started({"armor": 2}, past={2: SPIKES})
    play(chase, ("move", FAIL, 3, 1))
    assert chase["Vera"].hp == 9


def test_d7_a_pursuer_who_goes_down_catches_nobody():
    chase = started({"at": "p1"}, past={0: SPIKES}, catch="contact")
    play(chase, "end-turn", ("move", FAIL, 12))
    assert chase.outcome.kind == "escaped"


def test_d7_down_on_a_safe_location_is_caught():
    chase = started(past={2: SPIKES}, safe=3)
    play(chase, ("move", FAIL, 12))
    assert (chase["Vera"].location, chase.outcome.kind) == ("p3", "caught")


@pytest.fixture
def fallen():
    """Vera lies at p3, beside Jonah, whose turn it is."""
    jonah = {"dex": 60, "at": "p3"}
    chase = started(cultist={"mov": 10, "at": "p0"}, quarry={"Jonah": jonah}, past={2: SPIKES})
    play(chase, "place Vera p2", ("move", FAIL, 12))
    assert (chase["Vera"].fate, chase["Vera"].location, chase.turn) == ("caught", "p3", "Jonah")
    return chase


def test_d7_first_aid_puts_the_fallen_back_in_the_chase(fallen):
    assert offer(fallen, "first-aid Vera").chance == pytest.approx(0.3)
    play(fallen, ("first-aid Vera", 30), "end-turn")
    assert (fallen["Vera"].fate, fallen["Vera"].hp, fallen.turn) == (None, 1, "Vera")


def test_d7_failed_first_aid_leaves_them_lying(fallen):
    play(fallen, ("first-aid Vera", 31))
    assert (fallen["Vera"].fate, fallen["Vera"].hp) == ("caught", 0)


def test_d7_m6_the_fallen_can_be_carried_to_safety(fallen):
    play(fallen, "set p4 safe true", "carry Vera", "end-turn", "move")
    assert (fallen.outcome.kind, fallen["Vera"].location) == ("escaped", "p4")


def test_d7_dropped_again_they_are_caught_again(fallen):
    play(fallen, "carry Vera", "end-turn", "drop")
    assert fallen["Vera"].fate == "caught"


def test_d7_no_rescue_once_a_pursuer_has_arrived(fallen):
    play(fallen, "end-turn", "move", "move", ("move", PASS))
    refused(fallen, "carry Vera", "D7")
    refused(fallen, "first-aid Vera", "D7")


def test_d7_no_rescue_of_someone_struck_down_even_if_the_pursuer_runs_on():
    club = {"weapons": {"club": "1D20"}, "mov": 9}
    chase = face_to_face(cultist=club, quarry={"Jonah": {"dex": 60, "at": "p2"}})
    play(chase, "attack Vera", ("dodge", PASS, FAIL, 12), "move")
    refused(chase, "carry Vera", "D7")


def test_d7_the_dead_are_past_rescue():
    chase = started({"at": "p2"}, quarry={"Jonah": {"dex": 60, "at": "p3"}}, past={2: SPIKES})
    play(chase, ("move", FAIL, 13))
    refused(chase, "first-aid Vera", "D7")
