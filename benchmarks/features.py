"""Time every feature through Python, a magic and a click, at the usual size and ten times it.

Run `python benchmarks/features.py [SEED]`, with the `test` extra installed. It prints Markdown.
The chases are dealt at random from the seed. docs/benchmarks.md has the method.
"""

import base64
import contextlib
import json
import secrets
import signal
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
import shells

from chase_widgets import Chase, read_sheets
from chase_widgets.core import policy
from chase_widgets.lessons import Course
from chase_widgets.tracker import Lectern, Tracker

PEOPLE, LOCATIONS, STEPS, QUESTIONS = 4, 10, 40, 5  # the usual size
SCALES, DEALS, REPEATS = (1, 10), 3, 9
PATIENCE = 4  # seconds of processor time for the odds
SKILLS = ["DEX", "Climb", "Jump", "Hard STR"]


# What is dealt. `tag` goes into every name, so that no cache knows it from an earlier run.


def scenario(rng, rules, scale, tag):
    def sheet():
        if rules == "lead":
            return {key: rng.randint(0, 3) for key in ("forma", "anima", "umbra", "initiative")}
        return {"mov": rng.randint(7, 9)} | {k: rng.randint(30, 80) for k in ("dex", "con", "str")}

    written = {"rules": rules}
    for side in ("quarry", "pursuers"):
        written[side] = {f"{side} {tag} {n}": sheet() for n in range(PEOPLE * scale // 2)}
    if rules == "lead":
        return written | {"terrain": rng.choice(["open plains", "urban streets", "rooftops"])}
    places, route = [f"place {tag} {n}" for n in range(LOCATIONS * scale)], []
    for place in places[:-1]:
        kind = rng.choice([{"hazard": "ice", "damage": "1D3"}, {"barrier": "gate", "hp": 8}])
        route += [place, *[kind | {"skill": rng.choice(SKILLS)}] * (rng.random() < 0.3)]
    forks = rng.sample(range(len(places) - 3), scale)
    return written | {
        "outrun": False,
        "route": [*route, {"location": places[-1], "safe": True}],
        "branches": [[places[n], f"detour {n}", places[n + 2]] for n in forks],
    }


def as_yaml(written):
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in written.items())


def roster(rng, scale):
    rows = (
        ",".join([f"Extra {n}", *(str(rng.randint(30, 80)) for _ in range(6))])
        for n in range(PEOPLE * scale)
    )
    return "\n".join(["Name,STR,CON,SIZ,DEX,Climb,Dodge", *rows])


def lesson(rng, rules, scale, tag):
    def question():
        asked = {"ask": "Which round is it?", "answer": "1", "fact": "round", "then": "start"}
        return {"scenario": scenario(rng, rules, 1, tag), **asked, "because": "It has just begun."}

    steps = [question() for _ in range(QUESTIONS * scale)]
    return as_yaml({"title": "Rounds", "scenario": steps[0]["scenario"], "steps": steps})


def any_step(rng, chase):
    """Mostly what a sensible player would do, and now and then anything at all."""
    board = chase.board()
    if chase.outcome:
        return "reopen"
    if rng.random() < 0.2:
        return str(rng.choice(chase.legal_actions))
    return str(chase.system.policies[policy.DEFAULT](board, board.decider()))


# The three ways in.


class Python:
    def __init__(self, user):
        self.user = user

    def load(self, name, text):
        self.chase = Chase.from_yaml(text, 1, name)

    def do(self, command):
        return self.chase.do(command)

    def actions(self):
        return self.chase.legal_actions

    def draw(self):
        return self.chase._repr_html_()

    def bring(self, path):
        return read_sheets(path)

    def learn(self, path):
        self.chase = Course(None).open(path)

    def odds(self):
        return self.chase.odds()


class Magic(Python):
    """Whole cells in a real IPython shell, with the chase's tracker open."""

    def load(self, name, text):
        self.user.run(f"%%chase {name} --seed 1\n{text}")
        self.chase = self.user[name]

    def do(self, command):
        self.user.run(f"%chase {command}")

    def actions(self):
        self.do("actions")

    def draw(self):
        self.do("")

    def bring(self, path):
        self.do(f"join {path}")

    def learn(self, path):
        self.do(f"lesson {path}")

    def odds(self):
        self.do("odds")


class Click(Python):
    """The kernel's share, from message to reply. clicks.py times the whole way round."""

    def load(self, name, text):
        super().load(name, text)
        self.draw()

    def send(self, **message):
        replies = []
        self.tracker.send = replies.append
        self.tracker._handle_custom_msg({"revision": self.tracker._revision, **message}, [])
        assert not replies[0].keys() & {"error", "stale"}, replies
        return replies[0].get("answer")

    def do(self, command):
        self.send(command=command)

    def actions(self):
        self.send(ask="more")

    def draw(self):
        if hasattr(self, "tracker"):
            self.tracker.close()
        self.tracker = Tracker(self.chase)

    def bring(self, path):
        data = base64.b64encode(Path(path).read_bytes()).decode()
        self.send(read={"name": path, "data": data})

    def learn(self, path):
        self.tracker = Lectern(Course(None))
        self.send(lesson=path)

    def odds(self):
        """Until the panel shows a first figure."""
        asked = {"odds": "view", "policy": policy.DEFAULT, "method": "", "styled": True, "asked": 1}
        while "gauge" not in self.send(**asked, brief=False)["parts"]:
            pass


WAYS = (Python, Magic, Click)


def give_up(*_):
    raise KeyboardInterrupt


def session(way, rules, scale, seed, tag, slow):
    """Use every feature once, or a few times. Yields its name and the milliseconds of each use."""
    rng = Random(f"{seed}/{rules}/{scale}")
    name, text = f"game_{tag}", as_yaml(scenario(rng, rules, scale, tag))

    def timed(use, *args):
        start = time.process_time()
        use(*args)
        return 1000 * (time.process_time() - start)

    def resume():
        way.load(name, text)
        way.do("resume")

    def take(path):
        way.learn(path)
        for n in range(QUESTIONS * scale):
            for command in ["next"] * bool(n) + ["answer 1"]:
                way.do(command)

    yield "load", timed(way.load, name, text)
    way.do("start")
    yield "drawing", timed(way.draw)
    if slow:
        signal.setitimer(signal.ITIMER_PROF, PATIENCE, 1)  # again, if a finalizer swallows it
        start = time.process_time()
        try:
            spent = timed(way.odds)
        except (KeyboardInterrupt, AssertionError):  # the latter, from a cell that was stopped
            assert time.process_time() - start > PATIENCE / 2, "the odds failed"
            spent = float("inf")
        signal.setitimer(signal.ITIMER_PROF, 0)
        yield "odds", spent
    watchers, way.chase._watchers = way.chase._watchers, []  # nobody waits for these steps
    for _ in range(STEPS * scale):
        way.chase.do(any_step(rng, way.chase), clicked=True)
    way.chase._watchers = watchers
    way.do("note on the clock")
    for _ in range(REPEATS):
        while way.chase.outcome:
            way.do("undo")
        yield "legal actions", timed(way.actions)
        yield "step", timed(way.do, any_step(rng, way.chase))
    for _ in range(REPEATS):
        yield "undo", timed(way.do, "undo")
    yield "save", timed(way.do, f"save {name}.json")
    yield "resume", timed(resume)
    yield "export (recap)", timed(way.do, "export recap")
    if slow:
        yield "export (page)", timed(way.do, "export page")
    if rules == "coc7":
        Path("cast.csv").write_text(roster(rng, scale))
        way.do("undo --all")
        yield "import", timed(way.bring, "cast.csv")
    Path("lesson.yaml").write_text(lesson(rng, rules, scale, tag))
    yield "a whole lesson", timed(take, "lesson.yaml")


def loading_the_extension():
    code = (
        "import time, IPython; shell = IPython.InteractiveShell(); start = time.process_time();"
        "shell.run_line_magic('load_ext', 'chase_widgets'); print(time.process_time() - start)"
    )
    runs = (subprocess.check_output([sys.executable, "-c", code]) for _ in range(3))
    return 1000 * min(map(float, runs))


def figure(ms):
    return f"over {1000 * PATIENCE:,}" if ms == float("inf") else f"{ms:,.{1 if ms < 20 else 0}f}"


def main(seed):
    signal.signal(signal.SIGPROF, give_up)
    times, rows, tags = defaultdict(list), {}, (f"t{n}" for n in range(10**6))
    with shells.user(Path()) as user:
        for rules in ("coc7", "lead"):
            for kind in WAYS:
                list(session(kind(user), rules, 1, "imports", next(tags), slow=True))
                for scale, deal in ((scale, deal) for scale in SCALES for deal in range(DEALS)):
                    slow = scale == 1 or not deal  # the odds and the page, once when large
                    for feature, ms in session(
                        kind(user), rules, scale, seed + deal, next(tags), slow
                    ):
                        rows[rules, feature] = None
                        times[rules, feature, kind, scale].append(ms)
    print(f"Milliseconds of processor time: usual size → ten times it (growth). Seed {seed}.\n")
    print("| Rules | Feature | Python | Magic | Click |\n|---|---|---|---|---|")
    for rules, feature in rows:
        pairs = ([median(times[rules, feature, kind, s]) for s in SCALES] for kind in WAYS)
        cells = (
            f"{figure(a)} → {figure(b)}" + (f" ({b / a:.1f}×)" if b < float("inf") else "")
            for a, b in pairs
        )
        print(f"| {rules} | {feature} | {' | '.join(cells)} |")
    print(f"\n`%load_ext chase_widgets` takes {loading_the_extension():.0f} ms.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main(int(sys.argv[1]) if sys.argv[1:] else secrets.randbelow(10**6))
