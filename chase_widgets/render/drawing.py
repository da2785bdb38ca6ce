"""A map with its people: the one drawing behind the tracker, the static page and the SVG."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple, TypedDict

from ..core.view import Map, Token
from .layout import SLOT, Layout, lay_out
from .people import gather
from .route import draw_route, pin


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
    route: str  # the same object, for as long as the route looks the same
    pieces: list[Piece]

    def markup(self) -> str:
        """The inside of an <svg>."""
        return self.route + "".join(
            pin(p["x"], p["y"], f'<g transform="translate({p["dx"]})">{p["markup"]}</g>')
            for p in self.pieces
        )


def draw(map: Map, tokens: Sequence[Token]) -> Drawing:
    present: dict[str, list[Token]] = {}
    for token in tokens:
        present.setdefault(token.stop, []).append(token)
    plan = lay_out(map, ())
    here = {stop: gather(tuple(group)) for stop, group in present.items() if stop in plan.at}
    halves = {stop: gathering.half for stop, gathering in here.items()}
    # A crowd borrows room from empty neighbours. Only if that is too little does the route give.
    crowds = tuple(
        (stop, 16 * ceil(half / 16))
        for stop, half in sorted(halves.items())
        if half > SLOT
        and any(half + halves.get(id, 14 if id else 0) > free for free, id in plan.beside[stop])
    )
    plan = lay_out(map, crowds)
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
    return Drawing(plan, draw_route(map, crowds), scenery + sorted(people, key=lambda p: p["key"]))
