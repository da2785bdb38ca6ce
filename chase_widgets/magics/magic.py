"""The two magics, and what they print."""

import re
import sys
import warnings
from textwrap import TextWrapper

from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import Magics, line_cell_magic, magics_class, no_var_expand
from IPython.display import display

from ..chase import Chase
from ..controls import Said, Taught
from ..core import notation
from ..core.errors import ChaseError
from ..core.game import SaveWarning
from ..core.words import suggestion
from ..teaching import LookUp
from .commands import Header, New, ShellCommand, table
from .shelf import Shelf

NO_CHASE = (
    "There is no chase yet. Run a %%chase cell, or type %chase new Vera --from Cultist, "
    "or %chase load FILE. To learn the rules, type %chase lesson."
)
IN_VARIATION = "This is a variation. Type return to go back to the game, or keep."


@magics_class
class ChaseMagics(Magics):
    def __init__(self, shell: InteractiveShell, shelf: Shelf) -> None:
        super().__init__(shell)
        self.shelf = shelf

    @no_var_expand
    @line_cell_magic
    def chase(self, line: str, cell: str | None = None) -> None:
        """Open a chase, or play in one. `%chase help` lists the commands.

        As a cell, it opens a YAML scenario, binds it to NAME, and shows its tracker::

            %%chase [NAME] [--seed N] [--no-save]
            quarry: {Vera: {mov: 8, dex: 65}}
            pursuers: {Cultist: {mov: 8}}
            route: foyer -> kitchen -> alley

        As a line, it gives a command to the chase named, or else to the latest. With no command,
        it shows the tracker::

            %chase [NAME] [COMMAND]
        """
        try:
            if cell is None:
                self._command(*self.shelf.address(line.strip()))
            else:
                _show(notation.parse(Header, line)[0].open(self.shelf, cell))
        except ChaseError as error:
            raise UsageError(str(error)) from None  # shown with no traceback

    def _command(self, chase: Chase | None, text: str) -> None:
        if not text:
            _show(chase or (self.shelf.form() if self.shelf.graphical else NO_CHASE))
            return
        kind, rest = self._find(text, chase)
        if kind is New and not rest and self.shelf.graphical:
            _show(self.shelf.form())
        elif issubclass(kind, ShellCommand):
            result = notation.parse(kind, rest)[0].run(self.shelf, chase)
            (print if isinstance(result, str) else display)(result)
        elif chase:
            _play(chase, text)
        elif issubclass(kind, LookUp):
            _show(notation.parse(kind, rest)[0].alone())
        else:
            raise ChaseError(NO_CHASE)

    def _find(self, text: str, chase: Chase | None) -> tuple[type[notation.Command], str]:
        commands = table(chase)
        if asked := re.fullmatch(r"([\w-]*) ?(\?|(?<!\S)-h|(?<!\S)--help)", text):
            return commands["help"], asked[1]
        try:
            return notation.find(text, commands)
        except ChaseError:
            first, *rest = text.split()
            if not rest or rest[0] not in commands or any(v.split()[0] == first for v in commands):
                raise
            if chase and first in chase:
                raise ChaseError(
                    f"A command comes first, and acts for whoever must decide next. "
                    f"Type {' '.join(rest)}; to act out of turn, add --as {first}."
                ) from None
            hint = suggestion(first, self.shelf.chases()) or "Run its %%chase cell first."
            raise ChaseError(f'There is no chase or command "{first}". {hint}') from None


def _play(chase: Chase, text: str) -> None:
    """A tracker in a saved notebook is frozen, so each command leaves a record of its own."""
    with chase.lock, warnings.catch_warnings(action="ignore", category=SaveWarning):
        before = chase.game.cursor
        result = chase.do(text)
        moved = chase.game.cursor is not before and not chase.pending
        staged = chase.aids.stage() if moved else ""  # in step mode, the rest is yet to be told
        _show(staged or result)
        if moved and not staged and not isinstance(result, Taught):
            aside = [IN_VARIATION] * bool(chase.game.anchor)
            print(chase.sentence, *chase.aids.remarks(), *aside, "", sep="\n")  # more may follow
        if chase.game.save_error:  # every time, where a warning would speak once
            print(chase.game.save_error, file=sys.stderr)


def _show(result: object) -> None:
    if hasattr(result, "_repr_html_") or hasattr(result, "_repr_mimebundle_"):
        display(result)
    elif isinstance(result, Said):  # JupyterLab would break a long line in the middle of a word
        wrapper = TextWrapper(100, break_long_words=False, break_on_hyphens=False)
        print(*map(wrapper.fill, result.splitlines()), sep="\n")
    else:
        print(result)


def keep_questions(lines: list[str]) -> list[str]:
    """IPython takes a line that ends in `?` for its own help, and `%chase note Why?` is lost."""
    if re.search(r"\A%%|'''|\"\"\"", "".join(lines)):  # the line may be someone's text
        return lines
    return [
        re.sub(
            r"^(\s*)%chase +(.*\?)[ \t]*$",
            lambda found: f"{found[1]}get_ipython().run_line_magic('chase', {found[2]!r})",
            line,
        )
        for line in lines
    ]
