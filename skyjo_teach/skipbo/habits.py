"""The move that a Strategy makes. Whatever no habit decides is left to chance."""

from typing import TYPE_CHECKING

from ..core.errors import InputError
from .chains import chain_to_empty_hand, chain_to_stock
from .moves import STOCK, Move
from .refusals import card_of
from .rules import BUILDING_PILES, DISCARD_PILES, HIGHEST_CARD, RANK, WILD, Card, Pile
from .view import View

if TYPE_CHECKING:
    from .strategy import Strategy

TOO_NEAR = 2  # a pile this few cards short of an opponent's stock card is within their reach


def choose(bot: "Strategy", view: View) -> Move:
    if not view.legal_moves:
        raise InputError(f"Seat {view.seat} has no move to make: it is not its turn.")
    plays = [move for move in view.legal_moves if move.kind == "play"]
    endings = view.legal_moves[len(plays) :]
    if plays:
        if plays[0].source == STOCK:
            return view.random.choice([move for move in plays if move.source == STOCK])
        if chain := (bot.chain and chain_to_stock(view)) or (bot.empty_hand and chain_to_empty_hand(view)):
            return chain[0]
        wanted = plays
        if bot.save_wilds:
            wanted = [move for move in wanted if card_of(view, move) != WILD]
        if bot.block:
            wanted = [move for move in wanted if not helps_an_opponent(view, move)]
        if wanted or not endings:
            return view.random.choice(wanted or plays)
    if bot.tidy_discards and view.hand:
        piles = view.discard_piles[view.seat]
        return min(endings, key=lambda move: mess(move.card or 0, piles[DISCARD_PILES.index(move.slot)]))
    return view.random.choice(endings)


def helps_an_opponent(view: View, move: Move) -> bool:
    height = view.building[BUILDING_PILES.index(move.slot)] + 1
    tops = [top for seat, top in enumerate(view.stock_tops) if seat != view.seat and isinstance(top, int)]
    return any((top - 1 - height) % HIGHEST_CARD <= TOO_NEAR for top in tops)


def mess(card: Card, pile: Pile) -> int:
    """How much it costs to put this card on that pile."""
    if card == WILD:
        return 100
    if not pile:
        return 3
    gap = RANK[pile[0]] - RANK[card]
    return 2 * gap if gap >= 0 else 20 - gap
