"""Views made by hand, for testing what draws them apart from any rules."""

import random

from chase_widgets.core.view import Line, Link, Map, Mark, Shortcut, Stop, Token, View

PLAIN = Link()
SHORTCUTS = (Shortcut("end", "Add location", "add location"), Shortcut("link", "Add", "add hazard"))


def stops(*names):
    return tuple(Stop(name, name, name) for name in names)


def line(*names, links=None, open=False):
    return Line(names, links or (PLAIN,) * (len(names) - 1), open)


def token(name, stop, side="quarry", **more):
    return Token(name, name, name[:1], side, stop, **more)


def card(name, side, **more):
    meter = {"style": "bar", "label": "HP", "value": 9, "max": 11}
    facts = {"name": name, "initials": name[:1], "side": side, "active": False, "out": False}
    facts |= {"corner": "DEX 65", "pips": (2, 0, 0), "status": "2 actions", "tone": ""}
    return facts | {"meter": meter, "assumed": ""} | more


def button(command, title, **more):
    facts = {"command": command, "title": title, "detail": "", "cost": 1, "chance": None}
    return facts | {"refusal": "", "rule": "", "rank": "bar", "asks": False} | more


def view(map, tokens=(), **frame):
    blank = {"revision": 0, "title": "A chase", "objectives": [], "round": 1, "outcome": ""}
    blank |= {"sentence": [], "heading": "", "subheading": "", "buttons": [], "prompt": None}
    blank |= {"log": [], "steps": 0, "table_dice": [], "can_undo": False, "can_redo": False}
    cards = [card(t.name, t.side, active=t.active) for t in tokens]
    return View(blank | {"saved": True, "notices": [], "cards": cards} | frame, map, tuple(tokens))


def harbour():
    """A fork, a way for pedestrians, a car with a passenger, and an open end."""
    main = ("forecourt", "Dock Street", "fish market", "net loft", "coal yard", "quay")
    cobbles = Link("foot", Mark("hazard", "wet cobbles", "DEX · Regular · 1D3"))
    gate = Link("foot", Mark("barrier", "yard gate", "Climb or Hard STR", "10/10 HP"))
    works = Link(mark=Mark("hazard", "roadworks", "Jump or Drive Auto · Hard"))
    map = Map(
        (*stops(*main, "tram depot", "canal bridge"), Stop("ferry", "ferry", "night ferry", True)),
        (
            line(*main, "ferry", links=(PLAIN, PLAIN, cobbles, gate, Link("foot"), PLAIN)),
            line("fish market", "tram depot", "canal bridge", "quay", links=(PLAIN, works, PLAIN)),
        ),
    )
    tokens = [
        token("Jonah", "net loft"),
        token("Vera", "fish market", active=True),
        token("Crane", "forecourt", "pursuer", vehicle="car"),
        token("Brute", "Dock Street", "pursuer"),
        token("Porter", "Dock Street", "pursuer"),
        token("Moll", "forecourt", "pursuer", vehicle="car"),
    ]
    return map, tokens


WORDS = (
    *("alley", "pier 9", "back stairs", "the Worshipful Company of Wheelwrights' winter warehouse"),
    *("東京駅の地下通路", "🔥 burning barn 🔥", "WWWWWWWWWWWWWWWWWWWWWWWW", "Набережная", "x"),
)


def tangle(seed, people=12, length=28, forks=5):
    """Forks that nest, overlap, loop, run backwards and stop short; and crowds, some in cars."""
    draw = random.Random(seed)
    made = []

    def fresh(n):
        for _ in range(n):
            id, note = f"s{len(made)}", draw.choice(["", "", "", "a parked standard car"])
            made.append(Stop(id, id, draw.choice(WORDS), draw.random() < 0.1, note=note))
        return [stop.id for stop in made[len(made) - n :]]

    def link():
        kind = draw.choice(["hazard", "barrier", "cleared"])
        detail = draw.choice(["DEX", "Locksmith or Hard STR or Extreme Mechanical Repair · 1D6"])
        mark = Mark(kind, draw.choice(WORDS), detail, "10/10 HP", draw.random() < 0.2)
        return Link(draw.choice(["plain", "plain", "foot"]), draw.choice([mark, None, None]))

    paths = [fresh(length)]
    for _ in range(forks):
        a, b = draw.choice(made).id, draw.choice(made).id
        ends = draw.choice([[b], [b], [a], []])
        paths.append([a, *fresh(draw.randint(0 if ends == [b] != [a] else 1, 4)), *ends])
    lines = [line(*p, links=tuple(link() for _ in p[1:]), open=p is paths[0]) for p in paths]
    haunts = [draw.choice(made).id for _ in range(draw.randint(1, 3))] + paths[0][:3]
    tokens = [
        token(
            f"{draw.choice(WORDS)} {n}", draw.choice(haunts), draw.choice(["quarry", "pursuer"])
        )._replace(active=n == 0, vehicle=draw.choice(["", "", "", "car", "van"]))
        for n in range(people)
    ]
    return Map(tuple(made), tuple(lines), SHORTCUTS), tokens
