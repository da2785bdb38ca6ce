"""A cell that is run 200 times leaves no more behind than one that is run twice."""

import gc
import io
import subprocess
import sys
from collections import Counter

import pytest
import shells
from filelock import BaseFileLock
from ipywidgets import Widget

from chase_widgets import Chase
from chase_widgets.core.history import Step

CELLS = {
    "scenario": [f"%%chase hotel --seed 7\n{shells.HOTEL}", "%chase start\n%chase view players"],
    "names": ["%chase new Vera --from Cultist\n%chase start"],
    "python": ["from chase_widgets import Chase\ndisplay(Chase.new('Vera', 'Dog', name='yard'))"],
    "lesson": ["%chase lesson speed"],
}


def census():
    gc.collect()
    kinds = (Widget, Chase, Step, BaseFileLock, io.FileIO)
    types = [type(thing) for thing in gc.get_objects()]
    return Counter(kind.__name__ for kind in types if issubclass(kind, kinds))


@pytest.mark.parametrize("kind", CELLS)
def test_running_a_cell_again_and_again_leaks_nothing(user, kind):
    def run(times):
        for cell in CELLS[kind] * times:
            user.run(cell, id=cell)
        return census()

    assert run(2) == run(198)


def test_a_tracker_lives_while_any_cell_shows_it(user):
    user.run("from chase_widgets import Chase\nyard = Chase.new('Vera', 'Dog')")
    (shown,) = user.run("display(yard)", id="one").shown
    tracker = user.widget(shown[shells.WIDGET]["model_id"])
    user.run("display(yard)", id="two")
    user.run("pass", id="one")
    assert tracker.chase is user["yard"]
    user.run("pass", id="two")
    assert not tracker.comm


def test_a_first_tracker_waits_for_nothing_that_it_does_not_use():
    code = (
        "import sys; from IPython import InteractiveShell; shell = InteractiveShell.instance()\n"
        "shell.display_formatter.active_types = ['text/plain', 'text/html']\n"
        "shell.run_cell('%load_ext chase_widgets'); shell.run_cell('%chase new A --from B')\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "chase_widgets.tracker" in loaded
    ours = {f"chase_widgets.{name}" for name in ("analysis", "lead", "lessons", "sheets")}
    assert not loaded & {*ours, "filelock", "numpy"}
