"""What the players may see: the route in sight (V2), the obstacles they know of, and who is there.

Everything here starts from nothing and adds what is in view.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from ..core.board import spans
from ..core.history import Step
from ..core.sides import players_side
from ..core.view import BEYOND, Line, Link, Map, Mark, Side, Sight, Span, Stop
from ..core.words import capital, count, listing, the
from .chart import mark, tokens, travel
from .pieces import Runner
from .route import Barrier
from .rules.melee import Threat
from .setup import Setup
from .show import threatened
from .track import Track

_MEETINGS = {"H1", "H2", "B1", "B2", "B3", "V1"}  # the rules that tell of a try at an obstacle


def sight(track: Track, past: Iterable[Step]) -> Sight:
    side = players_side(track.setup)
    theirs = track.side(side)
    places, passages = _in_sight(track, theirs)
    others = [p for p in track.opponents(theirs[0]) if _shows(track, p, theirs, places)]
    order = dict.fromkeys([*track.order(), *track.people])
    seen = [person for person in order if person in theirs or person in others]
    rearmost = min([0, *(person.place for person in seen if person.at is not None)])
    met = _met(past, side)
    lines = list(_lines(track, rearmost, passages, met, travel(track, theirs))) or [
        Line((str(max(places)),), ())
    ]
    ids = dict.fromkeys(int(id) for line in lines for id in line.stops)
    stops = [_stop(track, at, places) for at in ids]
    if track.setup.visibility:
        _fade(track, stops, lines)
    drawn = tokens(track, dict.fromkeys(track.people, ""), None)
    return Sight(
        side,
        [person.name for person in seen],
        _sentence(track, theirs, others),
        Map(tuple(stops), tuple(lines)),
        tuple(t for t in drawn if track.by_id(t.id) in seen and int(t.stop) in ids),
        [card for card in track.scene().cards if card["side"] == side],
        [vehicle.name for person in theirs if (vehicle := person.vehicle)],
    )


def _in_sight(track: Track, theirs: Sequence[Runner]) -> tuple[set[int], set[int]]:
    """The locations and the passages within so many moves of any of them."""
    setup, route = track.setup, track.route
    placed = [me for me in theirs if me.at is not None]
    places = {me.place for me in [me for me in placed if me.running] or placed}
    if not places:
        named = setup.start and theirs[0].side == "quarry" and not track.clock.started
        places = {setup.location(setup.start or "") if named else route.first}
    edge, passages = set(places), set[int]()
    for _ in range(setup.visibility or len(route.locations) - track.notes.rear):
        exits = [exit for at in edge for exit in track.exits(at)]
        passages |= {exit.passage for exit in exits}
        edge = {exit.to for exit in exits} - places
        places |= edge
    return places, passages


def _shows(track: Track, other: Runner, theirs: Sequence[Runner], places: Collection[int]) -> bool:
    """Nobody is seen who is hiding, has slipped away, or lies in wait somewhere else."""
    if other.at is None:
        lurks = other.sheet.waiting or other.sheet.rides_with or other.waiting
        return not track.setup.visibility and not lurks
    if other.leader.hidden or (other.status == "escaped" and other.at not in track.route.safe):
        return False
    return any(me.at == other.at for me in theirs) if other.leader.waiting else other.at in places


def _met(past: Iterable[Step], side: Side) -> set[int]:
    """The passages whose obstacle one of them has tried, under the name that it had then."""
    met = set()
    for step in past:
        for event in step.events if step.side == side else ():
            if event.rule in _MEETINGS and (what := event.facts.get("what")):
                assert isinstance(step.setup, Setup)
                named = step.setup.obstacles.items()
                met |= {id for name, id in named if what in (name, the(name))}
    return met


def _lines(
    track: Track, rearmost: int, passages: set[int], met: set[int], gaits: Sequence[str]
) -> Iterator[Line]:
    """Each stretch of the route that is in sight."""
    for n, line in enumerate(track.route.lines):
        behind = () if n else range(rearmost, 0)
        ids = (*behind, *(passage.id for passage in line.passages))
        legs = zip(pairwise((*behind, *line.stops)), ids, strict=True)
        for shown, run in groupby(legs, lambda leg: leg[1] in passages):
            if shown:
                stretch = list(run)
                stops = [stretch[0][0][0], *(there for (_, there), _ in stretch)]
                links = (_link(track, ends, id, id in met, gaits) for ends, id in stretch)
                yield Line(tuple(map(str, stops)), tuple(links))


def _link(track: Track, ends: Iterable[int], passage: int, met: bool, gaits: Sequence[str]) -> Link:
    way = track.way(passage)
    known = way.built if way.built and (met or not way.built.hidden) else None
    on_foot = any(track.route.locations[at].foot_only for at in ends if at >= 0)
    on_foot = on_foot or bool(known and known.foot_only)
    gaits = [""] if on_foot else gaits
    shown: Mark | None = None
    if litter := way.litter:  # debris is named after its barrier
        unknown = isinstance(way.built, Barrier) and not known
        shown = mark(way, "debris" if unknown else litter[0], gaits)
    elif known:
        shown = mark(way, "", gaits)
    return Link(
        "foot" if on_foot else "plain",
        shown and Mark(shown.kind, shown.name, shown.detail),
    )


def _stop(track: Track, at: int, places: Collection[int]) -> Stop:
    route = track.route
    name = route.name(at) if at >= 0 or route.first in places else "open ground"
    parked = (
        ("" if vehicle.build else "wrecked ")
        + track.setup.garage[vehicle.origin].name  # unnumbered
        for vehicle in track.vehicles.values()
        if track.parked_at(vehicle) == at and not vehicle.driver and not vehicle.aboard
    )
    return Stop(str(at), name, capital(name), at in route.safe, note=listing(parked))


def _fade(track: Track, stops: list[Stop], lines: list[Line]) -> None:
    """Every way trails off alike, whether or not the Keeper has built more of it."""
    done = {id for line in lines for id in line.stops[:-1]} | set(map(str, track.route.safe))
    for n, line in enumerate(lines):
        if (last := line.stops[-1]) not in done:
            done.add(last)
            stops.append(BEYOND._replace(id=f"after {last}"))
            lines[n] = Line((*line.stops, stops[-1].id), (*line.links, Link("faint")))


def _sentence(track: Track, theirs: Sequence[Runner], others: Sequence[Runner]) -> list[Span]:
    pairs = [
        (track.route.gap(me.place, other.place), me, other)
        for me in theirs
        for other in others
        if me.running and other.running and me.at is not None and other.at is not None
    ]
    if not pairs:
        return []
    threat = track.notes.threat
    if threat and set(map(track.by_id, threat[:2])) <= {*theirs, *others}:
        return threatened(track, Threat(*threat))
    gap, me, other = min(pairs, key=lambda pair: (pair[0], pair[1] is not track.decider()))
    where = f"{count(gap, 'location', spelled=True)} from" if gap else "in the same location as"
    return [*spans([other]), (f" is {where} ", ""), *spans([me]), (".", "")]
