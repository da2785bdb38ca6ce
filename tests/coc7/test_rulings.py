"""G1: the Keeper is never blocked, and the route grows as the chase goes."""

import pytest
from hotel import hotel, state
from keeper import started

from chase_widgets import Chase, ChaseError


def lines(chase):
    board = chase.view().map
    names = {stop.id: stop.name for stop in board.stops}
    return [[names[stop] for stop in line.stops] for line in board.lines]


def marks(chase):
    links = (link for line in chase.view().map.lines for link in line.links)
    return {link.mark.name: link.mark for link in links if link.mark}


@pytest.mark.parametrize(
    "command",
    [
        "set Vera hp 4",
        "set locked door hp 3",
        "place Cultist alley",
        "join Hound --mov 9 --dex 70",
        "remove wet tiles",
        "fate Vera escaped",
        "end the police arrive",
        "add location pier",
        "add hazard ice --after foyer",
        "branch foyer -> cellar -> alley",
        "move --caution 2 --force",
        "move --as Cultist",
    ],
)
def test_g1_a_ruling_is_a_marked_step_that_undo_takes_back(command):
    chase = hotel()
    before = state(chase), chase.view().map
    assert chase.do(command).ruling
    assert (state(chase), chase.view().map) != before
    chase.undo()
    assert (state(chase), chase.view().map) == before


def test_g1_force_on_a_legal_action_is_no_ruling():
    assert not hotel().do("move --force --as Vera").ruling


@pytest.mark.parametrize(
    ("command", "key", "value"),
    [
        ("hp 4", "hp", 4),
        ("HP 20", "max_hp", 20),
        ("mov 10", "actions", 3),
        ("base_mov 9", "mov", 9),
        ("actions_left 3", "actions_left", 3),
        ("debt 2", "debt", 2),
        ("STR 90", "build", 1),
        ("hp 0", "fate", "caught"),
        ("Spot Hidden 70", "skills", {"Climb": 40, "Dodge": 45, "Spot Hidden": 70}),
        ("climb 70", "skills", {"Climb": 70, "Dodge": 45}),
        ("skills {Occult: 30}", "skills", {"Climb": 40, "Dodge": 45, "Occult": 30}),
        ("name Vera Lynn", "name", "Vera Lynn"),
    ],
)
def test_g1_any_value_of_a_person_can_be_set(command, key, value):
    chase = hotel()
    vera = chase["Vera"]
    chase.do(f"set Vera {command}")
    assert getattr(vera, key) == value


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("set Vera Clmb 60", 'Did you mean "Climb"'),
        ("set Vera hp lots", "whole number"),
        ("set Vera name kitchen", "taken"),
        ("set Vera mode swim", "how the chase starts"),
        ("set window difficulty tough", "'hard'"),
        ("join Vera", "taken"),
        ("add barrier gate --after foyer --hp 0", "hp should be greater"),
        ("remove Vera", "only quarry"),
        ("remove kitchen", "needed by Vera"),
        ("add hazard ice", "has the wet tiles"),
        ("branch foyer -> service corridor", "Two clear ways"),
        ("fate Cultist escaped", "can be out"),
        ("reopen", "not over"),
    ],
)
def test_g1_a_ruling_that_makes_no_sense_is_refused(command, message):
    with pytest.raises(ChaseError, match=message):
        hotel().do(command)


def test_g1_every_listed_setting_takes_back_its_own_value():
    chase = hotel()
    chase.do("join Crane --vehicle truck --sheet {weapons: {colt: {skill: Handgun, damage: 1D10}}}")
    before = state(chase), marks(chase)
    for thing in chase.names("thing"):
        for setting in chase.presenter.settings(thing):
            chase.set(thing, setting["key"], setting["value"] or "none")
    assert [person.hp for person in chase] == [11, 12, 10]
    assert (state(chase)[1:], marks(chase)) == (before[0][1:], before[1])


def test_g1_an_obstacle_set_harder_is_rolled_so():
    chase = hotel()
    chase.do("set wet tiles difficulty hard")
    chase.do("move --roll 33,1,1")
    assert chase["Vera"].hp == 10


def test_g1_a_new_dex_holds_from_the_next_round():
    chase = hotel()
    chase.do("set Cultist dex 90")
    assert [chase.do("end-turn").who for _ in range(4)] == ["Vera", "Cultist", "Cultist", "Vera"]


