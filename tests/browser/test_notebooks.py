import re

import nbformat
import pytest
from playwright.sync_api import expect

from skyjo_teach.core.html import RULES, inline_styles
from skyjo_teach.stills import WIDGET_VIEW
from tests.solutions import SOLUTIONS

pytestmark = pytest.mark.browser


def test_a_newcomer_makes_a_move_using_only_what_the_screen_says(lab):
    lab.open("start.ipynb")
    expect(lab.page.get_by_title(re.compile("0 of 1 code cells trusted"))).to_be_visible()
    notice = lab.notebook.get_by_text("This is only a picture")
    expect(notice).to_be_in_viewport()
    lab.page.get_by_role("button", name=notice.locator("b").inner_text().replace("\xa0", " ")).click()

    expect(lab.notebook.get_by_text("Click one of your face-down cards to turn it up").first).to_be_in_viewport()
    yours = lab.notebook.get_by_role("group", name="Grid of You")
    expect(yours).to_be_in_viewport(ratio=1)
    yours.get_by_role("button", name="face-down").first.click()
    expect(yours.get_by_role("button", name="face-down")).to_have_count(11)
    assert all(url.startswith((lab.server.url, "blob:", "data:")) for url in lab.requests)

    lab.notebook.get_by_role("link", name="learn the rules first").click()
    expect(lab.notebook.get_by_role("heading", name="Setting up")).to_be_visible()


@pytest.mark.parametrize("notebook", SOLUTIONS)
def test_each_task_wrong_and_right(lab, notebook):
    lab.live(f"skyjo/{notebook}.ipynb")
    for index, (right, wrong) in enumerate(SOLUTIONS[notebook].values()):
        task = lab.screen(index)
        for way, verdict in [(wrong, "Not quite"), (right, "Right!")]:
            task.press(way) if isinstance(way, str) else task.click(*way)
            expect(task.prompt.first).to_contain_text(verdict)
            expect(task.root.get_by_role("log").locator("div").last).to_contain_text(verdict)
            task.press("Try again")
    expect(lab.notebook.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)


def test_a_round_played_in_one_notebook_is_charted_in_the_next(lab):
    table = lab.live("skyjo/5-play.ipynb")
    table.play_round()
    score = table.scores()[0]

    controls = lab.live("skyjo/6-outcomes.ipynb")
    expect(controls.root).to_contain_text("You have played 1 round")
    chart = lab.notebook.locator(".jupyter-widgets .js-plotly-plot").first
    chart.scroll_into_view_if_needed()
    expect(chart.locator(".legend")).to_contain_text("You")
    assert chart.evaluate("chart => chart.data.at(-1).x") == [score]

    controls.root.get_by_label("Players", exact=True).select_option("2")
    controls.root.get_by_label("Bot 1", exact=True).select_option("coin")
    controls.root.get_by_label("Rule set", exact=True).select_option("guide rules")
    controls.button("Simulate").click()
    expect(chart.locator(".legend")).to_contain_text("coin")
    expect(chart).to_contain_text("2 players, guide rules")


def test_the_sanitiser_keeps_every_style(lab):
    html = inline_styles("".join(f'<div class="{name}"></div>' for name in RULES))
    notebook = nbformat.v4.new_notebook(metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}})
    output = nbformat.v4.new_output("display_data", {"text/html": f'<p role="note">untrusted</p>{html}'})
    notebook.cells = [nbformat.v4.new_code_cell(outputs=[output])]
    nbformat.write(notebook, lab.server.notebooks / "styles.ipynb")
    lab.open("styles.ipynb")
    expect(lab.notebook.get_by_text("untrusted")).not_to_have_attribute("role", "note")
    kept = dict(
        lab.notebook.locator("[class^=sk-]").evaluate_all(
            "all => all.map(el => [el.className, el.getAttribute('style')])"
        )
    )

    def properties(style):
        return set(re.findall(r"([\w-]+):", style or ""))

    assert {name: lost for name, body in RULES.items() if (lost := properties(body) - properties(kept[name]))} == {}


def test_a_saved_notebook_reopens_with_its_picture(lab):
    name = lab.write("from skyjo_teach import widgets\nwidgets.play()")
    lab.live(name)
    with lab.page.expect_response(lambda response: name in response.url and response.request.method == "PUT"):
        lab.notebook.get_by_role("button", name="Save and create checkpoint").click()
    assert WIDGET_VIEW not in (lab.server.notebooks / name).read_text(encoding="utf-8")
    lab.open(name)
    expect(lab.notebook.get_by_text("This is only a picture")).to_be_visible()
