"""Read a straight-route scenario into plain data for the reference programs.

Covers people on foot on one route that ends at its only safe location (`coc7`), and one quarry
against one pursuer (`lead`). A key that the programs would not honour is refused.
Ids such as E2 are those of the rules pages in docs/.

Under the policy `run` a pursuer never passes a running quarry, so everyone only moves forward,
and no weapon is ever used.
"""

import re
import sys
import time
from collections import Counter
from functools import cache
from itertools import permutations, product
from math import prod
from pathlib import Path
from typing import NamedTuple

import yaml

CLEAR, HAZARD, BARRIER = range(3)
DIVISOR = {"regular": 1, "hard": 2, "extreme": 5}
CHARACTERISTICS = ("str", "con", "siz", "dex", "int", "pow", "app", "edu")
BASE_SKILLS = {
    "brawl": 25, "spot hidden": 25, "climb": 20, "jump": 20, "swim": 20, "throw": 20,
    "stealth": 20, "listen": 20, "navigate": 10, "track": 10, "locksmith": 1,
}  # fmt: skip
THRESHOLDS = {
    "open plains": 6, "dense forest": 4, "urban streets": 5, "rooftops": 4, "underground": 4,
    "dead end": 6, "water": 5, "vertical": 4, "crowd": 3, "market": 3, "crowd or market": 3,
}  # fmt: skip


class Step(NamedTuple):
    """What lies between a location and the next. Failure deals `dice`D`sides` + `plus`."""

    kind: int = CLEAR
    dice: int = 0
    sides: int = 0
    plus: int = 0


class Person(NamedTuple):
    name: str
    quarry: bool
    hp: int
    con: int
    build: int
    brawl: int
    dodge: int
    needs: tuple[int, ...]  # for each step, the number to roll with the best solution
    opens: tuple[bool, ...]  # for each step, whether that solution opens it for all


class Chase(NamedTuple):
    """`openings` weighs each way that the speed rolls and DEX ties can fall.

    An opening lists (person, actions, location) in turn order, less those whom E2 removes.
    """

    people: list[Person]  # as listed, quarry first
    steps: list[Step]  # the safe location is number len(steps)
    contact: bool
    openings: dict[tuple[tuple[int, int, int], ...], int]


class Pursuit(NamedTuple):
    name: str
    lead: int
    threshold: int
    edge: int  # the quarry's Sprint modifier less the pursuer's
    quarry_forma: int
    pursuer_forma: int


@cache
def chance(need, bonus=0):
    """Of rolling `need` or less, with penalty dice if `bonus` < 0. 01 passes; 100 fumbles."""
    need = min(max(need, 1), 99)
    by_units = [len(range(units, need + 1, 10)) / 10 for units in range(1, 11)]
    return sum(1 - (1 - p) ** (1 + bonus) if bonus > 0 else p ** (1 - bonus) for p in by_units) / 10


