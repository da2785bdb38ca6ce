"""Each rule's one text, for `why`, lessons and the manual."""

from functools import cache
from importlib.resources import files

from .documents import read_yaml
from .scenario import Model, validate


class Rule(Model):
    id: str
    section: str
    title: str
    text: str = ""  # what the game says, in our words
    ruling: str = ""  # what we decided where it is silent
    gist: str = ""  # its line on the one-page reference, if it has one
    topics: tuple[str, ...] = ()  # other words that `why` finds it by

    def __repr__(self) -> str:
        text = f"The game's rule: {self.text}" if self.text else ""
        ruling = f"Our ruling: {self.ruling}" if self.ruling else ""
        return "\n".join(part for part in (f"{self.id}. {self.title}", text, ruling) if part)

    __str__ = __repr__


@cache
def rulebook(package: str) -> dict[str, Rule]:
    """A system's rules, after those that all systems share."""
    books = (files(name) / "rulebook.yaml" for name in (str(__package__), package))
    items = (item for book in books for item in read_yaml(book.read_text(encoding="utf-8")))
    return {item["id"]: validate(Rule, item) for item in items}
