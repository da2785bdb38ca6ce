"""Set up chase_widgets in .venv, and open it or test it. It needs only Python 3.11 or later.

python run.py [OPTION ...]         open the first notebook; options go to JupyterLab
python run.py test [OPTION ...]    run every test; options go to pytest
python run.py setup                install the developers' tools too, and stop
"""

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = SCRIPTS / ("python.exe" if os.name == "nt" else "python")
STAMP = VENV / "installed.txt"
EXTRAS = ("lab", "test", "dev")  # each includes those before it
OLDEST = (3, 11)


def succeeds(*command: object, quietly: bool = False) -> bool:
    try:
        done = subprocess.run([str(part) for part in command], cwd=ROOT, capture_output=quietly)
    except OSError:
        return False
    return done.returncode == 0


def install(extra: str) -> None:
    """Do nothing unless pyproject.toml has changed, the folder has moved, or more is wanted."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    enough = [f"{digest} {name}" for name in EXTRAS[EXTRAS.index(extra) :]]
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() in enough:
        return
    STAMP.unlink(missing_ok=True)
    print("Installing into .venv. The first time takes a few minutes.", flush=True)
    usable = succeeds(PYTHON, "-m", "pip", "--version", quietly=True)
    if not usable and not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(
            f"Could not make {VENV}. Check that you may write there. "
            "On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--quiet")
    if not succeeds(*pip, "--editable", f".[{extra}]"):
        sys.exit("The install failed, as pip says above. Check the network, and run this again.")
    STAMP.write_text(enough[0])


def become(module: str, *options: str, folder: Path = ROOT) -> NoReturn:
    """Hand the terminal, Ctrl-C and the exit status to a module of the environment."""
    os.chdir(folder)
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), *os.get_exec_path()])
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"  # this kernel, not another called python3
    command = [str(PYTHON), "-m", module, *options]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no true exec
    sys.exit(subprocess.call(command))


def open_lab(*options: str) -> NoReturn:
    notebooks = sorted((ROOT / "notebooks").glob("[0-9][0-9]-*.ipynb"))
    trust = "from nbformat.sign import TrustNotebookApp as app; app.launch_instance()"
    if not succeeds(PYTHON, "-c", trust, *notebooks, quietly=True):
        print("Could not mark the notebooks as trusted. Run their cells to see the boards.")
    first = f"--LabApp.default_url=/lab/tree/{notebooks[0].name}"
    as_root = ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    print("Opening JupyterLab. To stop it, press Ctrl-C twice here.", flush=True)
    become("jupyterlab", first, *as_root, *options, folder=ROOT / "notebooks")


def main(task: str = "", *options: str) -> None:
    if sys.version_info < OLDEST:
        sys.exit(
            f"This is Python {sys.version.split()[0]}, and chase_widgets needs 3.11 or later: "
            "https://www.python.org/downloads/"
        )
    if task in ("-h", "--help", "help"):
        print(__doc__)
    elif task == "setup":
        install("dev")
    elif task == "test":
        install("test")
        become("pytest", *options)
    elif not task or task.startswith("-"):
        install("lab")
        open_lab(*filter(None, [task, *options]))
    else:
        sys.exit(f'There is no task "{task}".\n\n{__doc__}')


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Run the same command to carry on.")
