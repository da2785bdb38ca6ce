"""Every sample reads right, however it is saved. The expected values are model-labelled."""

import json
from pathlib import Path

import pytest

from chase_widgets import ChaseError, read_sheets

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
READABLE = [name for name, sheets in EXPECTED.items() if isinstance(sheets, list)]


def check(sheets, expected):
    assert len(sheets) == len(expected)
    for sheet, wanted in zip(sheets, expected, strict=True):
        numbers = {key: value for key, value in wanted.items() if key not in ("name", "skills")}
        assert {key: getattr(sheet, key) for key in numbers} == numbers
        assert {name: sheet.skill(name) for name in wanted.get("skills", {})} == wanted.get(
            "skills", {}
        )
        assert sheet.name.casefold() == wanted.get("name", sheet.name).casefold()


@pytest.mark.parametrize("name", READABLE)
def test_a_sample_reads_right(name):
    sheets = read_sheets(SAMPLES / name)
    check(sheets, EXPECTED[name])
    assert all(s.name == e.get("name", s.name) for s, e in zip(sheets, EXPECTED[name], strict=True))


def recased(text, name, change):
    """JSON's own words have one case."""
    text = change(text)
    for word in ("true", "false", "null", "\\r", "\\n", "\\u") if name.endswith(".json") else ():
        text = text.replace(word.upper(), word)
    return text


SAVES = {
    "crlf": lambda text, name: text.replace("\n", "\r\n"),
    "cr": lambda text, name: text.replace("\n", "\r"),
    "bom": lambda text, name: "\ufeff" + text,
    "upper": lambda text, name: recased(text, name, str.upper),
    "lower": lambda text, name: recased(text, name, str.lower),
    "title": lambda text, name: text if name.endswith(".json") else "Thursday's Game\n\n" + text,
}


@pytest.mark.parametrize("save", SAVES)
@pytest.mark.parametrize("name", READABLE)
def test_a_sample_reads_the_same_when_saved_another_way(name, save):
    text = SAVES[save]((SAMPLES / name).read_text(encoding="utf-8-sig"), name)
    check(read_sheets(text.encode(), name), EXPECTED[name])


@pytest.mark.parametrize("name", READABLE)
def test_a_paste_needs_no_file_name(name):
    check(read_sheets((SAMPLES / name).read_text(encoding="utf-8") + "\n"), EXPECTED[name])


def test_prose_is_refused_by_its_files_name():
    with pytest.raises(ChaseError, match=r"text-no-stat-block\.txt: It holds no stat block"):
        read_sheets(SAMPLES / "text-no-stat-block.txt")


def test_a_sheet_says_what_was_read_derived_assumed_and_left_out():
    (mist,) = read_sheets(SAMPLES / "text-dashes.txt")
    account = dict(mist.account())
    assert "DEX 85" in account["Read"]
    assert "Dodge 42" in account["Derived"]
    assert "CON 50" in account["Assumed"]
    assert "Build 0" in account["Assumed"]  # it rests on an assumed STR
    assert "4 (against the wind)" in account["Left out"]
    for heading, text in account.items():
        assert f"{heading}: {text}" in repr(mist)
        assert heading in mist._repr_html_()


def test_markup_in_a_name_stays_text():
    sheets = read_sheets("Name,DEX\n<img src=x>,50\n", "<b>.csv")
    assert "<img" not in sheets._repr_html_()
    assert "&lt;img src=x&gt;</b>, from &lt;b&gt;.csv" in sheets._repr_html_()


def test_an_unknown_skill_is_no_silent_zero():
    (pip,) = read_sheets(SAMPLES / "dholes-surveyor.json")
    with pytest.raises(ChaseError, match='Did you mean "Skating"'):
        pip.skill("Skatng")
