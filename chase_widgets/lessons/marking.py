"""What a lesson says to a try."""

from typing import TypedDict

from ..core.board import Offer
from ..core.errors import Refusal
from ..core.view import Tone
from ..teaching.why import terms
from .rehearsal import Exercise


class Verdict(TypedDict):
    tone: Tone
    lead: str  # Not quite.
    text: str
    sum: str
    rule: str


def right(exercise: Exercise, shown: bool) -> Verdict:
    offer = exercise.options[exercise.answer].offer
    answer = (offer.title if offer else exercise.answer).rstrip(".")
    lead = f"The answer: {answer}." if shown else "Right." if offer else f"Right: {answer}."
    task = exercise.task
    return Verdict(tone="good", lead=lead, text=task.because, sum="", rule=task.rule)


def wrong(
    exercise: Exercise, tried: str, offer: Offer | None = None, refusal: Refusal | None = None
) -> Verdict:
    """The lesson's own reply, or else whatever the engine can say of that try."""
    rule, working = refusal.rule if refusal else exercise.task.rule, ""
    if refusal:
        working = f"Refused: {refusal.reason}."
    elif offer:
        working = terms(offer)
    if (option := exercise.options.get(tried)) and (reply := option.reply):
        text, working, rule = reply.say, reply.sum or working, reply.rule or rule
    elif offer:
        text = "The rules forbid that." if refusal else "That is legal, but not what was asked."
    else:
        text = f"{tried} is too {'high' if int(tried) > int(exercise.answer) else 'low'}."
    text += " Nothing has moved; have another go." if offer else ""
    return Verdict(tone="bad", lead="Not quite.", text=text, sum=working, rule=rule)
