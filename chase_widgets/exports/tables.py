"""The log, and everyone's state, as rows for a spreadsheet."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..chase import Chase

Row = Mapping[str, object]

_LOG = ("step", "round", "who", "command", "text", "working", "rolls", "rules", "ruling")


def log(chase: "Chase") -> str:
    """A row for each step, in CSV."""
    rows = (
        (
            *(step.depth, step.round, step.who, step.command, step.text),
            "; ".join(str(event) for event in step.events if event.label),
            *(" ".join(map(str, step.rolls)), " ".join(step.rules), step.ruling),
        )
        for step in chase.log
    )
    return _csv(_LOG, [dict(zip(_LOG, row, strict=True)) for row in rows])


def people(chase: "Chase") -> str:
    """A row for each person, with what goes back on their sheet, in CSV."""
    rows = conditions(chase)
    return _csv(list(rows[0]), rows)


def conditions(chase: "Chase") -> list[Row]:
    return [
        {"name": me.name, "side": me.side, "fate": me.status, "reason": me.reason} | me.condition()
        for me in chase.board().people
    ]


def plain(value: object) -> str:
    return "" if value is None or value is False else "yes" if value is True else str(value)


def _csv(columns: Sequence[str], rows: Sequence[Row]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([columns, *([_cell(row[key]) for key in columns] for row in rows)])
    return text.getvalue()


def _cell(value: object) -> str:
    """A spreadsheet runs text that begins like a formula, also after a separator it splits at."""
    if not isinstance(value, str):
        return plain(value)
    return re.sub(r"(^|[;\t\r\n])(?=[\s\"]*[=+@-])", r"\1'", value)
