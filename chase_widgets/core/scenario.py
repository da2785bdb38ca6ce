"""Reading what users write: YAML in, a model out, and mistakes by line."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Annotated, Any, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator
from pydantic_core import ErrorDetails, PydanticCustomError
from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.constructor import SafeConstructor
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from .dice import Dice
from .errors import ChaseError, expect
from .view import Side
from .words import UNPRINTABLE, suggestion

MAX_CHARACTERS = 200_000
MAX_VALUES = 15_000  # keys too, with every alias written out
MAX_DEPTH = 20
MAX_NAME = 80
MAX_SKILLS, MAX_WEAPONS = 200, 30  # of one person

Where = Sequence[str | int]
M = TypeVar("M", bound=pydantic.BaseModel)


class Mistake(ChaseError):
    """Something wrong at a place in a document."""

    def __init__(self, where: Where, problem: str) -> None:
        super().__init__(where, problem)
        self.where, self.problem = tuple(where), problem

    def __str__(self) -> str:
        return self.problem


@contextmanager
def inside(*where: str | int) -> Iterator[None]:
    """Place the errors of a part within the whole."""
    try:
        yield
    except ChaseError as error:
        rest: Where = error.where if isinstance(error, Mistake) else ()
        raise Mistake([*where, *rest], str(error)) from None


def fold(key: object) -> str:
    """Keys ignore case, and `foot only` is `foot_only`."""
    return re.sub(r"[\s_-]+", "_", str(key).strip().lower())


def invalid(problem: str, key: str = "") -> PydanticCustomError:
    return PydanticCustomError("chase", "{problem}", {"problem": problem, "key": key})


class Model(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(
        frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True
    )

    @pydantic.model_validator(mode="before")
    @classmethod
    def _read(cls, data: Any) -> Any:
        data = cls.expand({} if data is None else data)
        if not isinstance(data, Mapping):
            return data
        folded: dict[str, Any] = {}
        for key, value in data.items():
            if (name := fold(key)) in folded:
                raise invalid(f'"{key}" is given twice. Keep one.', key)
            if name not in cls.model_fields:
                hint = suggestion(name, cls.model_fields)
                if value is None and " " in str(key):
                    hint = "Is a colon missing?"
                raise invalid(f'"{key}" is not a key here. {hint}', key)
            folded[name] = value
        return {name: value for name, value in folded.items() if value is not None}

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Write out a shorthand."""
        return data

    def stated(self) -> dict[str, Any]:
        """As JSON, less whatever is left at its default."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def but(self: M, **changes: Any) -> M:
        """A changed copy, checked like the original."""
        return validate(type(self), {**self.model_dump(exclude_defaults=True), **changes})


def _name(text: str) -> str:
    name = " ".join(text.replace("->", "→").split())
    if not 0 < len(name) <= MAX_NAME or name.startswith("-") or UNPRINTABLE.search(name):
        raise invalid(
            f"A name has 1 to {MAX_NAME} visible characters, and does not begin with a dash."
        )
    return name


def _dice(value: Any) -> Dice:
    try:
        return value if isinstance(value, Dice) else Dice.parse(str(value))
    except ChaseError as error:
        raise invalid(str(error)) from None


def _number(value: Any) -> Any:
    if isinstance(value, bool):
        raise invalid("This should be a whole number.")
    return value.strip().removesuffix("%") if isinstance(value, str) else value


Name = Annotated[str, AfterValidator(_name)]
Text = Annotated[str, Field(max_length=500)]
Number = Annotated[int, BeforeValidator(_number)]
Rolled = Annotated[
    Dice, PlainValidator(_dice, json_schema_input_type=str | int), PlainSerializer(str)
]
AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str | Mapping) else value)


def validate(model: type[M], data: Any) -> M:
    try:
        return model.model_validate(data)
    except pydantic.ValidationError as error:
        raise _mistake(error.errors()[0]) from None


def _mistake(error: ErrorDetails) -> Mistake:
    where = [step for step in error["loc"] if step != "[key]"]
    context, value, problem = error.get("ctx", {}), error["input"], error["msg"]
    if error["type"] == "chase":
        return Mistake([*where, context["key"]] if context["key"] else where, problem)
    key = next((step for step in reversed(where) if isinstance(step, str)), "This")
    if error["type"] == "missing":
        return Mistake(where, f'"{key}" is missing. Add it.')
    problem = re.sub(r"^(Input|String|Value|Tuple|List|Dictionary) ", f"{key} ", problem)
    problem = re.sub(r", unable to .*|, got a .*| or instance of .*| after validation", "", problem)
    for jargon, plain in _JARGON.items():
        problem = problem.replace(jargon, plain)
    shown = f', not "{str(value)[:40]}"' if isinstance(value, str | int | float) else ""
    return Mistake(where, f"{problem}{shown}.")


_JARGON = {
    "a valid integer": "a whole number",
    "a valid boolean": "true or false",
    "a valid string": "text",
    "a valid tuple": "a list",
    "a valid list": "a list",
    "a valid dictionary": "keys with values, as in {key: value}",
}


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
    """Text from a web page has no-break spaces, and text from a cell has its %%chase line."""
    return re.sub(
        r"\A\s*?%%.*", lambda found: "\n" * found[0].count("\n"), text.replace("\xa0", " ")
    )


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


def _sides(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    return {
        "pursuer" if fold(side) == "pursuers" else fold(side): aim for side, aim in value.items()
    }


def _people(value: Any) -> Any:
    """A name, or a list of names, is people of whom nothing is stated."""
    if isinstance(value, str):
        return {value: {}}
    if not isinstance(value, list):
        return value
    items = [
        pair
        for item in value
        for pair in (item if isinstance(item, Mapping) else {str(item): {}}).items()
    ]
    if len(dict(items)) < len(items):
        raise invalid("Two people have the same name. Give each a name of its own.")
    return dict(items)


Objectives = Annotated[dict[Side, Text], BeforeValidator(_sides)]
Cast = BeforeValidator(_people)
