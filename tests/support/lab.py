"""A real JupyterLab on the loopback address, with settings of its own, driven by Playwright."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import nbformat
from playwright.sync_api import sync_playwright

SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},  # no cell leaves the DOM
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}
FOLDERS = {
    "JUPYTER_CONFIG_DIR": "config",
    "JUPYTER_DATA_DIR": "data",
    "JUPYTER_RUNTIME_DIR": "run",
    "IPYTHONDIR": "ipython",
    "JUPYTERLAB_SETTINGS_DIR": "settings",
    "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
}
PANEL = "window.jupyterapp?.shell.currentWidget"


class Server(NamedTuple):
    url: str
    token: str
    root: Path


def chromium():
    """The browser's path, or None."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@contextmanager
def jupyter():
    with tempfile.TemporaryDirectory(prefix="lab-") as name:
        home, port = Path(name), free_port()
        server = Server(f"http://127.0.0.1:{port}", secrets.token_hex(16), home / "root")
        server.root.mkdir()
        for key, value in SETTINGS.items():
            file = home / "settings" / f"{key.replace(':', '/')}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(value))
        env = os.environ | {key: str(home / folder) for key, folder in FOLDERS.items()}
        env["JUPYTER_TOKEN"] = server.token
        env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"),
            f"--ServerApp.root_dir={server.root}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.news_url=None",
            "--LabApp.extension_manager=readonly",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        ]
        with serving(command, env, home, f"{server.url}/api/status?token={server.token}"):
            yield server


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serving(command, env, home, url):
    """A server's process, from when `url` answers."""
    log = home / "server.log"
    with log.open("w") as out:
        process = subprocess.Popen(
            command, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=out
        )
    try:
        _await(url, process, log)
        yield
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()


def _await(url, process, log):
    deadline = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < deadline:
        try:
            urllib.request.urlopen(url).close()
            return
        except OSError:
            time.sleep(0.1)
    raise RuntimeError(log.read_text())


@contextmanager
def browser(**options):
    """A page. Only loopback resolves, so nothing that it loads can leave the machine."""
    flags = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        instance = playwright.chromium.launch(executable_path=chromium(), args=flags)
        page = instance.new_page(**{"viewport": {"width": 1400, "height": 1200}} | options)
        page.on("dialog", lambda dialog: dialog.accept())  # "Leave this page?"
        try:
            yield page
        finally:
            instance.close()


class Notebook:
    """An open notebook with its kernel."""

    def __init__(self, server, page):
        self.page, name = page, secrets.token_hex(4)
        notebook = nbformat.v4.new_notebook()
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, server.root / f"{name}.ipynb")
        page.goto(f"{server.url}/lab/workspaces/{name}/tree/{name}.ipynb?token={server.token}")
        self._connect()

    def _connect(self):
        self.page.wait_for_function(
            f"{PANEL}?.sessionContext?.session?.kernel?.connectionStatus === 'connected'"
            " && !document.querySelector('#jupyterlab-splash')",
            timeout=60_000,
        )
        self.python("pass")

    def command(self, name, **args):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, args])

    def write(self, *cells):
        """Replace every cell."""
        self.page.evaluate(
            f"""cells => {{
                const model = {PANEL}.content.model.sharedModel, old = model.cells.length
                model.insertCells(old, cells.map(source =>
                    ({{cell_type: 'code', source, metadata: {{trusted: true}}}})))
                model.deleteCellRange(0, old)
            }}""",
            list(cells),
        )

    @property
    def cells(self):
        return self.page.evaluate(f"{PANEL}.content.model.sharedModel.cells.map(c => c.source)")

    def run(self, *indices):
        for index in indices:
            self.page.evaluate(f"i => {{ ({PANEL}).content.activeCellIndex = i }}", index)
            self.command("notebook:run-cell")

    def run_all(self):
        self.command("notebook:run-all-cells")

    def python(self, code):
        """Run code in the kernel, outside any cell, and return what it printed."""
        return self.page.evaluate(
            f"""async code => {{
                let printed = ''
                const future = {PANEL}.sessionContext.session.kernel
                    .requestExecute({{code, store_history: false}})
                future.onIOPub = ({{content}}) => {{ printed += content.text ?? '' }}
                const {{content}} = await future.done
                if (content.status !== 'ok') throw new Error(content.ename + ': ' + content.evalue)
                return printed.trim()
            }}""",
            code,
        )

    def reload(self):
        self.page.evaluate(f"() => {PANEL}.context.save()")
        self.page.reload()
        self._connect()

    def restart(self):
        self.page.evaluate(f"() => {PANEL}.sessionContext.restartKernel()")
        self._connect()

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f'body[data-jp-theme-name="JupyterLab {name}"]', state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
