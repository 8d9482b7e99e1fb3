"""What the tests of any game must be told about Skyjo."""

from collections import Counter
from dataclasses import replace

from skyjo_teach.skyjo.grid import INDEX
from skyjo_teach.skyjo.moves import MOVES
from tests.games import games

__all__ = ["MOVES", "games"]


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


def check_scoring(result):
    assert result.points == tuple(sum(grid.face_up.values()) for grid in result.grids)
    assert not any(grid.face_down for grid in result.grids)
