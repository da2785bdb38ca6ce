"""Which actions are offered, which gets the solid button, and how the log reads."""

import re

import pytest
from keeper import CAR, FAIL, MUD, PASS, REVOLVER, WALL, buttons, face_to_face, play, solid, started
from tables import wander

from chase_widgets import ChaseError
from chase_widgets.core.notation import quote
from chase_widgets.core.rulebook import rulebook

FAST = {"mov": 10}
RIDER = {"rides_with": "Vera", "dex": 90}
LOCKED = {"barrier": "door", "skill": "Locksmith", "opens": True}
LANE = [["p2", "lane", "p4"]]
STEPS = {"location": "steps", "foot_only": True}


@pytest.mark.parametrize(
    ("settings", "command"),
    [
        ({}, "move"),
        ({"vera": FAST, "past": {2: MUD | {"damage": "1D6"}}}, "move --caution 1"),
        ({"past": {2: MUD | {"damage": "1D6"}}}, "move"),
        ({"vera": FAST, "past": {2: WALL}}, "move"),  # a second try is as good as a bonus die
        ({"past": {2: LOCKED | {"hp": 4}}}, "break"),
        ({"past": {2: LOCKED}, "branches": LANE}, "move --to lane"),
        ({"past": {2: {"barrier": "cliff"}}}, "end-turn"),
        ({"branches": [["p2", "lane", {"location": "inn", "safe": True}]]}, "move --to lane"),
        (
            {"cultist": {"at": "p3"}, "vera": {"at": "p2"}, "catch": "contact", "branches": LANE},
            "move --to lane",
        ),
        ({"vera": CAR}, "accelerate 5"),
        ({"vera": CAR, "past": {5: MUD}}, "accelerate 3"),
        ({"vera": CAR, "safe": 4}, "accelerate 2"),
        ({"vera": CAR, "past": {3: WALL}}, "move"),
        ({"vera": CAR, "past": {2: LOCKED | {"hp": 8}}}, "break"),
        ({"vera": CAR, "past": {2: WALL | {"hp": 30}}}, "alight"),
        ({"vera": CAR, "past": {2: WALL | {"hp": 30}}, "branches": LANE}, "accelerate 5 --to lane"),
        ({"vera": CAR, "route": ["p0", "p1", "p2", STEPS]}, "alight"),
        ({"vera": CAR, "cultist": CAR | {"dex": 90}}, "accelerate 2"),
        ({"vera": CAR, "quarry": {"Jonah": RIDER | {"weapons": REVOLVER}}}, "navigate"),
        (
            {"quarry": {"Jonah": CAR | {"at": "p2", "waiting": True, "dex": 60}}},
            'board "standard car"',
        ),
        ({"quarry": {"Jonah": CAR | {"at": "p5", "waiting": True, "dex": 90}}}, "end-turn"),
    ],
)
def test_the_solid_button_is_sensible(settings, command):
    assert solid(started(**settings)) == command


@pytest.mark.parametrize(("hp", "command"), [(8, "break"), (40, "stop")])
def test_b3_at_speed_the_solid_button_rams_only_what_will_give(hp, command):
    chase = started(CAR, past={3: {"barrier": "roadblock", "hp": hp}})
    play(chase, "accelerate 4")
    assert solid(chase) == command


def test_a_pursuer_grabs_and_then_stays_beside_the_quarry():
    chase = face_to_face(cultist=FAST)
    assert solid(chase) == "maneuver Vera --goal grab"
    play(chase, solid(chase), ("dodge", FAIL, FAIL))
    assert solid(chase) == "end-turn"


@pytest.mark.parametrize(("brawl", "reply"), [(20, "dodge"), (90, "fight-back")])
def test_the_safer_reply_is_solid(brawl, reply):
    chase = face_to_face({"skills": {"Dodge": 20, "Brawl": brawl}})
    play(chase, "attack Vera")
    assert solid(chase) == reply


def test_the_hidden_stay_hidden():
    chase = started()
    play(chase, ("hide", PASS), "end-turn")
    assert buttons(chase)[solid(chase)]["title"] == "Stay hidden"


def test_h3_caution_out_of_reach_stays_in_view_with_its_reason():
    chase = started({"mov": 9}, past={2: MUD})
    assert buttons(chase)["move --caution 2"]["refusal"] == "Needs 3 actions, has 2"


def candidates(chase):
    """Commands made from the notation alone, without asking what is legal."""
    bare = "stop navigate obstruct alight drop hide luck end-turn dodge fight-back board drive"
    yield from (*bare.split(), "luck --by keeper", "luck --by players", "mode foot")
    for place in ["", *(f"--to {quote(name)}" for name in chase.names("exit"))]:
        yield from (f"move {place} --caution {n}" for n in range(3))
        yield from (f"break {place}", f"accelerate 4 {place or '--to nowhere'}")
    for who in map(quote, chase.names("person")):
        yield from (f"{verb} {who}" for verb in ("attack", "ram", "carry", "first-aid", "delay"))
        yield from (f"maneuver {who}", f"maneuver {who} --goal trip", f"shoot {who} --shots 2")


@pytest.mark.parametrize("seed", range(12))
def test_the_legal_actions_are_exactly_those_that_can_be_played(seed):
    for n, chase in enumerate(wander(seed, steps=40, rulings=0)):
        if chase.outcome:
            break
        if n % 5:
            continue
        played = set()
        legal = set(map(str, chase.legal_actions))
        for command in (*candidates(chase), *legal):
            try:
                played.add(chase.copy().do(command).command)
            except ChaseError:
                continue
        assert played == legal


@pytest.mark.parametrize("seed", range(25))
def test_play_always_has_one_solid_button_and_a_log_in_sentences(seed):
    rules = rulebook("chase_widgets.coc7")
    for chase in wander(seed, steps=50, rulings=0):
        step = chase.log[-1]
        assert re.fullmatch(r"[A-Z][^{}]*\.", step.text), step.command
        assert set(step.rules) <= rules.keys()
        if chase.outcome:
            break
        shown = buttons(chase)
        assert not shown[solid(chase)]["refusal"]
        assert all(len(button["title"]) <= 32 for button in shown.values())
        assert re.fullmatch(r"[^.]+\.", chase.sentence)


def test_every_rule_has_its_text_and_why_finds_it():
    last = {"G": 5, "D": 7, "E": 7, "M": 7, "H": 7, "B": 3, "C": 7, "V": 8, "X": 2}
    ids = [f"{letter}{n}" for letter in last for n in range(1, last[letter] + 1)]
    assert list(rulebook("chase_widgets.coc7")) == ids
    for word, rule in {"caution": "H3", "debt": "H2", "grab": "C7", "v4": "V4"}.items():
        assert str(started().do(f"why {word}")).startswith(f"{rule}. ")


@pytest.mark.parametrize("vera", [CAR, {}])
def test_nobody_is_led_to_leave_a_fallen_friend_behind(vera):
    chase = started(vera | {"at": "p2"}, quarry={"Jonah": {"dex": 10, "at": "p2"}})
    play(chase, "set Jonah hp 0")
    assert solid(chase) == "carry Jonah"


def test_navigate_leaves_the_bar_once_the_way_is_called():
    chase = started(CAR, quarry={"Jonah": RIDER | {"skills": {"Navigate": 60}}})
    play(chase, ("navigate", 30), "end-turn", "end-turn")
    assert chase.turn == "Jonah"
    assert "navigate" not in [button["command"] for button in chase.view().frame["buttons"]]
