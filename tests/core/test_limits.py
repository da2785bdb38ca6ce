"""What is past a limit is refused, what is just within it plays, and the manual has the figures."""

import pkgutil
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hotel import SCENARIO, hotel

from chase_widgets import Chase, ChaseError, read_sheets

PAGE = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
STATED = {
    name: int(figure.replace(",", ""))
    for figure, name in re.findall(r"\| ([\d,]+) \| `(.+)` \|", PAGE)
}
PAIR = "quarry: Vera\npursuers: Cultist\n"


def test_the_manual_gives_each_constant():
    assert len(STATED) == PAGE.count("\n|") - 2
    assert {name: pkgutil.resolve_name(f"chase_widgets.{name}") for name in STATED} == STATED


def many(stem, n, value=None):
    return {f"{stem} {i}": value for i in range(n)}


def duel(vera=None, **more):
    return Chase({"quarry": {"Vera": vera}, "pursuers": "Cultist", "outrun": False, **more}, 1)


def crowd(n, **more):
    sides = {"quarry": many("Runner", n // 2), "pursuers": many("Hound", n - n // 2)}
    return Chase(sides | more, seed=1)


def lots(n):
    return [{"location": f"lot {i}", "vehicles": "pickup"} for i in range(n)]


MAKERS = {
    "coc7.setup.MAX_PEOPLE": lambda n: crowd(n, route=list(many("street", 1000))),
    "lead.setup.MAX_PEOPLE": lambda n: crowd(n, rules="lead"),
    "core.scenario.MAX_SKILLS": lambda n: duel({"skills": many("Lore", n, 50)}),
    "core.scenario.MAX_WEAPONS": lambda n: duel({"weapons": many("club", n, "100D100")}, gap=0),
    "core.scenario.MAX_NAME": lambda n: Chase.new("V" * n, "Cultist"),
    "coc7.setup.MAX_LOCATIONS": lambda n: duel(route=" -> ".join(many("street", n))),
    "coc7.setup.MAX_BRANCHES": lambda n: duel(
        route="a -> b -> c -> d", branches=[["c", name, "d"] for name in many("alley", n)]
    ),
    "coc7.setup.MAX_PARKED": lambda n: duel(route=lots(n)),
    "core.dice.MAX_DICE": lambda n: duel({"weapons": {"maul": f"{n}D6"}}, gap=0),
    "core.dice.MAX_SIDES": lambda n: duel({"weapons": {"maul": f"1D{n}"}}, gap=0),
    "core.documents.MAX_CHARACTERS": lambda n: Chase.from_yaml(PAIR.ljust(n, "#")),
}


@pytest.mark.parametrize("name", MAKERS)
def test_the_limit_plays_and_one_more_is_refused(name):
    limit = STATED[name]
    with pytest.raises(ChaseError, match=f"{limit:,}|{limit // 2}"):
        MAKERS[name](limit + 1)
    chase = MAKERS[name](limit)
    for _ in range(3):
        chase.do((chase.legal_actions or ["reopen"])[0])
    assert "<svg" in chase._repr_html_()
    assert repr(Chase.load(chase.save("game.json"))) == repr(chase)


def doubling(first, then):
    return f"a0: &a0 {first}\n" + "".join(
        f"a{n + 1}: &a{n + 1} {then % (n, n)}\n" for n in range(60)
    )


DOCUMENTS = {
    "merges": (doubling("{x: 1}", "{<<: [*a%d, *a%d]}"), "15,000 keys and values"),
    "dense": ("route: [" + "1," * 99_000 + "]", "15,000 keys and values"),
    "long aliases": (f'route: [&a "{"a->" * 20_000}a"{", *a" * 3000}]', "200,000 characters"),
    "arrows": ("route: " + "a->" * 60_000 + "a", "1,000 locations"),
    "half a character": ('title: "\\ud800"', "broken character"),
    "bad tag": ("outrun: !!bool x", "not valid YAML"),
    "bad escape": ('title: "\\UFFFFFFFF"', "not valid YAML"),
}


@pytest.mark.parametrize("name", DOCUMENTS)
def test_a_document_that_would_never_finish_is_refused(name):
    text, message = DOCUMENTS[name]
    with pytest.raises(ChaseError, match=message):
        Chase.from_yaml(PAIR + text)


def test_a_dict_has_the_limits_of_a_document():
    deep = []
    for _ in range(5000):
        deep = [deep]
    for route, message in ((deep, "20 deep"), ("a" * 10**6, "200,000"), (range(10**9), "15,000")):
        with pytest.raises(ChaseError, match=message):
            duel(route=route)


def test_a_huge_file_is_refused():
    with Path("huge.json").open("wb") as file:
        file.truncate(STATED["core.saves.MAX_CHARACTERS"] + 1)
    with pytest.raises(ChaseError, match="too large"):
        Chase.load("huge.json")


CALLS = [
    lambda wrong: Chase(wrong),
    lambda wrong: duel(wrong),
    lambda wrong: duel(route=wrong),
    lambda wrong: Chase.from_yaml(wrong),
    lambda wrong: Chase.from_yaml(SCENARIO, beside=wrong),
    lambda wrong: Chase.load(wrong),
    lambda wrong: Chase.ready(wrong),
    lambda wrong: Chase.new(wrong, "Cultist"),
    lambda wrong: Chase.new("Vera", "Cultist", rules=wrong),
    lambda wrong: Chase.new("Vera", "Cultist", sheets=wrong),
    lambda wrong: hotel(seed=wrong),
    lambda wrong: hotel(name=wrong),
    lambda wrong: hotel(name="hotel", folder=wrong),
    lambda wrong: hotel().do(wrong),
    lambda wrong: hotel().do("move", wrong),
    lambda wrong: hotel().move(caution=wrong),
    lambda wrong: hotel().save(wrong),
    lambda wrong: hotel()["Vera"].skill(wrong),
    lambda wrong: hotel().odds(wrong, playouts=wrong),
    lambda wrong: hotel().what_if(wrong),
    lambda wrong: hotel().sweep(wrong),
    lambda wrong: read_sheets(wrong),
]


@pytest.mark.parametrize("call", CALLS, ids=range(len(CALLS)))
def test_an_argument_of_the_wrong_type_gives_only_a_chase_error(call):
    for wrong in (None, 3, 2.5, True, b"x", ["x"], {3: None}, "~nobody-here/x\0"):
        with suppress(ChaseError):
            call(wrong)
    with suppress(ChaseError):
        call(object())
