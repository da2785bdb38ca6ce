"""Whatever comes in, only ChaseError comes out; and what is read can join a chase."""

import contextlib
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hotel import SCENARIO, hotel
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from chase_widgets import Chase, ChaseError, importing, read_sheets
from chase_widgets.lessons import export

SAMPLES = sorted((Path(__file__).parent / "samples").glob("*-*"))
EXPORTS = [path.read_text(encoding="utf-8-sig") for path in SAMPLES if path.suffix == ".json"]
TEXTS = [path.read_text(encoding="utf-8-sig") for path in SAMPLES if path.suffix != ".json"]
LABELS = """STR CON DEX SIZ Move: HP DB: Build Armor: Attacks Age Skills Dodge Brawl damage
    Name Forma Mount Weapons flying or n/a 0 7 65 999 -3 45% (22/9) 1D6 0D0 1d4+db ×5 .38"""
WORDS = [*LABELS.split(), "\n\n", *'\n,;|/()"#-.\x00\ud800²٣']
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
JUNK = st.recursive(SCALARS | st.sampled_from(WORDS), st.lists, max_leaves=3)


def attempt(source, name):
    with contextlib.suppress(ChaseError):
        sheets = read_sheets(source, name)
        repr(sheets).encode()
        chase = Chase.new("Ann", "Bob", sheets[0].rules)
        people = importing.arrivals([(sheet, "quarry") for sheet in sheets], chase.names("person"))
        importing.join(chase, people)
        assert len(chase.people) == 2 + len(people)


@settings(max_examples=200)
@given(
    st.sampled_from(TEXTS),
    st.lists(st.tuples(st.integers(0, 400), st.integers(0, 6), st.sampled_from(WORDS)), max_size=6),
)
def test_damaged_text(text, edits):
    for at, cut, word in edits:
        at %= len(text) + 1
        text = f"{text[:at]} {word}{text[at + cut :]}"
    attempt(text, "paste")


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS), max_size=40))
def test_a_jumble_of_labels(words):
    attempt(" ".join(words), "paste")


def slots(node):
    for key in (
        node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    ):
        yield node, key
        yield from slots(node[key])


@settings(max_examples=200)
@given(st.sampled_from(EXPORTS), st.lists(st.tuples(st.integers(0, 999), JUNK), max_size=12))
def test_damaged_exports(text, edits):
    places = list(slots(data := json.loads(text)))
    for at, value in edits:
        node, key = places[at % len(places)]
        node[key] = value
    attempt(json.dumps(data), "x.json")


def workbook():
    book, data = Workbook(), io.BytesIO()
    book.active.append(["Name", "DEX"])
    book.active.append(["Vera", 65])
    book.save(data)
    return data.getvalue()


@settings(max_examples=40)
@given(st.integers(4, 4000), st.binary(max_size=8))
def test_a_damaged_workbook(at, junk):
    data = workbook()
    attempt(data[:at] + junk + data[at + 4 :], "x.xlsx")


def bomb():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 10_000_001)
    return data.getvalue()


TOO_MUCH = {
    "over 5 MB": lambda: b" " * 5_000_001,
    "over 100,000 characters": lambda: "STR 50 " * 15_000,
    "over 100 sheets": lambda: "Name,DEX\n" + "Vera,65\n" * 101,
    "nests over 50 deep": lambda: '{"a":' * 51 + "1" + "}" * 51,
    "over 50 deep": lambda: '{"a":' * 100_000,
    "over 100,000 values": lambda: json.dumps({"a": [0] * 100_000}),
    "unpacks to over 10 MB": bomb,
    "over 200 skills": lambda: (
        "STR 50 CON 50 DEX 50 Skills " + "".join(f"Lore{n} 5%," for n in range(201))
    ),
    "at most 300 rows": lambda: "Name,DEX" + ",x" * 300 + "\nVera,65",
    "over 300 chances": lambda: "STR 50 CON 50 DEX 50 " + "Dodge 5% " * 301,
    "It is a PDF": lambda: b"%PDF-1.7",
}


@pytest.mark.parametrize("problem", TOO_MUCH)
def test_limits(problem):
    with pytest.raises(ChaseError, match=f"^big: .*{problem}"):
        read_sheets(TOO_MUCH[problem](), "big")


@pytest.mark.parametrize("path", ["missing.json", ".", "a\x00b", "x" * 5000, "~nobody-at-all/x"])
def test_a_path_that_is_no_file(path):
    with pytest.raises(ChaseError, match="Check the path"):
        read_sheets(path)


def test_the_readers_load_only_when_asked_for():
    code = (
        "import sys, chase_widgets; assert 'chase_widgets.sheets' not in sys.modules\n"
        "chase_widgets.read_sheets('Name,DEX\\nVera,65'); assert 'openpyxl' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def played():
    chase = hotel()
    chase.move()
    return chase


@pytest.mark.parametrize(
    ("make", "fix"),
    [
        (lambda: SCENARIO, "a scenario.*%chase load"),
        (lambda: json.dumps({"Quarry": ["Vera"], "Pursuers": ["Cultist"]}), "a scenario"),
        (lambda: hotel().save("game.json").read_text("utf-8"), "a saved game.*%chase load"),
        (lambda: Path(export(played(), "mine.yaml")).read_text("utf-8"), "a lesson.*%chase lesson"),
    ],
)
def test_our_own_files_are_not_taken_for_sheets(make, fix):
    with pytest.raises(ChaseError, match=f"brought.txt: It is {fix}"):
        read_sheets(make(), "brought.txt")
