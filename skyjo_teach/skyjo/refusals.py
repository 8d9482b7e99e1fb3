"""Why a move is not allowed, and what can be done instead, in a learner's words."""

from ..core.game import AFTER_THE_GAME, GAME_OVER
from .grid import CLEARED
from .moves import DRAW, Move
from .round import COLUMN, DRAWN, OPENING, TURN
from .view import View

NO_PEEKING = "Nobody may look at a face-down card, not even its owner."


def why_not(view: View, move: Move) -> str:
    """The reason that an illegal move is refused."""
    if view.turn is None:
        return GAME_OVER
    if view.phase == COLUMN:
        return f"Column {view.pending} matches, and play waits until you say whether it stays."
    if move.slot is None and move != DRAW:
        if view.rules.clearing == "forced":
            return "Under these rules there is no choice: a matching column leaves by itself."
        return "You have not just completed a column."
    if view.phase == OPENING and move.kind != "flip":
        return "The turns have not begun: first the players turn up their opening cards."
    if view.phase == DRAWN and move.kind in ("draw", "take"):
        return "You have already drawn a card this turn."
    if view.phase == TURN and move.kind == "swap":
        return "You have not drawn a card, so there is nothing to swap in."
    if view.phase == TURN and move.kind == "flip":
        return "You may only turn up a card after drawing one and discarding it."
    if move.slot is None:
        return "There is nothing left to draw, and too few discards to make a new pile."
    if view.grid[move.slot] == CLEARED:
        return f"{move.slot} has been cleared, and stays empty for the rest of the round."
    return f"{move.slot} is already face-up."


def what_instead(view: View) -> str:
    """The kinds of move that are legal, each with an example that can be typed."""
    example = {move.kind: move for move in reversed(view.legal_moves)}
    if view.phase == OPENING:
        return f"Turn up a face-down card, as in '{example['flip']}'."
    if view.phase == TURN:
        or_draw = ", or 'draw' a new card" if "draw" in example else ""
        return f"Take the top discard into your grid, as in '{example['take']}'{or_draw}."
    if view.phase == DRAWN:
        return (
            f"Put the card you drew into your grid, as in '{example['swap']}', "
            f"or discard it and turn up a face-down card, as in '{example['flip']}'."
        )
    if view.phase == COLUMN:
        return "Answer 'clear' or 'keep'."
    return AFTER_THE_GAME
