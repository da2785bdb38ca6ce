"""What a lesson says to a try."""

from typing import TypedDict

from ..core.actions import Offer
from ..core.errors import Refusal
from ..core.view import Tone
from ..core.words import capital
from ..questions.reviewing import Review
from ..render.charts import points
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
    answer = capital(offer.title if offer else exercise.answer).rstrip(".")
    lead = f"“{answer}” is the answer." if shown else "Right."
    task = exercise.task
    return Verdict(tone="good", lead=lead, text=task.because, sum="", rule=task.rule)


def reviewed(exercise: Exercise, review: Review) -> Verdict:
    """A review goes by the quarry's chance, which a pursuer wants to be low."""
    way = 1 if exercise.task.side == "quarry" else -1
    choices, luck = (points(way * swing) for swing in (review.choices, review.luck))
    said = f"Your chance: {choices} points by your choices, and {luck} by the dice."
    return Verdict(tone="", lead="It is over.", text=exercise.task.because, sum=said, rule="")


def wrong(
    exercise: Exercise, tried: str, offer: Offer | None = None, refusal: Refusal | None = None
) -> Verdict:
    """The lesson's own reply, or else whatever the engine can say of that try."""
    rule, working = refusal.rule if refusal else exercise.task.rule, ""
    if refusal:
        working = f"Refused: {refusal.reason}."
    if (option := exercise.options.get(tried)) and (reply := option.reply):
        text, working, rule = reply.say, reply.sum or working, reply.rule or rule
    elif refusal:
        text = "The rules forbid that."
    elif offer:
        text, working = "That is legal, but not what was asked.", terms(offer)
    else:
        text = f"{tried} is too {'high' if int(tried) > int(exercise.answer) else 'low'}."
    text += " Have another go." if offer else ""
    return Verdict(tone="bad", lead="Not quite.", text=text, sum=working, rule=rule)
