"""Small pieces of English."""

from collections.abc import Iterable


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """'A, B and C'."""
    *others, last = [str(item) for item in items]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str) -> str:
    """'1 card', '1,000 cards'."""
    return f"{signed(count)} {noun}{'' if count == 1 else 's'}"


def signed(number: int) -> str:
    """A number with a true minus sign, which is easier to see and is read aloud properly."""
    return f"{number:,}".replace("-", "−")


def a_number(value: int) -> str:
    """A card's value with its article: 'a 7', 'an 8'."""
    return f"{'an' if value in (8, 11) else 'a'} {signed(value)}"
