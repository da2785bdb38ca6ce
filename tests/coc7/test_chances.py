"""The chance on a button is the share of the dice that succeed when it is played (D1, D2, M7)."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import Die, d10, map_function
from keeper import CAR, MUD, REVOLVER, WALL, face_to_face, offer, play, started

EXTRA = {
    "": 0,
    "one bonus die": 1,
    "two bonus dice": 2,
    "one penalty die": -1,
    "two penalty dice": -2,
}
SKILLED = {"skills": {"Jump": 47, "Climb": 47, "Stealth": 47, "Handgun": 47, "Drive Auto": 60}}
GUNNER = SKILLED | {"weapons": REVOLVER, "dex": 90}
RIDER = {"Jonah": GUNNER | {"rides_with": "Vera"}}


def percentile(dice):
    """Every fall of a units die and the tens dice, read as at the table."""
    extra = EXTRA[dice.partition(" with ")[2]]
    keep = min if extra > 0 else max

    @map_function
    def read(units, *tens):
        return keep(10 * ten + units or 100 for ten in tens)

    return read(*[d10 - 1] * (2 + abs(extra)))


def share(chase, command, succeeded, rolls=1, cuts=range(1, 101)):
    """Play the first `rolls` rolls every way. Readings up to each cut are taken to be alike."""
    trial = chase.copy()
    trial.do("dice ask")
    trial.do(command)

    def explore(trial, depth):
        if depth == rolls or not trial.pending or not trial.pending.dice.startswith("1D100"):
            trial.do("dice auto")
            return Fraction(succeeded(trial))
        die = percentile(trial.pending.dice).map(lambda n: min(c for c in cuts if c >= n))
        total = 0
        for shown in die:
            branch = trial.copy()
            branch.do(f"roll {shown}")
            total += die.probability(shown) * explore(branch, depth + 1)
        return total

    return float(explore(trial, 0))


def told(words):
    return lambda chase: words in chase.log[-1].text


HARD_WALL = {2: WALL | {"difficulty": "hard"}}
SINGLE_ROLLS = [
    ({"vera": SKILLED, "past": {2: MUD}}, "move", told("gets past")),
    ({"vera": SKILLED | {"mov": 10}, "past": {2: MUD}}, "move --caution 1", told("gets past")),
    ({"vera": SKILLED | {"mov": 10}, "past": HARD_WALL}, "move --caution 2", told("gets past")),
    ({"vera": CAR, "past": {3: MUD}}, "accelerate 3", told("gets past")),
    ({"vera": CAR, "past": {6: MUD | {"difficulty": "hard"}}}, "accelerate 5", told("gets past")),
    ({"vera": GUNNER}, "shoot Cultist", told("hits")),
    ({"vera": CAR, "cultist": CAR, "quarry": RIDER}, "shoot Cultist --moving --tire", told("hits")),
    ({"vera": CAR, "quarry": RIDER}, "navigate", told("calls the way")),
    ({"vera": CAR | SKILLED}, "hide", told("hides")),
    ({"vera": {"luck": 35}}, "luck", told("the players")),
]


@pytest.mark.parametrize(("settings", "command", "succeeded"), SINGLE_ROLLS)
def test_one_roll(settings, command, succeeded):
    chase = started(**settings)
    assert offer(chase, command).chance == pytest.approx(share(chase, command, succeeded))


def test_v1_several_hazards_in_one_acceleration():
    chase = started(CAR, past={2: MUD, 4: MUD | {"hazard": "ice", "difficulty": "hard"}})
    played = share(chase, "accelerate 4", lambda c: c["Vera"].position == 6, 2, (30, 60, 100))
    assert offer(chase, "accelerate 4").chance == pytest.approx(played)


def test_c3_at_least_one_hit_in_a_volley():
    chase, command = started(GUNNER), "shoot Cultist --shots 2"
    play(chase, "set Vera weapons {pistol: {skill: Handgun, damage: 1}}")  # no damage roll
    played = share(chase, command, told("hits"), 2, (47, 100))
    assert offer(chase, command).chance == pytest.approx(played)


@pytest.mark.parametrize(("build", "reply"), list(product((0, 2), ("dodge", "fight-back"))))
def test_c2_c6_opposed_rolls(build, reply):
    chase = face_to_face({"build": build, "skills": {"Dodge": 60, "Brawl": 35}})
    stated = offer(chase, "maneuver Vera --goal grab").chance
    play(chase, "maneuver Vera --goal grab")
    cuts = (1, 7, 10, 12, 17, 25, 30, 35, 50, 60, 100)  # the levels of skills 35, 50 and 60
    caught = share(chase, reply, told("has caught"), 2, cuts)
    assert offer(chase, reply).chance == pytest.approx(1 - caught)
    assert reply != "dodge" or stated == pytest.approx(caught)


@pytest.mark.parametrize(
    ("sheet", "hp", "blow"),
    [(CAR, 30, 5 @ d10), ({"str": 80}, 5, Die([1, 2, 3]) + Die([1, 2, 3, 4]))],
)
def test_b2_b3_breaking_at_one_blow(sheet, hp, blow):
    chase = started(sheet, past={2: {"barrier": "gate", "hp": hp}})
    assert offer(chase, "break").chance == pytest.approx(float(blow.probability(">=", hp)))
