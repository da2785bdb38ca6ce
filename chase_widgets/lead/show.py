"""What to show of a position: the sentence (G4), the cards, and whose choice it is."""

from ..core.board import spans
from ..core.view import Card, Meter, Scene, Span, Tone
from ..core.words import capital, count, initials, listing, the
from .chart import blocked, chart, tokens
from .pieces import COLLAPSE, WINDED, Runner
from .pursuit import Pursuit
from .rules.endings import offered_parley
from .rules.turns import FRESH_ROUNDS, advice, obstacles

HEADINGS = {
    "Now": ("lead", "in_sight", "wounds", "exhaustion", "mounted", "mount_exhaustion"),
    "Attributes": ("forma", "anima", "umbra", "initiative"),
    "Fighting": ("defense", "damage", "max_wounds", "armored"),
    "Moving": ("pace", "mount", "terrain", "light"),
    "Skills": ("skills",),
}


def scene(pursuit: Pursuit) -> Scene:
    letters = dict(zip(pursuit.people, initials([p.name for p in pursuit.people]), strict=True))
    me = pursuit.last_word() if pursuit.clock.over else pursuit.decider()
    hindered = [quarry for quarry in pursuit.side("quarry") if quarry.blockers]
    cards = [_card(pursuit, p, letters[p], p is me, hindered) for p in pursuit.order()]
    return Scene(
        _sentence(pursuit, me),
        chart(pursuit, pursuit.side("quarry")),
        tuple(tokens(pursuit, letters, me)),
        cards + [_terrain_card(pursuit, ground) for ground in pursuit.grounds()],
        *_heading(pursuit, me),
    )


def _sentence(pursuit: Pursuit, me: Runner | None) -> list[Span]:
    if outcome := pursuit.outcome:
        return [
            (outcome.reason, ""),
            *([(" ", ""), *spans([me]), (" may tackle.", "")] if me else []),
        ]
    if not me:
        quarry, pursuers = (spans(pursuit.side(side)) for side in ("quarry", "pursuer"))
        goal = f", by reaching a Lead of {pursuit.side('quarry')[0].threshold}."
        return [*quarry, (" must get away from ", ""), *pursuers, (goal, "")]
    if pursuit.notes.fight:
        ambush = [*spans([me]), (" has ambushed ", ""), *spans([pursuit.main(me)])]
        return [*ambush, (", and the fight decides the rest.", "")]
    if pursuit.notes.choosing:
        return [("The quarry have split up, and ", ""), *spans([me]), (" must choose.", "")]
    nearest = me if me.side == "quarry" else min(pursuit.followed(me), key=lambda q: q.lead)
    pack = pursuit.pack(nearest)
    rest = [f"{q} by {q.lead}" for q in pursuit.leads(me) if q not in pack]
    aside = f" ({', '.join(rest)})" if 0 < len(rest) <= 2 else ""
    return [
        *spans(pack),
        (" lead " if len(pack) > 1 else " leads ", ""),
        *spans([pursuit.main(me)]),
        (f" by {nearest.lead}{aside}, {_prospect(pursuit, me, nearest)}.", ""),
    ]


def _prospect(pursuit: Pursuit, me: Runner, quarry: Runner) -> str:
    short = quarry.threshold - quarry.lead
    if other := offered_parley(pursuit, me):
        return f"and {other} has called for a parley"
    if blocker := quarry.blocker:
        return f"but {blocker} bars the way out"
    if quarry.obstacle:
        return "with an obstacle between them"
    if quarry.heading:
        return f"with {the(quarry.heading)} just ahead"
    if quarry.unseen:
        return f"out of sight and {short} from getting away"
    if quarry.terrain.leaps and short <= 2 and me.side == "quarry":
        return "one good leap from getting away"
    if quarry.lead == 1:
        return "within arm's reach"
    return f"with {count(short, 'more', spelled=True).removesuffix('s')} needed to get away"


def _heading(pursuit: Pursuit, me: Runner | None) -> tuple[str, str]:
    if not me:
        return (
            ("The chase is over", "")
            if pursuit.clock.over
            else ("Before the start", advice(pursuit))
        )
    if pursuit.clock.over:
        return f"{me}'s last move", "A failed tackle starts the pursuit again"
    if pursuit.notes.fight:
        return f"{me}'s ambush", "Play out the fight, then say how it went"
    if pursuit.notes.choosing:
        return f"{me}'s choice", "A quarry whom nobody follows escapes"
    if me.mounted and obstacles(pursuit, me):
        return f"{me}'s turn", "The obstacle comes first, and costs no action"
    dice = pursuit.setup.dice
    notes = ["One action", f"every check is {'a ' * dice.pool}{dice}"]
    if len(pursuit.pack(me)) > 1:
        notes[0] = "The slowest acts for all"
    if pursuit.notes.rounds == FRESH_ROUNDS:
        notes.append("endurance at the round's end")
    return f"{me}'s turn", "; ".join(notes)


def _card(pursuit: Pursuit, me: Runner, letters: str, active: bool, hindered: list[Runner]) -> Card:
    status, tone = _status(pursuit, me, blocked(pursuit, me, hindered))
    progress = "acting" if active else "done" * (me.done and me.running and not pursuit.clock.over)
    wounds = count(me.wounds, "Wound", spelled=not me.wounds)
    return Card(
        name=me.name,
        initials=letters,
        side=me.side,
        active=active,
        out=not me.running,
        corner=capital(" · ".join(filter(None, [progress, wounds]))),
        pips=(0, 0, 0),
        status=status,
        tone=tone,
        meter=Meter(style="boxes", label="Exhaustion", value=me.exhaustion, max=COLLAPSE),
        assumed=", ".join(me.sheet.assumed) if len(me.sheet.assumed) == 3 else "",
    )


def _status(pursuit: Pursuit, me: Runner, held: list[Runner]) -> tuple[str, Tone]:
    if me.status == "escaped":
        return "Escaped", "good"
    if not me.running:
        return ("Caught" if me.status == "caught" else capital(me.reason)), "bad"
    tired = me.mount_exhaustion
    burdens = {
        "−2 to Sprint": me.winded,
        "blocked": me.blocker,
        "in the dark": me.terrain.dark and not me.sheet.light,
    }
    others = {
        "out of sight": me.unseen,
        f"blocks {listing(held)}": held,
        f"+{count(me.helped + me.keen, 'die')}": me.helped or me.keen,
        "+1 die next round": me.keen_next,
        "+2 on the next check": me.called,
        f"mount tired {tired}/{COLLAPSE}": tired and me.mounted,
        "unhorsed": me.unhorsed,
        "main pursuer": len(pursuit.side("pursuer")) > 1 and pursuit.main(me) is me,
    }
    said = " · ".join(text for text, holds in (burdens | others).items() if holds)
    usual = "Mounted" if me.mounted else f"−2 at {WINDED}, out at {COLLAPSE}"
    return capital(said) or usual, "bad" if any(burdens.values()) else ""


def _terrain_card(pursuit: Pursuit, ground: str) -> Card:
    terrain = pursuit.setup.grounds[ground]
    ahead = [q.heading for q in pursuit.side("quarry") if q.heading and q.ground == ground]
    return Card(
        name=capital(ground),
        initials="",
        side=None,
        active=False,
        out=False,
        corner=f"Next: {ahead[0]}" if ahead else "Terrain",
        pips=(0, 0, 0),
        status=" · ".join(
            [f"Escape at {terrain.threshold}", *(terrain.effects or ["no modifiers"])]
        ),
        tone="",
        meter=None,
        assumed="",
    )
