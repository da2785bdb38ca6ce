"""The lessons and drills that ship with the package, and a learner's way through them."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypedDict

from .. import systems
from ..core.documents import MAX_CHARACTERS, by_line, read_yaml
from ..core.errors import ChaseError
from ..core.files import read_text
from ..core.guide import Drill
from ..core.history import fresh_seed
from ..core.words import listing, match
from .player import Billing, Lesson
from .progress import Progress
from .rehearsal import rehearse

QUESTIONS = 5  # in a drill


class Shipped(NamedTuple):
    rules: str
    label: str  # Lesson 3
    script: dict[str, Any]  # a drill's has no steps until it is dealt
    drill: Drill | None = None


class Row(TypedDict):
    name: str
    label: str
    title: str
    summary: str
    done: int  # in percent


@cache
def shipped() -> dict[str, Shipped]:
    """By name, in the order in which to take them. `03-hazards.yaml` is `coc7-hazards`."""
    found = {}
    for rules in systems.NAMES:
        folder = files(__package__) / "data" / rules
        for n, file in enumerate(sorted(folder.iterdir(), key=lambda file: file.name), 1):
            name = file.name.removesuffix(".yaml").partition("-")[2]
            script = read_yaml(file.read_text(encoding="utf-8"))
            found[f"{rules}-{name}"] = Shipped(rules, f"Lesson {n}", script)
        for name, drill in systems.system(rules).guide.drills.items():
            script = {"title": drill.title, "summary": "Fresh numbers each time."}
            found[f"{rules}-drill-{name}"] = Shipped(rules, "Drill", script, drill)
    return found


class Course:
    """Opens lessons, and keeps their progress in `folder`; with None, only in memory."""

    def __init__(self, folder: str | Path | None = ".") -> None:
        self.progress = Progress(folder)

    def open(self, name: str | Path, seed: int | None = None) -> Lesson:
        """A lesson by its name, or from a file. The seed fixes a drill, or a whole chase's dice."""
        if isinstance(name, Path) or name.lower().endswith((".yaml", ".yml")):
            return self._from_file(Path(name))
        lessons = shipped()
        short = [full for full in lessons if full.endswith(f"-{name.lower()}")]
        if len(short) > 1:
            raise ChaseError(f'"{name}" could be {listing(short, "or")}. Type the whole name.')
        name = short[0] if short else match(name, lessons, "lesson")
        (rules, label, script, drill), names = lessons[name], list(lessons)
        seed = fresh_seed() if seed is None else seed
        if drill:
            rng = Random(seed)
            script = {**script, "steps": [_dealt(drill, rules, rng) for _ in range(QUESTIONS)]}
        later = [n for n in names[names.index(name) + 1 :] if lessons[n].rules == rules]
        caption = f"{label} · {systems.system(rules).title}"
        billing = Billing(name, caption, name if drill else next(iter(later), ""))
        return Lesson(*rehearse({**script, "seed": seed}), billing, self.progress)

    def _from_file(self, path: Path) -> Lesson:
        text = read_text(path, MAX_CHARACTERS)
        try:
            with by_line(text):
                script, exercises = rehearse(read_yaml(text))
        except ChaseError as error:
            raise ChaseError(f"{path}: {error}") from None
        caption = f"{path.name} · {exercises[0].before.opening.system.title}"
        return Lesson(script, exercises, Billing(path.name, caption, ""), self.progress)

    def rows(self) -> list[tuple[str, list[Row]]]:
        """Each system's title, with its lessons."""
        done, found = self.progress.read(), dict[str, list[Row]]()
        for name, (rules, label, script, _) in shipped().items():
            title, summary = script["title"], script["summary"]
            row = Row(name=name, label=label, title=title, summary=summary, done=done.get(name, 0))
            found.setdefault(systems.system(rules).title, []).append(row)
        return list(found.items())

    def __repr__(self) -> str:
        lines = []
        for title, rows in self.rows():
            lines.append(title)
            for row in rows:
                done = {0: "", 100: "done"}.get(row["done"], f"{row['done']}%")
                lines.append(f"  {done:4}  {row['name']:21} {row['label']}: {row['title']}")
        return "\n".join([*lines, "Type lesson NAME to take one. Each takes a few minutes."])


def _dealt(drill: Drill, rules: str, rng: Random) -> dict[str, Any]:
    step = drill.deal(rng)
    return {**step, "scenario": {"rules": rules, **step["scenario"]}}
