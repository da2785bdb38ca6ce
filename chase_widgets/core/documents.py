"""YAML: read within limits, with mistakes by line, and written so that it reads back the same."""

import io
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.composer import Composer
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from .errors import ChaseError, expect
from .scenario import Mistake, Where, fold

MAX_CHARACTERS = 200_000
MAX_VALUES = 15_000  # keys too, with every alias written out
MAX_DEPTH = 20

_TOO_MANY = f"A document has at most {MAX_VALUES:,} keys and values, aliases included."
_TOO_LONG = f"A document has at most {MAX_CHARACTERS:,} characters."


class _Counting(Composer):
    """Stops at the limit, before the rest is parsed or any `<<` is merged."""

    def __init__(self, loader: YAML) -> None:
        super().__init__(loader)
        self.values, self.sizes = 0, dict[Node, int]()

    def compose_node(self, parent: Any, index: Any) -> Any:
        before, node = self.values, super().compose_node(parent, index)
        self.values += self.sizes.get(node, 1)  # a node that is known has come by an alias
        self.sizes.setdefault(node, self.values - before)
        if self.values > MAX_VALUES:
            raise ChaseError(_TOO_MANY)
        return node


class _AsTyped(SafeConstructor):
    """1925-01-15 and 007 may be names, and are kept as they were typed."""

    def whole(self, node: ScalarNode) -> int | str:
        text = str(node.value)
        return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text) else text


_AsTyped.add_constructor("tag:yaml.org,2002:int", _AsTyped.whole)
_AsTyped.add_constructor("tag:yaml.org,2002:timestamp", _AsTyped.construct_yaml_str)


def _pasted(text: str) -> str:
    """Less a web page's no-break spaces, Markdown's fences, and a cell's %%chase line."""
    text = re.sub(r"(?m)^```\w*[ \r]*$", "", text.replace("\xa0", " "))
    return re.sub(r"\A(\s*?)%%.*", r"\1", text)


@lru_cache(maxsize=1)  # a mistake asks again, for its line
def _nodes(text: str) -> Any:
    yaml: Any = YAML(typ="safe", pure=True)
    yaml.Composer, yaml.max_depth = _Counting, MAX_DEPTH
    return yaml.compose(_pasted(text))


def read_yaml(text: str, first_line: int = 1) -> Any:
    expect(text, str, "YAML is text (for a file, use Chase.load)")
    if len(text) > MAX_CHARACTERS:
        raise ChaseError(_TOO_LONG)
    try:
        root = _nodes(text)
        return bounded(
            root and _AsTyped(loader=YAML(typ="safe", pure=True)).construct_document(root)
        )
    except ChaseError:
        raise
    except Exception as error:  # a bad tag or escape comes out as KeyError, AssertionError...
        problem = str(getattr(error, "problem", None) or error).partition("\n")[0][:120]
        hint = next((fix for sign, fix in _YAML_FIXES.items() if sign in problem), _YAML_FIX)
        unclosed = "flow" in str(getattr(error, "context", ""))
        mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
        line = f"Line {mark.line + first_line}: " if mark else ""
        raise ChaseError(f"{line}This is not valid YAML: {problem}. {hint}") from None


_YAML_FIX = "Check the indentation, the brackets, and the space after each colon."
_YAML_FIXES = {
    r"'\t'": "Indent with spaces, not tabs.",
    "duplicate key": "Give each a name of its own.",
    "mapping values are not allowed": "Check the indentation, and quote text that has a colon.",
    "depth": f"Nest at most {MAX_DEPTH} deep.",
}


def bounded(data: Any) -> Any:
    """Aliases can make a short document enormous, or endless. So can a dict from Python."""
    level, values, characters = [data], 1, 0
    for _ in range(MAX_DEPTH + 1):
        below: list[Any] = []
        for value in level:
            if isinstance(value, str):
                if (characters := characters + len(value)) > MAX_CHARACTERS:
                    raise ChaseError(_TOO_LONG)
                if re.search(r"[\ud800-\udfff]", value):
                    raise ChaseError(f"{value[:40]!a} has a broken character. Type it afresh.")
            elif isinstance(value, Collection):
                keyed = isinstance(value, Mapping)
                if (values := values + len(value) * (1 + keyed)) > MAX_VALUES:
                    raise ChaseError(_TOO_MANY)
                below += [*value, *value.values()] if isinstance(value, Mapping) else value
        if not (level := below):
            return data
    raise ChaseError(f"A document nests at most {MAX_DEPTH} deep, aliases included.")


@contextmanager
def by_line(text: str, first_line: int = 1) -> Iterator[None]:
    """Give each Mistake in this document its line, or else its path."""
    try:
        yield
    except Mistake as mistake:
        path = ".".join(map(str, mistake.where))
        line = _line(text, mistake.where) if text else None
        place = f"In {path}: " if path else ""
        raise ChaseError(
            f"{place if line is None else f'Line {line + first_line}: '}{mistake}"
        ) from None


def _line(text: str, where: Where) -> int | None:
    node, line = _nodes(text), None
    for step in where:  # a shorthand has no such part, and keeps the line of the whole
        if isinstance(node, MappingNode):
            pairs = [pair for pair in node.value if fold(pair[0].value) == fold(step)]
        else:
            items = node.value if isinstance(node, SequenceNode) else ()
            pairs = [(item, item) for n, item in enumerate(items) if n == step]
        if pairs:
            line, node = pairs[-1][0].start_mark.line, pairs[-1][1]
    return line


def write_yaml(data: object, inline_from: int = MAX_DEPTH) -> str:
    """Whatever is nested `inline_from` deep goes on one line, in brackets."""
    yaml, text = YAML(), io.StringIO()
    yaml.width = MAX_CHARACTERS
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_styled(data, inline_from), text)
    return text.getvalue()


def _styled(value: object, inline_from: int) -> object:
    styled: CommentedMap | CommentedSeq
    below = inline_from - 1
    if isinstance(value, Mapping):
        styled = CommentedMap((_styled(k, below), _styled(v, below)) for k, v in value.items())
    elif isinstance(value, list | tuple):
        styled = CommentedSeq([_styled(item, below) for item in value])
    elif isinstance(value, str) and (not value.isprintable() or value.startswith(("?", ":"))):
        return DoubleQuotedScalarString(value)  # ruamel.yaml would write what it cannot read
    else:
        return value
    if inline_from <= 0:
        styled.fa.set_flow_style()
    return styled
