from fractions import Fraction as F

import pytest

from skyjo_teach.core.words import percent


@pytest.mark.parametrize(
    ("chance", "places", "text"),
    [
        (0, 1, "0%"),
        (1, 1, "100%"),
        (F(1, 16), 1, "6.3%"),
        (F(1, 16), 0, "6%"),
        (F(1, 16), 3, "6.25%"),
        (0.0136, 0, "1.4%"),
        (F(81, 22052), 1, "0.37%"),
        (F(1, 10**5), 0, "0.001%"),
        (1 - F(1, 10**5), 0, "99.999%"),
        (F(1, 10**400), 1, "under 0.001%"),
        (1 - 1e-9, 1, "over 99.999%"),
    ],
)
def test_only_the_impossible_is_0_percent_and_only_the_certain_100(chance, places, text):
    assert percent(chance, places) == text
