from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from IPython.core.error import UsageError
from shells import HOTEL

from chase_widgets import Chase
from chase_widgets.magics.commands import table


def test_a_step_prints_what_happened_its_arithmetic_and_the_g4_sentence(user, hotel):
    ran = user.run("%chase move --roll 81,2,1")
    story, *sums, sentence = ran.out.strip().splitlines()
    assert "wet tiles" in story
    assert "81" in sums[0]
    assert "65" in sums[0]
    assert sentence == hotel.sentence
    assert (hotel["Vera"].hp, ran.shown) == (9, [])


def test_undo_says_where_things_stand_and_a_look_does_not(user, hotel):
    at_start = hotel.sentence
    user.run("%chase move --roll 10")
    assert user.run("%chase undo").out.strip().splitlines()[-1] == at_start
    assert at_start not in user.run("%chase actions").out


def test_each_step_of_a_variation_says_that_it_is_one(user, hotel):
    commands = ("try move", "undo", "return", "move")
    said = ["This is a variation" in user.run(f"%chase {command}").out for command in commands]
    assert said == [True, True, False, False]


def test_g2_a_wanted_roll_is_asked_for(user, hotel):
    user.run("%chase dice ask")
    (asked,) = user.run("%chase move").out.splitlines()
    assert all(part in asked for part in ("Vera", "1D100", "65", "roll N"))
    assert user.run("%chase roll 10").out.strip().endswith(hotel.sentence)


def test_a_rich_result_is_displayed(user, hotel, monkeypatch):
    class Chart:
        def _repr_html_(self):
            return "<b>odds</b>"

    monkeypatch.setattr(hotel.commands["status"], "run", lambda *_: Chart())
    ran = user.run("%chase status")
    assert (ran.out, ran.shown[0]["text/html"]) == ("", "<b>odds</b>")


def test_it_acts_on_the_latest_chase_or_the_named_one(user, hotel):
    user.run(f"%%chase docks\n{HOTEL}")
    user.run("%chase hotel note first\n%chase note second")
    assert hotel.log[-1].command == "note first"
    assert [step.command for step in user["docks"].log] == ["note second"]


def test_it_acts_on_a_chase_made_in_python(user):
    user.run("from chase_widgets import Chase\nmine = Chase.new('Vera', 'Cultist')")
    user.run("%chase note one\n%chase mine note two")
    assert len(user["mine"].log) == 2


def test_a_variable_given_another_chase_means_that_one(user, hotel):
    user.run("hotel = hotel.copy()\n%chase note aside")
    assert (len(user["hotel"].log), len(hotel.log)) == (2, 1)


def test_a_deleted_variable_loses_no_game(user, hotel):
    user.run("del hotel\n%chase hotel note here")
    assert hotel.log[-1].command == "note here"


@pytest.mark.parametrize(
    "text", ["O'Malley has $x and {x}", r"C:\new\games", "Who has the key?", 'a "quote # (']
)
def test_a_note_arrives_as_typed(user, hotel, text):
    user.run(f"x = 1\nif x:\n    %chase note {text}\n")
    assert hotel.log[-1].command == f"note {text}"


def test_a_question_in_a_string_is_left_alone(user):
    user.run('text = """\n%chase note Why?\n"""')
    assert user["text"] == "\n%chase note Why?\n"


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("mvoe", 'Did you mean "move"?'),
        ("hotle move", 'Did you mean "hotel"?'),
        ("move --roll 101", "101"),
        ('place Vera "back', "quote"),
        ("new Vera", "--from"),
        ("new Vera --from Cultist --rules chess", "coc7"),
        ("load nowhere.yaml", "nowhere.yaml"),
    ],
)
def test_a_refusal_is_one_message_and_changes_nothing(user, hotel, line, fix):
    assert fix in user.refused(f"%chase {line}")
    user.run("%chase note still here")
    assert len(hotel.log) == 2


def test_with_no_chase_a_command_says_how_to_get_one(user):
    assert "%chase new Vera --from Cultist" in user.refused("%chase move")


