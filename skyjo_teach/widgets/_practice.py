"""Which rounds an undo turns into practice."""

from ..skyjo import Game
from ..skyjo.moves import DRAW


def rounds_with_cards_seen(earlier: Game, now: Game) -> set[int]:
    """The rounds in which a hidden card came to light between two moments of one game."""
    seen = set()
    game = earlier.after(len(earlier.moves))
    for move in now.moves[len(earlier.moves) :]:
        index, before = len(game.rounds), game.view()
        game.play(move)
        turned_up_at_the_end = len(game.rounds) > index and any(grid.face_down for grid in before.grids)
        if move == DRAW or move.slot in before.grid.face_down or turned_up_at_the_end:
            seen.add(index)
    return seen
