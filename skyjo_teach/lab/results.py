"""What a simulation found: one row for each round or game."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..core.chance import Seed
from ..core.checks import whole_number
from ..core.drawn import Drawn
from ..core.errors import InputError
from ..core.words import counted
from ..skyjo import Game, Rules
from ..skyjo.bot import bot_name
from .estimates import Estimate, blocks, share
from .export import Columns, Exportable
from .plan import Plan, distinct
from .rows import Rows, shares_of_win, stall_note


class Results(Drawn, Exportable):
    """What `simulate` returns. Bot i sat in seat i."""

    _drawn_by = "lab.render:results"

    def __init__(self, plan: Plan, rows: Rows, engine: str) -> None:
        self._plan, self._rows, self._engine = plan, rows, engine
        for array in rows:
            array.flags.writeable = False  # so that the summaries stay true

    def __len__(self) -> int:
        return len(self._rows.scores)

    @property
    def names(self) -> tuple[str, ...]:
        return self._plan.names

    @property
    def rules(self) -> Rules:
        return self._plan.rules

    @property
    def seed(self) -> Seed:
        return self._plan.seed

    @property
    def unit(self) -> str:
        """What a row is: "round" or "game"."""
        return self._plan.unit

    @property
    def engine(self) -> str:
        """Which engine ran: "compiled" or "python"."""
        return self._engine

    @property
    def scores(self) -> NDArray[np.int32]:
        """A column for each bot: its score after doubling, or its total in a game."""
        return self._rows.scores

    @property
    def turns(self) -> NDArray[np.int32]:
        """The turns that all players took together."""
        return self._rows.turns

    @property
    def stalled(self) -> NDArray[np.bool_]:
        """Whether the round, or any round of the game, ran into the turn limit."""
        return self._rows.stalled

    @property
    def doubled(self) -> NDArray[np.bool_]:
        """With `rounds=`: whether the finisher was doubled."""
        return self._only("round", "doubled").doubled

    @property
    def finishers(self) -> NDArray[np.int8]:
        """With `rounds=`: the seat that ended the round, or -1 if it stalled."""
        return self._only("round", "finishers").finishers

    @property
    def round_counts(self) -> NDArray[np.int32]:
        """With `games=`: how many rounds the game took."""
        return self._only("game", "round_counts").round_counts

    @cached_property
    def win_shares(self) -> tuple[float, ...]:
        """How often each bot had the lowest score. A shared win counts as a fraction."""
        wins = sum(shares_of_win(self.scores[block]).sum(axis=0) for block in blocks(len(self)))
        return tuple(float(share) for share in np.divide(wins, len(self)))

    @property
    def _shares(self) -> list[Estimate]:
        return [share(wins * len(self), len(self)) for wins in self.win_shares]

    def replay(self, row: int) -> Game:
        """The round or game in this row, played again."""
        row = whole_number("row", row, -len(self), len(self) - 1) % len(self)
        game = self._plan.play(row)
        if game.totals != tuple(self.scores[row]):
            raise InputError(
                "That game went differently this time. To be replayed, a bot must depend on its view alone, "
                "and take its chance from view.random."
            )
        return game

    def __str__(self) -> str:
        from .render import results_text

        return results_text(self)

    def __repr__(self) -> str:
        return f"<Results of {sample(self)}>"

    def _columns(self) -> Columns:
        columns: Columns = {self.unit: range(len(self))}
        columns |= {f"score {name}": self.scores[:, seat] for seat, name in enumerate(self.names)}
        columns |= {"turns": self.turns, "stalled": self.stalled}
        if self.unit == "game":
            return columns | {"rounds": self.round_counts}
        return columns | {"finisher": self.finishers, "doubled": self.doubled}

    def _only(self, unit: str, name: str) -> Rows:
        if self.unit != unit:
            raise AttributeError(f"These results are of {self.unit}s. For {name}, simulate with {unit}s=.")
        return self._rows


def sample(results: Results) -> str:
    """What was played, which every summary and chart states."""
    rows = counted(len(results), "first round" if results.unit == "round" else "game")
    return f"{rows}, {len(results.names)} players, {results.rules}, seed {results.seed}{stall_note(results._rows)}"


def seats_by_bot(results: Results) -> dict[str, list[int]]:
    """The seats that each different bot sat in."""
    bots = [(bot, bot_name(bot)) for bot in results._plan.bots]  # strategies are equal whatever their names
    different = [bot for seat, bot in enumerate(bots) if bots.index(bot) == seat]
    names = distinct([name for _, name in different])
    return {name: [seat for seat, other in enumerate(bots) if other == bot] for name, bot in zip(names, different)}
