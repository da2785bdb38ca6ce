"""Wounds (D7), lost actions (H2), and damage to vehicles (V6, V7)."""

from ...core.dice import Dice, Total
from ...core.marks import afresh, apart
from ...core.words import capital, the
from ..dice import D3, Check
from ..looks import beside
from ..pieces import Runner, Vehicle
from ..track import Track
from .base import is_mount
from .pace import recount, start_over
from .seats import occupants, unseat


@apart
def wound(track: Track, me: Runner, dice: Dice, rule: str) -> None:
    """By accident, so armor is no help."""
    track.then(suffer, me, track.roll(Total(dice), me, "damage", rule), 0)


@apart
def suffer(track: Track, me: Runner, amount: int, armor: int) -> None:
    hit, full, before = max(amount - armor, 0), me.sheet.max_hp, me.hp
    me.damage = full - (after := max(before - hit, 0))
    working = "{who}'s HP {before} − {hit} " + ("= {after}" if hit <= before else "leaves 0")
    if armor:
        working = "{amount} − {armor} armor; " + working
    facts = {"amount": amount, "armor": armor, "before": before, "hit": hit, "after": after}
    track.work("D7", "Damage", working, who=me, **facts)
    if not hit:
        return
    major = 2 * hit >= full
    if major:
        me.major_wound = True
    if hit > full:
        track.then(_die, me)
    elif not after:
        track.then(_faint, me, "down at 0 HP")
    elif major and not (track.seam.live and me.down):  # the odds roll even so, and read no more
        if track.roll(Check(me.sheet.value("CON")), me, "CON", "D7"):
            track.tell("D7", "{who} takes a major wound, but stays conscious.", who=me)
        else:
            track.then(_faint, me, "knocked out by a major wound")


def _die(track: Track, me: Runner) -> None:
    me.dead = True
    go_down(track, me, "killed")


def _faint(track: Track, me: Runner, how: str) -> None:
    if not me.down:
        go_down(track, me, how)


def go_down(track: Track, me: Runner, how: str) -> None:
    me.unconscious = True
    track.tell("D7", "{who} is {how}.", who=me, how=how)
    if me.side == "quarry" and me.leader is not me and not me.dead:
        return  # an ally has them already
    fall(track, me, how)


def fall(track: Track, me: Runner, how: str) -> None:
    if vehicle := me.vehicle:
        track.tell("D7", "{who} is left lying by {what:the}.", who=me, what=vehicle.name)
    abandon(track, me)
    at_stake = me.running or me.fallen  # whoever has got away, or is held, needs no rescue
    if me.running:
        track.leave(me, "caught" if me.side == "quarry" else "out", how)
    if me.side == "quarry":
        me.fallen, me.hidden, track.notes.casualties = at_stake and not me.dead, 0, True
        track.then(_fall_at_their_feet, me)


def _fall_at_their_feet(track: Track, me: Runner) -> None:
    """There is no rescue from a pursuer who is on the spot."""
    if me.fallen and beside(track, me, track.side("pursuer")):
        me.fallen = False


def abandon(track: Track, me: Runner) -> None:
    """They leave their seat, and no longer drive or carry anyone."""
    _, *others = me.party
    if me.seat:
        me.mov = None  # it was the vehicle's
    unseat(me)
    set_down(track, *(other for other in others if other.carrier or other.down))


def set_down(track: Track, *people: Runner) -> None:
    """On foot again (E7), or on the ground."""
    for me in people:
        unseat(me)
        if me.running and me.down:
            fall(track, me, "left lying unconscious")
        elif me.running:
            me.mode = "foot"
            track.then(start_over, me, None)
    if any(me.running for me in people):
        track.then(recount, "E7")


def lose_actions(track: Track, me: Runner, dice: Dice = D3, rule: str = "H2") -> None:
    """What this turn cannot pay is owed."""
    if not me.running or me.passenger:
        return
    lost = track.roll(Total(dice), me, "lost actions", rule)
    paid = min(lost, me.left)
    me.left -= paid
    if owed := lost - paid:
        me.debt += owed
    if paid and owed:
        working = "{who} pays {paid} now and owes {owed}"
    else:
        working = "{who} owes {owed}" if owed else "{who} pays {paid} now"
    if lost:
        track.work(rule, "Lost actions", working, "bad", who=me, paid=paid, owed=owed)


def crash(track: Track, driver: Runner, vehicle: Vehicle, dice: Dice) -> None:
    """V7: the dice are Build to the vehicle, and then hit points to each occupant."""
    lost = track.roll(Total(dice), driver, "build lost", "V7")
    track.then(batter, vehicle, lost)
    for occupant in driver.party:
        track.then(wound, occupant, dice, "V7")
    track.then(wreck_if_spent, vehicle)


def build_lost(track: Track, damage: int) -> int:
    """V6: a point of Build for each full ten; the remainder is dropped."""
    return damage // track.setup.tables.damage_per_build


def dent(track: Track, vehicle: Vehicle, damage: int, limit: int | None = None) -> None:
    full = build_lost(track, damage)
    lost = full if limit is None else min(full, limit)
    working = "{damage} damage is {full} Build" + (", but at most {lost}" if lost < full else "")
    track.work("V6", f"To {the(vehicle.name)}", working, damage=damage, full=full, lost=lost)
    if lost:
        track.then(batter, vehicle, lost)
        track.then(wreck_if_spent, vehicle)


def batter(track: Track, vehicle: Vehicle, lost: int) -> None:
    """Follow it with `wreck_if_spent`, once the occupants have taken their own harm."""
    if not lost:
        return
    before = vehicle.build
    vehicle.lost += min(lost, before)
    working = "{what:the} goes from {before} to {after}"
    if vehicle.build and vehicle.impaired:
        working += ", and handles with a penalty die"
    track.work("V6", "Build lost", working, "bad", what=vehicle, before=before, after=vehicle.build)


def wreck_if_spent(track: Track, vehicle: Vehicle) -> None:
    if not vehicle.build:
        track.then(_wreck, vehicle)


@afresh
def _wreck(track: Track, vehicle: Vehicle) -> None:
    said = "{what} can go no further." if is_mount(vehicle) else "{what} is wrecked."
    track.tell("V6", said, what=capital(the(vehicle.name)))
    set_down(track, *occupants(track, vehicle))
