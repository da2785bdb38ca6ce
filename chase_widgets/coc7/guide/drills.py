"""Questions with fresh numbers. Each names the usual slips; the engine supplies the answer."""

from random import Random
from typing import Any

from ...core.guide import Drill
from ...core.words import count, listing

ROUTE = [f"marker {n}" for n in range(10)]
SPEEDS = {"an Extreme success": (5, 1), "a success": (40, 0), "a failure": (80, -1)}  # at CON 50


def _cast(quarry: dict[str, Any], pursuers: dict[str, Any], **more: Any) -> dict[str, Any]:
    """Everyone's DEX differs, so that the order takes no roll."""
    for n, sheet in enumerate([*quarry.values(), *pursuers.values()]):
        sheet["dex"] = 80 - 10 * n
    return {"quarry": quarry, "pursuers": pursuers, "route": ROUTE, "outrun": False, **more}


def actions(rng: Random) -> dict[str, Any]:
    names = ("Vera", "Jonah", "Cultist")
    base = {name: rng.randint(6, 9) for name in names}
    result = {name: rng.choice(list(SPEEDS)) for name in names}
    mov = {name: base[name] + SPEEDS[result[name]][1] for name in names}
    if max(mov["Vera"], mov["Jonah"]) > mov["Cultist"]:  # someone would simply get away
        return actions(rng)
    who, sheets = rng.choice(names), {name: {"mov": base[name]} for name in names}
    return {
        "scenario": _cast({n: sheets[n] for n in names[:2]}, {"Cultist": sheets["Cultist"]}),
        "say": " ".join(f"{n} has MOV {base[n]} and rolls {result[n]}." for n in names),
        "ask": f"How many movement actions does {who} get each round?",
        "then": f"start --roll {','.join(str(SPEEDS[result[name]][0]) for name in names)}",
        "fact": f"{who}.actions",
        "mistakes": {
            mov[who]: "That is the adjusted MOV. Compare it with the slowest person's.",
            1 + base[who] - min(base.values()): "Adjust every MOV for its speed roll first.",
            mov[who] - min(mov.values()): "That is the difference alone. Everyone starts with 1.",
        },
        "hints": [
            "Adjust each MOV: +1 for an Extreme success, −1 for a failure.",
            f"The slowest adjusted MOV is {min(mov.values())}, and {who}'s is {mov[who]}.",
        ],
        "because": "One action, and one more for each point of adjusted MOV above the slowest.",
        "rule": "E4",
    }


def places(rng: Random) -> dict[str, Any]:
    rear = rng.randint(6, 8)
    front = rear + rng.randint(1, 3)
    slow = rng.randint(rear - 1, rear)
    mov = {"Jonah": slow, "Vera": rng.randint(slow + 1, front), "Brute": rear, "Cultist": front}
    sheets = {name: {"mov": value, "speed": "success"} for name, value in mov.items()}
    who = rng.choice(["Cultist", "Jonah", "Vera"])
    edge = mov[who] - slow
    slips = {2 + edge: "Count the gap of two from the foremost pursuer, not from the rear."}
    if who == "Cultist":
        slips = {0: "Only the slowest pursuer starts at the rear. Faster ones start further on."}
    elif who == "Vera":
        slips[front - rear + 2] = "That is Jonah's place. Vera is faster, and starts ahead of him."
    quarry = {name: sheets.pop(name) for name in ("Jonah", "Vera")}
    return {
        "scenario": _cast(quarry, sheets),
        "say": f"After the speed rolls, Jonah (MOV {slow}) and Vera ({mov['Vera']}) flee from "
        f"Brute ({rear}) and Cultist ({front}). The rear of the chase is marker 0.",
        "ask": f"At which marker does {who} start?",
        "then": "start",
        "fact": f"{who}.position",
        "mistakes": slips,
        "hints": [
            "Work from the back: the slowest pursuer, the faster one, a gap of two, the quarry.",
            f"Brute is at marker 0, and Cultist is {count(front - rear, 'point')} of MOV faster.",
        ],
        "because": "Each side spreads out by MOV, and the gap of two lies between the sides.",
        "rule": "E3",
    }


