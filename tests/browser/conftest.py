"""One JupyterLab, started by the real command, and one Chromium for all browser tests."""

import pytest
from playwright.sync_api import sync_playwright

from .lab import Lab, launch_chromium, serve


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def lab(server, browser):
    with Lab(server, browser) as window:
        yield window
        assert not window.errors
