"""The line just played, as a lesson. Its notes say what to ask and what to answer."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..chase import Chase
from ..core.actions import Action
from ..core.documents import write_yaml
from ..core.errors import ChaseError
from ..core.files import reaching, write_text
from ..core.history import Step
from ..core.referee import Order
from ..core.rulings import Note
from .rehearsal import rehearse


def export(chase: Chase, path: str | Path) -> Path:
    if Path(path).suffix.lower() not in (".yaml", ".yml"):
        raise ChaseError(
            f'A lesson is a YAML file. End its name in .yaml, as in "{Path(path).stem}.yaml".'
        )
    with chase.lock:
        root, steps = chase.game.cursor.root, _steps(chase)
    if not steps:
        raise ChaseError("There is nothing to teach yet. Play a few actions, or write a note.")
    title = " ".join(chase.title.split())[:80].lstrip("-") or "A lesson"
    scenario = {"rules": root.opening.system.name, **root.opening.scenario}
    script = {"title": title, "scenario": scenario, "steps": steps}
    rehearse(script)
    with reaching(path, "write") as file:
        if file.exists():
            raise ChaseError(f"{path} exists already. Choose another name.")
        write_text(file, write_yaml(script))
    return file


def _order(chase: Chase, step: Step) -> Order:
    order = Chase.read(chase, step.command)
    assert isinstance(order, Order)
    return order


def _note(chase: Chase, step: Step) -> str:
    command = _order(chase, step).command
    return command.text if isinstance(command, Note) else ""


def _is_choice(chase: Chase, step: Step) -> bool:
    return isinstance(_order(chase, step).command, Action) and not step.ruling


def _scripted(chase: Chase, step: Step) -> str:
    """With every die that fell."""
    order = _order(chase, step)
    if not step.rolls:
        return step.command
    return f"{order.command}{replace(order.riders, roll=','.join(map(str, step.rolls)))}"


def _steps(chase: Chase) -> list[dict[str, Any]]:
    """A note that ends in ? asks for the next action, and any other explains the step before it.

    The actions with a note, or with a noted alternative, are the questions; if there is no note
    at all, every action is one.
    """
    line = list(chase.log)
    notes = [_note(chase, step) for step in line]
    steps: list[dict[str, Any]] = []
    waiting: list[str] = []
    for n, step in enumerate(line):
        if notes[n]:
            continue
        ask = notes[n - 1] if n and notes[n - 1].endswith("?") else ""
        following = notes[n + 1 :][: next((i for i, t in enumerate(notes[n + 1 :]) if not t), None)]
        said = " ".join(text for text in following if not text.endswith("?"))
        mistakes = _mistakes(chase, step) if _is_choice(chase, step) else {}
        if _is_choice(chase, step) and (ask or said or mistakes or not any(notes)):
            task = {"play": waiting, "ask": ask or f"What should {step.who} do?"}
            task |= {"move": _scripted(chase, step), "because": said}
            steps.append(task | {"mistakes": mistakes, "rule": next(iter(step.rules), "")})
        elif said:
            steps.append({"play": [*waiting, _scripted(chase, step)], "say": said})
        else:
            waiting = [*waiting, _scripted(chase, step)]
            continue
        waiting = []
    if steps and waiting:
        steps.append({"play": waiting, "say": "This is how the chase went on."})
    opening = notes[: next((n for n, text in enumerate(notes) if not text), None)]
    if opening:
        steps.insert(0, {"say": " ".join(opening)})
    return [{key: value for key, value in task.items() if value} for task in steps]


def _mistakes(chase: Chase, step: Step) -> dict[str, str]:
    """The actions that were tried here and undone, where a note follows them."""
    assert step.parent
    children, found = chase.game.history.children, {}
    for tried in children.get(step.parent.id, ()):
        replies = [_note(chase, after) for after in children.get(tried.id, ())]
        if _is_choice(chase, tried) and (reply := next(filter(None, replies), "")):
            found[str(_order(chase, tried).command)] = reply
    found.pop(str(_order(chase, step).command), None)
    return found
