"""C1-C7."""

import pytest
from keeper import (
    CAR,
    FAIL,
    MUD,
    PASS,
    REVOLVER,
    asked,
    each,
    face_to_face,
    offer,
    play,
    refused,
    started,
)

ARMED = {"weapons": REVOLVER, "skills": {"Handgun": 50}}
CRITICAL, EXTREME, HARD, REGULAR = 1, 10, 25, 50  # on a skill of 50
LEVELS = [FAIL, REGULAR, HARD, EXTREME, CRITICAL]


def test_c1_melee_needs_the_same_location():
    chase = started({"at": "p1"})
    refused(chase, "attack Cultist", "C1")
    refused(chase, "maneuver Cultist --goal trip", "C1")


@pytest.mark.parametrize(
    ("weapon", "settings", "furthest"),
    [({}, {}, 3), ({"range": 5}, {}, 5), ({}, {"visibility": 2}, 2)],
)
def test_c1_a_firearm_needs_range_and_sight(weapon, settings, furthest):
    gun = {"weapons": {"revolver": REVOLVER["revolver"] | weapon}}
    assert "shoot Cultist" in started(gun | {"at": f"p{furthest}"}, **settings).legal_actions
    refused(started(gun | {"at": f"p{furthest + 1}"}, **settings), "shoot Cultist", "Out of")


@pytest.mark.parametrize("first", ["attack Vera", "maneuver Vera --goal trip", "shoot Vera"])
@pytest.mark.parametrize("second", ["attack Vera", "maneuver Vera --goal grab", "shoot Vera"])
def test_c1_one_attack_a_turn_for_one_action(first, second):
    chase = face_to_face(cultist={"mov": 10, "weapons": REVOLVER})
    play(chase, *([(first, FAIL)] if "shoot" in first else [first, ("dodge", FAIL, FAIL)]))
    assert chase["Cultist"].actions_left == 2
    refused(chase, second, "One attack a turn")
    play(chase, "end-turn", "end-turn")
    assert second in chase.legal_actions


def test_c1_a_three_attack_monster_with_one_action_attacks_three_times():
    chase = face_to_face(cultist={"attacks": 3})
    for _ in range(3):
        assert chase.turn == "Cultist"
        play(chase, "attack Vera", ("dodge", REGULAR, FAIL, 2))
    assert (chase["Vera"].hp, chase.turn) == (6, "Vera")


def test_c1_attacks_in_hand_are_lost_by_moving_on():
    chase = face_to_face(
        cultist={"attacks": 3, "mov": 10}, quarry={"Jonah": {"dex": 60, "at": "p3"}}
    )
    play(chase, "attack Vera", ("dodge", FAIL, FAIL), "move")
    refused(chase, "attack Jonah", "One attack a turn")


def test_c2_the_target_replies_even_with_no_actions_and_nothing_else_may_happen():
    chase = face_to_face()
    play(chase, "set Vera debt 3", "attack Vera")
    assert list(map(str, chase.legal_actions)) == ["dodge", "fight-back"]
    assert (chase.turn, chase.deciding) == ("Cultist", "Vera")
    refused(chase, "move", "must reply")
    refused(started(), "dodge", "C2")


@pytest.mark.parametrize("attack", range(5))
@pytest.mark.parametrize("reply", range(5))
def test_c2_who_is_hurt_at_each_pair_of_levels(attack, reply):
    def hurt(command):
        chase = face_to_face()
        play(chase, "attack Vera")
        chase.do(command, rolls=[LEVELS[attack], LEVELS[reply]])
        return [name for name, hp in each(chase, "hp").items() if hp < 12]

    assert hurt("dodge") == (["Vera"] if attack > reply else [])
    if attack == reply == 0:
        assert hurt("fight-back") == []
    else:
        assert hurt("fight-back") == (["Vera"] if attack >= reply else ["Cultist"])


@pytest.mark.parametrize(
    ("weapons", "rolls", "damage"),
    [
        ({}, (HARD, FAIL, 5), 5),
        ({}, (EXTREME, FAIL), 3 + 4),
        ({"club": "1D8"}, (CRITICAL, FAIL), 8 + 4),
        ({"knife": {"damage": "1D4+2", "impales": True}}, (HARD, FAIL, 5), 5 + 2),
        ({"knife": {"damage": "1D4+2", "impales": True}}, (EXTREME, FAIL, 3), 6 + 4 + 3 + 2),
    ],
)
def test_c2_the_damage_shown_is_the_damage_applied(weapons, rolls, damage):
    chase = face_to_face({"hp": 40}, {"damage_bonus": "1D4", "weapons": weapons})
    step = play(chase, "attack Vera", ("dodge", *rolls))
    assert chase["Vera"].hp == 40 - damage
    assert f"40 − {damage} = {40 - damage}" in repr(step)


def test_c2_fighting_back_never_deals_extreme_damage():
    chase = face_to_face({"weapons": {"knife": {"damage": "1D4", "impales": True}}})
    play(chase, "attack Vera", ("fight-back", FAIL, CRITICAL, 1))
    assert chase["Cultist"].hp == 11


