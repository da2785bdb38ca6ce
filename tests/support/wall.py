"""A chase small enough to work out by hand.

Vera has one try at the wall for each location of the gap, so she escapes with 1 − 0.6² = 0.64.
"""

from chase_widgets import Chase


def wall(started=False, name="", damage=None, **settings):
    scenario = {
        "catch": "contact",
        "start": "yard",
        "quarry": {"Vera": {"mov": 8, "dex": 60, "speed": "success", "skills": {"Climb": 40}}},
        "pursuers": {"Dr. Vale": {"mov": 8, "dex": 50, "speed": "success"}},
        "route": [
            *("gate", "drive", "lawn", "yard"),
            {"barrier": "high wall", "skill": "Climb", "damage": damage},
            {"location": "lane", "safe": True},
        ],
    }
    chase = Chase(scenario | settings, seed=1, name=name)
    if started:
        chase.do("start")
    return chase


def dawdle(board, me):
    """A policy that a process pool can be sent."""
    return "end-turn" if me.side == "pursuer" and board.route.name(me.at) == "lawn" else None
