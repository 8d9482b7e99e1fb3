"""Run a plan: check the memory, share the rows among the cores, and show progress."""

import sys
import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from itertools import starmap
from time import perf_counter

from ..core.checks import whole_number
from ..core.errors import InputError
from .engines import choose_engine, play_chunk
from .plan import Plan
from .progress import Progress, compiling_notice, reporter
from .rows import Rows, bytes_a_row, empty_rows, spare_memory
from .runs import Run
from .sizes import Size, sized

CHUNK_SECONDS = 0.02  # a chunk takes a few times this: short enough to interrupt, long enough to be worth sending
WORTH_SHARING = {"compiled": 0.05, "python": 3}  # seconds of work; processes take far longer to start than threads


def check_memory(plan: Plan) -> None:
    needed = plan.rows * bytes_a_row(plan.players, plan.kind)
    if needed > 10_000_000 and needed > (spare := spare_memory()):
        asked = plan.rows_a_table
        fits = asked * spare // needed
        fits -= fits % 10 ** max(len(str(fits)) - 2, 0)
        raise InputError(
            f"{asked:,} {plan.unit}s need {needed / 1e6:,.0f} MB of memory, and {spare / 1e6:,.0f} MB can be spared. "
            f"{plan.unit}s={fits:_} would fit."
        )


def play(plan: Plan, size: Size, *, engine: str = "auto", n_jobs: int | None = None, progress: Progress = True) -> Run:
    """Play this many rows with each lineup. Every row has its own seed, so chunks can go anywhere."""
    if n_jobs is not None and whole_number("n_jobs", n_jobs, -1024, 1024) == 0:
        raise InputError("n_jobs cannot be 0. Give a number of cores, or -1 for all.")
    plan = sized(plan, size)
    check_memory(plan)
    engine = choose_engine(plan, engine)
    rows, done = empty_rows(plan.rows, plan.players, plan.kind), 0
    if engine == "compiled":
        with compiling_notice(shown=progress is not False):
            play_chunk(plan, engine, 0, 0)
    with reporter(progress, plan.rows, plan.unit) as report, chunks_of(plan, engine, n_jobs) as chunks:
        for chunk in chunks:
            for name in Rows._fields:
                getattr(rows, name)[done : done + len(chunk.turns)] = getattr(chunk, name)
            done += len(chunk.turns)
            report(done)
    return Run(plan, rows, engine)


@contextmanager
def chunks_of(plan: Plan, engine: str, n_jobs: int | None) -> Iterator[Iterator[Rows]]:
    chunks = play_chunks(plan, engine, n_jobs)
    try:
        yield chunks
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib would remark on the work left undone
            chunks.close()  # at once, so that an interrupt also stops the other cores


def play_chunks(plan: Plan, engine: str, n_jobs: int | None) -> Generator[Rows, None, None]:
    # Play ever larger chunks here until one takes long enough to time; that sets the size of the rest.
    done, size, seconds = 0, 0, 0.0
    while seconds < CHUNK_SECONDS and done < (plan.rows if n_jobs is None else max(plan.rows // 64, 1)):
        size, began = min(4 * size or 1, plan.rows - done), perf_counter()
        chunk = play_chunk(plan, engine, done, done + size)
        seconds, done = perf_counter() - began, done + size
        yield chunk
    if n_jobs is None:
        n_jobs = -1 if seconds * (plan.rows - done) / size > WORTH_SHARING[engine] else 1
    chunks = ((plan, engine, at, min(at + size, plan.rows)) for at in range(done, plan.rows, size))
    if n_jobs == 1 or sys.platform == "emscripten":  # a browser has one core to offer
        yield from starmap(play_chunk, chunks)
    elif done < plan.rows:
        import joblib  # slow to import, and most runs are too short to share

        task = joblib.delayed(play_chunk)
        parallel = joblib.Parallel(n_jobs, prefer="threads" if engine == "compiled" else None, return_as="generator")
        yield from parallel(starmap(task, chunks))
