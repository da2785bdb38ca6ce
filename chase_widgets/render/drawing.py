"""A map with its people: the one drawing behind the tracker, the static page and the SVG."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from operator import itemgetter
from typing import NamedTuple, TypedDict

from ..core.view import Map, Token
from .layout import Crowds, Layout, lay_out, slot
from .people import gather
from .route import draw_route, pin

SPARE = 16  # beside a crowd, for the next to arrive
SCREEN = 1200  # the widest that a tracker is
PACK = 64  # half the room for a few abreast, with their names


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
        return self.route + "".join(map(placed, self.pieces))


def placed(piece: Piece) -> str:
    markup = f'<g transform="translate({piece["dx"]})">{piece["markup"]}</g>'
    return pin(piece["x"], piece["y"], markup)


def draw(map: Map, tokens: Sequence[Token], crowds: Crowds = ()) -> Drawing:
    """Given the last drawing's `crowds`, the route holds still for as long as everyone fits."""
    present = gathered(tokens)
    halves = {stop: gather(group).half for stop, group in present.items()}
    if cramped(plan := lay_out(map, crowds), halves):
        plan = lay_out(map, crowds := _make_room(lay_out(map, ()), crowds, halves))
    return Drawing(plan, crowds, draw_route(plan), pieces(plan, present))


def gathered(tokens: Sequence[Token]) -> dict[str, tuple[Token, ...]]:
    present: dict[str, tuple[Token, ...]] = {}
    for token in tokens:
        present[token.stop] = (*present.get(token.stop, ()), token)
    return present


def pieces(plan: Layout, present: Mapping[str, tuple[Token, ...]]) -> list[Piece]:
    scenery, people = [], list[Piece]()
    for stop, group in present.items():
        x, y = plan.at[stop]
        around, *standing = _pieces(group, plan.stops[stop].label, plan.percent(x), y)
        scenery.append(around)
        people += standing
    # In a steady order, because an element that is moved in the page does not glide.
    people.sort(key=itemgetter("key"))
    return scenery + people


def _make_room(bare: Layout, crowds: Crowds, halves: Mapping[str, float]) -> Crowds:
    kept = {stop: half for stop, half in crowds if stop in halves}
    for stop in (tight := cramped(bare, halves)):
        spare = 0 if bare.stops[stop].figure else SPARE  # a gauge should stay even
        kept[stop] = max(kept.get(stop, 0), ceil(halves[stop]) + spare)
    if crowds and tight and bare.width > SCREEN:
        # The pack is on the move, and the map scrolls anyway: make room where it will go next.
        xs, room = [bare.at[stop][0] for stop in tight], min(max(kept.values()), PACK)
        for stop, (x, _) in bare.at.items():
            if min(xs) <= x <= max(xs) + SCREEN:
                kept[stop] = max(kept.get(stop, 0), room)
    return tuple(sorted(kept.items()))


@lru_cache(512)
def _pieces(group: tuple[Token, ...], label: str, x: float, y: int) -> list[Piece]:
    """At one stop: its scenery, and then its tokens."""
    gathering, stop = gather(group), group[0].stop
    base = Piece(
        key=stop,
        name="",
        title="",
        stop=stop,
        active=False,
        x=x,
        dx=0,
        y=y,
        markup=gathering.scenery,
    )
    found = [base]
    for token, dx, dy, markup in gathering.tokens:
        facts = (token.name, token.side, token.state, f"at {label}")
        found.append(
            base
            | {"key": token.id, "name": token.name, "title": ", ".join(filter(None, facts))}
            | {"active": token.active, "dx": dx, "y": y + dy, "markup": markup}
        )
    return found


def cramped(plan: Layout, halves: Mapping[str, float]) -> list[str]:
    """The stops whose people do not fit, even with the room that empty neighbours can lend."""
    return [
        stop
        for stop, half in halves.items()
        if half > slot(plan.stops[stop])
        and any(half + halves.get(id, 14 if id else 0) > free for free, id in plan.beside[stop])
    ]
