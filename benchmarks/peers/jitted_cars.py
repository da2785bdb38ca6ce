"""Odds of a car chase under `run`, compiled by numba. Usage: python jitted_cars.py FILE [playouts]

Tuned as jitted.py is, with shortest ways worked out beforehand.
The first call in a process includes compilation.
"""

import numpy as np
from jitted import random
from numba import njit
from roads import ASLEEP, DRIVING, FOOT, HAZARD, OUT, RIDING, load
from workload import main, shares


@njit(inline="always")
def roll(rng, dice, sides, total):
    for _ in range(dice):
        total += int(random(rng) * sides) + 1
    return total


@njit
def chases(
    playouts, rng, first_slowest, start, tally,
    order, quarries, driver, pace, con, chances, first_ways, harm, far, hops, safe,
):  # fmt: skip
    """Play one opening. Add to `tally` the playouts that not all escape, then each quarry's."""
    size, state, ways = len(order), np.empty_like(start), np.empty_like(first_ways)
    mode, hp, build, left, mov, at = state[0], state[1], state[2], state[3], state[4], state[5]
    full_hp, full_build = start[1], start[2]
    for _ in range(playouts):
        for row in range(6):
            for i in range(size):
                state[row, i] = start[row, i]
        for way in range(len(ways)):
            ways[way] = first_ways[way]
        running, pursuers, slowest = quarries, size - quarries, first_slowest
        escaped, idle, t = 0, 0, -1  # `escaped` has a bit for each quarry
        while running and pursuers and idle < size:
            t = t + 1 if t + 1 < size else 0
            i = order[t]
            m, x, n = mode[i], at[i], left[i] + 1 + mov[i] - slowest  # a debt is negative
            if m > DRIVING:
                idle += 1
                continue
            goal, idle, upset, stop = safe, 0, False, False
            if i >= quarries:
                for q in range(quarries):
                    if mode[q] != OUT and (goal == safe or far[m, x, at[q]] < far[m, x, goal]):
                        goal = at[q]
            while n > 0 and not (upset or stop):
                way, ahead = hops[m, goal, x, 0], hops[m, goal, x, 1]
                holds = ways[way]
                n -= 1
                if holds <= 0:
                    x = ahead
                elif m == FOOT:
                    ways[way] = max(holds - roll(rng, 1, 3, 0), 0)
                else:
                    rest = holds - roll(rng, build[i], 10, 0)
                    if rest > 0:
                        ways[way], build[i] = rest, 0
                    else:
                        x, ways[way] = ahead, HAZARD
                        build[i] -= holds // 20
                if holds == HAZARD:
                    caution, battered = min(n, 1), m * (2 * build[i] <= full_build[i])
                    n -= caution
                    if random(rng) >= chances[i, m, way, 1 + caution - battered]:
                        n -= roll(rng, 1, 3, 0)
                        dice, sides, plus = harm[m, way, 0], harm[m, way, 1], harm[m, way, 2]
                        build[i] -= roll(rng, dice, sides, plus)
                        for j in range(size):
                            if mode[j] != OUT and (j == i or (m and driver[j] == i)):
                                damage = roll(rng, dice, sides, plus)
                                hp[j] -= damage
                                major = 2 * damage >= full_hp[j]
                                if hp[j] <= 0 or (major and random(rng) >= con[j, 0]):
                                    driven = j != i and j < quarries and damage <= full_hp[j]
                                    mode[j] = ASLEEP if driven else OUT
                upset = mode[i] == OUT or (m == DRIVING and build[i] <= 0)
                stop = x == goal
                if i < quarries:
                    for p in range(quarries, size):
                        stop |= at[p] == x and mode[p] != OUT
            at[i], left[i] = x, min(n, 0)
            if m:
                recount = False
                for j in range(size):
                    if driver[j] == i:
                        at[j] = x
                        if upset and mode[j] == ASLEEP:
                            mode[j] = OUT
                        elif upset and mode[j] != OUT and build[i] <= 0:
                            speed, mode[j], recount = random(rng), FOOT, True
                            mov[j] = pace[j] + (speed < con[j, 1]) - (speed >= con[j, 0])
                if recount:
                    slowest = 99
                    for j in range(size):
                        if mode[j] < RIDING:
                            slowest = min(slowest, mov[j])
            if not (upset or stop):
                continue

            captor = i if i >= quarries and mode[i] != OUT else -1
            for p in range(quarries, size):
                if captor < 0 and at[p] == x and mode[p] != OUT:
                    captor = p
            met, running, pursuers = False, 0, 0
            for q in range(quarries):
                if at[q] == x and mode[q] != OUT and (x == safe or captor >= 0):
                    mode[q], met = OUT, x != safe
                    escaped |= (x == safe) << q
                running += mode[q] != OUT
            car = met and mode[captor] == DRIVING
            for p in range(quarries, size):
                if (met and p == captor) or (car and driver[p] == captor):
                    mode[p] = OUT
                pursuers += mode[p] != OUT
        lost = False
        for q in range(quarries):
            if not (escaped >> q & 1 or (mode[q] != OUT and not pursuers)):
                tally[1 + q] += 1
                lost = True
        tally[0] += lost


def estimate(path, playouts, seed):
    w, source = load(path), np.random.default_rng(seed)
    rng, people = source.integers(2**64, size=1, dtype=np.uint64), w.people
    driver = [min(i for i, p in enumerate(people) if j in p.crew) for j in range(len(people))]
    tables = (
        np.array(w.order),
        sum(p.quarry for p in people),
        np.array(driver),
        np.array([p.mov for p in people]),
        np.array([(p.con, p.extreme) for p in people]),
        np.array([p.chances for p in people]),
        *map(np.array, (w.ways, w.harm, w.far, w.hops)),
    )
    sheets = [*zip(*((p.mode, p.hp, p.build, 0) for p in people), strict=True)]
    drawn = source.multinomial(playouts, list(w.openings.values()))
    tally = np.zeros(1 + len(people), int)
    for (slowest, *places), n in zip(w.openings, drawn, strict=True):
        chases(n, rng, slowest, np.array(sheets + places), tally, *tables, w.safe)
    return shares(w, playouts, tally[0], tally[1:])


if __name__ == "__main__":
    main(estimate, sampled=True)
