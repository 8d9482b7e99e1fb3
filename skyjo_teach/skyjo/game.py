"""A whole game: a start, a list of moves, and the rounds that they add up to."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from ..core import saving
from ..core.chance import Seed, branch, clean_seed, seed_key
from ..core.checks import player_names, sequence, whole_number
from ..core.drawn import Drawn
from ..core.errors import IllegalMove, InputError
from ..core.words import counted
from .grid import Grid
from .moves import Move, parse_move
from .position import Position, set_up, tidy
from .refusals import what_instead, why_not
from .round import OVER, Round, deal, step
from .rules import FEWEST_PLAYERS, MOST_PLAYERS, Rules, as_rules, cards_needed
from .scoring import RoundResult, score
from .view import View, view_from


class Dealt(NamedTuple):
    """How a round began, and after how many moves of the game."""

    state: Round
    moves_before: int


class Game(Drawn):
    """A game of Skyjo.

    >>> game = Game(["Red", "Blue"], seed=7)
    >>> game.play("flip A1", "flip B1")
    >>> game.turn
    1
    """

    _drawn_by = "skyjo.render:game"

    def __init__(
        self, players: int | Iterable[str] = 2, *, seed: Seed | None = None, rules: Rules | str = "official"
    ) -> None:
        self._players = player_names(players, FEWEST_PLAYERS, MOST_PLAYERS)
        self._seed, self._rules = clean_seed(seed), as_rules(rules)
        seats, cards = len(self._players), len(self._rules.cards)
        if cards < cards_needed(seats):
            raise InputError(f"{seats} players need a deck of {cards_needed(seats)} cards, and this has {cards}.")
        self._position: Position | None = None
        self._moves: list[Move] = []
        self._results: tuple[RoundResult, ...] = ()
        self._first_totals = (0,) * seats
        self._deals: list[Dealt] = []

    @classmethod
    def from_position(
        cls,
        grids: Iterable[str | Grid],
        *,
        discards: Iterable[int] | None = None,
        draw: Iterable[int] | None = None,
        turn: int = 0,
        finisher: int | None = None,
        totals: Iterable[int] | None = None,
        fill: bool = True,
        players: Iterable[str] | None = None,
        seed: Seed | None = 0,
        rules: Rules | str = "official",
    ) -> "Game":
        """A game that stands at the start of a turn, with grids written like "9 ? . 3 / 9 1 . ? / ?9 0 . 6".

        `?9` is a face-down 9, `?` any face-down card and `.` a cleared place. Piles are listed top card
        first. Cards not named are shuffled under `draw`, or left out of this round with `fill=False`.
        """
        written = sequence("grids", grids)
        game = cls(len(written) if players is None else players, seed=seed, rules=rules)
        if len(game.players) != len(written):
            raise InputError(f"There are {len(game.players)} players but {counted(len(written), 'grid')}.")
        given = Position(
            written,
            discards=() if discards is None else sequence("discards", discards),
            draw=() if draw is None else sequence("draw", draw),
            turn=turn,
            finisher=finisher,
            totals=(0,) * len(written) if totals is None else sequence("totals", totals),
            fill=fill,
        )
        game._position = tidy(given, game.rules)
        game._first_totals = game._position.totals
        game._state = set_up(game._position, game.rules, game._state.key)
        game._deals = [Dealt(game._state, 0)]
        return game

    @property
    def players(self) -> tuple[str, ...]:
        return self._players

    @property
    def seed(self) -> Seed:
        return self._seed

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def position(self) -> Position | None:
        """The written position that the game began from, if any."""
        return self._position

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    @property
    def rounds(self) -> tuple[RoundResult, ...]:
        """The finished rounds."""
        return self._results

    @property
    def totals(self) -> tuple[int, ...]:
        return self._results[-1].totals if self._results else self._first_totals

    @property
    def over(self) -> bool:
        return self._state.phase == OVER  # otherwise the next round would have been dealt

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats with the lowest total, once the game is over."""
        return tuple(seat for seat, total in enumerate(self.totals) if self.over and total == min(self.totals))

    @property
    def turn(self) -> int | None:
        """The seat that moves next."""
        return None if self.over else self._state.turn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self._state.legal

    def view(self, seat: int | None = None) -> View:
        """What a seat can see. By default, the seat that moves next."""
        state = self._state
        if seat is not None:
            seat = whole_number("seat", seat, 0, len(self._players) - 1)
        if state.phase != OVER:
            return view_from(state, state.turn if seat is None else seat, self._players, len(self._deals), self.totals)
        view = view_from(state, seat or 0, self._players, len(self._deals), self.totals)
        return replace(view, grids=self._results[-1].grids)

    def play(self, *moves: str) -> None:
        """Make the moves in order. If any is illegal, none is made."""
        before = len(self._moves)
        try:
            for text in moves:
                move = parse_move(text)
                if move not in self._state.legal:
                    raise IllegalMove(why_not(self.view(), move))
                self._step(move)
        except IllegalMove as error:
            made = len(self._moves) - before
            where = f"Move {made + 1} of {len(moves)} is illegal, so none was made. " if len(moves) > 1 else ""
            message = f"{where}{error} {what_instead(self.view())}"
            self._rewind(before)
            raise IllegalMove(message) from None

    def undo(self) -> None:
        """Take back the last move, even if it ended a round."""
        if not self._moves:
            raise IllegalMove("No move has been made, so there is nothing to undo. Play a move first.")
        self._rewind(len(self._moves) - 1)

    def after(self, moves: int) -> "Game":
        """A copy of this game as it stood after that many moves."""
        copy = object.__new__(Game)
        vars(copy).update(vars(self), _moves=self._moves[:], _deals=self._deals[:])
        copy._rewind(whole_number("moves", moves, 0, len(self._moves)))
        return copy

    def save(self, path: saving.FilePath) -> None:
        """Write the game to a file that `skyjo_teach.load` opens."""
        from .record import to_record

        saving.write_whole(path, saving.encode(to_record(self)))

    def __str__(self) -> str:
        from .narration import game_text

        return game_text(self.view(), self.seed, self.winners)

    def __repr__(self) -> str:
        return f"<Game of {self.players}, seed {self.seed!r}, {self.rules}, {counted(len(self._moves), 'move')}>"

    def _step(self, move: Move) -> None:
        self._state = step(self._state, move)
        self._moves.append(move)
        if self._state.phase == OVER:
            last_view = view_from(self._state, 0, self._players, len(self._deals), self.totals)
            self._results += (score(self._state, last_view),)
            target_reached = self._rules.target is not None and max(self.totals) >= self._rules.target
            if not target_reached and len(self._results) < self._rules.round_limit:
                del self._state

    @cached_property
    def _state(self) -> Round:
        """The round in play, dealt when first looked at: a simulation of first rounds never looks at the second."""
        finisher_starts = self._results and self._rules.later_starter == "finisher"
        starter = self._results[-1].finisher if finisher_starts else None
        state = deal(self._rules, len(self._players), branch(seed_key(self._seed), len(self._results)), starter)
        self._deals.append(Dealt(state, len(self._moves)))
        return state

    def _rewind(self, keep: int) -> None:
        """Keep only the first moves, by replaying the round that they end in."""
        if keep == len(self._moves):
            return
        while self._deals[-1].moves_before > keep:
            self._deals.pop()
        self._state, first = self._deals[-1]
        again = self._moves[first:keep]
        del self._moves[first:]
        self._results = self._results[: len(self._deals) - 1]
        for move in again:
            self._step(move)
