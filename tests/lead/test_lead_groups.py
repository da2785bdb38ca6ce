"""Several on a side, and riders."""

import pytest
from pursuits import asked, hunted, idle, offer, play, pursuit

from chase_widgets import ChaseError

RIDER = {"mount": True}


def leads(chase):
    return [person.lead for person in chase if person.side == "quarry"]


def test_l21_each_quarry_has_a_lead_a_lane_and_a_fate():
    chase = pursuit({"lead": 4}, quarry={"Bree": {"lead": 1}})
    assert len(chase.view().map.lines) == 2
    assert play(chase, "sprint --roll 11,7").outcome is None
    assert play(chase, "sprint --roll 7,11").outcome.kind == "mixed"
    assert [person.fate for person in chase] == ["escaped", "caught", None]


def test_l21_with_one_lead_the_slowest_sets_the_pace():
    chase = pursuit({"forma": 3}, quarry={"Bree": {"forma": 1}}, together=True)
    assert (chase.turn, len(chase.view().map.lines)) == ("Bree", 1)
    assert (leads(play(chase, "sprint --roll 10,7")), chase.turn) == ([3, 3], "Warden")
    assert leads(play(chase, "sprint --roll 12,7")) == [2, 2]
    assert play(chase, "set Ash exhaustion 3", "set Ash forma 2", "parley", "call").turn == "Ash"
    assert play(chase, "sprint --roll 2,12").outcome.kind == "caught"


@pytest.mark.parametrize("together", [False, True])
def test_l21_after_a_split_the_quarry_whom_nobody_follows_escapes(together):
    chase = play(pursuit(quarry=["Bree"], together=together), "split")
    assert (chase.deciding, list(map(str, chase.legal_actions))) == (
        "Warden",
        ["follow Ash", "follow Bree"],
    )
    chase.do("follow Ash")
    assert (chase["Bree"].fate, chase["Ash"].fate, chase.turn) == ("escaped", None, "Ash")


def parted(**more):
    chase = pursuit(quarry=["Bree"], pursuers=["Hound"], **more)
    return play(chase, "split", "follow Ash", "follow Bree")


@pytest.mark.parametrize("together", [False, True])
def test_l21_pursuers_who_split_each_have_a_pursuit_of_their_own(together):
    chase = play(parted(together=together), "terrain forest --roll 7,7", "sprint --roll 7,7")
    play(chase, "sprint --roll 7,11", "sprint --roll 11,7")  # Hound, and then Warden
    assert leads(chase) == [1, 3]
    assert [person.terrain for person in chase] == ["dense forest", "urban streets"] * 2


def test_l21_a_pursuer_who_changes_trails_spends_the_turn_and_lets_the_first_go():
    chase = play(parted(), "sprint --roll 7,7", "sprint --roll 7,7", "follow Ash")
    assert (chase["Bree"].fate, chase["Hound"].follows) == ("escaped", ["Ash"])
    assert chase.turn == "Warden"


def test_l21_a_pursuer_whose_quarry_is_gone_is_out():
    chase = play(parted(lead=4), "sprint --roll 12,2", "sprint --roll 7,7")
    assert (chase.turn, chase["Warden"].reason) == ("Hound", "has nobody left to follow")


def test_l21_several_can_turn_off_together_but_not_all():
    chase = pursuit(quarry=["Bree", "Cole"])
    with pytest.raises(ChaseError, match="some of the quarry must keep"):
        chase.do("split Ash Bree Cole")
    assert play(chase, "split b c", "follow Cole")["Warden"].follows == ["Bree", "Cole"]


def test_l22_the_main_pursuers_one_roll_is_compared_with_each_quarry():
    chase = hunted(quarry={"Bree": {}, "Cole": {"pace": 0.5}})
    assert leads(play(chase, "sprint --roll 7,3,11,6")) == [1, 3, 1]