def penalties(rng: Random) -> dict[str, Any]:
    question = rng.choice([_speeding, _speeding, _shooting, _shoving])(rng)
    return {"fact": "roll.penalty_dice", **question}


def _speeding(rng: Random) -> dict[str, Any]:
    distance, helped = rng.randint(2, 5), rng.random() < 0.5
    driver = {"vehicle": "standard car", "speed": "success"}
    scenario = _cast({"Vera": {"rides_with": "Jonah"}, "Jonah": {**driver}}, {"Cultist": driver})
    scenario["route"] = [*ROUTE[:3], {"hazard": "roadworks", "skill": "Drive Auto"}, *ROUTE[3:]]
    slips = {
        distance - 1: "It is not a die for each location: 2 or 3 cost one, and 4 or 5 cost two.",
        0: "Any move of more than one location makes its hazards harder.",
    }
    if helped:
        slips[distance // 2] = "Vera's navigating takes one of those dice away."
    return {
        "scenario": scenario,
        "play": ["start", "navigate --roll 5" if helped else "end-turn"],
        "say": "Vera has just navigated, with success. " * helped
        + f"Jonah accelerates {distance} locations, through the roadworks.",
        "ask": "How many penalty dice does he take there?",
        "then": f"accelerate {distance} --roll 10",
        "mistakes": slips,
        "hints": ["2 or 3 locations cost one die, and 4 or 5 cost two. A navigator saves one."],
        "because": "The distance sets the dice, and a navigator takes one off.",
        "rule": "V1",
    }


def _shooting(rng: Random) -> dict[str, Any]:
    moving, burst = rng.random() < 0.5, rng.random() < 0.5
    tire = not (moving and burst) and rng.random() < 0.5
    gun = {"skill": "Handgun", "damage": "1D10", "impales": True}
    vera = {"speed": "success", "weapons": {"revolver": gun}}
    cultist = {"speed": "success", "vehicle": {"mov": 8, "build": 4}}
    causes = ["moving"] * moving + ["more than one shot"] * burst + ["a tire"] * tire
    said = f"{'runs on' if moving else 'stands still'} and fires {'twice' if burst else 'once'}"
    return {
        "scenario": _cast({"Vera": vera}, {"Cultist": cultist}),
        "play": ["start", *["move"] * moving],
        "say": f"Vera {said}, at {'a tire of the car' if tire else 'the driver'} behind her.",
        "ask": "How many penalty dice does each shot take?",
        "then": "shoot Cultist" + " --shots 2" * burst + " --tire" * tire,
        "mistakes": {
            len(causes) + 1: "One too many. Distance costs nothing, and nor does a single shot.",
            len(causes) - 1: "One too few. Moving, firing twice and a tire each add their own.",
        },
        "hints": ["Count one die each for moving, for more than one shot, and for a tire."],
        "because": f"A die for {listing(causes, 'and one for')}."
        if causes
        else "Nothing hinders her.",
        "rule": "C4" if moving else "C3",
    }


def _shoving(rng: Random) -> dict[str, Any]:
    mine = rng.randint(-1, 1)
    theirs = mine + rng.randint(-1, 2)
    vera, brute = ({"speed": "success", "build": n, "at": ROUTE[2]} for n in (mine, theirs))
    return {
        "scenario": _cast({"Vera": vera}, {"Brute": brute}),
        "play": "start",
        "say": f"Vera (Build {mine}) tries to trip Brute (Build {theirs}).",
        "ask": "How many penalty dice does she take?",
        "then": ["maneuver Brute --goal trip", "dodge"],
        "mistakes": {
            theirs: "That is his Build. What counts is by how much it is greater than hers.",
            abs(theirs - mine): "She is the larger, and only a larger target costs dice.",
        },
        "hints": ["One die for each point of Build that the target has over the attacker."],
        "because": "A maneuver takes a penalty die for each point by which the target is larger.",
        "rule": "C6",
    }


DRILLS = {
    "actions": Drill("How many actions?", actions),
    "places": Drill("Who starts where?", places),
    "penalties": Drill("How many penalty dice?", penalties),
}
