"""The two errors that a learner can cause."""


class IllegalMove(ValueError):
    """The rules do not allow this move now. The game is unchanged."""


class InputError(ValueError):
    """An option, a position or a file cannot be used. The message names the cause."""
