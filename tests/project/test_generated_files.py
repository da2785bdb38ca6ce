import nbformat
import pytest

from tools import docs, notebooks


@pytest.mark.parametrize("name", docs.PAGES)
def test_a_generated_page_is_fresh(name):
    committed = (docs.DOCS / name).read_text(encoding="utf-8")
    assert committed == docs.PAGES[name](), "Run: python -m tools.docs"


@pytest.mark.parametrize("path", notebooks.shipped(), ids=lambda path: path.stem)
def test_a_notebook_is_stored_run_small_and_without_widgets(path):
    if notebooks.played_in(path):
        pytest.skip(notebooks.PLAYED)
    notebook, fix = nbformat.read(path, as_version=4), "Run: python -m tools.notebooks"
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1)), fix  # nbval compares no cell that was not run
    assert "widgets" not in notebook.metadata, fix
    assert path.stat().st_size < 300_000


def test_a_staged_notebook_has_its_files_and_no_saved_games(tmp_path):
    for name in ("01-a.ipynb", "sheets/vera.json", "chase_saves/hotel.jsonl"):
        (tmp_path / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "source" / name).touch()
    copy = notebooks.stage(tmp_path / "source/01-a.ipynb", tmp_path / "scratch")
    assert {path.name for path in copy.parent.rglob("*.*")} == {"01-a.ipynb", "vera.json"}
