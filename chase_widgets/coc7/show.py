"""What to show of a position: the sentence (G4), the turn order, and whose choice it is."""

from collections.abc import Sequence

from ..core.board import spans
from ..core.view import Card, Meter, Scene, Span, Tone
from ..core.words import capital, count, initials, the
from .chart import chart, tokens
from .pieces import Runner
from .route import Barrier, Route
from .rules.crossing import rush_of, usual_exit
from .rules.endings import HIDING_ROUNDS
from .rules.melee import Threat
from .rules.pace import dex
from .track import Track

_MODES = {"swim": "swimming", "fly": "flying", "ride": "riding"}
HEADINGS = {
    "Now": ("hp", "mov", "actions", "actions_left", "debt"),
    "At the start": ("at", "speed", "mode", "rides_with", "waiting"),
    "Characteristics": ("str", "con", "siz", "dex", "app", "int", "pow", "edu", "luck"),
    "Fighting": ("max_hp", "build", "damage_bonus", "armor", "attacks", "weapons"),
    "Moving": ("base_mov", "speeds", "vehicle"),
    "Skills": ("skills",),
}


def scene(track: Track) -> Scene:
    letters = dict(zip(track.people, initials([p.name for p in track.people]), strict=True))
    order = track.order() or sorted(track.people, key=dex, reverse=True)
    me = None if track.clock.over else track.decider()
    everyone = [*order, *(person for person in track.people if person not in order)]
    cards = [_card(track, person, letters[person], person is me) for person in everyone]
    return Scene(
        _sentence(track, me), chart(track), tokens(track, letters, me), cards, *_heading(track, me)
    )


def _phrase(*parts: str | Sequence[Runner]) -> list[Span]:
    """Plain words, and people in their side's colour."""
    phrase: list[Span] = []
    for part in parts:
        phrase += [(part, "")] if isinstance(part, str) else spans(part)
    return phrase


def threatened(track: Track, threat: Threat) -> list[Span]:
    attacker, target = track.by_id(threat.attacker), track.by_id(threat.target)
    what = "grab" if (threat.kind, threat.means) == ("maneuver", "grab") else threat.kind
    return _phrase([target], " must dodge ", [attacker], f"'s {what}, or fight back.")


def _sentence(track: Track, me: Runner | None) -> list[Span]:
    if outcome := track.outcome:
        return _phrase(outcome.reason)
    if not me:
        return _phrase(track.side("quarry"), " must get away from ", track.side("pursuer"), ".")
    if declared := track.notes.threat:
        return threatened(track, Threat(*declared))
    route = track.route
    foes = [foe for foe in track.opponents(me) if foe.running]
    there = min((foe.place for foe in foes), key=lambda place: route.gap(me.place, place))
    nearest = [foe for foe in foes if foe.at == there]
    verb = "is hiding" if me.leader.hidden else "is waiting" if me.waiting else "is"
    hiding = " (in hiding)" if all(foe.leader.hidden for foe in nearest) else ""
    where = _bearing(route, me.place, there)
    return _phrase([me], f" {verb} {where} ", nearest, f"{hiding}, {_next(track, me)}.")


def _bearing(route: Route, here: int, there: int) -> str:
    if here == there:
        return "in the same location as"
    gap, lead = route.gap(here, there), route.progress(here) - route.progress(there)
    way = "ahead of" if lead > 0 else "behind" if lead < 0 else "from"
    return f"{count(gap, 'location', spelled=True)} {way}"


def _next(track: Track, me: Runner) -> str:
    leader = me.leader
    if not (exit := usual_exit(track, leader)):
        return "at the end of the known route"
    if exit.foot_only and leader.drives:
        return "with no way on but by foot"
    obstacle = track.way(exit.passage).obstacle
    if isinstance(obstacle, Barrier):
        return f"with {the(obstacle.name)} in the way"
    if obstacle:
        return f"with {the(obstacle.name)} next"
    place = the(track.route.name(exit.to))
    if me.side == "quarry" and exit.to in track.route.safe:
        return f"with the safety of {place} next"
    return f"with {place} next"


