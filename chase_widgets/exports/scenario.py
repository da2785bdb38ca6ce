"""A chase as it is now set up, as a scenario that would start it afresh."""

import io
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

if TYPE_CHECKING:
    from ..chase import Chase


def scenario(chase: "Chase") -> str:
    """YAML with everyone and everything that was added, and no wounds or positions."""
    cursor = chase.game.cursor
    earlier = [step.setup for step in (*cursor.back(), cursor.root) if step.edited][::-1]
    board, stated = chase.board(), cursor.setup.stated()
    sides = {"quarry": "quarry", "pursuer": "pursuers"}
    written = {
        "rules": chase.system.name,
        "title": stated.get("title"),
        "objectives": {sides[side]: aim for side, aim in board.setup.objectives.items()} or None,
        **board.written(earlier),
    }
    yaml, text = YAML(), io.StringIO()
    yaml.width = 1_000_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_styled({k: v for k, v in written.items() if v is not None}, 0), text)
    return text.getvalue()


def _styled(value: Any, depth: int) -> Any:
    """A person or a place to a line, as people write them."""
    styled: CommentedMap | CommentedSeq
    if isinstance(value, Mapping):
        styled = CommentedMap((_styled(k, 0), _styled(v, depth + 1)) for k, v in value.items())
    elif isinstance(value, list):
        styled = CommentedSeq([_styled(item, depth + 1) for item in value])
    elif isinstance(value, str) and not (value.isprintable() and value[:1].isalnum()):
        return DoubleQuotedScalarString(value)
    else:
        return value
    if depth > 1:
        styled.fa.set_flow_style()
    return styled
