"""Search the plays of one turn for a chain that reaches a goal, using only cards that the player can see."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import chain

from .moves import PLAY, STOCK, Move
from .round import swapped, without
from .rules import DISCARD_PILES, HIGHEST_CARD, WILD, Card, Pile
from .view import View

Heights = tuple[int, ...]
Layout = tuple[Heights, Pile, tuple[Pile, ...]]  # the building piles, the hand, and the player's discard piles
Chain = tuple[Move, ...]

WILD_COST = 4  # a chain would rather be three cards longer than use a wild
PATIENCE = 300  # layouts to try in search of the cheapest chain, before any chain will do


def chain_to_stock(view: View) -> Chain:
    """Plays that end with this seat's stock card, sparing its wilds. Empty if there are none, or off turn.

    >>> from skyjo_teach.skipbo import Game
    >>> game = Game.from_position(stocks=[[7], [3]], hands=[[5, 9, 9, 9, "W"], []], building=[0, 4, 0, 0])
    >>> chain_to_stock(game.view())
    ('play 5 B', 'play W B', 'play stock B')
    """
    if not view.legal_moves:
        return ()
    if view.legal_moves[0].source == STOCK:
        return view.legal_moves[:1]
    wanted = int(view.stock_tops[view.seat] or 0) - 1  # the height that takes the stock card
    cards = [*view.hand, *chain(*view.discard_piles[view.seat])]
    if not any(could_climb(height, wanted, cards) for height in view.building):
        return ()
    plays, heights = search(view, lambda heights, _: min([(wanted - height) % HIGHEST_CARD for height in heights]))
    return plays and (*plays, PLAY[STOCK][heights.index(wanted)])


def chain_to_empty_hand(view: View) -> Chain:
    """Plays that use up the hand, which earns five new cards. Empty if there are none."""
    cards = [*view.hand, *chain(*view.discard_piles[view.seat])]
    for card in view.hand:
        if isinstance(card, int) and not any(could_climb(height, card - 1, cards) for height in view.building):
            return ()
    return search(view, lambda _, hand: len(hand))[0]


def could_climb(height: int, wanted: int, cards: list[Card]) -> bool:
    """Would these cards take a pile to that height, if none were buried? This spares most searches."""
    wilds = cards.count(WILD)
    while height != wanted and wilds >= 0:
        wilds -= height + 1 not in cards
        height = (height + 1) % HIGHEST_CARD
    return wilds >= 0


def search(view: View, distance: Callable[[Heights, Pile], int]) -> tuple[Chain, Heights]:
    """The cheapest plays that bring `distance`, the fewest cards still needed, to 0; and the heights after them.

    This is A* search. A table so rich in plays that it outlasts PATIENCE is searched nearest first instead.
    """
    start: Layout = (view.building, view.hand, view.discard_piles[view.seat])
    queue: list[tuple[int, int, int, int, Chain, Layout]] = [(0, distance(*start[:2]), 0, 0, (), start)]
    seen, count = set(), 0
    while queue:
        _, left, _, cost, plays, layout = heappop(queue)
        heights, hand, piles = layout
        if not left:
            return plays, heights
        alike = (tuple(sorted(heights)), hand, piles)  # which building pile is which makes no difference
        if alike in seen:
            continue
        seen.add(alike)
        for move, card, after in next_plays(layout):
            spent, left, count = cost + (WILD_COST if card == WILD else 1), distance(after[0], after[1]), count + 1
            promise = spent + left if len(seen) < PATIENCE else 0
            heappush(queue, (promise, left, count, spent, (*plays, move), after))
    return (), view.building


def next_plays(layout: Layout) -> Iterator[tuple[Move, Card, Layout]]:
    """Each play from the hand or a discard pile, with its card and the layout after it."""
    heights, hand, piles = layout
    for at, height in enumerate(heights):
        if heights.index(height) == at:  # of two equal piles, one is enough
            fits = (height + 1, WILD)
            for card in fits:
                if card in hand:
                    yield PLAY[card][at], card, (raised(heights, at), without(hand, card), piles)
            for index, pile in enumerate(piles):
                if pile and pile[0] in fits:
                    after = (raised(heights, at), hand, swapped(piles, index, pile[1:]))
                    yield PLAY[DISCARD_PILES[index]][at], pile[0], after


def raised(heights: Heights, at: int) -> Heights:
    return swapped(heights, at, (heights[at] + 1) % HIGHEST_CARD)
