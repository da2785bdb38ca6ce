"""The Keeper's checklist, and advice for the moments when a chase goes flat."""

from collections.abc import Iterator
from itertools import takewhile

from ...core.guide import Advice
from ...core.history import Step
from ..route import Barrier
from ..rules.crossing import usual_exit
from ..track import Track

CHECKLIST = {
    "start": Advice(
        "Ask what each side wants, and check that there is a way out. Then make the speed rolls.",
        "E1",
    ),
    "open": Advice(
        "Tell the table the gap, who acts first, and how many actions each of them has.", "E4"
    ),
    "run": Advice("Spend the turn's actions, then say aloud how far apart the sides are.", "M1"),
    "hazard": Advice(
        "Describe the hazard, its roll and its price, and offer caution. Pass or fail, they cross.",
        "H1",
    ),
    "barrier": Advice(
        "Describe the barrier and each way past it. Nobody crosses until one of them works.", "B1"
    ),
    "build": Advice("The route runs out here. Add a location or two, each with a choice.", "M5"),
    "contact": Advice("They are side by side, but only a successful grab is a catch.", "C7"),
    "reply": Advice("The target chooses to dodge or fight back, which costs no action.", "C2"),
    "end": Advice("Put the markers away, and play what follows as an ordinary scene.", "G5"),
}


def due(track: Track) -> str:
    if track.clock.over or not (me := track.decider()):
        return "end" if track.clock.over else "start"
    if track.notes.threat:
        return "reply"
    if any(foe.running and foe.at == me.at for foe in track.opponents(me)):
        return "contact"
    if not (exit := usual_exit(track, me.leader)):
        return "build"
    if not me.passenger and (obstacle := track.way(exit.passage).obstacle):
        return "barrier" if isinstance(obstacle, Barrier) else "hazard"
    return "open" if track.clock.round == 1 and me is track.order()[0] and not me.moved else "run"


def advise(track: Track, last: Step) -> Iterator[Advice]:
    if not track.clock.started:
        yield from _needless(track)
    elif track.clock.over:
        if "E2" in last.rules:
            yield Advice("No chase is needed here. Describe the getaway, and move on.", "E2")
        else:
            yield Advice("The question is settled. Do not send in one more pursuer.", "G5")
    else:
        if (me := track.decider()) and me.passenger and not track.notes.threat:
            jobs = "navigate, shoot, throw something, give first aid or work on the objective"
            yield Advice(f"{me} need not just sit there: a passenger can {jobs}.", "V3")
        if _brawling(last):
            said = "This has become a brawl. Give someone a reason to run, or play it as a combat."
            yield Advice(said, "C1")
        if _settled(track):
            said = "The question is all but settled: nobody can close the gap on a clear route."
            yield Advice(f"{said} Add an obstacle, or call it an escape.", "X2")


def _needless(track: Track) -> Iterator[Advice]:
    movs = {
        side: [p.facts()["mov"] or 0 for p in track.side(side) if not p.sheet.rides_with]
        for side in ("quarry", "pursuer")
    }
    slowest, fastest = min(movs["quarry"], default=0), max(movs["pursuer"], default=0)
    if track.setup.outrun and slowest - 1 > fastest + 1:
        said = f"No speed roll can bring MOV {fastest} level with MOV {slowest}."
        yield Advice(f"No chase is needed here. {said}", "E2")
    elif _clear(track) and len(track.route.main) == len(track.route.ids):
        said = "This route offers no choice yet. Add an obstacle or a fork, or let one roll decide."
        yield Advice(said, "M5")


def _clear(track: Track) -> bool:
    return not any(track.way(passage).obstacle for passage in track.route.passages)


def _brawling(last: Step) -> bool:
    """Blows in two rounds, and nobody has moved in between."""
    standing = takewhile(lambda step: all(cell != "at" for _, cell in step.changes), last.back())
    return len({step.round for step in standing if step.rolls and "C2" in step.rules}) > 1


def _settled(track: Track) -> bool:
    quarry, pursuers = (
        [person.leader for person in track.side(side) if person.running]
        for side in ("quarry", "pursuer")
    )
    return _clear(track) and all(
        hunter.actions <= me.actions
        and track.route.gap(hunter.place, me.place) > hunter.actions
        and not (hunter.drives or hunter.sheet.guns or me.hidden or me.waiting or me.debt)
        for me in quarry
        for hunter in pursuers
    )
