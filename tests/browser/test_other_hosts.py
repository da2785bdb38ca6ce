"""The same clicks in Notebook 7, Voilà and marimo; and a saved notebook where no widget runs."""

import os
import sys
import textwrap

import lab
import nbformat
import pytest
from cells import HOTEL
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect
from screen import Screen

pytestmark = pytest.mark.browser

CELLS = ["%load_ext chase_widgets", HOTEL, "%chase view players"]
MARIMO = '''
import marimo

app = marimo.App()


@app.cell
def _():
    from chase_widgets import Chase
    from chase_widgets.tracker import Projector, Tracker

    hotel = Chase.from_yaml("""{scenario}""", seed=7)
    Tracker(hotel)
    return Projector, hotel


@app.cell
def _(Projector, hotel):
    Projector(hotel)
    return
'''


def new_notebook():
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    return notebook


def address(server, route, folder):
    (server.root / folder).mkdir()
    nbformat.write(new_notebook(), server.root / folder / "hotel.ipynb")
    return f"{server.url}/{route}/{folder}/hotel.ipynb?token={server.token}"


def click_through(page):
    """With the table's dice: both keep their MOV (E1), then Vera slips for 2 HP (H2)."""
    screen, players = Screen(page.locator(".cw-live").first), page.locator(".cw-large").first
    expect(players).to_contain_text("The chase is about to begin.")
    screen.play("dice ask")
    for command, rolls in (("start", (40, 45)), ("move", (81, 2, 1))):
        screen.play(command)
        for roll in rolls:
            screen.find(".cw-prompt input").fill(str(roll))
            screen.press("Enter")
    expect(screen.find(".cw-cards")).to_contain_text("9/11 HP")
    expect(players).to_contain_text("9/11 HP")
    expect(players.locator("svg text", has_text="Vera")).to_be_visible()
    with page.expect_popup() as opened:
        page.get_by_role("button", name="Open in its own window").click()
    screen.play("undo")
    expect(opened.value.locator(".cw-large")).to_contain_text("11/11 HP")
    screen.button("Menu").click()
    screen.choose("Full log")
    expect(screen.find(".cw-drawer")).to_contain_text("The chase is on")


def test_notebook_7(server, tab):
    tab.goto(address(server, "notebooks", "seven"))
    expect(tab.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]')).to_be_attached()
    tab.get_by_role("menuitem", name="Run", exact=True).click()
    tab.locator('.lm-Menu [data-command="runmenu:run-all"]').click()
    click_through(tab)


def test_voila(server, tab):
    tab.goto(address(server, "voila/render", "voila"))
    click_through(tab)


def test_marimo(tab, tmp_path):
    scenario = textwrap.indent(HOTEL.split("\n", 1)[1], "    ")
    (app := tmp_path / "app.py").write_text(MARIMO.replace("{scenario}", f"\n{scenario}"))
    url = f"http://127.0.0.1:{(port := lab.free_port())}"
    command = [sys.executable, "-m", "marimo", "run", app, "--headless", "--host=127.0.0.1"]
    homes = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"), str(tmp_path))
    env = os.environ | homes | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with lab.serving([*command, f"--port={port}"], env, tmp_path, f"{url}/health"):
        tab.goto(url)
        click_through(tab)


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """As JupyterLab saves one unless told otherwise: with its outputs, and no widget state."""
    notebook, folder = new_notebook(), tmp_path_factory.mktemp("saved")
    notebook.cells.insert(2, nbformat.v4.new_code_cell("%chase start --roll 40,45\nhotel"))
    resources = {"metadata": {"path": str(folder)}}
    NotebookClient(notebook, store_widget_state=False, resources=resources).execute()
    return notebook


def test_a_notebook_converted_to_html_shows_the_map(saved, tab):
    tab.set_content(HTMLExporter().from_notebook_node(saved)[0], wait_until="domcontentloaded")
    for board in (tab.locator(".cw-still").nth(1), tab.locator(".cw-large")):
        expect(board.locator("svg text", has_text="Vera")).to_be_visible()
        expect(board.locator("pre")).to_be_hidden()


def test_a_notebook_that_is_not_trusted_shows_the_route_in_words(saved, server, tab):
    nbformat.write(saved, server.root / "sent.ipynb")
    tab.goto(f"{server.url}/lab/workspaces/sent/tree/sent.ipynb?token={server.token}")
    expect(tab.locator(".cw-still pre").nth(1)).to_contain_text("Kitchen [*Vera]")
    expect(tab.locator(".cw-still pre").nth(1)).to_be_visible()
    expect(tab.locator(".cw-still-map").nth(1)).to_be_hidden()  # the words of a stripped picture
