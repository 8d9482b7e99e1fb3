"""The game in words. Sentences use the past tense, which also suits a player called "You"."""

from ..core.chance import Seed
from ..core.narration import named, scores_said
from ..core.words import a_number, counted, listed
from .moves import HAND, STOCK, Event
from .rules import BUILDING_PILES, DISCARD_PILES, HIGHEST_CARD, MOST_DEALS, WILD, Card, Pile
from .scoring import FOR_EACH_CARD, FOR_WINNING, RoundResult
from .view import View


def spoken(card: Card | None) -> str:
    return "empty" if card is None else "wild" if card == WILD else str(card)


def a_card(card: Card | None) -> str:
    """'a 7', 'an 8', 'a wild'."""
    return a_number(card) if isinstance(card, int) else "a wild"


def place(source: str | None) -> str:
    return f"the {source}" if source in (HAND, STOCK) else str(source)


def what_happened(view: View) -> str:
    """The last move and all that came of it. Events never say which cards were drawn."""
    return " ".join(describe(event, view) for event in view.events)


def describe(event: Event, view: View) -> str:
    name, cards = view.players[event.seat], counted(event.number or 0, "card")
    match event.kind:
        case "draw":
            return f"{name} drew {cards}."
        case "reshuffle":
            return f"The {cards} set aside were shuffled to refill the draw pile."
        case "play":
            source = "" if event.source == HAND else f" from {place(event.source)}"
            standing = f", as {a_card(event.number)}" if event.card == WILD else ""
            return f"{name} played {a_card(event.card)}{source} on pile {event.slot}{standing}."
        case "complete":
            return f"Pile {event.slot} reached {HIGHEST_CARD}, and was set aside."
        case "reveal":
            return f"The next stock card is {a_card(event.card)}, with {cards} to go."
        case "discard":
            return f"{name} discarded {a_card(event.card)} on {event.slot}."
        case "pass":
            return f"{name} had no card to discard, and passed."
        case "win":
            return "That was the last card of the stock!"
        case "lock":
            return "There was nothing left to draw, and everyone passed without playing."
        case _:
            return f"The limit of {counted(view.rules.turn_limit, 'turn')} each has been reached."


def whose_turn(view: View) -> str:
    return "The deal is over." if view.turn is None else f"{view.players[view.turn]} to play."


def how_it_ended(view: View) -> str:
    """Why a deal is over."""
    if view.finisher is None:
        return f"{describe(view.events[-1], view)} It is a stalemate."
    return f"{view.players[view.finisher]} played the last stock card."


def why_scored(result: RoundResult) -> str:
    if result.winner is None:
        return f"{how_it_ended(result.last_view)} Nobody scores."
    others = "stock" if len(result.stock_left) == 2 else "stocks"
    return (
        f"{result.last_view.players[result.winner]} went out, which scores {FOR_WINNING}, "
        f"and {FOR_EACH_CARD} for each card left in the other {others}: "
        f"{FOR_WINNING} + {FOR_EACH_CARD} × {sum(result.stock_left)} = {result.scores[result.winner]}."
    )


def why_over(view: View) -> str:
    """What ended the game."""
    target = view.rules.target
    if target is None:
        return how_it_ended(view)
    if max(view.totals) < target:
        return f"A match stops after {MOST_DEALS} deals."
    return f"The target of {counted(target, 'point')} has been reached."


def who_won(view: View, winners: tuple[int, ...]) -> str:
    if not winners:
        return "Nobody won."
    won = f"{named(view.players[seat] for seat in winners)} {'won' if len(winners) == 1 else 'shared the win'}"
    return f"{won}." if view.rules.target is None else f"{won}, with {counted(max(view.totals), 'point')}."


def round_summary(result: RoundResult) -> str:
    return f"{why_scored(result)} {scores_said(result.last_view.players, result)}"


def written(pile: Pile) -> str:
    return " ".join(map(str, pile)) or "-"


def view_text(view: View, headline: str | None = None) -> str:
    width = max(map(len, view.players))
    needs = listed(f"{pile} needs {need}" for pile, need in zip(BUILDING_PILES, view.needs))
    lines = [f"Deal {view.round_number}, {view.rules}. {headline or whose_turn(view)}", f"Building piles: {needs}."]
    for seat, name in enumerate(view.players):
        stock = f"{view.stock_tops[seat]}, of {view.stock_sizes[seat]}" if view.stock_sizes[seat] else "empty"
        hand = written(view.hand) if seat == view.seat and view.hand else counted(view.hand_sizes[seat], "card")
        piles = " | ".join(f"{slot}: {written(pile)}" for slot, pile in zip(DISCARD_PILES, view.discard_piles[seat]))
        total = f"  (total {view.totals[seat]})" if view.rules.target else ""
        lines.append(
            f"{'>' if seat == view.turn else ' '} {name:{width}}  stock: {stock} | hand: {hand} | {piles}{total}"
        )
    return "\n".join([*lines, f"Draw pile: {counted(view.draw_size, 'card')}. Set aside: {view.aside_size}."])


def game_text(view: View, seed: Seed, winners: tuple[int, ...]) -> str:
    ending = f"{why_over(view)} {who_won(view, winners)}" if view.turn is None else None
    return f"Skip-Bo, seed {seed}\n{view_text(view, ending)}"


def result_text(result: RoundResult) -> str:
    view = result.last_view
    width = max(map(len, view.players))
    seats = [
        f"  {name:{width}}  {counted(left, 'stock card')} left, scores {score}, total {total}"
        for name, left, score, total in zip(view.players, result.stock_left, result.scores, result.totals)
    ]
    return "\n".join([f"Deal {view.round_number}, {view.rules}. {why_scored(result)}", *seats])
