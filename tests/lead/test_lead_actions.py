"""The special actions of the quarry and of the pursuer."""

import pytest
from pursuits import asked, hunted, idle, offer, play, pursuit

from chase_widgets import ChaseError

# Every value is different, so that a wrong attribute or skill shows in the sum.
SKILLS = ["Athletics", "Stealth", "Notice", "Deception", "Ambush", "Survival", "Navigation"]
SKILLS += ["Ranged", "Persuasion", "Melee", "Animal Handling"]
ABLE = {"forma": -10, "anima": 2, "umbra": 14, "damage": 1, "mount": True}
ABLE["skills"] = {name: n for n, name in enumerate(SKILLS, 1)}


@pytest.mark.parametrize(
    ("rule", "command", "terms"),
    [
        ("L6", "cover", "+4 vs +5"),
        ("L7", "obstacle", "−9 vs TN 10"),
        ("L8", "leap", "−9 vs TN 12"),
        ("L9", "blend", "+18 vs TN 12"),
        ("L10", "ambush", "+19 vs +5"),
        ("L11", "track", "+8 vs TN 10"),
        ("L12", "shortcut", "+9 vs TN 12"),
        ("L13", "shoot", "−2 vs TN 10"),
        ("L14", "tackle", "−9 vs −9"),
        ("L15", "call", "+23 vs TN 8"),
        ("L26", "attack", "+0 vs TN 10"),
        ("L26", "vault", "+1 vs TN 10"),
        ("L26", "unseat", "−9 vs −9"),
    ],
)
def test_each_action_rolls_its_own_attribute_and_skill(rule, command, terms):
    chase = (hunted if int(rule[1:]) > 10 else pursuit)(ABLE, ABLE, lead=1)
    shown = [*chase.view().frame["buttons"], *chase.presenter.more()]
    assert next(button["terms"] for button in shown if button["command"] == command) == terms
    assert chase.do(f"{command} --force").rules[0] == rule


@pytest.mark.parametrize(("rolls", "lead", "seen"), [("8,7", 4, False), ("7,7", 1, True)])
def test_l6_cover_gains_2_and_breaks_sight_or_loses_1_and_a_tie_fails(rolls, lead, seen):
    ash = play(pursuit(), f"cover --roll {rolls}")["Ash"]
    assert (ash.lead, ash.in_sight) == (lead, seen)


@pytest.mark.parametrize(("rolls", "lead"), [("10,9", 3), ("10,10", 2), ("9", 2)])
def test_l7_the_pursuer_overcomes_an_obstacle_as_their_turn_begins_or_loses_1(rolls, lead):
    chase = pursuit()
    step = chase.do(f"obstacle --roll {rolls}")
    assert (chase["Ash"].lead, chase.turn, len(step.rolls)) == (
        lead,
        "Warden",
        rolls.count(",") + 1,
    )
    assert len(play(chase, "sprint --roll 7,7").do("sprint --roll 7,7").rolls) == 2  # it is gone


def test_l7_an_obstacle_can_be_the_escape():
    assert play(pursuit(lead=4), "obstacle --roll 10,2").outcome.kind == "escaped"


@pytest.mark.parametrize(("roll", "lead", "wounds"), [(12, 3, 0), (11, 1, 1)])
def test_l8_a_leap_gains_2_or_costs_a_wound(roll, lead, wounds):
    ash = play(pursuit(terrain="rooftops", lead=1), f"leap --roll {roll}")["Ash"]
    assert (ash.lead, ash.wounds) == (lead, wounds)


def test_l8_away_from_rooftops_a_leap_needs_a_gap_of_tn_12_or_more():
    chase = pursuit({"forma": 4})
    with pytest.raises(ChaseError, match=r"no gap.*L8.*--tn 12"):
        chase.do("leap")
    with pytest.raises(ChaseError, match="from 12"):
        chase.do("leap --tn 11")
    assert asked(chase, "leap --tn 14") == ("2D6", "10 or more")


def test_l9_blending_in_ends_the_pursuit():
    assert play(pursuit(), "blend --roll 12").outcome.kind == "escaped"


def test_l9_a_failure_gives_the_pursuer_a_die_for_the_next_round_only():
    chase = play(pursuit(), "blend --roll 11")
    assert (chase["Ash"].lead, asked(chase, "sprint")[0]) == (2, "2D6")
    play(chase, "sprint --roll 7,7")
    assert offer(chase, "sprint").terms == "+0 vs 3D6 (best 2) +0"
    assert asked(play(chase, "sprint --roll 7,7"), "sprint")[0] == "3D6 (best 2)"
    assert offer(play(chase, "sprint --roll 7,7"), "sprint").terms == "+0 vs +0"


def test_l10_an_ambush_that_is_won_swaps_the_roles_at_lead_1():
    chase = play(pursuit(objectives={"quarry": "get home"}), "ambush --roll 8,7")
    assert [str(action) for action in chase.legal_actions] == ["fight won", "fight lost"]
    chase.do("fight won")
    ash, warden = chase["Ash"], chase["Warden"]
    assert (ash.side, warden.side, warden.lead, chase.turn) == ("pursuer", "quarry", 1, "Warden")
    assert not chase.view().frame["objectives"]
    assert play(chase, "sprint --roll 2,7").outcome.reason.startswith("Warden was caught")
    assert play(chase, "undo", "undo")["Ash"].side == "quarry"


@pytest.mark.parametrize("commands", [["ambush --roll 7,7"], ["ambush --roll 8,7", "fight lost"]])
def test_l10_a_failed_ambush_or_a_lost_fight_is_lead_0(commands):
    chase = play(pursuit(), *commands)
    assert (chase["Ash"].lead, chase.outcome.kind) == (0, "caught")


