"""Characters pasted or dropped on the tracker."""

from pathlib import Path

import pytest
from cells import HOTEL
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

SAMPLES = Path(__file__).parents[1] / "sheets" / "samples"
DROP = """(root, files) => {
  const dataTransfer = new DataTransfer()
  for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name))
  root.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}))
}"""


def drop(screen, *names):
    screen.root.evaluate(DROP, [[name, list((SAMPLES / name).read_bytes())] for name in names])


def paste(screen, text):
    """Through the real clipboard, to wherever the focus is."""
    screen.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    screen.page.evaluate("text => navigator.clipboard.writeText(text)", text)
    screen.page.keyboard.press("ControlOrMeta+V")


def test_two_exports_and_a_pasted_monster_become_a_running_chase(show, notebook):
    notebook.restart()
    screen = show("%chase")
    drop(screen, "dholes-surveyor.json", "foundry-8-adjustments.json")
    expect(screen.find(".cw-bring li")).to_have_count(2)
    screen.root.get_by_label("Who chases?").click()
    paste(screen, (SAMPLES / "text-dashes.txt").read_text(encoding="utf-8"))
    mist = screen.root.get_by_role("listitem", name="Lantern Mist")
    expect(mist.locator('[data-part="Assumed"]')).to_contain_text("CON 50")
    expect(mist.locator('[data-part="Derived"]')).to_contain_text("Dodge 42")
    screen.find(".cw-bring li input").first.fill("Pip")
    with screen.step():
        screen.button("Set up the chase").click()
    screen.play("start")
    code = "print([(p.name, p.side, p.dex) for p in pip_from_lantern_mist])"
    assert notebook.python(code) == str(
        [
            ("Pip", "quarry", 70),
            ("Oriel Nakamura-Finch", "quarry", 80),
            ("Lantern Mist", "pursuer", 85),
        ]
    )


def test_a_paste_in_mid_chase_waits_to_be_confirmed(show, notebook):
    screen = show(HOTEL)
    screen.play("start")
    cells = notebook.cells
    paste(screen, (SAMPLES / "text-squad-columns.txt").read_text(encoding="utf-8"))
    expect(screen.find(".cw-bring li")).to_have_count(3)
    drop(screen, "foundry-8-vehicle.json")
    expect(screen.find(".cw-bring li")).to_have_count(4)
    assert notebook.python("print(len(hotel.people))") == "2"
    screen.find(".cw-bring li").first.get_by_role("button", name="Runs").click()
    screen.button("Leave out WHARF TOUGHS 2").click()
    with screen.step():
        screen.button("Join the chase").click()
    expect(screen.find(".cw-bring")).to_have_count(0)
    code = "print([(p.side, bool(p.vehicle)) for p in hotel if 'TOUGHS' in p.name])"
    assert notebook.python(code) == str([("quarry", False), ("pursuer", True)])
    assert notebook.cells == cells


def test_a_refused_paste_can_be_corrected_and_a_name_stays_text(show, notebook):
    screen = show(HOTEL)
    screen.button("Menu").click()
    screen.choose("Bring characters")
    paste(screen, "Name,DEX\n<i>Ida</i>,4O\n")
    expect(screen.find("[role=alert]")).to_contain_text('DEX of <i>Ida</i> is "4O"')
    screen.page.keyboard.press("Backspace")
    screen.page.keyboard.type("0")
    screen.button("Read it").click()
    expect(screen.find(".cw-bring li")).to_contain_text("DEX 40")
    screen.find(".cw-bring [type=file]").set_input_files(SAMPLES / "text-no-stat-block.txt")
    expect(screen.find("[role=alert]")).to_contain_text("text-no-stat-block.txt")
    with screen.step():
        screen.button("Join the chase").click()
    assert notebook.python("print(hotel['<i>Ida'].dex)") == "40"
