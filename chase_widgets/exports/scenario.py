"""A chase as it is now set up, as a scenario that would start it afresh."""

from typing import TYPE_CHECKING

from ..core.documents import write_yaml
from ..core.sides import HEADINGS

if TYPE_CHECKING:
    from ..chase import Chase


def scenario(chase: "Chase") -> str:
    """YAML with everyone and everything that was added, and no wounds or positions."""
    cursor = chase.game.cursor
    earlier = [step.setup for step in (*cursor.back(), cursor.root) if step.edited][::-1]
    board, stated = chase.board(), cursor.setup.stated()
    written = {
        "rules": chase.system.name,
        "title": stated.get("title"),
        "objectives": {HEADINGS[side]: aim for side, aim in board.setup.objectives.items()} or None,
        **board.written(earlier),
    }
    # A person or a place to a line, as people write them.
    return write_yaml({k: v for k, v in written.items() if v is not None}, inline_from=2)
