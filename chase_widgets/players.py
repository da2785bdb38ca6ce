"""The players' view: a second picture of a chase, for a screen that everyone can see.

A system says what is in sight. This adds the words around it, from that and nothing else.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .controls import Control
from .core import referee
from .core.board import AnyBoard, Person, spans
from .core.events import Event
from .core.history import Step
from .core.sides import OPPOSITE
from .core.view import Card, Map, Showing, Sight, Span, Token
from .core.words import capital, initials
from .render.players import as_large_html, as_plain_text

if TYPE_CHECKING:
    from .chase import Chase

_WORDING = {"goes", "takes", "mode"}  # the facts of an event that name nothing
_FATES = {"escaped": "Escaped", "caught": "Caught", "out": "Out of the chase", None: ""}
_ENDS = {
    "escaped": "The quarry got away.",
    "caught": "The quarry is caught.",
    "mixed": "Not all of the quarry got away.",
    "ended": "The chase is over.",
}


class PlayersView:
    """What the players may see of a chase. It follows the game."""

    def __init__(self, chase: "Chase") -> None:
        self.chase = chase

    def showing(self) -> Showing:
        with self.chase.lock:
            game, aids = self.chase.game, self.chase.aids
            # A variation is the game master's own business, and so is a stage not yet told.
            staged = aids.place_at(game.anchor) if game.anchor else aids.place
            step = staged.position if staged else game.anchor or game.cursor
            board = referee.board_at(step)
            sight = board.sight(step.back())
            theirs = [person.name for person in board.side(sight.side)]
            me = referee.chooser(board)
            acting = me.name if me and me.name in sight.people else ""
            letters = dict(zip(sight.people, initials(sight.people), strict=True))
            told = _news(step.back(), sight, theirs)
            wanted = game.pending.wanted if game.pending and not game.anchor else None
            return Showing(
                title=board.setup.title or "A chase",  # the working title names the quarry
                objective=board.setup.objectives.get(sight.side, ""),
                round=board.clock.round,
                sentence=_sentence(board, sight),
                board=_renumbered(sight.map, sight.tokens, letters, acting),
                cards=_cards(board, sight, letters, acting),
                call=f"{wanted.who}: roll {wanted.dice} for {wanted.purpose}"
                if wanted and wanted.who in theirs
                else f"{acting} to play" * bool(acting),
                news=" ".join(event.text for event in told if not event.label),
                rolls=[
                    (capital(str(event.facts["purpose"])), event.roll, event.tone)
                    for event in told
                    if event.roll is not None
                ],
            )

    def __repr__(self) -> str:
        return as_plain_text(self.showing())

    def _repr_html_(self) -> str:
        return as_large_html(self.showing())


def _sentence(board: AnyBoard, sight: Sight) -> list[Span]:
    """An outcome's own reason may hold the opposition's numbers."""
    if outcome := board.outcome:
        said: list[Span] = []
        for fate, words in (("escaped", " got away. "), ("caught", " did not get away. ")):
            who = [q for q in board.side("quarry") if q.fate == fate and sight.side == "quarry"]
            said += [*spans(who), (words, "")] if who else []
        return said or [(_ENDS[outcome.kind], "")]
    if not board.clock.started:
        return [("The chase is about to begin.", "")]
    return sight.sentence or [(f"No {OPPOSITE[sight.side]} is in sight.", "")]


def _renumbered(
    map: Map, tokens: Iterable[Token], letters: dict[str, str], acting: str
) -> tuple[Map, tuple[Token, ...]]:
    """Ids, and the number in "car 2", are given out in order: a gap would tell of something."""
    ids = {stop.id: str(n) for n, stop in enumerate(map.stops)}
    drivers: dict[str, str] = {}
    return Map(
        tuple(stop._replace(id=ids[stop.id]) for stop in map.stops),
        tuple(line._replace(stops=tuple(ids[id] for id in line.stops)) for line in map.lines),
    ), tuple(
        Token(
            t.name,
            t.name,
            letters[t.name],
            t.side,
            ids[t.stop],
            t.name == acting,
            t.state,
            t.vehicle and drivers.setdefault(t.vehicle, t.name),
            t.body,
        )
        for t in tokens
    )


def _cards(board: AnyBoard, sight: Sight, letters: dict[str, str], acting: str) -> list[Card]:
    own = {card["name"]: card for card in sight.cards if card["side"]}
    return [
        (own.get(name) or _stranger(board.person(name)))
        | {"initials": letters[name], "active": name == acting, "assumed": ""}
        for name in sight.people
    ] + [card for card in sight.cards if not card["side"]]


def _stranger(person: Person) -> Card:
    return Card(
        name=person.name,
        initials="",
        side=person.side,
        active=False,
        out=not person.running,
        corner="",
        pips=(0, 0, 0),
        status=_FATES[person.status],
        tone="",
        meter=None,
        assumed="",
    )


def _news(past: Iterable[Step], sight: Sight, theirs: Collection[str]) -> list[Event]:
    """What last happened to them: their own rolls, and the sentences that name only the known."""
    marks = (link.mark.name for line in sight.map.lines for link in line.links if link.mark)
    known = {*sight.people, *sight.names, *marks, *(stop.name for stop in sight.map.stops)}

    def public(event: Event) -> bool:
        if event.roll is not None:
            return any(event.label.startswith(f"{name}: ") for name in theirs)
        named = {value for key, value in event.facts.items() if key not in _WORDING}
        return not event.label and named <= known and not named.isdisjoint(theirs)

    for step in past:
        told = list(filter(public, step.events)) if step.side else []  # never a note or a ruling
        if told or step.side == sight.side:
            return told
    return []


@dataclass(frozen=True)
class ViewPlayers(Control):
    """Show the chase as the players may see it, in large type. It follows the game."""

    verb, group = "view players", "At the table"

    def run(self, chase: "Chase") -> PlayersView:
        return PlayersView(chase)
