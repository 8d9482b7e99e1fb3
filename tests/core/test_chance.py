from collections import Counter
from itertools import permutations

import pytest

from skyjo_teach import skyjo
from skyjo_teach.core.chance import Stream, game_seed
from skyjo_teach.core.dealing import deal_many


def dealt(seed):
    return skyjo.Game(2, seed=seed)._state.dealt


def test_the_generator_is_splitmix64():
    stream = Stream(1234567)  # the published reference sequence for this seed
    assert [stream._next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


@pytest.mark.parametrize(
    ("seed", "first_grid", "simulated_seed"),
    [
        (7, (5, -1, 1, 10, 7, 5, 2, 1, 0, -2, 2, 9), 7955422002994479),
        ("7B", (2, 6, 11, 7, 9, 1, 8, 4, 0, 5, 0, 4), 4702200742657187),
        (-1, (3, 7, 11, 0, 10, 3, 12, -2, 1, -2, 3, 10), 6639811391663803),
    ],
)
def test_deals_are_pinned_for_good(seed, first_grid, simulated_seed):
    assert (dealt(seed)[0], game_seed(seed, 3)) == (first_grid, simulated_seed)


def test_a_seed_is_the_same_however_it_is_typed():
    assert dealt("7b ") == dealt("7B") != dealt("7") == dealt(7)
    assert dealt("é") == dealt("e\N{COMBINING ACUTE ACCENT}")


def test_with_no_seed_one_is_picked_and_shown():
    game = skyjo.Game()
    assert game._state.dealt == dealt(game.seed)
    assert f"seed {game.seed}" in game._repr_html_() and f"seed {game.seed}" in str(game)


def test_every_order_is_equally_likely():
    orders = Counter(Stream(0, label).shuffled("abcd") for label in range(12_000))
    chi_squared = sum((orders[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    assert chi_squared < 49.7  # the 99.9% point for 23 degrees of freedom


def test_a_views_chance_moves_on_and_repeats():
    game = skyjo.Game(2, seed=1)
    view = game.view()
    first, second = view.random.random(), view.random.random()
    assert first != second
    assert game.view().random.random() == first != game.view(1).random.random()
    assert {view.random.randrange(3, 6) for _ in range(50)} == {3, 4, 5}


def test_hands_dealt_side_by_side_are_those_of_one_stream_each():
    deck = skyjo.Rules().cards
    assert deal_many(deck, 12, 77, range(3, 6)).T.tolist() == [
        list(Stream(77, at).shuffled(deck)[:12]) for at in (3, 4, 5)
    ]
    stream = Stream(77, 3)
    assert deal_many(deck, 200, 77, range(3, 4), put_back=True)[:, 0].tolist() == [
        stream.choice(deck) for _ in range(200)
    ]
