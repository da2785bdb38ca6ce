"""Small Call of Cthulhu chases, played with dice that the test chooses."""

import pytest

from chase_widgets import Chase, ChaseError

REVOLVER = {"revolver": {"skill": "Handgun", "damage": "1D10", "impales": True, "shots": 3}}
CAR = {"vehicle": "standard car", "skills": {"Drive Auto": 60}}  # MOV 14, Build 5, armor 2
MUD = {"hazard": "mud", "skill": "Jump"}  # the base value is 20
WALL = {"barrier": "wall", "skill": "Climb"}  # likewise
PASS, FAIL = 15, 95  # for any skill from 20 to 70, and never Extreme


def scenario(vera=None, cultist=None, *, quarry=None, pursuers=None, past=None, **settings):
    """Vera (DEX 70) flees the Cultist (DEX 40) along p0 to p11, and nobody rolls for speed.

    `past` puts an obstacle after a numbered location, and `safe` makes one safe.
    """
    safe, route = settings.pop("safe", None), []
    for n in range(12):
        route.append({"location": f"p{n}", "safe": n == safe})
        route += [past[n]] if n in (past or {}) else []
    sides = {
        "quarry": {"Vera": {"dex": 70} | (vera or {})} | (quarry or {}),
        "pursuers": {"Cultist": {"dex": 40} | (cultist or {})} | (pursuers or {}),
    }
    usual = {"mov": 8, "hp": 12, "speed": "success"}
    people = {
        side: {name: usual | sheet for name, sheet in sheets.items()}
        for side, sheets in sides.items()
    }
    return {"outrun": False, "route": route} | people | settings


def started(*args, **kwargs):
    """With equal MOV, the Cultist is at p0 and Vera at p2, and it is her turn."""
    chase = Chase(scenario(*args, **kwargs), seed=1)
    play(chase, "start")
    return chase


def face_to_face(vera=None, cultist=None, **kwargs):
    """Both at p2, and it is the Cultist's turn. He has Brawl 50, and she has Dodge 50."""
    vera = {"at": "p2", "skills": {"Dodge": 50, "Brawl": 50}} | (vera or {})
    cultist = {"at": "p2", "dex": 80, "skills": {"Brawl": 50}} | (cultist or {})
    return started(vera, cultist, **kwargs)


def play(chase, *steps):
    """Each step is a command, or a command and its rolls: all of them, so that none is by luck."""
    for step in steps:
        command, *rolls = (step,) if isinstance(step, str) else step
        done = chase.do(command, rolls=rolls)
        assert list(done.rolls) == rolls, f"{command} rolled more than the test gave: {done!r}"
    return done


def refused(chase, command, why):
    before = chase.game.cursor
    with pytest.raises(ChaseError, match=why):
        chase.do(command)
    assert chase.game.cursor is before
    assert command not in chase.legal_actions


def asked(chase, command, *rolls):
    """The roll that the table is asked for, after those given: who, which dice, and the need."""
    trial = chase.copy()
    trial.do("dice ask")
    trial.do(command, rolls=rolls)
    return trial.pending.who, trial.pending.dice, trial.pending.need


def offer(chase, command):
    return next(action for action in chase.legal_actions if str(action) == command)


def buttons(chase):
    return {button["command"]: button for button in chase.view().frame["buttons"]}


def solid(chase):
    (command,) = (name for name, button in buttons(chase).items() if button["rank"] == "primary")
    return command


def marks(chase):
    """The obstacles on the map, by name."""
    links = (link for line in chase.view().map.lines for link in line.links)
    return {link.mark.name: link.mark for link in links if link.mark}


def each(chase, fact):
    return {person.name: getattr(person, fact) for person in chase.people}
