"""The hotel chase, for tests of the engine."""

from cells import HOTEL

from chase_widgets import Chase

SCENARIO = HOTEL.split("\n", 1)[1]


def hotel(scenario=SCENARIO, started=True, **how):
    """Once started, Vera is in the kitchen and the Cultist in the foyer, with one action each."""
    chase = Chase.from_yaml(scenario, **{"seed": 7} | how)
    if started:
        chase.do("start", rolls=[40, 45])
    return chase


def state(chase):
    return repr(chase.people), chase.turn, chase.round, chase.outcome
