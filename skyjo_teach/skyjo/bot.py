"""What a bot is, and what it is called."""

from collections.abc import Callable
from functools import partial

from .view import View

Bot = Callable[[View], str]


def bot_name(bot: Bot) -> str:
    if isinstance(bot, partial) and not hasattr(bot, "__name__"):
        return bot_name(bot.func)
    name = getattr(bot, "__name__", None) or getattr(bot, "name", None) or type(bot).__name__
    return "bot" if name == "<lambda>" else str(name)
