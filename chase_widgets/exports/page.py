"""The story as one page to step through.

It has no script, so it works where scripts are barred. Each step is a radio button, and the
stylesheet shows the board that follows the checked one.
"""

from typing import TYPE_CHECKING

from ..core.history import Step
from ..core.view import View
from ..render.drawing import draw
from ..render.lettering import escape
from ..render.static import card_html, sentence, stylesheet
from ..render.text import stage
from .recap import chapters

if TYPE_CHECKING:
    from ..chase import Chase


def page(chase: "Chase") -> str:
    """The board after every step, above the log, in HTML that needs no other file."""
    replay, last = chase.copy(), chase.game.cursor.depth
    routes: dict[str, int] = {}  # most steps share one, so each is drawn once

    def slide(step: Step, text: str) -> str:
        replay.game.go(step)
        first = " checked autofocus" if not step.parent else ""
        return (
            f'<div><input type="radio" name="step" id="s{step.depth}"{first}>'
            f'<label for="s{step.depth}">{text}</label>'
            f"{_board(replay.view(), step, last, routes)}</div>"
        )

    story = [slide(chase.game.cursor.root, "The scene is set.")]
    for title, steps in chapters(chase):
        story += [f"<h2>{title}</h2>", *(slide(step, _told(step)) for step in steps)]
    # What a <use> draws is styled apart from the page, so each route brings its own classes.
    drawn = "".join(
        f'<g id="r{n}" class="chase"><g class="cw-map">{route}</g></g>'
        for route, n in routes.items()
    )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(chase.title)}</title>"
        f"<style>{stylesheet('tokens', 'map', 'still', 'page')}</style></head>"
        f'<body class="chase"><svg width="0" height="0" aria-hidden="true"><defs>{drawn}</defs>'
        f"</svg><main><h1>The story</h1>\n" + "\n".join(story) + "\n</main></body></html>\n"
    )


def _told(step: Step) -> str:
    return "<i>Ruling:</i> " * step.ruling + escape(step.text or step.command)


def _board(view: View, step: Step, last: int, routes: dict[str, int]) -> str:
    frame, drawing, n = view.frame, draw(view.map._replace(shortcuts=()), view.tokens), step.depth
    route = routes.setdefault(drawing.route, len(routes))
    jumps = (("First", 0), ("‹ Back", n - 1), ("Next ›", n + 1), ("Last", last))
    buttons = "".join(
        f'<label for="s{to}">{name}</label>' if 0 <= to <= last and to != n else f"<s>{name}</s>"
        for name, to in jumps
    )
    working = "".join(f"<li>{escape(str(event))}</li>" for event in step.events if event.label)
    return (
        '<section class="chase cw-still" tabindex="0"><p class="cw-still-head">'
        f"<b>{escape(frame['title'])}</b> <span>{stage(frame)} · step {n} of {last}</span>"
        f'<span class="cw-jumps" aria-hidden="true">{buttons}</span></p>'
        f'<p class="cw-still-sentence">{sentence(frame["sentence"])}</p>'
        f'<div class="cw-still-map" tabindex="0">'
        f'<svg class="cw-map" aria-hidden="true" width="100%"'
        f' style="height:{drawing.plan.height}px;min-width:{drawing.plan.width}px">'
        f'<use href="#r{route}"/>{drawing._replace(route="").markup()}</svg></div>'
        f'<ul class="cw-still-cards">{"".join(map(card_html, frame["cards"]))}</ul>'
        f'<div class="cw-still-foot"><p>{_told(step)}</p><ol>{working}</ol></div></section>'
    )
