"""A view as a page with no script, and as a picture."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

from ..core.view import Card, Frame, Span, View
from ..core.words import capital
from .drawing import Drawing, draw
from .lettering import NO_MATH, escape
from .text import meter_text, route_lines, stage, status_text, terms, wanted


@cache
def stylesheet(*names: str) -> str:
    sheets = (files(__package__) / "styles" / f"{name}.css" for name in names)
    return " ".join(" ".join(sheet.read_text(encoding="utf-8") for sheet in sheets).split())


def _still(view: View) -> Drawing:
    return draw(view.map._replace(shortcuts=()), view.tokens)


def as_svg(view: View) -> str:
    """The board, as a file of its own."""
    drawing, frame = _still(view), view.frame
    width, height = drawing.plan.width, drawing.plan.height + 8
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chase" role="img" width="{width}"'
        f' height="{height}" viewBox="0 0 {width} {height}"><title>{escape(frame["title"])}</title>'
        f"<desc>{escape(''.join(text for text, _ in frame['sentence']))}</desc>"
        f"<style>{stylesheet('tokens', 'map')}</style>"
        '<rect class="cw-paper" width="100%" height="100%"/>'
        f'<svg class="cw-map" y="8" height="{height - 8}">{drawing.markup()}</svg></svg>'
    )


def as_html(view: View) -> str:
    """The board, the turn order and the choices.

    The map is hidden until the stylesheet shows it. Where a sanitiser takes styles and SVG
    away, the route in words stands in its place.
    """
    drawing, frame = _still(view), view.frame
    route = escape("\n".join(route_lines(view.map, view.tokens)))
    return (
        f'<div class="chase cw-still {NO_MATH}">'
        f"<style>{stylesheet('tokens', 'map', 'still')}</style>"
        f'<p class="cw-still-head"><b>{escape(frame["title"])}</b> '
        f"<span>{stage(frame['round'], frame['outcome'])}</span></p>"
        f'<p class="cw-still-sentence">{sentence(frame["sentence"])}</p>'
        f'<div class="cw-still-map" style="display:none">'
        f'<svg class="cw-map" role="img" aria-label="{route}" width="100%"'
        f' style="height:{drawing.plan.height}px;min-width:{drawing.plan.width}px">'
        f"{drawing.markup()}</svg></div><pre>{route}</pre>"
        f'<ul class="cw-still-cards">{"".join(map(card_html, frame["cards"]))}</ul>'
        f'<div class="cw-still-foot">{_choices(frame)}</div></div>'
    )


def sentence(spans: Iterable[Span]) -> str:
    return "".join(
        f'<b class="cw-{tone}">{escape(text)}</b>' if tone else escape(text) for text, tone in spans
    )


def card_html(card: Card, style: str = "") -> str:
    facts = (card["corner"], meter_text(card))
    marks = f' style="{style}"' * bool(style) + ' aria-current="true"' * card["active"]
    return (
        f'<li{marks}><b class="cw-{card["side"] or "ink"}">{escape(card["name"])}</b> '
        f"<span>{escape(' · '.join(filter(None, facts)))}</span> "
        f"<i>{escape(status_text(card))}</i></li>"
    )


def _choices(frame: Frame) -> str:
    latest = "".join(f"<p>{escape(entry['text'])}</p>" for entry in frame["log"][:1])
    if frame["prompt"]:
        return f"{latest}<p><b>{escape(wanted(frame['prompt']))}</b></p>"
    items = "".join(
        f"<li><b>{escape(b['title'])}</b> <span>{escape(capital(terms(b)))}</span> "
        f"<code>{escape(b['command'])}</code></li>"
        for b in frame["buttons"]
    )
    heading = f"<b>{escape(frame['heading'])}</b> <span>{escape(frame['subheading'])}</span>"
    return f"{latest}<p>{heading}</p><ul>{items}</ul>"
