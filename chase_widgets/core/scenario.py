"""The models of what users write, and their mistakes in plain words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated, Any, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, PlainValidator
from pydantic_core import ErrorDetails, PydanticCustomError

from .dice import Dice
from .errors import ChaseError
from .view import Side
from .words import UNPRINTABLE, suggestion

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
                hint = cls.misplaced(str(key)) or suggestion(name, cls.model_fields)
                if value is None and ":" in str(key):
                    hint = "Put a space after the colon."
                elif value is None and " " in str(key):
                    hint = "Is a colon missing?"
                raise invalid(f'"{key}" is not a key here. {hint}', key)
            folded[name] = value
        return {name: value for name, value in folded.items() if value is not None}

    @classmethod
    def expand(cls, data: Any) -> Any:
        """Write out a shorthand."""
        return data

    @classmethod
    def misplaced(cls, key: str) -> str:
        """Where a key belongs, if it is a known one that does not belong here."""
        return ""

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


def _sides(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    return {
        "pursuer" if fold(side) == "pursuers" else fold(side): aim for side, aim in value.items()
    }


def _people(value: Any) -> Any:
    """Names, in a list or with commas between, are people of whom nothing is stated."""
    value = [name.strip() for name in value.split(",")] if isinstance(value, str) else value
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
