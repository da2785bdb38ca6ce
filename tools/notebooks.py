"""Run the notebooks and store their outputs: `python -m tools.notebooks [NOTEBOOK ...]`."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from chase_widgets.core.autosave import FOLDER

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"
WIDGET = "application/vnd.jupyter.widget-view+json"
PLAYED = "This notebook has been played in. To test it, restore it with git or tools.notebooks."
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

os.environ["TQDM_DISABLE"] = "1"  # or a slow machine's progress bars would count as output


def shipped() -> list[Path]:
    return sorted(NOTEBOOKS.glob("[0-9][0-9]-*.ipynb"))


def played_in(notebook: Path) -> bool:
    """Whether Jupyter has saved someone's game over the stored outputs."""
    return WIDGET in notebook.read_text(encoding="utf-8")


def stage(notebook: Path, scratch: Path) -> Path:
    """A copy of the notebook with the files beside it, but none of the saved games."""
    left_out = shutil.ignore_patterns(FOLDER, ".*", "*.ipynb")
    shutil.copytree(notebook.parent, scratch, ignore=left_out, dirs_exist_ok=True)
    return Path(shutil.copy(notebook, scratch))


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as scratch:
        folder = stage(path, Path(scratch)).parent
        client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
        client.execute(cwd=folder)
    notebook.metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # A widget dies with its kernel. Without it, Jupyter shows the HTML stored beside it.
            output.get("data", {}).pop(WIDGET, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, default=shipped())
    for path in parser.parse_args().notebooks:
        refresh(path)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")
