"""`why`: a rule in its one text, worked with the numbers of this chase."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from .. import systems
from ..core import notation, referee
from ..core.actions import Action, Offer
from ..core.board import AnyBoard
from ..core.errors import ChaseError
from ..core.guide import Derived
from ..core.history import Step
from ..core.referee import Riders
from ..core.rulebook import Rule, rulebook
from ..core.words import count, match, percent, suggestion

if TYPE_CHECKING:
    from ..chase import Chase

EXAMPLES = 3  # of each kind, under one rule
RECALL = 200  # steps, in which to look for a rule at work


def why(chase: "Chase", topic: str) -> str:
    """Of a step, a person's numbers, an action, or else the rules that a word finds."""
    book, cursor, board = rulebook(chase.system.package), chase.game.cursor, chase.board()
    first, _, rest = topic.replace('"', "").partition(" ")
    if not topic:
        if not cursor.parent:
            raise ChaseError("Nothing has happened yet. Name a rule, as in why G2.")
        return _of_step(cursor, book)
    if first.casefold() == "step" and rest:
        return _of_step(chase.game.step(rest), book)
    if numbers := _numbers(chase, board, topic.replace('"', "")):
        return _paragraphs(
            _worked(book[id], [f"{n.name}: {n.working}" for n in numbers if n.rule == id])
            for id in dict.fromkeys(number.rule for number in numbers)
        )
    verdict, ids = _of_action(chase, board, topic)
    ids += _look_up(topic, book, required=not ids)
    rules = (_worked(book[id], list(_at_work(chase, board, id))) for id in dict.fromkeys(ids))
    return _paragraphs([verdict, *rules])


def in_any_rulebook(topic: str) -> str:
    """With no chase, there are no numbers to work, and no system to prefer."""
    if not topic:
        raise ChaseError("There is no chase to explain yet. Name a rule, as in why caution.")
    packages = (systems.system(name).package for name in systems.NAMES)
    book = {id: rule for package in packages for id, rule in rulebook(package).items()}
    return _paragraphs(str(book[id]) for id in dict.fromkeys(_look_up(topic, book, required=True)))


def _paragraphs(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))


def _worked(rule: Rule, examples: Sequence[str]) -> str:
    return "\n".join([str(rule), *(f"Here: {example}" for example in examples)])


def _of_step(step: Step, book: Mapping[str, Rule]) -> str:
    head = f"Step {step.depth}: {step.command}\n{step.text}"
    ids = dict.fromkeys([*step.rules, *["G1"] * step.ruling])
    return _paragraphs([head, *(_worked(book[id], _events(step, id)) for id in ids if id in book)])


def _events(step: Step, rule: str) -> list[str]:
    """The sums, which say more than the story does; or else the story."""
    events = [event for event in step.events if event.rule == rule]
    return [str(event) for event in [e for e in events if e.label] or events]


def _numbers(chase: "Chase", board: AnyBoard, topic: str) -> list[Derived]:
    """`why Vera`, or `why Vera actions`."""
    for person in sorted(board.people, key=lambda person: -len(person.name)):
        if f"{topic} ".casefold().startswith(f"{person.name} ".casefold()):
            numbers = {n.name: n for n in chase.system.guide.derive(board, person)}
            if key := topic[len(person.name) :].strip():
                numbers = {key: numbers[match(key, numbers, f"derived number of {person} called")]}
            return [n._replace(name=f"{person}'s {n.name}") for n in numbers.values()]
    return []


def _of_action(chase: "Chase", board: AnyBoard, text: str) -> tuple[str, list[str]]:
    """How an action stands for whoever must choose, and the rules that say so."""
    with suppress(ChaseError):  # it is no command, then
        kind, rest = notation.find(text, chase.commands)
        if issubclass(kind, Action) and text.lower() not in notation.other_verbs(kind):
            action = notation.parse(kind, rest, Riders)[0].named(board.names)
            me = referee.chooser(board)
            if not (weighed := referee.weigh(board, me, action) if me else None):
                return "", [action.rule]
            _, offer, refusal = weighed
            if refusal:
                return f"{offer} is refused for {me}\n{refusal}", [refusal.rule, action.rule]
            return f"{offer} is open to {me}\n{terms(offer)}.", [action.rule]
    return "", []


def terms(offer: Offer) -> str:
    """Cross with caution (DEX 65, one bonus die; 2 actions; 88%)."""
    cost = count(offer.cost, "action") if offer.cost else ""
    chance = "" if offer.chance is None else percent(offer.chance)
    facts = "; ".join(filter(None, (offer.terms, offer.detail, cost, chance)))
    return f"{offer.title} ({facts})" if facts else offer.title


def _look_up(topic: str, book: Mapping[str, Rule], required: bool) -> list[str]:
    index: dict[str, list[str]] = {}
    for rule in book.values():
        for key in (rule.id, rule.title, *rule.topics):
            index.setdefault(key.casefold(), []).append(rule.id)
    wanted = topic.casefold().strip('"? ')
    keys = [wanted] if wanted in index else wanted.replace(",", " ").replace("--", "").split()
    if not required:  # an action's words: `move --caution 2` is also about caution
        keys = [key for key in keys if key in index]
    elif not keys or not all(key in index for key in keys):
        keys = [key for key in index if wanted and wanted in key] or [k for k in keys if k in index]
        if not keys:
            raise ChaseError(f'No rule is about "{topic}". {suggestion(topic, index)}')
    return [id for key in keys for id in index[key]]


def _at_work(chase: "Chase", board: AnyBoard, rule: str) -> Iterator[str]:
    """The numbers that a rule sets now, or else its last use; and the actions under it."""
    derive = chase.system.guide.derive
    numbers = [
        f"{person}'s {number.name}: {number.working}"
        for person in board.people
        for number in derive(board, person)
        if number.rule == rule
    ]
    used = (step for step in islice(chase.game.cursor.back(), RECALL) if rule in step.rules)
    if not numbers and (step := next(used, None)):
        numbers = [f"in step {step.depth}, {event}" for event in _events(step, rule)]
    yield from numbers[: 2 * EXAMPLES]
    options = {f"--{topic}" for topic in rulebook(chase.system.package)[rule].topics}
    offers = (
        offer
        for action, offer in referee.legal(board).items()
        if (action.rule == rule and offer.chance is not None)
        or options.intersection(offer.command.split())
    )
    yield from (f"{terms(offer)}, typed as {offer}" for offer in islice(offers, EXAMPLES))
