"""A round (L3): the turns, then the terrain (L17, L18), then endurance (L19)."""

from ...core.marks import between_turns, opens_turn
from ...core.words import listing
from ..dice import Check
from ..looks import nearest, obstructer
from ..pieces import COLLAPSE, WINDED, Runner
from ..pursuit import Pursuit
from .checks import ATHLETICS, Trial, bare_roll, pace_bonus, roll_of
from .gauge import collapse, go_down, hold_back, set_lead, shift, slip_away, wound

FRESH_ROUNDS = 5
TN = 10  # of an obstacle, of the terrain, and of endurance


def advice(pursuit: Pursuit) -> str:
    """L5: is this worth playing out?"""
    pairs = [(q, p) for q in pursuit.side("quarry") for p in pursuit.side("pursuer")]
    if all(pace_bonus(quarry, pursuer)[1] == 3 for quarry, pursuer in pairs):
        return "The quarry is at least twice as fast, so you may simply narrate the escape."
    if all(pace_bonus(pursuer, quarry)[1] == 3 for quarry, pursuer in pairs):
        return "The quarry is at most half as fast, so you may allow one chance to hide or trick."
    return ""


def begin(pursuit: Pursuit) -> None:
    quarry = pursuit.side("quarry")
    for me in quarry:
        me.lead = pursuit.setup.start(me.member)
    starts = [
        f"{listing(me for me in quarry if me.lead == lead)} at Lead {lead}"
        for lead in dict.fromkeys(me.lead for me in quarry)
    ]
    pursuit.tell("L2", "The pursuit opens with {starts}.", starts=", and ".join(starts))
    facts = {"terrain": pursuit.first_ground, "goal": quarry[0].threshold}
    pursuit.work("L16", "Terrain", "{terrain}, escape at {goal}", **facts)
    if advised := advice(pursuit):
        pursuit.tell("L5", advised)
    for me in quarry:
        if me.running and not me.lead:
            set_lead(pursuit, me, 0)
    for me in pursuit.people:  # a ruling may have left someone unfit to start
        pursuit.then(go_down, me)
        pursuit.then(collapse, me)
    pursuit.next_round()
    pursuit.then(_open)


def _open(pursuit: Pursuit) -> None:
    _next_turn(pursuit)
    if pursuit.clock.over:  # a start at 0 opens on the tackle (L2)
        pursuit.clock.turn = pursuit.side("pursuer")[0].id


def proceed(pursuit: Pursuit) -> None:
    notes = pursuit.notes
    if pursuit.clock.over:
        return
    if notes.fight and not pursuit.by_id(notes.fight).running:  # a ruling took them away
        notes.fight = None
    if choosing := notes.choosing:
        notes.choosing = tuple(id for id in choosing if pursuit.by_id(id).running)
    if notes.fight or notes.choosing:
        return
    if notes.trails:
        for quarry in pursuit.side("quarry"):
            pursuit.then(slip_away, quarry, "nobody followed")
        for pursuer in pursuit.side("pursuer"):
            pursuit.then(_give_up, pursuer)
    pursuit.then(_carry_on)


def _give_up(pursuit: Pursuit, me: Runner) -> None:
    if me.running and not pursuit.clock.over and not nearest(pursuit, me):
        pursuit.tell("L21", "{who} has nobody left to follow.", who=me)
        pursuit.leave(me, "out", "has nobody left to follow")


def _carry_on(pursuit: Pursuit) -> None:
    if pursuit.clock.over:
        return
    if not (turn := pursuit.clock.turn):
        pursuit.then(_new_round)
    elif (me := pursuit.by_id(turn)).done or not me.running:
        pursuit.then(_next_turn)


@between_turns
def _new_round(pursuit: Pursuit) -> None:
    pursuit.next_round()
    for me in pursuit.people:
        me.done = False
    for me in pursuit.side("pursuer"):
        me.helped, me.keen, me.keen_next = False, me.keen_next, False
    pursuit.then(_next_turn)


def pass_turn(pursuit: Pursuit) -> None:
    """For a ruling that takes away whoever has the turn."""
    pursuit.clock.turn = None
    pursuit.then(_next_turn)


def _next_turn(pursuit: Pursuit) -> None:
    """The first who has not had one. Those who are out pass theirs, so odds keep in step."""
    order, turn = pursuit.order(), pursuit.clock.turn
    pursuit.clock.turn = None
    if pursuit.clock.over:
        return
    after = order.index(pursuit.by_id(turn)) if turn and not pursuit.setup.together else 0
    pursuit.then(_hand_on, after)


@between_turns
def _hand_on(pursuit: Pursuit, after: int) -> None:
    order = pursuit.order()
    if me := next((p for p in order[after:] + order[:after] if not p.done), None):
        pursuit.then(begin_turn, me)
    else:
        pursuit.then(_end_round)


