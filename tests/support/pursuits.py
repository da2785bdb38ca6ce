"""Pursuits by Lead for tests: small ones by hand, and any kind at random."""

from chase_widgets import Chase
from chase_widgets.core.notation import quote

TERRAINS = ["open plains", "dense forest", "urban streets", "rooftops", "underground"]
TERRAINS += ["water", "vertical", "market"]


def pursuit(ash=None, warden=None, quarry=(), pursuers=(), started=True, **settings):
    """Ash, and any more quarry, from Warden and any more. All at 0, in the streets, at Lead 2."""

    def more(people):
        return people if isinstance(people, dict) else {name: {} for name in people}

    sides = {
        "quarry": {"Ash": ash or {}, **more(quarry)},
        "pursuers": {"Warden": warden or {}, **more(pursuers)},
    }
    chase = Chase({"rules": "lead", **sides, **settings}, seed=1)
    if started:
        chase.do("start")
    return chase


def hunted(ash=None, warden=None, **more):
    """The same, on the pursuers' turn."""
    return pursuit(ash, {"initiative": 1, **(warden or {})}, **more)


def play(chase, *commands):
    for command in commands:
        chase.do(command)
    return chase


def idle(chase, rounds=1, then=""):
    """Whole rounds of tied Sprints between two people. `then` is the rolls at each round's end."""
    for _ in range(rounds):
        play(chase, "sprint --roll 7,7", f"sprint --roll 7,7,{then}")
    return chase


def asked(chase, command):
    """The dice and the number needed, for the first roll of a command. The chase is untouched."""
    pending = play(chase.copy(), "dice ask", command).pending
    return pending.dice, pending.need


def offer(chase, command):
    return next(offer for offer in chase.legal_actions if str(offer) == command)


def _side(rng, names):
    people = {}
    for name in names[: rng.randint(1, len(names))]:
        sheet = {key: rng.randint(0, 3) for key in ("forma", "anima", "umbra", "initiative")}
        sheet["skills"] = {
            skill: rng.randint(0, 4) for skill in ("Athletics", "Navigation", "Ambush", "Ranged")
        }
        extras = {"mount": {"pace": 1.5}, "damage": "1D3", "armored": True, "light": False}
        people[name] = sheet | {key: value for key, value in extras.items() if rng.random() < 0.35}
    return people


def random_scenario(rng):
    return {
        "rules": "lead",
        "lead": rng.choice([0, 1, 1, 2, 2, 2]),
        "terrain": rng.choice([*TERRAINS, "moor", "moor", "moor", "moor"]),
        "terrains": {"moor": {"threshold": 9, "populated": True, "leaps": True}},
        "ahead": rng.sample(TERRAINS, 2),
        "dice": rng.choice(["2D6", "2D6", "2D6", "3D6 keep 2", "1D12", "pool D6"]),
        "together": rng.random() < 0.4,
        "hunt": rng.random() < 0.2,
        "flanking": rng.choice(["lowers", "raises"]),
        "quarry": _side(rng, ["Ash", "Bree", "O'Malley"]),
        "pursuers": _side(rng, ["Warden", "Big Dog", "Moll"]),
    }


def random_ruling(rng, chase):
    """One of those that only this system has."""
    who, side = quote(rng.choice(chase.names("person"))), rng.choice(["quarry", "pursuers"])
    return rng.choice(
        [
            f"join N{rng.randint(0, 99)} --side {side} --lead {rng.randint(0, 6)}",
            f"place {who} {rng.randint(0, 7)}",
            f"set {who} {rng.choice(['wounds', 'exhaustion'])} {rng.randint(0, 5)}",
            f"set chase terrain {rng.choice(TERRAINS)}",
            f"set chase together {rng.choice(['true', 'false'])}",
            f"terrain {rng.choice(TERRAINS)}",
            f"impasse {who} locked gate",
            f"perish {who}",
            "intervene the watch",
            "vault --falls",
            "leap --tn 13",
        ]
    )
