"""The default policy: always legal, better than `run`, and doing what its page says."""

from random import Random

import pursuits
import pytest
import tables
from cells import GETAWAY
from hotel import hotel
from pursuits import hunted, pursuit
from wall import wall

from chase_widgets import Chase
from chase_widgets.core import policy

DEALERS = {"coc7": tables.random_scenario, "lead": pursuits.random_scenario}
each_system = pytest.mark.parametrize("rules", DEALERS)


def choice(chase):
    board = chase.board()
    action = chase.system.policies["sensible"](board, board.decider())
    return str(policy.legal(board, board.decider(), action))


@each_system
def test_it_is_legal_and_needs_no_settling_wherever_random_play_leads(rules):
    checked = 0
    for seed in range(40):
        rng = Random(seed)
        chase = Chase(DEALERS[rules](rng), seed=seed)
        chase.start()
        for _ in range(40):
            if chase.outcome:
                break
            board = chase.board()
            action = chase.system.policies["sensible"](board, me := board.decider())
            action.check(board, me)  # as it stands, which is how the odds engine takes it
            command, checked = choice(chase), checked + 1
            assert action.offer(board, me).chance == pytest.approx(
                policy.legal(board, me, action).offer(board, me).chance
            )
            chase.do(command if rng.random() < 0.7 else rng.choice(chase.legal_actions))
    assert checked > 200


@each_system
def test_it_beats_run_for_whichever_side_uses_it(rules):
    gains = {"quarry": [], "pursuers": []}
    for seed in (0, 1, 3, 5, 13, 17, 24, 25):
        chase = Chase(DEALERS[rules](Random(seed)), seed=seed)

        def score(given, chase=chase):
            odds = chase.odds(given, "simulate", playouts=1000, horizon=30)
            return sum(q.escape - q.caught for q in odds) / len(odds.quarry)

        plain = score("run")
        gains["quarry"].append(score({"pursuers": "run"}) - plain)
        gains["pursuers"].append(plain - score({"quarry": "run"}))
    for side, found in gains.items():
        assert sum(found) / len(found) > 0.03, side
        assert min(found) > -0.1, side  # about twice the noise


def road(*route, vera=None, cultist=None, **settings):
    """Vera is to play, at "here"."""
    scenario = {
        "outrun": False,
        "start": "here",
        "quarry": {"Vera": {"mov": 8, "dex": 60, "speed": "success", **(vera or {})}},
        "pursuers": {"Cultist": {"mov": 8, "speed": "success", **(cultist or {})}},
        "route": ["here", *route, *"abcdef", {"location": "home", "safe": True}],
    }
    chase = Chase(scenario | settings, seed=1)
    chase.start()
    return chase


CAR = {"vehicle": "standard car", "skills": {"Drive Auto": 60}}
DETOUR = {"branches": [["here", "x", "y", "z", "b"]]}  # two locations longer
SLOW = {"mov": 6}  # so that Vera has three actions


@pytest.mark.parametrize(
    ("chase", "command"),
    [
        (lambda: road(vera=CAR), "accelerate 5"),
        (
            lambda: road("x", "y", {"hazard": "bend", "difficulty": "hard"}, vera=CAR),
            "accelerate 2",
        ),
        (lambda: road({"barrier": "gate", "hp": 5}, vera=CAR), "break"),
        (lambda: road({"barrier": "bollards", "hp": 200}, vera=CAR), "alight"),
        (lambda: road({"barrier": "door", "skill": "Locksmith", "hp": 3}), "break"),
        (lambda: road({"barrier": "door", "skill": "DEX", "hp": 30}), "move"),
        (lambda: road({"hazard": "mud"}, cultist=SLOW), "move"),
        (lambda: road({"hazard": "drop", "damage": "1D10"}, cultist=SLOW), "move --caution 1"),
        (lambda: road(vera={"skills": {"Stealth": 80}}, cultist={"mov": 10}), "hide"),
        (lambda: road(vera={"skills": {"Stealth": 80}}), "move"),
        (hotel, 'move --to "fire escape"'),
        (lambda: road({"barrier": "cliff"}), "hide"),
        (lambda: road({"hazard": "pit", "damage": "2D10"}, **DETOUR), "move --to x"),
        (lambda: road({"hazard": "pit", "damage": "2D10", "hidden": True}, **DETOUR), "move"),
        (lambda: road("w", {"hazard": "nails", "hidden": True}, vera=CAR), "accelerate 5"),
    ],
)
def test_what_a_quarry_does(chase, command):
    assert choice(chase()) == command


def test_a_quarry_goes_round_a_pursuer_who_waits_in_the_way_and_does_not_turn_back():
    assert choice(road(**DETOUR)) == "move"
    chase = road(cultist={"at": "a"}, branches=[["here", "x", "y", "z", "w", "b"]], catch="contact")
    for place in "xyzw":
        chase.do(choice(chase))
        assert chase["Vera"].location == place
        chase.end_turn()


