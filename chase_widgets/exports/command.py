"""`export`: one of the texts, written to a file that held nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from ..controls import Control, Said
from ..core.autosave import stem
from ..core.errors import ChaseError
from ..core.files import reaching, write_text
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
        base = f"{stem(chase.name or 'chase')}-{self.what}"
        names = (f"{base}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        for name in [self.path] if self.path else names:
            with reaching(name, "write") as given:
                file = given if given.suffix else given.with_suffix(suffix)
                if self.overwrite or _is_free(file, text):
                    write_text(file, text)
                    fault = _fault(chase, text) if self.what == "scenario" else ""
                    return Said(f"Wrote {file}.{fault}")
        raise ChaseError(
            f"{self.path} already holds something else. Choose another name, or add --overwrite."
        )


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
