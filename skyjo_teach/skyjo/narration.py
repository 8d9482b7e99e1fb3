"""The game in words. Sentences use the past tense, which also suits a player called "You"."""

from collections.abc import Iterable
from itertools import groupby

from ..core.chance import Seed
from ..core.words import counted, listed, signed
from .grid import COLUMNS
from .moves import Event
from .round import COLUMN, DRAWN, OPENING
from .scoring import RoundResult
from .view import View


def a_card(value: int) -> str:
    """'a 7', 'an 8'."""
    return f"{'an' if value in (8, 11) else 'a'} {signed(value)}"


def named(names: Iterable[str], *, opens_sentence: bool = True) -> str:
    """'You and Blue', 'Blue and you'."""
    return listed("you" if name == "You" and (at or not opens_sentence) else name for at, name in enumerate(names))


def what_happened(view: View) -> str:
    """The last move and all that came of it."""
    sentences = []
    for is_tie, events in groupby(view.events, key=lambda event: event.kind == "tie"):
        if is_tie:
            names = named(view.players[event.seat] for event in events)
            sentences.append(f"{names} tied for the start, so each turns up another card.")
        else:
            sentences += [describe(event, view) for event in events]
    return " ".join(sentences)


def describe(event: Event, view: View) -> str:
    name = view.players[event.seat]
    card = a_card(event.cards[0]) if event.cards else ""
    discarded = "" if event.discarded is None else a_card(event.discarded)
    match event.kind:
        case "draw":
            return f"{name} drew {'a card' if view.drawn is None else a_card(view.drawn)}."
        case "take":
            return f"{name} took {card} from the discard pile for {event.slots[0]}, and discarded {discarded}."
        case "swap":
            return f"{name} put {card} at {event.slots[0]}, and discarded {discarded}."
        case "flip" if discarded:
            return f"{name} discarded {discarded}, and turned up {card} at {event.slots[0]}."
        case "flip":
            return f"{name} turned up {card} at {event.slots[0]}."
        case "clear":
            return f"{name} cleared {line_name(event.slots)}, worth {counted(sum(event.cards), 'point')}."
        case "keep":
            return f"{name} kept {line_name(event.slots)}."
        case "reshuffle":
            return "The draw pile was empty, so the discards were shuffled to refill it."
        case "lot":
            return f"{name} won the start by lot."
        case "start" if view.round_number > 1 and view.rules.later_starter == "finisher":
            return f"{name} will start."
        case "start":
            return f"{name} turned up the highest total, and will start."
        case "finish" if view.rules.last_turn:
            return f"{name} ended the round! Everyone else has one last turn."
        case "finish":
            return f"{name} ended the round! Nobody gets another turn."
        case _:
            return f"The limit of {counted(view.rules.turn_limit, 'turn')} each has been reached."


def line_name(slots: tuple[str, ...]) -> str:
    if slots in COLUMNS.values():
        return f"column {slots[0][0]}"
    return f"row {slots[0][1]}" if len({slot[1] for slot in slots}) == 1 else listed(slots)


def whose_turn(view: View) -> str:
    """Who is to do what, as an onlooker would say it."""
    if view.turn is None:
        return "The round is over."
    task = {
        OPENING: "turn up a card",
        DRAWN: "swap the drawn card in, or discard it and turn one up",
        COLUMN: f"clear or keep column {view.pending}",
    }.get(view.phase, "draw, or take the discard")
    return f"{view.players[view.turn]} to {task}{'' if view.finisher is None else ' (last turn)'}."


def why_doubled(result: RoundResult) -> str:
    """Why the finisher's points were, or were not, doubled."""
    players, rules, finisher = result.last_view.players, result.last_view.rules, result.finisher
    if finisher is None:
        return f"Nobody ended the round in {counted(rules.turn_limit, 'turn')} each, so nobody is doubled."
    own = result.points[finisher]
    others = {name: result.points[seat] for seat, name in enumerate(players) if seat != finisher}
    best = min(others.values())
    rivals = named((name for name, points in others.items() if points == best), opens_sentence=False)
    ended = f"{players[finisher]} ended the round with {counted(own, 'point')}"
    if own < best:
        return f"{ended}, fewer than anyone else, so there is no doubling."
    ended += f", and {rivals} tied." if own == best else f", but {rivals} had only {signed(best)}."
    if result.doubled:
        multiplied = "doubled" if rules.penalty == 2 else f"multiplied by {rules.penalty}"
        cause = "A tie is not good enough" if own == best else "The finisher did not have the fewest"
        return f"{ended} {cause}, so the {own} is {multiplied} to {result.scores[finisher]}."
    if rules.penalty == 1:
        return f"{ended} These rules have no doubling."
    if own <= 0:
        return f"{ended} Zero points or fewer are never doubled."
    return f"{ended} Under these rules a tie is safe, so there is no doubling."


def why_over(view: View) -> str:
    """What ended the game."""
    target = view.rules.target
    if target is None or max(view.totals) < target:
        return f"These rules stop after {counted(view.rules.round_limit, 'round')}."
    names = named(name for name, total in zip(view.players, view.totals) if total >= target)
    return f"{names} reached the limit of {counted(target, 'point')}."


def who_won(view: View, winners: tuple[int, ...]) -> str:
    names = named(view.players[seat] for seat in winners)
    won = "won" if len(winners) == 1 else "shared the win"
    return f"{names} {won}, with the lowest total: {signed(min(view.totals))}."


def view_text(view: View, headline: str | None = None) -> str:
    width = max(map(len, view.players))
    seats = [
        f"{'>' if seat == view.turn else ' '} {name:{width}}  {grid}  (total {total})"
        for seat, (name, grid, total) in enumerate(zip(view.players, view.grids, view.totals))
    ]
    drawn = "" if view.drawn is None else f" Drawn: {view.drawn}."
    piles = f"Draw pile: {counted(view.draw_size, 'card')}. Top discard: {view.discards[0]}.{drawn}"
    return "\n".join([f"Round {view.round_number}, {view.rules}. {headline or whose_turn(view)}", *seats, piles])


def game_text(view: View, seed: Seed, winners: tuple[int, ...]) -> str:
    return f"Skyjo, seed {seed}\n{view_text(view, who_won(view, winners) if winners else None)}"


def result_text(result: RoundResult) -> str:
    view = result.last_view
    width = max(map(len, view.players))
    seats = [
        f"  {name:{width}}  {grid}  scores {score}, total {total}"
        for name, grid, score, total in zip(view.players, result.grids, result.scores, result.totals)
    ]
    return "\n".join([f"Round {view.round_number}, {view.rules}. {why_doubled(result)}", *seats])


def round_summary(result: RoundResult) -> str:
    scores = zip(result.last_view.players, result.scores, result.totals)
    said = [f"{name} scored {signed(score)}, for a total of {signed(total)}." for name, score, total in scores]
    return " ".join([why_doubled(result), *said])
