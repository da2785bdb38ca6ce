from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("%chase und", ["undo"]),
        ("%chase hot", ["hotel"]),
        ("%chase hotel und", ["hotel undo"]),
        ("%chase add h", ["add hazard"]),
        ("%chase move --ca", ["move --caution"]),
        ("%chase move --caution 1 --ro", ["move --caution 1 --roll"]),
        ("%chase move --as c", ["move --as Cultist"]),
        ("%chase move --to ba", ['move --to "back stairs"']),
        ('%chase move --to "back s', ['move --to "back stairs"']),
        ('%chase move --to "back stairs" --ca', ['move --to "back stairs" --caution']),
        ("%chase place v", ["place Vera"]),
        ("%chase place Vera k", ["place Vera kitchen"]),
        ("%chase dice ", ["dice ask", "dice auto"]),
        ("%chase undo --", ["undo --all"]),
        ("%chase help loa", ["help load"]),
        ("%chase new Vera --from Cultist --rules c", ["new Vera --from Cultist --rules coc7"]),
    ],
)
def test_tab_completes(user, hotel, typed, completed):
    assert user.tab(typed) == [f"%chase {line}" for line in completed]


def test_it_works_with_no_chase_and_below_other_lines(user):
    assert user.tab("x = 1\n%chase ne") == ["x = 1\n%chase new"]
    assert user.tab("%%chase hotel --n") == ["%%chase hotel --no-save"]


def test_names_come_from_the_chase_that_is_named(user, hotel):
    user.run('%chase new "Val O\'Hara" --from Ghoul')
    assert user.tab("%chase place V") == ['%chase place "Val O\'Hara"']
    assert user.tab("%chase hotel place V") == ["%chase hotel place Vera"]


def test_load_completes_files(user):
    Path("docks.yaml").touch()
    assert "%chase load docks.yaml" in user.tab("%chase load doc")


def test_python_is_left_alone(user, hotel):
    assert user.tab("hotel.legal_a") == ["hotel.legal_actions"]
