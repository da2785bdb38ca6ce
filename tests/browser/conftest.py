"""One JupyterLab, one page and one kernel serve every test here."""

import lab
import pytest
from screen import Screen


def pytest_collection_modifyitems(items):
    """These go last, since Playwright keeps an event loop running until the end."""
    items.sort(key=lambda item: bool(item.get_closest_marker("browser")))


@pytest.fixture(scope="session")
def page():
    if not lab.chromium():
        pytest.skip("No Chromium found: put it on PATH, or set CHROMIUM to its path.")
    with lab.browser(has_touch=True, reduced_motion="reduce") as page:
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture(scope="session")
def server(page):
    with lab.jupyter() as server:
        yield server


@pytest.fixture(scope="session")
def notebook(server, page):
    return lab.Notebook(server, page)


@pytest.fixture
def tab(page):
    """A second page, for anything but that notebook."""
    with page.context.browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def show(notebook, tmp_path):
    """Run cells in a folder of their own, and return the first tracker that they show."""

    def run(*cells):
        notebook.write(f"%load_ext chase_widgets\n%cd -q {tmp_path}", *cells)
        notebook.run(*range(len(cells) + 1))
        return Screen(notebook.page.locator(".cw-live").first)

    faults = []

    def note(error):
        if "blob:" in (error.stack or ""):  # anywidget loads the bundle from a blob
            faults.append(error.stack)

    notebook.page.on("pageerror", note)
    yield run
    notebook.page.remove_listener("pageerror", note)
    assert not faults
