"""Odds under the policy `run`, from a plain loop. Usage: python plain.py FILE [playouts]

Tuned: chances are worked out beforehand, so that a check is one call of `random`.
"""

from collections import Counter
from random import Random

from workload import HAZARD, Pursuit, chance, grab_chance, load, main, shares


def chases(w, turns, playouts, random):
    """Yield the quarries caught in each playout of one opening."""
    safe, contact, full_hp = len(w.steps), w.contact, [p.hp for p in w.people]
    kinds, start, runners = [step.kind for step in w.steps], [0] * len(w.people), []
    for i, actions, x in turns:
        p, start[i] = w.people[i], x
        route = [
            (chance(need), chance(need, 1), opens, *step[1:])
            for need, opens, step in zip(p.needs, p.opens, w.steps, strict=False)
        ]
        grabs = [grab_chance(p, q) for q in w.people if q.quarry]
        runners.append((i, p.quarry, actions, route, chance(p.con), grabs))
    quarries = sorted(i for i, _, _ in turns if w.people[i].quarry)

    for _ in range(playouts):
        at, hp, left, ways = start[:], full_hp[:], [0] * len(start), kinds[:]
        running, pursuers, caught = quarries[:], len(turns) - len(quarries), []
        while running and pursuers:
            for i, quarry, actions, route, con, grabs in runners:
                x = at[i]
                if x == safe:  # also marks whoever is out of the chase
                    continue
                n = left[i] + actions  # a debt is negative
                if n <= 0:
                    left[i] = n
                    continue
                goal, down = safe, False
                if not quarry:
                    for q in running:
                        if at[q] < goal:
                            goal, target = at[q], q
                while n > 0 and x < goal:
                    kind = ways[x]
                    if not kind:
                        x += 1
                        n -= 1
                        continue
                    hasty, cautious, opens, dice, sides, damage = route[x]
                    passed = random() < (cautious if n > 1 else hasty)
                    n -= 2 if n > 1 else 1
                    if passed:
                        if opens:
                            ways[x] = 0
                        x += 1
                        continue
                    for _ in range(dice):
                        damage += int(random() * sides) + 1
                    hp[i] -= damage
                    if hp[i] <= 0 or (2 * damage >= full_hp[i] and random() >= con):
                        down = True
                        break
                    if kind == HAZARD:
                        x += 1
                        n -= int(random() * 3) + 1
                at[i], left[i] = x, n if n < 0 else 0
                if not down and x < goal:
                    continue

                if quarry:
                    running.remove(i)
                    if down:
                        caught.append(i)
                elif down:
                    pursuers -= 1
                elif contact or (n > 0 and random() < grabs[target]):
                    for q in [q for q in running if at[q] == x] if contact else [target]:
                        running.remove(q)
                        caught.append(q)
                        at[q] = safe
                    pursuers -= 1
                else:
                    continue
                at[i] = safe
                if not (running and pursuers):
                    break
        yield tuple(caught)


def pursuits(w, playouts, random):
    """Yield whether the quarry is caught in each playout."""
    totals = [a + b for a in range(1, 7) for b in range(1, 7)]
    margins = [a - b + w.edge for a in totals for b in totals]
    shifts = {tired: [int((m + 2 * tired) / 4) for m in margins] for tired in (-1, 0, 1)}
    q_tires, p_tires = (
        sum(t + forma < 10 for t in totals) / 36 for forma in (w.quarry_forma, w.pursuer_forma)
    )
    threshold = w.threshold
    for _ in range(playouts):
        lead, shift, rounds, q, p = w.lead, shifts[0], 0, 0, 0
        while q < 5 and p < 5:
            lead += shift[int(random() * 1296)]
            if not 0 < lead < threshold:
                break
            lead += shift[int(random() * 1296)]
            if not 0 < lead < threshold:
                break
            rounds += 1
            if rounds >= 6:
                q += random() < q_tires
                p += random() < p_tires
                shift = shifts[(p >= 3) - (q >= 3)]
        yield lead <= 0 or (q == 5 and p < 5)


def estimate(path, playouts, seed):
    w, rng = load(path), Random(seed)
    if isinstance(w, Pursuit):
        lost = sum(pursuits(w, playouts, rng.random))
        return shares(w, playouts, lost, [lost])
    openings, endings = list(w.openings), Counter()
    drawn = Counter(rng.choices(range(len(openings)), w.openings.values(), k=playouts))
    for k, n in drawn.items():
        endings.update(chases(w, openings[k], n, rng.random))
    caught = [sum(n for who, n in endings.items() if i in who) for i in range(len(w.people))]
    return shares(w, playouts, playouts - endings[()], caught)


if __name__ == "__main__":
    main(estimate, sampled=True)