def grab_chance(pursuer, quarry):
    """Of a success at a higher level than the dodge's (C2, C6)."""
    penalty = max(quarry.build - pursuer.build, 0)
    if penalty > 2:
        return 0.0
    grab = [chance(pursuer.brawl // k, -penalty) for k in (1, 2, 5)] + [chance(1, -penalty), 0]
    dodge = [chance(quarry.dodge // k) for k in (1, 2, 5)] + [chance(1)]
    return sum((grab[level] - grab[level + 1]) * (1 - dodge[level]) for level in range(4))


def enough_hp(steps):
    """For each location, hit points that the route ahead cannot exhaust (barriers are retried)."""
    worst = [(s.dice * s.sides + s.plus) * (10_000 if s.kind == BARRIER else 1) for s in steps]
    return [1 + sum(worst[x:]) for x in range(len(steps) + 1)]


def shares(w, playouts, lost, caught):
    """From the playouts in which anyone was caught, and in which each quarry was."""
    names = [w.name] if isinstance(w, Pursuit) else [p.name for p in w.people if p.quarry]
    counts = {"escape": lost} | dict(zip(names, caught, strict=False))
    return {name: (playouts - int(n)) / playouts for name, n in counts.items()}


def read(path):
    text = Path(path).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def load(path):
    doc = read(path)
    return _pursuit(doc) if doc.get("rules") == "lead" else _chase(doc)


def fields(mapping, allowed=None):
    lowered = {key.lower(): value for key, value in mapping.items()}
    if allowed and (unknown := lowered.keys() - allowed.split()):
        raise ValueError(f"not covered: {', '.join(sorted(unknown))}")
    return lowered


def _pursuit(doc):
    doc = fields(doc, "rules title objectives lead terrain quarry pursuers")
    if len(doc["quarry"]) != 1 or len(doc["pursuers"]) != 1:
        raise ValueError("not covered: a pursuit with more than one on a side")
    (name, q), (_, p) = *doc["quarry"].items(), *doc["pursuers"].items()
    q, p = (fields(s, "forma anima umbra initiative defense damage speed skills") for s in (q, p))
    threshold = THRESHOLDS[doc["terrain"].lower()] if "terrain" in doc else 5
    if not 0 < doc["lead"] < threshold:
        raise ValueError("the starting Lead must lie between 0 and the threshold")

    def sprint(me, other):  # a terrain's modifier hits both sides, and cancels
        ratio = me["speed"] / other["speed"] if "speed" in me and "speed" in other else 1
        faster = (ratio > 1) + (ratio >= 1.5) + (ratio >= 2)
        return me.get("forma", 0) + fields(me.get("skills", {})).get("athletics", 0) + faster

    edge = sprint(q, p) - sprint(p, q)
    return Pursuit(name, doc["lead"], threshold, edge, q.get("forma", 0), p.get("forma", 0))


def _chase(doc):
    doc = fields(doc, "rules title objectives catch outrun gap quarry pursuers route")
    obstacles = _obstacles(doc["route"])
    allowed = " ".join(CHARACTERISTICS) + " mov hp build armor luck speed skills weapons"
    sheets = [
        dict.fromkeys(CHARACTERISTICS, 50) | fields(sheet, allowed) | {"name": name, "side": side}
        for side in ("quarry", "pursuers")
        for name, sheet in doc[side].items()
    ]
    openings = _openings(sheets, doc.get("outrun", True), doc.get("gap", 2), len(obstacles))
    pad = max([0] + [-x for turns in openings for _, _, x in turns])  # E3: clear locations behind
    obstacles = [{}] * pad + obstacles
    return Chase(
        [_person(sheet, obstacles) for sheet in sheets],
        [_step(obstacle) for obstacle in obstacles],
        doc.get("catch") == "contact",
        {tuple((i, n, x + pad) for i, n, x in turns): k for turns, k in openings.items()},
    )


def _obstacles(route):
    """One entry for each pair of neighbouring locations, empty where the way is clear."""
    before, safe, obstacle = [], [], {}
    for item in route:
        if isinstance(item, dict) and "location" not in item:
            if obstacle or not before:
                raise ValueError("an obstacle must lie between two locations")
            obstacle = fields(item, "hazard barrier skill difficulty damage opens hp")
        else:
            before.append(obstacle)
            safe.append(isinstance(item, dict) and item.get("safe", False))
            obstacle = {}
    if any(safe[:-1]) or not safe[-1]:
        raise ValueError("the route must end at its only safe location")
    return before[1:]


def _step(obstacle):
    if not obstacle:
        return Step()
    damage = re.fullmatch(r"(?:(\d+)D(\d+))?\+?(\d+)?", str(obstacle.get("damage", "")).upper())
    if not damage:
        raise ValueError(f"not covered: damage {obstacle['damage']}")
    return Step(HAZARD if "hazard" in obstacle else BARRIER, *map(int, damage.groups("0")))


def _person(sheet, obstacles):
    skills = BASE_SKILLS | {"dodge": sheet["dex"] // 2} | sheet | fields(sheet.get("skills", {}))

    def solutions(value):
        return [s.lower() for s in ([value] if isinstance(value, str) else value or [])]

    def best(obstacle):
        def need(solution):
            level, _, skill = solution.partition(" ")
            if level not in DIVISOR:
                level, skill = obstacle.get("difficulty", "regular").lower(), solution
            return skills[skill] // DIVISOR[level]

        solution, opens = max(solutions(obstacle["skill"]), key=need), obstacle.get("opens")
        return need(solution), opens is True or solution in solutions(opens)

    needs, opens = zip(*(best(o) if o else (0, False) for o in obstacles), strict=False)
    hp = sheet.get("hp", (sheet["con"] + sheet["siz"]) // 10)
    bulk = sheet["str"] + sheet["siz"]
    build = sheet.get("build", sum(bulk > n for n in (64, 84, 124, 164, 204, 284, 364, 444)) - 2)
    return Person(
        sheet["name"], sheet["side"] == "quarry", hp, sheet["con"], build,
        skills["brawl"], skills["dodge"], needs, opens,
    )  # fmt: skip


def _speeds(sheet):
    """(adjusted MOV, weight) pairs (E1)."""
    mov = sheet["mov"]
    if "speed" in sheet:
        return [(mov + {"extreme": 1, "success": 0, "failure": -1}[sheet["speed"]], 1)]
    extreme, passed = (round(100 * chance(sheet["con"] // k)) for k in (5, 1))
    return [(mov + 1, extreme), (mov, passed - extreme), (mov - 1, 100 - passed)]


def _openings(sheets, outrun, gap, safe):
    everyone = range(len(sheets))
    dexes = sorted({s["dex"] for s in sheets}, reverse=True)
    ties = [permutations(i for i in everyone if sheets[i]["dex"] == dex) for dex in dexes]
    orders = [sum(groups, ()) for groups in product(*ties)]  # E5: a tie is an even chance
    openings = Counter()
    for speeds in product(*map(_speeds, sheets)):
        mov, weights = zip(*speeds, strict=False)
        quarry = {i: mov[i] for i in everyone if sheets[i]["side"] == "quarry"}
        pursuers = {i: mov[i] for i in everyone if i not in quarry}
        if outrun:  # E2
            quarry = {i: m for i, m in quarry.items() if m <= max(pursuers.values())}
            pursuers = {i: m for i, m in pursuers.items() if any(m >= q for q in quarry.values())}
        at = {i: m - min(pursuers.values()) for i, m in pursuers.items()}  # E3
        at |= {i: max(at.values()) + gap + m - min(quarry.values()) for i, m in quarry.items()}
        back = max([0] + [x + 1 - safe for x in at.values()])
        slowest = min((mov[i] for i in at), default=0)  # E4
        for order in orders:
            turns = tuple((i, 1 + mov[i] - slowest, at[i] - back) for i in order if i in at)
            openings[turns] += prod(weights)
    return +openings


def main(solve, sampled=False):
    """The command line of every program: FILE [playouts]."""
    playouts = int(sys.argv[2]) if sys.argv[2:] else 40_000
    start = time.perf_counter()
    result = solve(sys.argv[1], playouts, 1) if sampled else {"escape": solve(sys.argv[1])}
    seconds = time.perf_counter() - start
    print(*(f"{name} {p:.12g}" for name, p in result.items()), f"{seconds:.4f} s", sep="  ")


if __name__ == "__main__":
    print(load(sys.argv[1]))
