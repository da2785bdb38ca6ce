"""The manual's examples run, and its links lead somewhere."""

import doctest
import re
from pathlib import Path

import pytest

from chase_widgets import Chase
from chase_widgets.core import notation
from chase_widgets.core.referee import Riders
from chase_widgets.magics.commands import table

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if ">>>" in "".join(blocks(p, "python"))], ids=lambda p: p.name
)
def test_python_sessions_give_what_they_show(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, bool(result.attempted)) == (0, True)


@pytest.mark.parametrize("name", ["README.md", "docs/scenarios.md"])
def test_scenarios_open_and_start(name):
    scenarios = blocks(ROOT / name, "yaml")
    assert scenarios
    for text in scenarios:
        chase = Chase.from_yaml(text, seed=1)
        chase.start()
        assert chase.outcome or chase.legal_actions


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


@pytest.mark.parametrize("name", ["README.md", "docs/playing.md"])
def test_magic_examples_are_commands(name):
    lines = re.findall(r"^%chase (.+?)(?: +#.*)?$", "".join(blocks(ROOT / name, "python")), re.M)
    assert lines
    for line in lines:
        kind, rest = notation.find(line, table(Chase.new("Vera", "Cultist")))
        notation.parse(kind, rest, Riders)


@pytest.mark.parametrize("seed", range(8))
def test_the_readmes_chase_plays_as_written_whatever_the_seed(seed):
    readme = ROOT / "README.md"
    chase = Chase.from_yaml(blocks(readme, "yaml")[0], seed=seed)
    for line in re.findall(r"^%chase (.+?) +#", blocks(readme, "python")[-1], re.M):
        if line.split()[0] not in ("view", "lesson"):  # which open widgets
            chase.do(line)
    assert (chase["Vera"].location, chase["Vera"].hp) == ("alley", chase["Vera"].max_hp - 2)
