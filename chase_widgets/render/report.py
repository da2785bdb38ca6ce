"""The answer to a question, as a table in text and in HTML."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.view import Tone
from .lettering import NO_MATH, columns, escape
from .static import stylesheet


class Share(NamedTuple):
    """A chance, after a bar of that length."""

    value: float
    text: str
    tone: Tone = "quarry"


class Tile(NamedTuple):
    """A chance in a heat map. Text has no room for its `tag`."""

    shade: float
    text: str
    tag: str = ""


class Link(NamedTuple):
    """Words, which run their command where there is a tracker to run it."""

    text: str
    command: str = ""
    aside: str = ""
    indent: int | None = None  # in a tree; 0 is its trunk


class Typed(NamedTuple):
    """What a user may copy into a command."""

    text: str


Entry = str | Typed | Share | Tile | Link


class Row(NamedTuple):
    entries: Sequence[Entry]
    marked: bool = False


class Table(NamedTuple):
    """The first `words` columns are words, and the rest are numbers."""

    heads: Sequence[str]
    rows: Sequence[Row]
    words: int = 1

    def lines(self) -> list[str]:
        grid = [list(self.heads), *([_plain(e) for e in row.entries] for row in self.rows)]
        widths = [max(map(columns, column)) for column in zip(*grid, strict=True)]

        def pad(n: int, text: str) -> str:
            room = " " * (widths[n] - columns(text))
            return text + room if n < self.words else room + text

        return ["  ".join(pad(*cell) for cell in enumerate(line)).rstrip() for line in grid]

    def html(self, live: bool = False) -> str:
        def kind(n: int) -> str:
            return "" if n < self.words else ' class="cw-number"'

        heads = "".join(
            f"<th{kind(n)}>{escape(head)}</th>" if head else "<td></td>"
            for n, head in enumerate(self.heads)
        )
        rows = (
            ('<tr aria-current="true">' if row.marked else "<tr>")
            + "".join(f"<td{kind(n)}>{_html(e, live)}</td>" for n, e in enumerate(row.entries))
            + "</tr>"
            for row in self.rows
        )
        return f"<table><thead><tr>{heads}</tr></thead><tbody>{''.join(rows)}</tbody></table>"


def _plain(entry: Entry) -> str:
    if isinstance(entry, Link):
        return "  " * (entry.indent or 0) + entry.text + f" ({entry.aside})" * bool(entry.aside)
    return entry if isinstance(entry, str) else entry.text


def _html(entry: Entry, live: bool) -> str:
    if isinstance(entry, str):
        return escape(entry)
    text = escape(entry.text)
    if isinstance(entry, Link):
        words = f"{link(text, entry.command, live)} {_small(entry.aside)}"
        if entry.indent is None:
            return words
        kind = "cw-twig" if entry.indent else "cw-trunk"
        return f'<div class="cw-limb {kind}" style="--indent:{entry.indent}">{words}</div>'
    if isinstance(entry, Typed):
        return f"<samp>{text}</samp>"
    if isinstance(entry, Tile):
        shade = f"--share:{100 * entry.shade:.1f}%"
        return f'<b class="cw-tile" style="{shade}">{_small(entry.tag)} {text}</b>'
    bar = f'<i class="cw-{entry.tone}" style="--share:{100 * entry.value:.1f}%"></i>'
    return f'<span class="cw-share">{bar}<b>{text}</b></span>'


def _small(text: str) -> str:
    return text and f"<small>{escape(text)}</small>"


def link(markup: str, command: str, live: bool) -> str:
    if not live or not command:
        return f"<span>{markup}</span>"
    return f'<button type="button" data-run="{escape(command)}">{markup}</button>'


def notes(lines: Iterable[str]) -> str:
    return "".join(f'<p class="cw-note">{escape(line)}</p>' for line in lines)


def page(title: str, basis: str, body: str, *styles: str) -> str:
    return (
        f'<div class="chase cw-report {NO_MATH}">'
        f"<style>{stylesheet('tokens', 'report', *styles)}</style>"
        f'<p class="cw-report-head"><b>{escape(title)}</b> <span>{escape(basis)}</span></p>'
        f'<div class="cw-odds">{body}</div></div>'
    )
