"""The story as one page to step through.

It has no script, so it works where scripts are barred. Each step is a radio button. Each part of
the board is there once for as long as it lasts, and the stylesheet hides it at the other steps.
"""

from collections.abc import Iterable
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

from ..core import referee
from ..core.history import Step
from ..core.view import Card
from ..render.lettering import escape
from ..render.reel import Stay, reel, stays
from ..render.static import card_html, sentence, stylesheet
from ..render.text import stage
from .recap import chapters

if TYPE_CHECKING:
    from ..chase import Chase


def page(chase: "Chase") -> str:
    """The board after every step, above the log, in HTML that needs no other file."""
    steps, story = [chase.game.cursor.root], [_choice(chase.game.cursor.root)]
    for title, told in chapters(chase):
        steps += told
        story += [f"<h2>{title}</h2>", *map(_choice, told)]
    # --aN is none before step N, and --zN after it.
    rules = "".join(
        f":checked~#s{n + 1}~section{{--a{n + 1}:none}}#s{n}~:checked~section{{--z{n}:none}}"
        for n in range(len(steps) - 1)
    )
    dark = stylesheet("tokens").replace('[data-theme="dark"]', ":root")
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(chase.title)}</title>"
        f"<style>{stylesheet('tokens', 'map', 'still', 'page')}"
        f"@media screen and (prefers-color-scheme: dark) {{ {dark} }}{rules}</style></head>"
        '<body class="chase"><main><h1>The story</h1>\n'
        + "\n".join([*story, _board(chase.title, steps)])
        + "\n</main></body></html>\n"
    )


def _choice(step: Step) -> str:
    n, first = step.depth, "" if step.parent else " checked autofocus"
    return (
        f'<input type="radio" name="step" id="s{n}"{first}><label for="s{n}">{_told(step)}</label>'
    )


def _told(step: Step) -> str:
    if not step.parent:
        return "The scene is set."
    return "<i>Ruling:</i> " * step.ruling + escape(step.text or step.command)


def _board(title: str, steps: list[Step]) -> str:
    heads, sentences, positions, cards = [], [], [], []
    for step in steps:
        board = referee.board_at(step)
        scene, outcome = board.scene(), board.outcome
        when = stage(board.clock.round, outcome.kind if outcome else "")
        heads.append([f"{when} · step {step.depth} of {len(steps) - 1}"])
        sentences.append([sentence(scene.sentence)])
        positions.append((scene.map, scene.tokens))
        cards.append(scene.cards)
    picture = reel(positions)
    jumps = ([_jumps(step.depth, len(steps) - 1)] for step in steps)
    feet = ([_foot(step)] for step in steps)
    marks = "".join(f'<i style="{_when(x)};left:{x.markup}%"></i>' for x in picture.active)
    return (
        '<section class="chase cw-still" tabindex="0" aria-label="The board">'
        f'<p class="cw-still-head"><b>{escape(title)}</b> {_parts("span", stays(heads))}'
        f'<span class="cw-jumps" aria-hidden="true">{_parts("span", stays(jumps))}</span></p>'
        f'<p class="cw-still-sentence">{_parts("span", stays(sentences))}</p>'
        f'<div class="cw-still-map" tabindex="0"><div style="min-width:{picture.width}px">'
        f'<svg class="cw-map" aria-hidden="true" width="100%" height="{picture.height}">'
        f"{_parts('g', picture.stays)}</svg>{marks}</div></div>"
        f'<ul class="cw-still-cards">{_cards(cards)}</ul>'
        f'<div class="cw-still-foot">{_parts("div", stays(feet))}</div></section>'
    )


def _parts(tag: str, found: Iterable[Stay]) -> str:
    return "".join(f'<{tag} style="{_when(stay)}">{stay.markup}</{tag}>' for stay in found)


def _when(stay: Stay) -> str:
    """Outside its steps it is not displayed. Within them the value is void, which means inline."""
    return f"display:var(--a{stay.first},var(--z{stay.last}))"


def _cards(frames: list[list[Card]]) -> str:
    """Place by place in the turn order, so that those on show always come in that order."""
    items = []
    for place in zip_longest(*frames):
        first = 0
        for card, run in groupby(place):
            stay = Stay("", first, first + len(list(run)) - 1)
            items += [card_html(card, _when(stay))] if card else []
            first = stay.last + 1
    return "".join(items)


def _jumps(n: int, last: int) -> str:
    return "".join(
        f'<label for="s{to}">{name}</label>' if 0 <= to <= last and to != n else f"<s>{name}</s>"
        for name, to in (("First", 0), ("‹ Back", n - 1), ("Next ›", n + 1), ("Last", last))
    )


def _foot(step: Step) -> str:
    working = "".join(f"<li>{escape(str(event))}</li>" for event in step.events if event.label)
    return f"<p>{_told(step)}</p><ol>{working}</ol>"
