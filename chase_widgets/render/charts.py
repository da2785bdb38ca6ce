"""Pictures of odds. They take the page's theme, and stretch to its width."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import Literal, NamedTuple

from ..core.view import Map
from ..core.words import percent
from .drawing import draw
from .lettering import escape
from .report import link
from .route import pin

LABELS = 12  # along an axis, at most
PAGE = 900  # pixels: the width of an answer
PLOT, WIDE, THIN = 610, 72, 14  # of that, a review's bars; and one with a caption, and without
MAX_BARS = 22
NEAREST = "nearest"


def gauge(escapes: float, caught: float, label: str, detail: str, headline: float) -> str:
    """One large figure, and a bar of the three ways that it can end."""
    shares = {"quarry": escapes, "muted": max(1 - escapes - caught, 0), "pursuer": caught}
    names = {"quarry": "Escape", "muted": "Undecided", "pursuer": "Caught"}
    shown = {tone: share for tone, share in shares.items() if share > 1e-9 or tone != "muted"}
    key = "".join(f'<span class="cw-{t}">{names[t]} {percent(s)}</span> ' for t, s in shown.items())
    bar = "".join(
        f'<i class="cw-{tone}" style="flex:{100 * share:.1f}"></i>'
        for tone, share in shown.items()
        if share > 1e-9
    )
    return (
        f'<div class="cw-gauge"><b class="cw-quarry">{percent(headline)}</b> '
        f"<p><b>{escape(label)}</b> <span>{escape(detail)}</span></p>"
        f"<div><p>{key}</p><p>{bar}</p></div></div>"
    )


class Swing(NamedTuple):
    before: float
    after: float
    kind: Literal["choice", "luck", "ruling"]
    caption: str
    round: int
    command: str
    now: bool = False


def points(change: float, digits: int = 0) -> str:
    """A difference of chances: +5 or −18."""
    shown = round(100 * change, digits)
    return f"{shown:+.{digits}f}".replace("-", "−") if shown else "0"


def _fitted(swings: Sequence[Swing], live: bool) -> tuple[list[Swing], list[Swing]]:
    """The largest, in order of play; and those with room for a caption, as the latest has, live."""

    def rank(swing: Swing) -> tuple[bool, float]:
        return live and (swing.now or swing is swings[-1]), abs(swing.after - swing.before)

    largest = sorted(swings, key=rank, reverse=True)[:MAX_BARS]
    shown = [swing for swing in swings if swing in largest]
    return shown, largest[: (PLOT - THIN * len(shown)) // (WIDE - THIN)]


def waterfall(swings: Sequence[Swing], totals: Sequence[tuple[str, str, str]], live: bool) -> str:
    """Solid bars are choices and hatched ones luck. `totals` are a kind, a name and a figure."""
    swings, told = _fitted(swings, live)
    levels = [level for swing in swings for level in swing[:2]] or [0, 1]
    low, high = floor(10 * min(levels)) / 10, ceil(10 * max(levels)) / 10

    def height(level: float) -> str:
        return f"{100 * (level - low) / (high - low or 1):.1f}%"

    def column(swing: Swing, opens: bool) -> str:
        before, after = swing.before, swing.after
        tone = "cw-quarry cw-up" if after > before else "cw-pursuer"
        inside = (
            f"<small>{f'<span>Round </span>{max(swing.round, 1)}' if opens else ''}</small> "
            f'<span class="cw-plot" style="--from:{height(before)};--to:{height(after)}">'
            f'<i class="cw-{swing.kind} {tone}"><b>{points(after - before)}</b></i></span> '
            f'<span class="cw-caption">{escape(swing.caption)}</span>'
        )
        kinds = " ".join(["cw-opens"] * opens + ["cw-thin"] * (swing not in told))
        marks = f'class="{kinds}" title="{points(after - before)}: {escape(swing.caption)}"'
        now = ' aria-current="true"' * swing.now
        return f"<li {marks}{now}>{link(inside, swing.command, live)}</li>"

    rounds = [None, *(swing.round for swing in swings)]
    columns = "".join(column(s, s.round != last) for s, last in zip(swings, rounds, strict=False))
    axis = "".join(f"<span>{level:.0%}</span> " for level in (high, (high + low) / 2, low))
    key = "".join(
        f'<p><i class="cw-{kind}"></i>{escape(name)} <b>{figure}</b></p>'
        for kind, name, figure in totals
    )
    chart = f'<p class="cw-axis">{axis}</p><ol tabindex="0">{columns}</ol>' if swings else ""
    return f'<div class="cw-falls">{chart}<div>{key}</div></div>'


class Dot(NamedTuple):
    at: float
    chance: float
    mark: str  # on the axis
    tag: str = ""


def curve(name: str, dots: Sequence[Dot], aim: float | None = None) -> str:
    """A line chart of chances against one number. Where labels crowd, a tagged dot keeps its."""
    first, last = min(dots).at, max(dots).at

    def x(dot: Dot) -> float:
        return round(10 + 85 * (dot.at - first) / (last - first or 1), 1)

    def y(chance: float) -> int:
        return round(170 - 150 * chance)

    def level(chance: float, kind: str) -> str:
        return f'<line class="{kind}" x1="40" x2="100%" y1="{y(chance)}" y2="{y(chance)}"/>'

    parts = [
        f'{level(p, "cw-grid")}<text class="cw-muted" x="16" y="{y(p) + 4}">{p:.0%}</text>'
        for p in (0, 0.5, 1)
    ]
    parts += [] if aim is None else [level(aim, "cw-sought")]
    parts += [
        f'<line class="cw-quarry" x1="{x(a)}%" y1="{y(a.chance)}" x2="{x(b)}%" y2="{y(b.chance)}"/>'
        for a, b in pairwise(sorted(dots))
    ]
    labelled: list[float] = []
    for dot in sorted(dots, key=lambda dot: (dot.tag != NEAREST, not dot.tag, dot.at)):
        across, top = f'x="{x(dot)}%"', y(dot.chance)
        kind, radius = ("cw-tagged", 6) if dot.tag else ("cw-quarry", 4)
        parts.append(f'<circle class="{kind}" c{across} cy="{top}" r="{radius}"/>')
        if all(abs(x(dot) - other) >= 85 / LABELS for other in labelled):
            labelled.append(x(dot))
            parts.append(f'<text {across} y="{top - 10}">{percent(dot.chance)}</text>')
            parts.append(f'<text {across} y="190">{escape(dot.mark)}</text>')
            parts += [f'<text class="{kind}" {across} y="204">{dot.tag}</text>'] * bool(dot.tag)
    return (
        '<svg class="cw-curve" aria-hidden="true" width="100%" height="226">'
        f'{"".join(parts)}<text class="cw-muted" x="52%" y="222">{escape(name)}</text></svg>'
    )


def hotspots(map: Map, chances: Mapping[str, float]) -> str:
    """The route, with a disc on each stop whose area is its share of the chances."""
    drawing = draw(map._replace(shortcuts=()), ())
    plan, most = drawing.plan, max(chances.values(), default=1)
    discs = []
    for stop, chance in chances.items():
        if stop in plan.at:
            (x, y), radius = plan.at[stop], max(17 * sqrt(chance / most), 4)
            figure = percent(chance) if chance >= 0.005 else "&lt;1%"
            disc = f'<circle r="{radius:.1f}"/><text class="cw-name" y="-22">{figure}</text>'
            discs.append(pin(plan.percent(x), y, f'<g class="cw-pursuer">{disc}</g>'))
    return (
        f'<div class="cw-spots"><svg class="cw-map" aria-hidden="true" width="100%"'
        f' viewBox="0 0 {max(plan.width, PAGE)} {plan.height}"'  # a long route shrinks to fit
        f' style="height:{plan.height}px;min-width:{plan.width * 2 // 3}px">'
        f"{drawing.route}{''.join(discs)}</svg></div>"
    )
