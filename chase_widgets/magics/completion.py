"""Tab completion of chases, verbs, options and names."""

import re
from collections.abc import Sequence
from contextlib import suppress

from IPython.core.completer import (
    CompletionContext,
    Matcher,
    SimpleCompletion,
    SimpleMatcherResult,
    context_matcher,
)

from .. import controls, scenarios
from ..core import notation
from ..core.errors import ChaseError
from .commands import Header, table
from .shelf import Shelf

# The magic, the finished words, and the word being typed, which may have an open quote.
_LINE = re.compile(r'\s*(%%?)chase\s+((?:(?:(?:"[^"]*")+|[^\s"]\S*)\s+)*)(.*)')


def matcher(shelf: Shelf) -> Matcher:
    def complete(context: CompletionContext) -> SimpleMatcherResult:
        if not (line := _LINE.fullmatch(context.text_until_cursor)):
            return {"completions": []}
        magic, finished, begun = line.groups()
        words: Sequence[str] = ()
        wants_file = False
        with suppress(ChaseError):  # a stray quote, say: nothing to offer
            words, wants_file = _header(finished) if magic == "%%" else _command(shelf, finished)
        fitting = (word for word in words if _bare(word).startswith(_bare(begun)))
        return {
            "completions": [SimpleCompletion(word, type="param") for word in fitting],
            "matched_fragment": begun,
            "ordered": True,
            "suppress": not wants_file,
        }

    marked: Matcher = context_matcher(identifier="chase_widgets")(complete)
    return marked


def _bare(word: str) -> str:
    return word.strip('"').casefold()


def _header(finished: str) -> tuple[Sequence[str], bool]:
    return notation.complete(f"{Header.verb} {finished}", {Header.verb: Header}, list), False


def _command(shelf: Shelf, finished: str) -> tuple[Sequence[str], bool]:
    """The words that may come next, and whether a file's name may."""
    chase, text = shelf.address(finished)
    commands = table(chase)

    def names(kind: str) -> list[str]:
        if kind == "command":
            return list(dict.fromkeys(verb.split()[0] for verb in commands))
        if kind == "lesson":
            from ..lessons import shipped

            return [*shipped(), "export"]
        if kind == "scenario":
            return [one.name for one in scenarios.catalogue()]
        return chase.names(kind) if chase else []

    kind = notation.Command
    with suppress(ChaseError):  # the verb is not finished
        kind, _ = notation.find(text, commands)
    words = notation.complete(text, commands, names, controls.riders(kind))
    wants_file = any(arg.metavar == "FILE" for arg in notation.arguments(kind))
    chases = () if finished else shelf.chases()
    return list(dict.fromkeys([*words, *chases])), wants_file
