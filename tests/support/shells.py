"""A real IPython shell, driven as a user drives it."""

from contextlib import contextmanager
from types import SimpleNamespace

from IPython.core.completer import provisionalcompleter
from IPython.core.interactiveshell import InteractiveShell
from IPython.terminal.interactiveshell import TerminalInteractiveShell
from IPython.utils.capture import capture_output
from ipywidgets import widget_serialization
from traitlets.config import Config

WIDGET = "application/vnd.jupyter.widget-view+json"

HOTEL = """\
quarry:
  Vera: {mov: 8, dex: 65, con: 55, hp: 11}
pursuers:
  Cultist: {mov: 8, dex: 50, con: 60, hp: 12}
route:
  - foyer
  - service corridor
  - kitchen
  - {hazard: wet tiles, skill: DEX, damage: 1D3}
  - back stairs
  - alley
  - {location: parked sedan, safe: true}
"""


class User:
    def __init__(self, shell):
        self.shell = shell

    def __getitem__(self, variable):
        return self.shell.user_ns[variable]

    def attempt(self, cell, id=None):
        with capture_output() as captured:
            result = self.shell.run_cell(cell, store_history=True, cell_id=id)
        return SimpleNamespace(
            out=captured.stdout,
            err=captured.stderr,
            shown=[output.data for output in captured.outputs],
            error=result.error_before_exec or result.error_in_exec,
        )

    def run(self, cell, id=None):
        ran = self.attempt(cell, id)
        assert not ran.error, ran.err + ran.out
        return ran

    def refused(self, cell):
        """The message, which must be all that the cell shows."""
        ran = self.attempt(cell)
        assert ran.err == f"UsageError: {ran.error}\n", ran.out
        assert (ran.out, ran.shown) == ("", [])
        return str(ran.error)

    def model(self, cell):
        """The id of the one widget that the cell shows."""
        (shown,) = self.run(cell).shown
        return shown[WIDGET]["model_id"]

    def widget(self, model):
        return widget_serialization["from_json"](f"IPY_MODEL_{model}", None)

    def tab(self, line):
        """The line as each completion would leave it."""
        with provisionalcompleter():
            found = self.shell.Completer.completions(line, len(line))
            return [line[: item.start] + item.text for item in found]


@contextmanager
def user(folder, terminal=False):
    config = Config({"HistoryManager": {"enabled": False}, "Completer": {"use_jedi": False}})
    config.InteractiveShell.colors = "nocolor"
    config.TerminalInteractiveShell.simple_prompt = True
    kind = TerminalInteractiveShell if terminal else InteractiveShell
    shell = kind.instance(config=config, ipython_dir=str(folder))
    try:
        typist = User(shell)
        typist.run("%load_ext chase_widgets")
        yield typist
    finally:
        shelf = shell.meta["chase_widgets"]
        for tracker in (*shelf.trackers.values(), *shelf.projectors.values()):
            tracker.close()
        shell.cleanup()
        kind.clear_instance()
