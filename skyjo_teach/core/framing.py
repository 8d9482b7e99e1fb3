"""How a view, a round's result and a whole game show themselves, which is the same in every game."""

from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from markupsafe import Markup

from .game import AnyGame
from .pictures import framed, seed_note


class Framing(NamedTuple):
    """A game's own words and pictures, and the frames around them."""

    round_word: str
    narration: ModuleType
    why_scored: Callable[[Any], str]
    board: Callable[[Any], Markup]
    reckoning: Callable[[Any], Markup]
    scoreboard: Callable[[Any], Markup]

    def subtitle(self, view: Any, game: AnyGame | None = None) -> str:
        return f"{self.round_word.capitalize()} {view.round_number} · {view.rules}{seed_note(game)}"

    def view(self, view: Any) -> Markup:
        words = self.narration
        return framed(words.whose_turn(view), self.subtitle(view), self.board(view), words.what_happened(view))

    def result(self, result: Any) -> Markup:
        return framed("The scores", self.subtitle(result.last_view), self.reckoning(result))

    def game(self, game: AnyGame) -> Markup:
        view, words = game.view(), self.narration
        if game.over:
            headline, picture = words.who_won(view, game.winners), self.reckoning(game.rounds[-1])
            story = words.why_over(view)
        else:
            headline, picture, story = words.whose_turn(view), self.board(view), words.what_happened(view)
            if game.rounds and not story:
                story = f"Last {self.round_word}: {self.why_scored(game.rounds[-1])}"
        return framed(headline, self.subtitle(view, game), picture, story, self.scoreboard(game))
