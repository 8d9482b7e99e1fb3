"""What a Skyjo bot is."""

from collections.abc import Callable

from ..core.bot import bot_name
from .view import View

__all__ = ["Bot", "bot_name"]

Bot = Callable[[View], str]
