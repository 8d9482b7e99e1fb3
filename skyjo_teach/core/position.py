"""What a written position of any game has to check."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from .checks import LARGEST_NUMBER, sequence, whole_number
from .errors import InputError
from .words import counted

Card = TypeVar("Card")


def clean_totals(given: object, players: int, target: int | None, lowest: int = -LARGEST_NUMBER) -> tuple[int, ...]:
    """The totals before the position's round. None means all zero."""
    if given is None:
        return (0,) * players
    totals = tuple(whole_number("A total", total, lowest) for total in sequence("totals", given))
    if len(totals) != players:
        raise InputError(f"There are {players} players but {counted(len(totals), 'total')}.")
    if target is not None and max(totals) >= target:
        raise InputError(f"A total of {max(totals)} has reached the target of {target}: that game is over.")
    return totals


def cards_not_named(named: Iterable[Card], counts: Mapping[Card, int]) -> list[Card]:
    used, deck = Counter(named), Counter(counts)
    for value, count in used.items():
        if count > deck[value]:
            raise InputError(f"Too many copies of {value}: the position has {count}, and the deck {deck[value]}.")
    return list((deck - used).elements())
