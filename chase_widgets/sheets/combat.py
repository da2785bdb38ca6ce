"""The attacks and skills of a stat block: names, each followed by a chance."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..core.errors import ChaseError
from .draft import Draft
from .labels import chase_skill, key_of
from .weapons import DAMAGE, ranged_skill

MAX_CHANCES = 300

_CHANCE = re.compile(
    r"(?<![\w.+/-])(?P<value>\d{1,3})(?![\w/-]|\.\d)(?P<percent> ?%)?"
    r"(?P<parts>,? ?\(\d{1,3} ?/ ?\d{1,3}\))?"
    rf"(?:(?:[,;]?\s(?:damage|dmg):?\s(?:equals? (?:to )?)?|,? (?=\d{{0,2}}d\d))"
    rf"(?P<damage>{DAMAGE})"
    r"(?P<others>(?:,? (?:or )?(?:with )?(?!damage)[a-z][a-z -]{1,25} \(?\d{1,2}d\d{1,2}"
    r"(?:\+(?:db|\d{1,2}(?:d\d{1,2})?)){0,3}\)?){0,4}))?",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?<![\w(])(?:(?P<list>skills|languages)|combat|attacks|weapons|spells|sanity loss|"
    r"armou?r|special powers|possessions|equipment)\b(?: ?\([^()]{1,30}\))?:?",
    re.IGNORECASE,
)
_CALIBRE = re.compile(r"\.\d\d|\d{1,2}(?:-gauge|mm|g)\b", re.IGNORECASE)


class Entry(NamedTuple):
    before: str  # the words since the last entry or heading
    chance: re.Match[str]
    listed: bool  # under Skills


def _entries(text: str, start: int, stop: int) -> Iterator[Entry]:
    listed, seen = False, start
    for chance in _CHANCE.finditer(text, start, stop):
        for section in _SECTION.finditer(text, seen, chance.start()):
            listed, start = bool(section["list"]), section.end()
        seen = chance.end()
        before = text[max(start, chance.start() - 300) : chance.start()]
        marked = chance["percent"] or chance["parts"]
        if not marked and not re.search(r"[a-zA-Z)]", before[-4:]):
            continue
        closed = text[seen : seen + 1] in ("", "\n", ",", ";", ".")
        prose = re.match(r" (?!and )[a-z]+(?![a-z]| \d)", text[seen : seen + 30])  # 20 feet
        if (
            marked
            or (listed and closed)
            or (not prose and chase_skill(_name(before[-60:], listed)))
        ):
            yield Entry(before, chance, listed)
            start = seen


def end(text: str, start: int, stop: int) -> int:
    """Where the last attack or skill ends."""
    return max((e.chance.end() for e in _entries(text, start, stop) if _counts(e)), default=start)


def _counts(entry: Entry) -> bool:
    """Whether it is more than a percentage in prose."""
    name, chance = _name(entry.before, entry.listed), entry.chance
    if key_of(name):
        return False
    if chance["parts"] or chance["damage"] or chase_skill(name) or not entry.before.strip(" ,/\n"):
        return True
    prose = re.match(r" (?:chance|of)\b", chance.string[chance.end() : chance.end() + 9], re.I)
    return 0 < len(name.split()) <= 5 and not prose and (entry.listed or name[0].isupper())


def _name(before: str, listed: bool) -> str:
    """The name at the end of these words."""
    masked = re.sub(r"\([^()]*\)", lambda aside: "x" * len(aside[0]), before.rstrip(" :\n-"))
    cut = max((stop.end() for stop in re.finditer(r"[,;:]|\.(?!\d)\s|\n\n", masked)), default=0)
    lines = before[cut : len(masked)].strip().split("\n")
    joined = " ".join(lines[-2:])
    wrapped = chase_skill(joined) or (listed and masked[cut - 1 : cut] == "," and len(lines) == 2)
    name = re.sub(r"^\([^()]*\) ?|^(?:and|or) ", "", joined if wrapped else lines[-1]).strip(" #")
    if name.count("(") != name.count(")"):
        name = name.replace(")", " ").rpartition("(")[2].strip()
    words = name.split()
    if not chase_skill(name) and not listed:  # what is left of the last attack's description
        first = next((n for n, w in enumerate(words) if w[0].isupper() or _CALIBRE.match(w)), 0)
        tails = (" ".join(words[-n:]) for n in (2, 1) if len(words) - first > 3 or "n/a" in words)
        return next(filter(chase_skill, tails), " ".join(words[first:][-6:]))
    return name


def grouped(text: str) -> list[list[Entry]]:
    """Each entry that has a name, with those after it that have none."""
    groups: list[list[Entry]] = []
    for n, entry in enumerate(filter(_counts, _entries(text, 0, len(text))), 1):
        if n > MAX_CHANCES:
            raise ChaseError(f"A stat block has over {MAX_CHANCES} chances, which is the limit.")
        if groups and not entry.before.strip(" ,/\n"):
            groups[-1].append(entry)
        else:
            groups.append([entry])
    return groups


def read(draft: Draft, groups: list[list[Entry]], member: int, size: int) -> None:
    attacks = []
    for group in groups:
        for name, chance in _named(group, member, size):
            damage = group[-1].chance["damage"] if len(group) == size else chance["damage"]
            if chase_skill(name) or not (damage or ranged_skill(name)) or group[0].listed:
                draft.skill(name, chance["value"])
            if damage or (ranged_skill(name) and not chase_skill(name) and not group[0].listed):
                attacks.append((name, chance, chance["damage"] or damage))
    for name, chance, damage in attacks:
        kind = re.fullmatch(r"(?:fighting|firearms) \((.+)\)", name, re.IGNORECASE)
        draft.weapon(kind[1] if kind else name, damage, chase_skill(name), chance["value"])
        for other in re.finditer(rf"([a-z][a-z -]*) \(?({DAMAGE})", chance["others"] or "", re.I):
            title = re.sub(r"^(?:(?:or|with|an?) )+", "", other[1], flags=re.IGNORECASE)
            if " or " in chance["others"].lower():
                draft.weapon(title, other[2], None, chance["value"])
            else:
                draft.left_out.append(f'"{other[0]}" in the damage of {name}')


def _named(group: list[Entry], member: int, size: int) -> list[tuple[str, re.Match[str]]]:
    """Chances in a row are one for each of a squad, or else for names listed in a row."""
    first, chances = group[0], [entry.chance for entry in group]
    if len(group) == 1 or (len(group) == size and not any(c["damage"] for c in chances[:-1])):
        return [(_name(first.before, first.listed), chances[member if len(group) > 1 else 0])]
    lines = first.before.strip().split("\n")
    for names in (lines[-len(group) :], _split(lines[-1].split()), lines[-1].split()):
        if len(names) == len(group):
            return list(zip(names, chances, strict=True))
    raise ChaseError(
        f'The attacks "{lines[-1][-80:]}" cannot be matched with their {len(group)} chances. '
        "Put each on a line of its own, as in Brawl 55%, damage 1D3."
    )


def _split(words: list[str]) -> list[str]:
    """A name begins at a calibre, at a known skill, and after one."""
    names: list[str] = []
    for word in words:
        last = names[-1] if names else ""
        whole = chase_skill(last) and not word.startswith("(")
        gun = _CALIBRE.match(last) and not ranged_skill(last.partition(" ")[2])
        if last and not whole and not _CALIBRE.match(word) and (gun or not chase_skill(word)):
            names[-1] += f" {word}"
        else:
            names.append(word)
    return names
