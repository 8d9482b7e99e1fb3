"""Which rounds an undo turns into practice."""

from ._games.part import Game, Part


def rounds_with_cards_seen(part: Part, earlier: Game, now: Game) -> set[int]:
    """The rounds in which a hidden card came to light between two moments of one game."""
    seen = set()
    game = earlier.after(len(earlier.moves))
    for move in now.moves[len(earlier.moves) :]:
        index, before = len(game.rounds), game.view()
        game.play(move)
        if part.shows_a_card(before, move, game.rounds[-1].last_view if len(game.rounds) > index else game.view()):
            seen.add(index)
    return seen