def test_c2_a_weakling_never_heals_with_a_blow():
    chase = face_to_face(cultist={"str": 20, "siz": 30})
    play(chase, "set Vera hp 9", "attack Vera", ("dodge", REGULAR, FAIL, 1))
    assert chase["Vera"].hp == 9


@pytest.mark.parametrize(("rolls", "hp"), [((REGULAR, 4), 36), ((EXTREME, 4), 26), ((51,), 40)])
def test_c2_a_shot_is_unopposed_and_takes_no_damage_bonus(rolls, hp):
    chase = started(ARMED | {"damage_bonus": "1D6"}, {"hp": 40})
    play(chase, ("shoot Cultist", *rolls))
    assert chase["Cultist"].hp == hp


def test_c3_stopping_to_shoot_costs_one_action_and_all_movement():
    chase = started(ARMED | {"mov": 10})
    assert asked(chase, "shoot Cultist")[1] == "1D100"
    play(chase, ("shoot Cultist", FAIL))
    assert chase["Vera"].actions_left == 2
    refused(chase, "move", "C3")
    play(chase, "end-turn", "end-turn", "move")


@pytest.mark.parametrize("shots", [2, 3])
def test_c3_several_handgun_shots_take_a_penalty_die_each(shots):
    chase, command = started(ARMED), f"shoot Cultist --shots {shots}"
    for earlier in range(shots):
        assert asked(chase, command, *[FAIL] * earlier)[1] == "1D100 with one penalty die"
    play(chase, (command, *[REGULAR, 2] * shots))
    assert chase["Cultist"].hp == 12 - 2 * shots


def test_c3_one_rifle_shot_and_three_from_a_handgun():
    rifle = {"weapons": {"rifle": {"skill": "Rifle", "damage": "2D6"}}}
    refused(started(rifle), "shoot Cultist --shots 2", "one shot a round")
    refused(started(ARMED), "shoot Cultist --shots 4", "three shots a round")
    refused(started(), "shoot Cultist", "no firearm")


def test_c3_the_rest_of_a_volley_is_not_fired_at_the_fallen():
    chase = started(ARMED, {"hp": 5})
    play(chase, ("shoot Cultist --shots 3", REGULAR, 5))
    assert chase.outcome.kind == "escaped"


def test_c4_a_shot_on_the_run_is_free_needs_a_move_and_takes_a_penalty_die():
    chase = started(ARMED | {"mov": 9, "at": "p1"})
    refused(chase, "shoot Cultist --moving", "C4")
    play(chase, "move")
    assert asked(chase, "shoot Cultist --moving")[1] == "1D100 with one penalty die"
    assert asked(chase, "shoot Cultist --moving --shots 2")[1] == "1D100 with two penalty dice"
    play(chase, ("shoot Cultist --moving", FAIL), "move")
    assert (chase["Vera"].position, chase.turn) == (3, "Cultist")


@pytest.mark.parametrize(
    ("start", "settings", "turn"),
    [("p2", {}, "Vera"), ("p3", {}, "Cultist"), ("p2", {"visibility": 2}, "Cultist")],
)
def test_c4_m1_the_turn_waits_for_a_free_shot_only_if_there_is_one(start, settings, turn):
    chase = started(ARMED | {"at": start}, **settings)
    play(chase, "move")
    assert chase.turn == turn


def test_c4_a_driver_fires_for_free_without_having_moved():
    chase = started(CAR | ARMED, {"vehicle": "pickup"})
    play(chase, "obstruct")
    assert offer(chase, "shoot Cultist --moving").cost == 0


@pytest.fixture
def tires():
    return started(ARMED | {"at": "p2", "dex": 90}, CAR)


def test_c5_a_tire_takes_one_more_penalty_die(tires):
    assert asked(tires, "shoot Cultist --tire")[1] == "1D100 with one penalty die"


@pytest.mark.parametrize(("damage", "build"), [(3, 5), (4, 5), (5, 4), (10, 4)])
def test_c5_a_tire_has_3_armor_and_bursts_at_2(tires, damage, build):
    play(tires, ("shoot Cultist --tire", REGULAR, damage))
    assert (tires["Cultist"].vehicle.build, tires["Cultist"].hp) == (build, 12)


def test_c5_damage_to_a_tire_adds_up(tires):
    play(tires, ("shoot Cultist --tire --shots 2", REGULAR, 4, REGULAR, 4))
    assert tires["Cultist"].vehicle.build == 4


def test_c5_it_takes_an_impaling_weapon_and_a_tire():
    shotgun = {"weapons": {"shotgun": {"skill": "Shotgun", "damage": "4D6"}}}
    refused(started(shotgun, CAR), "shoot Cultist --tire", "impaling")
    refused(started(ARMED), "shoot Cultist --tire", "C5")
    refused(started(ARMED, {"vehicle": "horse"}), "shoot Cultist --tire", "C5")


