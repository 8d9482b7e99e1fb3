"""The form for a new game."""

from collections.abc import Mapping
from itertools import count
from typing import Any

from ..core.checks import DEFAULT_NAMES
from ..skyjo import Game, Rules
from ..skyjo.bot import Bot, bot_name
from ..skyjo.bots import READY_MADE
from ..skyjo.rules import RULE_SETS
from ..skyjo.strategy import Strategy

PERSON = ""
STRENGTH = {"coin": "random", "threshold": "simple", "guide": "sensible", "careful": "strong"}


class Setup:
    """Offers the built-in bots and rule sets, and any others that this table was given."""

    def __init__(self, rules: Rules, given: Mapping[int, Bot]) -> None:
        self.rule_sets = {str(each): each for each in [*map(Rules.named, RULE_SETS), rules]}
        self.bots: dict[str, Bot] = dict(READY_MADE)
        for bot in given.values():
            self.offer(bot)

    def offer(self, bot: Bot) -> str:
        """The bot's name in the form, which gains it if it is new."""
        name = own_name = bot_name(bot)
        for offered, known in self.bots.items():
            if known == bot and bot_name(known) == own_name:  # strategies are equal whatever their names
                return offered
        numbers = count(2)
        while name in self.bots:
            name = f"{own_name} {next(numbers)}"
        self.bots[name] = bot
        return name

    def saved_as(self, bot: Bot) -> tuple[str, str | None]:
        """A name for a saved table, and a code if the bot can be made again from one."""
        name = self.offer(bot)
        return (bot.name, bot.code) if type(bot) is Strategy and name not in READY_MADE else (name, None)

    def form(self, game: Game, seated: Mapping[int, Bot]) -> dict[str, Any]:
        """What the form shows when it opens: the present table, with spare seats ready."""
        self.rule_sets[str(game.rules)] = game.rules
        spare = [name for name in DEFAULT_NAMES[1:] + DEFAULT_NAMES[:1] if name not in game.players]
        seats = [
            (name, self.offer(seated[seat]) if seat in seated else PERSON) for seat, name in enumerate(game.players)
        ]
        return {
            "players": len(game.players),
            "seats": (seats + [(name, "careful") for name in spare])[: len(DEFAULT_NAMES)],
            "kinds": {PERSON: "Person"} | {name: f"Bot: {label(name)}" for name in self.bots},
            "rule_sets": self.rule_sets,
            "rules": str(game.rules),
        }

    def read(self, fields: Mapping[str, str]) -> tuple[Game, dict[int, Bot]]:
        seats = range(int(fields["players"]))
        game = Game(
            [fields[f"name{seat}"] for seat in seats],
            seed=fields["seed"].strip() or None,
            rules=self.rule_sets[fields["rules"]],
        )
        return game, {seat: self.bots[kind] for seat in seats if (kind := fields[f"kind{seat}"]) != PERSON}


def label(name: str) -> str:
    return f"{name} ({STRENGTH[name]})" if name in STRENGTH else name
