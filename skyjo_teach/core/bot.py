"""What a bot is, and what it is called."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .checks import shown
from .errors import InputError
from .options import BaseRules, OfOneGame

Bot = Callable[[Any], str]  # from a view of any game to a move


def bot_name(bot: Bot) -> str:
    if isinstance(bot, partial) and not hasattr(bot, "__name__"):
        return bot_name(bot.func)
    name = getattr(bot, "__name__", None) or getattr(bot, "name", None) or type(bot).__name__
    return "bot" if name == "<lambda>" else str(name)


def check_plays(bot: Bot, rules: BaseRules) -> None:
    """Refuse a ready-made bot of another game. A plain function could be for any."""
    if isinstance(bot, OfOneGame) and bot._title != rules._title:
        raise InputError(
            f"The bot {bot_name(bot)!r} plays {bot._title}, and these are the rules of {rules._title}. "
            f"Give rules={bot._package}.Rules(), or take a bot from {rules._package}.bots."
        )


def cannot_move(bot: OfOneGame, view: Any, wanted: type[Any]) -> InputError:
    """Why a ready-made bot refuses what it was handed."""
    if isinstance(view, wanted):
        return InputError(f"Seat {view.seat} has no move to make: it is not its turn.")
    return InputError(f"This bot needs a {bot._title} view, such as game.view(), not {shown(view)}.")
