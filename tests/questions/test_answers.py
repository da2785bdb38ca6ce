"""Each question, on a chase whose odds are known by hand."""

import re

import pytest
from hotel import hotel, state
from pursuits import pursuit
from pytest import approx  # noqa: PT013
from wall import wall

from chase_widgets import Chase, ChaseError
from chase_widgets.analysis.estimate import Estimate
from chase_widgets.core.words import percent


def test_odds_tell_the_risk_of_further_injury():
    chase = wall(started=True, damage=1)
    assert chase.odds().injury == approx({"Vera": 0.6, "Dr. Vale": 0})
    chase.do("move --roll 90")
    assert chase.odds().injury["Vera"] == approx(0.6)
    assert "Risk of injury: Vera 60%." in repr(chase.do("odds"))


def test_compare_ranks_for_whoever_chooses():
    chase = wall(started=True)
    ranked = chase.compare("end-turn", "move")
    assert [(o.command, o.rank) for o in ranked] == [("move", 1), ("end-turn", 2)]
    assert [o.escape for o in ranked] == approx([0.64, 0.4])
    chase.end_turn()
    assert chase.compare("end-turn", "move").best.command == "move"
    assert chase.compare()["end-turn"].escape == approx(0.64)
    assert set(chase.compare().to_frame().index) == set(map(str, chase.legal_actions))


def test_a_difference_within_the_noise_is_a_tie():
    chase = wall(started=True)
    chase.do("set Vera Jump 41")
    close = "move", "move --skill Jump", "end-turn"
    assert [o.rank for o in chase.compare(*close)] == [1, 2, 3]
    rough = chase.compare(*close, method="simulate", playouts=200)
    assert [o.rank for o in rough] == [1, 1, 3]
    assert "within the noise" in repr(rough)


def test_where_nobody_can_escape_it_goes_by_not_being_caught():
    chase = wall(started=True, route=["gate", "lawn", "yard", *"abcdefgh"])
    assert chase.compare(method="simulate", horizon=2).measure.label == "Vera is not caught"


def test_once_one_is_caught_it_goes_by_the_next():
    chase = pursuit(quarry=["Bree"])
    chase.do("fate Ash caught")
    ranked = chase.compare(policy="run")
    assert ranked.measure.label == "Bree escapes"
    assert 0 < ranked.best.value == ranked.best.odds["Bree"].escape


@pytest.mark.parametrize(
    ("changes", "escape"),
    [
        ({"high wall.difficulty": "hard", "gap": 1}, 0.2),
        ({"vera.climb": 50}, 0.75),
        ({"Dr. Vale.mov": 9}, 0.4),
        ({"high wall": None}, 1),
        ({}, 0.64),
    ],
)
@pytest.mark.parametrize("started", [False, True])
def test_what_if_changes_a_copy(changes, escape, started):
    chase = wall(started)
    before = state(chase), len(chase.game.history.steps), chase.revision
    assert chase.what_if(changes).odds().escape == approx(escape)
    assert (state(chase), len(chase.game.history.steps), chase.revision) == before


def test_what_says_how_it_starts_is_changed_then_and_play_is_repeated():
    chase = wall(started=True)
    chase.do("move --roll 90")
    other = chase.what_if({"gap": 3})
    assert [step.command.split()[0] for step in other.log] == ["set", "start", "move"]
    assert other.odds().escape == approx(0.64)
    with pytest.raises(ChaseError, match=r"step 2 \(move --roll 90\) could not have happened"):
        chase.what_if({"Vera.at": "lane"})


def test_captures_by_place():
    found = wall().captures()
    assert found.places == {"yard": {"Vera": approx(0.36)}}
    assert ">36%</text>" in found._repr_html_()


def test_the_map_of_a_groups_captures_shows_shares_of_them_all():
    slow = {"mov": 8, "dex": 60, "speed": "success", "skills": {"Climb": 40}}
    found = wall(quarry={"Vera": slow, "Jonah": slow}).captures(policy="run")
    assert list(found.places) == ["yard"]
    assert ">100%</text>" in found._repr_html_()
    assert repr(found).splitlines()[2].endswith(" 100.0%")


def test_endings_that_differ_only_in_their_figures_share_a_row():
    """Whatever the speed rolls, MOV 12 outruns MOV 7."""
    chase = wall(quarry={"Vera": {"mov": 12}}, pursuers={"Dr. Vale": {"mov": 7}})
    assert len(chase.odds().endings["Vera"]) > 1
    (row,) = chase.odds().report().table().lines()[1:]
    assert row.split("  ")[1:] == ["escapes: outran the pursuit", "100.0%"]
    assert "MOV 9 against 8" in repr(wall().what_if({"Vera.mov": 9}).do("odds"))