def _heading(track: Track, me: Runner | None) -> tuple[str, str]:
    if track.clock.over:
        return "The chase is over", ""
    if not me:
        guessed = any({"CON", "DEX"} & {*person.sheet.assumed} for person in track.people)
        return "Before the start", "An unstated CON or DEX is assumed to be 50" * guessed
    if track.notes.threat:
        return f"{me}'s reply", "It costs no action"
    baseline = track.notes.baseline
    if rush := rush_of(me):
        note = f"Accelerating, with {count(rush.to_go, 'location')} to go"
    elif me.strikes:
        note = f"{count(me.strikes, 'more attack')}, already paid for"
    elif not me.left:
        note = "No actions left, but a shot on the move is free"
    elif me.passenger:
        note = "A passenger acts once a round"
    elif me.waiting:
        note = "Waiting: the speed roll comes with the first move"
    elif baseline and me.actions == 1 + (me.mov or 0) - baseline[0]:
        slowest = f"{baseline[0]} ({baseline[1]}, the slowest)"
        note = f"{count(me.actions, 'action')} = 1 + MOV {me.mov} − {slowest}"
    else:
        note = f"{count(me.actions, 'action')}, by a ruling"
    return f"{me}'s turn", note


def _card(track: Track, me: Runner, letters: str, active: bool) -> Card:
    own = track.clock.turn == me.id or me.delayed
    moving = me.running and not me.passenger and not track.clock.over
    total, debt = (me.actions, me.debt) if moving else (0, 0)
    if own and moving:
        pips = me.left, max(total - me.left, 0), debt
    else:
        pips = max(total - debt, 0), 0, debt
    status, tone = _status(track, me, own)
    vehicle = me.drives if moving and track.clock.started else None
    return Card(
        name=me.name,
        initials=letters,
        side=me.side,
        active=active,
        out=not me.running,
        corner=f"DEX {dex(me)}{'?' * ('DEX' in me.sheet.assumed)}",
        pips=pips,
        status=status,
        vehicle=f"Build {vehicle.build}" if vehicle else "",
        tone=tone,
        meter=Meter(style="bar", label="HP", value=me.hp, max=me.sheet.max_hp),
        assumed=", ".join(me.sheet.assumed),
    )


def _status(track: Track, me: Runner, own: bool) -> tuple[str, Tone]:
    if me.status == "escaped":
        return "Escaped", "good"
    if me.dead:
        return "Dead", "bad"
    if me.status == "caught":
        down = "Down" if track.clock.over else "Down, can be rescued"
        return (down if me.fallen else "Caught"), "bad"
    if not me.running:
        return capital(me.reason), "bad"
    if not track.clock.started:
        return _at_the_start(track, me), ""
    if me.down:
        return f"Down, with {me.leader}", "bad"
    if track.clock.over:
        return "", ""
    if me.passenger:
        return "Passenger, acts once", ""
    if me.hidden:
        return f"Hidden, round {me.hidden} of {HIDING_ROUNDS}", ""
    if me.waiting:
        return "Waiting", ""
    if me.debt:
        return f"Owes {count(me.debt, 'action')}", "bad"
    actions = f"{count(me.left, 'action')} left" if own else count(me.actions, "action")
    if vehicle := me.drives:
        return actions, "bad" if vehicle.impaired else ""
    return (actions if me.mode == "foot" else f"{actions}, {_MODES[me.mode]}"), ""


def _at_the_start(track: Track, me: Runner) -> str:
    if host := me.sheet.rides_with:
        return f"With {host}"
    if vehicle := me.own_vehicle:
        return f"MOV {vehicle.mov}, {vehicle}"
    return f"MOV {me.sheet.base_mov(me.sheet.mode)}"
