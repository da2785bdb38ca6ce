"""What to show. Systems fill these in; `render` and the tracker draw them, and know no rules.

The map is made of tuples, so that it can be compared and its drawing cached. The rest is JSON.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, NotRequired, TypedDict

Side = Literal["quarry", "pursuer"]
Tone = Literal["", "quarry", "pursuer", "good", "bad"]
Body = Literal["car", "cycle", "mount"]  # how a vehicle is drawn
Span = tuple[str, Tone]  # a run of a sentence


class Stop(NamedTuple):
    """A location, or a point on a gauge."""

    id: str
    name: str  # as commands take it
    label: str  # written below it
    safe: bool = False
    figure: str = ""  # a large number above the label
    note: str = ""  # small print, such as a parked vehicle
    tone: Tone = ""
    quiet: bool = False  # no words: those of the stop below it, with the same figure, serve


class Arrow(NamedTuple):
    """Where an action would take someone, drawn while it is being considered."""

    start: str  # a stop's id
    end: str
    text: str  # +2 if it succeeds


class Mark(NamedTuple):
    """An obstacle, drawn on its link."""

    kind: Literal["hazard", "barrier", "cleared"]
    name: str
    detail: str  # DEX · Regular · 1D3
    corner: str = ""  # 10/10 HP
    hidden: bool = False  # from the players


class Link(NamedTuple):
    """What lies between two neighbouring stops."""

    style: Literal["plain", "foot", "faint", "filled"] = "plain"
    mark: Mark | None = None


class Line(NamedTuple):
    """Stops from left to right, by id, with a link between each two.

    A line that begins on a stop of an earlier line is a fork, and may end on one too. A line
    that shares no stop is a lane of its own.
    """

    stops: tuple[str, ...]
    links: tuple[Link, ...]
    open: bool = False  # the known route ends here, and a stop can be added


class Shortcut(NamedTuple):
    """A command's form, opened from something on the board.

    The values "{name}", "{from}" and "{to}" stand for the name of what was clicked or dragged,
    and for the names of a link's two stops. For a drop, "{to}" is the stop dropped on.
    """

    on: Literal["stop", "link", "mark", "token", "end", "drop"]
    label: str
    command: str
    values: tuple[tuple[str, str], ...] = ()
    asks: bool = True  # False: run it at once


class Map(NamedTuple):
    stops: tuple[Stop, ...]
    lines: tuple[Line, ...]
    shortcuts: tuple[Shortcut, ...] = ()


class Token(NamedTuple):
    id: str
    name: str
    initials: str
    side: Side
    stop: str
    active: bool = False
    state: Literal["", "out", "down", "hidden", "waiting"] = ""
    vehicle: str = ""  # tokens with the same one are drawn in it together, the driver first
    body: Body = "car"


class Meter(TypedDict):
    """Hit points as a bar (10/12 HP), or Exhaustion as boxes."""

    style: Literal["bar", "boxes"]
    label: str
    value: int
    max: int


class Card(TypedDict):
    """A person's place in the turn order; or, with no side, a thing such as the terrain."""

    name: str
    initials: str
    side: Side | None
    active: bool
    out: bool
    corner: str  # DEX 65
    pips: tuple[int, int, int]  # actions in hand, spent, owed
    status: str  # 2 actions left
    vehicle: NotRequired[str]  # Build 5
    tone: Tone
    meter: Meter | None
    assumed: str  # the numbers that nobody stated (D6): STR, SIZ


class Rows(TypedDict):
    """How to edit a value that holds named things, each with its figures."""

    noun: str  # for one of them
    labels: Mapping[str, str]  # of the figures whose keys do not say enough


class Setting(TypedDict):
    """A value that `set NAME KEY VALUE` changes."""

    key: str
    value: str
    heading: NotRequired[str]  # a person has enough to need them
    rows: NotRequired[tuple[Rows, Mapping[str, object]]]  # with the things themselves
    assumed: bool
    choices: list[str]
    example: str
    prose: bool


