"""Setting up, and the game master's word."""

import pytest
from pursuits import hunted, idle, offer, play, pursuit

from chase_widgets import Chase, ChaseError

ROOFTOPS = """\
rules: lead
lead: 2
terrain: rooftops
quarry:
  Ash: {Forma: 2, anima: 1, umbra: 2, skills: {athletics: 2, Stealth: 1}}
pursuers:
  Warden: {forma: 2, anima: 2, initiative: 3, skills: {Athletics: 1, Notice: 2}}
"""


def test_a_pursuit_starts_from_two_names_and_grows():
    chase = play(Chase.new("Ash", "Warden", rules="lead"), "start")
    assert chase.view().frame["cards"][0]["assumed"] == "Forma, Anima, Umbra"
    play(chase, "set Ash forma 2", "set Ash Athletics 1", "set Warden animal handling 2")
    play(chase, "set Warden mount true", "set chase dice 3D6", "set chase ahead market")
    assert offer(chase, "terrain market").terms == "+3 vs +3"
    assert chase["Warden"].skills == {"Animal Handling": 2}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Stealth", "Stelth", 'Line 5: "Stelth" looks mistyped. Did you mean "Stealth"?'),
        ("Stealth", "ATHLETICS", 'Line 5: "ATHLETICS" is given twice'),
        ("initiative", "initative", 'Line 7: "initative" is not a key here. Did you mean'),
        ("initiative: 3", "pace: 0", "Line 7: pace should be greater"),
        ("initiative: 3", "pace: .nan", "Line 7: pace should be"),
        ("initiative: 3", "damage: lots", 'Line 7: "lots" is not dice'),
        ("Warden", "ash", 'Line 7: The name "ash" is taken'),
        ("lead: 2", "lead: -1", "Line 2: lead should be greater"),
        ("Forma: 2", "lead: 4", "Line 5: At Lead 4, Ash has already escaped"),
    ],
)
def test_a_mistake_names_its_line(old, new, message):
    with pytest.raises(ChaseError) as error:
        Chase.from_yaml(ROOFTOPS.replace(old, new))
    assert str(error.value).startswith(message)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("command", ["set Ash lead 4", "set chase lead 4", "place Ash 4"])
def test_g1_the_lead_can_be_set(command, started):
    chase = pursuit(started=started)
    assert chase.do(command).ruling
    assert (chase["Ash"].lead, play(chase, "undo")["Ash"].lead) == (4, 2)


@pytest.mark.parametrize(
    ("command", "kind"),
    [
        ("place Ash 0", "caught"),
        ("place Ash 9", "escaped"),
        ("set Ash wounds 3", "caught"),
        ("set Warden exhaustion 5", "escaped"),
    ],
)
def test_g1_a_value_that_is_set_takes_its_toll_and_reopening_lifts_it(command, kind):
    chase = play(pursuit(), command)
    assert chase.outcome.kind == kind
    assert idle(play(chase, "reopen")).outcome is None


def test_g1_terrain_that_is_set_holds_at_once():
    ash = play(pursuit(lead=4), "set chase terrain market")["Ash"]
    assert (ash.terrain, ash.lead) == ("market", 2)


def test_g1_a_terrain_in_use_cannot_be_taken_away():
    chase = play(pursuit(terrains={"moor": 7}), "set chase terrain moor")
    with pytest.raises(ChaseError, match="in use"):
        chase.do("set chase terrains none")


def test_g1_a_refused_action_can_be_forced():
    chase = pursuit(terrain="open plains")
    with pytest.raises(ChaseError, match="L16"):
        chase.do("cover")
    assert chase.do("cover --force --roll 9,2").ruling
    assert chase["Ash"].lead == 4


def test_g1_acting_for_someone_else_leaves_the_turn():
    chase = play(pursuit(), "sprint --as Warden --roll 11,7")
    assert (chase["Ash"].lead, chase.turn) == (1, "Ash")


def test_g1_latecomers_join_in_the_round_and_can_be_removed():
    chase = play(pursuit(lead=3), "join Bree --side quarry", "join Cole --side quarry --lead 1")
    assert (chase["Bree"].lead, chase["Cole"].lead) == (3, 1)
    play(chase, "join Hound --forma 3", "remove Ash")
    assert (chase.turn, chase.round, chase["Hound"].forma) == ("Bree", 1, 3)
    assert play(chase, "remove Bree", "sprint --roll 7,7").turn == "Hound"
    with pytest.raises(ChaseError, match="only quarry"):
        chase.do("remove Cole")


def test_g1_removing_a_blocker_clears_the_way():
    chase = play(hunted(pursuers=["Hound"]), "flank --roll 12", "remove Hound")
    assert chase["Ash"].blocker is None


def test_an_edited_scenario_is_carried_into_the_game():
    play(Chase.from_yaml(ROOFTOPS, 1, "roofs"), "start", "sprint --roll 7,12")
    edited = ROOFTOPS.replace("athletics: 2", "athletics: 4").replace("lead: 2", "lead: 1")
    edited += "  Hound: {mount: true}\nahead: [market, water]\ndice: 1D20\n"
    chase = Chase.from_yaml(edited, 1, "roofs")
    assert "Not carried: the starting Lead" in str(chase.do("resume --carry"))
    assert (chase["Ash"].lead, chase["Hound"].pace) == (3, 2)
    assert offer(chase, "terrain water").terms == "+6 vs +3"
    assert "1D20" in chase.view().frame["subheading"]