def test_l10_an_ambush_needs_lead_2_or_less_and_a_fight_needs_an_ambush():
    with pytest.raises(ChaseError, match="Needs Lead 2 or less"):
        pursuit(lead=3).do("ambush")
    with pytest.raises(ChaseError, match="no ambush"):
        pursuit().do("fight won")


def test_l10_in_a_group_everyone_changes_sides_and_the_winner_leads_the_hunt():
    chase = pursuit(quarry=["Bree"], pursuers=["Hound"])
    play(chase, "sprint --roll 7,7", "ambush --roll 12,2", "fight won")
    assert [(p.name, p.lead) for p in chase if p.side == "quarry"] == [("Warden", 1), ("Hound", 1)]
    assert chase.sentence.startswith("Warden leads Bree by 1")


def hidden():
    return play(pursuit(warden={"damage": 2}, lead=1), "cover --roll 12,2")


@pytest.mark.parametrize(("roll", "lead", "seen"), [(10, 3, True), (9, 4, False)])
def test_l11_tracking_resumes_the_pursuit_or_loses_1(roll, lead, seen):
    ash = play(hidden(), f"track --roll {roll}")["Ash"]
    assert (ash.lead, ash.in_sight) == (lead, seen)


def test_l11_until_then_the_pursuer_cannot_close_and_the_quarry_loses_nothing():
    chase = hidden()
    assert [str(action) for action in chase.legal_actions] == ["call", "track", "parley"]
    assert play(chase, "call --roll 2", "sprint --roll 2,12")["Ash"].lead == 3
    assert play(chase, "call --roll 2", "sprint --roll 11,7")["Ash"].lead == 4
    with pytest.raises(ChaseError, match="still in sight"):
        hunted().do("track")


@pytest.mark.parametrize(("rolls", "lead"), [("12,9,7", 1), ("12,8,7", 2), ("11", 4)])
def test_l12_a_shortcut_is_a_pursuit_check_at_plus_2_or_gives_away_2(rolls, lead):
    chase = play(hunted(), f"shortcut --roll {rolls}")
    assert (chase["Ash"].lead, chase.turn) == (lead, "Ash")


@pytest.mark.parametrize(
    ("lead", "dice"), [(1, "2D6"), (2, "2D6"), (3, "3D6 (worst 2)"), (4, "3D6 (worst 2)")]
)
def test_l1_l13_a_shot_is_at_disadvantage_from_lead_3(lead, dice):
    chase = hunted({"defense": 8}, {"damage": 1}, lead=lead)
    assert asked(chase, "shoot") == (dice, "8 or more")


@pytest.mark.parametrize(
    ("damage", "rolls", "wounds", "lead"),
    [(1, "10", 1, 4), (2, "10", 2, 3), (3, "10", 3, 3), ("1D6", "10,4", 4, 2), (4, "9", 0, 4)],
)
def test_l13_a_hit_takes_1_lead_for_each_full_2_wounds(damage, rolls, wounds, lead):
    chase = hunted({"max_wounds": 9}, {"damage": damage}, lead=4)
    ash = play(chase, f"shoot --roll {rolls}")["Ash"]
    assert (ash.wounds, ash.lead) == (wounds, lead)


def test_l13_a_shot_needs_a_sheet_that_states_damage():
    with pytest.raises(ChaseError, match=r"no damage \(L13\). Type set Warden damage"):
        hunted().do("shoot")


@pytest.mark.parametrize(("rolls", "lead", "fate"), [("8,7", 0, "caught"), ("7,7", 2, None)])
def test_l14_a_tackle_grapples_or_gives_away_1(rolls, lead, fate):
    ash = play(hunted(lead=1), f"tackle --roll {rolls}")["Ash"]
    assert (ash.lead, ash.fate) == (lead, fate)
    with pytest.raises(ChaseError, match="Needs Lead 1 or less"):
        hunted(lead=2).do("tackle")


def test_l14_g5_one_tackle_is_the_only_step_after_a_capture():
    chase = play(hunted(lead=1), "sprint --roll 11,7")
    with pytest.raises(ChaseError, match="over"):
        chase.do("sprint")
    assert play(chase, "tackle --roll 8,7").outcome.reason == "Ash was caught: grappled by Warden."
    with pytest.raises(ChaseError, match="over"):
        chase.do("tackle")


@pytest.mark.parametrize(
    ("game", "rolls", "turn"), [(hunted, "11,7", "Ash"), (pursuit, "7,11", "Warden")]
)
def test_l14_missing_that_tackle_reopens_the_pursuit_at_lead_1(game, rolls, turn):
    chase = play(game(lead=1), f"sprint --roll {rolls}", "tackle --roll 7,7")
    assert (chase.outcome, chase["Ash"].lead, chase["Ash"].fate, chase.turn) == (
        None,
        1,
        None,
        turn,
    )


@pytest.mark.parametrize(("roll", "terms"), [(8, "+0 vs +2"), (7, "+0 vs +0")])
def test_l15_a_call_for_help_adds_2_to_the_next_check_only(roll, terms):
    chase = play(hunted(), f"call --roll {roll}")
    assert offer(chase, "sprint").terms == terms
    assert offer(idle(chase), "sprint").terms == "+0 vs +0"


@pytest.mark.parametrize(("game", "command"), [(pursuit, "shortcut"), (hunted, "cover")])
def test_each_side_keeps_to_its_own_actions(game, command):
    with pytest.raises(ChaseError, match=f"{command} is for a"):
        game().do(command)
