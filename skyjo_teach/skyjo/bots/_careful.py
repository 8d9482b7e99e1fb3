"""A bot that guesses what its grid will be worth after each move, and picks the lowest."""

from math import exp

from ..grid import CLEARED, COLUMNS, FACE_DOWN, Grid, Place
from ..moves import DRAW, FLIP, SWAP, TAKE, Move
from ..round import COLUMN, OPENING
from ..view import View
from ._yardsticks import clear_if_positive, threshold

UNSEEN = 5.0  # about what a face-down card is worth
DRAW_GAIN = 2.0  # about what drawing gains over just turning a card up
PAIR_CHANCE = 0.07  # for each turn left, the chance that a pair finds its third card
REPAIR = 0.06  # for each turn left, the share of a high card that is likely to be replaced
GOOD_CARD = 2.0  # what such a replacement is typically worth
PROGRESS = 0.5  # what turning up a card is worth in itself; this also keeps rounds moving
LAST_TURN_GAIN = 3.0  # what an opponent saves with their last turn
DOUBT = 2.0  # how unsure one face-down card makes a guess at a grid's points
END_BONUS = 4.0


def careful(view: View) -> Move:
    """Builds columns, drops high cards, and ends the round only when it expects to be lowest."""
    if view.phase == OPENING:
        return threshold(view)
    if view.phase == COLUMN:
        return clear_if_positive(view)
    turns = turns_left(view)
    card = view.discards[0] if view.drawn is None else view.drawn
    gains = {slot: gain(view, slot, card, turns) for slot in view.grid.live}
    best = max(gains, key=gains.__getitem__)
    flip_gain = gain_from_progress(view, expected_points(view.grid))
    if view.drawn is not None:
        return SWAP[best] if gains[best] > flip_gain else FLIP[slot_to_flip(view.grid)]
    worth_taking = gains[best] > max(flip_gain, 0) + DRAW_GAIN
    return TAKE[best] if worth_taking or DRAW not in view.legal_moves else DRAW


def turns_left(view: View) -> int:
    """A rough count of this bot's turns after the present one."""
    if view.finisher is not None:
        return 0
    return min(grid.places.count(FACE_DOWN) for grid in view.grids)


def gain(view: View, slot: str, card: int, turns: int) -> float:
    """The points saved in the end by putting the card at this slot."""
    before = view.grid.columns["ABCD".index(slot[0])]
    after = tuple(card if other == slot else place for other, place in zip(COLUMNS[slot[0]], before))
    may_keep = view.rules.clearing == "optional"
    saved = column_worth(before, turns, may_keep) - column_worth(after, turns, may_keep)
    if view.grid[slot] != FACE_DOWN:
        return saved
    points = expected_points(view.grid) - column_worth(before, 0, may_keep) + column_worth(after, 0, may_keep)
    return saved + gain_from_progress(view, points)


def column_worth(column: tuple[Place, ...], turns: int, may_keep: bool) -> float:
    """The points that a column is likely to score, with this many turns left to improve it."""
    cards = [place for place in column if isinstance(place, int)]
    if len(cards) >= 2 and len(set(cards)) == 1 and FACE_DOWN not in column:
        return min(sum(cards), 0) if may_keep else 0
    values = [UNSEEN if isinstance(place, str) else place for place in column if place != CLEARED]
    worth = sum(value - max(value - GOOD_CARD, 0) * REPAIR * turns for value in values)
    if len(set(cards)) < len(cards) and worth > 0:
        worth *= (1 - PAIR_CHANCE) ** (turns + column.count(FACE_DOWN))
    return worth


def gain_from_progress(view: View, points: float) -> float:
    """What having one face-down card fewer is worth, which for the last one means ending the round."""
    if view.finisher is not None:
        return 0
    if view.grid.places.count(FACE_DOWN) > 1:
        return PROGRESS
    safe = 1.0
    for seat, grid in enumerate(view.grids):
        if seat != view.seat:
            lead = expected_points(grid) - LAST_TURN_GAIN * view.rules.last_turn - points
            safe /= 1 + exp(-lead / (DOUBT * (1 + grid.places.count(FACE_DOWN)) ** 0.5))
    return END_BONUS - (1 - safe) * max(points, 0) * (view.rules.penalty - 1)


def expected_points(grid: Grid) -> float:
    return grid.showing + UNSEEN * grid.places.count(FACE_DOWN)


def slot_to_flip(grid: Grid) -> str:
    """Flip beside high cards, which a match would help most, but leave a pair's third place alone."""

    def appeal(slot: str) -> float:
        cards = [place for place in grid.columns["ABCD".index(slot[0])] if isinstance(place, int)]
        return -99 if len(set(cards)) < len(cards) else sum(cards)

    return max(grid.face_down, key=appeal)
