"""A tracker on a page, as a player handles it."""

from contextlib import contextmanager

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

# Every two pieces of text on the map whose boxes cut into each other.
OVERLAPS = """root => {
  const boxes = [...root.querySelectorAll('text')]
    .map(e => [e.textContent, e.getBoundingClientRect()])
  const cut = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
                     && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3
  return boxes.flatMap(([text, a], i) =>
    boxes.slice(i + 1).filter(([, b]) => cut(a, b)).map(([other]) => [text, other]))
}"""

# The text on the map that a track runs through.
CROSSED = """root => [...root.querySelectorAll('text')].filter(text => {
  const box = text.getBoundingClientRect()
  return [...root.querySelectorAll('.cw-track')].some(track => {
    const back = track.getScreenCTM().inverse()
    for (let x = box.left + 1; x < box.right; x += 3)
      for (const y of [box.top + 4, box.bottom - 4])
        if (track.isPointInStroke(new DOMPoint(x, y).matrixTransform(back))) return true
  })
}).map(text => text.textContent)"""


class Screen:
    def __init__(self, root):
        self.root, self.page, self.find = root, root.page, root.locator
        root.wait_for()

    @property
    def revision(self):
        return self.root.get_attribute("data-revision")

    @contextmanager
    def step(self):
        """Wait until what is done inside has changed the chase, and the reply has come."""
        before = self.revision
        yield
        expect(self.root).not_to_have_attribute("data-revision", before or "")
        expect(self.root).not_to_have_attribute("data-waiting", "")

    def command(self, command):
        quoted = command.replace('"', '\\"')
        return self.find(f'[data-command="{quoted}"]').first

    def play(self, *commands):
        for command in commands:
            with self.step():
                self.command(command).click()

    def press(self, key):
        with self.step():
            self.page.keyboard.press(key)

    def button(self, name):
        return self.root.get_by_role("button", name=name).first

    def choose(self, item):
        self.root.get_by_role("menuitem", name=item).first.click()

    def token(self, name):
        return self.find(f'[data-on="token"][data-name="{name}"]')

    def stop(self, name):
        return self.find(f'[data-on="stop"][data-name="{name}"] .cw-hit')

    def submit(self, **fields):
        for name, value in fields.items():
            field = self.find(f'.cw-drawer [name="{name}"]')
            if field.evaluate("e => e.tagName") == "SELECT":
                field.select_option(value)
            else:
                field.fill(value)
        with self.step():
            self.find('.cw-drawer [type="submit"]').click()
