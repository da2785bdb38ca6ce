"""Whether the coach and step mode are on, and what they add to a chase's view."""

from typing import TYPE_CHECKING

from ..core import referee
from ..core.guide import Advice
from ..core.history import Step
from ..core.view import Staging, View
from ..render.text import coach_lines, stage_line
from .stages import Place, stages

if TYPE_CHECKING:
    from ..chase import Chase


class Aids:
    def __init__(self, chase: "Chase") -> None:
        self.chase = chase
        self.coaching = self.stepping = False
        self.seen: list[Place] = []  # the latest, and that of a game which waits on a variation

    @property
    def key(self) -> tuple[object, ...]:
        """Differs whenever the view does."""
        return self.coaching, self.stepping, self.place

    @property
    def place(self) -> Place | None:
        """In step mode, the stage on show. A new step begins at its first."""
        return None if self.chase.game.pending else self.place_at(self.chase.game.cursor)

    def place_at(self, end: Step) -> Place | None:
        if not self.stepping or not end.parent:
            return None
        return next((place for place in self.seen if place.end is end), Place(end, end, 0))

    def show(self, place: Place | None) -> None:
        kept = [old for old in self.seen if old.end is self.chase.game.anchor]
        self.stepping, self.seen = True, [*filter(None, [place]), *kept[:1]]

    def advice(self) -> list[Advice]:
        """The checklist's next item, and then whatever applies now."""
        guide, board = self.chase.system.guide, self.chase.board()
        return [guide.checklist[guide.due(board)], *guide.advise(board, self.chase.game.cursor)]

    def stage(self) -> str:
        """The one on show, in words."""
        place = self.place
        return stage_line(stages(place.step)[place.nth]) if place else ""

    def remarks(self) -> list[str]:
        """The coach's, if it is on."""
        return coach_lines(self.advice()) if self.coaching else []

    def dress(self, view: View) -> View:
        frame, place = view.frame, self.place
        if self.stepping:
            frame["staging"] = Staging(stages=[], step=0, of=0, back=False, forward=False)
        if place:
            told = stages(place.step)
            frame["staging"] = Staging(
                stages=told[: place.nth + 1],
                step=place.step.depth,
                of=len(told),
                back=not place.first,
                forward=not place.last,
            )
        if place and not place.last:  # nothing may give away what is still to be told
            board = referee.board_at(place.position)
            scene = board.scene()
            frame["sentence"], frame["cards"] = scene.sentence, scene.cards
            frame["heading"], frame["subheading"] = scene.heading, scene.subheading
            frame["round"], frame["outcome"] = board.clock.round, ""
            frame["buttons"], frame["log"] = [], []
            return View(frame, scene.map._replace(shortcuts=()), scene.tokens)
        if self.coaching:
            frame["coach"] = [(text, rule) for text, rule in self.advice()]
        return view
