"""What to show of a position: the sentence (G4), the turn order, and whose choice it is."""

from ..core.board import spans
from ..core.view import Card, Meter, Scene, Span, Tone
from ..core.words import capital, count, initials, the
from .chart import chart, tokens
from .pieces import Runner
from .route import Barrier
from .rules.crossing import usual_exit
from .rules.pace import dex
from .track import Track


def scene(track: Track) -> Scene:
    letters = dict(zip(track.people, initials([p.name for p in track.people]), strict=True))
    order = track.order() or sorted(track.people, key=dex, reverse=True)
    me = None if track.clock.over else track.decider()
    everyone = [*order, *(person for person in track.people if person not in order)]
    cards = [_card(track, person, letters[person], person is me) for person in everyone]
    return Scene(
        _sentence(track, me), chart(track), tokens(track, letters, me), cards, *_heading(track, me)
    )


def _sentence(track: Track, me: Runner | None) -> list[Span]:
    if outcome := track.outcome:
        return [(outcome.reason, "")]
    if not me:
        quarry, pursuers = (spans(list(track.side(side))) for side in ("quarry", "pursuer"))
        return [*quarry, (" must get away from ", ""), *pursuers, (". Speed rolls come first.", "")]
    if threat := track.notes.threat:
        attacker = spans([track.by_id(threat[0])])
        return [
            *attacker,
            (" is upon ", ""),
            *spans([me]),
            (", who must dodge or fight back.", ""),
        ]
    route = track.route
    gaps = {foe: route.gap(me.place, foe.place) for foe in track.opponents(me) if foe.running}
    gap = min(gaps.values())
    nearest = [foe for foe in gaps if gaps[foe] == gap]
    lead = route.progress(me.place) - route.progress(nearest[0].place)
    way = "ahead of" if lead > 0 else "behind" if lead < 0 else "from"
    nearest = [foe for foe in nearest if foe.at == nearest[0].at]
    where = f"{count(gap, 'location', spelled=True)} {way}" if gap else "in the same location as"
    verb = "is hiding" if me.leader.hidden else "is waiting" if me.waiting else "is"
    return [
        *spans([me]),
        (f" {verb} {where} ", ""),
        *spans(nearest),
        (f", {_next(track, me)}.", ""),
    ]


def _next(track: Track, me: Runner) -> str:
    if not (exit := usual_exit(track, me.leader)):
        return "at the end of the known route"
    obstacle = track.way(exit.passage).obstacle
    if isinstance(obstacle, Barrier):
        return f"with {the(obstacle.name)} in the way"
    if obstacle:
        return f"with {the(obstacle.name)} next"
    safe = exit.to in track.route.safe
    return f"with {'the safety of ' * safe}{the(track.route.name(exit.to))} next"


def _heading(track: Track, me: Runner | None) -> tuple[str, str]:
    if not me:
        return ("The chase is over" if track.clock.over else "Before the start"), ""
    if track.notes.threat:
        return f"{me}'s reply", "It costs no action"
    baseline = track.notes.baseline
    if rush := me.rush:
        note = f"Accelerating, with {count(rush[0], 'location')} to go"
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
    total, debt = me.actions * moving, me.debt * moving
    left = me.left
    status, tone = _status(track, me, own)
    return Card(
        name=me.name,
        initials=letters,
        side=me.side,
        active=active,
        out=not me.running,
        corner=f"DEX {dex(me)}",
        pips=(left, max(total - left, 0), debt)
        if own and moving
        else (max(total - debt, 0), 0, debt),
        status=status,
        tone=tone,
        meter=Meter(style="bar", label="HP", value=me.hp, max=me.sheet.max_hp),
        assumed=", ".join(me.sheet.assumed),
    )


def _status(track: Track, me: Runner, own: bool) -> tuple[str, Tone]:
    if me.status == "escaped":
        return "Escaped", "good"
    if not me.running:
        caught = "Down, can be rescued" if me.fallen else "Dead" if me.dead else "Caught"
        return (caught if me.status == "caught" else capital(me.reason)), "bad"
    if not track.clock.started:
        vehicle, host = track.vehicles.get(f"v{me.id}"), me.sheet.rides_with
        mov = vehicle.mov if vehicle else me.sheet.base_mov(me.sheet.mode)
        return (f"With {host}" if host else f"MOV {mov}" + f", {vehicle}" * bool(vehicle)), ""
    if me.down:
        return f"Down, with {me.leader}", "bad"
    if me.passenger:
        return "Passenger, acts once", ""
    if me.waiting or me.hidden:
        return ("Waiting" if me.waiting else f"Hidden, round {me.hidden} of 3"), ""
    if me.debt:
        return f"Owes {count(me.debt, 'action')}", "bad"
    actions = f"{count(me.left, 'action')} left" if own else count(me.actions, "action")
    if vehicle := me.drives:
        return f"{actions}, Build {vehicle.build}", "bad" if vehicle.impaired else ""
    return actions + f", {me.mode}" * (me.mode != "foot"), ""
