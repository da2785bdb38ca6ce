"""Where each of a person's numbers comes from. The values are the engine's own."""

from collections.abc import Iterator

from ...core.guide import Derived
from ...core.words import count
from ..pieces import Runner
from ..track import Track

STATED = "as the sheet states"


def derive(track: Track, me: Runner) -> Iterator[Derived]:
    sheet, value = me.sheet, me.sheet.value
    if me.passenger:
        yield Derived("actions", f"none for moving, as a passenger of {me.leader}", "V3")
    elif me.mov is not None:
        yield from _pace(track, me, me.mov)
    if order := track.order():
        turns = ", then ".join(f"{person} (DEX {person.sheet.value('DEX')})" for person in order)
        yield Derived("turn", turns, "E5")
    if me.debt:
        yield Derived("debt", f"{count(me.debt, 'lost action')} still to pay", "H2")
    if vehicle := me.drives:
        left = f"Build {vehicle.full_build} − {vehicle.lost} lost = {vehicle.build}"
        yield Derived("vehicle", left + "; a penalty die to drive" * vehicle.impaired, "V6")
    if me.damage:
        yield Derived("HP", f"{sheet.max_hp} − {me.damage} damage leaves {me.hp}", "D7")
    body = f"from STR {value('STR')}, DEX {value('DEX')} and SIZ {value('SIZ')}"
    body += f", at age {sheet.age}" if sheet.age else ""
    yield Derived("base MOV", f"{sheet.base_mov()}, {body if sheet.mov is None else STATED}", "D5")
    tenth = f"a tenth of CON {value('CON')} + SIZ {value('SIZ')}"
    yield Derived("full HP", f"{sheet.max_hp}, {STATED if sheet.hp else tenth}", "D5")
    bulk = f"from STR {value('STR')} + SIZ {value('SIZ')}"
    yield Derived("Build", f"{sheet.size}, {bulk if sheet.build is None else STATED}", "D5")
    if "Dodge" not in sheet.skills:
        yield Derived("Dodge", f"{value('Dodge')}, half of DEX {value('DEX')}", "D6")
    if sheet.assumed:
        taken = ", ".join(f"{name} {value(name)}" for name in sheet.assumed)
        yield Derived("assumed numbers", taken, "D6")


def _pace(track: Track, me: Runner, mov: int) -> Iterator[Derived]:
    base = me.base_mov
    if base is None or base == mov:
        yield Derived("MOV", f"{mov}, for the whole chase", "E1")
    else:
        cause = "the speed roll" if abs(mov - base) == 1 else "a ruling"
        change = f"{'+' if mov > base else '−'} {abs(mov - base)}"
        yield Derived("MOV", f"{base} {change} = {mov}, after {cause}", "E1")
    if (baseline := track.notes.baseline) and me.running:
        least, slowest = baseline
        if me.actions == 1 + mov - least:
            working = f"1 + MOV {mov} − {least} ({slowest}, the slowest) = {me.actions}"
            yield Derived("actions", working, "E4")
        else:
            yield Derived("actions", f"{me.actions}, by a ruling", "G1")
