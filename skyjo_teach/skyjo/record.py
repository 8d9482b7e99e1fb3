"""A game of Skyjo as plain data for a file, and back again."""

from ..core import record
from ..core.record import to_record
from ..core.saving import Record
from .game import Game

__all__ = ["from_record", "to_record"]


def from_record(saved: Record) -> Game:
    game: Game = record.from_record(saved, Game)
    return game
