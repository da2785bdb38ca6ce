"""Rosters as CSV and xlsx, for both systems."""

import io

import pytest
from openpyxl import Workbook

from chase_widgets import ChaseError, read_sheets

ROWS = [["Name", "DEX", "Move", "Dodge"], ["Vera", "65", "8", "45%"], ["Jonah", "50", "7", ""]]
PEOPLE = [("Vera", 65, 8, 45), ("Jonah", 50, 7, 25)]


def people(source, name="cast.csv"):
    return [(s.name, s.dex, s.mov, s.skill("Dodge")) for s in read_sheets(source, name)]


def lines(rows, separator=","):
    return "".join(separator.join(row) + "\n" for row in rows)


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", "])
def test_any_separator_under_a_title(separator):
    assert people("Cast; draft 2, Thursday\n\n" + lines(ROWS, separator)) == PEOPLE


@pytest.mark.parametrize(
    "text",
    [
        lines(zip(*ROWS, strict=True)),
        lines([*ROWS[:2], ROWS[0], ROWS[2], ["Total", "115", "15", "45"], ["Printed on Monday"]]),
        lines(["", str(n or ""), *row] for n, row in enumerate(ROWS)),
        "|Name|DEX|Move|Dodge|\n|---|:-:|---|---|\n|Vera|65|8|45|\n|Jonah|50|7|-|\n",
        'Character Name;Dexterity;movement_rate;Dodge (%)\nVera;65,0;8.0;45 %\nJonah;"50";7;n/a\n',
    ],
)
def test_layouts(text):
    assert people(text) == PEOPLE


def test_weapons_skills_and_a_vehicle():
    (vera,) = read_sheets(
        "Name,DEX,Armor,Attacks,Handgun,Skating,Weapons,Skills,Vehicle,Notes\n"
        'Vera,65,1,2,40,55,"revolver 1D10; knife (1D4)","Climb 45, Swim: 30",pickup,tall\n'
    )
    assert (vera.armor, vera.attacks, vera.stated["vehicle"]) == (1, 2, {"name": "pickup"})
    assert vera.stated["skills"] == {"Handgun": 40, "Skating": 55, "Climb": 45, "Swim": 30}
    assert {n: (w.skill, str(w.damage)) for n, w in vera.weapons.items()} == {
        "revolver": ("Handgun", "1D10"),
        "knife": ("Brawl", "1D4"),
    }
    assert vera.left_out == ["what is under Notes"]


def test_a_workbook_with_percentages_and_several_worksheets():
    book = Workbook()
    book.active.append(["Read me first"])
    cast, more, old = (book.create_sheet(title) for title in ("Cast", "More", "Old"))
    for row in (["The cast"], [], ROWS[0], ["Vera", 65, 8.0, 0.45]):
        cast.append(row)
    cast["D4"].number_format = "0%"
    for sheet in (more, old):
        sheet.append(ROWS[0])
        sheet.append(["Jonah", 50, 7])
    old.sheet_state = "hidden"
    assert people(saved(book), "cast.xlsx") == PEOPLE


def test_a_roster_for_lead():
    ash, warden = read_sheets(
        "Name;Forma;Anima;Init;Pace;Mount;Max Wounds;Armoured;Damage;athletics;Lockpicking\n"
        "Ash;2;1;;1,5;;;no;;2;1\nWarden;+2;-1;3;;yes;4;x;1D3;;\n"
    )
    assert (ash.rules, ash.forma, ash.pace, ash.skill("Athletics")) == ("lead", 2, 1.5, 2)
    assert (ash.skill("Lockpicking"), ash.skill("Stealth")) == (1, 0)
    assert (warden.anima, warden.initiative, warden.max_wounds) == (-1, 3, 4)
    assert (warden.armored, warden.mount.pace, str(warden.damage)) == (True, 2, "1D3")
    assert "Umbra 0" in dict(warden.account())["Assumed"]


def test_the_rules_in_play_settle_a_roster_of_shared_skills():
    text = "Name,Stealth\nAsh,2\n"
    assert [read_sheets(text, rules=rules)[0].rules for rules in ("lead", "coc7")] == [
        "lead",
        "coc7",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Name,DEX\nVera,65\nJonah,quick\n", 'In row 3: DEX of Jonah is "quick"'),
        ("Name,DEX\nVera,6.5\n", 'DEX of Vera is "6.5"'),
        ("Name,DEX,Dodge\nVera,65,0.45\n", 'Dodge of Vera is "0.45"'),
        ("Name,DEX,Move\nVera,65,12-Aug\n", 'MOV of Vera is "12-Aug"'),
        ("Name,DEX,Dexterity\nVera,65,50\n", "DEX of Vera is both 65 and 50"),
        ("Name,DEX\nStrake, Honoria,65\n", "In row 2: There are more cells than headings"),
        ("Name,DEX,CON\n,65,50\n", "In row 2: The name is missing"),
        ("Name,DEX\n", "nobody with a name and numbers"),
        ("Vera,65\nJonah,50\n", "no row of headings"),
        ("Name,DEX,Forma\nVera,65,2\n", "mix two rule systems"),
        ("Name,Forma\nAsh,high\n", 'In row 2: For Ash, forma should be a whole number, not "high"'),
        ("Name,DEX\nÉmile,65\n".encode("cp1252"), "Save it again as UTF-8"),
    ],
)
def test_what_is_unreadable_names_the_file_and_the_field(text, problem):
    with pytest.raises(ChaseError, match=r"^cast\.csv: ") as refusal:
        people(text)
    assert problem in str(refusal.value)
