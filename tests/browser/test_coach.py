import pytest
from playwright.sync_api import expect

from .axe import findings

pytestmark = pytest.mark.browser

GAME = """from skyjo_teach import skyjo, widgets

grids = ["9 1 2 3 / 9 4 5 0 / 12 6 7 ?", "0 1 2 3 / 4 5 6 7 / 1 2 3 4"]
game = skyjo.Game.from_position(grids, discards=[9], finisher=1)
game.play("take D2")
widgets.review(game)"""
SMALLEST_TARGET = """editor => Math.min(...[...editor.querySelectorAll("button, select, input")]
  .map(target => target.getBoundingClientRect()).flatMap(box => [box.width, box.height]))"""


def test_a_review_a_puzzle_and_a_position_from_a_real_table(lab):
    review = lab.live(lab.write(GAME, "widgets.position_editor()"))
    expect(review.prompt).to_contain_text("blunder")
    timeline = review.root.get_by_role("slider")
    timeline.click(position={"x": 2, "y": 20})
    expect(review.prompt).to_contain_text("Step 1 of")
    lab.page.keyboard.press("ArrowRight")
    expect(review.prompt).to_contain_text("Better was take A3")
    expect(review.spot("0D2")).to_have_attribute("data-mark", "played")
    assert findings(review.root) == []

    review.press("Retry 1 mistake")
    review.click("discard", "0B1")
    expect(review.prompt).to_contain_text("Try again")
    review.click("discard", "0A3")
    expect(review.prompt).to_contain_text("Right!")
    expect(review.button("Back to the timeline")).to_be_focused()
    assert findings(review.root) == []

    editor = lab.screen(1)
    lab.use_a_phone()
    editor.root.locator('[data-value="9"]').click(click_count=2)  # the discard, and A1
    editor.click("0A2")
    editor.root.locator('[data-value="9"]').click()
    editor.root.get_by_label("Blue’s total").fill("42")
    editor.button("What should I do?").click()
    expect(editor.prompt).to_contain_text("Enter Blue’s face-up cards")
    editor.press("Blue")
    editor.root.locator('[data-value="4"]').click(click_count=2)
    editor.button("What should I do?").click()
    expect(editor.prompt).to_contain_text("take the 9 for A3")
    expect(editor.root.get_by_label("Blue’s total")).to_have_value("42")
    assert editor.root.evaluate(SMALLEST_TARGET) >= 44
    assert editor.root.evaluate("editor => editor.scrollWidth <= editor.clientWidth")
    assert findings(editor.root) == []
