"""A map with its people: the one drawing behind the tracker, the static page and the SVG."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple, TypedDict

from ..core.view import Map, Token
from .layout import SLOT, Crowds, Layout, lay_out
from .people import gather
from .route import draw_route, pin

SPARE = 16  # beside a crowd, for the next to arrive


class Piece(TypedDict):
    """A token, or with no `name` the scenery around the tokens at a stop."""

    key: str
    name: str
    title: str
    stop: str
    active: bool
    x: float  # of its stop, in percent
    dx: float  # from there, in pixels
    y: int
    markup: str


class Drawing(NamedTuple):
    plan: Layout
    crowds: Crowds
    route: str  # the same object, for as long as the route looks the same
    pieces: list[Piece]

    def markup(self) -> str:
        """The inside of an <svg>."""
        return self.route + "".join(
            pin(p["x"], p["y"], f'<g transform="translate({p["dx"]})">{p["markup"]}</g>')
            for p in self.pieces
        )


def draw(map: Map, tokens: Sequence[Token], crowds: Crowds = ()) -> Drawing:
    """Given the last drawing's `crowds`, the route holds still for as long as everyone fits."""
    present: dict[str, list[Token]] = {}
    for token in tokens:
        present.setdefault(token.stop, []).append(token)
    here = {stop: gather(tuple(group)) for stop, group in present.items()}
    halves = {stop: gathering.half for stop, gathering in here.items()}
    if _cramped(plan := lay_out(map, crowds), halves):
        kept = {stop: half for stop, half in crowds if stop in halves}
        for stop in _cramped(lay_out(map, ()), halves):
            kept[stop] = max(kept.get(stop, 0), ceil(halves[stop]) + SPARE)
        plan = lay_out(map, crowds := tuple(sorted(kept.items())))
    scenery, people = [], []
    for stop, gathering in here.items():
        x, y = plan.at[stop]
        base = Piece(
            key=stop,
            name="",
            title="",
            stop=stop,
            active=False,
            x=plan.percent(x),
            dx=0,
            y=y,
            markup=gathering.scenery,
        )
        scenery.append(base)
        for token, dx, dy, markup in gathering.tokens:
            facts = (token.name, token.side, token.state, f"at {plan.stops[stop].label}")
            people.append(
                base
                | {"key": token.id, "name": token.name, "title": ", ".join(filter(None, facts))}
                | {"active": token.active, "dx": dx, "y": y + dy, "markup": markup}
            )
    # In a steady order, because an element that is moved in the page does not glide.
    return Drawing(
        plan, crowds, draw_route(map, crowds), scenery + sorted(people, key=lambda p: p["key"])
    )


def _cramped(plan: Layout, halves: Mapping[str, float]) -> list[str]:
    """The stops whose people do not fit, even with the room that empty neighbours can lend."""
    return [
        stop
        for stop, half in halves.items()
        if half > SLOT
        and any(half + halves.get(id, 14 if id else 0) > free for free, id in plan.beside[stop])
    ]
