"""Stat blocks in running text: where each begins, and the values under its labels.

Line breaks mean little, since a PDF loses some and adds others. A block is found by its run of
labelled values. A label in the prose around it counts only if it is set out like one.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ..core.errors import ChaseError
from . import combat, headings
from .cells import blank, dashed, whole
from .character import Character
from .draft import Draft
from .labels import LABELS, SCORES, key_of
from .speeds import SPEEDS

_NEAR = 60  # characters between two values of one run
_SPELLINGS = sorted((label for labels in LABELS.values() for label in labels), key=len)[::-1]
_WORDS = "|".join(label.replace(" ", r"\s?") for label in _SPELLINGS)
_LABEL = re.compile(
    r"(?<![\w+])(?<!\+ )(?<!fighting )(?<!special )"
    rf"(?:(?:average|avg\.?) )?({_WORDS})(?![a-z])"
    r"(?: \((?:hp|db|mov|mp|san)\))?\.? ?([:=]?)\s{0,3}",
    re.IGNORECASE,
)
_DICE = r"\d{0,2}d\d{1,3}(?:[+-]\d{1,3}(?:d\d{1,3})?){0,3}"
_VALUE = re.compile(
    rf"\s{{0,3}}(?:(?P<dice>\(?[+-]?{_DICE}\)? ?[x×] ?\d{{1,2}}\)?|\({_DICE}\)|[+-]?{_DICE})"
    r"|(?P<aside>\([^()\n]{0,40}\))"
    r"|(?P<plain>[+-]?\d{1,4}(?:,\d{3}\b|[/.-]\d{1,3}){0,2}(?![\w-])(?: ?%)?"
    r"|n/a\b|none\b|-{1,3}(?!\w)))",
    re.IGNORECASE,
)
_SPEEDS = re.compile(SPEEDS, re.IGNORECASE)
_PROSE = re.compile(
    r"(?:(?! (?:skills|spells|sanity loss|combat|fighting|brawl|dodge)\b)[^\n]){1,200}", re.I
)


class Field(NamedTuple):
    key: str
    values: list[str]  # one for each member of a squad
    start: int
    end: int
    set_out: bool  # it begins a line, or has a colon


def read(written: str, stem: str) -> Iterator[Character]:
    text = _plain(written)
    blocks = _blocks(list(_fields(text)))
    if not blocks:
        raise ChaseError(
            "It holds no stat block. Give one in English, with labelled values such as "
            "STR 60 CON 55 DEX 70 Move 8; or a roster with a Name heading."
        )
    heads = []  # where each block's title begins, and the title
    for n, block in enumerate(blocks):
        after = blocks[n - 1][-1].end if n else 0
        after = combat.end(text, after, block[0].start) if n else 0
        heads.append(headings.title(text, after, block[0].start))
    ends = [head.start for head in heads[1:]] + [len(text)]
    for block, head, end in zip(blocks, heads, ends, strict=True):
        yield from _squad(text[:end], block, head, stem)


def _plain(written: str) -> str:
    """Without Markdown, HTML and typography; and with tables of labels turned into pairs."""
    text = dashed("\n".join(written.splitlines()))
    text = re.sub(r"(?<=[\d)]) ?\* ?(?=5\b)", "×", text)
    text = re.sub(r"<(?:br|/p|/tr|/div|/li|/h\d) ?/?>", "\n", text, flags=re.IGNORECASE)
    text = re.sub(r"</?[a-zA-Z][^<>]{0,200}>|&nbsp;|:{2,}|[|•·]|\.{3,}", " ", text)
    text = re.sub(r"[*_`†‡\\\xad\u200b]", "", text)
    lines = [" ".join(line.split()) for line in text.split("\n")]
    lines = [re.sub(r"^(?:[->] )+(?=[^\W\d])", "", line) for line in lines]
    text = "\n".join(_paired([line for line in lines if not re.fullmatch("[-:= ]{3,}", line)]))
    text = re.sub(r"(?i)\b((?:build|db|bonus):? [+-]) (?=\d(?:d\d|\b))", r"\1", text)
    both = r"damage bonus (?:and|&) build:? ([^\s,]{1,9}),? (\S{1,3})"
    text = re.sub(both, r"DB: \1 Build: \2", text, flags=re.IGNORECASE)
    return re.sub(r"\n{3,}", "\n\n", text)


def _paired(lines: list[str]) -> Iterator[str]:
    """`STR CON SIZ` over `60 55 70` becomes `STR 60 CON 55 SIZ 70`. More rows make a squad."""
    n = 0
    while n < len(lines):
        labels, rows = lines[n].split(), []
        if len(labels) > 2 and all(map(key_of, labels)):
            for line in lines[n + 1 : n + 21]:
                row = line.split()
                if len(row) - len(labels) not in (0, 1) or not all(map(_VALUE.fullmatch, row[1:])):
                    break
                rows.append(row[-len(labels) :])
        yield " ".join(" ".join(column) for column in zip(labels, *rows, strict=True))
        n += 1 + len(rows)


def _fields(text: str) -> Iterator[Field]:
    position = 0
    while label := _LABEL.search(text, position):
        key, position = key_of(label[1]) or "", label.end()
        set_out = bool(label[2]) or text[label.start() - 1 : label.start()] in ("", "\n")
        values, end = _values(text, key, position, bool(label[2]))
        if values:
            yield Field(key, values, label.start(), end, set_out)
            position = end
        elif label[2] and key in (*SCORES[:4], "mov", "hp", "build"):
            word = text[position : position + 40].split()[:1]
            if word and not _LABEL.match(text, position):  # for the draft to refuse
                yield Field(key, word, label.start(), position, set_out)
        elif key in SCORES and (
            slip := re.match(r"\w{0,3}\d\S{0,9}", text[position : position + 20])
        ):
            yield Field(key, [slip[0]], label.start(), position + slip.end(), set_out)


def _values(text: str, key: str, start: int, colon: bool) -> tuple[list[str], int]:
    plain: list[str] = []
    dice: list[str] = []
    end = start
    while len(plain + dice) <= 50 and (value := _VALUE.match(text, end)):
        word = value[value.lastgroup or 0]
        if word.endswith("%") and (plain or key not in (*SCORES, "luck", "san")):
            break
        if not value["aside"]:
            (dice if value["dice"] and key != "damage_bonus" else plain).append(word)
        end = value.end()
    if key == "mov" and (speeds := _SPEEDS.match(text, start)) and (speeds.end() >= end):
        return [speeds[0]], speeds.end()
    if key in ("armor", "attacks") and len(plain) < 2 and (prose := _PROSE.match(text, start)):
        following = _LABEL.search(prose[0])
        words = prose[0][: following.start() if following and following[2] else None].strip()
        if words and (colon or words[0].isdigit()) and not re.match(r"[^,;]*%", words):
            return [re.split(r"(?<=\w)\.(?: |$)", words)[0]], max(end, start + 1)
    return plain or dice[:1], end


def _blocks(fields: list[Field]) -> list[list[Field]]:
    """The run of values at the heart of each block."""
    runs: list[list[Field]] = []
    for field in fields:
        if field.key in ("age", "armor", "attacks"):  # which stand apart, even before the name
            continue
        last = runs[-1] if runs else []
        if last and field.start - last[-1].end <= _NEAR and all(f.key != field.key for f in last):
            last.append(field)
        else:
            runs.append([field])
    blocks: list[list[Field]] = []
    for run in runs:
        keys = {field.key for field in run}
        if len(run) < 3 and not (len(run) == 2 and len(runs) == 1 and "mov" in keys):
            continue
        if blocks and keys.isdisjoint(field.key for field in blocks[-1]):
            blocks[-1] += run
        else:
            blocks.append(run)
    return blocks


def _squad(text: str, block: list[Field], head: headings.Title, stem: str) -> Iterator[Character]:
    scores = [_single(field.values) for field in block if field.key in SCORES]
    size = min(Counter(map(len, scores)).most_common() or [(1, 0)], key=lambda n: (-n[1], n[0]))[0]
    fields, doubts = {field.key: field for field in block}, []
    for found in _fields(text[head.start :]):
        field = found._replace(start=found.start + head.start, end=found.end + head.start)
        inside = field.start < block[-1].end
        if not (field.set_out or inside or field.key in ("attacks", "armor")):
            continue
        if fields.setdefault(field.key, field).values != field.values:
            doubts.append(f'a second {LABELS[field.key][0]}, "{field.values[0][:40]}"')
    columns = headings.columns(text[head.start : block[0].start], size)
    name = head.name.removesuffix(" ".join(columns)).strip() if size > 1 else head.name
    chances = combat.grouped(_without(text, block, fields))
    for member, column in enumerate(columns):
        draft = Draft(f"{name} {column}" if name else None, f"{stem} {column}")
        draft.left_out += doubts
        draft.state("age", None if "age" in fields else head.age)
        for field in fields.values():
            draft.state(field.key, _own(draft, field, member, size))
        combat.read(draft, chances, member, size)
        figures = fields.keys() - {"armor"} == {"mov", "build"} and not draft.skills
        yield draft.vehicle() if figures else draft.person()


def _single(values: list[str]) -> list[str]:
    """A value is often followed by its half and its fifth; a blank, by a blank formula."""
    first = whole(values[0].split("/")[0]) or 0
    parts = [str(first), str(first // 2), str(first // 5)]
    return parts[:1] if "/".join(values) == "/".join(parts) else values


def _own(draft: Draft, field: Field, member: int, size: int) -> str:
    values, label = _single(field.values), LABELS[field.key][0]
    if len(values) == size:
        return values[member]
    if size > 1 and len(values) > 1 and not all(map(blank, values)):
        raise ChaseError(
            f"{label} has {len(values)} values for a squad of {size}. Give one, or one for each."
        )
    if extra := [value for value in values[1:] if not blank(value)]:  # a page number, as a rule
        if field.key in SCORES and (whole(values[0]) or 0) > 99 >= (whole(extra[0]) or 0):
            raise ChaseError(
                f"{label} of {draft.name} could be {values[0]} or {extra[0]}. Keep one."
            )
        draft.left_out.append(f"{' '.join(extra)}, after {label} {values[0]}")
    return values[0]


def _without(text: str, block: list[Field], fields: dict[str, Field]) -> str:
    """The rest of a block, once its labelled values are taken out."""
    rest, position = [], block[0].start
    for field in sorted(fields.values(), key=lambda field: field.start):
        if field.start >= position:
            rest.append(text[position : field.start])
            position = field.end
    return "\n".join([*rest, text[position:]])
