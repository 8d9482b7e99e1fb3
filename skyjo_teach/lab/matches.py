"""Fair games between bots: every deal from every seat, with intervals taken over deals."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..core.bot import Bot
from ..core.chance import Seed
from ..core.checks import whole_number
from ..core.drawn import Drawn
from ..core.words import counted
from .estimates import BLOCK, Estimate, bounded_mean
from .export import Columns, Exportable
from .kinds import AnyRules, kind_of
from .plan import Plan, make_plan, sample_size
from .progress import Progress
from .rows import Rows, equal_share, shares_of_win, stall_note
from .runner import run
from .sizes import Size, fitted, up_to, work_of

MOST_WAITS = 3  # a run of many tables may take this many times as long as a run of one


@dataclass(frozen=True, eq=False)
class Matches:
    plan: Plan
    rows: Rows
    engine: str

    def win_share(self, bot: int) -> Estimate:
        """A bot's share of the games that it played."""
        lineups, players = self.plan.lineups, self.plan.players
        tables, places = np.nonzero(lineups == bot)
        by_deal = self.rows.scores.reshape(self.plan.deals, len(lineups), players, players)
        step = max(BLOCK // (len(tables) * players), 1)
        total = squares = 0.0
        for start in range(0, self.plan.deals, step):
            scores = by_deal[start : start + step, tables]
            wins = shares_of_win(scores.reshape(-1, players), self.plan.kind).reshape(scores.shape)
            # Games on one deal are not independent, so each deal gives one number.
            shares = wins[:, np.arange(len(tables)), :, places].mean(axis=(0, 2))
            total, squares = total + float(shares.sum()), squares + float((shares * shares).sum())
        return bounded_mean(total, squares, self.plan.deals)

    @property
    def stalled(self) -> int:
        return int(self.rows.stalled.sum())

    @property
    def sample(self) -> str:
        plan = self.plan
        games = f"{counted(plan.rows, 'game')} on {counted(plan.deals, 'deal')}"
        return f"{games}, {plan.players} players, {plan.rules}, seed {plan.seed}{stall_note(self.rows, plan.kind)}"

    @property
    def footnote(self) -> str:
        return f"{self.plan.kind.stalled_games}: {self.stalled:,}. Played on the {self.engine} engine."


class OfMatches(Drawn, Exportable):
    """What a verdict, standings and a sweep all say about the games behind them."""

    def __init__(self, matches: Matches) -> None:
        self._matches = matches

    @property
    def games(self) -> int:
        """How many games were played in all."""
        return self._matches.plan.rows

    @property
    def stalled(self) -> int:
        """How many of the games had a round that ran into the turn limit, or ended in stalemate."""
        return self._matches.stalled

    @property
    def fair_share(self) -> float:
        """What each of several equal players would win."""
        return equal_share(self._matches.rows, self._matches.plan.kind)

    @property
    def rules(self) -> Any:
        return self._matches.plan.rules

    @property
    def seed(self) -> Seed:
        return self._matches.plan.seed

    @property
    def engine(self) -> str:
        return self._matches.engine

    def _with_sample(self, columns: Columns) -> Columns:
        """Each row of an export says what run it came from."""
        rows = len(next(iter(columns.values())))
        run = {"games in all": self.games, "stalled": self.stalled, "rules": str(self.rules), "seed": str(self.seed)}
        return columns | {name: [value] * rows for name, value in run.items()}

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self._matches.sample}>"


def table_size(players: object, rules: AnyRules | str = "official") -> int:
    return whole_number("players", players, 2, kind_of(rules).most_players)


def games_for(call: str, games: Size | None, rules: AnyRules | str) -> Size:
    return up_to(kind_of(rules).default_games[call]) if games is None else games


def play_matches(
    bots: Iterable[Bot],
    lineups: Sequence[Sequence[int]],
    *,
    games: Size,
    seed: Seed | None,
    rules: AnyRules | str = "official",
    engine: str = "auto",
    n_jobs: int | None = None,
    progress: Progress = True,
) -> Matches:
    """Each lineup plays this many games, rounded up to whole deals. All play the same deals."""
    plan = make_plan(bots, lineups, rules=rules, seed=seed, unit="game", deals=0)
    work = sum(work_of([plan.bots[bot] for bot in lineup], plan.rules) for lineup in lineups)
    games = sample_size("games", fitted(games, work / min(len(lineups), MOST_WAITS)))
    plan = replace(plan, deals=-(-games // plan.players))
    return Matches(plan, *run(plan, games, engine=engine, n_jobs=n_jobs, progress=progress))
