"""What the tests of any game must be told about Skip-Bo."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice

from skyjo_teach.skipbo.moves import MOVES
from skyjo_teach.skipbo.round import in_order
from tests.games import skip_bo_games

__all__ = ["MOVES", "games"]

games = skip_bo_games()


def every_card(game):
    state = game._state
    return Counter(
        chain(*state.stocks, *state.hands, *chain(*state.discard_piles), *state.building, state.draw, state.aside)
    )


def with_hidden_cards_shuffled(game, seat, chance):
    """A copy that differs only in what this seat cannot know."""
    state = game._state
    others = [hand for at, hand in enumerate(state.hands) if at != seat]
    hidden = list(chain(state.draw, *others, *(stock[1:] for stock in state.stocks)))
    pool = iter(chance.sample(hidden, len(hidden)))
    copy = game.after(len(game.moves))
    copy._state = replace(
        state,
        stocks=tuple(stock[:1] + tuple(islice(pool, len(stock[1:]))) for stock in state.stocks),
        hands=tuple(hand if at == seat else in_order(islice(pool, len(hand))) for at, hand in enumerate(state.hands)),
        draw=tuple(pool),
    )
    return copy


def check_scoring(result):
    assert result.stalled == all(result.stock_left)
    assert result.scores == tuple(0 if left else 25 + 5 * sum(result.stock_left) for left in result.stock_left)
    assert result.last_view.hand == ()
