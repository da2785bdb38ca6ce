"""Ready scenarios. Each is a YAML file here, whose first lines are a comment that introduces it."""

import re
from functools import cache
from importlib.resources import files
from itertools import takewhile
from textwrap import fill
from typing import NamedTuple

from ..core.documents import read_yaml
from ..core.words import match


class Ready(NamedTuple):
    name: str
    title: str
    rules: str
    blurb: str
    text: str  # the scenario


class Catalogue(tuple[Ready, ...]):
    def __repr__(self) -> str:
        pad = " " * (max(len(one.name) for one in self) + 2)
        return "\n".join(
            f"{one.name.ljust(len(pad))}{one.title} ({one.rules})\n"
            + fill(one.blurb, 100, initial_indent=pad, subsequent_indent=pad)
            for one in self
        )


@cache
def catalogue() -> Catalogue:
    found = []
    for file in files(__name__).iterdir():
        if file.name.endswith(".yaml"):
            text = file.read_text(encoding="utf-8")
            written, comment = read_yaml(text), takewhile(_is_comment, text.splitlines())
            blurb = " ".join(line.removeprefix("# ") for line in comment)
            name = file.name.removesuffix(".yaml")
            found.append(Ready(name, written["title"], written["rules"], blurb, text))
    return Catalogue(sorted(found, key=lambda one: (one.rules, one.name)))


_is_comment = re.compile("# ").match


def ready(name: str) -> Ready:
    named = {one.name: one for one in catalogue()}
    return named[match(name, named, "ready scenario")]
