import re

import psutil
import pytest
from playwright.sync_api import expect

from .axe import findings

pytestmark = pytest.mark.browser

SMALLEST_TARGET = """pad => Math.min(...[...pad.querySelectorAll("button, .sk-pad-points, .sk-pad-choice")]
  .map(target => target.getBoundingClientRect()).flatMap(box => [box.width, box.height]))"""


def totals(screen):
    return screen.root.locator("td.sk-pad-total b")


def keys(screen, *names):
    for name in names:
        screen.root.locator(f'[data-key="{name}"]').click()


def download(screen, button, path):
    with screen.root.page.expect_download() as started:
        screen.button(button).click()
    started.value.save_as(path)
    return path


def test_a_game_on_a_phone_outlives_its_kernel(lab, tmp_path):
    lab.open(lab.write("from skyjo_teach import widgets\n\nwidgets.scorepad()", "import os\nprint('pid', os.getpid())"))
    lab.start()
    pad = lab.screen()
    lab.use_a_phone()
    pad.press("Start the game")
    keys(pad, 2, 8, 0, "next", 2, 4)
    pad.root.get_by_label("Red ended the round").check()
    pad.press("Add round 1")
    expect(pad.root.get_by_role("alert")).to_contain_text("Red cannot have 280 points")
    expect(pad.root.get_by_label("Points of Blue")).to_have_value("24")
    keys(pad, "next", "back")
    pad.press("Add round 1")
    expect(totals(pad)).to_have_text(["56", "24"])

    keys(pad, "minus", 3)
    pad.press("Cards of Blue")
    pad.root.locator(".sk-pad-values").get_by_text("5", exact=True).click(click_count=3)
    for card in ["1", "2", "3", "4", "5", "6"]:
        pad.root.locator(".sk-pad-values").get_by_text(card, exact=True).click()
    assert pad.root.evaluate(SMALLEST_TARGET) >= 44
    pad.button("Column is gone").click()
    pad.press("Use 21 points")
    pad.root.get_by_label("Red ended the round").check()
    pad.press("Add round 2")
    expect(totals(pad)).to_have_text(["53", "45"])
    assert pad.root.evaluate(SMALLEST_TARGET) >= 44 and findings(pad.root) == []
    assert pad.root.evaluate("pad => pad.scrollWidth <= pad.clientWidth")

    lab.page.set_viewport_size({"width": 1280, "height": 720})
    kernel = psutil.Process(int(lab.notebook.get_by_text(re.compile(r"^pid \d+")).inner_text().split()[1]))
    kernel.kill()
    pad = lab.live("table/1-scorepad.ipynb")
    expect(totals(pad)).to_have_text(["53", "45"])

    pad.press("Correct round 1")
    pad.root.get_by_label("Points of Blue").fill("100")
    pad.root.get_by_label("Points of Blue").press("Enter")
    expect(pad.root).to_contain_text("Red won, with 28")
    expect(pad.root).to_contain_text("The crossed-out scores are kept")
    saved = download(pad, "Download", tmp_path / "pad.json")
    pad.press("Play again")
    pad.root.locator("[type=file]").set_input_files(saved)
    expect(totals(pad)).to_have_text(["28", "100"])


def test_a_sheet_becomes_statistics_and_a_page(lab, tmp_path):
    figures = lab.live("table/2-statistics.ipynb")
    expect(figures.root).to_contain_text("An example season, played by bots")
    assert findings(figures.root) == []
    sheet = tmp_path / "ours.csv"
    sheet.write_text("Skyjo 04/03/2025\nRound;<b>$x$</b>;Blue\n1;56;24\n2;-3;31\n3;12;50\nTotal;65;105\n")
    figures.root.locator("[type=file]").set_input_files(sheet)
    figures.press("4 March 2025")
    expect(totals(figures)).to_have_text(["65", "105"])
    figures.press("Save these games")
    expect(figures.root).to_contain_text("<b>$x$</b> won 1 of 1 game")

    page, requests = lab.context.new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address := download(figures, "Share as a page", tmp_path / "season.html").as_uri())
    expect(page.locator("main")).to_contain_text("<b>$x$</b> won 1 of 1 game")
    assert page.locator("img").evaluate("chart => chart.naturalWidth") > 0
    assert [url for url in requests if not url.startswith("data:")] == [address]
