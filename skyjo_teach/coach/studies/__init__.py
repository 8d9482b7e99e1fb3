"""Experiments on luck and skill, and on what the expert knows. Each result draws itself."""

from ._deal import same_cards, same_deal
from ._habits import habit, habits
from ._series import games_needed

__all__ = ["games_needed", "habit", "habits", "same_cards", "same_deal"]
