from pathlib import Path

import pytest
from hotel import SCENARIO
from hypothesis import given
from hypothesis import strategies as st

from chase_widgets import Chase, ChaseError


def setup(text):
    return Chase.from_yaml(text).game.cursor.setup


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("quarry:\n", "quary:\n", 3, 'Did you mean "quarry"'),
        ("mov: 8, dex: 65", "mvo: 8, dex: 65", 4, 'Did you mean "mov"'),
        ("mov: 8, dex: 65", "mov 8, dex: 65", 4, "colon"),
        ("mov: 8, dex: 65", "mov: 8, MOV: 9, dex: 65", 4, "twice"),
        ("dex: 65", "dex: high", 4, 'dex should be a whole number, not "high"'),
        ("dex: 65", "dex: -5", 4, "greater than or equal to 0"),
        ("Climb: 40", "Clmb: 40", 4, 'Did you mean "Climb"'),
        ("Climb: 40", "Climb 40", 4, "no value"),
        ("Cultist:", "vera:", 6, "taken"),
        ("hp: 12", "vehicle: sports cat", 6, 'Did you mean "sports car"'),
        ("hp: 12", "at: kichen", 6, 'Did you mean "kitchen"'),
        ("hp: 12", "rides_with: Vera", 6, "no ally"),
        ("hp: 12", "waiting: true", 6, "at: LOCATION"),
        ("skill: DEX", "skill: Jmup", 11, 'D6.*Did you mean "Jump"'),
        ("damage: 1D3", "damage: 1D", 11, "not dice"),
        ("damage: 1D3", "difficulty: tough", 11, "'regular', 'hard' or 'extreme'"),
        ("{hazard: wet", "{hazzard: wet", 11, 'Did you mean "hazard"'),
        ("damage: 1D3}", "damage: 1D3", 11, "not valid YAML"),
        ("  - back stairs\n", "", 12, "Put a location on each side"),
        ("  - back stairs", "\t- back stairs", 12, "tabs"),
        ("  - alley", "  - kitchen", 14, '"kitchen 2"'),
        ("[kitchen, {", "[kichen, {", 17, 'Did you mean "kitchen"'),
        ("title:", "rules: coc6\ntitle:", 1, 'Did you mean "coc7"'),
        ("title:", "catch: touch\ntitle:", 1, "'grab' or 'contact'"),
        ("title:", "start: fire escape\ntitle:", 1, "main route"),
    ],
)
def test_a_slip_gets_its_line_and_a_suggestion(old, new, line, message):
    with pytest.raises(ChaseError, match=rf"^Line {line}: .*{message}"):
        Chase.from_yaml(SCENARIO.replace(old, new, 1))


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text,
        lambda text: "---\n# the hotel\n\n" + text.replace("route:", "\nroute:  # on foot"),
        lambda text: (
            text.replace("mov", "MOV").replace("route", "Route").replace("hazard", "Hazard")
        ),
        lambda text: (
            text.replace("Climb", "CLIMB").replace("Hard STR", "hard str").replace("1D3", "1d3")
        ),
        lambda text: text.replace("Climb: 40", "Climb: 40%").replace("Brawl", "Fighting (Brawl)"),
        lambda text: text.replace("true", "yes"),
        lambda text: text.replace("[Locksmith, Hard STR]", "Locksmith or Hard STR"),
        lambda text: text.replace("foyer\n  - service corridor", "foyer -> service corridor"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: "%%chase hotel --seed 7\n" + text,
    ],
)
def test_a_file_as_people_save_it_reads_the_same(change):
    Path("hotel.yaml").write_bytes(change(SCENARIO).encode())
    assert Chase.load("hotel.yaml").game.cursor.setup == setup(SCENARIO)


def test_words_that_look_like_other_things_are_names():
    chase = Chase.from_yaml(
        "quarry: [No, On]\npursuers: {Null Man: }\nroute: [1, 2, 3, 007, 1925-01-15]"
    )
    assert chase.names("person") == ["No", "On", "Null Man"]
    assert chase.names("location") == ["1", "2", "3", "007", "1925-01-15"]


def test_a_squad_can_share_a_sheet():
    chase = Chase.from_yaml(
        "quarry: Vera\npursuers:\n  A: &thug {mov: 7, dex: 40}\n  B: {<<: *thug, mov: 9}"
    )
    assert (chase["B"].mov, chase["B"].dex) == (9, 40)


def test_a_dict_gets_the_path_of_its_slip():
    with pytest.raises(ChaseError, match=r"In quarry\.Vera\.dex"):
        Chase({"quarry": {"Vera": {"dex": "high"}}, "pursuers": ["Cultist"]})


BOMB = "a: &a [1,1,1,1,1,1,1,1,1]\n" + "".join(
    f"{b}: &{b} [{','.join([f'*{a}'] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "quarry"),
        ("just words", "keys with values"),
        ("quarry: Vera", '"pursuers" is missing'),
        (BOMB, "aliases"),
        ("a: &a [*a]", "aliases"),
        ("a: " + "[" * 5000 + "]" * 5000, "deep"),
        ("#" * 300_000, "at most 200,000"),
        ("a: !!python/object/apply:os.getcwd []", "not valid YAML"),
        (f"quarry: V\npursuers: C\nroute: {' -> '.join(f'p{n}' for n in range(1001))}", "1,000"),
    ],
    ids=range(9),
)
def test_what_is_no_scenario_or_too_much_is_refused(text, message):
    with pytest.raises(ChaseError, match=message):
        Chase.from_yaml(text)


def test_a_file_that_cannot_be_read_is_named():
    Path("old.yaml").write_bytes("title: Hôtel".encode("cp1252"))
    for path, message in (("old.yaml", "UTF-8"), ("none.yaml", "Cannot read none.yaml")):
        with pytest.raises(ChaseError, match=message):
            Chase.load(path)


@given(
    st.integers(0, len(SCENARIO)), st.integers(0, 12), st.text(":,-[]{}&*!?> \n1a\"'", max_size=3)
)
def test_only_chase_errors_come_out_of_a_mangled_scenario(start, length, text):
    try:
        chase = Chase.from_yaml(SCENARIO[:start] + text + SCENARIO[start + length :], seed=1)
    except ChaseError:
        return
    chase.start()
    assert chase.outcome or chase.legal_actions


def test_a_scenario_copied_out_of_markdown_keeps_its_lines():
    fenced = "```yaml\r\n%%chase hotel\r\nquarry: Vera\r\npursuers: Cultist\r\ngap: {}\r\n```\r\n"
    assert Chase.from_yaml(fenced.format(1)).names("person") == ["Vera", "Cultist"]
    with pytest.raises(ChaseError, match="Line 5: gap"):
        Chase.from_yaml(fenced.format("far"))