@pytest.mark.parametrize(("hazards", "command"), [(0, "move"), (3, "hide")])
def test_a_quarry_hides_sooner_where_the_way_to_safety_is_hard(hazards, command):
    """Over clear ground she is home before he draws level. Exact odds agree on both."""
    route = ["here"]
    for n in range(3):
        route += [*[{"hazard": f"mud {n}", "difficulty": "hard"}] * (n < hazards), f"lane {n}"]
    route[-1] = {"location": "home", "safe": True}
    vera = {"skills": {"Stealth": 70}}
    chase = road(vera=vera, cultist={"mov": 9}, gap=3, catch="contact", route=route)
    assert choice(chase) == chase.compare("move", "hide").options[0].command == command


def behind_jonah(followers):
    """Jonah goes first, and is knocked out by the drop unless he makes a Jump of 20."""
    steady = {"mov": 8, "speed": "success"}
    quarry = {f"Friend {n}": steady | {"dex": 60 - n} for n in range(followers)}
    route = ["yard", {"hazard": "drop", "skill": "Jump", "damage": 1}, "lane"]
    return wall(
        quarry={"Jonah": steady | {"dex": 70, "hp": 1}, **quarry},
        gap=12,
        route=[*route, {"location": "inn", "safe": True}],
    )


@pytest.mark.parametrize(("followers", "escape"), [(1, 1), (5, 1), (6, 0.2)])
def test_a_party_picks_up_its_fallen_and_a_throng_does_not(followers, escape):
    odds = behind_jonah(followers).odds(playouts=4_000)
    assert odds["Jonah"].escape == pytest.approx(escape, abs=0.025)


@pytest.mark.parametrize("policy", ["run", "sensible"])
def test_a_rescue_counts_when_actions_are_compared(policy):
    chase = behind_jonah(1)
    chase.start()
    chase.do("end-turn")
    chase.do("set Jonah hp 0")
    ranked = chase.compare("move", "carry Jonah", policy=policy)
    assert ranked.measure.label == "Both escape"
    assert [(option.command, round(option.value, 9)) for option in ranked.options] == [
        ("carry Jonah", 1),
        ("move", 0),
    ]


def test_a_pursuer_grabs_and_the_target_takes_the_better_reply():
    for skills, reply in (({"Dodge": 70}, "dodge"), ({"Brawl": 90, "Dodge": 10}, "fight-back")):
        chase = road(vera={"skills": skills}, gap=0)
        chase.end_turn()
        assert choice(chase) == "maneuver Vera --goal grab"
        chase.do(choice(chase))
        assert choice(chase) == reply


def test_a_shot_is_taken_once_it_is_free():
    chase = road(vera={"weapons": {"revolver": tables.REVOLVER}})
    assert choice(chase) == "move"
    chase.move()
    assert choice(chase) == "shoot Cultist --moving"


def test_the_car_waits_until_everyone_is_aboard():
    chase = Chase.from_yaml(GETAWAY.partition("\n")[2], seed=3)
    chase.start()
    chase.autoplay("everyone")
    verbs = [(step.who, step.command.split()[0]) for step in chase.log]
    assert max(verbs.index((who, "board")) for who in ("Vera", "Witness")) < verbs.index(
        ("Jonah", "accelerate")
    )
    assert chase.outcome.kind == "escaped"


@pytest.mark.parametrize(
    ("chase", "command"),
    [
        (lambda: pursuit({"umbra": 5, "skills": {"Deception": 3}}), "blend"),
        (lambda: pursuit({"anima": 3, "skills": {"Stealth": 3}}, terrain="forest"), "cover"),
        (lambda: pursuit({"anima": 3, "skills": {"Stealth": 3}}, terrain="plains"), "sprint"),
        (lambda: pursuit({"mount": True}, {"mount": True}, terrain="plains"), "spur"),
        (lambda: pursuit(terrain="plains", ahead=["market"]), "terrain market"),
        (lambda: hunted(warden={"forma": 3}, lead=1, hunt=True), "tackle"),
        (lambda: hunted(warden={"damage": 3, "skills": {"Ranged": 5}}), "shoot"),
    ],
)
def test_special_actions_are_taken_where_they_pay(chase, command):
    assert choice(chase()) == command


def test_under_fire_a_better_runner_does_better_and_nearly_as_well_as_can_be_done():
    quarry = {"forma": 2, "anima": 1, "umbra": 2, "skills": {"Stealth": 2}}
    skills = {"Athletics": 1, "Notice": 1, "Ranged": 1}
    pursuer = {"forma": 2, "anima": 2, "initiative": 1, "damage": 1, "skills": skills}
    sides = {"quarry": {"Isolde": quarry}, "pursuers": {"Reeve": pursuer}}
    chase = Chase({"rules": "lead", "ahead": ["market", "rooftops"], **sides})
    escapes = [odds.escape for _, odds in chase.sweep({"Isolde.Athletics": range(5)})]
    assert escapes == sorted(escapes)
    best = chase.what_if({"Isolde.Athletics": 2}).odds("best").escape
    assert escapes[2] == pytest.approx(best, abs=0.15)
