"""M1-M7."""

import pytest
from keeper import (
    CAR,
    FAIL,
    MUD,
    PASS,
    WALL,
    buttons,
    each,
    marks,
    offer,
    play,
    refused,
    solid,
    started,
)

from chase_widgets import Chase

FORK = [["p2", "lane", "yard", "p4"]]


def test_m1_one_action_moves_one_location_and_the_last_ends_the_turn():
    chase = started({"mov": 9})
    play(chase, "move")
    assert (chase["Vera"].position, chase["Vera"].actions_left, chase.turn) == (3, 1, "Vera")
    play(chase, "move")
    assert (chase["Vera"].position, chase["Vera"].actions_left, chase.turn) == (4, 0, "Cultist")


def test_m1_moving_is_not_compulsory_and_unspent_actions_lapse():
    chase = started({"mov": 10})
    play(chase, "end-turn", "end-turn")
    assert (chase.round, chase["Vera"].position, chase["Vera"].actions_left) == (2, 2, 3)


def test_m1_a_move_goes_only_next_door():
    refused(started({"mov": 10}), "move --to p4", r"not next to p4 \(M1\)")


def test_m2_a_delay_lasts_one_round_and_keeps_the_actions():
    chase = started({"mov": 9}, pursuers={"Porter": {"dex": 30}})
    play(chase, "delay Cultist")
    assert chase["Vera"].actions_left == 2
    turns = [play(chase, "end-turn").who for _ in range(6)]
    assert turns == ["Cultist", "Vera", "Porter", "Vera", "Cultist", "Porter"]


def test_m2_a_delay_pays_a_debt_only_once():
    chase = started({"mov": 10})
    play(chase, "set Vera debt 1", "end-turn", "end-turn", "delay Cultist", "end-turn")
    assert (chase.turn, chase["Vera"].actions_left) == ("Vera", 2)


def test_m2_no_delay_for_someone_who_has_acted_or_after_moving():
    chase = started({"mov": 9})
    play(chase, "move")
    refused(chase, "delay Cultist", "M2")
    play(chase, "end-turn")
    refused(chase, "delay Vera", "M2")


@pytest.mark.parametrize(
    ("step", "left", "said"),
    [
        ("act shouts for help", 2, "shouts for help"),
        ("act casts a ward --cost 2", 1, "casts a ward"),
        (("act casts a ward --skill Hard POW", 25), 2, "It works"),
        (("act casts a ward --skill Hard POW", 26), 2, "It fails"),
    ],
)
def test_m3_a_deed_has_a_cost_and_may_have_a_roll(step, left, said):
    chase = started({"mov": 10})
    assert said in play(chase, step).text
    assert (chase["Vera"].actions_left, chase["Vera"].position) == (left, 2)


def test_m3_a_deed_beyond_ones_means_is_refused():
    refused(started(), "act casts a ward --cost 2", r"Needs 2 actions, has 1 \(M3\)")


def test_m4_each_chooses_at_a_fork_and_the_ways_rejoin():
    chase = started(
        {"mov": 10, "at": "p2"}, quarry={"Jonah": {"dex": 60, "at": "p2"}}, branches=FORK
    )
    play(chase, "move --to lane")
    assert (chase["Vera"].location, chase["Vera"].position) == ("lane", None)
    play(chase, "move", "move", "move")
    assert each(chase, "location") == {"Vera": "p4", "Jonah": "p3", "Cultist": "p0"}


def test_m4_anyone_may_turn_back():
    chase = started()
    play(chase, offer(chase, "move --to p1").command)
    assert chase["Vera"].position == 1


def test_m4_distance_is_the_fewest_moves_and_a_pursuer_takes_them():
    chase = started({"at": "p9"}, branches=[["p0", "lane", "p8"]])
    assert "three locations ahead" in chase.sentence
    play(chase, "end-turn", "move")
    assert chase["Cultist"].location == "lane"


