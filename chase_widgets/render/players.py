"""The players' view, in type that grows with the screen."""

from ..core.view import Card, Showing
from ..core.words import capital
from .drawing import Piece, draw
from .lettering import NO_MATH, escape
from .route import pin
from .static import sentence, stylesheet
from .text import card_lines, meter_text, route_lines, status_text

NARROWEST = 720  # a short route is spread over this much, and not magnified without end


def as_plain_text(showing: Showing) -> str:
    rolls = ", ".join(f"{purpose} [{roll}]" for purpose, roll, _ in showing.rolls)
    lines = [
        f"{showing.title} ({f'round {showing.round}' if showing.round else 'not started'})",
        capital(showing.objective),
        "".join(text for text, _ in showing.sentence).strip(),
        *route_lines(*showing.board),
        *card_lines(showing.cards),
        f"{showing.news} {rolls}".strip(),
        showing.call,
    ]
    return "\n".join(filter(None, lines))


def as_large_html(showing: Showing) -> str:
    """A whole picture with its styles, so that it can stand in any window."""
    drawing = draw(*showing.board)
    width, height = max(drawing.plan.width, NARROWEST), drawing.plan.height
    route = escape("\n".join(route_lines(*showing.board)))
    round = f"<p>Round <b>{showing.round}</b></p>" if showing.round else ""
    rolls = "".join(
        f'<span>{escape(purpose)} <b class="cw-{tone or "ink"}">{roll}</b></span> '
        for purpose, roll, tone in showing.rolls
    )
    return (
        f'<div class="chase cw-large {NO_MATH}">'
        f"<style>{stylesheet('tokens', 'map', 'large')}</style>"
        f'<div class="cw-large-head"><h2>{escape(showing.title)}</h2>'
        f"<p>{escape(capital(showing.objective))}</p>{round}</div>"
        f'<p class="cw-large-sentence">{sentence(showing.sentence)}</p>'
        f'<div class="cw-large-map" style="display:none" tabindex="0">'
        f'<svg class="cw-map" role="img" aria-label="{route}" viewBox="0 0 {width} {height}"'
        f' style="min-width:max({drawing.plan.width}px,{drawing.plan.width / 21:.1f}em)">'
        f"{drawing.route}{''.join(map(_piece, drawing.pieces))}</svg></div><pre>{route}</pre>"
        f'<ul class="cw-large-cards">{"".join(map(_card, showing.cards))}</ul>'
        f'<div class="cw-large-foot"><p>{escape(showing.news)} {rolls}</p>'
        f"<p><b>{escape(showing.call)}</b></p></div></div>"
    )


def _piece(piece: Piece) -> str:
    """Tokens are marked, so that the page can let them glide and keep them in view."""
    marks = f' data-token="{escape(piece["key"])}"' if piece["name"] else ""
    marks += " data-active" if piece["active"] else ""
    moved = f'<g transform="translate({piece["dx"]})"><g{marks}>{piece["markup"]}</g></g>'
    return pin(piece["x"], piece["y"], moved)


def _card(card: Card) -> str:
    facts = (meter_text(card), card["corner"])
    current = ' aria-current="true"' if card["active"] else ""
    tone = "muted" if card["out"] else card["side"] or "ink"
    return (
        f'<li{current}><b class="cw-{tone}">{escape(card["name"])}</b> '
        f'<span class="cw-{card["tone"] or "ink"}">{escape(status_text(card))}</span> '
        f"<small>{escape(' · '.join(filter(None, facts)))}</small></li>"
    )
