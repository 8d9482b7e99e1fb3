import numpy as np
import pytest
from hypothesis import given, settings

from skyjo_teach import simulate, skyjo
from skyjo_teach.skyjo import bots
from tests.games import OTHER, games, play_out

# From 3,000,000 rounds each of benchmarks/yardstick.c: mean score, its SD, turns, share doubled.
YARDSTICKS = [
    ("coin", 2, 77.95, 21.2, 32.88, 0.511),
    ("coin", 4, 72.92, 10.4, 59.48, 0.762),
    ("threshold", 2, 26.48, 15.2, 27.52, 0.496),
    ("threshold", 4, 26.41, 8.6, 52.39, 0.711),
]


@pytest.mark.parametrize(("name", "players", "mean", "spread", "turns", "doubled"), YARDSTICKS)
def test_the_yardsticks_match_the_c_program(name, players, mean, spread, turns, doubled):
    rounds = 200_000
    results = simulate([getattr(bots, name)] * players, rounds=rounds, seed=1, rules=skyjo.Rules(start_tie="lot"))
    means = results.scores.mean(axis=1)
    for values, expected in [(means, mean), (results.turns, turns), (results.doubled, doubled)]:
        rounding = 0.005 if expected > 1 else 0.0005
        assert values.mean() == pytest.approx(expected, abs=3.5 * values.std() / np.sqrt(rounds) + rounding)
    assert means.std() == pytest.approx(spread, rel=0.015)


@pytest.mark.parametrize("name", bots.__all__)
@settings(max_examples=20)
@given(games)
def test_every_bot_plays_legally_under_any_rules(name, game):
    assert play_out(game, getattr(bots, name), rounds=1).rounds


@pytest.mark.parametrize(
    ("grid", "discard", "drawn", "moves"),
    [
        ("9 12 ? ? / 9 ? ? ? / 0 ? ? ?", 9, 0, ["take A3"]),
        ("4 12 ? ? / ? ? 12 ? / ? ? ? ?", 3, 0, ["take B1"]),
        ("3 1 ? ? / ? ? ? ? / ? ? ? ?", 2, 0, ["take A2"]),
        ("3 9 ? ? / ? ? ? ? / ? ? ? ?", 4, 3, ["draw", "swap B1"]),
        ("3 9 ? ? / ? ? ? ? / ? ? ? ?", 4, 4, ["draw", "flip A2"]),
    ],
)
def test_threshold(grid, discard, drawn, moves):
    game = skyjo.Game.from_position([grid, OTHER], discards=[discard], draw=[drawn])
    while game.turn == 0:
        game.play(bots.threshold(game.view()))
    assert list(game.moves) == moves


@pytest.mark.parametrize("name", bots.__all__)
@pytest.mark.parametrize(("value", "answer"), [(5, "clear"), (0, "keep"), (-1, "keep")])
def test_bots_clear_exactly_the_positive_columns(name, value, answer):
    grid = f"{value} 1 ? ? / {value} ? ? ? / 9 ? ? ?"
    game = skyjo.Game.from_position([grid, OTHER], discards=[value], rules="quick")
    game.play("take A3")
    assert getattr(bots, name)(game.view()) == answer


def test_careful_does_not_end_a_round_that_it_would_lose():
    game = skyjo.Game.from_position(["12 8 . . / 9 7 . . / 6 ? . .", "0 1 . . / 1 0 . . / 2 ? . ."], discards=[3])
    while game.turn == 0:
        game.play(bots.careful(game.view()))
    assert game.view().finisher is None


@pytest.mark.parametrize("name", bots.__all__)
@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_table_of_one_bot_finishes_its_rounds(name, players):
    assert simulate([getattr(bots, name)] * players, rounds=5_000, seed=1).stalled.mean() < 0.001
