"""Exact odds for one against one, from a Markov chain in floats. Usage: python chain.py FILE

Lists every state that play under the policy `run` can reach, then applies the sparse transition
matrix until less than 1e-15 is undecided.
"""

from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np
from scipy.sparse import csr_array
from workload import CLEAR, HAZARD, Pursuit, chance, enough_hp, grab_chance, load, main

ESCAPED, CAUGHT = "escaped", "caught"
DOWN = (-1, 0, 0)


def solve(start, successors):
    """The chance of reaching ESCAPED. `successors(state)` yields (state, chance) pairs."""
    states, index, entries = [ESCAPED, CAUGHT, start], {ESCAPED: 0, CAUGHT: 1, start: 2}, []
    row = 2
    while row < len(states):
        for state, p in successors(states[row]):
            column = index.setdefault(state, len(states))
            if column == len(states):
                states.append(state)
            entries.append((p, row, column))
        row += 1
    chances, rows, columns = zip(*entries, strict=False)
    matrix, mass, escaped = csr_array((chances, (columns, rows)), (row, row)), np.zeros(row), 0.0
    mass[2] = 1
    while mass[2:].sum() >= 1e-15:
        mass = matrix @ mass
        escaped += mass[0]
    return float(escaped)


@cache
def totals(dice, sides, plus=0):
    chances = np.ones(1)
    for _ in range(dice):
        chances = np.convolve(chances, np.ones(sides) / sides)
    return list(enumerate(chances.tolist(), dice + plus))


def chase(w, turns):
    quarry, pursuer = w.people
    safe, enough, grab = len(w.steps), enough_hp(w.steps), grab_chance(pursuer, quarry)
    (_, q_actions, q_start), (_, p_actions, p_start) = sorted(turns)

    @cache
    def move(i, x, hp, left, goal):
        """The chance of each (location, hit points, actions left) at which the moving stops."""
        if left <= 0 or x == goal:
            return {(x, min(hp, enough[x]), left): 1.0}
        me, step = w.people[i], w.steps[x]
        if step.kind == CLEAR or (me is pursuer and x >= q_start and quarry.opens[x]):
            return move(i, x + 1, hp, left - 1, goal)
        caution = int(left > 1)
        left -= 1 + caution
        passes, stops = chance(me.needs[x], caution), defaultdict(float)
        branches = [(x + 1, hp, left, passes)]
        for damage, p in totals(*step[1:]):
            p *= 1 - passes
            up = 0 if damage >= hp else chance(me.con) if 2 * damage >= me.hp else 1
            if up < 1:
                stops[DOWN] += p * (1 - up)
            if up and step.kind == HAZARD:
                branches += [(x + 1, hp - damage, left - lost, p * up / 3) for lost in (1, 2, 3)]
            elif up:
                branches.append((x, hp - damage, left, p * up))
        for *after, p in branches:
            for stop, q in move(i, *after, goal).items():
                stops[stop] += p * q
        return stops

    def turn(state):
        i, q, p = state
        if i == 0:
            for stop, k in move(0, q[0], q[1], q[2] + q_actions, safe).items():
                yield CAUGHT if stop == DOWN else ESCAPED if stop[0] == safe else (1, stop, p), k
            return
        for stop, k in move(1, p[0], p[1], p[2] + p_actions, q[0]).items():
            if stop == DOWN:
                yield ESCAPED, k
            elif stop[0] == q[0] and w.contact:
                yield CAUGHT, k
            elif stop[2] > 0:
                yield CAUGHT, k * grab
                yield (0, q, (*stop[:2], 0)), k * (1 - grab)
            else:
                yield (0, q, stop), k

    return solve((turns[0][0], (q_start, quarry.hp, 0), (p_start, pursuer.hp, 0)), turn)


def pursuit(w):
    tires = [
        sum(p for total, p in totals(2, 6) if total + forma < 10)
        for forma in (w.quarry_forma, w.pursuer_forma)
    ]

    @cache
    def shifts(edge):
        chances = defaultdict(float)
        for (a, p), (b, q) in product(totals(2, 6), repeat=2):
            chances[int((a - b + edge) / 4)] += p * q
        return chances

    def step(state):
        lead, number, phase, q, p = state  # phases 0 and 1 are Sprints, and 2 is endurance
        if phase < 2:
            for shift, k in shifts(w.edge + 2 * (p >= 3) - 2 * (q >= 3)).items():
                after = (lead + shift, number, phase + 1, q, p)
                yield CAUGHT if after[0] <= 0 else ESCAPED if after[0] >= w.threshold else after, k
        elif number < 6:
            yield (lead, number + 1, 0, q, p), 1.0
        else:
            for (a, j), (b, k) in product(*([(0, 1 - t), (1, t)] for t in tires)):
                after = (lead, number, 0, q + a, p + b)
                yield ESCAPED if p + b == 5 else CAUGHT if q + a == 5 else after, j * k

    return solve((w.lead, 1, 0, 0, 0), step)


def exact(path):
    w = load(path)
    if isinstance(w, Pursuit):
        return pursuit(w)
    if len(w.people) != 2:
        raise ValueError("not covered: more than one on a side")
    escapes = sum(k * (chase(w, turns) if turns else 1) for turns, k in w.openings.items())
    return escapes / sum(w.openings.values())


if __name__ == "__main__":
    main(exact)
