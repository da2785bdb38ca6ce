"""Wounds (D7), lost actions (H2), and damage to vehicles (V6, V7)."""

from ...core.dice import Dice, Total
from ..dice import D3
from ..pieces import Runner, Vehicle
from ..track import Track
from .base import attempt
from .pace import switch
from .seats import unseat


def wound(track: Track, me: Runner, dice: Dice, rule: str) -> None:
    """By accident, so armor is no help."""
    track.then(suffer, me, track.roll(Total(dice), me, "damage", rule))


def suffer(track: Track, me: Runner, amount: int, armor: int = 0) -> None:
    hit, full, before = max(amount - armor, 0), me.sheet.max_hp, me.hp
    me.damage = full - (after := max(before - hit, 0))
    sum = "{amount} − {armor} armor; " * bool(armor) + "{who}'s HP {before} − {hit} = {after}"
    facts = {"amount": amount, "armor": armor, "before": before, "hit": hit, "after": after}
    track.work(
        "D7", "Damage", sum.replace("=", "=" if hit <= before else "leaves"), who=me, **facts
    )
    if not hit:
        return
    major = 2 * hit >= full
    if major:
        me.major_wound = True
    if hit > full:
        me.dead = True
        track.then(go_down, me, "killed")
    elif me.down:
        return
    elif not after:
        track.then(go_down, me, "down at 0 HP")
    elif major and attempt(me, "CON", "D7"):
        track.tell("D7", "{who} takes a major wound, but stays conscious.", who=me)
    elif major:
        track.then(go_down, me, "knocked out by a major wound")


def go_down(track: Track, me: Runner, how: str) -> None:
    me.unconscious = True
    track.tell("D7", "{who} is {how}.", who=me, how=how)
    if me.side == "quarry" and me.leader is not me and not me.dead:
        return  # an ally has them already
    fall(track, me, how)


def fall(track: Track, me: Runner, how: str) -> None:
    abandon(track, me)
    if me.running:
        track.leave(me, "caught" if me.side == "quarry" else "out", how)
    if me.side == "quarry":
        me.fallen, me.hidden, track.notes.casualties = not me.dead, 0, True


def abandon(track: Track, me: Runner) -> None:
    """They leave their seat, and no longer drive or carry anyone."""
    _, *others = me.party
    if me.seat:
        me.mov = None  # it was the vehicle's
    unseat(me)
    for other in others:
        if other.carrier or other.down:
            set_down(track, other)


def set_down(track: Track, me: Runner) -> None:
    """On foot again, or on the ground."""
    unseat(me)
    if me.running and me.down:
        fall(track, me, "left lying unconscious")
    elif me.running:
        me.mode = "foot"
        track.then(switch, me)


def lose_actions(track: Track, me: Runner, dice: Dice = D3, rule: str = "H2") -> None:
    """What this turn cannot pay is owed."""
    if not me.running or me.passenger:
        return
    lost = track.roll(Total(dice), me, "lost actions", rule)
    paid = min(lost, me.left)
    me.left -= paid
    if owed := lost - paid:
        me.debt += owed
    sum = "{who} " + " and ".join(["pays {paid} now"] * bool(paid) + ["owes {owed}"] * bool(owed))
    if lost:
        track.work(rule, "Lost actions", sum, "bad", who=me, paid=paid, owed=owed)


def crash(track: Track, driver: Runner, vehicle: Vehicle, dice: Dice) -> None:
    """V7: the dice are Build to the vehicle, and then hit points to each occupant."""
    lost = track.roll(Total(dice), driver, "build lost", "V7")
    track.then(batter, vehicle, lost, False)
    for occupant in driver.party:
        track.then(wound, occupant, dice, "V7")
    track.then(wreck_if_spent, vehicle)


def dent(track: Track, vehicle: Vehicle, damage: int, limit: int | None = None) -> None:
    """V6: a point of Build for each full ten; the remainder is dropped."""
    per = track.setup.tables.damage_per_build
    lost = damage // per if limit is None else min(damage // per, limit)
    sum = "{damage} damage is {full} Build" + ", but at most {lost}" * (lost < damage // per)
    track.work("V6", f"To the {vehicle}", sum, damage=damage, full=damage // per, lost=lost)
    track.then(batter, vehicle, lost, True)


def batter(track: Track, vehicle: Vehicle, lost: int, last: bool) -> None:
    if lost:
        before = vehicle.build
        vehicle.lost += min(lost, before)
        sum = "{what} from {before} to {after}" + ", with a penalty die" * (
            0 < vehicle.build <= vehicle.full_build // 2
        )
        track.work("V6", "Build lost", sum, "bad", what=vehicle, before=before, after=vehicle.build)
    if lost and last:
        track.then(wreck_if_spent, vehicle)


def wreck_if_spent(track: Track, vehicle: Vehicle) -> None:
    if vehicle.build:
        return
    track.tell("V6", "The {what} is wrecked.", what=vehicle)
    for id in filter(None, (vehicle.driver, *vehicle.aboard)):
        set_down(track, track.by_id(id))
