"""What the browser is sent. js/src/types.ts has the same shapes."""

from collections.abc import Iterable
from typing import Any

from ..core.view import Button, Map
from ..core.words import percent
from ..render.drawing import Drawing


def buttons(found: Iterable[Button]) -> list[dict[str, Any]]:
    return [{**b, "chance": "" if b["chance"] is None else percent(b["chance"])} for b in found]


def route(map: Map, drawing: Drawing) -> dict[str, Any]:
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
        "shortcuts": [shortcut._asdict() for shortcut in map.shortcuts],
    }
