"""Serve a built site from a plain file server, under a sub-path. The site's benchmark uses this too."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from .lab import Screen

PATIENCE_MS = 180_000  # for Python to start in the browser


class Files(SimpleHTTPRequestHandler):
    def copyfile(self, source, output):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


@contextmanager
def serve_site(folder):
    """Gives the site's address, and the list of files sent so far."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder.parent)) as server:
        server.sent = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.name}/", server.sent
        finally:
            server.shutdown()


def screens(page):
    """The widgets of a pupil's page, once all of its cells have run."""
    expect(page.locator("body[data-ready]")).to_have_attribute("data-ready", "true", timeout=PATIENCE_MS)
    expect(page.locator(".sk-screen").first).to_be_attached()
    return lambda index: Screen(page.locator(".sk-screen").nth(index))
