"""What a Keeper with no preparation is shown."""

import pytest
from keeper import CAR as DRIVER
from keeper import each, play, refused, started

from chase_widgets import Chase, ChaseError
from chase_widgets.render.lettering import wrap

SURE = {"speed": "success"}
CAR = SURE | {"vehicle": "pickup"}


def commands(chase):
    return {button["command"]: button["rank"] for button in chase.view().frame["buttons"]}


@pytest.mark.parametrize(
    ("quarry", "title"),
    [("Vera", "Vera"), (["Vera", "Al"], "Vera and Al"), (["A", "B", "C"], "A and company")],
)
def test_a_chase_from_names_has_a_title_in_words(quarry, title):
    assert Chase.new(quarry, "Cultist", name="x_y", folder=None).title == f"The pursuit of {title}"


def test_d6_an_assumed_dex_is_marked_on_its_card():
    frame = Chase({"quarry": {"Vera": {"dex": 50}}, "pursuers": "Cultist"}).view().frame
    assert [card["corner"] for card in frame["cards"]] == ["DEX 50", "DEX 50?"]
    assert "assumed" in frame["subheading"]


def test_h7_the_route_is_rolled_on_by_one_click_in_the_same_setting():
    chase = Chase({"quarry": {"Vera": SURE | {"dex": 70}}, "pursuers": {"Cultist": SURE}})
    chase.start()
    chase.place("Vera", "location 6")
    assert commands(chase)["add location"] == "primary"
    assert {"add location --random city", "add location --safe"} <= commands(chase).keys()
    chase.do("add location --random rooftops --roll 1")
    chase.place("Vera", chase.names("location")[-1])
    assert commands(chase)["add location --random rooftops"] == "primary"


@pytest.mark.parametrize(
    ("vera", "crane", "skills"),
    [(SURE, SURE, "Jump"), (CAR, CAR, "Drive Auto"), (CAR, SURE, "Jump or Drive Auto")],
)
def test_m7_a_hazard_shows_the_skills_that_it_will_take(vera, crane, skills):
    route = ["a", "b", "c", {"hazard": "ruts", "skill": "Jump"}, "d"]
    sides = {"quarry": {"Vera": vera}, "pursuers": {"Crane": crane}}
    chase = Chase(sides | {"route": route, "outrun": False})
    for _ in range(2):
        assert chase.view().map.lines[0].links[-1].mark.detail == f"{skills} · Regular"
        chase.round or chase.start()


def test_a_caption_breaks_between_its_facts():
    assert wrap("Must be broken · 10/10 HP", 152) == ("Must be broken", "10/10 HP")


@pytest.mark.parametrize(("speeds", "offered"), [({}, False), ({"swim": 10}, True)])
def test_e7_swimming_is_offered_to_swimmers_and_open_to_all(speeds, offered):
    vera = SURE | {"dex": 70, "speeds": speeds}
    chase = Chase({"quarry": {"Vera": vera}, "pursuers": {"Cultist": SURE}})
    chase.start()
    assert ("mode swim" in chase.legal_actions) == offered
    chase.mode("swim", rolls=[30])
    assert chase["Vera"].mov == (10 if offered else 4)


def test_the_players_hear_of_an_attack_in_the_keepers_words():
    chase = Chase({"quarry": {"Vera": SURE}, "pursuers": {"Cultist": SURE | {"dex": 70}}})
    for command in ("start", "place Vera location 1", "grab"):
        chase.do(command)
    assert chase.board().sight([]).sentence == chase.view().frame["sentence"]


def test_v6_nobody_counts_as_the_slowest_before_rolling_for_speed():
    quarry = {"Jonah": CAR | {"dex": 70}, "Vera": {"rides_with": "Jonah"}}
    route = ["a", "b", "c", {"barrier": "wall", "hp": 99}, "d"]
    chase = Chase({"quarry": quarry, "pursuers": {"Crane": CAR | {"dex": 9}}, "route": route})
    chase.start()
    log = repr(chase.do("ram wall", rolls=[30, 40, 40]))
    assert "1 + MOV − 8" in log
    assert "1 + MOV − 0" not in log


