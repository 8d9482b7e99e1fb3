"""What one seat can know. People, bots and pictures all get this and nothing more."""

from collections import Counter
from dataclasses import dataclass, field

from ..core.chance import BOTS, Stream
from ..core.drawn import Drawn
from .grid import Grid
from .moves import Event, Move
from .round import OVER, Round, legal_moves
from .rules import Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class View(Drawn):
    """The table as seen from one seat."""

    seat: int
    players: tuple[str, ...]
    rules: Rules
    round_number: int  # from 1
    totals: tuple[int, ...]
    phase: str  # "opening", "turn", "drawn", "column" or "over"
    turn: int | None
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    grids: tuple[Grid, ...]
    discards: tuple[int, ...]  # top card first
    drawn: int | None  # the card that this seat has drawn
    draw_size: int
    known_draw: dict[int, int] | None = field(hash=False)  # after a reshuffle: {value: count} left to draw
    pending: str | None  # the column to clear or keep
    finisher: int | None
    events: tuple[Event, ...]  # what the last move did
    random: Stream = field(compare=False, repr=False)

    _drawn_by = "skyjo.render:view"

    @property
    def grid(self) -> Grid:
        """This seat's own grid."""
        return self.grids[self.seat]

    def __str__(self) -> str:
        from .narration import view_text

        return view_text(self)


def view_from(state: Round, seat: int, players: tuple[str, ...], number: int, totals: tuple[int, ...]) -> View:
    on_turn = seat == state.turn
    return View(
        seat=seat,
        players=players,
        rules=state.rules,
        round_number=number,
        totals=totals,
        phase=state.phase,
        turn=None if state.phase == OVER else state.turn,
        legal_moves=legal_moves(state) if on_turn else (),
        grids=state.grids,
        discards=state.discards,
        drawn=state.drawn if on_turn else None,
        draw_size=len(state.draw),
        known_draw=known_draw(state, seat),
        pending=state.pending,
        finisher=state.finisher,
        events=state.events,
        random=Stream(state.key, BOTS, seat, state.moves),
    )


def known_draw(state: Round, seat: int) -> dict[int, int] | None:
    """A refilled draw pile is made of discards, which everyone has seen."""
    if not state.reshuffles:
        return None
    # A card in someone else's hand still counts, or its absence would give it away.
    held = () if state.drawn is None or seat == state.turn else (state.drawn,)
    return dict(Counter(sorted(state.draw + held)))
