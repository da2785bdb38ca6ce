"""The route as a transit map, in SVG whose x is in percent, so that it stretches and words do not.

What can be clicked carries `data-on`, as in `Shortcut.on`, and the names that fill a shortcut in.
"""

from functools import lru_cache

from ..core.view import Link, Stop
from . import captions
from .layout import ABOVE, BELOW, CORNERS, Layout, Leg
from .lettering import escape

_MARKS = {
    "hazard": '<path class="cw-clear" d="M0-13l12 20h-24z"/>'
    '<path class="cw-hazard" d="M0-13l12 20h-24zM0-5.5v4.5M0 3.2v.1"/>',
    "barrier": '<path class="cw-clear" d="M-11-11h22v22h-22z"/>'
    '<rect class="cw-wall" x="-11" y="-11" width="22" height="22" rx="2"/><path class="cw-mortar"'
    ' d="M-11-3.7h22M-11 3.7h22M0-11v7.3M0 3.7v7.3M-5.5-3.7v7.4M5.5-3.7v7.4"/>',
    "cleared": '<path class="cw-posts" d="M-7-12h14M0-12v5M-7 12h14M0 12v-5"/>',
}
_STOP = '<circle class="cw-stop" r="6"/>'
_SAFE = (
    '<circle class="cw-haven" r="13"/><circle class="cw-good" r="9"/>'
    '<path class="cw-tick" d="M-4 0l3 3l5-6"/>'
)
_END = '<circle class="cw-end" r="11"/><path class="cw-plus" d="M-4 0h8M0-4v8"/>'
_HIT = '<circle class="cw-hit" r="16"/>'


@lru_cache(16)
def draw_route(plan: Layout) -> str:
    return "".join(route_parts(plan))


def route_parts(plan: Layout) -> list[str]:
    """All the tracks, and then each stop and obstacle."""
    ons = {shortcut.on for shortcut in plan.map.shortcuts}
    tracks: dict[str, list[str]] = {"faint": [], "unbuilt": [], "foot": [], "plain": []}
    spots = [
        (y, x, _stop(plan.stops[id], id in plan.ends, bool(ons))) for id, (x, y) in plan.at.items()
    ]
    for leg in plan.legs:
        unbuilt = leg.b in plan.ends
        tracks.setdefault("unbuilt" if unbuilt else leg.link.style, []).append(_track(plan, leg))
        names = [plan.stops[id].name for id in (leg.a, leg.b)][:: -1 if leg.backwards else 1]
        live = bool(ons) if leg.link.mark else "link" in ons
        if not unbuilt and (markup := _link(leg.link, names[0], names[1], live)):
            spots.append((leg.y, leg.x, markup))
    paths = (
        f'<path class="cw-track cw-track-{layer}" d="{"".join(parts)}"/>'
        for style, parts in tracks.items()
        for layer in ((style, "hollow") if style == "foot" else (style,))
        if parts
    )
    box = f'viewBox="0 0 {plan.width} {plan.height}" preserveAspectRatio="none"'
    pinned = (pin(plan.percent(x), y, markup) for y, x, markup in sorted(spots))
    return [f"<svg {box}>{''.join(paths)}</svg>", *pinned]


def pin(percent: float, y: float, markup: str) -> str:
    return f'<svg x="{percent}%" y="{y}" overflow="visible">{markup}</svg>'


def _track(plan: Layout, leg: Leg) -> str:
    (ax, ay), (bx, by) = plan.at[leg.a], plan.at[leg.b]
    path = f"M{ax:.0f} {ay}"
    if leg.leaves:
        path += _bend(leg.leaves, leg.bend, leg.y - ay)
    if leg.arrives:
        path += _bend(leg.arrives - leg.bend, leg.bend, by - leg.y)
    return f"{path}H{bx:.0f}"


def _bend(x: float, width: float, rise: int) -> str:
    """A straight slope with round corners."""
    run = width - CORNERS
    scale = 12 / (run**2 + rise**2) ** 0.5
    dx, dy = run * scale, rise * scale
    slope = f"l{run - 2 * dx:.1f} {rise - 2 * dy:.1f}"
    return (
        f"H{x - 4:.0f}q10 0 {10 + dx:.1f} {dy:.1f}{slope}q{dx:.1f} {dy:.1f} {10 + dx:.1f} {dy:.1f}"
    )


def _spot(markup: str, title: str, live: bool, **data: str) -> str:
    if not live:
        return f"<g><title>{escape(title)}</title>{markup}</g>"
    attributes = "".join(f' data-{key.strip("_")}="{escape(value)}"' for key, value in data.items())
    return (
        f'<g role="button" tabindex="-1"{attributes}><title>{escape(title)}</title>'
        f"{_HIT}{markup}</g>"
    )


@lru_cache(2048)
def _stop(stop: Stop, end: bool, live: bool) -> str:
    markup = (_END if end else _SAFE if stop.safe else _STOP) + captions.of_stop(stop).markup(BELOW)
    if end:
        return _spot(markup, f"{stop.label} after {stop.name}", live, on="end", name=stop.name)
    title = ", ".join(filter(None, [stop.figure, stop.label, "safe" * stop.safe, stop.note]))
    return _spot(markup, title, live, on="stop", name=stop.name, stop=stop.id)


@lru_cache(2048)
def _link(link: Link, a: str, b: str, live: bool) -> str:
    over, under = captions.of_link(link)
    if mark := link.mark:
        markup = _MARKS[mark.kind] + over.markup(-ABOVE - over.height) + under.markup(13)
        title = ", ".join(filter(None, [mark.name, mark.kind, mark.detail, mark.corner]))
        return _spot(markup, title, live, on="mark", name=mark.name, from_=a, to=b)
    words = over.markup(-6 - over.height)
    if not live:
        return words
    return words + _spot(
        f'<g class="cw-ghost">{_END}</g>', f"From {a} to {b}", live, on="link", from_=a, to=b
    )