def test_an_action_that_leaves_it_to_the_story_says_so():
    chase = pursuit()
    ranked = chase.compare(policy="run")
    sprung = percent(ranked["ambush"].offer.chance)
    assert [line.split()[1] for line in repr(ranked).splitlines() if "undecided" in line] == [
        "Ambush"
    ]
    assert f"{sprung} undecided" in ranked.table(live=True).html()


def test_what_matters_most():
    gains = wall(outrun=False).what_matters().to_frame()["gain"]
    assert gains.index[0] == "no high wall"
    expected = {"no high wall": 0.36, "gap 2 → 3": 0.144, "Vera.Climb 40 → 50": 0.11}
    assert gains[list(expected)].to_dict() == approx(expected)
    assert gains["Dr. Vale.Climb 20 → 30"] == approx(0)


def test_balance_finds_the_value():
    chase = wall()
    found = chase.balance("Vera.Climb", 0.75)
    assert (found.value, found.chance, found.reached) == (50, approx(0.75), True)
    assert chase.balance("gap", 0.8).value == 3
    assert chase.balance("high wall.difficulty", 0.35).value == "hard"
    short = chase.balance("Vera.Climb", 0.99, between=(10, 60))
    assert (short.value, short.reached) == (60, False)
    assert "None of these reaches 99%" in repr(short)


def test_a_review_tells_luck_from_choice():
    chase = wall(started=True, gap=3)  # 0.784, 0.64 and 0.4 for three, two and one tries
    for command in ("end-turn", "move", "move --roll 90", "move", "set Vera Climb 70"):
        chase.do(command)
    chase.do("move --skill Jump --roll 5")
    review = chase.review()
    frame = review.to_frame()
    assert list(frame["choice"]) == approx([0, -0.144, 0, 0, 0, 0, -0.5])
    assert list(frame["luck"]) == approx([0, 0, 0, -0.24, 0, 0, 0.8])
    assert (review.start, review.rulings, review.end) == approx((0.784, 0.3, 1))
    assert [moment.step.depth for moment in review.turning_points] == [2, 4, 6, 7]
    chase.do(review.turning_points[1].command)
    assert chase.game.cursor.depth == 3


def test_a_simulated_review_adds_up_and_blames_no_choice_on_the_policy():
    chase = pursuit(quarry=["Bree"], pursuers=["Moll"])
    chase.autoplay("everyone")
    review = chase.review(method="simulate", playouts=500)
    assert review.choices == 0
    assert review.start + review.luck == approx(int(chase.outcome.kind == "escaped"))


def test_odds_asked_at_the_end_do_not_spoil_those_after_an_undo():
    chase = wall(started=True, title="Asked here alone")
    chase.do("end dawn breaks")
    assert chase.odds(method="simulate").undecided == 1
    chase.undo()
    assert chase.odds(method="simulate").escape == approx(0.64, abs=0.02)


def test_a_review_takes_in_the_tackle_after_the_end():
    chase = pursuit(lead=0)
    chase.do("tackle --roll 2,12")
    assert chase.review(policy="run").end == approx(chase.odds("run").escape)


QUESTIONS = [
    *("odds", "compare", 'compare move "move --skill Jump"', "captures", "what-matters"),
    *("what-if high wall.difficulty=hard gap=1", "sweep Vera.Climb=40..42", "review"),
    *('sweep "Dr. Vale.mov=8,9" gap=1,2', "balance Vera.Climb --escape 70 --between 30..60"),
    "variations",
]


@pytest.mark.parametrize("command", QUESTIONS)
def test_every_answer_names_its_terms_and_is_the_same_each_time(command):
    asked = f"{command} --policy run --method simulate --playouts 300"
    one, other = (wall(started=True).do(asked) for _ in range(2))
    assert repr(one) == repr(other)
    assert one._repr_html_() == other._repr_html_()
    for text in (repr(one), one._repr_html_()):
        assert "300 playouts" in text
        assert "policy run" in text


