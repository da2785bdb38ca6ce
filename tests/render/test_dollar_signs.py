"""A notebook typesets whatever lies between two dollar signs, unless its element opts out."""

import re

import pytest

from chase_widgets import Chase


@pytest.mark.parametrize("command", ["snapshot", "view players", "odds"])
def test_a_name_is_no_formula(command):
    chase = Chase.new("$5 Vera or $10", "Cultist", seed=1)
    root = re.match(r'<div class="([^"]*)"', chase.do(command)._repr_html_())
    assert "mathjax_ignore" in root[1].split()
