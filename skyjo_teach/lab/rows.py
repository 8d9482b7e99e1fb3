"""The arrays that a run fills, and the check that they fit in memory."""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


class Rows(NamedTuple):
    scores: NDArray[np.int32]
    turns: NDArray[np.int32]
    round_counts: NDArray[np.int32]
    finishers: NDArray[np.int8]  # of a game's last round, as is `doubled`
    doubled: NDArray[np.bool_]
    stalled: NDArray[np.bool_]


def empty_rows(count: int, players: int) -> Rows:
    return Rows(
        scores=np.zeros((count, players), np.int32),
        turns=np.zeros(count, np.int32),
        round_counts=np.zeros(count, np.int32),
        finishers=np.zeros(count, np.int8),
        doubled=np.zeros(count, np.bool_),
        stalled=np.zeros(count, np.bool_),
    )


def bytes_a_row(players: int) -> int:
    return sum(array.nbytes for array in empty_rows(1, players))


def spare_memory() -> int:
    """Three quarters of what this process could still get. JupyterHub and Binder state their limit in MEM_LIMIT."""
    import psutil

    stated = [
        os.environ.get("MEM_LIMIT", ""),
        *(path.read_text() for path in map(Path, CONTAINER_LIMITS) if path.exists()),
    ]
    used = psutil.Process().memory_info().rss
    limits = [int(limit) - used for limit in stated if limit.strip().isdecimal() and int(limit)]
    return max(min([int(psutil.virtual_memory().available), *limits]), 0) * 3 // 4


def shares_of_win(scores: NDArray[np.int32]) -> NDArray[np.float64]:
    """Each row's win, split among its lowest scores."""
    columns = np.ascontiguousarray(scores.T)  # NumPy is far quicker along the long side
    lowest = columns == columns.min(axis=0)
    return np.asarray(lowest / lowest.sum(axis=0)).T


def stall_note(rows: Rows) -> str:
    """For the end of a line that states the sample, so that no chart can hide a stall."""
    stalled = int(rows.stalled.sum())
    return f" ({stalled:,} ran into the turn limit)" if stalled else ""
