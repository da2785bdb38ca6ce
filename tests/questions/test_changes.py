"""Changes as people type them, and figures that belong to the values printed beside them."""

import re
from functools import partial

import pytest
from pursuits import pursuit
from pytest import approx  # noqa: PT013
from wall import wall

from chase_widgets import Chase, ChaseError
from chase_widgets.questions.changing import changed
from chase_widgets.questions.paths import present
from chase_widgets.questions.tuning import levers


@pytest.mark.parametrize(
    ("typed", "grid"),
    [
        ("gap = 1, 2", {"gap": [1, 2]}),
        ("gap =1-3", {"gap": [1, 2, 3]}),
        ("gap= 1 ,2 Dr. Vale.mov=8", {"gap": [1, 2], "Dr. Vale.mov": [8]}),
        (
            "start=yard,lawn high wall.damage=1D3-1",
            {"start": ["yard", "lawn"], "high wall.damage": ["1D3-1"]},
        ),
        (
            "high wall.skill=Hard Climb,Jump gap=1",
            {"high wall.skill": ["Hard Climb", "Jump"], "gap": [1]},
        ),
        ("gap=1 high wall.skill=Hard Climb", {"gap": [1], "high wall.skill": ["Hard Climb"]}),
    ],
)
def test_spaces_need_no_quotes_in_names_or_values(typed, grid):
    assert wall().do(f"sweep {typed}").grid == grid


@pytest.mark.parametrize(
    ("typed", "commands"),
    [
        ("move end-turn", {"move", "end-turn"}),
        ("move --skill Jump move --policy run", {"move --skill Jump", "move"}),
        (
            '"move --skill Jump" move --to lawn hide',
            {"move --skill Jump", "move --to lawn", "hide"},
        ),
        ("delay Dr. Vale end-turn", {'delay "Dr. Vale"', "end-turn"}),
        ("move --to hide hide", {"move --to hide", "hide"}),
    ],
)
def test_actions_to_compare_need_no_quotes(typed, commands):
    chase = wall(started=True, branches=[["yard", "hide"]])
    assert {option.command for option in chase.do(f"compare {typed}")} == commands


@pytest.mark.parametrize(
    ("typed", "name", "escape"),
    [
        ("gap=1 Vera.Climb=+10", "gap 2 → 1, Vera.Climb 40 → 50", 0.5),
        ("Vera.Climb=-20", "Vera.Climb 40 → 20", 0.36),
        ("quarry.Climb=50", "quarry.Climb 40 → 50", 0.75),
        ("high wall=none", "no high wall", 1),
    ],
)
@pytest.mark.parametrize("started", [False, True])
def test_a_what_if_says_what_each_value_was_and_became(typed, name, escape, started):
    (effect,) = wall(started).do(f"what-if {typed}")
    assert (effect.name, effect.value) == (name, approx(escape))


def test_a_side_stands_for_everyone_on_it():
    chase = wall(pursuers={"Dr. Vale": {"mov": 8}, "Dog": {"mov": 12}})
    other = chase.what_if({"pursuers.mov": "+1"})
    assert [present(other.game.cursor, f"{me.name}.mov") for me in other] == [8, 9, 13]
    assert "as it is" not in repr(chase.sweep({"pursuers.mov": [8, 12]}))


@pytest.mark.parametrize("make", [wall, pursuit])
def test_a_number_is_the_value_itself_or_is_refused(make):
    """`set` reads -1 as one less, which would put a figure beside a value that it is not for."""
    chase = make(started=True)
    board, step, taken = chase.board(), chase.game.cursor, 0
    for thing in board.names("thing"):
        for key in (key for key, dial in board.dials(thing).items() if type(dial.value) is int):
            try:
                after = changed(step, {f"{thing}.{key}": -1})
            except ChaseError:
                continue
            taken += 1
            assert present(after, f"{thing}.{key}") == -1
    assert taken


def test_balance_looks_at_every_value_of_a_skill_however_low_it_is():
    found = wall(gap=1).what_if({"Vera.Climb": 5}).balance("Vera.Climb", 0.7)
    assert (found.value, found.reached) == (70, True)


def test_balance_changes_nothing_that_makes_no_difference():
    assert wall().balance("Vera.Dodge").value == 30  # half her DEX


def tags(answer):
    """Each tag on a curve, with the value above it."""
    found = re.findall(r'y="190">([^<]*)</text><text [^>]*y="204">([^<]*)', answer._repr_html_())
    return dict(found)


def test_a_picture_marks_the_chase_as_it_is_and_the_value_found():
    chase = wall()
    assert tags(chase.sweep({"Vera.Climb": range(30, 60)})) == {"40": "as it is"}
    assert tags(chase.balance("Vera.Climb", 0.91)) == {"40": "as it is", "70": "nearest"}
    assert tags(chase.balance("Vera.Climb", 0.66)) == {"42": "nearest"}  # no room for both
    heat = chase.sweep({"Vera.Climb": [20, 40], "gap": [1, 2]})._repr_html_()
    assert re.findall(r"as it is</small> ([\d.]+)", heat) == ["64.0"]
    assert "regular (as it is)" in repr(chase.do("sweep high wall.difficulty=regular,hard"))


