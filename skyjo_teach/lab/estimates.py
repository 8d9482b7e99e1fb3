"""Simulated numbers, each with its 95% interval."""

from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..core.intervals import Z as Z
from ..core.intervals import wilson

BLOCK = 100_000  # rows at a time, so that summaries never copy a whole array


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def percents(self) -> tuple[str, ...]:
        """The three numbers, with as many decimals as the interval warrants."""
        places = 0 if self.high - self.low > 0.08 else 1 if self.high - self.low > 0.004 else 2
        return tuple(f"{100 * number:.{places}f}" for number in self)

    def as_percent(self) -> str:
        value, low, high = self.percents()
        return f"{value}% ({low} to {high})"

    def as_number(self) -> str:
        if not np.isfinite(self.high):
            return f"{self.value:.1f} (one trial, so no interval)".replace("-", "−")
        margin = (self.high - self.low) / 2
        places = 1 if margin >= 0.1 or not margin else 2 if margin >= 0.01 else 3
        return f"{self.value:.{places}f} ± {margin:.{places}f}".replace("-", "−")


def blocks(rows: int) -> list[slice]:
    return [slice(start, start + BLOCK) for start in range(0, rows, BLOCK)]


def share(hits: float, trials: float) -> Estimate:
    return Estimate(hits / trials, *wilson(hits, trials))


def student(freedom: int) -> float:
    """What replaces Z when the spread is itself estimated, to within 1%."""
    if freedom < 3:
        return (12.706, 4.303)[freedom - 1]
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, start=1))


def mean(values: NDArray[np.generic], columns: list[int] | None = None) -> Estimate:
    """The mean of independent rows. The columns of one row are not independent, so they are averaged first."""
    count, total, squares = len(values), 0.0, 0.0
    for block in blocks(count):
        rows = values[block].astype(np.float64) if columns is None else values[block][:, columns].mean(axis=1)
        total, squares = total + float(rows.sum()), squares + float((rows * rows).sum())
    average = total / count
    if count == 1:
        return Estimate(average, -np.inf, np.inf)
    margin = student(count - 1) * sqrt(max(squares - total * average, 0) / (count - 1) / count)
    return Estimate(average, average - margin, average + margin)


def bounded_mean(total: float, squares: float, count: int) -> Estimate:
    """The mean of independent numbers between 0 and 1, from their sum and their sum of squares.

    The interval counts one imagined number as well, half of it 0 and half 1. Without that, a bot that
    won every game of a short match would get an interval of no width.
    """
    value, centre = total / count, (total + 0.5) / (count + 1)
    margin = student(count) * sqrt(max(squares + 0.5 - (total + 0.5) * centre, 0) / count / (count + 1))
    return Estimate(value, max(min(centre - margin, value), 0), min(max(centre + margin, value), 1))
