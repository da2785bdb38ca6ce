"""`sheet:` in a scenario, and `join FILE`."""

import json
import shutil
from pathlib import Path

import pytest

from chase_widgets import Chase, ChaseError

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
FILES = {
    "pip.json": "dholes-surveyor.json",
    "the van.json": "foundry-8-vehicle.json",
    "cast.csv": "roster-semicolons.csv",
    "toughs.txt": "text-squad-columns.txt",
}
PIP = 'Philippa "Pip" D\'Arcy-Voss'


@pytest.fixture(autouse=True)
def _files(_empty_folder):
    for name, sample in FILES.items():
        shutil.copy(SAMPLES / sample, name)
    Path("lead.csv").write_text("Name,Forma,Athletics\nAsh,2,3\nBirch,1,1\n")


def opened(quarry, **how):
    return Chase.from_yaml(f"pursuers: Cultist\nquarry:\n  {quarry}\n", seed=1, **how)


def running():
    chase = Chase.from_yaml("{quarry: Vera, pursuers: Cultist, route: a -> b -> c -> d}", seed=1)
    chase.do("start", rolls=[40, 40])
    return chase


def test_stated_keys_override_the_file_one_by_one():
    chase = opened("Pip: {Sheet: pip.json, MOV: 6, skills: {fighting (brawl): 70}}")
    sheet = chase.game.cursor.setup.people[0].sheet
    assert (chase["Pip"].mov, sheet.dex, sheet.value("Brawl"), sheet.value("Climb")) == (
        6,
        70,
        70,
        52,
    )


@pytest.mark.parametrize(
    ("person", "dex"),
    [
        ("Jory: {sheet: cast.csv}", 65),
        ("Honoria: {sheet: cast.csv}", 55),
        ("X: {sheet: cast.csv#émile}", 70),
        ("- Jory: {sheet: cast.csv}", 65),
    ],
)
def test_one_of_several_is_picked_by_name(person, dex):
    assert opened(person).people[0].dex == dex


def test_a_driver_and_a_vehicle():
    chase = opened("Pip: {sheet: [pip.json, the van.json]}")
    chase.do("start")
    assert (chase["Pip"].dex, chase["Pip"].vehicle.build) == (70, 6)


def test_a_sheet_lies_beside_its_scenario_and_a_save_needs_neither():
    Path("game").mkdir()
    Path("pip.json").rename("game/hero.json")
    Path("game/a.yaml").write_text("{quarry: {Pip: {sheet: hero.json}}, pursuers: Cultist}")
    Chase.load("game/a.yaml").save("save.json")
    shutil.rmtree("game")
    assert Chase.load("save.json")["Pip"].dex == 70


@pytest.mark.parametrize(
    ("person", "problem"),
    [
        ("Pip:\n    mov: 8\n    sheet: lost.json", "Line 5: Cannot read lost.json: No such"),
        ("Vera: {sheet: cast.csv}", 'Line 3: cast.csv: There is no sheet "Vera"'),
        ("Ash: {sheet: lead.csv}", "Line 3: lead.csv is for the rules lead"),
        ("Pip: {sheet: {dex: 5}}", "Line 3: sheet names a file"),
    ],
)
def test_a_mistake_has_its_line(person, problem):
    with pytest.raises(ChaseError) as refusal:
        opened(person)
    assert str(refusal.value).startswith(problem)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "no-stat" not in name])
def test_every_sample_joins_and_its_steps_repeat_without_it(name):
    chase, again = running(), running()
    shutil.copy(SAMPLES / name, name)
    assert "Read: " in chase.do(f"join {name} --side quarry --at c")
    Path(name).unlink()
    for step in chase.log[1:]:
        again.do(step.command)
    assert again.game.cursor.id == chase.game.cursor.id
    joined = [person for person in again.people if person.name not in ("Vera", "Cultist")]
    for person, wanted in zip(joined, EXPECTED[name], strict=True):
        assert (person.side, person.location) == ("quarry", "c")
        if "vehicle" in name:
            assert person.vehicle.build == wanted["build"]
        else:
            assert (person.dex, person.hp) == (wanted["dex"], wanted["hp"])


def test_several_files_before_the_start():
    chase = opened("Vera:")
    said = chase.do("join pip.json the van.json cast.csv#Jory --side quarry --sheet {luck: 5}")
    assert f"{PIP} drives Harbottle Bakery Van." in said
    assert chase.names("person") == ["Vera", PIP, "Jory Penhallow", "Cultist"]
    assert chase["Jory"].luck == 5


def test_the_same_file_twice_is_numbered():
    chase = running()
    chase.join("pip.json", mov=5, rolls=[40])
    chase.join("pip.json", rolls=[40])
    assert (chase[PIP].mov, chase[f"{PIP} 2"].mov) == (5, 9)


@pytest.mark.parametrize(
    "command",
    [
        "join toughs.txt --roll 40,40,101",
        "join toughs.txt --roll 1,2,3,4",
        "join pip.json lost.json",
        "join bad.csv",
        "join toughs.txt --at moon",
        "join pip.json --roll 0",
    ],
)
def test_all_or_nothing(command):
    Path("bad.csv").write_text("Name,DEX,Vehicle\nAnn,50,\nBob,50,zeppelin\n")
    chase = running()
    with pytest.raises(ChaseError):
        chase.do(command)
    assert (len(chase.people), len(chase.game.history.steps)) == (2, 2)


def test_the_tables_dice():
    chase = running()
    chase.do("join toughs.txt --roll 1,99,40")
    assert [chase[f"WHARF TOUGHS {n}"].mov for n in (1, 2, 3)] == [9, 7, 8]
    chase.do("dice ask")
    assert "Their dice were rolled here" in chase.do("join cast.csv")
    assert (len(chase.people), chase.pending) == (8, None)
    chase.do("join pip.json")
    assert chase.pending.who == PIP


def test_under_lead():
    chase = Chase({"rules": "lead", "quarry": {"Ash": {"sheet": "lead.csv"}}, "pursuers": "Warden"})
    chase.do("start")
    chase.do("join lead.csv#Birch")
    assert (chase["Ash"].forma, chase["Birch"].forma) == (2, 1)


def test_a_weapon_with_no_bonus_deals_only_its_own_dice():
    Path("ogre.txt").write_text("Ogre\nSTR 90 CON 60 SIZ 90 DEX 50\nFighting 50%, damage 1D8\n")
    sheet = opened("Ogre: {sheet: ogre.txt}").game.cursor.setup.people[0].sheet
    assert (str(sheet.bonus), str(sheet.blow("unarmed"))) == ("1D6", "1D8")