def cars(**jonah):
    steady = {"vehicle": "standard car", "speed": "success"}
    quarry = {"Jonah": steady | {"dex": 70} | jonah, "Vera": {"rides_with": "Jonah"}}
    route = [*"abcdefgh", {"location": "town", "safe": True}]
    return Chase({"quarry": quarry, "pursuers": {"Crane": steady}, "route": route}, seed=1)


@pytest.mark.parametrize("started", [False, True])
def test_a_drivers_mov_is_their_vehicles_before_the_start_as_after(started):
    chase = cars()
    if started:
        chase.start()
    other = chase.what_if({"pursuers.mov": "+2"})
    if not started:
        other.start()
    assert (other["Crane"].mov, other["Crane"].actions) == (16, 3)
    assert "Crane.mov 14 → 15" in levers(chase.game.cursor)


def test_a_vehicle_is_named_and_not_spelled_out():
    (chase := cars()).start()
    (effect,) = chase.do("what-if Crane.vehicle=sports car --policy run")
    assert effect.name == "Crane.vehicle standard car → sports car"


def test_passengers_follow_their_drivers_name_and_walk_without_one():
    walking, renamed = (cars().what_if(c) for c in ({"Jonah": None}, {"Jonah.name": "Jo"}))
    walking.do("set chase outrun false")
    for chase in (walking, renamed):
        chase.start()
    assert (walking["Vera"].mode, renamed["Vera"].rides_with) == ("foot", "Jo")


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(("by", "lead"), [("+1", 3), ("-1", 1)])
def test_a_lead_that_a_pack_shares_changes_once(started, by, lead):
    chase = pursuit(quarry=["Bo", "Cy"], together=True, terrain="open plains", started=started)
    other = chase.what_if({"quarry.lead": by})
    assert [other[name].lead for name in ("Ash", "Bo", "Cy")] == [lead] * 3


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(("terrain", "lead"), [("open plains", 5), ("market", 1)])
@pytest.mark.parametrize("way", [1, -1])
def test_changes_are_made_together(started, terrain, lead, way):
    """Lead 5 is an escape in the streets, and Lead 3 in the market."""
    changes = [("lead", lead), ("terrain", terrain)][::way]
    chase = pursuit(lead=3, started=started).what_if(dict(changes))
    assert (chase["Ash"].lead, chase.outcome) == (lead, None)
    assert present(chase.game.cursor, "terrain") == terrain


@pytest.mark.parametrize("way", [1, -1])
def test_a_count_is_set_after_its_limit_and_a_name_last(way):
    changes = [("Vera.hp", 5), ("Vera.max_hp", 20), ("Vera.name", "V"), ("Vera.str", 70)][::way]
    vera = wall(started=True).what_if(dict(changes))["V"]
    assert (vera.hp, vera.max_hp, vera.str) == (5, 20, 70)


def test_no_one_lead_is_the_chase_as_it_is_when_the_leads_differ():
    chase = pursuit(ash={"lead": 3}, quarry=["Bo"])
    assert "as it is" not in repr(chase.sweep({"lead": [2, 3]}, policy="run", playouts=100))
    with pytest.raises(ChaseError, match="not the same for everyone"):
        chase.do("set lead +1")


@pytest.mark.parametrize(
    ("word", "mounted"), [("false", False), ("No", False), (False, False), ("yes", True)]
)
def test_yes_and_no_are_not_the_names_of_mounts(word, mounted):
    changed_to = pursuit(warden={"mount": "mule"}).what_if({"Warden.mount": word})
    for chase in (changed_to, pursuit(warden={"mount": word})):
        mount = chase["Warden"].mount
        assert (mount and mount.name) == ("mount" if mounted else None)


def test_an_obstacle_called_gap_does_not_hide_the_gap():
    route = ["gate", "drive", "lawn", "yard", {"barrier": "gap", "skill": "Climb"}]
    chase = wall(route=[*route, {"location": "lane", "safe": True}])
    assert [chase.do(f"what-if gap={n}")[0].value for n in (1, "none")] == approx([0.4, 1])
    assert {"gap 2 → 3", "no gap"} <= set(levers(chase.game.cursor))
    chase.do("set gap 1")
    assert chase.odds().escape == approx(0.4)


def test_a_sweep_goes_by_how_much_if_any_value_has_a_plus():
    swept = wall(gap=1).do("sweep Vera.Climb=-10,0,+10")
    assert swept.values == approx([0.3, 0.4, 0.5])


def test_a_wide_heat_map_names_its_value_once():
    heads = wall().do("sweep gap=1,2 Vera.Climb=10..50:10").table().heads
    assert heads == ["gap", "Vera.Climb 10", "20", "30", "40", "50"]


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(
    ("make", "path", "after"),
    [
        (wall, "gap", 3),
        (wall, "Vera.attacks", 2),
        (pursuit, "lead", 3),
        (pursuit, "Ash.defense", 11),
        (partial(pursuit, ash={"forma": -2}), "Ash.forma", -1),
        (pursuit, "Ash.pace", 2),
    ],
)
def test_any_number_can_be_changed_by_so_much(make, path, after, started):
    other = make(started=started).what_if({path: "+1"})
    assert present(other.game.cursor, path) == after


