"""Room for a fork to pass between words.

The map is cut at the fork and pulled apart. That only moves things away from each other, so it
spoils nothing that was clear.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

PAD = 3
PASSES = 4  # one cut can shift another fork, though seldom


class Box(NamedTuple):
    """Centred on its point."""

    point: Hashable
    half: float
    top: float
    bottom: float


class Slope(NamedTuple):
    """A straight line, with its middle at its point."""

    point: Hashable
    width: float
    start: float  # its y on the left
    end: float

    def beside(self, box: Box) -> tuple[float, float] | None:
        """How far left and right of its middle it lies, at the height of the box."""
        low, high = sorted((self.start, self.end))
        if box.bottom <= low or high <= box.top:
            return None
        ys = (max(box.top, low), min(box.bottom, high))
        xs = [((y - self.start) / (self.end - self.start) - 0.5) * self.width for y in ys]
        return min(xs) - PAD, max(xs) + PAD


def clear(x: dict[Hashable, float], slopes: Sequence[Slope], boxes: Sequence[Box]) -> None:
    """Move the points in `x` until no slope crosses a box."""
    for _ in range(PASSES):
        if not sum(_cut(x, slope, boxes) for slope in slopes):
            return


def _cut(x: dict[Hashable, float], slope: Slope, boxes: Sequence[Box]) -> bool:
    middle, left, right, crossed = x[slope.point], 0.0, 0.0, False
    for box in boxes:
        off = x[box.point] - middle
        if abs(off) < box.half + slope.width and (passes := slope.beside(box)):
            past_left, past_right = off + box.half - passes[0], passes[1] - off + box.half
            crossed |= min(past_left, past_right) > 0.5
            left, right = (
                (max(left, past_left), right) if off <= 0 else (left, max(right, past_right))
            )
    if crossed:
        x.update({point: at + left + right for point, at in x.items() if at > middle})
        x[slope.point] = middle + left
    return crossed
