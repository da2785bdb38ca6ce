"""An actor exported from Foundry VTT's Call of Cthulhu 7th edition system."""

from typing import Any

from ..core.errors import ChaseError
from .cells import average, blank, dig, entries, text, whole
from .character import Character
from .draft import Draft
from .labels import LABELS, SCORES, bare, chase_skill
from .speeds import mode_of

_AUTOMATIC = {  # what Foundry works out afresh, whatever it has stored, and from what
    "mov": ("mov", {"str", "dex", "siz"}),
    "build": ("build", {"str", "siz"}),
    "damage_bonus": ("db", {"str", "siz"}),
}


def _body(document: Any) -> Any:
    """It was `data` until Foundry 10."""
    return dig(document, "system") or dig(document, "data")


def recognises(data: Any) -> bool:
    return bool(dig(data, "type")) and isinstance(_body(data), dict)


def read(actor: Any, stem: str) -> Character:
    body, kind = _body(actor), bare(text(dig(actor, "type")))
    draft = Draft(dig(actor, "name"), stem)
    if kind == "vehicle":
        return _vehicle(draft, dig(body, "stats") or dig(body, "attribs"))
    if not isinstance(dig(body, "characteristics"), dict):
        raise ChaseError(
            f'{draft.name} is a Foundry "{kind[:40]}" with no characteristics. Export a character, '
            "an NPC, a creature or a vehicle of Call of Cthulhu 7th edition."
        )
    draft.is_player = kind == "character"
    for key in SCORES:
        value, formula = (
            dig(body, f"characteristics.{key}.{part}") for part in ("value", "formula")
        )
        unrolled = blank(value) or whole(value) == 0
        draft.state(key, (formula if average(formula) else None) if unrolled else value)
    if kind != "creature":  # whom age does not slow
        draft.state("age", dig(body, "infos.age"))
    _attributes(draft, dig(body, "attribs"))
    _special(draft, dig(body, "special"))
    _items(draft, entries(dig(actor, "items")))
    for holder in (actor, *entries(dig(actor, "items"))):
        for effect in entries(dig(holder, "effects")):
            if dig(effect, "changes") and not dig(effect, "disabled"):
                name = text(dig(effect, "name") or dig(effect, "label"))
                draft.left_out.append(f'the active effect "{name[:40]}"')
    return draft.person()


def _vehicle(draft: Draft, figures: Any) -> Character:
    for key in ("mov", "build", "armor"):
        value = dig(figures, key)
        draft.state(key, dig(value, "value") if isinstance(value, dict) else value)
    now = whole(dig(figures, "build.current"))
    if now is not None and now < draft.values.get("build", 0):
        draft.left_out.append(f"present Build {now} (it enters undamaged: use set)")
    return draft.vehicle()


def _attributes(draft: Draft, attribs: Any) -> None:
    for key, (name, basis) in _AUTOMATIC.items():
        stored = dig(attribs, f"{name}.value")
        if not (dig(attribs, f"{name}.auto") and basis <= draft.values.keys()):
            draft.state(key, stored)
        elif not blank(stored):
            draft.left_out.append(f"the stored {LABELS[key][0]} {text(stored)[:20]} (set to auto)")
    if (mode := mode_of(text(dig(attribs, "mov.type")))) not in ("", "foot"):
        draft.state("mov", f"{draft.values['mov']} {mode}" if "mov" in draft.values else None)
    now, most = dig(attribs, "hp.value"), dig(attribs, "hp.max")
    derivable = dig(attribs, "hp.auto") is not False and {"con", "siz"} <= draft.values.keys()
    if not blank(most) and whole(most) != 0:
        draft.state("hp", most)
        draft.wounded(now, most)
    elif not derivable and whole(now) != 0:
        draft.state("hp", now)
    draft.state("luck", dig(attribs, "lck.value"))
    draft.state("armor", dig(attribs, "armor.value"))


def _special(draft: Draft, special: Any) -> None:
    draft.state("attacks", dig(special, "attacksPerRound"))
    older = [dig(special, f"attribs.move.{rank}") for rank in ("primary", "secondary")]
    for way in entries(dig(special, "movement")) + entries(older):
        mov, kind = whole(dig(way, "value")), text(dig(way, "type"))[:40]
        if mov and dig(way, "enabled") is not False:
            draft.speed(mode_of(kind), mov, f"{mov} {kind}")


def _items(draft: Draft, items: list[Any]) -> None:
    kinds = [(bare(text(dig(item, "type"))), item) for item in items]
    skills = [item for kind, item in kinds if kind == "skill"]
    for item in skills:
        draft.skill(_skill_name(item), _skill_value(draft, _body(item)))
    names = {text(dig(item, key)): _skill_name(item) for item in skills for key in ("name", "_id")}
    names.pop("", None)
    for item in (item for kind, item in kinds if kind == "weapon"):
        body = _body(item)
        id, name = (text(dig(body, f"skill.main.{key}")) for key in ("id", "name"))
        half = "+half DB" if dig(body, "properties.ahdb") else ""
        draft.weapon(
            dig(item, "name"),
            text(dig(body, "range.normal.damage")) + half,
            names.get(id) or names.get(name) or _by_id(name),
            bonus=bool(dig(body, "properties.addb")),
            impales=bool(dig(body, "properties.impl")),
            ranged=bool(dig(body, "properties.rngd")),
            shots=dig(body, "usesPerRound.max") or dig(body, "usesPerRound.normal"),
        )


def _by_id(name: str) -> str:
    """`i.skill.drive-auto` is the same in every language."""
    return name[8:].replace("-", " ").title() if name.lower().startswith("i.skill.") else name


def _skill_name(item: Any) -> str:
    name, group = text(dig(item, "name")), text(dig(_body(item), "specialization"))
    if known := chase_skill(_by_id(text(dig(item, "flags.CoC7.cocidFlag.id")))):
        return known
    return f"{group} ({name})" if group and "(" not in name and not chase_skill(name) else name


def _skill_value(draft: Draft, body: Any) -> object:
    value, base, parts = (dig(body, key) for key in ("value", "base", "adjustments"))
    if not blank(value) and whole(value) != -1:
        return value
    points = (
        {k.lower(): v for k, v in parts.items() if not blank(v)} if isinstance(parts, dict) else {}
    )
    base = points.pop("base", None) or base  # since 8.0 it is among the adjustments
    if blank(base) and not points:
        return None
    start = 0 if blank(base) else whole(base)
    if start is None:
        start = average(base, {key: draft.values.get(key, 0) for key in SCORES})
    if start is None:
        return base
    if "@" in text(base) and not start and not any(points.values()):
        return None  # it follows a characteristic that is not given
    unread = [part for part in points.values() if whole(part) is None]
    return unread[0] if unread else start + sum(whole(part) or 0 for part in points.values())
