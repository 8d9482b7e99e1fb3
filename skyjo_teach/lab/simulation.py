"""Play many rounds or games between bots."""

import os
from collections.abc import Callable, Iterable

import numpy as np
from tqdm.auto import tqdm

from ..core.chance import Seed, clean_seed
from ..core.checks import sequence, shown, whole_number
from ..core.errors import InputError
from ..skyjo import Game, Rules
from ..skyjo.bots._names import Bot
from ..stills import PROGRESS_LABEL
from .plan import Plan
from .results import Results, empty_rows


def simulate(
    bots: Iterable[Bot],
    *,
    rounds: int | None = None,
    games: int | None = None,
    seed: Seed | None = None,
    rules: Rules | str = "official",
    progress: bool | Callable[[int], object] = True,
) -> Results:
    """Play this many first `rounds`, or whole `games`, with bot i in seat i.

    `progress` shows a bar on a run of over a second; a function is told how many are done instead.
    """
    seated = sequence("bots", bots)
    for bot in seated:
        if not callable(bot):
            raise InputError(f"A bot must be a function of a view, such as skyjo.bots.coin, not {shown(bot)}.")
    if (rounds is None) == (games is None):
        raise InputError("Say how much to play with either rounds= or games=, as in rounds=1000.")
    unit, count = ("round", rounds) if games is None else ("game", games)
    count = whole_number(f"{unit}s", count, 1, 10_000_000)
    count = min(count, int(os.environ.get("SKYJO_TEACH_MAX_SAMPLE", count)))
    plan = Plan(seated, Game(len(seated), rules=rules).rules, clean_seed(seed), unit, count)

    rows = empty_rows(count, len(seated))
    for row in tqdm(
        range(count),
        desc=PROGRESS_LABEL,
        unit=f" {unit}s",
        delay=1,
        leave=False,
        disable=progress is not True,
    ):
        game = plan.play(row)
        last = game.rounds[-1]
        rows.scores[row] = game.totals
        rows.turns[row] = sum(result.turns for result in game.rounds)
        rows.stalled[row] = any(result.stalled for result in game.rounds)
        rows.doubled[row] = last.doubled
        rows.finishers[row] = np.int8(-1 if last.finisher is None else last.finisher)
        rows.round_counts[row] = len(game.rounds)
        if callable(progress):
            progress(row + 1)
    return Results(plan, rows, "python")
