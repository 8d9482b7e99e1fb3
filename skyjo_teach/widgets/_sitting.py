"""People and bots sitting at one game: who acts next, and what the table shows meanwhile."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from markupsafe import Markup

from ..core.errors import IllegalMove, InputError
from ..skyjo import Game, View, narration, render
from ..skyjo.bot import Bot, bot_name
from ..skyjo.round import COLUMN, OPENING, TURN
from . import _clicks as clicks
from ._screen import Frame

# The engine deals the next round at once. The table first lingers on the last move, then on the scores.
PLAYING, LAST_MOVE, SCORES = "playing", "last move", "scores"


def just_scored(game: Game) -> bool:
    """Did the last move end a round?"""
    return bool(game.rounds) and len(game.after(len(game.moves) - 1).rounds) < len(game.rounds)


class Sitting:
    def __init__(self, game: Game, bots: Mapping[int, Bot]) -> None:
        self.game, self.bots = game, dict(bots)
        self.people = [seat for seat in range(len(game.players)) if seat not in bots]
        self._viewer = self.people[0] if self.people else 0
        self.reset()
        if just_scored(game):
            self.stage = SCORES

    def reset(self, story: str = "") -> None:
        """Show the game as it stands."""
        self.stage = SCORES if self.game.over else PLAYING
        self.shifted = self.stuck = False
        self.remark = ""  # the answer to a click that made no move
        self._story = self._news = story or narration.what_happened(self.view())  # shown, and said once
        self._flights: list[tuple[str, str]] = []

    def hush(self) -> None:
        """Drop what belonged to the last frame alone, so that it is not said or animated again."""
        self.remark, self._news, self._flights = "", "", []

    @property
    def bot_to_move(self) -> bool:
        return self.stage == PLAYING and self.game.turn in self.bots

    @property
    def moment(self) -> str:
        return f"{id(self)} {len(self.game.moves)} {self.stage}"

    def view(self) -> View:
        """The view of the person who moves next or moved last, so a bot's drawn card stays hidden."""
        if self.stage != PLAYING:
            return self._last_view(self.game)
        if self.game.turn in self.people:
            self._viewer = self.game.turn
        return self.game.view(self._viewer)

    def _last_view(self, game: Game) -> View:
        """The end of the latest round, which looks the same from every seat, with the viewer still in theirs."""
        return replace(game.rounds[-1].last_view, seat=self._viewer)

    def click(self, spot: str) -> None:
        self.hush()
        view = self.view()
        if view.turn is None:
            self.remark = "This round is over."
        elif self.bot_to_move:
            self.remark = "Wait for your turn."
        else:
            try:
                move = clicks.meaning(view, self.shifted, spot)
            except IllegalMove as error:
                self.remark = str(error)
            else:
                self._play(move) if move else self._shift(view)

    def tick(self, moment: str) -> None:
        """The browser has waited long enough for people to follow the last move."""
        if moment != self.moment:
            return
        self.hush()
        if self.stage == LAST_MOVE:
            self.stage = SCORES
            self._news = narration.round_summary(self.game.rounds[-1])
        elif self.bot_to_move:
            self._play_bot(self.game.view())

    def next_round(self) -> None:
        if self.stage == SCORES and not self.game.over:
            self.reset(f"Round {len(self.game.rounds) + 1} is dealt. {narration.what_happened(self.game.view())}")

    def put_back(self) -> None:
        """Reverse a click on the discard pile, which is not yet a move."""
        view = self.view()
        self._shift(view)
        self.remark = f"The card is back {'on the discard pile' if view.phase == TURN else 'in your hand'}."

    def _shift(self, view: View) -> None:
        to_hand = (view.phase == TURN) != self.shifted
        self._flights = [("discard", "hand") if to_hand else ("hand", "discard")]
        self.remark = clicks.PUT_BACK if view.phase == TURN and self.shifted else ""
        self.shifted = not self.shifted

    def _play_bot(self, view: View) -> None:
        bot = self.bots[view.seat]
        try:
            self._play(bot(view))
        except Exception as error:
            self.stuck = True
            raise InputError(
                f"The bot {bot_name(bot)} in seat {view.seat} could not move. {type(error).__name__}: {error}"
            ) from error

    def _play(self, move: str) -> None:
        rounds = len(self.game.rounds)
        self.game.play(move)
        if len(self.game.rounds) > rounds:
            self.stage = LAST_MOVE
        view = self.view()
        self._flights, self.shifted = clicks.flights(view, self.shifted), False
        self._story = self._news = narration.what_happened(view)

    def _prompt(self, view: View) -> tuple[str, str]:
        """A headline, and what to do about it."""
        if self.stage == SCORES and self.game.over:
            final = self.game.view()
            return "Game over!", f"{narration.why_over(final)} {narration.who_won(final, self.game.winners)}"
        if view.turn is None:
            return (
                f"Round {view.round_number} is over.",
                "" if self.stage == SCORES else "Now every card is turned up.",
            )
        name, last = view.players[view.turn], "" if view.finisher is None else "last "
        if self.bot_to_move:
            return f"{name} is {'stuck.' if self.stuck else 'playing…'}", ""
        headline = f"Your {last}turn." if name == "You" else f"{name}, your {last}turn."
        return headline, clicks.instruction(view, self.shifted)

    def _beats(self, view: View) -> float:
        """How long to wait before the next thing that happens by itself."""
        if self.stuck or not (self.bot_to_move or self.stage == LAST_MOVE):
            return 0
        if any(event.kind not in ("draw", "take", "swap", "flip") for event in view.events):
            return 2  # a clearing to watch, or more to read
        return 0.6 if view.phase == OPENING or (view.events and view.events[-1].kind == "draw") else 1.2

    def draw(self, wrap: Callable[..., Markup], *, live: bool, frozen: bool = False) -> Frame:
        """The frame for this moment. `wrap` puts the widget's own parts around the table."""
        view = self.view()
        headline, instruction = self._prompt(view)
        buttons = {}
        if self.stage == SCORES:
            result = self.game.rounds[-1]
            picture = render.reckoning(result, live=live)
            if result.totals != result.scores:  # otherwise it would only repeat the scores
                picture += render.scoreboard(self.game)
        else:
            marked = () if frozen else clicks.targets(view, self.shifted)
            picture = render.board(view, render.Touch(marked, self.shifted, self.people) if live else None)
            if view.phase == COLUMN and view.legal_moves:
                buttons = {"clear": f"Clear column {view.pending}", "keep": "Keep it"}
        html = wrap(
            live=live,
            headline=headline,
            instruction=instruction,
            remark=self.remark,
            buttons=buttons,
            picture=picture,
            story=self._story,
            scores=self.stage == SCORES,
            subtitle=render.subtitle(view, self.game),
        )
        say = [self._news, self.remark] + ([] if frozen or self.bot_to_move else [headline, instruction])
        return Frame(html, " ".join(filter(None, say)), self._flights, 0 if frozen else self._beats(view), self.moment)

    def draw_replay(self, wrap: Callable[..., Markup], moves: int, *, live: bool) -> Frame:
        """The table as it stood after that many moves."""
        then = self.game.after(moves)
        ended_a_round = just_scored(then)
        view = self._last_view(then) if ended_a_round else then.view(self._viewer)
        headline = f"Replay: move {moves} of {len(self.game.moves)}."
        story = narration.what_happened(view) or "The cards are dealt."
        html = wrap(
            live=live,
            headline=headline,
            instruction="",
            remark=self.remark,
            buttons={},
            picture=render.board(view, render.Touch((), False, self.people) if live else None),
            story=story,
            scores=False,
            subtitle=render.subtitle(view, then),
        )
        return Frame(html, self.remark or f"{headline} {story}")
