"""The words on the map: a stop's below it, an obstacle's above its link."""

from functools import lru_cache
from typing import NamedTuple

from ..core.view import Link, Mark, Stop
from ..core.words import capital
from .lettering import escape, width, wrap

LEADING = 15


class Caption(NamedTuple):
    """Centred lines, each with its CSS class."""

    lines: tuple[tuple[str, str], ...]
    half: float  # of its width
    height: int

    def markup(self, top: float) -> str:
        texts = []
        for text, style in self.lines:
            top += _height(style)
            texts.append(f'<text y="{top - 4}" class="{style}">{escape(text)}</text>')
        return "".join(texts)


def _height(style: str) -> int:
    return 22 if "cw-figure" in style else LEADING


def _caption(*blocks: tuple[tuple[str, ...], str]) -> Caption:
    lines = tuple((text, style) for texts, style in blocks for text in texts)
    sizes = {"cw-fine": 11, "cw-aside": 10, "cw-figure": 21}
    widest = max((width(text, sizes.get(style.split()[0], 12)) for text, style in lines), default=0)
    return Caption(lines, widest / 2, sum(_height(style) for _, style in lines))


@lru_cache(2048)
def of_stop(stop: Stop) -> Caption:
    if stop.quiet:
        return _caption()
    tone = f"cw-{stop.tone or ('good' if stop.safe else 'ink')}"
    return _caption(
        (wrap(stop.figure, 60, 1), f"cw-figure {tone}"),
        (wrap(capital(stop.label), 80 if stop.figure else 104, 3), f"cw-place {tone}"),
        (("safe",) if stop.safe and not stop.figure else (), "cw-aside cw-good"),
        (wrap(stop.note, 116), "cw-fine"),
    )


@lru_cache(2048)
def of_mark(mark: Mark | None) -> Caption:
    if not mark:
        return _caption()
    tone = {"hazard": "cw-bad", "barrier": "cw-ink", "cleared": "cw-muted"}[mark.kind]
    facts = filter(None, [mark.detail, mark.corner, "hidden" * mark.hidden])
    return _caption(
        (wrap(capital(mark.name), 124), f"cw-name {tone}"),
        (wrap(" · ".join(facts), 152, 3), "cw-fine"),
    )


_ON_FOOT = _caption((("on foot only",), "cw-aside"))


def of_link(link: Link) -> tuple[Caption, Caption]:
    """Above it and below it."""
    aside = _ON_FOOT if link.style == "foot" else of_mark(None)
    return (of_mark(link.mark), aside) if link.mark else (aside, of_mark(None))
