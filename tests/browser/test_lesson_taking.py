import pytest
from playwright.sync_api import expect
from shells import HOTEL

pytestmark = pytest.mark.browser


def test_a_lesson_is_taken_by_clicks_with_a_wrong_try(show, tmp_path):
    screen = show("%chase lesson")
    verdict = screen.find(".cw-verdict").first
    screen.play("lesson coc7-hazards", "answer back stairs", "next")

    screen.find(".cw-prompt input").fill("1")
    screen.press("Enter")
    expect(verdict).to_contain_text("Right")
    screen.press("Enter")  # the focus has gone to Next step

    before = screen.token("Vera").get_attribute("style")
    screen.play("move --caution 2")
    expect(verdict).to_contain_text("they take her whole turn")
    expect(screen.command("move --caution 2")).to_contain_text("Tried")
    assert screen.token("Vera").get_attribute("style") == before
    screen.command("why H3").click()
    expect(screen.find(".cw-said")).to_contain_text("88%")
    screen.play("hint")
    expect(screen.root).to_contain_text("Crossing costs 1 action")
    screen.play("move --caution 1")
    expect(screen.token("Vera")).not_to_have_attribute("style", before)

    screen.play("next", "solution")
    expect(screen.root).to_contain_text("2 of 4 right at the first try")
    screen.play("leave")
    expect(screen.command("lesson coc7-hazards")).to_contain_text("Done")
    assert [path.name for path in tmp_path.iterdir()] == [".chase_lessons.json"]


def test_the_coach_and_step_mode_from_the_menu(show):
    screen = show(f"%%chase hotel --seed 1\n{HOTEL}", "%chase start --roll 40,45")
    for item in ("Coach", "Step mode"):
        screen.button("Menu").click()
        with screen.step():
            screen.choose(item)
    expect(screen.find(".cw-coach")).to_contain_text("hazard")
    screen.play("move")
    stages = screen.find(".cw-staging p")
    expect(stages).to_have_count(1)
    screen.play("step next", "step next", "step back")
    expect(stages.last).to_contain_text("Vera rolls 1D100")
    screen.play("step off")
    expect(screen.find(".cw-log")).to_contain_text("back stairs")
