"""Stat blocks as books, wikis and PDF readers give them. All are invented."""

import pytest

from chase_widgets import ChaseError, read_sheets

CORE = "STR 70 CON 60 SIZ 65 DEX 45 POW 50 HP 12"


def one(text):
    (sheet,) = read_sheets(text, "paste.txt")
    return sheet


def arms(sheet):
    return {n: (sheet.skill(w.skill), str(w.damage), w.ranged) for n, w in sheet.weapons.items()}


@pytest.mark.parametrize(
    ("move", "mov", "speeds"),
    [
        ("8/12 flying", 8, {"fly": 12}),
        ("7 / 10 swimming / 14 flying", 7, {"swim": 10, "fly": 14}),
        ("6 (10 in water)", 6, {"swim": 10}),
        ("5, fly 16", 5, {"fly": 16}),
        ("5 (walking) / 16 (flying)", 5, {"fly": 16}),
        ("16 flying / 4 walking", 16, {"fly": 16, "foot": 4}),
        ("7\nSwim: 10\nFly: 14", 7, {"swim": 10, "fly": 14}),
        ("9\nSwim 40", 9, {}),
        ("9*", 9, {}),
        ("9 Swim 40%", 9, {}),
        ("9, Swim 40%", 9, {}),
        ("9/3 burrowing", 9, {}),
    ],
)
def test_several_speeds(move, mov, speeds):
    sheet = one(f"Thing\n{CORE}\nMove: {move}\nDodge 30%")
    assert (sheet.mov, sheet.speeds, sheet.skill("Dodge")) == (mov, speeds, 30)


@pytest.mark.parametrize(
    "stats",
    [
        "STR 70 (35/14) CON 60 (30/12) SIZ 65 (32/13) DEX 45 (22/9)",
        "STR 70 35 14\nCON 60 30 12\nSIZ 65 32 13\nDEX 45 22 9",
        "STR 70/35/14 CON 60/30/12 SIZ 65/32/13 DEX 45/22/9",
        "STR: 70, CON: 60, SIZ: 65, DEX: 45.",
        "STR=70; CON=60; SIZ=65; DEX=45",
        "STR\n70\nCON\n60\nSIZ\n65\nDEX\n45",
        "STR70 CON60 SIZ65 DEX45",
        "STR 70% CON 60% SIZ 65% DEX 45%",
        "STR\tCON\tSIZ\tDEX\n70\t60\t65\t45",
        "| STR | CON | SIZ | DEX |\n|:--|:--|:--|:--|\n| 70 | 60 | 65 | 45 |",
        "- **STR:** 70\n- **CON:** 60\n- **SIZ:** 65\n- **DEX:** 45",
        "<td><b>STR</b>&nbsp;70</td><td>CON 60</td><td>SIZ 65</td><td>DEX 45</td>",
        "STR\u00a070 CON\u200960 SIZ 65 DEX 45",
        "char. averages rolls\nSTR 70 (4D6 x 5)\nCON 60 (2D6+5)*5\nSIZ 65 (2D6+6 x5)\nDEX 45 3D6x5",
    ],
)
def test_layouts(stats):
    sheet = one(f"Dr. Mabel St. Ives, surgeon\n{stats}\n")
    assert (sheet.name, sheet.str, sheet.con, sheet.siz, sheet.dex) == (
        "Dr. Mabel St. Ives", 70, 60, 65, 45,
    )  # fmt: skip


def test_a_formula_alone_gives_its_average_and_says_so():
    sheet = one("Thing\nSTR 3D6×5 CON (2D6+6)×5 SIZ 60 DEX 50")
    assert (sheet.str, sheet.con) == (52, 65)
    assert "CON 65, the average of (2D6+6)×5" in sheet.assumed


