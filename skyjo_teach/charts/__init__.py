"""Charts of how rounds and games turn out. Each is a plain plotly Figure."""

from ._distributions import doubling, round_length, scores
from ._standings import totals, win_shares

__all__ = ["doubling", "round_length", "scores", "totals", "win_shares"]
