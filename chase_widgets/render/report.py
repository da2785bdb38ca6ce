"""The answer to a question, as a table in text and in HTML."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..core.view import Tone
from .lettering import NO_MATH, columns, escape
from .static import stylesheet


class Share(NamedTuple):
    """A chance in a table: after a bar of that length, or on a tile of that shade."""

    value: float
    text: str
    tile: bool = False
    tone: Tone = "quarry"


class Link(NamedTuple):
    """Words that run a command, where there is a tracker to run it."""

    text: str
    command: str
    indent: int = 0


Entry = str | Share | Link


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
    if isinstance(entry, str):
        return entry
    return "  " * entry.indent + entry.text if isinstance(entry, Link) else entry.text


def _html(entry: Entry, live: bool) -> str:
    if isinstance(entry, str):
        return escape(entry)
    text = escape(entry.text)
    if isinstance(entry, Link):
        twig = f'<i class="cw-twig" style="margin-left:{14 * entry.indent - 12}px"></i>'
        return twig * bool(entry.indent) + link(text, entry.command, live)
    share = f"--share:{100 * entry.value:.1f}%"
    if entry.tile:
        return f'<b class="cw-tile" style="{share}">{text}</b>'
    bar = f'<i class="cw-{entry.tone}" style="{share}"></i>'
    return f'<span class="cw-share">{bar}<b>{text}</b></span>'


def link(markup: str, command: str, live: bool) -> str:
    if not live or not command:
        return f'<span title="{escape(command)}">{markup}</span>'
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
