"""`export`: one of the texts, written to a file that held nothing else."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ..controls import Control, Said
from ..core.autosave import stem
from ..core.errors import ChaseError
from ..core.files import write_text
from ..core.notation import flag, word
from . import board, log, page, people, recap, scenario, schema

if TYPE_CHECKING:
    from ..chase import Chase

KINDS: dict[str, tuple[str, Callable[["Chase"], str]]] = {
    "recap": (".md", recap),
    "page": (".html", page),
    "board": (".svg", board),
    "log": (".csv", log),
    "people": (".csv", people),
    "scenario": (".yaml", scenario),
    "schema": (".json", lambda chase: schema(chase.system.name)),
}
_BOM = "\ufeff"  # without it, Excel reads a CSV file in the local code page


@dataclass(frozen=True)
class Export(Control):
    """Write the story as a Markdown recap or as a page to step through, the board as SVG, the log
    or the people's state as CSV, or the scenario as YAML or its JSON Schema."""

    verb, group = "export", "At the table"
    what: str = word("WHAT", "what to write", choices=tuple(KINDS))
    path: str = word("FILE", "where to; a new file named after the chase, if left out", "")
    overwrite: bool = flag("replace a file that holds something else")

    def run(self, chase: "Chase") -> Said:
        suffix, make = KINDS[self.what]
        text = _BOM * (suffix == ".csv") + make(chase)
        try:
            files = self._files(chase, suffix)
            file = next((f for f in files if self.overwrite or _is_free(f, text)), None)
            if file:
                write_text(file, text)
        except (OSError, ValueError, RuntimeError) as error:
            why = getattr(error, "strerror", None) or error
            where = self.path or "in this folder"
            raise ChaseError(f"Cannot write {where}: {why}. Choose another path.") from None
        if not file:
            raise ChaseError(
                f"{self.path} already holds something else. Choose another name, or add "
                "--overwrite."
            )
        return Said(f"Wrote {file}.{_fault(chase, text) if self.what == 'scenario' else ''}")

    def _files(self, chase: "Chase", suffix: str) -> Iterator[Path]:
        if self.path:
            file = Path(self.path).expanduser()
            yield file if file.suffix or file.is_dir() else file.with_suffix(suffix)
            return
        for n in count(1):
            yield Path(f"{stem(chase.name or 'chase')}-{self.what}{f'-{n}' * (n > 1)}{suffix}")


def _is_free(file: Path, text: str) -> bool:
    """A file that says the same is no loss, so a cell with a seed can be run again."""
    data = text.encode()
    same = file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data
    return same or not file.exists()


def _fault(chase: "Chase", text: str) -> str:
    """Rulings can leave what no chase may start with, such as a skill that nobody has now."""
    try:
        type(chase).from_yaml(text)
    except ChaseError as error:
        return f" Mend it before you load it. {error}"
    return ""