@pytest.mark.parametrize(("options", "rolls", "hp"), [("", (3,), 12), ("--damage 1D6", (4, 3), 8)])
def test_c6_a_trip_is_a_failed_hazard(options, rolls, hp):
    chase = face_to_face(cultist={"mov": 9})
    play(chase, f"maneuver Vera --goal trip {options}", ("dodge", REGULAR, FAIL, *rolls))
    assert (chase["Vera"].debt, chase["Vera"].hp, chase["Vera"].fate) == (3, hp, None)


def test_c6_a_maneuver_may_have_a_goal_of_its_own():
    chase = face_to_face()
    step = play(chase, "maneuver Vera --goal take the keys", ("dodge", CRITICAL, EXTREME))
    assert "succeeds: take the keys" in step.text
    assert (chase["Vera"].hp, chase["Vera"].debt) == (12, 0)


def test_c6_fighting_back_against_a_maneuver_hurts():
    chase = face_to_face()
    play(chase, "maneuver Vera --goal grab", ("fight-back", REGULAR, HARD, 3))
    assert (chase["Cultist"].hp, chase.outcome) == (9, None)


@pytest.mark.parametrize(
    ("build", "dice"),
    [(-2, ""), (0, ""), (1, " with one penalty die"), (2, " with two penalty dice")],
)
def test_c6_a_penalty_die_for_each_point_of_build(build, dice):
    chase = face_to_face({"build": build}, {"skills": {"Brawl": 45}})
    play(chase, "maneuver Vera --goal grab")
    assert asked(chase, "dodge") == ("Cultist", f"1D100{dice}", "45 or less")


def test_c6_impossible_at_three_though_a_blow_is_not():
    chase = face_to_face({"build": 3})
    refused(chase, "maneuver Vera --goal grab", "larger by 3")
    play(chase, "attack Vera")
    assert asked(chase, "dodge")[1] == "1D100"


def test_c6_a_passenger_cannot_be_tripped():
    chase = face_to_face(CAR, quarry={"Jonah": {"rides_with": "Vera", "dex": 10}})
    refused(chase, "maneuver Jonah --goal trip", "no movement actions")


def test_c7_contact_is_not_capture_and_passing_is_legal():
    chase = started(cultist={"mov": 10})
    play(chase, "end-turn", "move", "move", "move")
    assert (chase["Cultist"].position, chase.outcome) == (3, None)


@pytest.mark.parametrize(("reply", "fate"), [(FAIL, "caught"), (REGULAR, None)])
def test_c7_a_successful_grab_catches(reply, fate):
    chase = face_to_face()
    play(chase, "maneuver Vera --goal grab", ("dodge", REGULAR, reply))
    assert chase["Vera"].fate == fate


def test_c7_the_catcher_stays_with_the_captive():
    others = {"quarry": {"Jonah": {"dex": 60, "at": "p2"}}, "pursuers": {"Porter": {"dex": 30}}}
    chase = face_to_face(cultist={"mov": 10}, **others)
    play(chase, "maneuver Vera --goal grab", ("dodge", REGULAR, FAIL))
    assert [play(chase, "end-turn").who for _ in range(3)] == ["Jonah", "Porter", "Jonah"]


def test_c7_a_quarry_who_goes_down_takes_no_pursuer_out():
    chase = face_to_face({"hp": 3}, quarry={"Jonah": {"dex": 60, "at": "p5"}})
    play(chase, "attack Vera", ("dodge", REGULAR, FAIL, 3))
    assert (chase["Vera"].fate, chase["Cultist"].running, chase.outcome) == ("caught", True, None)


def test_c7_contact_catches_everyone_there():
    chase = started({"at": "p1"}, quarry={"Jonah": {"dex": 60, "at": "p1"}}, catch="contact")
    play(chase, "end-turn", "end-turn", "move")
    assert each(chase, "fate") == {"Vera": "caught", "Jonah": "caught", "Cultist": None}


def test_c7_contact_catches_a_quarry_who_runs_into_a_pursuer():
    chase = started({"at": "p2"}, {"at": "p3"}, catch="contact")
    play(chase, "move")
    assert chase.outcome.kind == "caught"


def test_c7_contact_holds_after_a_failed_hazard():
    chase = started({"at": "p1"}, past={0: MUD}, catch="contact")
    play(chase, "end-turn", ("move", FAIL, 3))
    assert chase.outcome.kind == "caught"


def test_c7_a_safe_location_beats_contact():
    chase = started({"at": "p2"}, {"at": "p3"}, catch="contact", safe=3)
    play(chase, "move")
    assert chase.outcome.kind == "escaped"


@pytest.mark.parametrize(("search", "kind"), [(25, "caught"), (26, "escaped")])
def test_c7_x1_the_search_comes_before_contact(search, kind):
    chase = started({"at": "p1"}, catch="contact")
    play(chase, ("hide", PASS), ("move", search))
    assert chase.outcome.kind == kind
