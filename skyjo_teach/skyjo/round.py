"""The rules of one round: a frozen state, and `step`, which gives the state after a move."""

from typing import NamedTuple

from ..core.chance import DEAL, LOT, RESHUFFLE, Stream
from .grid import CLEARED, COLUMNS, FACE_DOWN, INDEX, SLOTS, Grid, is_match, matched_slots, put
from .moves import CLEAR, DRAW, FLIP, KEEP, SWAP, TAKE, Event, Move
from .rules import Rules

# The phases, each named for what the round is waiting for.
OPENING = "opening"  # a flip, before the first turn
TURN = "turn"  # take or draw
DRAWN = "drawn"  # swap or flip
COLUMN = "column"  # clear or keep
OVER = "over"


class Round(NamedTuple):
    """Everything about a round, secrets included. Players get a View of it instead."""

    rules: Rules
    key: int  # where this round's chance comes from
    dealt: tuple[tuple[int, ...], ...]  # a face-down card is always the one that was dealt there
    grids: tuple[Grid, ...]
    draw: tuple[int, ...]  # both piles are listed top card first
    discards: tuple[int, ...]
    phase: str = TURN
    turn: int = 0
    drawn: int | None = None
    pending: str | None = None  # the column to clear or keep
    finisher: int | None = None
    contenders: tuple[int, ...] = ()  # during the opening: who may yet start
    to_flip: tuple[int, ...] = ()  # during the opening: whose flips come next
    turns: int = 0
    moves: int = 0
    reshuffles: int = 0
    events: tuple[Event, ...] = ()  # what the last move did


def deal(rules: Rules, players: int, key: int, starter: int | None = None) -> Round:
    """A new round. Without a starter, the opening flips decide who begins."""
    deck = Stream(key, DEAL).shuffled(rules.cards)
    size, seats = len(SLOTS), range(players)
    state = Round(
        rules,
        key,
        dealt=tuple(deck[seat * size : (seat + 1) * size] for seat in seats),
        grids=(Grid(),) * players,
        discards=(deck[players * size],),
        draw=deck[players * size + 1 :],
        contenders=tuple(seats) if starter is None else (starter,),
        to_flip=tuple(seat for seat in seats for _ in range(rules.opening_flips)),
    )
    return continue_opening(state)


def legal_moves(state: Round) -> tuple[Move, ...]:
    grid = state.grids[state.turn]
    if state.phase == TURN:
        takes = [TAKE[slot] for slot in grid.live]
        return (*takes, DRAW) if state.draw or len(state.discards) > 1 else tuple(takes)
    if state.phase == DRAWN:
        return tuple([SWAP[slot] for slot in grid.live] + [FLIP[slot] for slot in grid.face_down])
    if state.phase == OPENING:
        return tuple([FLIP[slot] for slot in grid.face_down])
    return (CLEAR, KEEP) if state.phase == COLUMN else ()


def step(state: Round, move: Move) -> Round:
    """The state after a legal move."""
    state = state._replace(moves=state.moves + 1, events=())
    if move == DRAW:
        return draw_card(state)
    if move.slot:
        state = play_card(state, move.kind, move.slot)
        column = move.slot[0]
        if state.rules.clearing == "forced":
            state = clear_matches(state)
        elif is_match(state.grids[state.turn], COLUMNS[column]):
            return state._replace(phase=COLUMN, pending=column)
    elif state.pending:
        slots = COLUMNS[state.pending]
        state = state._replace(pending=None)
        state = clear(state, slots) if move == CLEAR else noted(state, Event("keep", state.turn, slots))
    return continue_opening(state) if state.contenders else end_turn(state)


def draw_card(state: Round) -> Round:
    if not state.draw:
        refill = Stream(state.key, RESHUFFLE, state.reshuffles).shuffled(state.discards[1:])
        state = state._replace(draw=refill, discards=state.discards[:1], reshuffles=state.reshuffles + 1)
        state = noted(state, Event("reshuffle", state.turn))
    state = state._replace(phase=DRAWN, drawn=state.draw[0], draw=state.draw[1:])
    return noted(state, Event("draw", state.turn))


def play_card(state: Round, kind: str, slot: str) -> Round:
    """Take, swap or flip: one card ends face-up at the slot, and any other is discarded."""
    grid, discards = state.grids[state.turn], state.discards
    place = grid.places[INDEX[slot]]
    old = place if isinstance(place, int) else state.dealt[state.turn][INDEX[slot]]
    discarded: int | None
    if kind == "take":
        card, discarded, discards = discards[0], old, discards[1:]
    elif kind == "swap" and state.drawn is not None:
        card, discarded = state.drawn, old
    else:
        card, discarded = old, state.drawn  # in the opening, nothing was drawn
    return state._replace(
        grids=with_grid(state, put(grid, [slot], card)),
        discards=discards if discarded is None else (discarded, *discards),
        drawn=None,
        events=(Event(kind, state.turn, (slot,), (card,), discarded),),
    )


def clear_matches(state: Round) -> Round:
    # Where rows clear too, one clearing can complete another line.
    while slots := matched_slots(state.grids[state.turn], rows_too=state.rules.rows_clear):
        state = clear(state, slots)
    return state


def clear(state: Round, slots: tuple[str, ...]) -> Round:
    grid = state.grids[state.turn]
    cards = tuple(grid.face_up[slot] for slot in slots)
    state = state._replace(grids=with_grid(state, put(grid, slots, CLEARED)), discards=cards[::-1] + state.discards)
    return noted(state, Event("clear", state.turn, slots, cards))


def continue_opening(state: Round) -> Round:
    """Ask for the next opening flip or, when all are made, settle who starts."""
    if state.to_flip:
        return state._replace(phase=OPENING, turn=state.to_flip[0], to_flip=state.to_flip[1:])
    totals = {seat: opening_total(state, seat) for seat in state.contenders}
    leaders = tuple(seat for seat, total in totals.items() if total == max(totals.values()))
    can_flip = all(len(state.grids[seat].face_down) > 1 for seat in leaders)
    if len(leaders) > 1 and state.rules.start_tie == "flip" and can_flip:
        state = noted(state, *[Event("tie", seat) for seat in leaders])
        return continue_opening(state._replace(contenders=leaders, to_flip=leaders))
    starter = Stream(state.key, LOT).choice(leaders)
    state = noted(state, Event("lot" if len(leaders) > 1 else "start", starter))
    return state._replace(phase=TURN, turn=starter, contenders=())


def opening_total(state: Round, seat: int) -> int:
    """All that a player has flipped, including any column that has since been cleared."""
    return sum(card for card, place in zip(state.dealt[seat], state.grids[seat].places) if place != FACE_DOWN)


def end_turn(state: Round) -> Round:
    players, turns = len(state.grids), state.turns + 1
    next_seat = (state.turn + 1) % players
    if state.finisher is None and FACE_DOWN not in state.grids[state.turn].places:
        state = noted(state._replace(finisher=state.turn), Event("finish", state.turn))
    if state.finisher is not None:
        over = next_seat == state.finisher or not state.rules.last_turn
    elif over := turns >= state.rules.turn_limit * players:
        state = noted(state, Event("stall", state.turn))
    return state._replace(phase=OVER if over else TURN, turn=next_seat, turns=turns)


def with_grid(state: Round, grid: Grid) -> tuple[Grid, ...]:
    """All the grids, with a new one for the player whose turn it is."""
    return (*state.grids[: state.turn], grid, *state.grids[state.turn + 1 :])


def noted(state: Round, *events: Event) -> Round:
    return state._replace(events=state.events + events)
