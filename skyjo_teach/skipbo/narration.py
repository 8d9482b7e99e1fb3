"""The game in words."""

from ..core.chance import Seed
from .scoring import RoundResult
from .view import View


def view_text(view: View) -> str:
    seats = [
        f"{'>' if seat == view.turn else ' '} {name}: stock {top} of {size}, discard piles {piles}"
        for seat, (name, top, size, piles) in enumerate(
            zip(view.players, view.stock_tops, view.stock_sizes, view.discard_piles)
        )
    ]
    table = f"The building piles need {view.needs}. Hand: {view.hand}."
    return "\n".join([f"Deal {view.round_number}, {view.rules}.", *seats, table])


def game_text(view: View, seed: Seed, winners: tuple[int, ...]) -> str:
    return f"Skip-Bo, seed {seed}\n{view_text(view)}" + "".join(f"\n{view.players[seat]} won." for seat in winners)


def result_text(result: RoundResult) -> str:
    return f"{view_text(result.last_view)}\nScores: {result.scores}."