def test_l22_helpers_declare_first_and_give_one_die_at_most_for_one_round():
    chase = hunted(pursuers=["Hound", "Moll"])
    with pytest.raises(ChaseError, match="Warden is the main pursuer"):
        chase.do("sprint")
    assert [chase.do("assist").who for _ in range(2)] == ["Moll", "Hound"]
    assert (chase.turn, asked(chase, "sprint")[0]) == ("Warden", "3D6 (best 2)")
    assert offer(play(chase, "sprint --roll 7,7"), "sprint").terms == "+0 vs +0"
    play(chase, "sprint --roll 7,7", "call --roll 2", "call --roll 2")
    assert asked(chase, "sprint")[0] == "2D6"


def test_l22_a_helper_may_take_a_shortcut_and_takes_over_from_one_who_is_out():
    chase = play(hunted(pursuers=["Hound"]), "shortcut --roll 12,9,7")
    assert (leads(chase), chase["Ash"].blocker) == ([1], None)
    assert play(chase, "fate Warden out").sentence.startswith("Ash leads Hound")


def test_l14_g5_whoever_grapples_one_of_several_stays_with_the_captive():
    chase = play(hunted(quarry=["Bree"], lead=1), "tackle Ash --roll 8,7")
    assert [person.fate for person in chase] == ["caught", "escaped", None]


def flanked(**more):
    chase = hunted(pursuers={"Hound": {"anima": 1, "skills": {"Navigation": 2}}}, **more)
    return play(chase, "flank --roll 9", "sprint --roll 7,7")


@pytest.mark.parametrize(("flanking", "threshold"), [(None, 4), ("raises", 6)])
def test_l23_a_flank_shifts_the_threshold_and_makes_a_blocker(flanking, threshold):
    ash = flanked(flanking=flanking)["Ash"]
    assert (ash.threshold, ash.blocker) == (threshold, "Hound")


def test_l23_a_flank_is_tn_12_and_for_a_second_pursuer():
    chase = play(hunted(pursuers=["Hound"]), "flank --roll 11")
    assert (chase["Ash"].threshold, chase["Ash"].blocker) == (5, None)
    with pytest.raises(ChaseError, match="second pursuer"):
        chase.do("flank")


def test_l23_nobody_escapes_while_blocked():
    assert leads(flanked(lead=4)) == [3]
    chase = flanked()
    with pytest.raises(ChaseError, match="Hound bars the way"):
        chase.do("blend")
    assert (leads(play(chase, "sprint --roll 12,2")), chase.outcome) == ([3], None)


@pytest.mark.parametrize(("rolls", "lead", "blocker"), [("8,7", 2, None), ("7,7", 1, "Hound")])
def test_l23_getting_past_takes_a_turn_and_failing_costs_1(rolls, lead, blocker):
    chase = play(flanked(), f"get-past --roll {rolls}")
    ash = chase["Ash"]
    assert (ash.lead, ash.blocker, ash.threshold, chase.turn) == (lead, blocker, 4, "Hound")


def test_l23_each_pursuer_flanks_once_and_the_threshold_shifts_once():
    chase = play(hunted(pursuers=["Hound", "Moll"]), "flank --roll 12", "flank --roll 12")
    play(chase, "sprint --roll 7,7", "get-past --roll 12,2")
    assert (chase["Ash"].threshold, chase["Ash"].blocker) == (4, "Moll")
    with pytest.raises(ChaseError, match="already flanked"):
        chase.do("flank")


@pytest.mark.parametrize("together", [False, True])
def test_l24_the_rearguard_is_caught_and_the_others_gain_2(together):
    chase = play(pursuit(quarry=["Bree", "Cole"], together=together), "rearguard")
    assert (chase["Ash"].fate, leads(chase)[1:], chase.outcome) == ("caught", [4, 4], None)
    assert play(chase, "fate Ash escaped")["Ash"].fate == "escaped"
    with pytest.raises(ChaseError, match="runs alone"):
        pursuit().do("rearguard")


