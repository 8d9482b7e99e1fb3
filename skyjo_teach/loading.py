"""Open a saved game."""

from .core import saving
from .core.errors import InputError
from .skyjo.game import Game
from .skyjo.record import from_record


def load(path: saving.FilePath) -> Game:
    """The game in a file written by `Game.save` or downloaded from the table."""
    try:
        return from_record(saving.read(path))
    except InputError as error:
        raise InputError(f"Cannot open {path}. {error}") from None
