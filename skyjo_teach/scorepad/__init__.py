"""Scores and statistics of games played with real cards."""

from ._example import example
from ._files import folder
from ._pad import Scorepad, recorded
from ._sheet.reading import read_sheet
from ._statistics import statistics

__all__ = ["Scorepad", "example", "folder", "read_sheet", "recorded", "statistics"]
