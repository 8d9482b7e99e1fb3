"""Skyjo. To read the rules as code, start with round.py, then scoring.py and game.py."""

from . import bots
from .game import Game
from .grid import Grid
from .moves import Move
from .rules import Rules
from .scoring import RoundResult, score_round
from .strategy import Strategy
from .view import View

__all__ = ["Game", "Grid", "Move", "RoundResult", "Rules", "Strategy", "View", "bots", "score_round"]
