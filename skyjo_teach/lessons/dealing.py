"""Many hands at once. Hand i is the top of `Stream(key, i).shuffled(deck)`, however many are dealt with it."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.chance import STEP, scramble

Numbers = NDArray[np.int64]
Hands = NDArray[np.int64]  # a row a hand

MOST_COUNTED = 800_000  # enough for five cards of fifteen values


@dataclass(frozen=True)
class Dealer:
    """Shuffles the deck afresh for every hand."""

    deck: tuple[int, ...]
    cards: int
    put_back: bool = False  # is each card shuffled back in before the next?

    def __call__(self, key: int, start: int, stop: int) -> Hands:
        labels: Any = np.arange(start + 1, stop + 1, dtype=np.uint64)  # scramble works on arrays too
        counters: Any = scramble(labels * np.uint64(STEP) + np.uint64(key))
        piles = np.tile(np.array(self.deck, np.int8), (stop - start, 1))
        rows, hands = np.arange(stop - start, dtype=np.intp), np.empty((stop - start, self.cards), np.int64)
        for dealt in range(self.cards):
            left = len(self.deck) - (0 if self.put_back else dealt)
            counters += np.uint64(STEP)
            at = np.asarray((scramble(counters) >> 32) * left >> 32, np.intp)
            hands[:, dealt] = piles[rows, at]
            if not self.put_back:
                piles[rows, at] = piles[:, left - 1]
        return hands

    def every_hand(self) -> tuple[Hands, Numbers]:
        """Each hand that can be dealt, in order of dealing, and the number of ways to deal it."""
        values, counts = np.array(sorted(Counter(self.deck).items()), np.int64).T
        assert len(values) ** self.cards <= MOST_COUNTED
        picks = np.indices((len(values),) * self.cards, np.int8).reshape(self.cards, -1).T
        ways = np.ones(len(picks), np.int64)
        for dealt in range(self.cards):
            gone = 0 if self.put_back else (picks[:, :dealt] == picks[:, [dealt]]).sum(axis=1)
            ways *= np.maximum(counts[picks[:, dealt]] - gone, 0)
        return values[picks[ways > 0]], ways[ways > 0]
