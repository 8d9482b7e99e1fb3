"""Why a move is not allowed, and what can be done instead, in a learner's words."""

from ..core.game import AFTER_THE_GAME, GAME_OVER
from ..core.words import a_number
from .moves import HAND, STOCK, Move
from .rules import BUILDING_PILES, DISCARD_PILES, WILD, Card
from .view import View

MUST_PLAY = "Under these rules you may not end your turn while you can play a card."


def why_not(view: View, move: Move) -> str:
    """The reason that an illegal move is refused."""
    if view.turn is None:
        return GAME_OVER
    if move.kind == "pass":
        return "Only a player with an empty hand may pass." if view.hand else MUST_PLAY
    if move.kind == "discard" and move.source == STOCK:
        return "A stock card is never discarded: it can only go on a building pile."
    if move.kind == "discard" and move.source != HAND:
        return "A card on a discard pile can only go on a building pile."
    card = card_of(view, move)
    if card is None:
        missing = "wild" if move.card == WILD else move.card
        return f"You have no {missing} in your hand." if move.card else f"Your discard pile {move.source} is empty."
    if move.kind == "discard":
        return MUST_PLAY
    need = view.needs[BUILDING_PILES.index(move.slot)]
    wants = "is empty, so it needs" if need == 1 else "needs"
    return f"Pile {move.slot} {wants} {a_number(need)} or a wild, not {a_number(int(card))}."


def card_of(view: View, move: Move) -> Card | None:
    """The card that a play or discard would move, if this seat has it."""
    if move.source == HAND:
        return move.card if move.card in view.hand else None
    if move.source == STOCK:
        return view.stock_tops[view.seat]
    pile = view.discard_piles[view.seat][DISCARD_PILES.index(move.source)]
    return pile[0] if pile else None


def what_instead(view: View) -> str:
    """The kinds of move that are legal, each with an example that can be typed."""
    if view.turn is None:
        return AFTER_THE_GAME
    example = {move.kind: move for move in reversed(view.legal_moves)}
    ways = {
        "play": "play a card, as in '{}'",
        "discard": "end your turn with a discard, as in '{}'",
        "pass": "end your turn with '{}'",
    }
    return f"You can {', or '.join(way.format(example[kind]) for kind, way in ways.items() if kind in example)}."
