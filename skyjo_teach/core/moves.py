"""Read a move as a person types it."""

from collections.abc import Mapping
from typing import TypeVar

from .checks import shown
from .errors import IllegalMove

M = TypeVar("M", bound=str)


def read_move(text: object, moves: Mapping[str, M], needs: Mapping[str, str]) -> M:
    """`moves` is keyed by lower-case text. `needs` says what must follow each first word."""
    words = text.lower().split() if isinstance(text, str) else []
    if move := moves.get(" ".join(words)):
        return move
    if words and words[0] in needs:
        raise IllegalMove(f"{shown(text)} needs {needs[words[0]]}.")
    raise IllegalMove(f"{shown(text)} is not a move.")
