"""The expert bot, its advice, and the review of a game."""

from ._advice import Advice, Option, advise
from ._expert import caveat, expert
from ._review import Parts, Review, RoundReview, Step, review

__all__ = ["Advice", "Option", "Parts", "Review", "RoundReview", "Step", "advise", "caveat", "expert", "review"]
