import re
from pathlib import Path

import pytest

from chase_widgets import Chase, scenarios, systems

CATALOGUE = scenarios.catalogue()
MANUAL = Path(__file__).parents[2] / "docs" / "at-the-table.md"


def test_each_system_has_some_where_the_players_flee_and_where_they_pursue():
    kinds = {(one.rules, Chase.ready(one.name).board().setup.players) for one in CATALOGUE}
    assert kinds == {(rules, side) for rules in systems.NAMES for side in ("quarry", "pursuers")}
    assert len(CATALOGUE) >= 6


@pytest.mark.parametrize("name", [one.name for one in CATALOGUE])
def test_it_is_balanced_lasts_a_few_rounds_and_is_as_the_manual_says(name):
    odds = Chase.ready(name).odds(policy="sensible", method="simulate", playouts=4000, seed=1)
    assert 0.35 <= odds.escape <= 0.65
    assert odds.undecided < 0.01
    assert 2.5 <= odds.rounds <= 8
    stated = re.search(rf"^\| `{name}` .* (\d+)% \|", MANUAL.read_text(encoding="utf-8"), re.M)
    assert odds.escape == pytest.approx(int(stated[1]) / 100, abs=0.05)


@pytest.mark.parametrize("name", [one.name for one in CATALOGUE])
def test_it_assumes_no_numbers_and_is_not_over_at_once(name):
    for seed in range(10):
        chase = Chase.ready(name, seed=seed)
        chase.start()
        assert not chase.outcome
    assert not any(card["assumed"] for card in chase.view().frame["cards"])
