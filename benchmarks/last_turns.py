"""The advice on a round's very last turn, against the exact answer.

uv run python -m benchmarks.last_turns

`exact_values` shares nothing with the coach or with skyjo.odds. It counts the unseen cards itself, and goes through
every way to deal them, without replacement, to the draw and to the mover's face-down places.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from itertools import count, product

import numpy as np

from skyjo_teach import coach, skyjo
from skyjo_teach.lab.estimates import mean

POSITIONS = 150
MOST_FACE_DOWN = 3  # 15 values for each, and for the draw


def last_turns(players: int, rules: str, most_face_down: int) -> Iterator[skyjo.View]:
    """From rounds of `careful`, the last move's position."""
    for seed in count():
        game = skyjo.Game(players, seed=seed, rules=rules)
        while not game.rounds:
            view = game.view()
            if view.phase == "turn" and view.finisher == (view.seat + 1) % players:
                hidden = [len(grid.face_down) for grid in view.grids]
                if sum(hidden) <= most_face_down and view.draw_size and view.known_draw is None:
                    yield view
            game.play(skyjo.bots.careful(view))


def exact_values(view: skyjo.View, drawn: int | None = None) -> dict[str, float]:
    """For each legal move, or each that would follow drawing a card, the mover's score less the others' mean."""
    cards = [place for grid in view.grids for place in grid.places]
    unseen = Counter(view.rules.cards) - Counter([*cards, *view.discards, drawn])

    def result(table: list[int | str]) -> float:
        hidden = [at for at, place in enumerate(table) if place == "?"]
        deals = every_deal(len(hidden))
        ways = np.ones(len(deals))
        for at in range(len(hidden)):
            left = np.array([unseen[value] for value in range(-2, 13)])[deals[:, at] + 2]
            ways *= np.maximum(left - (deals[:, :at] == deals[:, at : at + 1]).sum(axis=1), 0)
        dealt = np.tile([place if isinstance(place, int) else 0 for place in table], (len(deals), 1))
        dealt[:, hidden] = deals
        columns = dealt.reshape(len(deals), -1, 4, 3)
        scores = (columns.sum(axis=3) * (columns.min(axis=3) < columns.max(axis=3))).sum(axis=2)
        finisher, others = scores[:, view.finisher], np.delete(scores, view.finisher, axis=1).min(axis=1)
        finisher *= 1 + ((finisher > 0) & (others <= finisher if view.rules.tie_doubles else others < finisher))
        return np.average(scores[:, view.seat] - np.delete(scores, view.seat, axis=1).mean(axis=1), weights=ways)

    values = {}
    for at, slot in enumerate((column + row for column in "ABCD" for row in "123"), start=12 * view.seat):
        if cards[at] != ".":
            kind, card = ("take", view.discards[0]) if drawn is None else ("swap", drawn)
            values[f"{kind} {slot}"] = result([*cards[:at], card, *cards[at + 1 :]])
    if drawn is None:
        best = [min(exact_values(view, card).values()) for card in unseen]
        return values | {"draw": np.average(best, weights=list(unseen.values()))}
    return values | dict.fromkeys((f"flip {slot}" for slot in view.grid.face_down), result(cards))


@cache
def every_deal(cards: int) -> np.ndarray:
    return np.array(list(product(range(-2, 13), repeat=cards)), np.int64).reshape(15**cards, cards)


def losses(view: skyjo.View, drawn: int) -> tuple[float, float, float]:
    """What following the advice loses, what the expert loses, and the largest error in any move's value.

    A loss is for the whole turn: the choice to take or draw, plus the choice after drawing that card.
    """
    position = skyjo.Game.from_position(
        view.grids, discards=view.discards, draw=[drawn], turn=view.seat, finisher=view.finisher, rules=view.rules
    )
    advised = played = error = 0.0
    for card in (None, drawn):
        exact, advice = exact_values(view, card), coach.advise(position.view())
        advised += exact[advice[0].move] - min(exact.values())
        played += exact[coach.expert(position.view())] - min(exact.values())
        error = max(error, *(abs(option.value - exact[option.move]) for option in advice))
        position.play(*["draw"] * (card is None))
    return advised, played, error


def measure(players: int, rules: str, positions: int, most_face_down: int = MOST_FACE_DOWN) -> np.ndarray:
    views = zip(range(positions), last_turns(players, rules, most_face_down))
    return np.array([losses(view, view.random.choice(list(skyjo.odds.next_card(view).keys()))) for _, view in views])


if __name__ == "__main__":
    for players, rules, positions in [(2, "official", POSITIONS), (2, "guide", 30), (3, "official", 30)]:
        found = measure(players, rules, positions)
        print(f"{positions} positions, {players} players, {rules} rules")
        for name, column in zip(("the advice loses", "the expert loses", "the largest error in a value"), found.T):
            average = mean(column)
            print(
                f"  {name}: mean {average.value:.4f} ({average.low:.4f} to {average.high:.4f}), most {column.max():.3f}"
            )
