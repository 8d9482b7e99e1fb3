"""Properties of random play under random rules, through the public interface."""

import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings

from skyjo_teach import IllegalMove, load, skyjo
from skyjo_teach.skyjo.grid import INDEX
from skyjo_teach.skyjo.moves import MOVES
from tests.games import games, random_play, seeds, snapshot


def every_card(game):
    state = game._state
    cards = [*state.draw, *state.discards, *([] if state.drawn is None else [state.drawn])]
    for grid, dealt in zip(state.grids, state.dealt):
        cards += [*grid.face_up.values(), *(dealt[INDEX[slot]] for slot in grid.face_down)]
    return Counter(cards)


def with_hidden_cards_shuffled(game, seat, chance):
    """A copy that differs only in what this seat cannot know."""
    state = game._state
    draw = list(state.draw)
    held = [state.drawn] if state.drawn is not None and seat != state.turn else []
    places = [(at, INDEX[slot]) for at, grid in enumerate(state.grids) for slot in grid.face_down]
    face_down = [state.dealt[at][index] for at, index in places]
    if state.reshuffles:  # everyone knows which cards went into the new pile
        pool = chance.sample(draw + held, len(draw + held)) + chance.sample(face_down, len(face_down))
    else:
        pool = chance.sample(draw + held + face_down, len(draw + held + face_down))
    dealt = [list(hand) for hand in state.dealt]
    for at, index in places:
        dealt[at][index] = pool.pop()
    copy = game.after(len(game.moves))
    drawn = pool.pop() if held else state.drawn
    copy._state = replace(state, dealt=tuple(map(tuple, dealt)), drawn=drawn, draw=tuple(pool))
    return copy


@given(games, seeds)
def test_no_card_is_lost_or_made(game, seed):
    for _ in random_play(game, seed, 400):
        assert every_card(game) == game.rules.counts


@settings(max_examples=25)
@given(games, seeds)
def test_every_listed_move_is_legal_and_no_other_is(game, seed):
    for _ in random_play(game, seed):
        if len(game.moves) % 7 and not game.over and game.view().phase != "column":
            continue
        before, legal = snapshot(game), game.legal_moves
        assert bool(legal) != game.over
        for move in MOVES.values():
            if move in legal:
                game.play(move)
                game.undo()
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)
        assert snapshot(game) == before


@given(games, seeds)
def test_a_replay_and_a_saved_file_give_the_same_game(tmp_path_factory, game, seed):
    *_, game = random_play(game, seed, 400)
    again = skyjo.Game(game.players, seed=game.seed, rules=game.rules)
    again.play(*map(str, game.moves))
    path = tmp_path_factory.getbasetemp() / "game.json"
    game.save(path)
    assert snapshot(again) == snapshot(load(path)) == snapshot(game)


@settings(max_examples=25)
@given(games, seeds)
def test_undo_retraces_every_step(game, seed):
    steps = [snapshot(game) for _ in random_play(game, seed)]
    for earlier in reversed(steps[:-1]):
        game.undo()
        assert snapshot(game) == earlier


@settings(max_examples=40)
@given(games, seeds)
def test_reshuffling_the_hidden_cards_changes_no_view_or_html(game, seed):
    chance = random.Random(seed)
    for _ in random_play(game, seed):
        seat = chance.randrange(len(game.players))
        other = with_hidden_cards_shuffled(game, seat, chance)
        view, other_view = game.view(seat), other.view(seat)
        assert view == other_view
        assert repr(view) == repr(other_view)  # which also sees the order of known_draw
        assert view.random.random() == other_view.random.random()
        if len(game.moves) % 10 == 0:
            assert view._repr_html_() == other_view._repr_html_()
            assert str(view) == str(other_view)
            if seat == game.turn:
                assert game._repr_html_() == other._repr_html_()


@given(games, seeds)
def test_totals_are_the_sum_of_the_scores_of_the_grids(game, seed):
    *_, game = random_play(game, seed, 400)
    for result in game.rounds:
        assert result.points == tuple(sum(grid.face_up.values()) for grid in result.grids)
        assert not any(grid.face_down for grid in result.grids)
        assert result._repr_html_() and str(result)
    seats = range(len(game.players))
    assert game.totals == tuple(sum(result.scores[seat] for result in game.rounds) for seat in seats)
