"""Numbers as a twelve-year-old reads them."""

from fractions import Fraction
from math import floor, log10

from ..core.distribution import LONGEST_DENOMINATOR, decimal, outcome_in_words

__all__ = ["decimal", "exactly", "percent", "rounded"]


def percent(chance: float | Fraction, places: int = 1) -> str:
    """With more places where a chance would otherwise look impossible or certain."""
    if 0 < (edge := min(chance, 1 - chance)) < 0.02:
        places = max(places, 1 - floor(log10(100 * edge)), 2)
    return f"{decimal(100 * chance, places)}%"


def rounded(value: Fraction, places: int) -> Fraction:
    """The number that a pupil reads, where `decimal` shows this one."""
    return Fraction(decimal(value, places).replace("−", "-").replace(",", ""))


def exactly(value: Fraction, *, chance: bool = True) -> str:
    """'1/10 = 10%', '76/15 ≈ 5.07'. A long fraction comes second, and a huge one not at all."""
    rough = percent(value) if chance else decimal(value)
    if value.denominator == 1:
        return rough
    if value.denominator <= LONGEST_DENOMINATOR:
        is_whole = (value * (1000 if chance else 100)).denominator == 1
        return f"{outcome_in_words(value)} {'=' if is_whole else '≈'} {rough}"
    if chance and value < 0.05:
        rough += f", or 1 in {round(1 / value):,}"
    return f"about {rough}" + (f" (exactly {outcome_in_words(value)})" if value.denominator < 10**8 else "")
