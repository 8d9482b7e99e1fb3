"""Bytes and seconds from a pupil's link to the first playable table, on a first visit and on a second.

uv run skyjo-teach site DIR && uv run python -m benchmarks.site_load DIR
"""

import gzip
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.browser.lab import chromium_path
from tests.browser.site import screens, serve_site


def main(folder: Path) -> None:
    with serve_site(folder) as (url, sent), sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        # With a profile on disk, as a pupil has: a private window's cache is too small for the large files.
        page = playwright.chromium.launch_persistent_context(profile, executable_path=chromium_path()).new_page()
        for visit in ("First visit", "Second visit"):
            page.goto(url)
            began = perf_counter()
            page.get_by_role("link", name="Play Skyjo now").click()
            screens(page)(0).my_move()
            seconds, files = perf_counter() - began, [path.read_bytes() for path in sent]
            plain, zipped = sum(map(len, files)), sum(len(gzip.compress(file, 6)) for file in files)
            print(f"{visit}: {seconds:.0f} s, {plain / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB from a server that gzips")
            sent.clear()
        page.context.close()


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
