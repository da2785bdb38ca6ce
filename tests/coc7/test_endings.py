"""X1, X2 and G2-G5."""

import pytest
from keeper import CAR, FAIL, MUD, PASS, WALL, asked, each, face_to_face, play, refused, started

from chase_widgets import ChaseError

JONAH = {"Jonah": {"dex": 60, "at": "p5"}}


def test_x1_hiding_needs_a_lead_and_is_for_the_quarry():
    chase = face_to_face()
    refused(chase, "hide", "Only a quarry")
    play(chase, "end-turn")
    refused(chase, "hide", "needs a lead")


@pytest.mark.parametrize(("roll", "hidden"), [(30, True), (31, False)])
def test_x1_hiding_is_stealth_at_the_keepers_difficulty_and_ends_the_turn(roll, hidden):
    chase = started({"mov": 10, "skills": {"Stealth": 60}})
    play(chase, ("hide --difficulty hard", roll))
    assert (chase["Vera"].hidden, chase.turn, chase.outcome) == (hidden, "Cultist", None)


@pytest.mark.parametrize(
    ("drive", "stealth", "roll", "hidden"),
    [(60, 40, 47, False), (40, 60, 47, False), (60, 40, 40, True)],
)
def test_x1_worked_case_hiding_a_car(drive, stealth, roll, hidden):
    chase = started(CAR | {"skills": {"Drive Auto": drive, "Stealth": stealth}})
    play(chase, ("hide", roll))
    assert chase["Vera"].hidden == hidden


def test_x1_a_failed_search_loses_the_quarry_and_their_passengers():
    chase = started(CAR | {"at": "p1"}, quarry={"Jonah": {"rides_with": "Vera", "dex": 10}})
    play(chase, ("hide", PASS))
    assert asked(chase, "move") == ("Cultist", "1D100", "25 or less")
    play(chase, ("move", 26))
    assert each(chase, "fate") == {"Vera": "escaped", "Jonah": "escaped", "Cultist": None}


def test_x1_a_successful_search_is_contact_and_nobody_searches_twice():
    chase = started({"at": "p1"}, {"mov": 9}, pursuers={"Porter": {"dex": 30, "at": "p0"}})
    play(chase, "place Cultist p0", ("hide", PASS), ("move", 25))
    assert (chase["Vera"].hidden, chase.outcome) == (False, None)
    assert "maneuver Vera --goal grab" in chase.legal_actions
    play(chase, "end-turn", "move")


def test_x1_the_hidden_cannot_be_shot():
    chase = started(cultist={"weapons": {"rifle": {"skill": "Rifle", "damage": "2D6"}}})
    play(chase, ("hide", PASS))
    refused(chase, "shoot Vera", "X1")


@pytest.mark.parametrize(("past", "step"), [({}, "move"), ({2: WALL}, ("move", FAIL))])
def test_x1_moving_gives_it_up(past, step):
    chase = started(past=past)
    play(chase, ("hide", PASS), "end-turn", step)
    assert not chase["Vera"].hidden


@pytest.mark.parametrize("dex", [40, 90])
def test_x1_the_pursuer_has_three_turns_to_arrive(dex):
    chase = started(cultist={"dex": dex})
    play(chase, *["end-turn"] * (dex > 70), ("hide", PASS))
    turns = [play(chase, "end-turn").who for _ in range(5)]
    assert (turns.count("Cultist"), chase.outcome.kind) == (3, "escaped")


def test_x2_reaching_a_safe_location_is_escape_with_its_reason():
    chase = started({"mov": 10}, safe=3)
    play(chase, "move")
    assert chase.outcome == ("escaped", "Vera escaped: reached p3.")


def test_x2_a_failed_hazard_still_reaches_safety():
    chase = started(past={2: MUD}, safe=3)
    play(chase, ("move", FAIL, 3))
    assert chase.outcome.kind == "escaped"


def test_x2_a_passenger_is_safe_there_even_if_the_driver_goes_down():
    rider = {"Jonah": {"rides_with": "Vera", "dex": 10}}
    chase = started(CAR | {"hp": 2}, quarry=rider, past={2: MUD}, safe=3)
    play(chase, ("move", FAIL, 1, 3, 1))
    assert each(chase, "fate") == {"Vera": "caught", "Jonah": "escaped", "Cultist": None}