def test_a_whole_monster_with_prose_around_it():
    sheet = one(
        "SLUICE WARDEN, keeper of the drowned lock\n"
        "It has a 40% chance of being asleep.\n"
        "STR 110 CON 80 SIZ 95 DEX 55 INT 30\nAPP — POW 60 EDU — SAN — HP 17\n"
        "DB: +2D6 Build: 3 Move: 6/11 swimming MP: 12\n"
        "Combat\nAttacks per round: 2 (claws or bite)\n"
        "Drag: the victim must beat STR 80 or lose 1D6 CON, and has a 25% chance of drowning.\n"
        "Fighting 60% (30/12), damage 1D6 + damage bonus\n"
        "Bite 35% (17/7), damage 1D8+2D6\nDrag (mnvr) 60% (30/12), held under\nDodge 27 (13/5)\n"
        "Skills\nListen 60%, Sense Ripples 90%, Spot\nHidden 45%, Stealth\n70%.\n"
        "Armor: 3-point silted hide.\nSanity Loss: 1/1D8 Sanity points to see it.\n"
    )
    assert (sheet.name, sheet.str, sheet.armor, sheet.attacks) == ("SLUICE WARDEN", 110, 3, 2)
    assert arms(sheet) == {"unarmed": (60, "1D6", False), "Bite": (35, "1D8+2D6", False)}
    assert [weapon.bonus for weapon in sheet.weapons.values()] == [True, False]
    assert sheet.stated["skills"] == {
        "Brawl": 60, "Bite": 35, "Drag (mnvr)": 60, "Dodge": 27,
        "Listen": 60, "Sense Ripples": 90, "Spot Hidden": 45, "Stealth": 70,
    }  # fmt: skip


def test_attacks_on_one_line():
    sheet = one(
        f"Carter {CORE} Combat Brawl 50% (25/10), damage 1D3+DB or cudgel 1D6+DB "
        ".32 revolver 40%, (20/8), damage 1D8 .45 automatic 30% (15/6), damage 1D10+2 "
        "Hatchet (thrown) 35% (17/7), damage 1D6+½DB Dodge 25% (12/5) Armor: none."
    )
    assert arms(sheet) == {
        "unarmed": (50, "1D3", False),
        "cudgel": (50, "1D6", False),
        ".32 revolver": (40, "1D8", True),
        ".45 automatic": (30, "1D10+2", True),
        "Hatchet (thrown)": (35, "1D6", True),
    }
    assert (sheet.skill("Dodge"), sheet.armor) == (25, 0)


def test_names_listed_before_their_chances():
    sheet = one(f"Carter\n{CORE}\nBrawl\nMeat hook\nDodge\n50%, damage 1D3\n45%, damage 1D8\n25%\n")
    assert arms(sheet) == {"unarmed": (50, "1D3", False), "Meat hook": (45, "1D8", False)}
    assert sheet.skill("Dodge") == 25


@pytest.mark.parametrize(
    ("line", "armor", "attacks", "note"),
    [
        ("Armor: none, but bullets do half damage.", 0, 1, "bullets do half damage"),
        ("Armor: 2-point hide; blades do 50% damage.", 2, 1, "blades do 50% damage"),
        ("Fighting attacks: claws\nAttacks per round: 3", 0, 3, "attacks per round 3"),
        ("Armour: 1D6 points of ooze", 3, 1, "armor 3, the average of 1D6"),
        ("Attacks per round: 1D4 tendrils", 0, 2, "attacks per round 2, the average of 1D4"),
        ("Attacks per round: up to 4", 0, 4, "attacks per round 4"),
    ],
)
def test_armor_and_attacks_in_words(line, armor, attacks, note):
    sheet = one(f"Thing\n{CORE}\n{line}\n")
    assert (sheet.armor, sheet.attacks) == (armor, attacks)
    assert note in repr(sheet)


