"""Read a car chase into plain data for the reference programs whose names end in `_cars`.

Covers stock cars with passengers, and people on foot, on a forked route that ends at its only safe
location: hazards with one skill, barriers that can only be broken, capture by contact, and nobody
outrun. Anything else is refused. Ids such as V7 are those of docs/rules-coc7.md.

Under the policy `run` a passenger does nothing, even beside a driver who is down. So a chase can
stall, and whoever is stranded then has not escaped. Two things are not in the rules' text: debris
is crossed on foot with Dodge, as an obstruction is (H6), and a driver's nearest quarry is by road.
"""

import re
from collections import Counter
from itertools import product
from math import inf, prod
from typing import NamedTuple

from workload import BASE_SKILLS, DIVISOR, chance, fields, read

FOOT, DRIVING, RIDING, ASLEEP, OUT = range(5)  # ASLEEP: a quarry who is down, but being driven
HAZARD = -1  # a way holds this, or 0 if it is clear, or a barrier's hit points
CRASH = {"regular": "1D3-1", "hard": "1D6", "extreme": "1D10"}
CARS = {
    "economy car": (13, 4), "standard car": (14, 5), "deluxe car": (15, 6),
    "sports car": (16, 5), "pickup": (14, 6), "truck": (13, 7),
}  # fmt: skip


class Person(NamedTuple):
    name: str
    quarry: bool
    mode: int
    hp: int
    build: int  # of the car that they drive
    mov: int  # on foot
    con: float  # the chance of a CON roll
    extreme: float  # and of an Extreme one
    crew: list[int]  # themself, and then their passengers
    chances: list  # [mode][way][1 + bonus dice], of passing its hazard


class Roads(NamedTuple):
    """`openings` weighs each way that the speed rolls can fall, as (slowest, MOVs, locations)."""

    people: list[Person]  # as listed, quarry first
    order: list[int]
    safe: int
    ways: list[int]  # what each holds at the start
    harm: list  # [mode][way]: (dice, sides, plus) for failing its hazard
    far: list  # [mode][goal][location]: how far the goal is
    hops: list  # [mode][goal][location]: (way, next location)
    openings: dict


def load(path):
    doc = fields(read(path), "rules title catch outrun gap quarry pursuers route branches")
    allowed = "dex con hp mov skills vehicle rides_with weapons"
    sheets = [
        {"dex": 50, "con": 50, "mov": 8} | fields(sheet, allowed) | {"name": name, "side": side}
        for side in ("quarry", "pursuers")
        for name, sheet in doc[side].items()
    ]
    places, ways = _map([doc["route"], *doc.get("branches", [])])
    obstacles = [obstacle for _, _, obstacle in ways]
    safe = places[doc["route"][-1]["location"]]
    people = [_person(sheet, sheets, obstacles) for sheet in sheets]
    order = sorted(range(len(sheets)), key=lambda i: -sheets[i]["dex"])
    paths = [
        [_paths(goal, exits) for goal in places.values()]
        for exits in (_exits(places, ways, mode) for mode in (FOOT, DRIVING))
    ]
    far, hops = ([[path[k] for path in row] for row in paths] for k in (0, 1))
    openings = _openings(sheets, doc.get("gap", 2))
    refused = {
        "a grab, or outrunning": (doc.get("catch"), doc.get("outrun")) != ("contact", False),
        "a tie in DEX": len({sheet["dex"] for sheet in sheets}) < len(sheets),
        "a passenger listed before their driver": any(min(p.crew) < p.crew[0] for p in people),
        "a place that no car can reach": inf in far[DRIVING][safe],
        "an obstacle at the safe location": any(o for two, _, o in ways if safe in two),
        "a line-up that does not fit": any(max(at) >= safe for _, _, at in openings),
    }
    if any(refused.values()):
        raise ValueError(f"not covered: {max(refused, key=refused.get)}")
    holds = [HAZARD if "hazard" in o else o.get("hp", 0) for o in obstacles]
    harm = [[_harm(o, mode) for o in obstacles] for mode in (FOOT, DRIVING)]
    return Roads(people, order, safe, holds, harm, far, hops, openings)


