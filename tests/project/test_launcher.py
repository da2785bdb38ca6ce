"""run.py's decisions, with the programs that it starts recorded and not run."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import run

ROOT = Path(run.__file__).parent


@pytest.fixture
def started(tmp_path, monkeypatch):
    for name in ("VENV", "SCRIPTS", "PYTHON", "STAMP", "ROOT"):
        monkeypatch.setattr(run, name, tmp_path / getattr(run, name).relative_to(ROOT))
    (tmp_path / "pyproject.toml").write_text("one")
    lines = []

    def succeeds(*command, quietly=False):
        lines.append(" ".join(map(str, command[1:])))
        if "venv" in command:
            run.SCRIPTS.mkdir(parents=True)
            run.PYTHON.touch()
        return run.PYTHON.exists()

    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr(run, "become", lambda *words, folder=None: lines.append(" ".join(words)))
    return lines


def installs(started):
    return [line.split()[-1] for line in started if line.startswith("-m pip install")]


def test_it_installs_again_only_for_more_or_for_a_changed_project(started):
    for extra in ("lab", "lab", "test", "lab", "test"):
        run.install(extra)
    (run.ROOT / "pyproject.toml").write_text("two")
    run.install("lab")
    assert installs(started) == [".[lab]", ".[test]", ".[lab]"]
    assert sum(line.startswith("-m venv") for line in started) == 1


def test_a_failed_install_is_said_and_tried_again(started, monkeypatch):
    record = run.succeeds
    with monkeypatch.context() as offline:
        offline.setattr(run, "succeeds", lambda *c, **k: record(*c, **k) and "install" not in c)
        with pytest.raises(SystemExit, match="install failed"):
            run.main("test")
    run.main("test", "-k", "odds")
    assert installs(started) == [".[test]", ".[test]"]
    assert started[-1] == "pytest -k odds"


@pytest.mark.parametrize("user_id", [0, 1000])
def test_it_trusts_our_notebooks_and_opens_the_first(started, monkeypatch, user_id):
    monkeypatch.setattr(os, "geteuid", lambda: user_id, raising=False)
    (run.ROOT / "notebooks").mkdir()
    for name in ("02-b", "01-a", "downloaded"):
        (run.ROOT / "notebooks" / f"{name}.ipynb").touch()
    run.main("--no-browser")
    trust, lab = started[-2:]
    assert "02-b.ipynb" in trust
    assert "downloaded" not in trust
    assert "/lab/tree/01-a.ipynb" in lab
    assert lab.endswith("--no-browser")
    assert ("--allow-root" in lab) == (user_id == 0)


def test_an_old_python_and_an_unknown_task_are_told_what_to_do(started, monkeypatch):
    with pytest.raises(SystemExit, match=r"python run\.py test"):
        run.main("tset")
    monkeypatch.setattr(run, "OLDEST", (99, 0))
    with pytest.raises(SystemExit, match="or later"):
        run.main()
    assert started == []


@pytest.mark.parametrize(("ci", "status"), [("", 0), ("true", 1)])
def test_a_skip_is_named_and_fails_in_ci(ci, status):
    Path("test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no Chromium')")
    ran = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "conftest", "-c", ROOT / "pyproject.toml", "."],
        env={**os.environ, "CI": ci, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert ran.returncode == status
    assert "no Chromium" in ran.stdout


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, chase_widgets; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "chase_widgets" in loaded
    assert not {"IPython", "anywidget", "numpy", "pandas", "matplotlib", "scipy"} & set(loaded)
