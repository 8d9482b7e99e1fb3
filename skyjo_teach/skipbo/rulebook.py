"""Each rule option in words, as a topic and what a set of rules says about it."""

from ..core.words import counted
from .rules import FEWEST_PLAYERS, MOST_PLAYERS, Rules


def in_words(rules: Rules) -> dict[str, tuple[str, str]]:
    """{option: (topic, answer)}, in the order that a game meets them."""
    usual, crowded = Rules().stock_size(FEWEST_PLAYERS), Rules().stock_size(MOST_PLAYERS)
    return {
        "stock": (
            "Each stock starts with",
            counted(rules.stock, "card") if rules.stock else f"{usual} cards, or {crowded} with five or six players",
        ),
        "first": ("The first turn goes to", f"player {rules.first + 1}"),
        "must_play": ("A card that fits", "must be played" if rules.must_play else "may be kept back"),
        "turn_limit": ("A deal is a stalemate after", f"{counted(rules.turn_limit, 'turn')} each"),
        "target": ("The game ends", f"at {counted(rules.target, 'point')}" if rules.target else "after one deal"),
    }
