"""A view, for a terminal."""

from collections.abc import Iterable, Iterator, Sequence

from ..core.view import Button, Card, Frame, Link, Map, Prompt, Stage, Stop, Token, View
from ..core.words import count, percent
from .lettering import columns

WIDTH = 100


def as_text(view: View) -> str:
    frame = view.frame
    lines = [
        f"{frame['title']} ({stage(frame['round'], frame['outcome'])})",
        "".join(text for text, _ in frame["sentence"]),
        *route_lines(view.map, view.tokens),
        *card_lines(frame["cards"]),
        *_choices(frame),
        *map(stage_line, frame["staging"]["stages"] if "staging" in frame else ()),
        *coach_lines(frame.get("coach", ())),
    ]
    for notice in frame["notices"]:
        commands = ", or ".join(command for _, command in notice["buttons"])
        lines.append(notice["text"] + (f" Type {commands}." if commands else ""))
    return "\n".join(line for line in lines if line)


def stage(round: int, outcome: str) -> str:
    return _joined(f"round {round}" if round else "", outcome) or "not started"


def stage_line(stage: Stage) -> str:
    shown = "" if stage["roll"] is None else f"[{stage['roll']}]"
    rule = stage["rule"] and f"({stage['rule']})"
    return _joined(f"{stage['name']}.", stage["text"], shown, rule, by=" ")


def coach_lines(advice: Iterable[tuple[str, str]]) -> list[str]:
    return [f"Coach: {text} ({rule})" for text, rule in advice]


def route_lines(map: Map, tokens: Sequence[Token]) -> Iterator[str]:
    """foyer [Cultist] → kitchen [*Vera] → <hazard wet tiles: DEX> → back stairs"""
    stops, seen = {stop.id: stop for stop in map.stops}, set[str]()
    for line in map.lines:
        kind = "Gauge:" if stops[line.stops[0]].figure else "Route:"
        parts = ["Fork:" if seen.intersection(line.stops) else kind]
        for link, id in zip((None, *line.links), line.stops, strict=True):
            parts += _link(link) if link else []
            place = stops[id].label if id in seen else _stop(stops[id], tokens)
            parts.append(f"→ {place}" if link else place)
            seen.add(id)
        yield from _wrapped([*parts, "→ …"] if line.open else parts)


_CARRIED = {"car": " in a vehicle", "cycle": " on two wheels", "mount": " on a mount"}


def _stop(stop: Stop, tokens: Sequence[Token]) -> str:
    groups: dict[tuple[str, str], list[str]] = {}
    for token in tokens:
        if token.stop == stop.id:
            state = f" ({token.state})" if token.state else ""
            group = token.vehicle, _CARRIED[token.body] if token.vehicle else ""
            groups.setdefault(group, []).append("*" * token.active + token.name + state)
    here = "; ".join(", ".join(names) + how for (_, how), names in groups.items())
    notes = _joined("safe" if stop.safe and not stop.figure else "", stop.note)
    parts = (stop.figure, stop.label, notes and f"({notes})", here and f"[{here}]")
    return _joined(*parts, by=" ")


def _link(link: Link) -> list[str]:
    foot = "on foot only" if link.style == "foot" else ""
    if not (mark := link.mark):
        return [f"→ <{foot}>"] if foot else []
    facts = _joined(mark.detail, mark.corner, foot, "hidden" if mark.hidden else "")
    return [f"→ <{_joined(f'{mark.kind} {mark.name}', facts, by=': ')}>"]


def card_lines(cards: Iterable[Card]) -> list[str]:
    return _table(map(_card, cards))


def meter_text(card: Card) -> str:
    meter = card["meter"]
    return f"{meter['value']}/{meter['max']} {meter['label']}" if meter else ""


def status_text(card: Card) -> str:
    return _joined(card["status"], card.get("vehicle", ""), by=", ")


def _card(card: Card) -> list[str]:
    return [
        ("* " if card["active"] else "  ") + card["name"],
        card["side"] or "",
        card["corner"],
        meter_text(card),
        status_text(card),
    ]


def _choices(frame: Frame) -> list[str]:
    if frame["prompt"]:
        return [wanted(frame["prompt"]), "Type roll N, or roll to have it rolled, or cancel."]
    heading = _joined(frame["heading"], frame["subheading"], by=": ")
    return [heading, *_table([f"  {b['command']}", b["title"], terms(b)] for b in frame["buttons"])]


def wanted(prompt: Prompt) -> str:
    purpose = _joined(prompt["purpose"], prompt["need"])
    return f"Roll {prompt['dice']} for {prompt['who']}: {purpose}."


def terms(button: Button) -> str:
    """What an action takes and how likely it is, or why it is refused."""
    if button["refusal"]:
        return f"refused: {button['refusal']}"
    cost, chance = button["cost"], button["chance"]
    price = "" if cost is None else count(cost, "action") if cost else "free"
    return _joined(button["detail"], price, "" if chance is None else percent(chance), by="; ")


def _joined(*parts: str, by: str = ", ") -> str:
    return by.join(part for part in parts if part)


def _table(cells: Iterable[Sequence[str]]) -> list[str]:
    rows = list(cells)
    widths = [max(map(columns, column)) for column in zip(*rows, strict=True)]
    padded = (
        [cell + " " * (width - columns(cell)) for cell, width in zip(row, widths, strict=True)]
        for row in rows
    )
    return [_joined(*row, by="  ").rstrip() for row in padded]


def _wrapped(parts: Sequence[str]) -> Iterator[str]:
    line = parts[0].ljust(6)
    for part in parts[1:]:
        if len(line) > 6 and columns(line) + columns(part) >= WIDTH:
            yield line
            line = " " * 6
        line += f" {part}"
    yield line
