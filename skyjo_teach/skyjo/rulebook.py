"""Each rule option in words, as a topic and what a set of rules says about it."""

from ..core.words import counted
from .rules import Rules


def deck_name(rules: Rules) -> str:
    return f"{rules.deck.capitalize() if isinstance(rules.deck, str) else 'House'} deck"


def in_words(rules: Rules) -> dict[str, tuple[str, str]]:
    """{option: (topic, answer)}, in the order that a game meets them."""
    penalty = {1: "no penalty", 2: "points doubled"}.get(rules.penalty, f"points times {rules.penalty}")
    return {
        "deck": ("Cards", deck_name(rules).lower()),
        "opening_flips": ("Each player turns up", counted(rules.opening_flips, "card")),
        "start_tie": (
            "A tie for the start",
            "one more flip" if rules.start_tie == "flip" else "decided by lot",
        ),
        "later_starter": (
            "Later rounds start with",
            "the last finisher" if rules.later_starter == "finisher" else "the highest flips",
        ),
        "clearing": ("A matching column", "must leave" if rules.clearing == "forced" else "may be kept"),
        "rows_clear": ("A matching row", "must leave" if rules.rows_clear else "stays"),
        "last_turn": ("After the finisher", "one last turn each" if rules.last_turn else "no more turns"),
        "penalty": ("A finisher who is beaten", penalty),
        "tie_doubles": ("A finisher who ties", penalty if rules.tie_doubles else "no penalty"),
        "turn_limit": ("A round is stopped after", f"{counted(rules.turn_limit, 'turn')} each"),
        "target": (
            "The game ends at",
            "no total" if rules.target is None else counted(rules.target, "point"),
        ),
        "round_limit": ("The game lasts at most", counted(rules.round_limit, "round")),
    }
