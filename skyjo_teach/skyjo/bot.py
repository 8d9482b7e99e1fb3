"""What a bot is, and what it is called."""

from collections.abc import Callable

from .view import View

Bot = Callable[[View], str]


def bot_name(bot: Bot) -> str:
    name = getattr(bot, "__name__", None) or getattr(bot, "name", None) or type(bot).__name__
    return "bot" if name == "<lambda>" else str(name)
