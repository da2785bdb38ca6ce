"""Speed rolls (E1), movement actions (E4, E6, E7) and turn order (E5)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...core.cells import Piece
from ...core.dice import Question
from ...core.marks import afresh
from ...core.view import Tone
from ..dice import D100, HowWell, Level, Percentile
from ..pieces import Runner
from ..track import Track

_STATED = {"extreme": 1, "success": 0, "failure": -1}


@dataclass(frozen=True)
class Speed(Question[int]):
    """By how much does MOV change?"""

    roll: HowWell

    @property
    def throw(self) -> Percentile:
        return self.roll.throw

    @property
    def need(self) -> str:
        return self.roll.need

    def answer(self, shown: int) -> int:
        level = self.roll.answer(shown)
        if level == Level.FAILURE:
            return -1
        return 1 if level >= Level.EXTREME else 0

    def band(self, shown: int) -> tuple[str, Tone]:
        change = self.answer(shown)
        return (f"MOV {change:+}" if change else "MOV stays"), "bad" if change < 0 else "good"

    def explain(self, shown: int) -> tuple[str, Tone]:
        return self.roll.explain(shown)


def roll_speed(
    track: Track, me: Runner, stated: str | None = None, base: int | None = None
) -> None:
    vehicle = me.drives
    skill = vehicle.skill if vehicle else "Ride" if me.mode == "ride" else "CON"
    question = Speed(HowWell(me.sheet.value(skill), me.handicap(skill)))
    purpose = f"speed ({skill})"
    change = _STATED[stated] if stated else track.roll(question, me, purpose, "E1")
    base = (me.base_mov or 0) if base is None else base
    me.mov = mov = max(base + change, 0)
    working = "MOV {base} {sign} 1 = {mov}" if change else "MOV stays {mov}"
    label = f"{me}: speed (stated {stated})" if stated else purpose
    track.work("E1", label, working, base=base, sign="+" if change > 0 else "−", mov=mov)


def racing(track: Track) -> list[Runner]:
    """Those whose MOV counts."""
    return list(filter(_races, track.people))


def _races(runner: Runner) -> bool:
    return runner.running and not runner.passenger and not runner.waiting


def speed(runner: Runner) -> int:
    return runner.mov or 0


@afresh
def recount(track: Track, rule: str) -> None:
    """Everyone's actions, from the slowest who is still in the chase."""
    if baseline := track.least(_by_speed, None, _pace, track.people):
        track.notes.baseline = mov, slowest = baseline
        for runner in track.people:
            track.then(_count, runner)
        if track.seam.live:  # the odds would pay for reading everyone at once
            counts = ", ".join(f"{p} {n}" for p in track.people if (n := _due(track, p)))
            working = "1 + MOV − {mov} ({slowest}, the slowest): {counts}"
            track.work(rule, "Actions", working, mov=mov, slowest=slowest, counts=counts)


def _pace(track: Track, runner: Runner) -> tuple[int, str] | None:
    """Those who climb out of one wreck roll in turn, and each counts once they have a speed."""
    mov = runner.mov
    return (mov, runner.name) if mov is not None and _races(runner) else None


def _by_speed(track: Track, mine: None, pace: tuple[int, str]) -> tuple[int, tuple[int, str]]:
    return pace[0], pace


def _due(track: Track, runner: Runner) -> int | None:
    pace, baseline = _pace(track, runner), track.notes.baseline
    return 1 + pace[0] - baseline[0] if pace and baseline else None


@afresh
def _count(track: Track, runner: Runner) -> None:
    if actions := _due(track, runner):
        runner.actions = actions


def count_in(track: Track, me: Runner) -> None:
    """E6: only a new slowest changes anyone else's actions."""
    baseline = track.notes.baseline
    if not baseline or speed(me) < baseline[0]:
        track.tell("E6", "{who} is now the slowest, so all actions are recounted.", who=me)
        recount(track, "E6")
        me.actions = 1
        return
    me.actions = 1 + speed(me) - baseline[0]
    working = "1 + MOV {mov} − {least} ({slowest}, the slowest) = {n}"
    least, slowest = baseline
    track.work("E6", "Actions", working, mov=me.mov, least=least, slowest=slowest, n=me.actions)


def set_off(track: Track, me: Runner) -> None:
    """Someone who was waiting joins the chase as they first move (E3)."""
    if me.waiting:
        me.waiting = False
        roll_speed(track, me, me.sheet.speed)
        count_in(track, me)
        me.left = me.actions if track.clock.turn == me.id else 0


def switch(track: Track, me: Runner, base: int | None = None) -> None:
    """E7: a new way of moving takes a fresh speed roll, and ends the turn. A recount follows."""
    start_over(track, me, base)
    track.then(recount, "E7")


@afresh
def start_over(track: Track, me: Runner, base: int | None) -> None:
    me.waiting, me.hidden, me.done = False, 0, track.clock.turn == me.id
    roll_speed(track, me, base=base)


def dex(runner: Runner) -> int:
    return runner.sheet.value("DEX")


def by_dex(track: Track, people: Sequence[Runner]) -> list[Runner]:
    order: list[Runner] = []
    for _, group in groupby(sorted(people, key=dex, reverse=True), dex):
        tied = list(group)
        order += _draw(track, tied) if len(tied) > 1 else tied
    return order


def _draw(track: Track, tied: list[Runner]) -> list[Runner]:
    """D3 between equal skills: the higher level, then the lower further roll."""

    def rank(me: Runner, opening: bool) -> int:
        # A tie that comes only of an assumed DEX is not worth the table's time.
        roller = Piece(track, "", me.name) if me.sheet.dex is None else me
        if opening:
            return -track.roll(HowWell(dex(me)), roller, "turn order (DEX)", "E5")
        return track.roll(D100, roller, "the tie (lowest wins)", "D3")

    def roll_off(people: list[Runner], opening: bool) -> list[Runner]:
        if len(people) == 1:
            return people
        ranks = {person: rank(person, opening) for person in people}
        groups = groupby(sorted(people, key=ranks.__getitem__), ranks.__getitem__)
        return [person for _, group in groups for person in roll_off(list(group), False)]

    return track.seam.lots(tied, lambda: roll_off(tied, True))


def _goes_before(track: Track, me: Runner, other: Runner) -> bool:
    return by_dex(track, [other, me])[0] is me


def take_turns(track: Track, me: Runner) -> None:
    """Fit someone into the order. Whoever was in it already moves from the next round on."""
    now, notes = track.order(), track.notes
    usual = [p for p in (map(track.by_id, notes.usual) if notes.usual else now) if p is not me]
    follower = next((other for other in usual if _goes_before(track, me, other)), None)
    usual.insert(usual.index(follower) if follower else len(usual), me)
    if me not in now:
        now.insert(now.index(follower) if follower else len(now), me)
        track.set_order(now)
    notes.usual = () if usual == now else tuple(person.id for person in usual)
