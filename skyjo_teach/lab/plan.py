"""What a simulation plays, and how the plain engine plays one row of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..core.chance import Seed, game_seed
from ..core.checks import LONGEST_TEXT
from ..skyjo import Game, Rules
from ..skyjo.bots._names import Bot, bot_name


@dataclass(frozen=True)
class Plan:
    bots: tuple[Bot, ...]
    rules: Rules
    seed: Seed
    unit: str  # a row is a "round" or a "game"
    rows: int

    @cached_property
    def names(self) -> tuple[str, ...]:
        return distinct([bot_name(bot)[: LONGEST_TEXT - 10] for bot in self.bots])

    def play(self, row: int) -> Game:
        game = Game(self.names, seed=game_seed(self.seed, row), rules=self.rules)
        while not (game.over or (self.unit == "round" and game.rounds)):
            view = game.view()
            game.play(self.bots[view.seat](view))
        return game


def distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Number the names that repeat."""
    numbered = [
        f"{name} {names[: at + 1].count(name)}" if names.count(name) > 1 else name for at, name in enumerate(names)
    ]
    return tuple(numbered) if len(set(numbered)) == len(numbered) else distinct(numbered)
