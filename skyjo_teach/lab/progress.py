"""Show that a long run, or the kernel's one compilation, has not hung."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..stills import PROGRESS_LABEL

Progress = bool | Callable[[float], object]  # a bar, nothing, or a function that is told the share done
COMPILING = "first compiling the fast engine. This happens once, and takes about 20 seconds"


def new_bar(**options: Any) -> Any:
    from tqdm.auto import tqdm  # slow to import, and the lessons use this package without it

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # the monitor is a thread, and a browser has none
    return tqdm(desc=PROGRESS_LABEL, leave=False, **options)


@contextmanager
def reporter(progress: Progress, total: int, unit: str) -> Iterator[Callable[[int], object]]:
    if callable(progress):
        yield lambda done: progress(done / total)
    elif not progress:
        yield lambda done: None
    else:
        with new_bar(total=total, unit=f" {unit}s", unit_scale=total > 100_000, delay=1) as bar:
            yield lambda done: bar.update(done - bar.n)


@contextmanager
def compiling_notice(*, shown: bool) -> Iterator[None]:
    """A line that appears only if numba finds nothing in its cache, and counts the parts as they compile."""
    from numba.core import event

    bars: list[Any] = []

    class Notice(event.Listener):  # type: ignore[misc]
        def on_start(self, _: object) -> None:
            if shown and not bars:
                bars.append(new_bar(bar_format=f"{{desc}}: {COMPILING} [{{elapsed}}]"))

        def on_end(self, _: object) -> None:
            for bar in bars:
                bar.update()

    try:
        with event.install_listener("numba:compile", Notice()):
            yield
    finally:
        for bar in bars:
            bar.close()
