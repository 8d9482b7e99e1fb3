"""A screen with a form that starts a long run."""

from collections.abc import Iterator
from contextlib import contextmanager

from ._screen import Screen


class Running(Screen):
    _done: int | None = None  # per cent, while a run is on

    def _show_progress(self, share: float) -> None:
        if self._done is not None and self._done != int(100 * share):
            self._done = int(100 * share)
            self._refresh()

    @contextmanager
    def _running(self) -> Iterator[None]:
        self._done = 0
        self._refresh()
        try:
            yield
        finally:
            self._done = None
