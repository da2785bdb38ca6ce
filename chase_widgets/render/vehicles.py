"""What people ride on the map, seen from the side and facing right, around a track at y = 0."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.view import Body


class Shape(NamedTuple):
    draw: Callable[[float, int], str]  # from its left edge and its length
    seat: int  # the y of its riders
    ends: int  # its length, less the seats


def _wheels(y: int, radius: float, *xs: float) -> str:
    return "".join(f'<circle cx="{x}" cy="{y}" r="{radius}"/>' for x in xs)


def _car(left: float, size: int) -> str:
    body = f"M{left + 3} 13q-3 0-3-3v-22q0-8 8-8h{size - 35}q5 0 7 5l4 10h10q6 0 6 6v9q0 3-3 3z"
    return f'<path d="{body}"/>{_wheels(15, 4.3, left + 13, left + size - 13)}'


def _cycle(left: float, size: int) -> str:
    body = f"M{left + 2} -3h{size - 25}l8-4l4 6l-10 13h{38 - size}l-4-9h-9z"
    fork = f"M{left + size - 8} 12l-9-27h-5"
    wheels = _wheels(12, 7, left + 9, left + size - 8)
    return f'{wheels}<path d="{body}"/><path class="cw-limbs" d="{fork}"/>'


def _horse(left: float, size: int) -> str:
    back = size - 35
    body = (
        f"M{left + 13} -4h{back}q3-10 10-13l1-4l2.5 4l8.5 8l-3 4l-7-3l-3 10q0 8-8 8"
        f"h{-back - 1}q-7 0-7-7t7-7z"
    )
    tail = f"M{left + 8} -2q-7 0-7 11"
    legs = f"M{left + 11} 9l-2 5l-4 5m11-10l-1 5l2 6M{left + size - 24} 9l-1 11m6-12l6 4l-1 6"
    return f'<path class="cw-limbs" d="{tail}{legs}"/><path d="{body}"/>'


SHAPES: dict[Body, Shape] = {
    "car": Shape(_car, -4, 26),
    "cycle": Shape(_cycle, -8, 26),
    "mount": Shape(_horse, -8, 30),
}