def test_g1_g5_an_ended_chase_refuses_play_until_it_is_reopened():
    chase = hotel()
    chase.do("end the police arrive")
    assert chase.outcome == ("ended", "The police arrive.")
    with pytest.raises(ChaseError, match="over"):
        chase.do("move")
    chase.do("reopen")
    assert (chase.outcome, chase.turn) == (None, "Vera")


def test_g1_e2_reopening_a_chase_that_was_over_at_once_puts_everyone_on_the_track():
    chase = hotel(started=False)
    chase.do("start --roll 40,99")
    chase.do("reopen")
    assert [(p.position, p.actions) for p in chase] == [(2, 2), (0, 1)]


def test_g1_c7_reopening_frees_captive_and_captor():
    chase = hotel()
    chase.do("place Cultist kitchen")
    chase.do("end-turn")
    chase.do("maneuver Vera --goal grab")
    chase.do("dodge --roll 10,90")
    chase.do("reopen")
    assert all(person.running for person in chase)


def test_g1_removing_whoever_has_the_turn_passes_it_on():
    chase = hotel()
    chase.do("join Jonah --side quarry --dex 60 --roll 30")
    chase.do("remove Vera")
    assert (chase.turn, chase.round, chase["Jonah"].location) == ("Jonah", 1, "kitchen")


def test_g1_rulings_before_the_start_change_how_it_starts():
    chase = hotel(started=False)
    for command in (
        "set Vera hp 5",
        "place Vera alley",
        "set chase outrun false",
        "join Hound --dex 20",
    ):
        chase.do(command)
    chase.do("start --roll 1,99,99")
    assert (chase["Vera"].max_hp, chase["Vera"].location, chase["Hound"].mov) == (5, "alley", 7)


def test_m4_a_fork_added_in_mid_play_splits_the_party_and_rejoins():
    chase = hotel()
    chase.do("join Jonah --side quarry --dex 60 --roll 30")
    chase.do("branch kitchen -> {hazard: chute, skill: Jump} -> cellar -> back stairs")
    for command in ("move --roll 10", "move --to cellar --roll 10", "end-turn"):
        chase.do(command)
    assert (chase["Vera"].position, chase["Jonah"].position) == (3, None)
    chase.do("end-turn")
    chase.do("move")
    assert chase["Jonah"].location == chase["Vera"].location == "back stairs"


def test_m5_a_chase_starts_from_two_names_and_grows_as_it_goes():
    chase = Chase.new("Vera", "Cultist", seed=1)
    chase.do("set Vera dex 60")
    chase.do("start --roll 30,30")
    chase.place("Vera", lines(chase)[0][-1])
    with pytest.raises(ChaseError, match="M5"):
        chase.do("move")
    assert chase.outcome is None
    chase.do("add location ferry --safe")
    chase.do("move")
    assert chase.outcome.kind == "escaped"


def test_m5_locations_go_in_and_come_out_between_others():
    chase = hotel()
    before = lines(chase)
    chase.do("add location pantry --after kitchen")
    chase.do("add location ledge --after kitchen --before fire")
    assert lines(chase)[0][2:5] == ["kitchen", "pantry", "back stairs"]
    assert lines(chase)[1] == ["kitchen", "ledge", "fire escape", "alley"]
    chase.do("remove pantry")
    chase.do("remove ledge")
    assert (lines(chase), marks(chase)) == (before, marks(hotel()))


@pytest.mark.parametrize(
    ("roll", "difficulty"),
    [(1, ""), (59, ""), (60, "Regular"), (84, "Regular"), (85, "Hard"), (95, "Hard"),
     (96, "Extreme"), (100, "Extreme")],
)  # fmt: skip
@pytest.mark.parametrize("setting", ["city", "building", "rooftops", "country"])
def test_h7_random_terrain(setting, roll, difficulty):
    chase = hotel()
    chase.do(f"add location --random {setting} --roll {roll}")
    mark = chase.view().map.lines[0].links[-1].mark
    assert (mark.detail.split(" · ")[1] if mark else "") == difficulty


@pytest.mark.parametrize("fate", ["escaped", "caught"])
def test_d7_a_fate_outlasts_going_down_and_coming_round(fate):
    chase = started(quarry={"Jonah": {"dex": 10}})
    for command in (f"fate Jonah {fate}", "set Jonah hp 0", "set Jonah hp 1"):
        chase.do(command)
        assert chase["Jonah"].fate == fate
