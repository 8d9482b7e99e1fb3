"""The expert bot, its advice, and the review of a game."""

from ._advice import Advice as Advice
from ._advice import advise
from ._expert import caveat, expert
from ._review import Review as Review
from ._review import review
from ._steps import Step as Step

__all__ = ["advise", "caveat", "expert", "review"]