def test_a_squad_with_named_columns_and_chances_of_their_own():
    squad = read_sheets(
        "Ferry Crew\nAbe Bo\nSTR 70 55\nCON 60 75\nSIZ 65 60\nDEX 45 80\nDB: +1D4 0\n"
        "Move 8 9\nBrawl 50% 35%, damage 1D3+DB\nDodge 28%\n"
    )
    assert [(s.name, s.dex, s.mov, s.damage_bonus, s.skill("Brawl")) for s in squad] == [
        ("Ferry Crew Abe", 45, 8, "1D4", 50),
        ("Ferry Crew Bo", 80, 9, "0", 35),
    ]
    assert [s.skill(s.weapons["unarmed"].skill) for s in squad] == [50, 35]


def test_a_squad_in_rows():
    squad = read_sheets("Ferry Crew\nSTR CON SIZ DEX Move\n#1 70 60 65 45 8\n#2 55 75 60 80 9\n")
    assert [(s.name, s.dex, s.mov) for s in squad] == [
        ("Ferry Crew 1", 45, 8),
        ("Ferry Crew 2", 80, 9),
    ]


@pytest.mark.parametrize("between", ["\n\n", "\n", " "])
def test_several_blocks_keep_their_own_values(between):
    first = f"Abe Tarn, age 52, ferryman\n{CORE}\nDodge 30%\nSkills Swim 70%.\nArmor: 1-point coat."
    second = "Bo Tarn, age 19, his niece\nSTR 50 CON 50 SIZ 45 DEX 80\nDodge 55%"
    text = (first + between + second).replace("\n", " " if between == " " else "\n")
    found = [
        (s.name, s.age, s.mov, s.armor, s.skill("Dodge"), s.skill("Swim"))
        for s in read_sheets(text, "p")
    ]
    assert found == [("Abe Tarn", 52, 6, 1, 30, 70), ("Bo Tarn", 19, 9, 0, 55, 20)]


def test_signs_qualified_skills_and_numbers_in_prose():
    sheet = one(f"Thing\n{CORE} Build: − 1 DB: + 1D4\nRide (Mule) 45%\nIt can jump 10 yards.")
    assert (sheet.build, sheet.damage_bonus) == (-1, "1D4")
    assert (sheet.skill("Ride"), sheet.skill("Jump")) == (45, 20)


def test_a_vehicle():
    van = one("Milk Float\nMove 9 Build 3 Armor 1\n")
    assert van.stated == {"vehicle": {"name": "Milk Float", "mov": 9, "build": 3, "armor": 1}}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Thing\nSTR 70 CON 60 SIZ 65 DEX 4O", 'DEX of Thing is "4O"'),
        ("Thing\nSTR 70 CON 60 SIZ 65 DEX 40-60", 'DEX of Thing is "40-60"'),
        ("Thing\nSTR 1,000 CON 60 SIZ 65 DEX 40", 'STR of Thing is "1,000"'),
        ("Thing\nSTR 70 CON 60 SIZ 65 DEX 184 40", "DEX of Thing could be 184 or 40"),
        (f"Thing\n{CORE} Move: varies", 'MOV of Thing is "varies"'),
        (f"Thing\n{CORE} Move: 80", "mov should be less than or equal to 50"),
        (f"Thing\n{CORE}\nDodge 30%\nSkills Dodge 45%", "Dodge of Thing is both 30 and 45"),
        (
            "Crew\nSTR 70 55 60\nCON 60 75 50\nSIZ 65 60 50\nDEX 45 80",
            "DEX has 2 values for a squad of 3",
        ),
        (
            f"Thing {CORE} Combat Claw Rend Tail 50%, damage 1D6 40%, damage 1D4",
            "cannot be matched",
        ),
        (
            "Old Hand\nSTR 13 CON 12 SIZ 14 DEX 11 POW 10 HP 13",
            "Multiply STR, CON, SIZ and DEX by 5",
        ),
        ("Old Horror\nSTR 40 CON 30 SIZ 44 DEX 11 POW 20 HP 37", "look like 3 to 18"),
    ],
)
def test_what_is_unreadable_names_the_file_and_the_field(text, problem):
    with pytest.raises(ChaseError, match=r"^paste\.txt: ") as refusal:
        one(text)
    assert problem in str(refusal.value)
