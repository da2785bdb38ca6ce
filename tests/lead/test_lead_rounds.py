"""The Lead, the round, the Sprint, endurance and the ways to end."""

import pytest
from pursuits import asked, hunted, idle, offer, play, pursuit

from chase_widgets import Chase, ChaseError


def test_l1_the_gauge_names_each_lead():
    stops = [(stop.figure, stop.label) for stop in pursuit().view().map.stops]
    labels = ["caught", "arm's reach", "short", "medium", "long", "escaped"]
    assert stops == list(zip("012345", labels, strict=True))


@pytest.mark.parametrize(
    ("lead", "rolls", "kind"), [(4, "11,7", "escaped"), (3, "11,7", None), (1, "7,11", "caught")]
)
def test_l1_lead_0_is_capture_and_5_is_escape(lead, rolls, kind):
    chase = play(pursuit(lead=lead), f"sprint --roll {rolls}")
    assert (chase.outcome and chase.outcome.kind) == chase["Ash"].fate == kind


@pytest.mark.parametrize(("lead", "rolls", "after"), [(1, "2,12", 0), (4, "12,2", 5)])
def test_l1_lead_stays_on_the_gauge(lead, rolls, after):
    assert play(pursuit(lead=lead), f"sprint --roll {rolls}")["Ash"].lead == after


def test_l1_a_lunge_reaches_at_lead_1_only():
    armed = {"damage": 1}
    assert play(hunted(warden=armed, lead=1), "attack --roll 10")["Ash"].wounds == 1
    with pytest.raises(ChaseError, match=r"Needs Lead 1 or less.*L1"):
        hunted(warden=armed, lead=2).do("attack")


@pytest.mark.parametrize("lead", [1, 2, 3, 4])
def test_l2_the_starting_lead(lead):
    assert pursuit(lead=lead, started=False)["Ash"].lead == lead
    chase = pursuit(lead=lead)
    assert (chase["Ash"].lead, chase.round, chase.outcome) == (lead, 1, None)


def test_l2_a_start_at_0_opens_on_the_tackle():
    chase = pursuit(lead=0)
    assert (chase.outcome.kind, [str(a) for a in chase.legal_actions]) == ("caught", ["tackle"])
    chase.do("tackle --roll 5,9")
    assert (chase.outcome, chase["Ash"].lead, chase.turn, chase.round) == (None, 1, "Ash", 1)


@pytest.mark.parametrize(("lead", "terrain"), [(5, "urban streets"), (3, "market"), (9, "water")])
def test_l2_a_start_at_the_threshold_is_refused_with_its_line(lead, terrain):
    text = f"rules: lead\nterrain: {terrain}\nlead: {lead}\nquarry: Ash\npursuers: Warden"
    with pytest.raises(ChaseError, match=rf"Line 3: .*threshold for {terrain}.*L2"):
        Chase.from_yaml(text)


@pytest.mark.parametrize(
    ("ash", "warden", "first"), [(2, 1, "Ash"), (1, 2, "Warden"), (1, 1, "Ash")]
)
def test_l3_higher_initiative_goes_first_and_the_quarry_on_a_tie(ash, warden, first):
    chase = pursuit({"initiative": ash}, {"initiative": warden})
    assert chase.turn == first
    assert (idle(chase).turn, chase.round) == (first, 2)


def test_l3_a_side_acts_together_on_its_best_initiative():
    chase = pursuit(warden={"initiative": 2}, quarry={"Bree": {"initiative": 3}})
    play(chase, "sprint --roll 7,7", "sprint --roll 7,7", "sprint --roll 7,7,7")
    assert [step.who for step in chase.log[1:]] == ["Bree", "Ash", "Warden"]


def test_l3_a_special_action_takes_the_sprints_place():
    assert play(pursuit(), "obstacle --roll 2").turn == "Warden"


def test_l3_terrain_comes_before_endurance():
    chase = idle(pursuit(terrain="vertical"), 5, then="12,12")
    idle(chase, then="2,12,12,2")
    ash, warden = chase["Ash"], chase["Warden"]
    assert (ash.wounds, ash.exhaustion, warden.wounds, warden.exhaustion) == (1, 0, 0, 1)


def test_l4_the_worked_case_15_against_8_at_lead_2_is_lead_3():
    chase = pursuit({"forma": 2, "skills": {"Athletics": 2}}, {"forma": 1})
    step = chase.do("sprint", rolls=[11, 7])
    assert chase["Ash"].lead == 3
    assert "= 15" in repr(step)
    assert "= 8" in repr(step)


@pytest.mark.parametrize(
    ("mine", "theirs", "steps"),
    [
        (7, 7, 0),
        (10, 7, 0),
        (7, 10, 0),
        (11, 7, 1),
        (7, 11, -1),
        (9, 2, 1),
        (10, 2, 2),
        (2, 10, -2),
    ],
)
def test_l4_either_side_wins_one_step_for_each_full_4_points(mine, theirs, steps):
    command, where = f"sprint --roll {mine},{theirs}", {"lead": 3, "terrain": "open plains"}
    assert play(pursuit(**where), command)["Ash"].lead == 3 + steps
    assert play(hunted(**where), command)["Ash"].lead == 3 - steps


