import csv
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from cells import crowded
from hotel import hotel
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from chase_widgets import Chase, ChaseError, exports
from chase_widgets.exports.command import KINDS

HOSTILE = ["<script>alert(1)</script>", "=1+1", "*a* | [b](c) `d` $e$", "# 1. &amp; ~~f~~ \\"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.texts.append(text)


def markdown(text):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))


def rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def played():
    """Vera slips on the tiles for 2 of her 11 HP (H2), and the Keeper lets her go."""
    chase = hotel(name="hotel")
    for command in ("move --roll 81,2,1", "note The lights go out", "fate Vera escaped"):
        chase.do(command)
    return chase


@pytest.fixture
def hostile():
    title, quarry, pursuer, place = HOSTILE
    chase = Chase(
        {"title": title, "objectives": {"quarry": title}, "quarry": [quarry], "outrun": False}
        | {"pursuers": [pursuer], "route": [place, title, "c", "d", "e"]},
        seed=1,
    )
    for command in ("start", "end-turn", f"note {title};=2+2", f"end {quarry}"):
        chase.do(command)
    return chase


def test_the_recap_tells_each_round_and_how_everyone_ends(played):
    text = exports.recap(played)
    assert text.startswith("# Out of the Excelsior\n")
    assert "DEX 81; damage 2; lost actions 1" in text
    assert text.index("## Round 1") < text.index("wet tiles") < text.index("The lights go out")
    assert "- **Ruling:** Vera has escaped." in text
    assert "| Vera | quarry | escaped | by the game master's word | 9 | 11 |" in text


def test_the_tables_have_a_row_for_each_step_and_person(played):
    played.export("log")
    played.export("people")
    log, (vera, cultist) = rows("hotel-log.csv"), rows("hotel-people.csv")
    assert [(row["step"], row["rolls"], row["ruling"]) for row in log] == [
        ("1", "40 45", ""),
        ("2", "81 2 1", ""),
        ("3", "", ""),
        ("4", "", "yes"),
    ]
    assert (vera["fate"], vera["hp"], vera["max_hp"], cultist["hp"]) == ("escaped", "9", "11", "12")


def test_lead_carries_back_wounds_and_exhaustion():
    chase = Chase.ready("salt-flats")
    for command in ("start", "set Tamsin wounds 2", "set Tamsin mount_exhaustion 1"):
        chase.do(command)
    chase.export("people", "end.csv")
    (tamsin,) = (row for row in rows("end.csv") if row["name"] == "Tamsin")
    assert (tamsin["wounds"], tamsin["mount"], tamsin["mount_exhaustion"]) == ("2", "roan", "1")


def test_the_page_has_a_button_for_each_step_and_needs_nothing_else(played):
    before = played.game.cursor, played.revision
    html = exports.page(played)
    tags = Page(html).tags
    assert [tag for tag, _ in tags].count("input") == 5
    assert not [tag for tag, _ in tags if tag in ("script", "link", "img")]
    assert all(a[key][0] == "#" for _, a in tags for key in ("href", "src") if key in a)
    assert "url(" not in html
    assert (played.game.cursor, played.revision) == before


def test_names_stay_text_in_pictures(hostile):
    for text in (exports.page(hostile), exports.board(hostile)):
        assert "script" not in dict(Page(text).tags)
        assert HOSTILE[0] in Page(text).texts
    assert ElementTree.fromstring(exports.board(hostile))[0].text == HOSTILE[0]


def test_no_cell_is_a_formula_whichever_the_separator(hostile):
    for text in (exports.log(hostile), exports.people(hostile)):
        for separator in ",;":
            cells = [c for row in csv.reader(text.splitlines(), delimiter=separator) for c in row]
            assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert "'=1+1" in exports.people(hostile)


@given(st.text("ab1 .)-+=#*_`~<>[]()!|&;$\\:/", min_size=1, max_size=12))
@example("1. a")
@example("<b>a</b>")
@example("[a](b)")
def test_names_stay_text_in_markdown(typed):
    name = " ".join(f"{typed}x".replace("->", "").lstrip("- ").split())

    def rendered(name):
        chase = Chase({"title": name, "quarry": [name], "pursuers": ["Z"], "outrun": False}, seed=1)
        for command in ("start", f"note {name}"):
            chase.do(command)
        chase.end_turn(as_=name)
        return markdown(exports.recap(chase))

    page = rendered(name)
    assert page.tags == rendered("Vera").tags
    assert page.texts.count(name) == 2  # the title, and the table


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("rules", ["coc7", "lead"])
def test_everything_can_be_exported_before_the_start(kind, rules):
    said = Chase.new("Vera", "Cultist", rules).export(kind)
    (file,) = Path().iterdir()
    assert said == f"Wrote chase-{kind}{KINDS[kind][0]}."
    assert file.stat().st_size


def test_another_file_is_replaced_only_when_asked(played):
    notes = Path("notes.md")
    notes.write_text("my campaign")
    with pytest.raises(ChaseError, match=r"notes already holds something else.*--overwrite"):
        played.do("export recap notes")
    assert notes.read_text() == "my campaign"
    played.do("export recap notes.md --overwrite")
    assert played.do("export recap notes.md") == "Wrote notes.md."  # it says the same
    assert notes.read_text(encoding="utf-8") == exports.recap(played)


def test_an_unnamed_export_takes_the_next_free_name(played):
    assert [played.export("recap"), played.export("recap")] == ["Wrote hotel-recap.md."] * 2
    played.undo()
    assert played.export("recap") == "Wrote hotel-recap-2.md."


@pytest.mark.parametrize("path", ["nowhere/story.md", ". --overwrite", "x" * 300])
def test_a_path_that_cannot_be_written_is_named(played, path):
    with pytest.raises(ChaseError, match="Cannot write"):
        played.do(f"export recap {path}")


def test_a_step_adds_no_more_to_the_page_of_a_large_chase_than_of_a_small_one():
    def added(people, locations):
        chase = Chase.from_yaml(crowded(people, locations).partition("\n")[2], seed=1)
        chase.start()
        before = len(exports.page(chase))
        for _ in range(40):
            chase.end_turn()
        return len(exports.page(chase)) - before

    assert added(40, 200) < 1.5 * added(4, 24)