@pytest.mark.parametrize("command", ["odds", "compare", "captures", "what-matters", "review"])
def test_names_stay_text_in_both_systems(command):
    for rules in ("coc7", "lead"):
        chase = Chase.new("<u>V</u>", "<u>C", rules, seed=3)
        chase.do("set chase outrun false" if rules == "coc7" else "note hm")
        chase.start()
        html = chase.do(f"{command} --policy run")._repr_html_()
        assert "<u>" not in html


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("odds --playouts 0", "from 1 to"),
        ("odds --policy clever", "no policy"),
        ("compare fly", 'Cannot compare "fly"'),
        ('compare "move --caution 2"', "Needs 3 actions"),
        ("compare --who Cultist", "no quarry"),
        ("what-if Vera.mov", "Give each name an ="),
        ("what-if gap= Vera.mov=9", "Give each name an ="),
        ("what-if gap=1 gap=3", "named twice"),
        ("what-if gap=wide", "^gap should be a whole number"),
        ("compare move --polcy run", 'does not take "--polcy"'),
        ("what-if Verra.mov=9", 'Did you mean "Vera"'),
        ("what-if Vera=9", "Say which value"),
        ("what-if Vera.mov=fast", "Vera.mov: "),
        ("sweep Vera.Climb=1..99 Vera.Dodge=1..99", "at most 1,000 points"),
        ("sweep Vera.mov=,", "no values"),
        ("sweep Vera.mov=8 vera.MOV=9", "named twice"),
        ("what-if pursuers=none", "someone on each side"),
        ("what-if Vera.hp=none", "cannot be none"),
        ("balance Vera.name", "no whole number"),
        ("balance Vera", "Say which value"),
        ("balance Vera.mov --escape 150", "0 to 100"),
        ("balance Vera.mov --between 9..7", "lower first"),
    ],
)
def test_bad_questions(command, message):
    with pytest.raises(ChaseError, match=message):
        hotel().do(command)


def test_questions_that_come_too_early_or_too_late():
    for question in (Chase.compare, Chase.review):
        with pytest.raises(ChaseError, match="Type start"):
            question(wall())
    chase = wall(started=True)
    chase.do("move --roll 1")
    with pytest.raises(ChaseError, match="over"):
        chase.compare()


@pytest.mark.parametrize(
    "command", ["odds", "captures", "what-matters", "what-if Vera.Climb=9", "balance Vera.Climb"]
)
def test_after_the_end_an_answer_leads_back_to_the_start(command):
    chase = wall()
    for step in ("set Vera Climb 50", "start", "move --roll 1"):
        chase.do(step)
    chase.do(re.search(r"The chase is over.* type (.*)\.", repr(chase.do(command)))[1])
    assert chase.odds().escape == approx(0.75)


@pytest.mark.parametrize("command", QUESTIONS)
def test_an_interrupt_leaves_the_chase_intact(command, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    chase = wall(started=True)
    before = state(chase), chase.revision, len(chase.game.history.steps)
    with monkeypatch.context() as patch:
        patch.setattr(Estimate, "advance", interrupted)
        with pytest.raises(KeyboardInterrupt):
            chase.do(command)
    assert (state(chase), chase.revision, len(chase.game.history.steps)) == before
    assert chase.odds().escape == approx(0.64)


@pytest.mark.parametrize("policy", ["run", "sensible"])
@pytest.mark.parametrize("method", [None, "simulate"])
def test_whoever_reaches_the_end_of_an_open_route_is_undecided(policy, method):
    """The wall of `wall`, with nothing known beyond the lane. Nobody waits there to be caught."""
    route = ["gate", "drive", "lawn", "yard", {"barrier": "wall", "skill": "Climb"}, "lane"]
    chase = wall(route=route)
    odds = chase.odds(policy, method)
    assert (odds.escape, odds.undecided) == approx((0, 0.64), abs=0.01 if method else 1e-9)
    assert "the known route runs out" in repr(odds.report())
    chase.start()
    chase.do("move --roll 1")
    assert not chase.outcome
    assert chase.odds(policy, method).undecided == 1


def test_a_range_may_have_a_step_and_run_either_way():
    swept = wall().do("sweep Vera.Climb=20..65:20,90 gap=2..1")
    assert swept.grid == {"Vera.Climb": [20, 40, 60, 90], "gap": [2, 1]}


def test_balance_leads_with_its_answer_and_says_when_a_value_does_nothing():
    assert "75.0% with Vera.Climb 50" in wall().do("balance Vera.Climb --escape 75%").title
    assert "Vera.Swim makes no difference" in repr(wall().balance("Vera.Swim"))
