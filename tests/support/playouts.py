"""Odds the slow way, with no tables: an oracle for the engine."""

from collections import Counter, defaultdict
from itertools import permutations
from pathlib import Path
from random import Random

from chase_widgets import Chase
from chase_widgets.core import referee
from chase_widgets.core.cells import changed
from chase_widgets.core.policy import plan
from chase_widgets.core.referee import Order, Riders
from chase_widgets.core.rulings import Start

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"


def workload(name):
    return Chase.load(BENCHMARKS / "workloads" / f"{name}.yaml", seed=1)


def verdict(board):
    fates = {me.fate for me in board.side("quarry")}
    return "caught" if "caught" in fates else "escape" if fates == {"escaped"} else "undecided"


def last_boards(chase, playouts, horizon, policy="run"):
    """Where each playout stops, when every step is played as a command at the table."""
    play = plan(chase.system, chase.board(), policy).choose
    for attempt in range(1, playouts + 1):
        step = chase.game.cursor
        while True:
            board = referee.board_at(step)
            if board.clock.over or board.clock.round > chase.round + horizon:
                break
            command = play(board, board.decider()) if board.clock.started else Start()
            step = referee.play(step, Order(command, Riders(), attempt=attempt))
        yield board


def refereed(chase, playouts, horizon, policy="run"):
    """How often those playouts end each way."""
    return Counter(map(verdict, last_boards(chase, playouts, horizon, policy)))


class Script:
    """A seam that answers as it is told to, and then by `rng`; with none, it stops the step."""

    live = False

    def __init__(self, answers=(), rng=None):
        self.answers, self.rng = list(answers), rng

    def _answer(self, chances):
        if self.rng:
            return self.rng.choices(list(chances), list(chances.values()))[0]
        if not self.answers:
            raise Branch(chances)
        return self.answers.pop(0)

    def roll(self, question, *_):
        return self._answer(question.chances())

    def lots(self, pieces, _):
        orders = list(permutations(range(len(pieces))))
        return [pieces[n] for n in self._answer(dict.fromkeys(orders, 1 / len(orders)))]

    def report(self, *_):
        pass


class Branch(Exception):
    pass


def take_step(board, choose):
    if board.clock.started:
        me = board.decider()
        choose(board, me).perform(board, me)
    else:
        Start().play(board)
    board.resolve()
    board.proceed()
    board.resolve()


def played(chase, playouts, horizon, policy="run"):
    """As `refereed`, but on one board and with no log, which is much faster."""
    step, rng, ends = chase.game.cursor, Random(1), Counter()
    last, play = chase.round + horizon, chase.system.policies[policy]
    for _ in range(playouts):
        board = chase.system.board(step.setup, step.position, Script(rng=rng))
        while not board.clock.over and board.clock.round <= last:
            take_step(board, play)
        ends[verdict(board)] += 1
    return ends


def successors(chase, position, choose):
    """Each position after one step, with its chance. The round is not kept."""
    waiting = [((), 1.0)]
    while waiting:
        answers, chance = waiting.pop()
        board = chase.system.board(chase.game.cursor.setup, dict(position), Script(answers))
        try:
            take_step(board, choose)
        except Branch as branch:
            waiting += [((*answers, a), chance * p) for a, p in branch.args[0].items()]
        else:
            board.clock.round = 0
            yield frozenset(changed(dict(position), board.cells.changes()).items()), chance


def enumerated(chase, measure=verdict, policy="run"):
    """The chance of each answer of `measure` at the end, from every whole position and roll."""
    step, play = chase.game.cursor, chase.system.policies.get(policy, policy)
    live, ends, known = {frozenset(step.position.items()): 1.0}, Counter(), {}
    while sum(live.values()) > 1e-12:
        before, live = live, defaultdict(float)
        for position, chance in before.items():
            if position not in known:
                board = chase.system.board(step.setup, dict(position))
                over = board.clock.over
                known[position] = (
                    (measure(board),) if over else [*successors(chase, position, play)]
                )
            if isinstance(known[position], tuple):
                ends[known[position][0]] += chance
                continue
            for after, p in known[position]:
                live[after] += chance * p
    return ends
