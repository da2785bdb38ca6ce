"""The words after a question, as people type them: with spaces in names and values, unquoted."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from ..core import notation, policy
from ..core.board import AnyBoard
from ..core.dials import read_value
from ..core.errors import ChaseError
from ..core.system import System
from .paths import address
from .sweeping import MAX_POINTS

_SPAN = re.compile(r"([-+]?\d{1,6})(?:\.\.|-)([-+]?\d{1,6})(?::([1-9]\d{0,5}))?", re.ASCII)


def _reads(read: Callable[[str], object], text: str) -> bool:
    try:
        read(text)
    except ChaseError:
        return False
    return True


def pairs(board: AnyBoard, words: Sequence[str], example: str) -> dict[str, str]:
    """Each NAME=VALUE. Between two equals signs, the name is the longest that the chase knows."""
    runs: list[list[str]] = [[]]
    for word in words:
        head, equals, tail = word.partition("=")
        runs[-1] += [head] if head.strip() else []
        runs += [[tail] if tail.strip() else []] if equals else []
    if len(runs) < 2 or not all(runs) or any(len(run) < 2 for run in runs[1:-1]):
        raise ChaseError(f"Give each name an = and what it is to be, as in {example}.")
    parts, known = [runs[0]], partial(_reads, partial(address, board))
    for run in runs[1:-1]:
        cuts = range(max(len(run) - 2 * notation.MAX_NAME_WORDS, 1), len(run))
        cut = next((n for n in cuts if known(" ".join(run[n:]))), 1)
        parts += [run[:cut], run[cut:]]
    texts = [" ".join(part).strip() for part in (*parts, runs[-1])]
    names = texts[::2]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise ChaseError(f"{twice} is named twice. To try several values, type sweep {twice}=A,B.")
    return dict(zip(names, texts[1::2], strict=True))


def values(text: str) -> list[Any]:
    """With commas between them, and each range written out."""
    found: list[Any] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if span := _SPAN.fullmatch(part):
            first, last, stride = int(span[1]), int(span[2]), int(span[3] or 1)
            way = 1 if first <= last else -1
            found += range(first, last + way, stride * way)[: MAX_POINTS + 1]
        else:
            whole = re.fullmatch(r"-?\d{1,9}", part, re.ASCII)
            found.append(int(part) if whole else read_value(part))
    if re.search(r"(^|[,.])\s*\+\d", text):  # then all are by how much
        return [f"{value:+}" if type(value) is int else value for value in found]
    return found


def with_their_options(words: Sequence[str], own: Collection[str]) -> list[str]:
    """An option that is not the question's `own` joins the action before it."""
    joined: list[str] = []
    for word in words:
        if joined and word.startswith("--") and not any(flag.startswith(word) for flag in own):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined


def actions(system: System, words: Sequence[str]) -> list[str]:
    """A verb begins an action, unless the one before still lacks an argument."""
    verbs = {kind.verb: kind for kind in system.commands}
    found: list[str] = []
    for word in words:
        whole = not found or _reads(partial(policy.read_action, system), found[-1])
        if not found or (whole and _reads(partial(notation.find, table=verbs), word)):
            found.append(word)
        else:
            found[-1] += f" {word}"
    return found