@pytest.mark.parametrize("line", ["help", "-h", "--help", "?"])
def test_help_lists_every_command_with_no_chase(user, line):
    listed = user.run(f"%chase {line}").out
    assert all(f"\n  {verb} " in listed for verb in ["new", "load", "move", *table(None)])


@pytest.mark.parametrize("line", ["help move", "move?", "move -h", "move --help"])
def test_help_explains_one_command(user, line):
    explained = user.run(f"%chase {line}").out
    assert "--caution" in explained
    assert "--roll" in explained


def test_new_takes_several_on_each_side_and_autosaves(user):
    user.model('%chase new Vera O\'Malley --from Cultist "Big Dog" --name alley --seed 3')
    user.run("%chase note go")
    saved = Chase.load("chase_saves/alley.jsonl")
    assert [(person.name, person.side) for person in saved] == [
        ("Vera", "quarry"),
        ("O'Malley", "quarry"),
        ("Cultist", "pursuer"),
        ("Big Dog", "pursuer"),
    ]
    assert (saved.seed, len(user["alley"].log)) == (3, 1)


def test_unrelated_new_chases_do_not_share_a_name(user):
    assert "vera_from_cultist" in user.run("%chase new Vera --from Cultist").out
    user.run('%chase new Zoë --from "Big Dog 🐕"')
    assert "Vera" in user["vera_from_cultist"]
    assert "Zoë" in user["zoë_from_big_dog"]


def test_the_form_makes_binds_and_then_shows_a_chase(user):
    model = user.model("%chase")
    assert user.model("%chase") == model
    form = {"id": 1, "quarry": ["Vera"], "pursuers": ["Cultist"], "rules": "coc7"}
    user.widget(model)._handle_custom_msg(form, [])
    user.run("%chase start")
    assert user.widget(model).chase is user["vera_from_cultist"]
    assert user.model("%chase") == model
    assert Path("chase_saves/vera_from_cultist.jsonl").exists()


def test_load_opens_a_scenario_at_its_start(user):
    Path("my games").mkdir()
    Path("my games/Grand Hotel.yaml").write_text(HOTEL, encoding="utf-8-sig")
    user.model("%chase load my games/Grand Hotel.yaml --seed 5")
    assert (user["grand_hotel"].seed, len(user["grand_hotel"].log)) == (5, 0)


def test_load_opens_a_save_where_it_was_left_and_autosaves(user, hotel):
    user.run("%chase move --roll 10\n%chase save kept.json")
    user.run("%chase load kept.json --name again\n%chase note on")
    assert user["again"]["Vera"].location == "back stairs"
    assert len(Chase.load("chase_saves/again.jsonl").log) == 3


def test_a_failed_save_is_said_at_every_step_and_play_goes_on(user):
    Path("chase_saves").write_text("in the way")
    user.run(f"%%chase hotel\n{HOTEL}")
    for note in ("one", "two"):
        (warning,) = user.run(f"%chase note {note}").err.splitlines()
        assert "NOT being saved" in warning
    assert len(user["hotel"].log) == 2


WORDS = ["hotel", "Vera", "kitchen", "1", "-1", '"', "?", "--from", "--name", "--to", "--as", "é"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=150)
@given(data=st.data())
def test_any_line_is_done_or_refused_and_can_be_completed(user, hotel, capsys, data):
    verb = data.draw(st.sampled_from(sorted(table(None))))
    line = " ".join([verb, *data.draw(st.lists(st.sampled_from(WORDS), max_size=4))])
    user.tab(f"%chase {line}")
    assert "Traceback" not in "".join(capsys.readouterr())
    ran = user.attempt(f"%chase {line}")
    assert ran.error is None or isinstance(ran.error, UsageError), ran.out


def test_new_with_no_names_shows_the_form_though_there_is_a_chase(user, hotel):
    form = user.widget(user.model("%chase new"))
    assert form.chase is None
    assert user.widget(user.model("%chase")).chase is hotel


def test_a_name_before_the_command_is_put_right(user, hotel):
    assert "Type move; to act out of turn, add --as Vera" in user.refused("%chase Vera move")
