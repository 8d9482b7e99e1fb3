"""Two simple bots that never change, so that other bots can be measured against them."""

from ..grid import CLEARED, COLUMNS, FACE_DOWN, Grid
from ..moves import CLEAR, DRAW, FLIP, KEEP, SWAP, TAKE, Move
from ..round import COLUMN, OPENING
from ..view import View


def coin(view: View) -> Move:
    """Tosses a coin for every choice."""
    grid, chance = view.grid, view.random
    if view.phase == OPENING:
        return FLIP[chance.choice(grid.face_down)]
    if view.phase == COLUMN:
        return clear_if_positive(view)
    heads = chance.randrange(2) == 1
    if view.drawn is not None:
        return SWAP[chance.choice(grid.live)] if heads else FLIP[chance.choice(grid.face_down)]
    return TAKE[chance.choice(grid.live)] if heads or DRAW not in view.legal_moves else DRAW


def threshold(view: View) -> Move:
    """Keeps any card of 3 or less, and any that completes a column."""
    grid = view.grid
    if view.phase == OPENING:
        return FLIP[next(slot for slot in ("A1", "B1", *grid.face_down) if grid[slot] == FACE_DOWN)]
    if view.phase == COLUMN:
        return clear_if_positive(view)
    if view.drawn is not None:
        slot = wanted_at(grid, view.drawn)
        return SWAP[slot] if slot else FLIP[grid.face_down[0]]
    if slot := wanted_at(grid, view.discards[0]):
        return TAKE[slot]
    return DRAW if DRAW in view.legal_moves else TAKE[grid.face_down[0]]


def wanted_at(grid: Grid, card: int) -> str | None:
    """Where `threshold` would put this card, if it wants it at all."""
    for slots, column in zip(COLUMNS.values(), grid.columns):
        if column.count(card) == 2 and CLEARED not in column:
            return next(slot for slot, place in zip(slots, column) if place != card)
    if card > 3:
        return None
    high = {slot: value for slot, value in grid.face_up.items() if value >= 4}
    return max(high, key=high.__getitem__) if high else grid.face_down[0]


def clear_if_positive(view: View) -> Move:
    return CLEAR if view.grid.face_up[f"{view.pending}1"] > 0 else KEEP
