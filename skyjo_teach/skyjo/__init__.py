"""Skyjo. To read the rules as code, start with round.py, then scoring.py and game.py."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from . import bots
from .game import Game
from .grid import Grid
from .moves import Move
from .rules import Rules
from .scoring import RoundResult, score_round
from .strategy import Strategy
from .view import View

if TYPE_CHECKING:
    from . import odds

__all__ = ["Game", "Grid", "Move", "RoundResult", "Rules", "Strategy", "View", "bots", "odds", "score_round"]


def __getattr__(name: str) -> ModuleType:
    if name == "odds":  # it needs NumPy, so it is imported when first used
        return import_module(".odds", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
