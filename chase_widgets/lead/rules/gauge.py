"""What moves on the gauge and what takes people off it: Lead (L1), Wounds (L27), collapse (L19)."""

from ...core.marks import opens_turn
from ..dice import signed
from ..looks import others_follow
from ..pieces import COLLAPSE, Runner
from ..pursuit import AT_BAY, Pursuit
from ..terrain import distance


def shift(pursuit: Pursuit, quarry: Runner, by: int, rule: str) -> None:
    """Move a Lead, and see at once whether that is capture or escape (L3)."""
    pack = [q for q in pursuit.pack(quarry) if q.running]
    if not pack:
        return
    before, goal, blocker = pack[0].lead, pack[0].threshold, pack[0].blocker
    after = pack[0].lead_after(by)
    label = "Lead" if len(pursuit.side("quarry")) == len(pack) else f"{quarry}'s Lead"
    sum = "{before} {by} = {lead}" if before + by == after else "{before} {by}, held at {lead}"
    step = f"{signed(by)[0]} {abs(by)}"
    pursuit.work(rule, label, sum, before=before, by=step, lead=after)
    if blocker and before + by >= goal:
        pursuit.tell("L23", "{blocker} bars the way out.", blocker=blocker)
    if 0 < after < goal and after != before:
        said = "{label} is {lead}: {distance}."
        pursuit.tell("L1", said, label=label, lead=after, distance=distance(after))
    set_lead(pursuit, quarry, after)


def set_lead(pursuit: Pursuit, quarry: Runner, lead: int) -> None:
    for member in pursuit.pack(quarry):
        member.lead = lead
        if not lead:
            pursuit.tell("L14", "{who} is caught.", who=member)
            pursuit.leave(member, "caught", AT_BAY)
        elif lead >= member.threshold:
            pursuit.tell("L1", "{who} gets away.", who=member)
            pursuit.leave(member, "escaped", f"the Lead reached {member.threshold}")


def hold_back(pursuit: Pursuit, quarry: Runner, rule: str) -> None:
    """When the threshold comes down to meet a Lead, nobody escapes without a roll (L18, L23)."""
    if quarry.running and quarry.lead >= quarry.threshold:
        quarry.lead = quarry.threshold - 1
        said = "{who}'s Lead becomes {lead}, one short of escape."
        pursuit.tell(rule, said, who=quarry, lead=quarry.lead)


def wound(pursuit: Pursuit, me: Runner, wounds: int, rule: str) -> None:
    before, most = me.wounds, me.sheet.max_wounds
    me.wounds = before + wounds
    facts = {"before": before, "taken": wounds, "wounds": before + wounds, "most": most}
    pursuit.work(rule, f"{me}: Wounds", "{before} + {taken} = {wounds} of {most}", "bad", **facts)
    go_down(pursuit, me)


def go_down(pursuit: Pursuit, me: Runner) -> None:
    if me.running and me.wounds >= me.sheet.max_wounds:
        pursuit.tell("L27", "{who} is down.", who=me)
        lose(pursuit, me, "went down with Wounds")


def collapse(pursuit: Pursuit, me: Runner) -> None:
    if me.exhaustion >= COLLAPSE and me.running:
        pursuit.tell("L19", "{who} collapses.", who=me)
        lose(pursuit, me, "collapsed from exhaustion")


def lose(pursuit: Pursuit, me: Runner, reason: str) -> None:
    """A quarry is caught. A pursuer is out, and may leave a quarry free."""
    if me.side == "quarry":
        pursuit.leave(me, "caught", reason)
        return
    me.status, me.reason = "out", reason
    pursuit.then(_unless_followed, me, f"{me} {reason}")


def _unless_followed(pursuit: Pursuit, me: Runner, reason: str) -> None:
    if not others_follow(pursuit, me):
        for quarry in pursuit.side("quarry"):
            pursuit.then(slip_away, quarry, reason)


@opens_turn  # to the odds, so that the quarry's fates do not multiply
def slip_away(pursuit: Pursuit, quarry: Runner, reason: str) -> None:
    if quarry.running and pursuit.main(quarry) is quarry:
        pursuit.tell("L21", "Nobody is left behind {who}, who gets away.", who=quarry)
        pursuit.leave(quarry, "escaped", reason)
