"""Scenarios, and a restless game master, for tests that play at random."""

from itertools import pairwise
from random import Random

from chase_widgets import Chase, ChaseError
from chase_widgets.core.notation import quote

SKILLS = ["DEX", "Climb", "Hard STR", "Jump", "Drive Auto", "Dodge"]
REVOLVER = {"skill": "Handgun", "damage": "1D10", "impales": True, "shots": 3}


def _obstacle(rng, name):
    common = {"skill": rng.sample(SKILLS, rng.randint(1, 2)), "foot_only": rng.random() < 0.1}
    common["damage"] = rng.choice([None, "1D3", "1D6", "2D10"])
    if rng.random() < 0.6:
        return {"hazard": name, "difficulty": rng.choice(["regular", "hard"]), **common}
    extra = {"hp": rng.choice([None, 5, 30]), "opens": rng.random() < 0.5}
    return {"barrier": name, **extra, **common}


def _line(rng, names):
    items = [names[0]]
    for before, name in pairwise(names):
        items += [_obstacle(rng, f"{before} to {name}")] if rng.random() < 0.35 else []
        items.append(name)
    return items


def _side(rng, names, places):
    people, driver = {}, None
    for name in names[: rng.randint(1, len(names))]:
        sheet = {key: rng.choice([40, 50, 60, 75]) for key in ("dex", "con", "str", "siz")}
        sheet["skills"] = {
            skill: rng.randint(20, 80) for skill in ("Brawl", "Drive Auto", "Stealth")
        }
        sheet |= {"weapons": {"revolver": REVOLVER}} if rng.random() < 0.4 else {}
        sheet |= {"attacks": 3, "armor": 1} if rng.random() < 0.1 else {}
        if driver and rng.random() < 0.5:
            sheet["rides_with"] = driver
        elif rng.random() < 0.3:
            sheet["vehicle"], driver = (
                rng.choice(["standard car", "light motorcycle", "horse"]),
                name,
            )
        if "rides_with" not in sheet and rng.random() < 0.1:
            sheet |= {"at": rng.choice(places), "waiting": rng.random() < 0.6}
        people[name] = sheet
    return people


def random_scenario(rng):
    """A `coc7` chase that may have forks, vehicles, passengers, guns and any setting."""
    places = [f"p{n}" for n in range(rng.randint(3, 12))]
    route = _line(rng, places)
    if rng.random() < 0.8:
        route[-1] = {"location": places[-1], "safe": True}
    if rng.random() < 0.3:
        route[0] = {"location": places[0], "vehicles": ["pickup"]}
    branches = []
    for n in range(rng.randint(0, 2)):
        start, end = sorted(rng.sample(range(len(places)), 2))
        rejoin = [places[end]] if rng.random() < 0.8 else []
        branches.append(
            _line(rng, [places[start], f"b{n}a", f"b{n}b"][: rng.randint(2, 3)] + rejoin)
        )
    return {
        "outrun": rng.random() < 0.2,
        "catch": rng.choice(["grab", "grab", "contact"]),
        "lose_trail": rng.choice([None, None, 6]),
        "quarry": _side(rng, ["Vera", "Jonah", "O'Malley"], places),
        "pursuers": _side(rng, ["Cultist", "Big Dog", "Moll"], places),
        "route": route,
        "branches": branches,
    }


def random_ruling(rng, chase):
    def any_(kind):
        return quote(rng.choice(chase.names(kind) or ["nothing"]))

    who, place, n = any_("person"), any_("location"), rng.randint(0, 999)
    thing = rng.choice(chase.names("thing"))
    setting = rng.choice(chase.presenter.settings(thing))
    value = rng.choice(setting["choices"] or ["0", "1", "3", "9", "70", "none", f"x{n}"])
    if rng.random() < 0.1:
        action = rng.choice([*chase.presenter.more(), {"command": "move"}])["command"]
        return f"{action} {rng.choice(['', f'--as {who}'])} --force"
    side = rng.choice(["quarry", "pursuers"])
    return rng.choice(
        [
            f"set {quote(thing, setting['key'], value)}",
            f"set {who} hp {rng.randint(0, 3)}",
            f"damage {any_('victim')} {rng.choice(['1D6', '4D10'])}",
            f"set {who} vehicle {rng.choice(['pickup', 'horse'])}",
            f"place {who} {place}",
            f"fate {who} {rng.choice(['escaped', 'caught', 'out', 'running'])}",
            f"join N{n} --side {side} --mov {rng.randint(4, 10)}",
            f"join N{n} --side {side} --vehicle truck --at {place}",
            f"join N{n} --side {side} --sheet {{rides_with: {who}}}",
            f"remove {any_('removable')}",
            f"add location --after {place} --random city",
            f"add hazard h{n} --after {place} --damage 1D6",
            f"add barrier b{n} --before {place} --hp 5",
            f"branch x{n} --from {place} --to {any_('location')}",
            "end dawn breaks",
            "reopen",
            "undo",
            "redo",
            "reroll",
        ]
    )


def wander(seed, steps=60, rulings=0.25):
    """Yield the chase after each command of a random game."""
    rng = Random(seed)
    chase = Chase(random_scenario(rng), seed=seed)
    for _ in range(steps):
        if chase.outcome and rng.random() < 0.5:
            chase.do("reopen")
        elif chase.outcome or rng.random() < rulings:
            before = chase.game.cursor
            try:
                chase.do(random_ruling(rng, chase))
            except ChaseError:
                assert chase.game.cursor is before
        else:
            bar = [
                b["command"]
                for b in chase.view().frame["buttons"]
                if not b["refusal"] and not b["asks"]
            ]
            chase.do(rng.choice(bar if rng.random() < 0.5 else chase.legal_actions))
        yield chase
