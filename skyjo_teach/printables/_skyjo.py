"""The pages for Skyjo."""

from functools import partial
from typing import Any

from ..core.words import signed
from ..skyjo import Rules
from . import _deck, _strategy
from . import _skyjo_examples as examples
from . import _skyjo_words as words
from ._flowchart import lay_out
from ._page import Page

SCORE_ROWS = 12


def pages(rules: Rules) -> list[Page]:
    house = words.house_rules(rules)
    page = partial(Page, group="Skyjo", rules=f"{rules.name} rules", house_rules=house)
    return [
        page(
            "skyjo/quick-reference.html",
            title="Quick reference",
            blurb="The whole game on one sheet, to keep in the box.",
            template="skyjo/quick.html",
            values=lambda: rulebook(rules),
        ),
        page(
            "skyjo/rules.html",
            title="The rules in full",
            blurb="Every move in pictures, worked scores and common questions.",
            template="skyjo/rules.html",
            values=lambda: rulebook(rules) | {"scorings": examples.scorings(rules), "asked": words.questions(rules)},
        ),
        page(
            "skyjo/cards.html",
            title="The cards",
            blurb="How many there are of each, and the chance of meeting one.",
            template="cards.html",
            values=lambda: _deck.chart(rules.counts) | {"facts": facts(rules), "ordered": True},
        ),
        page(
            "skyjo/turn.html",
            title="A turn, step by step",
            blurb="A flowchart to follow with a finger.",
            template="flowchart.html",
            values=lambda: lay_out(words.turn(rules)) | {"note": words.sentences(rules)["empty"]},
        ),
        page(
            "skyjo/score-sheet.html",
            title="Score sheet",
            blurb="Scores and running totals, with a reminder of how to score.",
            template="skyjo/score.html",
            values=lambda: score_sheet(rules),
        ),
        page(
            "skyjo/strategy.html",
            title="Strategy card",
            blurb="The tips that won more games when tested, and those that did not.",
            template="skyjo/strategy.html",
            values=lambda: _strategy.card(rules),
        ),
        page(
            "skyjo/deck.html",
            title="Cut-out deck",
            blurb="Plain number cards, for a class without enough boxes.",
            template="deck.html",
            values=lambda: _deck.cut_out(rules.counts),
        ),
    ]


def rulebook(rules: Rules) -> dict[str, Any]:
    return {
        "rules": rules,
        "say": words.sentences(rules),
        "turns": examples.turns(rules),
        "finishes": examples.finishes(rules),
        "borrowed": examples.pictured(rules) != rules,
    }


def facts(rules: Rules) -> list[tuple[str, str]]:
    cards = rules.cards
    mean = sum(cards) / len(cards)
    low, high = sum(card <= 0 for card in cards), sum(card >= 9 for card in cards)
    return [
        (f"{mean:.2f}".replace("-", "−"), f"is what the average card is worth: {signed(sum(cards))} ÷ {len(cards):,}."),
        (f"{low / len(cards):.1%}", f"of the cards are 0 or less: {low:,}\xa0of\xa0{len(cards):,}."),
        (f"{high / len(cards):.1%}", f"of the cards are 9 or more: {high:,}\xa0of\xa0{len(cards):,}."),
    ]


def score_sheet(rules: Rules) -> dict[str, Any]:
    rounds = min(rules.round_limit, SCORE_ROWS)
    return {
        "say": words.sentences(rules),
        "players": words.most_players(rules),
        "rounds": rounds,
        "games": max(SCORE_ROWS // (rounds + 1), 1),  # short games share a sheet
    }
