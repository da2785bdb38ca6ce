"""Odds of a car chase under `run`, in NumPy. Usage: python vectorised_cars.py FILE [playouts]

Tuned as vectorised.py is, but all openings share a batch, and each move is made only for the
playouts that still have an action. Passengers are not on the track while someone drives them.
"""

import numpy as np
from roads import ASLEEP, DRIVING, FOOT, HAZARD, OUT, RIDING, load
from vectorised import batches
from workload import main, shares

SAFE = OUT + 1  # the mode of whoever has got there


def chases(w, n, rng):
    """Play n times. Return the playouts that not all escape, then each quarry's."""
    people, size, nowhere = w.people, len(w.people), len(w.far[0])
    quarries = range(sum(p.quarry for p in people))
    pursuers = range(len(quarries), size)
    extent = max(nowhere, *w.ways, *(p.hp for p in people))
    small = np.int8 if extent < 127 else np.int16
    # Flat tables, by ((mode * side) + goal) * side + location. Nowhere is far from everywhere.
    side, pad = nowhere + 1, ((0, 0), (0, 1), (0, 1))
    far = np.pad(w.far, pad, constant_values=2**30).astype(np.int32).ravel()
    way, ahead = (np.pad(a, pad) for a in np.moveaxis(w.hops, 3, 0))
    modes, ahead = np.arange(2)[:, None, None], ahead.astype(small).ravel()
    chances = [np.float32(p.chances)[modes, way].ravel() for p in people]
    harm = np.int16(w.harm)[modes, way].reshape(-1, 3).T.copy()
    barriers = [k for k, holds in enumerate(w.ways) if holds > 0]
    kinds = small(w.ways)[way].ravel()
    slots = np.searchsorted(barriers, way).ravel()  # each barrier's row of `walls`

    def uniform(who):
        return rng.random(len(who), np.float32)

    def roll(dice, sides, total):
        for k in range(dice.max(initial=0)):
            total = total + ((uniform(dice) * sides).astype(np.int16) + 1) * (dice > k)
        return total

    def strike(i, who, key, holds):
        """Return whether each has driven through."""
        cars = build[i].take(who) * mode[i].take(who)
        rest = holds - roll(np.maximum(cars, 1), np.where(cars, np.int8(10), np.int8(3)), 0)
        through = (rest <= 0) & (cars > 0)
        walls[slots.take(key), who] = np.where(through, HAZARD, np.maximum(rest, 0))
        build[i][who] = through * (cars - holds // 20)
        return through

    def crash(i, who, key):
        dice, driving = harm.take(key, 1), mode[i].take(who) == DRIVING
        build[i][who] = np.maximum(build[i].take(who) - roll(*dice), 0)
        for j in people[i].crew:
            p, damage = people[j], roll(*dice)
            if j != i:
                damage *= driving & (mode[j].take(who) < OUT)
            hp[j][who] = rest = np.maximum(hp[j].take(who) - damage, 0)
            faints = (2 * damage >= p.hp) & (uniform(who) >= p.con)
            down = np.flatnonzero(faints | ((rest == 0) & (damage > 0)))
            driven = (j != i and p.quarry) & (damage.take(down) <= p.hp)
            mode[j][who.take(down)] = np.where(driven, ASLEEP, OUT)

    def spill(i, who):
        """From a car that is wrecked, or whose driver is down."""
        x, wrecked, recount = at[i].take(who), build[i].take(who) <= 0, False
        for j in people[i].crew:
            p, awake = people[j], mode[j].take(who) < ASLEEP
            at[j][who] = np.where(awake, x, nowhere)
            mode[j][who[~awake]] = OUT
            runs, recount = who[awake & wrecked], recount | (awake & wrecked)
            speed, mode[j][runs] = uniform(runs), FOOT
            mov[j][runs] = p.mov + (speed < p.extreme).astype(small) - (speed >= p.con)
        who = who[recount]
        slowest[who] = np.where(mode.take(who, 1) < RIDING, mov.take(who, 1), 99).min(0)

    def leave(i, who, fate):
        for j in people[i].crew[1:]:
            mode[j][who[(mode[i].take(who) == DRIVING) & (mode[j].take(who) < OUT)]] = fate
        mode[i][who], at[i][who] = fate, nowhere

    def meet(i, who, x):
        """Settle the playouts in which i has stopped at x."""
        if i in quarries:
            leave(i, who[x == w.safe], SAFE)
        for p in sorted(pursuers, key=lambda p: p != i):
            there, holding = at[p].take(who) == x, False
            for q in quarries:
                held = there & (at[q].take(who) == x)
                leave(q, who[held], OUT)
                holding |= held
            leave(p, who[holding], OUT)

    def turn(i):
        p, rivals = people[i], pursuers if i in quarries else quarries
        able = (mode[i] <= DRIVING) & (at[rivals.start : rivals.stop].min(0) < nowhere)
        left[i] += able * (1 + mov[i] - slowest)  # a debt is negative
        who = np.flatnonzero(left[i] > 0)
        if not len(who):
            return
        x, m, actions = at[i].take(who), mode[i].take(who), left[i].take(who)
        left[i] *= left[i] < 0
        row, stops = m.astype(np.intp) * side, [at[j].take(who) for j in rivals]
        goal = w.safe
        if not p.quarry:
            goal, distance = stops[0], far.take((row + stops[0]) * side + x)
            for there in stops[1:]:
                other = far.take((row + there) * side + x)
                goal = np.where(other < distance, there, goal)
                distance = np.minimum(other, distance)
            stops = [goal]
        row, stopped = (row + goal) * side, []
        while len(who):
            key = row + x
            holds, before, x = kinds.take(key), x, ahead.take(key)
            actions -= 1
            k = np.flatnonzero(holds > 0)
            holds[k] = walls[slots.take(key.take(k)), who.take(k)]
            if len(struck := k[holds.take(k) > 0]):
                through = strike(i, who.take(struck), key.take(struck), holds.take(struck))
                x[struck[~through]] = before.take(struck[~through])
            k = np.flatnonzero(holds == HAZARD)
            some, key, caution = who.take(k), key.take(k), actions.take(k) > 0
            battered = m.take(k) * (build[i].take(some) <= p.build // 2)
            actions[k] -= caution
            failed = np.flatnonzero(uniform(k) >= chances[i].take(3 * key + 1 + caution - battered))
            if len(k := k.take(failed)):
                actions[k] -= rng.integers(1, 4, len(k), small)
                left[i][some.take(failed)] = np.minimum(actions.take(k), 0)
                crash(i, some.take(failed), key.take(failed))
            at[i][who] = x

            stop = x == w.safe
            for there in stops:
                stop |= x == there
            k = np.concatenate([struck, k])
            some, driving = who.take(k), m.take(k) == DRIVING
            upset = (mode[i].take(some) == OUT) | (driving & (build[i].take(some) <= 0))
            if upset.any():
                stop[k[upset]] = True
                at[i][some[upset & ~driving]] = nowhere
                spill(i, some[upset & driving])
            k = np.flatnonzero(stop)
            stopped.append((who.take(k), x.take(k)))
            k = np.flatnonzero((actions > 0) & ~stop)
            who, x, m, actions, row, *stops = (a.take(k) for a in (who, x, m, actions, row, *stops))
        meet(i, *map(np.concatenate, zip(*stopped, strict=True)))

    def opening(slowest, mov, at):
        sheets = np.transpose([(p.mode, p.hp, p.build, 0) for p in people])
        at = np.where(sheets[0] == RIDING, nowhere, at)
        return [slowest, *sheets.flat, *mov, *at, *(w.ways[k] for k in barriers)]

    drawn = rng.multinomial(n, list(w.openings.values()))
    state = small([opening(*start) for start in w.openings]).T.repeat(drawn, 1)
    tally = np.zeros(1 + len(quarries), int)
    while n:
        slowest, walls = state[0], state[1 + 6 * size :]
        mode, hp, build, left, mov, at = state[1 : 1 + 6 * size].reshape(6, size, n)
        for i in w.order:
            turn(i)
        hunted = at[len(quarries) :].min(0) < nowhere
        on = hunted & (at[: len(quarries)].min(0) < nowhere) & (mode.min(0) <= DRIVING)
        if not on.all():
            fates = mode[: len(quarries)]
            lost = ~on & ((fates == OUT) | (hunted & (fates != SAFE)))
            tally += [np.count_nonzero(row) for row in (lost.any(0), *lost)]
            state = state.take(np.flatnonzero(on), 1)
            n = state.shape[1]
    return tally


def estimate(path, playouts, seed):
    w, rng = load(path), np.random.default_rng(seed)
    anyone, *lost = sum(chases(w, n, rng) for n in batches(playouts))
    return shares(w, playouts, anyone, lost)


if __name__ == "__main__":
    main(estimate, sampled=True)
