"""Properties of random play under random rules, which hold for every game. Its `inside` module knows its secrets."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skyjo_teach import IllegalMove, load
from tests.games import random_play, seeds, snapshot
from tests.skipbo import inside as skip_bo
from tests.skyjo import inside as skyjo

pytestmark = pytest.mark.parametrize("inside", [skyjo, skip_bo], ids=["skyjo", "skip-bo"])


@settings(max_examples=40)
@given(data=st.data(), seed=seeds)
def test_no_card_is_lost_or_made(inside, data, seed):
    for game in random_play(data.draw(inside.games), seed, 400):
        assert inside.every_card(game) == game.rules.counts


@settings(max_examples=20)
@given(data=st.data(), seed=seeds)
def test_every_listed_move_is_legal_and_no_other_is(inside, data, seed):
    met = set()
    for game in random_play(data.draw(inside.games), seed):
        before, legal = snapshot(game), game.legal_moves
        kinds = frozenset(move.kind for move in legal)
        if len(game.moves) % 30 and kinds in met:
            continue
        met.add(kinds)
        assert bool(legal) != game.over and len(set(legal)) == len(legal)
        for move in inside.MOVES.values():
            if move in legal:
                game.after(len(game.moves)).play(move)
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)
        assert snapshot(game) == before


@settings(max_examples=40)
@given(data=st.data(), seed=seeds)
def test_a_replay_and_a_saved_file_give_the_same_game(inside, tmp_path_factory, data, seed):
    *_, game = random_play(data.draw(inside.games), seed, 400)
    if game.position is None:
        again = type(game)(game.players, seed=game.seed, rules=game.rules)
    else:
        again = game.from_position(**game.position._asdict(), seed=game.seed, rules=game.rules)
    again.play(*map(str, game.moves))
    path = tmp_path_factory.getbasetemp() / "game.json"
    game.save(path)
    assert snapshot(again) == snapshot(load(path)) == snapshot(game)


@settings(max_examples=20)
@given(data=st.data(), seed=seeds)
def test_undo_retraces_every_step(inside, data, seed):
    game = data.draw(inside.games)
    steps = [snapshot(game) for _ in random_play(game, seed, 100)]
    for earlier in reversed(steps[:-1]):
        game.undo()
        assert snapshot(game) == earlier


@settings(max_examples=30)
@given(data=st.data(), seed=seeds)
def test_reshuffling_the_hidden_cards_changes_no_view_or_html(inside, data, seed):
    chance = random.Random(seed)
    for game in random_play(data.draw(inside.games), seed):
        seat = chance.randrange(len(game.players))
        other = inside.with_hidden_cards_shuffled(game, seat, chance)
        view, other_view = game.view(seat), other.view(seat)
        assert view == other_view
        assert repr(view) == repr(other_view)  # which also sees the order of a dict
        assert view.random.random() == other_view.random.random()
        if len(game.moves) % 20 == 0:
            assert view._repr_html_() == other_view._repr_html_()
            assert str(view) == str(other_view)
            if seat == game.turn:
                assert game._repr_html_() == other._repr_html_()


@settings(max_examples=40)
@given(data=st.data(), seed=seeds)
def test_totals_are_the_sum_of_the_scores(inside, data, seed):
    *_, game = random_play(data.draw(inside.games), seed, 400)
    for result in game.rounds:
        inside.check_scoring(result)
    assert all(result._repr_html_() and str(result) for result in game.rounds[:4])
    seats = range(len(game.players))
    assert game.totals == tuple(sum(result.scores[seat] for result in game.rounds) for seat in seats)
