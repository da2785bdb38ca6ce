"""Letting a policy take some people's turns. Its steps are logged and undone like any others."""

from typing import Any

from ..controls import Dice, Reroll, Roll, Said
from ..core import policy, referee
from ..core.board import AnyBoard
from ..core.errors import ChaseError
from ..core.game import Game
from ..core.history import Step
from ..core.policy import Given, Plan
from ..core.referee import Order, Pending, Riders
from ..core.rulings import require_start

MAX_STEPS = 500  # at one go


class Played(tuple[Step | Pending | Said, ...]):
    """Several steps, the last of which may be waiting for a roll."""

    def __repr__(self) -> str:
        return "\n".join(map(repr, self))


class Autopilot:
    def __init__(self, game: Game) -> None:
        self.game = game

    @property
    def plans(self) -> dict[str, Plan]:
        return self.game.autoplay

    def plan(self, given: Given) -> Plan:
        cursor = self.game.cursor
        return policy.plan(cursor.opening.system, referee.board_at(cursor), given)

    def names(self, board: AnyBoard) -> list[str]:
        return [me.name for me in board.people if policy.plan_for(self.plans, me)]

    def dismiss(self, board: AnyBoard, key: str) -> None:
        """Whoever else was covered by the same word keeps their policy."""
        freed = [me for me in board.people if key in (me.id, me.side, policy.EVERYONE)]
        kept = {me.id: policy.plan_for(self.plans, me) for me in board.people if me not in freed}
        self.game.autoplay = {id: plan for id, plan in kept.items() if plan}

    def due(self) -> tuple[str, Plan] | None:
        """Whoever must choose now, with their policy, if one plays them."""
        if not self.plans or self.game.pending:
            return None
        board = referee.board_at(self.game.cursor)
        me = None if board.clock.over else board.decider()
        plan = me and policy.plan_for(self.plans, me)
        return (me.name, plan) if me and plan else None

    def follow(self, order: object, result: Any, clicked: bool) -> Any:
        """Play on after a new step: not after undo or redo, nor a ruling that leaves the turn."""
        new = isinstance(order, Order | Roll | Reroll | Dice) and isinstance(result, Step)
        if not new or not (due := self.due()):
            return result
        before = referee.board_at(result.parent).decider()
        if not result.who and before and before.name == due[0]:
            return result
        try:
            return Played([result, *self.play_on(clicked)])
        except ChaseError as error:
            raise ChaseError(
                f"{result.command} was played, but autoplay stopped. {error}"
            ) from None

    def play_on(self, clicked: bool = False) -> Played:
        """Until someone else must choose, or a whole round changes nothing."""
        played: list[Step | Pending] = []
        seen = set()
        while (due := self.due()) and len(played) < MAX_STEPS:
            position = frozenset(
                item for item in self.game.cursor.position.items() if item[0][1] != "round"
            )
            if (position, self.game.cursor.drawn) in seen:
                break
            seen.add((position, self.game.cursor.drawn))
            played.append(self._step(due[1], clicked))
        return Played(played)

    def play_turn(self, plan: Plan) -> Played:
        """For whoever must choose now, until that passes to someone else."""
        board = referee.board_at(self.game.cursor)
        require_start(board)
        if board.clock.over:
            raise ChaseError("The chase is over, so there is no turn to play (G5).")

        def standing() -> tuple[object, ...]:
            board = referee.board_at(self.game.cursor)
            return str(board.decider()), board.clock.round, board.clock.over, self.game.pending

        first, played = standing(), [self._step(plan)]
        while standing() == first and len(played) < MAX_STEPS:
            played.append(self._step(plan))
        return Played([*played, *self.play_on()])

    def _step(self, plan: Plan, clicked: bool = False) -> Step | Pending:
        board = referee.board_at(self.game.cursor)
        action = plan.choose(board, board.decider())
        return self.game.play(Order(action, Riders(), typed="" if clicked else "autoplay"))
