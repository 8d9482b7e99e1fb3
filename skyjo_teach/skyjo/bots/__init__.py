"""Ready-made opponents. A bot is any function from a View to a move."""

from ._careful import careful
from ._yardsticks import coin, threshold

__all__ = ["careful", "coin", "threshold"]
