"""Odds under the policy `run`, vectorised by hand. Usage: python vectorised.py FILE [playouts]

Tuned: batches that fit the cache, small integers, one uniform number a check, consequences
rolled only for failures, and finished playouts dropped after each round.
"""

import numpy as np
from workload import HAZARD, Pursuit, Step, chance, grab_chance, load, main, shares

BATCH = 40_000


def chases(w, turns, n, rng):
    """Play one opening n times. Return the playouts with a catch, then each person's catches."""
    safe, size = len(w.steps), len(w.people)
    out = safe + 1  # the location of whoever is caught, down or holding a captive
    kind, dice, sides, plus = np.array([*w.steps, Step(), Step()]).T
    extent = max(out, *(dice * sides + plus), *(p.hp for p in w.people))
    small = np.int8 if extent < 64 else np.int16
    doors = [x for x in range(safe) if any(p.opens[x] for p in w.people)]
    quarries = sorted(i for i, _, _ in turns if w.people[i].quarry)
    pursuers = [i for i, _, _ in turns if i not in quarries]
    chances = [
        np.float32([[chance(need, bonus) for bonus in (0, 1)] for need in (*p.needs, 0, 0)])
        for p in w.people
    ]
    blocks, hazard, hurts = kind > 0, kind == HAZARD, (kind == HAZARD) | (dice + plus > 0)

    def move(i, goal):
        p, x, health, actions = w.people[i], at[i], hp[i], left[i]
        while (go := (actions > 0) & (x < goal)).any():
            step = x.astype(np.intp)
            blocked = go & blocks.take(step)
            for door, is_open in zip(doors, opened, strict=False):
                blocked &= ~(is_open & (x == door))
            cautious = blocked & (actions > 1)
            actions -= go
            actions -= cautious
            failed = blocked & (rng.random(n, np.float32) >= chances[i].take(2 * x + cautious))
            for door, is_open in zip(doors, opened, strict=False):
                if p.opens[door]:
                    is_open |= go & ~failed & (x == door)
            x += go & ~failed

            who = np.flatnonzero(failed)
            who = who[hurts.take(step.take(who))]
            step, damage = step.take(who), plus.take(step.take(who))
            for k in range(dice.max()):
                roll = (rng.random(len(who)) * sides.take(step)).astype(small) + 1
                damage += roll * (dice.take(step) > k)
            rest, through = health.take(who) - damage, hazard.take(step)
            health[who] = rest
            x[who] += through
            actions[who] -= through * rng.integers(1, 4, len(who), small)
            major = who[2 * damage >= p.hp]
            x[major[rng.random(len(major)) >= chance(p.con)]] = out
            x[who[rest <= 0]] = out

    def catch(i, goal):
        near = (at[i] == goal) & (goal < safe)
        who = np.flatnonzero(near if w.contact else near & (left[i] > 0))
        for q in quarries:
            here = at[q].take(who) == goal.take(who)
            held = who[here]
            if not w.contact:
                who = who[~here]
                held = held[rng.random(len(held)) < grab_chance(w.people[i], w.people[q])]
            at[q, held] = at[i, held] = out

    at, hp, left = np.zeros((3, size, n), small)
    opened, tally = np.zeros((len(doors), n), bool), np.zeros(1 + size, int)
    for i, _, x in turns:
        at[i], hp[i] = x, w.people[i].hp
    while n and turns:
        for i, actions, _ in turns:
            left[i] += actions  # a debt is negative
            if i in quarries:
                move(i, (at[pursuers].min(0) < out) * small(safe))
            else:
                goal = at[quarries].min(0)
                move(i, goal * (goal < safe))
                catch(i, goal)
            left[i] *= left[i] < 0
        on = (at[quarries].min(0) < safe) & (at[pursuers].min(0) < out)
        if not on.all():
            caught = (at[quarries] == out) & ~on
            tally[0] += np.count_nonzero(caught.any(0))
            tally[1:][quarries] += [np.count_nonzero(row) for row in caught]
            keep = np.flatnonzero(on)
            at, hp, left, opened = (a.take(keep, 1) for a in (at, hp, left, opened))
            n = len(keep)
    return tally


def pursuits(w, n, rng):
    """Return the number of n playouts in which the quarry is caught."""
    totals = np.add.outer(np.arange(1, 7), np.arange(1, 7)).ravel()
    margins = np.subtract.outer(totals, totals).ravel() + w.edge
    shifts = (np.add.outer([-2, 0, 2], margins) / 4).astype(np.int8)
    q_tires, p_tires = ((totals + f < 10).mean() for f in (w.quarry_forma, w.pursuer_forma))
    lead, q, p = np.full(n, w.lead, np.int8), np.zeros(n, np.int8), np.zeros(n, np.int8)
    lost = rounds = 0
    while n:
        rounds += 1
        # Nobody has 3 Exhaustion before round 9.
        row = 1296 * (1 + (p >= 3).astype(np.int16) - (q >= 3)) if rounds > 8 else 1296
        on = True
        for _ in range(2):
            lead += on * shifts.take(row + rng.integers(0, 1296, n, np.int16))
            on = (lead > 0) & (lead < w.threshold)
        lost += np.count_nonzero(lead <= 0)
        if rounds >= 6:
            q += rng.random(n) < q_tires
            p += rng.random(n) < p_tires
            lost += np.count_nonzero(on & (q == 5) & (p < 5))
            on &= (q < 5) & (p < 5)
        keep = np.flatnonzero(on)
        lead, q, p, n = lead.take(keep), q.take(keep), p.take(keep), len(keep)
    return lost


def batches(n):
    return (min(BATCH, n - done) for done in range(0, n, BATCH))


def estimate(path, playouts, seed):
    w, rng = load(path), np.random.default_rng(seed)
    if isinstance(w, Pursuit):
        lost = sum(pursuits(w, n, rng) for n in batches(playouts))
        return shares(w, playouts, lost, [lost])
    weights = np.array(list(w.openings.values()), float)
    drawn = zip(w.openings, rng.multinomial(playouts, weights / weights.sum()), strict=False)
    lost, *caught = sum(chases(w, turns, n, rng) for turns, k in drawn for n in batches(k))
    return shares(w, playouts, lost, caught)


if __name__ == "__main__":
    main(estimate, sampled=True)
