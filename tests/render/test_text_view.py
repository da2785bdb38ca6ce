from views import button, harbour, line, stops, token, view

from chase_widgets.core.view import Link, Map, Mark
from chase_widgets.render import as_text
from chase_widgets.render.lettering import columns, width, wrap

DOOR = Link(mark=Mark("barrier", "door", "Hard STR", "10/10 HP"))
HOUSE = Map(
    stops("hall", "yard", "lane", "roof"),
    (line("hall", "yard", "lane", links=(DOOR, Link()), open=True), line("hall", "roof", "lane")),
)
PEOPLE = [token("Vera", "yard", active=True), token("Cultist", "hall", "pursuer", state="down")]


def test_the_text_has_the_route_the_order_and_the_choices():
    buttons = [
        button("move", "Run", detail="DEX 65", chance=0.65),
        button("hide", "Hide", refusal="In plain sight"),
    ]
    shown = view(HOUSE, PEOPLE, sentence=[("Vera", "quarry"), (" leads.", "")], buttons=buttons)
    assert as_text(shown).splitlines() == [
        "A chase (round 1)",
        "Vera leads.",
        "Route: hall [Cultist (down)] → <barrier door: Hard STR, 10/10 HP> → yard [*Vera]"
        " → lane → …",
        "Fork:  hall → roof → lane",
        "* Vera     quarry   DEX 65  9/11 HP  2 actions",
        "  Cultist  pursuer  DEX 65  9/11 HP  2 actions",
        "  move  Run   DEX 65; 1 action; 65%",
        "  hide  Hide  refused: In plain sight",
    ]


def test_a_wanted_roll_takes_the_place_of_the_choices():
    prompt = {"who": "Vera", "dice": "1D100", "purpose": "DEX", "need": "65 or less"}
    text = as_text(view(HOUSE, PEOPLE, prompt=prompt, buttons=[button("move", "Run")]))
    assert "Roll 1D100 for Vera: DEX, 65 or less." in text
    assert "move" not in text


def test_a_long_route_wraps_to_a_terminal():
    text = as_text(view(*harbour()))
    assert max(map(columns, text.splitlines())) <= 100
    assert "[Crane, Moll in a vehicle]" in text


def test_wide_characters_keep_the_columns_straight():
    rows = as_text(view(HOUSE, [token("山田", "hall"), token("Vera", "hall")])).splitlines()[-2:]
    assert [row.partition("quarry")[0] for row in rows] == ["  山田  ", "  Vera  "]


def test_words_wrap_at_spaces_or_anywhere_and_end_in_an_ellipsis():
    assert wrap("back stairs", width("back stair")) == ("back", "stairs")
    first, second = wrap("東" * 40, 100)
    assert second.endswith("…")
    assert max(width(first), width(second)) <= 100