class Button(TypedDict):
    command: str
    title: str  # Cross with caution
    terms: str  # beside the title: +4 vs TN 12
    detail: str  # DEX 65, one bonus die
    cost: int | None  # in actions; None where the system counts none
    chance: float | None  # None: no roll
    arrow: Arrow | None
    refusal: str  # why the rules forbid it; it can still be forced
    rule: str
    rank: Literal["primary", "bar", "link", "more"]  # link: a quiet button, such as End turn
    asks: bool  # `command` names a form to open


class Field(TypedDict):
    name: str
    label: str
    help: str
    kind: Literal["text", "number", "flag", "choice"]
    choices: list[str]  # for text, only suggestions
    required: bool


class Form(TypedDict):
    """A command, to be filled in."""

    command: str
    help: str
    group: str
    fields: list[Field]


class Working(TypedDict):
    """One piece of a step's arithmetic: Damage 1D3 [2] HP 12 − 2 = 10."""

    label: str
    roll: int | None
    text: str
    tone: Tone
    rule: str


class Entry(TypedDict):
    """A step in the log."""

    id: str  # `goto ID` returns to it
    round: int
    side: Side | None
    text: str
    working: list[Working]
    rules: list[str]
    command: str  # would repeat it
    ruling: bool


class Band(TypedDict):
    """A run of readings with the same meaning: 1 to 13 is an Extreme success."""

    low: int
    high: int
    text: str
    tone: Tone


class Prompt(TypedDict):
    """The roll that a step waits for: `roll N`, a bare `roll`, or `cancel`."""

    command: str
    who: str
    dice: str  # 1D100 with one bonus die
    purpose: str  # DEX
    need: str  # 65 or less
    low: int
    high: int
    bands: list[Band]  # empty for a plain total
    working: list[Working]  # the step so far


class Notice(TypedDict):
    """A banner: an earlier game to resume, or a save that failed."""

    text: str
    tone: Tone
    buttons: list[tuple[str, str]]  # label, command


class Stage(TypedDict):
    """A part of a step, in step mode."""

    name: str  # Declare, Roll, Read or Pay
    text: str
    roll: int | None
    tone: Tone
    rule: str


class Staging(TypedDict):
    stages: list[Stage]  # of one step, as far as they have been shown
    step: int  # its number in the log
    of: int  # the stages that it has
    back: bool  # whether there is a stage to go to
    forward: bool


class Scene(NamedTuple):
    """A system's picture of a position."""

    sentence: list[Span]  # G4
    map: Map
    tokens: tuple[Token, ...]
    cards: list[Card]
    heading: str  # Vera's turn
    subheading: str  # 2 actions = 1 + MOV 8 − 7 (Jonah, the slowest)


class Sight(NamedTuple):
    """A system's picture of a position, as the players may see it."""

    side: Side  # theirs
    people: list[str]  # they, and the others in view, in turn order
    sentence: list[Span]  # empty if no opponent is in view
    map: Map
    tokens: tuple[Token, ...]
    cards: list[Card]  # their own, and any for things
    names: list[str]  # of what else they know, and may be told of


BEYOND = Stop("beyond", "", "Out of sight")


class Showing(NamedTuple):
    """All that the players' view holds."""

    title: str
    objective: str
    round: int
    sentence: list[Span]
    board: tuple[Map, tuple[Token, ...]]
    cards: list[Card]
    call: str  # Vera to play
    news: str  # what last happened to them
    rolls: list[tuple[str, int, Tone]]  # their own dice in it: DEX, 81


class Frame(TypedDict):
    """Everything around the board."""

    revision: int
    title: str
    objectives: list[Span]
    round: int  # 0 before the start
    outcome: str  # empty while running; else escaped, caught, mixed or ended
    sentence: list[Span]
    cards: list[Card]
    heading: str
    subheading: str
    buttons: list[Button]  # the few that matter now
    prompt: Prompt | None
    log: list[Entry]  # the latest few, newest first
    steps: int  # in the whole log
    table_dice: list[str]  # the people who roll their own
    can_undo: bool
    can_redo: bool
    saved: bool  # whether steps are being autosaved
    notices: list[Notice]
    coach: NotRequired[list[tuple[str, str]]]  # advice, and its rule
    staging: NotRequired[Staging]
    lesson: NotRequired[Mapping[str, object]]  # see lessons/page.py


class View(NamedTuple):
    frame: Frame
    map: Map
    tokens: tuple[Token, ...]