def test_x2_the_trail_is_lost_at_the_stated_lead_over_the_nearest_pursuer():
    chase = started({"mov": 10}, lose_trail=4)
    play(chase, "move")
    assert chase.outcome is None
    play(chase, "move")
    assert chase.outcome.kind == "escaped"


def test_x2_otherwise_no_lead_is_enough_without_the_keepers_word():
    chase = started({"at": "p10"})
    play(chase, "move")
    assert chase.outcome is None
    play(chase, "fate Vera escaped")
    assert chase.outcome.kind == "escaped"


@pytest.mark.parametrize(
    ("rolls", "why"),
    [([0], "cannot show"), ([101], "cannot show"), ([FAIL, 4], "1D3"), ([PASS, 1], "one roll")],
)
def test_g2_dice_that_cannot_be_change_nothing(rolls, why):
    chase = started(past={2: MUD})
    with pytest.raises(ChaseError, match=why):
        chase.do("move", rolls=rolls)
    assert (chase["Vera"].position, len(chase.log)) == (2, 1)


def test_g2_every_roll_of_a_step_can_be_asked_for_and_is_one_undo():
    chase = started(past={2: MUD | {"damage": "1D6+1"}})
    for command in ("dice ask", "move", "roll 81", "roll 2", "roll 3"):
        chase.do(command)
    assert (chase["Vera"].hp, chase["Vera"].debt, chase.pending) == (9, 3, None)
    chase.undo()
    assert (chase["Vera"].hp, chase["Vera"].position) == (12, 2)


def test_g3_objectives_are_shown_and_optional():
    aims = {"quarry": "reach the train", "pursuers": "get the ledger"}
    shown = started(objectives=aims).view().frame["objectives"]
    assert shown == [("reach the train", "quarry"), ("get the ledger", "pursuer")]
    assert started().view().frame["objectives"] == []


@pytest.mark.parametrize(
    ("settings", "steps", "sentence"),
    [
        ({}, [], "Vera is two locations ahead of Cultist, with p3 next."),
        ({"vera": {"mov": 9}}, ["move"], "Vera is three locations ahead of Cultist, with p4 next."),
        ({"gap": 1}, ["end-turn"], "Cultist is one location behind Vera, with p1 next."),
        ({"past": {2: MUD}}, [], "Vera is two locations ahead of Cultist, with the mud next."),
        (
            {"past": {2: WALL}},
            [],
            "Vera is two locations ahead of Cultist, with the wall in the way.",
        ),
        ({"safe": 3}, [], "Vera is two locations ahead of Cultist, with the safety of p3 next."),
        ({"gap": 0}, [], "Vera is in the same location as Cultist, with p1 next."),
        ({"gap": 0}, ["attack Cultist"], "Cultist must dodge Vera's attack, or fight back."),
        (
            {"start": "p11"},
            [],
            "Vera is two locations ahead of Cultist, at the end of the known route.",
        ),
        ({}, [("hide", PASS)], "Cultist is two locations behind Vera (in hiding), with p1 next."),
    ],
)
def test_g4_one_sentence_gives_the_gap_and_what_is_next(settings, steps, sentence):
    chase = started(**settings)
    for step in steps:
        play(chase, step)
    assert chase.sentence == sentence


def test_g5_each_quarry_has_a_fate_and_the_last_ends_the_chase():
    chase = started({"at": "p2"}, quarry=JONAH, safe=3)
    play(chase, "move")
    assert (chase["Vera"].fate, chase.outcome, chase.turn) == ("escaped", None, "Jonah")
    play(chase, "fate Jonah caught")
    assert (chase.outcome.kind, chase.turn) == ("mixed", None)
    assert all(chase[name].reason for name in ("Vera", "Jonah"))
    refused(chase, "move", "G5")


def test_g5_when_the_last_pursuer_holds_a_captive_the_rest_escape():
    chase = face_to_face(quarry=JONAH)
    play(chase, "maneuver Vera --goal grab", ("dodge", PASS, FAIL))
    assert each(chase, "fate") == {"Vera": "caught", "Jonah": "escaped", "Cultist": None}
