"""The story, in Markdown."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from ..core.history import Step
from ..core.words import capital
from .tables import conditions, plain

if TYPE_CHECKING:
    from ..chase import Chase


def recap(chase: "Chase") -> str:
    """Round by round, with the dice that fell, and how everyone came out of it."""
    aims = chase.game.cursor.setup.objectives.items()
    blocks = [
        f"# {_text(chase.title)}",
        "\n".join(f"- **{_SIDES[side]}:** {_text(aim)}" for side, aim in aims),
        f"**{_text(chase.sentence)}**",
    ]
    for title, steps in chapters(chase):
        blocks += [f"## {title}", "\n".join(map(_step, steps))]
    blocks += ["## At the end" if chase.outcome else "## As things stand", _table(chase)]
    return "\n\n".join(filter(None, blocks)) + "\n"


_SIDES = {"quarry": "Quarry", "pursuer": "Pursuers"}


def chapters(chase: "Chase") -> Iterator[tuple[str, list[Step]]]:
    for round, steps in groupby(chase.log, lambda step: step.round):
        yield f"Round {round}" if round else "The start", list(steps)


def _step(step: Step) -> str:
    rolls = [
        f"{event.label.removeprefix(f'{step.who}: ').rpartition(',')[0]} {event.roll}"
        for event in step.events
        if event.roll is not None
    ]
    dice = f" *({_text('; '.join(rolls))})*" if rolls else ""
    return f"- {'**Ruling:** ' * step.ruling}{_text(step.text or step.command)}{dice}"


def _table(chase: "Chase") -> str:
    rows = [{key: plain(value) for key, value in row.items()} for row in conditions(chase)]
    keys = [key for key in rows[0] if any(row[key] for row in rows)]
    lines = [
        [capital(key.replace("_", " ")).replace("Hp", "HP").replace("hp", "HP") for key in keys],
        ["---"] * len(keys),
        *([_text(row[key]) for key in keys] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def _text(text: str) -> str:
    """Nothing in it is markup, mathematics, a link or the start of a list."""
    text = re.sub(r"[\\`*_\[\]<>|~#&$]|:(?=//)|(?<=www)\.", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)
