"""The people on a map, as small pieces that can move by themselves."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from ..core.view import Token
from .captions import LEADING
from .lettering import clip, escape, width
from .vehicles import SHAPES

PITCH, SEAT = 30, 25  # from one token to the next, on foot and in a vehicle
APART = 8  # between vehicles
NAME = 112  # a longer name is cut short here; its card has it whole


class Gathering(NamedTuple):
    """Everyone at one stop, measured from it."""

    half: float  # of its width
    scenery: str  # vehicles, the outline of a crowd, names
    tokens: tuple[tuple[Token, float, int, str], ...]  # each with its x, y and markup


@lru_cache(512)
def gather(tokens: tuple[Token, ...]) -> Gathering:
    groups: dict[str, list[Token]] = {}
    for token in sorted(tokens, key=lambda token: token.side == "quarry"):  # the quarry in front
        groups.setdefault(token.vehicle, []).append(token)
    widths = [_width(group) for group in groups.values()]
    half = (sum(widths) + APART * (len(widths) - 1)) / 2
    left, scenery, placed = -half, "", []
    if len(groups) > 1:  # one outline says that they share the stop, and hides the track
        half += APART
        scenery = _outline("cw-crowd cw-bay", half, 23, 12)
    elif len(tokens) > 1 and not tokens[0].vehicle:
        half += 5
        scenery = _outline("cw-crowd", half, 20, 20)
    for (vehicle, group), size in zip(groups.items(), widths, strict=True):
        if vehicle:  # the driver sits in front
            shape = SHAPES[group[0].body]
            scenery += f'<g class="cw-vehicle cw-{group[0].side}">{shape.draw(left, size)}</g>'
            placed += [(t, left + 17 + SEAT * i, shape.seat) for i, t in enumerate(reversed(group))]
        else:
            placed += [(t, left + PITCH * (i + 0.5), 0) for i, t in enumerate(group)]
        left += size + APART
    active = next(((token, x) for token, x, _ in placed if token.active), None)
    if active:
        flag, reach = _flag(*active)
        scenery, half = scenery + flag, max(half, reach)
    others = [token for token in tokens if not active or token is not active[0]]
    most = 1 if active else 2
    even = sum(width(f"{token.name}, ") for token in others) / most + 24
    lines = list(_lines(others, max(2 * half, 96, min(even, 2 * NAME - 40)), most))
    base = -50 if active else -28 if len(tokens) > 1 or tokens[0].vehicle else -22
    for n, line in enumerate(reversed(lines)):
        names = " ".join(f'<tspan class="cw-{tone}">{escape(text)}</tspan>' for text, tone in line)
        scenery += f'<text class="cw-name" y="{base - n * LEADING}">{names}</text>'
        half = max(half, width(" ".join(text for text, _ in line)) / 2)
    alone = len(tokens) == 1
    return Gathering(half, scenery, tuple((t, x, y, _token(t, alone)) for t, x, y in placed))


def _width(group: Sequence[Token]) -> int:
    if group[0].vehicle:
        return SEAT * len(group) + SHAPES[group[0].body].ends
    return PITCH * len(group)


def _outline(style: str, half: float, rise: int, corner: int) -> str:
    return (
        f'<rect class="{style}" x="{-half}" y="{-rise}" width="{2 * half}" height="{2 * rise}"'
        f' rx="{corner}"/>'
    )


def _flag(token: Token, x: float) -> tuple[str, float]:
    """The brass tag over whoever has the turn, and how far it reaches."""
    name = clip(token.name, NAME)
    half = round(width(name) / 2) + 7
    middle = min(max(0, x - half + 10), x + half - 10)  # as near the stop as its point allows
    return (
        f'<g class="cw-flag"><path d="M{x - 5} -28l5 6l5-6z"/>'
        f'<rect x="{middle - half}" y="-45" width="{2 * half}" height="18" rx="4"/>'
        f'<text class="cw-name" x="{middle}" y="-32">{escape(name)}</text></g>'
    ), abs(middle) + half


def _lines(tokens: Sequence[Token], room: float, most: int) -> Iterator[list[tuple[str, str]]]:
    """Names, with their colours, in so many lines; then "+3" for those that do not fit."""
    line: list[tuple[str, str]] = []
    for i, token in enumerate(tokens):
        name = clip(token.name, NAME) + "," * (i < len(tokens) - 1)
        if line and width(" ".join([*(text for text, _ in line), name])) > room:
            if most == 1:
                line.append((f"+{len(tokens) - i}", "muted"))
                break
            yield line
            line, most = [], most - 1
        line.append((name, "muted" if token.state == "out" else token.side))
    if line:
        yield line


def _token(token: Token, alone: bool) -> str:
    radius = 10 if token.vehicle else 13 if alone else 12
    halo = ""
    if not token.vehicle and alone:
        halo = '<circle class="cw-clear" r="13"/>'
        if token.active:
            halo = '<circle class="cw-glow" r="23"/><circle class="cw-ring" r="18"/>'
    elif token.active:
        halo = f'<circle class="cw-ring" r="{radius + 3}"/>'
    edge = round(radius * 0.85, 1)
    shape = (
        f'<circle r="{radius}"/>'
        if token.side == "quarry"
        else f'<rect x="-{edge}" y="-{edge}" width="{2 * edge}" height="{2 * edge}" rx="2"'
        ' transform="rotate(45)"/>'
    )
    # The letters' corners stay inside the shape. They are bold, and 0.72 of their size high.
    wide, high = 0.55 * width(token.initials, 1), 0.36
    room = radius / hypot(wide, high) if token.side == "quarry" else 1.41 * edge / (wide + high)
    size = round(min(0.86 * room, 10 if token.vehicle or token.initials[1:] else 12), 1)
    return (
        f'{halo}<g class="cw-token cw-{token.side} cw-is-{token.state or "running"}">{shape}'
        f'<text y="{size * high:.1f}" font-size="{size}">{escape(token.initials)}</text></g>'
    )
