"""Odds of a car chase under `run`, from a plain loop. Usage: python plain_cars.py FILE [playouts]

Tuned: chances and shortest ways are worked out beforehand, so that a check is one call of `random`
and a move is one look-up. Passengers are not on the track while someone drives them.
"""

from bisect import insort
from collections import Counter
from random import Random

from roads import ASLEEP, DRIVING, FOOT, HAZARD, OUT, RIDING, load
from workload import main, shares


def chases(w, opening, playouts, random):
    """Yield the quarries who escape in each playout of one opening."""
    people, safe, harm, far, hops = w.people, w.safe, w.harm, w.far, w.hops
    turns = [(i, people[i].quarry, people[i].crew, people[i].chances) for i in w.order]
    leaders = [i for i, p in enumerate(people) if p.mode != RIDING]
    sides = [[i for i in leaders if people[i].quarry == side] for side in (True, False)]
    sheets = zip(*((p.mode, p.hp, p.build, 0) for p in people), strict=True)
    start = [*sheets, *opening[1:], w.ways, *sides]

    def roll(dice, sides, total):
        for _ in range(dice):
            total += int(random() * sides) + 1
        return total

    def party(i):
        return [j for j in people[i].crew if mode[j] != OUT] if mode[i] == DRIVING else [i]

    for _ in range(playouts):
        mode, hp, build, left, mov, at, ways, running, pursuers = map(list, start)
        escaped, slowest, moving = [], opening[0], True
        while moving and running and pursuers:
            moving = False
            for i, quarry, crew, chances in turns:
                m = mode[i]
                if m > DRIVING:
                    continue
                moving, n = True, left[i] + 1 + mov[i] - slowest  # a debt is negative
                if n <= 0:
                    left[i] = n
                    continue
                x = at[i]
                if quarry:
                    goal, stops = safe, [safe]
                    for p in pursuers:
                        stops.append(at[p])
                else:
                    goal, distance = at[running[0]], far[m][x]
                    for q in running:
                        if distance[at[q]] < distance[goal]:
                            goal = at[q]
                    stops = (goal,)
                path, upset = hops[m][goal], False  # upset: wrecked, or down
                while n > 0 and x not in stops and not upset:
                    way, ahead = path[x]
                    holds = ways[way]
                    n -= 1
                    if not holds:
                        x = ahead
                    elif holds == HAZARD:
                        x, column = ahead, 1
                        if n:
                            n, column = n - 1, 2
                        if m and 2 * build[i] <= people[i].build:
                            column -= 1
                        if random() < chances[m][way][column]:
                            continue
                        n -= int(random() * 3) + 1
                        dice = harm[m][way]
                        if m:
                            build[i] -= roll(*dice)
                            upset = build[i] <= 0
                        for j in party(i):
                            damage, p = roll(*dice), people[j]
                            hp[j] -= damage
                            if hp[j] <= 0 or (2 * damage >= p.hp and random() >= p.con):
                                mode[j] = ASLEEP if j != i and quarry and damage <= p.hp else OUT
                                upset |= j == i
                    elif not m:
                        ways[way] = max(holds - int(random() * 3) - 1, 0)
                    elif (blow := roll(build[i], 10, 0)) < holds:
                        ways[way], build[i], upset = holds - blow, 0, True
                    else:
                        x, ways[way] = ahead, HAZARD
                        build[i] -= holds // 20
                        upset = build[i] <= 0
                at[i], left[i] = x, n if n < 0 else 0
                if upset:
                    side, recount = running if quarry else pursuers, False
                    side.remove(i)
                    for j in crew if m else ():
                        if mode[j] < ASLEEP:
                            at[j] = x
                            insort(side, j)
                            if build[i] <= 0:
                                p, speed, mode[j], recount = people[j], random(), FOOT, True
                                mov[j] = p.mov + (speed < p.extreme) - (speed >= p.con)
                    if recount:
                        slowest = min([mov[j] for j in running + pursuers if mode[j] < RIDING])
                elif x not in stops:
                    continue

                met = [q for q in running if at[q] == x]
                there = [p for p in pursuers if at[p] == x]
                if met and (there or x == safe):
                    for q in met:
                        if x == safe:
                            escaped += party(q)
                        running.remove(q)
                        mode[q] = OUT
                    if there:
                        captor = i if i in there else there[0]
                        pursuers.remove(captor)
                        mode[captor] = OUT
                if not (running and pursuers):
                    break
        for q in () if pursuers else running:
            escaped += party(q)
        yield tuple(escaped)


def estimate(path, playouts, seed):
    w, rng = load(path), Random(seed)
    openings, endings = list(w.openings), Counter()
    drawn = Counter(rng.choices(range(len(openings)), w.openings.values(), k=playouts))
    for k, n in drawn.items():
        endings.update(chases(w, openings[k], n, rng.random))
    quarries = [i for i, p in enumerate(w.people) if p.quarry]
    lost = [sum(n for who, n in endings.items() if q not in who) for q in quarries]
    anyone = sum(n for who, n in endings.items() if len(who) < len(quarries))
    return shares(w, playouts, anyone, lost)


if __name__ == "__main__":
    main(estimate, sampled=True)
