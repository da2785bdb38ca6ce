"""A lesson as a teacher writes it."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ..core.scenario import AnyCase, Model, Name, Number, Text, invalid

MAX_STEPS = 100

_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
Commands = Annotated[tuple[str, ...], _OneOrMore, Field(max_length=200)]


class Reply(Model):
    """What to say to one particular mistake."""

    say: Text
    sum: Text = ""
    rule: str = ""  # if it is not the step's

    @classmethod
    def expand(cls, data: Any) -> Any:
        return data if isinstance(data, Mapping | Reply) else {"say": data}


class Task(Model):
    """A step. It asks for a `move` or an `answer`, hands over a `side`, or only has its say."""

    scenario: dict[str, Any] | None = None  # begins a new chase
    play: Commands = ()  # before the question
    say: Text = ""
    ask: Text = ""

    move: str = ""
    conceal: Annotated[Literal["", "cost", "chance"], AnyCase] = ""
    answer: Annotated[str, Field(max_length=120)] = ""
    fact: str = ""  # where the engine holds the answer
    side: Annotated[Literal["", "quarry", "pursuers"], AnyCase] = ""
    policy: str = ""  # plays the other side

    mistakes: Annotated[dict[str, Reply], Field(max_length=8)] = Field(default_factory=dict)
    hints: Annotated[tuple[Text, ...], _OneOrMore, Field(max_length=5)] = ()
    then: Commands = ()  # after the right answer
    check: Annotated[dict[str, Any], Field(max_length=20)] = Field(default_factory=dict)
    because: Text = ""
    rule: str = ""

    @model_validator(mode="after")
    def _one_question(self) -> Self:
        kinds = sum(map(bool, (self.move, self.answer or self.fact, self.side)))
        if kinds > 1:
            raise invalid("A step has only one of move, answer and side. Make it two steps.")
        if kinds and not self.ask:
            raise invalid('"ask" is missing. Add the question.')
        if not kinds and (self.ask or self.mistakes or self.hints or self.then):
            raise invalid("A question needs its move, or its answer. Add one.")
        if not kinds and not self.say:
            raise invalid('This step says nothing. Add "say", or a question.')
        if self.side and (self.mistakes or self.then or self.check):
            raise invalid("A chase that is played freely has no mistakes, then or check.")
        return self


class Script(Model):
    title: Name
    summary: Text = ""
    seed: Number = 0  # for any roll that the commands leave out
    scenario: dict[str, Any] | None = None
    steps: Annotated[tuple[Task, ...], Field(min_length=1, max_length=MAX_STEPS)]
