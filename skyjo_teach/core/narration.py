"""What the games say in the same way."""

from collections.abc import Iterable

from .game import AnyResult
from .words import listed, signed


def named(names: Iterable[str], *, opens_sentence: bool = True) -> str:
    """'You and Blue', 'Blue and you'."""
    return listed("you" if name == "You" and (at or not opens_sentence) else name for at, name in enumerate(names))


def scores_said(players: Iterable[str], result: AnyResult) -> str:
    scores = zip(players, result.scores, result.totals)
    return " ".join(f"{name} scored {signed(score)}, for a total of {signed(total)}." for name, score, total in scores)