def test_m4_some_ways_admit_only_pedestrians():
    chase = started(CAR, branches=[["p2", {"location": "steps", "foot_only": True}, "p4"]])
    refused(chase, "move --to steps", "M4")
    play(chase, ("alight", PASS), "end-turn", "move --to steps")
    assert chase["Vera"].location == "steps"


def test_m4_a_fork_added_in_mid_play_splits_the_party_and_rejoins():
    chase = started({"mov": 9, "at": "p2"}, quarry={"Jonah": {"dex": 60, "at": "p2"}})
    play(chase, "branch p2 -> ledge -> p4", "move --to ledge", "end-turn", "move")
    assert (chase["Vera"].location, chase["Jonah"].location) == ("ledge", "p3")
    play(chase, "end-turn", "move", "end-turn", "move")
    assert chase["Vera"].location == chase["Jonah"].location == "p4"


def test_m5_the_end_of_the_route_asks_for_more_and_is_no_escape():
    chase = started({"mov": 9, "at": "p10"})
    play(chase, "move")
    assert (chase.outcome, solid(chase)) == (None, "add location")
    refused(chase, "move", "M5")
    play(chase, "add location pier", "move")
    assert chase["Vera"].location == "pier"


def test_m5_a_chase_starts_from_two_names_and_grows():
    chase = Chase.new("Vera", "Cultist")
    play(chase, ("start", 40, 40, 10, 90), "add hazard crowd", ("move", 50))
    assert (chase["Vera"].position, chase.turn) == (3, "Cultist")


def test_m6_whoever_is_carried_is_a_passenger_at_the_keepers_mov():
    chase = started({"mov": 9, "at": "p2"}, quarry={"Child": {"dex": 60, "at": "p2"}})
    play(chase, "carry Child --mov 6", "move")
    assert each(chase, "position") == {"Vera": 3, "Child": 3, "Cultist": 0}
    assert each(chase, "actions") == {"Vera": 1, "Child": 0, "Cultist": 3}
    assert chase.turn == "Child"
    refused(chase, "move", "passenger")
    play(chase, "end-turn", "end-turn", ("drop", PASS))
    assert each(chase, "mov") == {"Vera": 9, "Child": 8, "Cultist": 8}


@pytest.mark.parametrize(
    ("who", "why"), [("Vera", "themself"), ("Cultist", "other side"), ("Jonah", "elsewhere")]
)
def test_m6_only_an_ally_at_hand_is_carried(who, why):
    refused(started(quarry={"Jonah": {"dex": 60, "at": "p5"}}), f"carry {who}", why)


def test_m6_a_rear_guard_holds_the_pursuer_up():
    chase = started(quarry={"Jonah": {"dex": 60, "at": "p0", "skills": {"Brawl": 50}}})
    play(chase, "move", "maneuver Cultist --goal trip", ("dodge", PASS, FAIL, 1))
    assert (chase.round, chase.turn, chase["Cultist"].position) == (2, "Vera", 0)


def test_m7_skill_difficulty_and_cost_are_shown_beforehand():
    hazard = MUD | {"difficulty": "hard", "damage": "1D6"}
    chase = started(past={2: hazard, 5: WALL | {"hp": 9}})
    assert marks(chase)["mud"].detail == "Jump · Hard · 1D6"
    assert marks(chase)["wall"][2:4] == ("Climb", "9/9 HP")
    button = buttons(chase)["move"]
    assert (button["detail"], button["cost"], button["chance"]) == ("Hard Jump 10", 1, 0.1)


def test_m7_a_driver_is_shown_what_the_vehicle_risks():
    chase = started(CAR, past={2: MUD | {"difficulty": "hard"}})
    assert "1D6 Build" in offer(chase, "move").detail


def test_m7_everyone_is_in_exactly_one_place_as_a_pursuer_passes():
    chase = started(cultist={"mov": 11})
    play(chase, "end-turn")
    for position in (1, 2, 3):
        play(chase, "move")
        view = chase.view()
        names = {stop.id: stop.name for stop in view.map.stops}
        drawn = sorted((token.name, names[token.stop]) for token in view.tokens)
        assert drawn == [("Cultist", f"p{position}"), ("Vera", "p2")]
