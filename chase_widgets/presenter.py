"""A chase, as things to show: the view after each step, and what a tracker asks for on demand."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from .core import dials, notation, referee
from .core.actions import Action
from .core.board import AnyBoard
from .core.referee import Pending, Riders
from .core.view import Button, Entry, Form, Frame, Notice, Prompt, Setting, Span, View
from .core.words import count, listing, match

if TYPE_CHECKING:
    from .chase import Chase

RECENT = 3


class Presenter:
    def __init__(self, chase: "Chase") -> None:
        self.chase = chase
        self._titled: tuple[object, str] = None, ""  # a setup, and its working title

    def view(self) -> View:
        chase, game = self.chase, self.chase.game
        with chase.lock:
            board, cursor = chase.board(), game.cursor
            scene, outcome = board.scene(), board.outcome
            objectives: list[Span] = [
                (text, side) for side, text in cursor.setup.objectives.items()
            ]
            frame = Frame(
                revision=chase.revision,
                title=chase.title,
                objectives=objectives,
                round=board.clock.round,
                outcome=outcome.kind if outcome else "",
                sentence=scene.sentence,
                cards=scene.cards,
                heading=scene.heading,
                subheading=scene.subheading,
                buttons=referee.buttons(board),
                prompt=_prompt(game.pending) if game.pending else None,
                log=[step.entry for step in islice(cursor.back(), RECENT)],
                steps=cursor.depth,
                table_dice=[p.name for p in board.people if game.asks(p.id)],
                can_undo=bool(cursor.parent or game.pending),
                can_redo=cursor.id in game.history.onward,
                saved=game.saving,
                notices=self.notices(board),
            )
            return View(frame, scene.map, scene.tokens)

    def working_title(self) -> str:
        """For the game master only: it may name a quarry whom the players cannot see."""
        if self._titled[0] is not (setup := self.chase.game.cursor.setup):
            names = [quarry.name for quarry in self.chase.board().side("quarry")]
            who = listing(names if len(names) < 3 else [names[0], "company"])
            self._titled = setup, f"The pursuit of {who}"
        return self._titled[1]

    def notices(self, board: AnyBoard) -> list[Notice]:
        game = self.chase.game
        problems = [*(game.autosave.problems if game.autosave else ()), game.save_error]
        notices = [Notice(text=text, tone="bad", buttons=[]) for text in problems if text]
        left = game.history.steps[game.left.step] if game.left else None
        moved_on = game.live and (board.clock.round > 1 or board.clock.over)
        if left and left.parent and left is not game.cursor and not moved_on:
            buttons = [(f"Resume at round {max(referee.board_at(left).clock.round, 1)}", "resume")]
            text = f"An earlier game is saved, {count(left.depth, 'step')} in."
            if left.opening.scenario != game.cursor.opening.scenario:
                text += " The scenario has been edited since."
                buttons.append(("Resume with the edit", "resume --carry"))
            buttons.append(("Dismiss", "resume --dismiss"))
            notices.append(Notice(text=text, tone="", buttons=buttons))
        if anchor := game.anchor:
            text = f"This is a variation. The game waits at step {anchor.depth}."
            buttons = [("Return to the game", "return"), ("Keep this line", "keep")]
            notices.append(Notice(text=text, tone="", buttons=buttons))
        if due := self.chase.autopilot.due():
            text = f"Autoplay is waiting: {due[0]} is to play."
            notices.append(Notice(text=text, tone="", buttons=[("Play on", "autoplay")]))
        return notices

    def more(self) -> list[Button]:
        """Every action that is not on the bar, refused ones too."""
        return referee.buttons(self.chase.board(), everything=True)

    def forms(self) -> list[Form]:
        """Every command. An action's form also asks who does it."""
        names = cache(self.chase.names)
        actor = next(f for f in notation.form(Riders, names)["fields"] if f["name"] == "as_")
        forms = {kind: notation.form(kind, names) for kind in self.chase.commands.values()}
        for kind, form in forms.items():
            form["fields"] += [actor] if issubclass(kind, Action) else []
        return list(forms.values())

    def spell(self, verb: str, values: Mapping[str, object]) -> str:
        """The command that a filled form stands for."""
        kind, _ = notation.find(verb, self.chase.commands)
        return notation.spell(kind, values) + str(Riders(as_=str(values.get("as_") or "")))

    def settings(self, name: str) -> list[Setting]:
        """What can be set of a person, a location, an obstacle, or the "chase"."""
        board = self.chase.board()
        name = match(name, board.names("thing"), "person or thing")
        found = dials.settings(board.dials(name))
        return (
            _headed(found, self.chase.system.headings) if name in board.names("person") else found
        )

    def log(self) -> list[Entry]:
        """The whole line, newest first."""
        return [step.entry for step in self.chase.game.cursor.back()]

    def lines(self) -> list[Entry]:
        """The last step of every line that was played, oldest first."""
        return [step.entry for step in self.chase.game.history.lines()]


def _headed(settings: list[Setting], headings: Mapping[str, Sequence[str]]) -> list[Setting]:
    """In the headings' order. A key with a capital is a skill, and goes with `skills`, by name."""
    under = {key: heading for heading, keys in headings.items() for key in keys}
    places = {key: n for n, key in enumerate(under)}

    def kind(setting: Setting) -> str:
        return "skills" if setting["key"][:1].isupper() else setting["key"]

    ordered = sorted(settings, key=lambda s: (places.get(kind(s), len(places)), s["key"]))
    return [setting | {"heading": under.get(kind(setting), "Other")} for setting in ordered]


def _prompt(pending: Pending) -> Prompt:
    wanted = pending.wanted
    shown = wanted.question.throw.weights()
    return Prompt(
        command=str(pending.order.command),
        who=wanted.who,
        dice=wanted.dice,
        purpose=wanted.purpose,
        need=wanted.need,
        low=min(shown),
        high=max(shown),
        bands=wanted.bands(),
        working=[event.working() for event in pending.table.events if event.label],
    )
