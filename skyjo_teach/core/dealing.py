"""Many shuffles at once, in NumPy. The rules never import this."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .chance import STEP, scramble


def deal_many(deck: Sequence[int], cards: int, key: int, hands: range, *, put_back: bool = False) -> NDArray[np.int8]:
    """A row for each card and a column for each hand. Hand i is the top of `Stream(key, i).shuffled(deck)`.

    With `put_back`, each card is shuffled back in before the next is dealt.
    """
    count = len(hands)
    labels: Any = np.arange(hands.start + 1, hands.stop + 1, dtype=np.uint64)  # scramble works on arrays too
    counters: Any = scramble(labels * np.uint64(STEP) + np.uint64(key))
    piles = np.repeat(np.array(deck, dtype=np.int8), count)  # card after card, each once for every hand
    every = np.arange(count, dtype=np.intp)
    dealt = np.empty((cards, count), dtype=np.int8)
    for card in range(cards):
        left = len(deck) if put_back else len(deck) - card
        counters += np.uint64(STEP)
        at = np.asarray((scramble(counters) >> 32) * left >> 32, dtype=np.intp) * count + every
        dealt[card] = piles[at]
        if not put_back:
            piles[at] = piles[(left - 1) * count : left * count]
    return dealt
