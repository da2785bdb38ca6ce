"""`%chase` and `%%chase`: the only code that imports IPython."""

from IPython.core.interactiveshell import InteractiveShell

from ..chase import Chase
from ..players import PlayersView
from .completion import matcher
from .magic import ChaseMagics, keep_questions
from .shelf import Shelf


def load(shell: InteractiveShell) -> None:
    """`%reload_ext` comes here again, and finds the shelf and its hooks still on the shell."""
    if "chase_widgets" not in shell.meta:
        shelf = shell.meta["chase_widgets"] = Shelf(shell)
        shell.events.register("pre_run_cell", shelf.note_cell)
        shell.events.register("post_run_cell", shelf.end_cell)
        shell.input_transformers_cleanup.append(keep_questions)
        shell.Completer.custom_matchers.append(matcher(shelf))
        shelf.formatter.mimebundle_formatter.for_type(Chase, shelf.bundle)
        shelf.formatter.mimebundle_formatter.for_type(PlayersView, shelf.players_bundle)
        for kind in ("player.Lesson", "course.Course"):  # by name, so that they load when wanted
            shelf.formatter.mimebundle_formatter.for_type(
                f"chase_widgets.lessons.{kind}", shelf.lesson_bundle
            )
    shell.register_magics(ChaseMagics(shell, shell.meta["chase_widgets"]))
