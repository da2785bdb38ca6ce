"""The values that the game master can turn with `set` (G1). A board lists them by name."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import Any, Literal, NamedTuple, get_args, get_origin

from .documents import read_yaml, write_yaml
from .errors import ChaseError
from .scenario import Model, validate
from .sides import HEADINGS
from .view import Rows, Setting

SIGNED = re.compile(r"[-+][0-9]{1,4}(\.[0-9]+)?")


class Dial(NamedTuple):
    value: Any
    turn: Callable[[Any], None]  # takes what was typed, and checks it
    assumed: bool = False
    choices: tuple[str, ...] = ()
    listed: bool = True  # False: it can be typed, but no form offers it
    tally: bool = False  # never negative, so +2 and -3 can mean so much more or less
    percentage: bool = False  # so it may be anything from 1 to 99, however small it is now
    in_play: bool = False  # a count that play changes, and that other values bound
    stuck: bool = False  # it says how the chase starts, and that is past
    mixed: bool = False  # it sets several values at once, and they differ now
    proxy: str = ""  # the thing whose value of this key is the one that will count
    example: str = ""  # what a form suggests while it is empty
    prose: bool = False  # a form gives it a whole line
    rows: Rows | None = None

    @property
    def numeric(self) -> bool:
        return type(self.value) in (int, float)

    def plus(self, signed: str) -> str:
        """The value that is so much more or less."""
        if self.mixed:
            raise ChaseError("That is not the same for everyone. Name someone, or give a number.")
        value = self.value + float(signed)
        return f"{max(value, 0) if self.tally else value:g}"


def model_dials(
    model: Model, turn: Callable[[str, Any], None], keys: Collection[str] = ()
) -> dict[str, Dial]:
    """A dial for each field of a part of the setup."""
    shown, fields = model.model_dump(mode="json", exclude_none=True), type(model).model_fields

    def dial(key: str) -> Dial:
        choices = tuple(_choices(fields[key].annotation))
        tally = type(shown.get(key)) in (int, float) and key in _counts(type(model))
        return Dial(shown.get(key), lambda value: turn(key, value), choices=choices, tally=tally)

    return {key: dial(key) for key in keys or fields}


def checked_dial(limits: type[Model], key: str, value: Any, turn: Callable[[Any], None]) -> Dial:
    """A dial for a cell, within the limits of that model's field. None is its default, if any."""
    choices = tuple(_choices(limits.model_fields[key].annotation))

    def checked(typed: Any) -> None:
        if (new := getattr(validate(limits, {key: typed}), key)) is None:
            raise ChaseError(f"{key} always has a value, so it cannot be none. Give one.")
        turn(new)

    count = type(value) is int
    return Dial(value, checked, choices=choices, tally=count, in_play=count)


def story_dials(dials: Mapping[str, Dial]) -> dict[str, Dial]:
    """From the chase's own: a form has a line for the title and for each side's objective (G3)."""
    title, both = dials["title"], dials["objectives"]

    def dial(side: str) -> Dial:
        def turn(aim: Any) -> None:
            both.turn({key: text for key, text in (both.value | {side: aim}).items() if text})

        return Dial(both.value.get(side), turn, prose=True)

    each = {f"{heading}_objective": dial(side) for side, heading in HEADINGS.items()}
    return {"title": title._replace(prose=True), "objectives": both._replace(listed=False), **each}


def stuck_dial(why: str) -> Dial:
    def refuse(_: Any) -> None:
        raise ChaseError(why)

    return Dial(None, refuse, listed=False, stuck=True)


@cache
def _counts(model: type[Model]) -> set[str]:
    """The keys of the numbers that cannot be negative."""

    def bounded(annotation: Any) -> bool:
        parts = (*get_args(annotation), *getattr(annotation, "metadata", ()))
        return getattr(annotation, "ge", -1) >= 0 or any(map(bounded, parts))

    return {key for key, f in model.model_fields.items() if bounded(f) or bounded(f.annotation)}


def _choices(annotation: Any) -> Iterator[str]:
    if annotation is bool:
        yield from ("true", "false")
    elif get_origin(annotation) is Literal:
        yield from get_args(annotation)
    elif get_origin(annotation) not in (dict, tuple):
        for part in get_args(annotation):
            yield from () if part is bool else _choices(part)


def read_value(text: str) -> Any:
    if text.lower() == "none":
        return None
    return read_yaml(text) if text.startswith(("{", "[")) else text


def show_value(value: Any) -> str:
    """As `read_value` would take it."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    if isinstance(value, Mapping | list | bool):
        return json.dumps(value, ensure_ascii=False) if value not in ({}, []) else ""
    return "" if value is None else str(value)


def settings(dials: Mapping[str, Dial]) -> list[Setting]:
    return [_setting(key, dial) for key, dial in dials.items() if dial.listed]


def _setting(key: str, dial: Dial) -> Setting:
    text = show_value(dial.value)
    setting = Setting(
        key=key,
        value=text,
        assumed=dial.assumed,
        choices=list(dial.choices),
        example=dial.example,
        prose=dial.prose,
    )
    if dial.rows:
        setting["rows"] = dial.rows, dial.value
    elif text.startswith(("{", "[")) and not isinstance(dial.value, str):
        setting["value"] = write_yaml(dial.value, inline_from=0).strip()  # as a scenario has it
    return setting


def differences(old: Model, new: Model, keys: Collection[str] = ()) -> Iterator[tuple[str, str]]:
    """Each key that differs, with its new value as `set` takes it."""
    before, after = old.model_dump(mode="json"), new.model_dump(mode="json")
    for key in keys or after:
        if before[key] != after[key]:
            yield key, show_value(after[key]) or "none"
