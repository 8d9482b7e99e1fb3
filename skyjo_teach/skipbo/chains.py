"""Search the plays of one turn for a chain that reaches a goal, using only cards that the player can see."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import chain

from ..core.checks import shown
from ..core.errors import InputError
from .moves import HAND, PLAY, STOCK, Move
from .round import swapped, without
from .rules import DISCARD_PILES, HIGHEST_CARD, WILD, Card, Pile
from .view import View

Heights = tuple[int, ...]
Layout = tuple[Heights, Pile, tuple[Pile, ...]]  # the building piles, the hand, and the player's discard piles
Chain = tuple[Move, ...]

HAND_COST, DISCARD_COST, WILD_COST = 1, 2, 6  # what a chain pays for each of its cards
PATIENCE = 300  # layouts to try in search of the cheapest chain, before any chain will do


def chain_to_stock(view: View) -> Chain:
    """Plays that end with this seat's stock card, sparing its wilds. Empty if there are none, or off turn.

    >>> from skyjo_teach.skipbo import Game
    >>> game = Game.from_position(stocks=[[7], [3]], hands=[[5, 9, 9, 9, "W"], []], building=[0, 4, 0, 0])
    >>> chain_to_stock(game.view())
    ('play 5 B', 'play W B', 'play stock B')
    """
    if not isinstance(view, View):
        raise InputError(f"chain_to_stock needs a Skip-Bo view, such as game.view(), not {shown(view)}.")
    if not view.legal_moves:
        return ()
    if view.legal_moves[0].source == STOCK:
        return view.legal_moves[:1]
    wanted = int(view.stock_tops[view.seat] or 0) - 1  # the height that takes the stock card
    cards = [*view.hand, *chain(*view.discard_piles[view.seat])]
    if not any(could_climb(height, wanted, cards) for height in view.building):
        return ()
    at_least = [0] * HIGHEST_CARD  # what it costs to climb from each height
    for below in range(1, HIGHEST_CARD):
        height = (wanted - below) % HIGHEST_CARD
        cost = HAND_COST if height + 1 in view.hand else DISCARD_COST if height + 1 in cards else WILD_COST
        at_least[height] = cost + at_least[(height + 1) % HIGHEST_CARD]
    plays, heights = search(view, lambda heights, _: min([at_least[height] for height in heights]))
    return plays and (*plays, PLAY[STOCK][heights.index(wanted)])


def chain_to_empty_hand(view: View) -> Chain:
    """Plays that use up the hand, which earns five new cards. Empty if there are none."""
    cards = [*view.hand, *chain(*view.discard_piles[view.seat])]
    for card in view.hand:
        if isinstance(card, int) and not any(could_climb(height, card - 1, cards) for height in view.building):
            return ()
    return search(view, lambda _, hand: sum([WILD_COST if card == WILD else HAND_COST for card in hand]))[0]


def could_climb(height: int, wanted: int, cards: list[Card]) -> bool:
    """Would these cards take a pile to that height, if none were buried? This spares most searches."""
    wilds = cards.count(WILD)
    while height != wanted and wilds >= 0:
        wilds -= height + 1 not in cards
        height = (height + 1) % HIGHEST_CARD
    return wilds >= 0


def search(view: View, distance: Callable[[Heights, Pile], int]) -> tuple[Chain, Heights]:
    """The cheapest plays that bring `distance`, the least that is still to pay, to 0; and the heights after them.

    This is A* search. A table so rich in plays that it outlasts PATIENCE is searched nearest first instead.
    """
    start = layout_of(view)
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
            spent = cost + (WILD_COST if card == WILD else HAND_COST if move.source == HAND else DISCARD_COST)
            left, count = distance(after[0], after[1]), count + 1
            promise = spent + left if len(seen) < PATIENCE else 0
            heappush(queue, (promise, left, count, spent, (*plays, move), after))
    return (), view.building


def every_chain(view: View, *, wilds: bool) -> list[tuple[Chain, Layout]]:
    """Where this turn's plays can lead, shortest first, from no play at all up to PATIENCE layouts."""
    found: list[tuple[Chain, Layout]] = [((), layout_of(view))]
    seen = set()
    for plays, layout in found:  # which grows meanwhile
        for move, _, after in next_plays(layout, wilds=wilds):
            if after not in seen and len(found) < PATIENCE:
                seen.add(after)
                found.append(((*plays, move), after))
    return found


def layout_of(view: View) -> Layout:
    return view.building, view.hand, view.discard_piles[view.seat]


def next_plays(layout: Layout, *, wilds: bool = True) -> Iterator[tuple[Move, Card, Layout]]:
    """Each play from the hand or a discard pile, with its card and the layout after it."""
    heights, hand, piles = layout
    tops = [pile[0] if pile else None for pile in piles]
    for at, height in enumerate(heights):
        for card in (height + 1, WILD) if wilds else (height + 1,):
            if (card in hand or card in tops) and heights.index(height) == at:  # of two equal piles, one is enough
                higher = raised(heights, at)
                if card in hand:
                    yield PLAY[card][at], card, (higher, without(hand, card), piles)
                for index, top in enumerate(tops):
                    if top == card:
                        uncovered = swapped(piles, index, piles[index][1:])
                        yield PLAY[DISCARD_PILES[index]][at], card, (higher, hand, uncovered)


def raised(heights: Heights, at: int) -> Heights:
    return swapped(heights, at, (heights[at] + 1) % HIGHEST_CARD)