def test_a_new_vehicle_does_not_undo_its_mov():
    other = cars().what_if({"Jonah.vehicle": "truck", "Jonah.mov": 16, "outrun": False})
    other.start()
    assert (other["Jonah"].vehicle.name, other["Jonah"].mov) == ("truck", 16)


def test_a_new_mov_does_not_undo_the_actions():
    vera = wall(started=True).what_if({"Vera.actions": 3, "Vera.mov": 9})["Vera"]
    assert (vera.mov, vera.actions) == (9, 3)


@pytest.mark.parametrize("started", [False, True])
def test_whoever_is_named_is_an_exception_to_a_change_for_all(started):
    dogs = wall(started, pursuers={name: {"speed": "success"} for name in ("Cur", "rex")})
    dogs = dogs.what_if({"pursuers.mov": 10, "Cur.mov": 9})
    assert (dogs["Cur"].mov, dogs["rex"].mov) == (9, 10)
    two = pursuit(quarry=["Bo"], started=started).what_if({"lead": 3, "Ash.lead": 1})
    assert (two["Ash"].lead, two["Bo"].lead) == (1, 3)


@pytest.mark.parametrize(
    ("changes", "actions"),
    [
        ({"Dog.mov": 10, "pursuers.actions": 1}, 1),
        ({"Dog.actions": "+1", "Dog.mov": "+1"}, 3),
        ({"pursuers.mov": "+2", "Dog.mov": "+1"}, 2),
    ],
)
def test_actions_are_changed_after_every_mov(changes, actions):
    steady = {"mov": 8, "speed": "success"}
    chase = wall(started=True, pursuers={"Cur": steady | {"dex": 40}, "Dog": steady})
    assert chase.what_if(changes)["Dog"].actions == actions


def test_a_lead_that_a_pack_shares_changes_once_however_it_is_named():
    chase = pursuit(quarry=["Bo"], together=True, terrain="open plains")
    for other in ("Bo.lead", "quarry.lead", "lead"):
        assert chase.what_if({"Ash.lead": "+1", other: "+1"})["Bo"].lead == 3


def test_a_sweep_takes_in_the_points_at_which_the_chase_ends():
    swept = pursuit().do("sweep Ash.lead=-1..+0 Ash.exhaustion=0,5 --policy run")
    assert [swept["+0", 5].escape, swept["-1", 5].escape] == [0, 0]
    assert swept._repr_html_().count("as it is") == 1


def test_a_terrain_that_is_not_in_use_gives_way_to_a_short_name():
    (chase := pursuit(pursuers=["Waterman"])).do("set water forma 3")
    assert chase["Waterman"].forma == 3


@pytest.mark.parametrize("started", [False, True])
def test_a_terrain_is_changed_before_anyone_enters_it(started):
    changes = {"terrain": "market", "market.threshold": 7}
    assert pursuit(lead=4, started=started).what_if(changes)["Ash"].lead == 4


@pytest.mark.parametrize("started", [False, True])
def test_a_barrier_with_no_hit_points_cannot_be_broken(started):
    chase = wall(started).what_if({"high wall.hp": 1}).what_if({"high wall.hp": None})
    assert chase.odds().escape == approx(0.64)


def test_whoever_stands_where_it_becomes_safe_has_escaped():
    assert wall(started=True).what_if({"yard.safe": True}).outcome.kind == "escaped"


@pytest.mark.parametrize(("start", "other"), [("lawn", "yard"), ("yard", "lawn")])
def test_a_new_start_is_refused_if_the_steps_would_need_other_dice(start, other):
    (chase := wall(started=True, start=start, gap=1)).do("move")
    with pytest.raises(ChaseError, match=r"step 2 .* type try goto 0"):
        chase.what_if({"start": other})


def test_how_someone_started_is_changed_under_their_new_name():
    chase = wall(started=True, outrun=False)
    for command in ("rename Vera to Vee", "join Bob --side quarry --speed success --dex 1"):
        chase.do(command)
    assert chase.what_if({"quarry.speed": "extreme"})["Vee"].mov == 9
    with pytest.raises(ChaseError, match="Bob joined it later"):
        chase.what_if({"Bob.speed": "extreme"})


def test_balance_says_why_if_it_can_try_nothing():
    chase = wall(started=True, outrun=False, quarry={"Vera": {"dex": 70}})
    with pytest.raises(ChaseError, match="could not have happened"):
        chase.balance("Vera.speed")


def test_a_pack_that_is_put_past_the_threshold_escapes():
    chase = pursuit(quarry=["Bo"], together=True)
    assert chase.what_if({"quarry.lead": 9}).outcome.kind == "escaped"


def test_none_clears_what_can_be_cleared_and_is_no_lead():
    (chase := pursuit()).do("set Ash wounds 1")
    assert chase.what_if({"Ash.wounds": None})["Ash"].wounds == 0
    with pytest.raises(ChaseError, match="cannot be none"):
        chase.what_if({"Ash.lead": None})
