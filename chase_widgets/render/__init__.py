"""A view, as text, as HTML and as SVG. Nothing here knows a rule."""

from .static import as_html, as_svg
from .text import as_text

__all__ = ["as_html", "as_svg", "as_text"]
