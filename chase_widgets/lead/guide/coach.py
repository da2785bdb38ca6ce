"""The game master's checklist, and advice for the moments that are easy to miss."""

from collections.abc import Iterator

from ...core.guide import Advice
from ...core.history import Step
from ..pieces import COLLAPSE
from ..pursuit import Pursuit
from ..rules.turns import FRESH_ROUNDS, advice

CHECKLIST = {
    "start": Advice("Agree on the starting Lead and the terrain, which sets the escape.", "L2"),
    "quarry": Advice("The quarry takes one action: a Sprint, or a trick in its place.", "L3"),
    "helper": Advice("Other pursuers declare first: assist, flank, or a plan of their own.", "L22"),
    "pursuer": Advice("The main pursuer takes one action. Then say the Lead aloud.", "L3"),
    "track": Advice("A pursuer who has lost sight must Track before anything else.", "L11"),
    "tackle": Advice("Lead 0 is a capture. The pursuer may tackle, or a fight may begin.", "L14"),
    "end": Advice("The question is settled. Play what follows as an ordinary scene.", "G5"),
}


def due(pursuit: Pursuit) -> str:
    if pursuit.clock.over:
        return "tackle" if pursuit.last_word() else "end"
    if not (me := pursuit.decider()):
        return "start"
    if me.side == "quarry":
        return "quarry"
    if pursuit.main(me) is not me:
        return "helper"
    return "track" if all(quarry.unseen for quarry in pursuit.followed(me)) else "pursuer"


def advise(pursuit: Pursuit, last: Step) -> Iterator[Advice]:
    if pursuit.clock.over:
        return
    if pursuit.clock.round <= 1 and (lopsided := advice(pursuit)):
        yield Advice(f"No chase is needed here. {lopsided}", "L5")
    if pursuit.notes.rounds == FRESH_ROUNDS and pursuit.clock.round == FRESH_ROUNDS + 1:
        yield Advice("From this round on, everyone checks endurance as it ends.", "L19")
    for person in pursuit.people:
        if person.running and person.exhaustion == COLLAPSE - 1:
            yield Advice(f"One more failed endurance check, and {person} collapses.", "L19")
    recent = [step for _, step in zip(range(4), last.back(), strict=False)]
    if len(recent) == 4 and all(step.rules == ["L4"] and not _shifts(step) for step in recent):
        yield Advice("Four Sprints have changed nothing. Offer new terrain, or a gap.", "L18")


def _shifts(step: Step) -> bool:
    return any(cell == "lead" for _, cell in step.changes)
