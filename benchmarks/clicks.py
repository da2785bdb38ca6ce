"""Time a click, and a first tracker, against a trivial widget in the same JupyterLab.

Run `python benchmarks/clicks.py [MS_BETWEEN_CLICKS]`. It needs Chromium. Bursts on the two
alternate, so that a busy machine slows both. Each click plays a new step, with autosave on.
"""

import compileall
import sys
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
import lab
from cells import HOTEL, crowded

CLICKS, BURST, STARTS = 100, 10, 5
GAP = int(sys.argv[1]) if sys.argv[1:] else 30

TRIVIAL = '''import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = """export default { render({model, el}) {
        el.innerHTML = '<p class="counter"><button>+1</button></p>'
        const draw = () => { el.firstChild.dataset.revision = model.get('value') }
        el.querySelector('button').onclick = () => model.send({})
        model.on('change:value', draw); draw() } }"""
    value = traitlets.Int(0).tag(sync=True)
counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "value", counter.value + 1))
counter'''

# From the click until the page holds the new revision; None if there is nothing to click.
CLICK = """async ([root, target, gap]) => {
    await new Promise(done => setTimeout(done, gap + 17 * Math.random()))
    const element = document.querySelector(root), button = element.querySelector(target)
    if (!button) return null
    const start = performance.now()
    await new Promise(done => {
        const watcher = new MutationObserver(() => { watcher.disconnect(); done() })
        watcher.observe(element, {attributeFilter: ['data-revision']})
        button.click()
    })
    return performance.now() - start
}"""

# From Run All until the widget is on the page.
FIRST = """async root => {
    const start = performance.now()
    jupyterapp.commands.execute('notebook:run-all-cells')
    while (!document.querySelector(root)) await new Promise(done => setTimeout(done))
    return performance.now() - start
}"""


def clicks(notebook, cell, steps=0):
    """Play the solid button, from a new seed whenever the chase ends."""
    page, ours, trivial = notebook.page, [], []
    scenario = cell.partition("\n")[2]
    seed = 0
    while len(ours) < CLICKS:
        seed += 1
        notebook.write(
            "%load_ext chase_widgets", TRIVIAL, f"%%chase game{steps} --seed {seed}\n{scenario}"
        )
        notebook.run_all()
        notebook.python(
            f"game = game{steps}; game.start()\n"
            f"for _ in range({steps}): game.outcome or game.end_turn()"
        )
        page.wait_for_selector(".cw-log")
        page.wait_for_timeout(2 * steps)
        while len(ours) < CLICKS and (times := burst(page, ".cw-live", ".cw-primary", BURST)):
            ours += times
            trivial += burst(page, ".counter", "button", len(times))
    return median(ours), median(trivial)


def burst(page, root, target, n):
    page.wait_for_timeout(600)  # or the other widget's animation would be charged to this one
    return [ms for _ in range(n) if (ms := page.evaluate(CLICK, [root, target, GAP]))]


def first_display(notebook):
    ours, trivial = [], []
    for _ in range(STARTS):
        for times, root, cells in (
            (ours, ".cw-live", ["%load_ext chase_widgets", HOTEL]),
            (trivial, ".counter", [TRIVIAL]),
        ):
            notebook.write(*cells)
            notebook.restart()
            times.append(notebook.page.evaluate(FIRST, root))
    return median(ours), median(trivial)


def main():
    # As pip does on installing. An editable install may otherwise be compiled at every start.
    compileall.compile_dir(Path(__file__).parents[1] / "chase_widgets", quiet=1)
    with lab.jupyter() as server, lab.browser() as page:
        notebook = lab.Notebook(server, page)
        cases = (
            ("A click: the hotel", 2, lambda: clicks(notebook, HOTEL)),
            ("A click: at step 1,000", 2, lambda: clicks(notebook, HOTEL, 1000)),
            ("A click: 20 people, 100 locations", 2, lambda: clicks(notebook, crowded(20, 100))),
            ("Load, and a first tracker", 4, lambda: first_display(notebook)),
        )
        print(f"{'median ms':36}{'tracker':>9}{'trivial':>9}{'ratio':>7}{'target':>8}")
        for name, target, measure in cases:
            ours, trivial = measure()
            print(f"{name:36}{ours:9.1f}{trivial:9.1f}{ours / trivial:7.2f}{target:8}", flush=True)


if __name__ == "__main__":
    main()
