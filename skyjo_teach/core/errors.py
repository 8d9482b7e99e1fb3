"""The two errors that a learner can cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class IllegalMove(ValueError):
    """The rules do not allow this move now. The game is unchanged."""


class InputError(ValueError):
    """An option, a position or a file cannot be used. The message names the cause."""


@contextmanager
def opening(file: object) -> Iterator[None]:
    """Put a file's name before whatever is wrong with it."""
    try:
        yield
    except InputError as error:
        raise InputError(f"Cannot open {file}. {error}") from None
