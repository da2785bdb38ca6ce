"""Many positions as one picture, in which each part is drawn once for as long as it lasts."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import NamedTuple

from ..core.view import Link, Map, Token
from . import captions
from .drawing import cramped, gathered, pieces, placed
from .layout import GAP, Layout, lay_out
from .people import gather
from .route import route_parts

Position = tuple[Map, Sequence[Token]]


class Stay(NamedTuple):
    """Some markup, and the frames that show it."""

    markup: str
    first: int
    last: int


class Reel(NamedTuple):
    width: int
    height: int
    stays: list[Stay]  # the inside of an <svg>
    active: list[Stay]  # the x of whoever is to choose, in percent


def stays(frames: Iterable[Sequence[str]]) -> list[Stay]:
    """In the order in which they first stood in their frames."""
    found: list[tuple[int, Stay]] = []
    since: dict[str, tuple[int, int]] = {}
    before: Sequence[str] = ()
    for n, frame in enumerate([*frames, ()]):
        if frame is not before:
            for markup in since.keys() - frame:
                place, first = since.pop(markup)
                found.append((place, Stay(markup, first, n - 1)))
            since |= {markup: (i, n) for i, markup in enumerate(frame) if markup not in since}
        before = frame
    return [stay for _, stay in sorted(found)]


def reel(positions: Sequence[Position]) -> Reel:
    """Each stop has room for its largest crowd from the start, so that the route holds still."""
    scenes = [
        (map._replace(shortcuts=()), [gathered(tokens) for _, tokens in run])
        for map, run in groupby(positions, lambda position: position[0])
    ]
    crowds: dict[str, int] = {}
    for (_, frames), bare in zip(scenes, _plans([map for map, _ in scenes], {}), strict=True):
        for present in frames:
            halves = {stop: gather(group).half for stop, group in present.items()}
            for stop in cramped(bare, halves):
                crowds[stop] = max(crowds.get(stop, 0), ceil(halves[stop]) + GAP)
    plans = list(_plans([map for map, _ in scenes], crowds))
    width, height = max(plan.width for plan in plans), max(plan.height for plan in plans)
    tracks, spots, scenery, people, active = (list[list[str]]() for _ in range(5))
    for (_, frames), plan in zip(scenes, plans, strict=True):
        plan = replace(plan, width=width, height=height)
        track, *rest = route_parts(plan)
        tracks += [[track]] * len(frames)
        spots += [rest] * len(frames)
        for present in frames:
            drawn = pieces(plan, present)
            scenery.append([placed(piece) for piece in drawn if not piece["name"]])
            people.append([placed(piece) for piece in drawn if piece["name"]])
            active.append([str(piece["x"]) for piece in drawn if piece["active"]])
    layers = (tracks, spots, scenery, people)
    return Reel(width, height, [stay for layer in layers for stay in stays(layer)], stays(active))


def _plans(maps: Iterable[Map], crowds: dict[str, int]) -> Iterator[Layout]:
    roomy = None
    for map in maps:
        if not (plan := roomy and _reworded(roomy, map)):
            plan = roomy = lay_out(map, tuple(crowds.items()))
        yield plan


def _reworded(plan: Layout, map: Map) -> Layout | None:
    """The same places for another map, if only its words differ and they need no more room."""
    old, changed = plan.map, dict[tuple[frozenset[str], Link], Link]()
    if len(old.lines) != len(map.lines) or [s.id for s in old.stops] != [s.id for s in map.stops]:
        return None
    stops = [(was, now) for was, now in zip(old.stops, map.stops, strict=True) if was != now]
    words = [(captions.of_stop(was), captions.of_stop(now)) for was, now in stops]
    for before, after in zip(old.lines, map.lines, strict=True):
        if before._replace(links=()) != after._replace(links=()):
            return None
        for i, (was, now) in enumerate(zip(before.links, after.links, strict=True)):
            if was != now:
                changed[frozenset(before.stops[i : i + 2]), was] = now
                words += zip(captions.of_link(was), captions.of_link(now), strict=True)
    keys = [(frozenset((leg.a, leg.b)), leg.link) for leg in plan.legs]
    if len(set(keys)) < len(keys) or any(b.half > a.half or b.height > a.height for a, b in words):
        return None
    legs = [
        leg._replace(link=changed[key]) if key in changed else leg
        for leg, key in zip(plan.legs, keys, strict=True)
    ]
    return replace(plan, map=map, legs=legs, stops=plan.stops | {now.id: now for _, now in stops})