def test_d7_nobody_is_said_to_be_rescuable_after_the_end():
    chase = Chase({"quarry": {"Vera": SURE | {"dex": 70}}, "pursuers": {"Cultist": SURE}})
    chase.start()
    chase.set("Vera", "hp", 0)
    assert chase.view().frame["cards"][0]["status"] == "Down"


def test_commas_part_people_and_places():
    chase = Chase.from_yaml("quarry: Vera, Al\npursuers: ['Crane, Jr.']\nroute: foyer, alley")
    assert chase.names("person") == ["Vera", "Al", "Crane, Jr."]
    assert chase.names("location") == ["foyer", "alley"]


@pytest.mark.parametrize(
    ("sheet", "fix"),
    [("Climb: 40", r"skills: \{Climb"), ("db: 1D4", "damage_bonus"), ("mov:8", "space after")],
)
def test_a_slip_in_a_sheet_is_put_right(sheet, fix):
    with pytest.raises(ChaseError, match=fix):
        Chase.from_yaml(f"quarry: {{Vera: {{{sheet}}}}}\npursuers: Cultist")


@pytest.mark.parametrize("setting", [{}, {"start": "p0", "gap": 1}])
def test_e7_one_ruling_puts_someone_at_a_wheel(setting):
    chase = started(**setting)  # with that start, the Cultist is on the ground behind the route
    where = chase["Cultist"].location
    play(chase, ("set Cultist vehicle pickup", 95))  # MOV 14, less 1 for the failed speed roll
    assert (chase["Cultist"].vehicle.name, chase["Cultist"].location) == ("pickup", where)
    assert each(chase, "actions") == {"Vera": 1, "Cultist": 1 + 13 - 8}
    assert chase.turn == "Vera"


def test_a_driver_who_is_given_another_vehicle_keeps_the_damage_and_the_speed_roll():
    chase = started(DRIVER | {"speed": "extreme"})
    play(chase, "set standard car build 3", "set Vera vehicle truck")
    vera = chase["Vera"]
    assert (vera.vehicle.name, vera.vehicle.build, vera.mov) == ("truck", 7 - 2, 13 + 1)
    refused(chase, "set Cultist vehicle zeppelin", "no stock vehicle")


def test_several_numbers_are_set_in_one_step_or_not_at_all():
    chase = started()
    play(chase, "set Vera con 70 Climb 65 hp -2")
    assert (chase["Vera"].con, chase["Vera"].skill("Climb"), chase["Vera"].hp) == (70, 65, 10)
    refused(chase, "set Vera con 20 armor 500", "armor should be less")
    assert chase["Vera"].con == 70


def test_g3_each_objective_is_a_line_of_its_own():
    chase = started(objectives={"quarry": "get out"})
    play(chase, "set pursuers objective take the book", "set quarry objective none")
    assert chase.view().frame["objectives"] == [("take the book", "pursuer")]


def test_d7_damage_by_a_ruling_can_be_a_major_wound():
    chase = started({"armor": 3})
    play(chase, ("damage Vera 1D6+1", 4))
    assert (chase["Vera"].hp, chase["Vera"].major_wound) == (7, False)
    play(chase, ("damage Vera 6", 95))  # half of 12, and she fails the CON roll
    assert (chase["Vera"].hp, chase["Vera"].down, chase.outcome.kind) == (1, True, "caught")


def test_v6_damage_by_a_ruling_costs_a_vehicle_a_build_for_each_ten():
    chase = started(DRIVER)
    play(chase, ("damage standard car 3D10", 29))
    assert (chase["Vera"].vehicle.build, chase["Vera"].hp) == (5 - 2, 12)


def test_a_token_s_letter_is_not_an_article_s():
    chase = Chase.new("Tamsin", ["The Hound", "a dog"])
    assert [card["initials"] for card in chase.view().frame["cards"]] == ["T", "H", "D"]


def test_m4_a_fork_goes_with_its_last_location_and_leaves_no_shortcut():
    chase = started()
    play(chase, "branch p2 -> cellar -> p9", "remove cellar")
    refused(chase, "move --to p9", "not next to p9")
