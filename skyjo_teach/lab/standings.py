"""A round-robin tournament."""

from collections.abc import Iterable
from functools import cached_property
from itertools import combinations
from math import comb

from ..core.bot import Bot
from ..core.chance import Seed
from ..core.checks import sequence
from ..core.errors import InputError
from ..core.words import counted
from .estimates import Estimate
from .export import Columns
from .kinds import AnyRules
from .matches import OfMatches, games_for, play_matches, table_size
from .progress import Progress
from .sizes import Size

MOST_TABLES = 2_000


def tournament(
    bots: Iterable[Bot],
    *,
    players: int = 2,
    games: Size | None = None,
    seed: Seed | None = None,
    rules: AnyRules | str = "official",
    engine: str = "auto",
    n_jobs: int | None = None,
    progress: Progress = True,
) -> "Standings":
    """Every possible table of `players` bots plays this many games, on the same deals and from every seat."""
    entered, players = sequence("bots", bots), table_size(players, rules)
    if len(entered) < players:
        raise InputError(f"A table of {players} needs at least {players} bots, not {len(entered)}.")
    if (tables := comb(len(entered), players)) > MOST_TABLES:
        raise InputError(
            f"{len(entered)} bots make {tables:,} different tables of {players}, and the limit is {MOST_TABLES:,}. "
            "Enter fewer bots, or seat fewer players."
        )
    lineups = list(combinations(range(len(entered)), players))
    games = games_for("tournament", games, rules)
    return Standings(
        play_matches(
            entered,
            lineups,
            games=games,
            seed=seed,
            rules=rules,
            engine=engine,
            n_jobs=n_jobs,
            progress=progress,
        )
    )


class Standings(OfMatches):
    """What `tournament` returns. Its tuples are in order of merit, best first."""

    _drawn_by = "lab.render:standings"

    @cached_property
    def _ranked(self) -> dict[str, Estimate]:
        shares = {name: self._matches.win_share(bot) for bot, name in enumerate(self._matches.plan.names)}
        return dict(sorted(shares.items(), key=lambda entry: -entry[1].value))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._ranked)

    @property
    def win_shares(self) -> tuple[float, ...]:
        return tuple(share.value for share in self._ranked.values())

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        return tuple((share.low, share.high) for share in self._ranked.values())

    @property
    def sentence(self) -> str:
        (winner, best), *others = self._ranked.items()
        close = [name for name, share in others if share.high >= best.low]
        lead = f"“{winner}” came first, with {best.as_percent()} of its games won"
        if not close:
            return f"{lead}, clearly ahead of the rest."
        rivals = f"“{close[0]}”" if len(close) == 1 else counted(len(close), "other")
        return f"{lead}, but it is too close to call: its interval overlaps with {rivals}."

    def _columns(self) -> Columns:
        low, high = zip(*self.intervals)
        return self._with_sample({"bot": self.names, "win share": self.win_shares, "low": low, "high": high})

    def __str__(self) -> str:
        width = max(map(len, self.names))
        rows = [f"  {name:{width}}  {share.as_percent()}" for name, share in self._ranked.items()]
        return "\n".join([self.sentence, *rows, f"{self._matches.sample}. {self._matches.footnote}"])