def test_l4_a_hunt_rolls_anima_and_pursuit():
    ash = {"forma": 5, "anima": 1, "skills": {"Athletics": 4, "Pursuit": 2}}
    assert offer(pursuit(ash, {"anima": 2}, hunt=True), "sprint").terms == "+3 vs +2"
    assert offer(pursuit(ash, {"anima": 2}), "sprint").terms == "+9 vs +0"


@pytest.mark.parametrize(
    ("ash", "warden", "advice"), [(2, 1, "narrate"), (1, 2, "one chance"), (1.9, 1, "")]
)
def test_l5_twice_the_pace_brings_advice_at_set_up(ash, warden, advice):
    chase = pursuit({"pace": ash}, {"pace": warden}, started=False)
    assert advice in chase.view().frame["subheading"]
    assert ("L5" in chase.do("start").rules) == bool(advice)
    assert chase.outcome is None


def test_l19_endurance_begins_in_round_6_with_forma_alone_at_tn_10():
    fit = {"forma": 2, "skills": {"Athletics": 3}}
    chase = idle(pursuit(fit, fit), 5)
    assert [len(step.rolls) for step in chase.log[1:]] == [2] * 10
    idle(chase, then="7,8")
    assert (chase["Ash"].exhaustion, chase["Warden"].exhaustion, chase.round) == (1, 0, 7)


@pytest.mark.parametrize(
    ("exhaustion", "terms"), [(2, "+0 vs +0"), (3, "−2 vs +0"), (4, "−2 vs +0")]
)
def test_l19_from_3_exhaustion_pursuit_checks_take_2_off_and_endurance_does_not(exhaustion, terms):
    chase = idle(idle(pursuit(), 5), exhaustion, then="9,10")
    assert offer(chase, "sprint").terms == terms
    assert asked(chase, "obstacle")[1] == "10 or more"
    assert idle(chase, then="10,10")["Ash"].exhaustion == exhaustion


@pytest.mark.parametrize(
    ("rolls", "kind"), [("2,12", "caught"), ("12,2", "escaped"), ("2,2", "escaped")]
)
def test_l19_l20_whoever_collapses_at_5_loses_and_a_tie_is_an_escape(rolls, kind):
    chase = idle(idle(pursuit(), 5), 4, then="2,2")
    assert chase.outcome is None
    assert idle(chase, then=rolls).outcome.kind == kind
    assert "exhaustion" in chase.outcome.reason


def test_l20_a_parley_takes_both_sides():
    chase = play(pursuit(), "parley")
    assert (chase.outcome, chase.turn) == (None, "Warden")
    assert play(chase, "parley").outcome == ("ended", "Ash and Warden agreed to a parley.")


def test_l20_an_offer_of_parley_lapses():
    chase = play(pursuit(), "parley", "sprint --roll 7,7", "sprint --roll 7,7", "parley")
    assert chase.outcome is None
    assert play(chase, "parley").outcome.kind == "ended"


@pytest.mark.parametrize(
    ("command", "kind", "reason"),
    [
        (
            "impasse Ash locked gate",
            "caught",
            "Ash was caught: found no way round the locked gate.",
        ),
        (
            "impasse Warden",
            "escaped",
            "Ash escaped: Warden found no way round an impassable barrier.",
        ),
        ("intervene the night watch", "ended", "The night watch intervened."),
        ("perish Ash fell into lava", "ended", "Ash fell into lava and died."),
        ("perish Warden", "escaped", "Ash escaped: Warden died."),
    ],
)
def test_l20_a_barrier_a_third_party_or_a_death_ends_it(command, kind, reason):
    chase = pursuit()
    step = chase.do(command)
    assert (chase.outcome, step.ruling, step.rules[0]) == ((kind, reason), True, "L20")
    assert not chase.legal_actions
    assert play(chase, "reopen").outcome is None


def test_l20_the_rest_run_on_after_a_death():
    chase = play(pursuit(quarry=["Bree"], lead=4), "perish Ash", "sprint --roll 12,2")
    assert chase.outcome == ("mixed", "Bree escaped: the Lead reached 5. Ash died.")


@pytest.mark.parametrize(("sheet", "falls"), [({}, 3), ({"max_wounds": 1}, 1)])
def test_l27_a_quarry_is_caught_at_max_wounds(sheet, falls):
    chase = pursuit(sheet, terrain="rooftops")
    for _ in range(falls - 1):
        play(chase, "leap --roll 2", "sprint --roll 7,7")
    assert play(chase, "leap --roll 2").outcome.kind == "caught"
    assert not chase.legal_actions


def test_l27_a_pursuer_is_out_at_max_wounds():
    chase = idle(pursuit(terrain="vertical"), 3, then="12,2")
    assert (chase["Warden"].wounds, chase.outcome.kind) == (3, "escaped")


def test_g4_the_sentence_gives_the_lead_and_what_comes_next():
    assert pursuit().sentence == "Ash leads Warden by 2, with three more needed to get away."
    assert pursuit(terrain="rooftops").sentence.endswith("one good leap from getting away.")