@pytest.mark.parametrize(
    ("ash", "warden", "terms"),
    [
        ({"mount": {"pace": 5}}, RIDER, "+3 vs +0"),
        ({"mount": {"pace": 4}}, RIDER, "+3 vs +0"),
        ({"mount": {"pace": 3.9}}, RIDER, "+2 vs +0"),
        ({"mount": {"pace": 3}}, RIDER, "+2 vs +0"),
        ({"mount": {"pace": 2.1}}, RIDER, "+1 vs +0"),
        (RIDER, RIDER, "+0 vs +0"),
        ({}, RIDER, "+0 vs +3"),
        ({"pace": 0.2}, {"pace": 0.3}, "+0 vs +2"),
    ],
)
def test_l25_the_faster_side_adds_to_pursuit_checks(ash, warden, terms):
    chase = pursuit(ash, warden)
    assert (offer(chase, "sprint").terms, offer(chase, "cover").terms) == (terms, "+0 vs +0")


@pytest.mark.parametrize(("game", "target", "lead"), [(hunted, "Ash", 1), (pursuit, "Warden", 3)])
def test_l26_a_mounted_attack_resolves_as_a_shot_at_lead_2_or_less(game, target, lead):
    armed = RIDER | {"damage": 2}
    chase = play(game(armed, armed), "attack --roll 10")
    assert (chase[target].wounds, leads(chase)) == (2, [lead])
    with pytest.raises(ChaseError, match="Needs Lead 2 or less"):
        game(armed, armed, lead=3).do("attack")


@pytest.mark.parametrize(
    ("game", "roll", "lead"), [(pursuit, 10, 2), (pursuit, 9, 1), (hunted, 9, 3)]
)
def test_l26_a_refusal_moves_the_lead_against_the_rider(game, roll, lead):
    assert leads(play(game(RIDER, RIDER), f"vault --roll {roll}")) == [lead]


def test_l26_a_mount_that_falls_throws_its_rider():
    ash = play(pursuit(RIDER), "vault --falls --roll 9")["Ash"]
    assert (ash.lead, ash.wounds, ash.mount) == (1, 1, None)


@pytest.mark.parametrize(("roll", "lead"), [(10, 2), (9, 3)])
def test_l7_l26_a_rider_vaults_the_quarrys_obstacle_and_still_has_the_turn(roll, lead):
    chase = play(pursuit(warden=RIDER), "obstacle --roll 10")
    assert list(map(str, chase.legal_actions)) == ["vault"]
    assert (leads(play(chase, f"vault --roll {roll}")), chase.turn) == ([lead], "Warden")
    assert "sprint" in chase.legal_actions


@pytest.mark.parametrize(("game", "rider", "lead"), [(pursuit, "Warden", 2), (hunted, "Ash", 0)])
def test_l26_an_unseated_rider_takes_a_wound_and_gives_up_1_lead(game, rider, lead):
    chase = play(game(RIDER, RIDER, lead=1), "unseat --roll 8,7")
    assert (chase[rider].wounds, chase[rider].mount, leads(chase)) == (1, None, [lead])
    chase = play(game(RIDER, RIDER, lead=1), "unseat --roll 7,7")
    assert (chase[rider].wounds, chase[rider].pace, leads(chase)) == (0, 2, [1])
    with pytest.raises(ChaseError, match="Needs Lead 1 or less"):
        game(RIDER, RIDER).do("unseat")


def test_l26_spurring_adds_2_and_tires_the_mount_by_the_thresholds_of_l19():
    chase = play(pursuit(RIDER, RIDER), "spur --roll 9,7", "sprint --roll 7,7")
    assert (leads(chase), chase["Ash"].mount.exhaustion, chase["Ash"].exhaustion) == ([3], 1, 0)
    terms = []
    for _ in range(4):
        play(chase, "spur --roll 7,7", "sprint --roll 7,7")
        terms.append(offer(chase, "sprint").terms)
    assert terms == ["+0 vs +0", "−2 vs +0", "−2 vs +0", "+0 vs +3"]
    with pytest.raises(ChaseError, match="on foot"):
        chase.do("spur")


def test_l19_the_last_pursuer_on_one_trail_collapses_and_the_other_pursuit_goes_on():
    chase = play(parted(), "set Warden exhaustion 5")
    assert (chase["Ash"].fate, chase.turn) == ("escaped", "Bree")
    assert idle(chase).round == 2
