"""Ready-made opponents. A bot is any function from a View to a move, and each of these is a Strategy."""

from .strategy import Strategy

__all__ = ["careful", "coin", "guide", "threshold"]

# The two yardsticks never change, so that other bots can be measured against them.
coin = Strategy(name="coin", whim=100, opening="random")
threshold = Strategy(name="threshold")

# Our reading of the web guide's ten tips, by their numbers.
guide = Strategy(
    name="guide",
    columns_from=-2,  # 1
    protect_pairs=True,  # 1
    flip="pair",  # 2
    take_up_to=0,  # 3
    replace_from=10,  # 4
    count_cards=True,  # 5
    end_lead=5,  # 6
    hurry_at=2,  # 7
    pair_up_to=8,  # 8
    keep_up_to=4,  # 9
    settle_for=25,  # 10
)

# The best that benchmarks/search.py finds.
careful = Strategy(
    name="careful",
    take_up_to=1,
    upgrade_by=10,
    columns_from=2,
    pair_up_to=12,
    protect_pairs=True,
    opening="random",
    flip="fresh",
    end_lead=5,
    settle_for=35,
    hurry_at=0,
    block=True,
)

READY_MADE = {bot.name: bot for bot in (coin, threshold, guide, careful)}  # weakest first
