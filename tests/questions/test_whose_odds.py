"""An answer's figures belong to the people in its heading, however the cast changes."""

import pytest
from pursuits import pursuit
from pytest import approx  # noqa: PT013
from wall import wall

from chase_widgets import ChaseError

CLIMBER = {"mov": 8, "speed": "success", "skills": {"Climb": 40}}
OPEN = ["gate", "drive", "lawn", "yard", {"barrier": "high wall", "skill": "Climb"}, "lane"]


def pair():
    return wall(True, quarry={"Vera": CLIMBER | {"dex": 70}, "Bob": CLIMBER | {"dex": 60}})


def reversed_roles():
    chase = pursuit(ash={"umbra": 3, "skills": {"Ambush": 3}})
    for command in ("ambush --roll 12,2", "fight won"):
        chase.do(command)
    return chase


def test_one_quarry_is_followed_through_a_change_of_name():
    chase = pair()
    assert chase.do("what-if Bob.name=Rob --who Bob")[0].value == approx(0.64)
    chase.do("rename Bob to Rob")
    review = chase.review(who="Rob")
    assert (review.start, review.end) == approx((0.64, 0.64))


def test_nobody_has_odds_once_they_are_taken_away():
    with pytest.raises(ChaseError, match="takes Bob away"):
        pair().do("what-if Bob=none --who Bob")


def test_to_take_away_someone_who_is_caught_gains_the_rest_nothing():
    chase = pair()
    chase.do("fate Bob caught")
    answer = chase.do("what-if Bob=none")
    assert (answer.measure.label, answer[0].gain) == ("Vera escapes", approx(0))


def test_a_review_with_a_latecomer_is_of_everyone_or_begins_with_them():
    chase = wall(started=True)
    chase.do("join Bob --side quarry --at yard --mov 8 --dex 55 --speed success")
    with pytest.raises(ChaseError, match="changed at step 2"):
        chase.review(who="Bob")
    chase.do("move --roll 1")
    everyone, bob = chase.review(), chase.review(who="Bob")
    assert (everyone.measure.label, everyone.start) == ("All escape", approx(0.64))
    assert [moment.step.depth for moment in bob] == [3]
    assert bob.end == approx(chase.odds()["Bob"].escape)
    assert chase.review(who="Vera").end == approx(1)


def test_a_review_begins_again_when_the_roles_are_reversed():
    chase = reversed_roles()
    before = chase.odds("run").escape
    chase.do("sprint --roll 7,7")
    review = chase.review(policy="run")
    assert review.measure.label == "Warden escapes"
    assert (review.start, review.choices) == approx((before, 0))
    assert "For the steps before, type try goto 2." in repr(review)


def test_a_line_with_other_quarry_has_no_figure_among_the_variations():
    chase = reversed_roles()
    chase.undo()
    chase.do("fight lost")
    (won,) = (line for line in repr(chase.variations()).splitlines() if "reversed" in line)
    assert "%" not in won


def test_captures_take_in_a_fallen_friend_who_may_be_carried():
    chase = pair()
    chase.do("set Bob hp 0")
    caught = chase.captures().to_frame().sum()
    assert 0 < caught["Bob"] == approx(chase.odds()["Bob"].caught)


def test_on_an_open_route_every_answer_is_of_not_being_caught():
    chase = wall(route=OPEN)
    for mov in (7, 12):  # at which she escapes at once
        answer = chase.do(f"what-if Vera.mov={mov}")
        assert answer.measure.label == "Vera is not caught"
        assert answer.measure.of(answer.odds) == approx(0.64)
    assert "When it ends" not in repr(chase.what_if({"high wall": None}).odds().report())


def test_a_review_keeps_up_with_play_at_the_end_of_an_open_route():
    route = ["gate", "drive", "lawn", "yard", "lane"]
    chase = wall(True, route=route, gap=1, catch="grab", pursuers={"Dog": CLIMBER | {"mov": 10}})
    chase.do("move")
    review = chase.review()
    assert (review.start, review.luck) == approx((1, 0))
    assert review.end == approx(1 - chase.odds().caught)
    assert review.end < 1


def test_odds_say_that_they_know_nothing_of_a_step_that_waits():
    chase = wall(started=True)
    assert "waits" not in repr(chase.do("odds"))
    for command in ("dice ask", "move"):
        chase.do(command)
    for answer in (chase.odds(), chase.do("odds")):
        assert "from before the step that waits for a roll" in repr(answer)


def test_to_take_away_the_only_safe_place_is_no_loss():
    answer = wall().do("what-if lane.safe=false")
    assert (answer.measure.label, answer[0].gain) == ("Vera is not caught", approx(0))


def test_a_review_that_ends_in_an_ambush_agrees_with_the_odds():
    (chase := pursuit()).do("ambush --roll 12,2")
    assert chase.review().measure.label == chase.do("odds").measure.label == "Ash is not caught"
