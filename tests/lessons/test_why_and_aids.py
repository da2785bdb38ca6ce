"""`why`, step mode and the coach."""

import pytest
from shells import HOTEL, user

from chase_widgets import Chase, ChaseError, systems
from chase_widgets.core.rulebook import rulebook
from chase_widgets.lessons import Course

FAST = HOTEL.replace("Cultist: {mov: 8", "Cultist: {mov: 9")
LEAD = "rules: lead\nquarry: {Ash: {forma: 2, pace: %s}}\npursuers: {Warden: {forma: 1}}"


def played(scenario, *commands):
    chase = Chase.from_yaml(scenario, seed=1)
    for command in commands:
        chase.do(command)
    return chase


@pytest.fixture
def hotel():
    return played(FAST, "start --roll 40,45", "move --roll 81,2,1")


def cited(text):
    return [line.partition(".")[0] for line in text.split("\n") if line[:4].count(". ") == 1]


def test_a_step_opens_each_rule_with_its_own_numbers(hotel):
    hotel.move()
    said = hotel.why("step 2")
    assert cited(said) == ["H1", "H2"]
    hazard, failing = said.split("\n\n")[1:]
    assert "[81]" in hazard
    assert "11 − 2 = 9" in failing
    assert said == hotel.why(f"step {hotel.log[1].id}") != hotel.why()


def test_the_games_rule_is_told_from_our_ruling(hotel):
    for id, game, ours in [("H3", True, False), ("C7", False, True), ("H2", True, True)]:
        said = hotel.why(id)
        assert ("The game's rule:" in said, "Our ruling:" in said) == (game, ours)


def test_a_derived_number_shows_its_sum(hotel):
    said = hotel.why("cultist act")
    assert cited(said) == ["E4"]
    assert "1 + MOV 9 − 8 (Vera, the slowest) = 2" in said
    hotel.set("Cultist", "actions", "5")
    assert cited(hotel.why("Cultist actions")) == ["G1"]
    assert "Forma 2 + pace 2" in played(LEAD % 1.5, "start").why("Ash sprint")


def test_a_refused_action_opens_the_rule_that_refuses_it():
    chase = played(FAST, "start --roll 40,45")
    said = chase.do("why move --caution 1")
    assert "refused" in said
    assert cited(said)[0] == "H3"
    assert len(chase.log) == 1


def test_a_word_finds_the_rule_and_the_actions_under_it(hotel):
    hotel.place("Cultist", "kitchen")
    offered = next(line for line in hotel.why("caution").split("\n") if "--caution 1" in line)
    assert "75%" in offered  # at DEX 50, either of two tens dice may be low
    with pytest.raises(ChaseError, match='Did you mean "caution"'):
        hotel.why("cuation")


@pytest.mark.parametrize("rules", systems.NAMES)
def test_every_rule_and_person_can_be_asked_about_at_every_stage(rules):
    chase = Course(None).open(f"{rules}-finale", 1).copy()
    chase.autoplay("everyone")
    for step in (chase.log[0].parent, *chase.log[::4], chase.log[-1]):
        chase.game.go(step)
        for id, rule in rulebook(chase.system.package).items():
            assert chase.why(id).startswith(str(rule))
        assert all("Here:" in chase.why(person.name) for person in chase)
        assert chase.coach().startswith("Coach:")


def staging(chase):
    return chase.view().frame["staging"]


def vera(chase):
    return next(token.stop for token in chase.view().tokens if token.name == "Vera")


def test_step_mode_has_the_attacker_roll_the_damage():
    brawl = "quarry: {Vera: {dex: 40}}\npursuers: {Cultist: {dex: 60}}\ngap: 0"
    chase = played(brawl, "start --roll 40,40", "attack Vera", "dodge --roll 20,90,2", "step on")
    assert "Cultist rolls 1D3 for damage." in [stage["text"] for stage in staging(chase)["stages"]]


def test_step_mode_tells_a_step_in_stages_and_moves_the_board_last():
    chase = played(FAST, "start --roll 40,45", "step on")
    kitchen = vera(chase)
    chase.move(rolls=[81, 2, 1])
    end = chase.game.cursor
    while staging(chase)["forward"]:
        frame = chase.view().frame
        assert (vera(chase), frame["log"], frame["buttons"]) == (kitchen, [], [])
        chase.step()
    told = staging(chase)["stages"]
    assert [stage["name"] for stage in told] == ["Declare", *["Roll", "Read"] * 3, "Pay"]
    assert [stage["roll"] for stage in told if stage["roll"]] == [81, 2, 1]
    assert "81" not in told[0]["text"]
    assert vera(chase) != kitchen
    assert chase.view().frame["buttons"]
    for _ in told:
        chase.step("back")
    assert (staging(chase)["step"], vera(chase), chase.game.cursor) == (1, kitchen, end)
    chase.step("first")
    with pytest.raises(ChaseError, match="first stage"):
        chase.step("back")
    chase.step("off")
    assert "staging" not in chase.view().frame


def advice(chase):
    return [item.rule for item in chase.aids.advice()]


def test_the_coach_follows_the_checklist():
    chase = played(FAST)
    assert "coach" not in chase.view().frame
    chase.coach("on")
    seen = [chase.view().frame["coach"][0][1]]
    for command in ("start --roll 40,45", "end-turn", "move", "move", "end-turn --as Vera"):
        chase.do(command)
        seen.append(chase.view().frame["coach"][0][1])
    assert seen[:5] == ["E1", "H1", "M1", "M1", "C7"]


def test_the_coach_says_when_no_chase_is_needed():
    assert advice(played(HOTEL.replace("Vera: {mov: 8", "Vera: {mov: 11"))) == ["E1", "E2"]
    assert advice(played(HOTEL.replace("Vera: {mov: 8", "Vera: {mov: 10"))) == ["E1"]
    assert advice(played(HOTEL, "start --roll 1,45")) == ["G5", "E2"]
    assert advice(played(LEAD % 2)) == ["L2", "L5"]
    assert advice(played(LEAD % 1.5)) == ["L2"]


def test_the_coach_finds_the_passenger_a_job():
    chase = Course(None).open("passengers").copy()
    chase.start()
    assert "V3" in advice(chase)
    chase.end_turn()
    assert "V3" not in advice(chase)


def test_the_coach_notices_a_brawl():
    chase = played(HOTEL, "start --roll 40,45", "place Cultist kitchen")
    for target, brawl in [("Cultist", False), ("Vera", False), ("Cultist", True)]:
        chase.attack(target)
        chase.dodge(rolls=[90, 90])
        assert ("C1" in advice(chase)) == brawl
    chase.move(rolls=[5])
    assert "C1" not in advice(chase)


def test_the_coach_says_when_the_question_is_settled():
    chase = played(HOTEL, "start --roll 40,45")
    assert "X2" not in advice(chase)
    chase.remove("wet tiles")
    assert "X2" in advice(chase)


def test_the_magics_keep_a_steps_result_back_and_pass_on_the_coachs_word(tmp_path):
    with user(tmp_path, terminal=True) as me:
        me.run(f"%%chase hotel --no-save\n{HOTEL}")
        me.run("%chase coach on")
        assert "Coach:" in me.run("%chase start --roll 40,45").out
        me.run("%chase step on")
        (declared,) = me.run("%chase move --roll 12").out.splitlines()
        assert "65%" in declared
        assert "12" not in declared
        assert "[12]" in me.run("%chase step").out
