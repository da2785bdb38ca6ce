"""Characters pasted or dropped on the tracker. The browser holds them until they are confirmed."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

from .. import importing
from ..chase import Chase
from ..controls import Said
from ..importing import Arrival

Message = Mapping[str, Any]


def preview(message: Message, chase: Chase | None) -> list[dict[str, Any]]:
    """What one file or paste holds, and the account of it."""
    from ..sheets import read_sheets

    source, rules = message["read"], chase.system.name if chase else message.get("rules", "")
    sheets = read_sheets(base64.b64decode(source["data"]), source["name"], rules=rules)
    if chase:
        importing.check_rules(sheets, rules)
    return [
        {
            "name": sheet.name,
            "side": "quarry" if sheet.is_player else "pursuers",
            "rules": sheet.rules,
            "source": sheet.source,
            "vehicle": sheet.is_vehicle,
            "stated": sheet.stated,
            "account": sheet.account(),
        }
        for sheet in sheets
    ]


def join(message: Message, chase: Chase) -> dict[str, Any]:
    people = _confirmed(message["sheets"], chase.system.name, chase.names("person"))
    result = chase.do(importing.JoinPeople(people))
    return {"command": "join", "said": result} if isinstance(result, Said) else {}


def cast(message: Message) -> tuple[list[str], list[str], str, dict[str, object]]:
    """A new chase's quarry, pursuers, rules and sheets: those typed, and those brought."""
    sides = {side: list(message[side]) for side in ("quarry", "pursuers")}
    typed = [*sides["quarry"], *sides["pursuers"]]
    people = _confirmed(message["sheets"], message["rules"], typed) if message.get("sheets") else []
    for person in people:
        sides[person.side].append(person.name)
    return sides["quarry"], sides["pursuers"], message["rules"], {p.name: p.sheet for p in people}


def _confirmed(chosen: Sequence[Message], rules: str, taken: Sequence[str]) -> list[Arrival]:
    """The previews that came back, with their names and sides as the user left them."""
    from ..sheets import Character

    sheets = [
        Character(c["name"], c["rules"], c["stated"], is_vehicle=c["vehicle"], source=c["source"])
        for c in chosen
    ]
    importing.check_rules(sheets, rules)
    return importing.arrivals([(s, c["side"]) for s, c in zip(sheets, chosen, strict=True)], taken)
