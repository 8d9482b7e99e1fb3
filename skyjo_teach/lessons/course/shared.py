"""What several lessons say or work out."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from ...skyjo import Rules
from ..dealing import Hands, Numbers

AIM = "In Skyjo you have twelve cards, and you want their total to be as **low** as possible."
COLUMNS = "Your cards lie in four columns of three. **Three equal cards in a column** leave, and score nothing."
FIVE_BOXES = "Five boxes: one for each group of six."


def the_deck(rules: Rules) -> str:
    counts = rules.counts
    if len(set(counts.values())) == 1:
        return f"The even deck has {len(rules.cards)} cards: {counts[0]} of each value from −2 to 12."
    return (
        f"The boxed deck has {len(rules.cards)} cards: {counts[1]} of each value from −2 to 12, "
        f"but {counts[0]} zeros and only {counts[-2]} minus-twos."
    )


def from_the_box(rules: Rules) -> str:
    """A box holds the boxed deck, so a class that wants the even one must make it."""
    return "First put a sticker on five of the 0s, and read those as −2. " if rules.deck == "even" else ""


def first_card(hands: Hands) -> Numbers:
    return hands[:, 0]


def average(cards: Sequence[int]) -> Fraction:
    return Fraction(sum(cards), len(cards))


def without(cards: Sequence[int], seen: Sequence[int]) -> tuple[int, ...]:
    left = list(cards)
    for card in seen:
        left.remove(card)
    return tuple(left)


def binomial(tries: int, chance: Fraction) -> dict[int, Fraction]:
    """The chance of each number of hits in independent tries."""
    return {hits: comb(tries, hits) * chance**hits * (1 - chance) ** (tries - hits) for hits in range(tries + 1)}


def none_in(draws: int, good: int, cards: int) -> Fraction:
    """The chance that so many cards, dealt from one deck, hold none of the good ones."""
    return Fraction(comb(cards - good, draws), comb(cards, draws))
