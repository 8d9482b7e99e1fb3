"""Let bots play many rounds, and see what happens."""

from .results import Results
from .simulation import simulate

__all__ = ["Results", "simulate"]
