"""Notebook cells for the browser tests and the click benchmark."""

HOTEL = """%%chase hotel --seed 7
title: Out of the Excelsior
objectives: {quarry: reach the sedan, pursuers: get the ledger back}
quarry:
  Vera: {mov: 8, dex: 65, con: 55, hp: 11, skills: {Climb: 40, Dodge: 45}}
pursuers:
  Cultist: {mov: 8, dex: 50, con: 60, hp: 12, skills: {Brawl: 45}}
route:
  - foyer
  - service corridor
  - kitchen
  - {hazard: wet tiles, skill: DEX, damage: 1D3}
  - back stairs
  - {barrier: locked door, skill: [Locksmith, Hard STR], opens: true, hp: 10}
  - alley
  - {location: parked sedan, safe: true}
branches:
  - [kitchen, {barrier: window, skill: Climb}, fire escape, alley]
"""

GETAWAY = """%%chase getaway --seed 3
title: Jonah keeps the engine running
quarry:
  Vera: {mov: 8, dex: 65, speed: success, at: landing}
  Witness: {mov: 8, dex: 55, speed: success, at: landing}
  Jonah: {dex: 40, speed: success, vehicle: standard car, at: kerb, waiting: true}
pursuers:
  Cultist: {mov: 8, dex: 50, speed: success, at: attic}
route: [attic, loft, gallery, stairs, landing, alley, kerb, avenue, {location: bridge, safe: true}]
"""


def crowded(people, locations):
    """Half flee and half follow, with an obstacle after every fourth location, and three forks."""
    kinds = ("{hazard: loose slates %d, skill: Jump}", "{hazard: market crowd %d, skill: DEX}")
    main = locations - 6
    route = []
    for n in range(main):
        route += [f"Canal Street {n}", *[kinds[n // 4 % 2] % n] * (n % 4 == 3 and n < main - 1)]
    forks = [
        f"[Canal Street {a}, rooftops {a}, {{barrier: skylight {a}, skill: Climb}}, "
        f"chandler's loft {a}, Canal Street {b}]"
        for a, b in ((2, 9), (4, 7), (8, 14))
    ]
    cast = [
        f"{name} {n + 1}: {{mov: {7 + n % 3}, dex: {40 + 3 * n}, speed: success}}"
        for name in ("Runner", "Hound")
        for n in range(people // 2)
    ]
    sides = ", ".join(cast[: people // 2]), ", ".join(cast[people // 2 :])
    return (
        f"%%chase crowded --seed 1\nquarry: {{{sides[0]}}}\npursuers: {{{sides[1]}}}\n"
        f"route: [{', '.join(route)}]\nbranches: [{', '.join(forks)}]"
    )
