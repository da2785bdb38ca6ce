"""Odds under the policy `run`, compiled by numba. Usage: python jitted.py FILE [playouts]

Tuned: an inline generator, one uniform number a check, and no allocation inside the loop.
The first call in a process includes compilation.
"""

import numpy as np
from numba import njit, uint64
from workload import CLEAR, HAZARD, Pursuit, chance, grab_chance, load, main, shares


@njit(inline="always")
def random(state):
    """SplitMix64, which is faster than numba's np.random."""
    state[0] += uint64(0x9E3779B97F4A7C15)
    z = state[0]
    z = (z ^ (z >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> uint64(27))) * uint64(0x94D049BB133111EB)
    return np.int64(z >> uint64(11)) * 2.0**-53


@njit
def chases(playouts, rng, turns, steps, chances, opens, full_hp, con, grabs, contact, tally):
    """Play one opening. Add to `tally` the playouts with a catch, then each quarry's catches."""
    safe, size, quarries = len(steps), len(full_hp), grabs.shape[1]
    at, hp, left = np.empty(size, np.int64), np.empty(size, np.int64), np.empty(size, np.int64)
    opened_in = np.empty(safe, np.int64)  # the latest playout in which each barrier was opened
    for x in range(safe):
        opened_in[x] = -1
    for playout in range(playouts):
        running = pursuers = lost = 0
        for q in range(quarries):
            at[q] = safe  # also marks whoever is out of the chase
        for t in range(len(turns)):
            i = turns[t, 0]
            at[i], hp[i], left[i] = turns[t, 2], full_hp[i], 0
            running += i < quarries
            pursuers += i >= quarries
        t = -1
        while running and pursuers:
            t = t + 1 if t + 1 < len(turns) else 0
            i = turns[t, 0]
            x, n = at[i], left[i] + turns[t, 1]  # a debt is negative
            if x == safe:
                continue
            goal, down = safe, False
            if i >= quarries:
                for q in range(quarries):
                    goal = min(goal, at[q])
            while n > 0 and x < goal:
                n -= 1
                here = uint64(x)  # an unsigned index is not tested for wrapping
                if steps[here, 0] == CLEAR or opened_in[here] == playout:
                    x += 1
                    continue
                caution = min(n, 1)
                n -= caution
                if random(rng) < chances[i, here, caution]:
                    if opens[i, here]:
                        opened_in[here] = playout
                    x += 1
                    continue
                damage = steps[here, 3]
                for _ in range(steps[here, 1]):
                    damage += int(random(rng) * steps[here, 2]) + 1
                hp[i] -= damage
                if hp[i] <= 0 or (2 * damage >= full_hp[i] and random(rng) >= con[i]):
                    down, x = True, safe
                elif steps[here, 0] == HAZARD:
                    x += 1
                    n -= int(random(rng) * 3) + 1
            at[i], left[i] = x, min(n, 0)

            if i < quarries:
                running -= x == safe
                if down:
                    tally[1 + i] += 1
                    lost = 1
                continue
            if x == goal and (contact or n > 0):
                for q in range(quarries):
                    if at[q] == x:
                        if contact or random(rng) < grabs[i, q]:
                            at[q] = at[i] = safe
                            tally[1 + q] += 1
                            running -= 1
                            lost = 1
                        if not contact:
                            break
            pursuers -= at[i] == safe
        tally[0] += lost


@njit
def pursuits(playouts, rng, start, threshold, shifts, q_tires, p_tires):
    """Return the number of playouts in which the quarry is caught."""
    lost = 0
    for _ in range(playouts):
        lead, sprints, q, p = start, 0, 0, 0
        while q < 5 and p < 5:
            lead += shifts[1 + (p >= 3) - (q >= 3), int(random(rng) * 1296)]
            if lead <= 0 or lead >= threshold:
                break
            sprints += 1
            if sprints >= 12 and sprints % 2 == 0:  # the end of round 6 or a later one
                q += random(rng) < q_tires
                p += random(rng) < p_tires
        lost += lead <= 0 or (q == 5 and p < 5)
    return lost


def estimate(path, playouts, seed):
    w, source = load(path), np.random.default_rng(seed)
    rng = source.integers(2**64, size=1, dtype=np.uint64)
    if isinstance(w, Pursuit):
        totals = np.add.outer(np.arange(1, 7), np.arange(1, 7)).ravel()
        margins = np.subtract.outer(totals, totals).ravel() + w.edge
        shifts = (np.add.outer([-2, 0, 2], margins) / 4).astype(np.int8)
        tires = ((totals + f < 10).mean() for f in (w.quarry_forma, w.pursuer_forma))
        lost = pursuits(playouts, rng, w.lead, w.threshold, shifts, *tires)
        return shares(w, playouts, lost, [lost])
    tables = (
        np.array(w.steps),
        np.array([[(chance(need), chance(need, 1)) for need in p.needs] for p in w.people]),
        np.array([p.opens for p in w.people]),
        np.array([p.hp for p in w.people]),
        np.array([chance(p.con) for p in w.people]),
        np.array([[grab_chance(p, q) for q in w.people if q.quarry] for p in w.people]),
    )
    weights, tally = np.array(list(w.openings.values()), float), np.zeros(1 + len(w.people), int)
    for turns, n in zip(
        w.openings, source.multinomial(playouts, weights / weights.sum()), strict=False
    ):
        if turns and n:
            chases(n, rng, np.array(turns, np.uint32), *tables, w.contact, tally)
    return shares(w, playouts, tally[0], tally[1:])


if __name__ == "__main__":
    main(estimate, sampled=True)
