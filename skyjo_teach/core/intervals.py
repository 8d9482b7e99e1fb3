"""How far a simulated share may be from the truth."""

from math import sqrt

Z = 1.959964  # 95% of a bell curve lies within this many standard deviations


def wilson(hits: float, trials: float) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible for small samples and for shares near 0 or 1."""
    value, spread = hits / trials, Z * Z / trials
    centre = (value + spread / 2) / (1 + spread)
    margin = sqrt(spread * value * (1 - value) + spread * spread / 4) / (1 + spread)
    return max(min(centre - margin, value), 0), min(max(centre + margin, value), 1)
