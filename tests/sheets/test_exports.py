"""Exports, in the shapes that their programs' schemas allow beyond the samples."""

import json

import pytest

from chase_widgets import ChaseError, read_sheets

SCORES = {"str": 60, "con": 50, "siz": 70, "dex": 80}


def one(data):
    (sheet,) = read_sheets(json.dumps(data), "x.json")
    return sheet


def actor(*items, type="npc", **body):
    characteristics = {key: {"value": value} for key, value in SCORES.items()}
    return {
        "name": "Ida",
        "type": type,
        "system": {"characteristics": characteristics} | body,
        "items": items,
    }


def item(type, name, **body):
    return {"type": type, "name": name, "system": body}


def roll20(**values):
    return {"name": "Ida", "attribs": [{"name": k, "current": v} for k, v in values.items()]}


@pytest.mark.parametrize(
    ("body", "dodge"),
    [
        ({"base": "1/2*@DEX"}, 40),
        ({"base": "1/2 @DEX", "adjustments": {"personal": "5"}}, 45),
        ({"base": "(@dex)/2", "value": -1, "adjustments": {"experiencePackage": 3}}, 43),
        ({"base": "@DEX/2", "adjustments": {"base": 40, "personal": 5}}, 45),
        ({"base": "05"}, 5),
        ({"base": 40.0, "adjustments": {"personal": 12.0}}, 52),
        ({"base": "@DEX/2", "value": 0}, 0),
        ({}, 40),
    ],
)
def test_a_foundry_skill(body, dodge):
    assert one(actor(item("skill", "Dodge", **body))).skill("Dodge") == dodge


def test_foundry_keeps_what_is_not_automatic():
    attribs = {
        "mov": {"value": 11, "auto": False},
        "build": {"value": 3, "auto": False},
        "db": {"value": "2d6", "auto": False},
        "hp": {"value": 9, "max": 24, "auto": True},  # doubled by the Pulp rules
        "armor": {"value": "2"},
    }
    special = {"attacksPerRound": "3", "movement": [{"value": 14, "type": "fly"}]}
    ida = one(actor(attribs=attribs, special=special))
    assert (ida.mov, ida.build, ida.damage_bonus, ida.hp) == (11, 3, "2D6", 24)
    assert (ida.armor, ida.attacks, ida.speeds) == (2, 3, {"fly": 14})
    assert "present HP 9" in repr(ida)


def test_foundry_unrolled_characteristics_and_ages():
    data = actor(infos={"age": "Ancient"})
    data["system"]["characteristics"]["dex"] = {"value": 0, "formula": "5*(2d6+6)"}
    assert one(data).dex == 65
    assert "DEX 65, the average of 5*(2d6+6)" in one(data).assumed
    assert 'age "Ancient"' in one(data).left_out
    assert one(actor(infos={"age": "60"})).mov == 5
    assert one(actor(infos={"age": "600"}, type="creature")).mov == 8


def test_foundry_weapons():
    def weapon(name, skill, damage, **properties):
        parts = {"skill": {"main": {"name": skill}}, "range": {"normal": {"damage": damage}}}
        return item("weapon", name, **parts, properties=properties, usesPerRound={"max": "2"})

    ida = one(
        actor(
            item("skill", "Throw", specialization="Fighting", value=44),
            {"type": "skill", "name": "No body"},
            weapon("Pistole", "i.skill.firearms-handgun", "1d8", rngd=True, impl=True),
            weapon("Prod", "Fighting (Brawl)", "1d3"),
            weapon("Net", "Throw", ""),
        )
    )
    assert ida.stated["weapons"] == {
        "Pistole": {"skill": "Handgun", "damage": "1D8", "impales": True, "shots": 2},
        "Prod": {"damage": "1D3", "bonus": False},
    }
    assert ida.skill("Throw") == 44
    assert ida.left_out == ['Net, whose damage is ""']


def test_an_old_foundry_vehicle():
    attribs = {"mov": {"value": "14", "auto": True}, "build": {"value": 5, "current": 4}}
    car = one({"name": "Tourer", "type": "vehicle", "data": {"attribs": attribs}})
    assert (car.mov, car.build, car.armor, car.assumed) == (14, 5, 0, ["armor 0"])


def test_a_list_of_actors_gets_distinct_names():
    assert [s.name for s in read_sheets(json.dumps([actor(), actor()]), "x.json")] == [
        "Ida",
        "Ida 2",
    ]


def test_the_community_sheet_of_roll20_in_the_newer_wrapper():
    weapon = {
        "weapon1_name": "Colt",
        "weapon1_skill": "@{firearms_handgun}",
        "weapon1_damage": "1d10",
    }
    character = roll20(**SCORES, hp=7, mov="9", fighting_brawl=35, firearms_handgun="50", **weapon)
    ida = one({"schema_version": 3, "type": "character", "character": character})
    assert (ida.dex, ida.mov, ida.hp, ida.skill("Brawl")) == (80, 9, 12, 35)
    assert (ida.weapons["Colt"].skill, ida.skill("Handgun")) == ("Handgun", 50)


def test_dholes_house_with_null_sections():
    dodge = {"Dodge": {"value": "33"}}
    body = {
        "PersonalDetails": None,
        "Characteristics": {"DEX": "60"},
        "Skills": None,
        "Combat": dodge,
    }
    sheet = one({"Investigator": body})
    assert (sheet.name, sheet.dex, sheet.skill("Dodge")) == ("x", 60, 33)
    assert "the name, since none is given" in sheet.assumed


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ({"Investigator": {"Characteristics": {"DEX": "fast"}}}, 'DEX of x is "fast"'),
        ({"Investigator": {}}, "no characteristics"),
        (actor(item("skill", "Climb", base="@WIS/2")), 'Climb of Ida is "@WIS/2"'),
        ({"name": "Box", "type": "container", "system": {"flags": {}}}, "no characteristics"),
        ({"name": "Cart", "type": "vehicle", "system": {"stats": {"mov": 9}}}, "has no Build"),
        (roll20(occupation="Cook"), "no characteristics"),
        (roll20(strength=15, dexterity=12, constitution=14, intelligence=9), "3 to 18"),
        ({"quarry": {}}, "no character from"),
        ([], "no character from"),
    ],
)
def test_what_is_unreadable_names_the_file_and_the_field(data, problem):
    with pytest.raises(ChaseError, match=r"^x\.json: ") as refusal:
        one(data)
    assert problem in str(refusal.value)