@opens_turn
def begin_turn(pursuit: Pursuit, me: Runner) -> None:
    if not me.running:
        me.done = True
        pursuit.then(_next_turn)
        return
    me = pursuit.pacesetter(me)
    pursuit.clock.turn = me.id
    if pursuit.notes.parley == me.id:  # it stood for a whole round, and nobody took it up
        pursuit.notes.parley = None
    if me.side == "pursuer" and not me.mounted:
        pursuit.then(_meet_obstacles, me, False)


def _meet_obstacles(pursuit: Pursuit, me: Runner, met_one: bool) -> None:
    if pursuit.main(me) is me and (quarry := obstructer(pursuit, me)):
        pursuit.then(_overcome, me, pursuit.pacesetter(quarry))
        pursuit.then(_meet_obstacles, me, True)
    elif met_one:
        pursuit.then(proceed)


def obstacles(pursuit: Pursuit, me: Runner) -> list[Runner]:
    """The quarry whose obstacles lie in this pursuer's way (L7)."""
    if any(quarry.obstacle for quarry in pursuit.side("quarry")) and pursuit.main(me) is me:
        return [quarry for quarry in pursuit.leads(me) if quarry.obstacle]
    return []


def _overcome(pursuit: Pursuit, me: Runner, quarry: Runner) -> None:
    for member in pursuit.pack(quarry):
        member.obstacle = False
    if Trial(me, Check(roll_of(me, ATHLETICS), TN)).make(pursuit, "the obstacle", "L7"):
        pursuit.tell("L7", "{who} clears the obstacle.", who=me)
    else:
        pursuit.tell("L7", "{who} is held up by the obstacle.", who=me)
        pursuit.then(shift, quarry, 1, "L7")


def _end_round(pursuit: Pursuit) -> None:
    for quarry in pursuit.side("quarry"):
        if heading := quarry.heading:
            pursuit.then(_arrive, quarry, heading)
    pursuit.then(_terrain_step)
    pursuit.then(_endurance_step)
    pursuit.then(proceed)


def _arrive(pursuit: Pursuit, quarry: Runner, ground: str) -> None:
    quarry.heading = None
    if quarry.running and quarry.ground != ground:
        goal = pursuit.setup.grounds[ground].threshold
        said = "{who} leads the pursuit into {ground:the}, where escape is at {goal}."
        pursuit.tell("L18", said, who=quarry, ground=ground, goal=goal)
        enter(pursuit, quarry, ground)


def enter(pursuit: Pursuit, me: Runner, ground: str) -> None:
    """Everyone on a trail is in one terrain."""
    for person in list(pursuit.on_trail(me, pursuit.people)):
        person.moved_to = None if ground == pursuit.first_ground else ground
        if person.side == "quarry":
            hold_back(pursuit, person, "L18")


def _terrain_step(pursuit: Pursuit) -> None:
    for me in pursuit.people:
        if me.terrain.climbing or (me.terrain.swimming and me.sheet.armored):
            pursuit.then(_brave_terrain, me)


@opens_turn  # to the odds, as it concerns one person alone
def _brave_terrain(pursuit: Pursuit, me: Runner) -> None:
    if pursuit.clock.over or not me.running:
        return
    climbing = me.terrain.climbing
    purpose = "the climb" if climbing else "swimming in armor"
    if not pursuit.roll(Check(bare_roll(me, ATHLETICS), TN), me, purpose, "L17"):
        pursuit.tell("L17", "{who} falls." if climbing else "{who} is dragged under.", who=me)
        pursuit.then(wound, me, 1, "L17")


def _endurance_step(pursuit: Pursuit) -> None:
    if pursuit.clock.over:
        return
    if pursuit.notes.rounds < FRESH_ROUNDS:
        pursuit.notes.rounds += 1
        return
    for me in pursuit.people:
        pursuit.then(_endure, me)
    pursuit.then(_collapses)


def _collapses(pursuit: Pursuit) -> None:
    """Once everyone has rolled. Pursuers go first, so that a tie is an escape."""
    if pursuit.notes.spent:
        pursuit.notes.spent = False
        for me in (*pursuit.side("pursuer"), *pursuit.side("quarry")):
            pursuit.then(_give_out, me)


@between_turns
def _give_out(pursuit: Pursuit, me: Runner) -> None:
    collapse(pursuit, me)


@opens_turn  # to the odds, as it concerns one person alone
def _endure(pursuit: Pursuit, me: Runner) -> None:
    if me.running and not pursuit.roll(
        Check(bare_roll(me, ("Forma",)), TN), me, "endurance", "L19"
    ):
        me.tire(me.exhaustion + 1)
        if me.exhaustion >= COLLAPSE:
            pursuit.notes.spent = True
        said = "{who} tires: Exhaustion {n}" + ", and −2 to Sprint" * (me.exhaustion == WINDED)
        pursuit.tell("L19", said + ".", who=me, n=me.exhaustion)
