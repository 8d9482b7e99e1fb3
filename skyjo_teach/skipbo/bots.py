"""Ready-made opponents. A bot is any function from a View to a move, and each of these is a Strategy."""

from .strategy import HABITS, Strategy

__all__ = ["naive", "planner"]

# A yardstick, which never changes: a random play from the stock, else any other play, else a random discard.
naive = Strategy(name="naive", **dict.fromkeys(HABITS, False))
planner = Strategy(name="planner")

READY_MADE = {bot.name: bot for bot in (naive, planner)}  # weakest first