def _map(lines):
    """The locations' numbers, and each way as (its ends, its length, its obstacle)."""
    places, ways = {}, []
    for line in lines:
        last, obstacle = None, {}
        for item in line:
            if isinstance(item, dict) and item is not lines[0][-1]:
                hazard = "hazard skill difficulty damage foot_only"
                obstacle = fields(item, hazard if "hazard" in item else "barrier hp")
                continue
            name = item["location"] if isinstance(item, dict) else item
            here = places.setdefault(name, len(places))
            if last is not None:  # a branch is a hair longer, so that ties go to the main route
                ways.append(((last, here), 1000 + (line is not lines[0]), obstacle))
            last, obstacle = here, {}
    return places, ways


def _exits(places, ways, mode):
    exits = [[] for _ in places]
    for way, ((a, b), cost, obstacle) in enumerate(ways):
        if mode == FOOT or not obstacle.get("foot_only"):
            exits[a].append((way, b, cost))
            exits[b].append((way, a, cost))
    return exits


def _paths(goal, exits):
    far, hops, queue = [inf] * len(exits), [(0, goal)] * len(exits), [goal]
    far[goal] = 0
    for there in queue:
        for way, here, cost in exits[there]:
            if (far[there] + cost, way) < (far[here], hops[here][0]):
                far[here], hops[here] = far[there] + cost, (way, there)
                queue.append(here)
    return far, hops


def _harm(obstacle, mode):
    """A barrier's entry here, and among the chances, is that of its debris (B3, V7)."""
    usual = CRASH[obstacle.get("difficulty", "regular")] if mode == DRIVING else "0D0"
    if not (dice := re.fullmatch(r"(\d+)D(\d+)([+-]\d+)?", obstacle.get("damage", usual))):
        raise ValueError(f"not covered: damage {obstacle['damage']}")
    return tuple(map(int, dice.groups("0")))


def _skills(sheet):
    base = BASE_SKILLS | {"drive auto": 20, "dodge": sheet["dex"] // 2}
    return base | sheet | fields(sheet.get("skills", {}))


def _person(sheet, sheets, obstacles):
    def chances(obstacle, mode):
        skill = obstacle.get("skill", "dodge" if "barrier" in obstacle else "dex").lower()
        skill = "drive auto" if mode == DRIVING else "dex" if skill == "drive auto" else skill  # H1
        need = skills[skill] // DIVISOR[obstacle.get("difficulty", "regular")]
        return [chance(need, bonus) for bonus in (-1, 0, 1)]

    skills, name, con = _skills(sheet), sheet["name"], sheet["con"]
    riders = [i for i, other in enumerate(sheets) if other.get("rides_with") == name]
    if riders and "vehicle" not in sheet:
        raise ValueError("not covered: carrying")
    if any(weapon.get("skill") != "Handgun" for weapon in sheet.get("weapons", {}).values()):
        raise ValueError("not covered: a weapon that might be used on a barrier")
    return Person(
        name, sheet["side"] == "quarry",
        DRIVING if "vehicle" in sheet else RIDING if "rides_with" in sheet else FOOT,
        sheet.get("hp", (con + 50) // 10), CARS[sheet["vehicle"]][1] if "vehicle" in sheet else 0,
        sheet["mov"], chance(con), chance(con // 5), [sheets.index(sheet), *riders],
        [[chances(o, mode) for o in obstacles] for mode in (FOOT, DRIVING)],
    )  # fmt: skip


def _speeds(sheet):
    """(adjusted MOV, chance) pairs (E1)."""
    mov, skill = sheet["mov"], sheet["con"]
    if "vehicle" in sheet:
        mov, skill = CARS[sheet["vehicle"]][0], _skills(sheet)["drive auto"]
    extreme, passed = chance(skill // 5), chance(skill)
    return [(mov + 1, extreme), (mov, passed - extreme), (mov - 1, 1 - passed)]


def _openings(sheets, gap):
    movers, openings = [s for s in sheets if "rides_with" not in s], Counter()
    leaders = [s.get("rides_with", s["name"]) for s in sheets]
    for speeds in product(*map(_speeds, movers)):
        mov = {s["name"]: m for s, (m, _) in zip(movers, speeds, strict=True)}
        at, back = {}, 0
        for side in ("pursuers", "quarry"):  # E3
            movs = {s["name"]: mov[s["name"]] for s in movers if s["side"] == side}
            at |= {name: back + m - min(movs.values()) for name, m in movs.items()}
            back = max(at.values()) + gap
        opening = min(mov.values()), *(tuple(map(d.get, leaders)) for d in (mov, at))
        openings[opening] += prod(weight for _, weight in speeds)
    return openings
