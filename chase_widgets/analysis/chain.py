"""Solves a Markov chain: its loops are rewritten away once, and mass then flows down in one pass.

A chance is a complex number. A step that begins a round has a tiny imaginary part, so the imaginary
part of the mass that arrives anywhere counts the rounds taken, and the real part is unaffected.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import Any

import numpy as np

from .tracing import TooWide

TICK = 1e-30
ROUND = complex(1, TICK)
MAX_SWEEPS, NEGLIGIBLE = 2_000, 1e-18

Steps = dict[int, complex]  # the chance of each next point
Mass = Any  # a chance, or an array of them
Gate = Callable[[Mass], Iterable[tuple[int, Mass]]]  # shares mass out by more than its amount


class Chain:
    """Points may be added later, so long as the earlier ones lead to none of them."""

    def __init__(self) -> None:
        self.steps: list[Steps] = []  # each leads downstream, unless its point is a gate
        self.gates: dict[int, Gate] = {}
        self.parts: list[list[int]] = []  # strongly connected, downstream first

    def extend(self, steps: Sequence[Steps], gates: dict[int, Gate], effort: int) -> None:
        """Take in the new points. Raises TooWide if their loops take more than `effort` steps."""
        known, self.gates = len(self.steps), gates
        self.steps += steps[known:]
        for part in strong_parts(steps, known):
            if len(part) > 1 or part[0] in steps[part[0]]:
                plain = sorted(point for point in part if point not in gates)  # as play finds them
                part = plain + [point for point in part if point in gates]
                effort = self._untangle(plain, effort)
            self.parts.append(part)

    def _untangle(self, points: list[int], effort: int) -> int:
        """Gaussian elimination: a step back to an earlier point is replaced by that point's own."""
        places = {point: place for place, point in enumerate(points)}
        for place, point in enumerate(points):
            steps = self.steps[point] = dict(self.steps[point])
            backs = sorted([places[to] for to in steps if places.get(to, place) < place])
            while backs:
                back = points[heappop(backs)]
                chance = steps.pop(back)
                for to, share in self.steps[back].items():
                    if to in steps:
                        steps[to] += chance * share
                    else:
                        steps[to] = chance * share
                        if places.get(to, place) < place:
                            heappush(backs, places[to])
                if (effort := effort - len(steps)) < 0:
                    raise TooWide
            if loop := steps.pop(point, 0):  # with no other step, play comes to rest here
                leaving = complex(sum(steps.values()).real, -loop.imag)
                self.steps[point] = {to: chance / leaving for to, chance in steps.items()}
        return effort

    def settle(self, start: dict[int, Mass]) -> dict[int, Mass]:
        """Where play comes to rest: at an end, or in a loop that it can never leave."""
        masses, rests = dict(start), dict[int, Mass]()
        steps, gates = self.steps, self.gates
        for part in reversed(self.parts):
            for _ in range(MAX_SWEEPS):
                for point in part:
                    if (mass := masses.pop(point, None)) is None:
                        continue
                    if point in gates:
                        for to, share in gates[point](mass):
                            masses[to] = masses[to] + share if to in masses else share
                        continue
                    if not steps[point]:
                        rests[point] = mass
                    for to, chance in steps[point].items():
                        masses[to] = masses[to] + mass * chance if to in masses else mass * chance
                if part[-1] not in gates:
                    break
                if sum(np.sum(masses[p]).real for p in part if p in masses) < NEGLIGIBLE:
                    break
            else:  # round and round through a gate
                rests |= {point: masses[point] for point in part if point in masses}
            if not masses:
                break
        return rests


def strong_parts(steps: Sequence[Iterable[int]], first: int = 0) -> Iterator[list[int]]:
    """Tarjan's components of the points from `first` on, downstream first.

    SciPy has this, but takes longer to import than most chases take to solve.
    """
    done = len(steps) + 1
    low = [done] * first + [0] * (len(steps) - first)
    for root in range(first, len(steps)):
        if low[root]:
            continue
        low[root], stack, path = 1, [root], [(root, 1, iter(steps[root]))]
        while path:
            point, depth, onward = path[-1]
            for to in onward:
                if not low[to]:
                    stack.append(to)
                    low[to] = len(stack)
                    path.append((to, len(stack), iter(steps[to])))
                    break
                if low[to] < low[point]:
                    low[point] = low[to]
            else:
                path.pop()
                if low[point] < depth:
                    low[path[-1][0]] = min(low[path[-1][0]], low[point])
                    continue
                part, stack[depth - 1 :] = stack[depth - 1 :], []
                for member in part:
                    low[member] = done
                yield part
