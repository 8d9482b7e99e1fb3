"""Photograph a table in mid-round, in real JupyterLab, for the README.

uv run python -m tools.screenshot
"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.lab import Lab, launch_chromium, serve

PICTURE = Path(__file__).parent.parent / "docs" / "table.png"
# A dealt game, because a written position would be tagged as practice.
TABLE = """game = skyjo.Game(["You", "Blue", "Green"], seed=51)
while len(game.moves) < 36 or game.turn != 0:
    game.play(skyjo.bots.threshold(game.view()))
widgets.play(game, bots={1: skyjo.bots.careful, 2: skyjo.bots.threshold})"""

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(Path(folder)) as server,
        sync_playwright() as playwright,
        Lab(server, launch_chromium(playwright), size=(1400, 1000), pace=1000) as lab,
    ):
        table = lab.table(TABLE)
        table.click("draw")
        lab.page.mouse.move(0, 0)
        table.root.locator(".sk-felt").screenshot(path=PICTURE, animations="disabled")
