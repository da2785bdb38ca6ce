"""What the browser is sent. js/src/types.ts has the same shapes."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..core.view import Button
from ..core.words import capital, percent
from ..render.drawing import Drawing

Part = Mapping[str, Any]  # a card or a piece


class Stock:
    """The cards and pieces that the browser holds. A step changes few, however many there are."""

    def __init__(self, parts: Sequence[Part] = ()) -> None:
        self.parts = list(parts)
        self._numbers = {_label(part): n for n, part in enumerate(parts)}

    def refer(self, parts: Iterable[Part]) -> list[Part | int]:
        """Each by its number here, or else in full."""
        found = ((self._numbers.get(_label(part)), part) for part in parts)
        return [part if n is None or self.parts[n] != part else n for n, part in found]


def _label(part: Part) -> tuple[str, str | None]:
    return part["name"], part.get("key")


def buttons(found: Iterable[Button]) -> list[dict[str, Any]]:
    return [{**b, "chance": "" if b["chance"] is None else percent(b["chance"])} for b in found]


def route(drawing: Drawing) -> dict[str, Any]:
    plan = drawing.plan
    return {
        "markup": drawing.route,
        "width": plan.width,
        "height": plan.height,
        "stops": [
            (id, plan.stops[id].name, plan.percent(x), y)
            for id, (x, y) in plan.at.items()
            if id not in plan.ends
        ],
        "goals": [
            (capital(stop.label), plan.percent(plan.at[stop.id][0]))
            for stop in plan.map.stops
            if stop.safe
        ],
        "shortcuts": [shortcut._asdict() for shortcut in plan.map.shortcuts],
    }
