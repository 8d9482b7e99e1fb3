"""Time from a click on the table to the frame that shows its answer, beside a bare ipywidgets button.

uv run python -m benchmarks.click_to_paint
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, sync_playwright

from tests.browser.lab import Lab, launch_chromium, serve

CLICKS = 60
BUTTON = """import ipywidgets
button = ipywidgets.Button(description="count")
button.on_click(lambda _: setattr(button, "description", button.description + "."))
button"""
# A task queued from an animation frame runs once that frame has been painted.
TIME_A_CLICK = """target => new Promise(done => {
  const root = target.closest(".sk-screen") ?? target, began = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
  }).observe(root, root === target ? { childList: true } : { attributeFilter: ["data-serial"] });
  target.click();
})"""


def timed(target: Locator) -> float:
    target.page.wait_for_function("document.getAnimations().length == 0")  # as after a person's pause
    return target.evaluate(TIME_A_CLICK)


def time_table(lab: Lab, players: int) -> list[float]:
    table = lab.table(f"widgets.play(skyjo.Game({players}, seed=1, rules=skyjo.Rules(target=None)))")
    times = []
    while len(times) < CLICKS:
        if table.my_move():
            times.append(timed(table.spot(table.next_click())))
        else:
            table.press("Next round")
    return times


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, serve(Path(folder)) as server, sync_playwright() as playwright:
        with Lab(server, launch_chromium(playwright), size=(1280, 1100), pace=1000) as lab:
            lab.open(lab.write(BUTTON))
            lab.start()
            runs = {"one bare button": [timed(lab.notebook.locator(".widget-button")) for _ in range(CLICKS)]}
            runs |= {f"table of {players}": time_table(lab, players) for players in (2, 8)}
        baseline = statistics.median(runs["one bare button"])
        for name, times in runs.items():
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{name:16} median {median:4.0f} ms, 95% under {slow:4.0f} ms, {median / baseline:.2f} x the button")
