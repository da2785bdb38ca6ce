"""A pursuit by Lead, played by clicks."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect
from screen import OVERLAPS

from chase_widgets import Chase

pytestmark = pytest.mark.browser

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def script(name):
    """A notebook's scenario cell, and the commands that its other cells play."""
    cells = [cell.source for cell in nbformat.read(NOTEBOOKS / name, as_version=4).cells]
    lines = [line for cell in cells for line in cell.splitlines() if line.startswith("%chase ")]
    scenario = next(cell for cell in cells if cell.startswith("%%chase"))
    return scenario, [line.removeprefix("%chase ") for line in lines]


def test_the_rooftop_notebook_by_clicks_with_table_dice(show, notebook):
    scenario, commands = script("05-rooftops.ipynb")
    screen, typed = show(scenario), Chase.from_yaml(scenario, seed=1)
    screen.play("dice ask")
    for command in commands:
        action, _, rolls = command.partition(" --roll ")
        screen.play(action, *(f"roll {roll}" for roll in rolls.split(",") if roll))
        typed.do(command)
        expect(screen.find(".cw-sentence")).to_have_text(typed.sentence)
        stops = screen.find('[data-on="stop"]')
        expect(stops).to_have_count(typed["Ash"].threshold + 1)
    expect(screen.find(".cw-outcome")).to_have_text("Escaped")
    assert notebook.python("print(rooftops['Ash'].terrain, rooftops.round)") == "market 4"


def test_a_button_gives_its_terms_and_draws_its_prize(show):
    screen = show(script("05-rooftops.ipynb")[0], "%chase start\n%chase sprint --roll 7,7")
    leap = screen.command("leap")
    for words in ("+4 vs TN 12", "+2 Lead, or take 1 Wound", "42%"):  # 8 or more is 15 in 36
        expect(leap).to_contain_text(words)
    leap.hover()
    expect(screen.find(".cw-aim")).to_have_text("+2 if the leap succeeds")
    arrow, goal = screen.find(".cw-aim").bounding_box(), screen.stop("4").bounding_box()
    assert arrow["x"] + arrow["width"] == pytest.approx(goal["x"] + goal["width"] / 2, abs=2)
    screen.find(".cw-sentence").hover()
    expect(screen.find(".cw-aim")).to_have_count(0)


def test_lanes_line_up_and_the_board_takes_rulings(show, notebook):
    screen = show(script("06-mounted-hunt.ipynb")[0], "%chase start")
    expect(screen.stop("3")).to_have_count(3)
    boxes = [stop.bounding_box() for stop in screen.stop("3").all()]
    assert len({round(box["x"]) for box in boxes}) == 1
    assert len({round(box["y"]) for box in boxes}) == 3
    assert screen.find(".cw-stage").evaluate(OVERLAPS) == []

    with screen.step():
        screen.token("Cole").drag_to(screen.stop("5").last)
    assert notebook.python("print(hunt['Cole'].lead)") == "5"
    screen.button("Open plains").click()
    with screen.step():
        screen.find('.cw-drawer [name="terrain"]').select_option("rooftops")
    assert notebook.python("print(hunt['Cole'].terrain, hunt['Cole'].lead)") == "rooftops 3"
