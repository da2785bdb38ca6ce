"""Time a click while the odds panel is hard at work, against the same clicks with it off.

Run `python benchmarks/odds_clicks.py`. It needs Chromium. Each click comes at a random moment of
the panel's work. A key acts at once; a mouse button is held for 80 ms first, as fingers do.
"""

import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
import lab

ROUNDS, BURST = 3, 10
SCENARIOS = ("night-ferry", "mill-road")

# Keeps the time from each click until the page holds the new revision.
WATCH = """root => {
    window.times = []
    let start
    root.addEventListener('click', () => { start = performance.now() }, true)
    new MutationObserver(() => times.push(performance.now() - start))
        .observe(root, {attributeFilter: ['data-revision']})
}"""


def burst(page, root, rng, held):
    """Undo and redo, so that every burst does the same work."""
    for n in range(BURST):
        page.wait_for_timeout(400 + 100 * rng.random())
        verb = "redo" if n % 2 else "undo"
        if held:
            root.locator(f'[data-command="{verb}"]').click(delay=held)
        else:
            page.keyboard.press(verb[0])
        page.wait_for_function(f"times.length > {n}")
    return page.evaluate("times.splice(0)")


def measure(notebook, scenario):
    page, rng = notebook.page, Random(1)
    notebook.write("%load_ext chase_widgets", f"%chase ready {scenario} --seed 1", "%chase start")
    notebook.run_all()
    notebook.python("%chase autoplay")
    root = page.locator(".cw-live").first
    root.evaluate(WATCH)
    times = {"off, by mouse": [], "off, by key": [], "on, by mouse": [], "on, by key": []}
    for _ in range(ROUNDS):
        times["off, by mouse"] += burst(page, root, rng, 80)
        times["off, by key"] += burst(page, root, rng, 0)
        root.get_by_role("switch").click()
        root.locator(".cw-gauge").wait_for()
        times["on, by mouse"] += burst(page, root, rng, 80)
        times["on, by key"] += burst(page, root, rng, 0)
        root.get_by_role("switch").click()
    return times


def main():
    with lab.jupyter() as server, lab.browser() as page:
        notebook = lab.Notebook(server, page)
        print(f"{'ms':28}{'median':>8}{'90th':>8}")
        for scenario in SCENARIOS:
            for name, times in measure(notebook, scenario).items():
                slow = quantiles(times, n=10)[-1]
                print(f"{scenario + ', ' + name:28}{median(times):8.1f}{slow:8.1f}", flush=True)


if __name__ == "__main__":
    main()
