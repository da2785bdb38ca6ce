"""Questions with fresh numbers. Each names the usual slips; the engine supplies the answer."""

from random import Random
from typing import Any

from ...core.guide import Drill


def margins(rng: Random) -> dict[str, Any]:
    lead, mine, theirs = rng.randint(2, 3), rng.randint(2, 12), rng.randint(2, 12)
    ash, warden = rng.randint(2, 4), rng.randint(2, 4)
    margin = mine + ash - theirs - warden
    if not 2 <= abs(margin) <= 9:
        return margins(rng)
    way, steps = (1 if margin > 0 else -1), abs(margin) // 4
    return {
        "scenario": {
            "lead": lead,
            "terrain": "open plains",
            "quarry": {"Ash": {"forma": 1, "skills": {"Athletics": ash - 1}}},
            "pursuers": {"Warden": {"forma": 1, "skills": {"Athletics": warden - 1}}},
        },
        "play": "start",
        "say": f"At Lead {lead}, Ash sprints. She rolls {mine} and adds {ash}; "
        f"the Warden rolls {theirs} and adds {warden}.",
        "ask": "What is the Lead now?",
        "then": f"sprint --roll {mine},{theirs}",
        "fact": "Ash.lead",
        "mistakes": {
            lead: "The totals are at least 4 apart, so the Lead does move.",
            lead - way * steps: "Right size, wrong way. The Lead moves in the winner's favour.",
            lead + way * (steps + 1): "Only each full 4 points count. Drop what is left over.",
        },
        "hints": [
            "Take one total from the other, and count the full fours.",
            f"The totals are {mine + ash} for Ash and {theirs + warden} for the Warden.",
        ],
        "because": "The Lead moves one step the winner's way for each full 4 points.",
        "rule": "L4",
    }


def modifiers(rng: Random) -> dict[str, Any]:
    forma, athletics, tired = rng.randint(1, 3), rng.randint(1, 3), rng.randint(0, 4)
    ground, pace = rng.choice(["dense forest", "urban streets"]), rng.choice([4, 5, 6, 8])
    ash = {"forma": forma, "skills": {"Athletics": athletics}, "pace": pace}
    return {
        "scenario": {
            "terrain": ground,
            "quarry": {"Ash": ash},
            "pursuers": {"Warden": {"pace": 4}},
        },
        "play": ["start", f"set Ash exhaustion {tired}"],
        "say": f"Ash has Forma {forma}, Athletics {athletics} and Exhaustion {tired}, in the "
        f"{ground}. Her pace is {pace}, and the Warden's is 4.",
        "ask": "What does she add to her Sprint?",
        "then": "sprint --roll 7,7",
        "fact": "roll.roll.bonus",
        "mistakes": {
            forma + athletics: "That is Forma + Athletics alone. Look at pace, ground and breath.",
        },
        "hints": [
            "Start from Forma + Athletics. Dense forest is −1, and Exhaustion 3 or more is −2.",
            "Any edge in pace is +1, one and a half times is +2, and twice is +3.",
        ],
        "because": "Forma + Athletics, and then whatever pace, terrain and Exhaustion add.",
        "rule": "L25",
    }


DRILLS = {
    "margins": Drill("Where does the Lead go?", margins),
    "modifiers": Drill("What do you add to a Sprint?", modifiers),
}
