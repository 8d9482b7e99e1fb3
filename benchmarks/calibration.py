"""Predicted losses against rollouts, in mid-round positions. It draws docs/calibration.svg.

uv run python -m benchmarks.calibration

At each position, the best move and two others are each played out by the expert many times, on the same shuffles
of the unseen cards. A move's measured loss is how much worse it does than the move advised.
"""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, pairwise
from pathlib import Path
from typing import Any

import numba
import numpy as np

from skyjo_teach import coach, skyjo
from skyjo_teach.lab.estimates import Estimate, Z
from skyjo_teach.lab.kernel import bits, rounds
from skyjo_teach.lab.kernel.guests import seat_guest
from skyjo_teach.lab.kernel.layout import NOBODY, as_numbers, new_table
from skyjo_teach.lab.kernel.policy import choose
from skyjo_teach.skyjo.grid import INDEX

POSITIONS, ROLLOUTS = {2: 700, 4: 250}, 30
EDGES = (0, 0.5, 1.5, 3, 5, 8, 100)
CHART = Path(__file__).parents[1] / "docs" / "calibration.svg"


def positions(players: int) -> Iterator[skyjo.View]:
    """A few from each round of `careful`, before anyone has finished and before any reshuffle."""
    for seed in count():
        game = skyjo.Game(players, seed=seed)
        while (view := game.view()).finisher is None and view.draw_size and not game.rounds:
            if view.phase != "opening" and view.random.randrange(6 * players) == 0:
                yield game.view()
            game.play(skyjo.bots.careful(game.view()))


def table_at(view: skyjo.View) -> Any:
    """The kernel's table for a view, with every unseen card in the draw pile."""
    tables = new_table(view.rules, len(view.grids))
    table = tables[0]
    seen = [*view.discards, view.drawn, *(place for grid in view.grids for place in grid.places)]
    unseen = list((Counter(view.rules.cards) - Counter(seen)).elements())
    for grid, laid in zip(view.grids, table["grids"]):
        laid["cards"] = sum((grid.face_up.get(slot, -2) + 2) << 4 * at for slot, at in INDEX.items())
        laid["hidden"], laid["live"] = (sum(1 << 4 * INDEX[slot] for slot in s) for s in (grid.face_down, grid.live))
    table["pile"][: len(unseen)], table["left"] = unseen, len(unseen)
    table["unseen"] = [unseen.count(value) for value in range(-2, 13)]
    table["discards"][: len(view.discards)], table["discarded"] = view.discards[::-1], len(view.discards)
    table["top"], table["turns"], table["finisher"] = view.discards[0], view.turns, NOBODY
    table["bots"] = as_numbers([coach.expert])
    return tables


@numba.njit
def roll_out(tables: Any, seed: int, seat: int, card: int, slot: int, taken: bool) -> None:
    """Deal the face-down cards, make one move as `choose` would give it, and let the expert finish the round."""
    table = tables[0]
    table.key = table.shuffle.counter = bits.scramble(np.uint64(seed))
    rounds.aim(table)
    for other in range(table.players):
        for at in range(12):
            if table.grids[other].hidden >> 4 * at & 1:
                table.grids[other].cards += (rounds.pick(table) + 2) << 4 * at
    table.discarded -= taken
    if not slot:
        card = rounds.draw(table)
        slot = choose(table, seat, card, True)
    grid = table.grids[seat]
    old = bits.value_at(grid.cards, abs(slot))
    placed, dropped = (card, old) if slot > 0 else (old, card)
    rounds.see(table, old, bits.count(grid.hidden & abs(slot)))
    grid.cards += (placed - old) * abs(slot)
    rounds.discard(table, dropped)
    rounds.turn_up(table, seat, abs(slot), placed)
    while True:
        table.turns += 1
        if table.finisher == NOBODY and not table.grids[seat].hidden:
            table.finisher = seat
        seat = (seat + 1) % table.players
        if seat == table.finisher:
            break
        rounds.play_turn(table, seat)
    rounds.score(table)


def mean_result(view: skyjo.View, move: skyjo.Move, seeds: range, guest: tuple[Any, Any]) -> float:
    start, players, results = table_at(view), len(view.grids), []
    seat_guest(start, *guest)
    slot = 0 if move.slot is None else (-1 if move.kind == "flip" else 1) << 4 * INDEX[move.slot]
    card = view.discards[0] if view.drawn is None else view.drawn
    for seed in seeds:
        tables = start.view(np.uint8).copy().view(start.dtype)  # far quicker than copying field by field
        roll_out(tables, seed, view.seat, card, slot, move.kind == "take")
        scores = tables["scores"][0, :players].tolist()
        results.append(scores[view.seat] - (sum(scores) - scores[view.seat]) / (players - 1))
    return sum(results) / len(results)


def measure(players: int) -> np.ndarray:
    """A row for each move that was not advised: its position's number, and its predicted and measured losses."""
    guest, chance, rows = coach.expert._join_kernel(skyjo.Rules()), random.Random(1), []
    for number, view in enumerate(islice(positions(players), POSITIONS[players])):
        advice, seeds = coach.advise(view), range(number * ROLLOUTS, (number + 1) * ROLLOUTS)
        if worse := [option for option in advice if option.loss > 0]:
            best = mean_result(view, advice[0].move, seeds, guest)
            for option in dict.fromkeys([worse[0], chance.choice(worse)]):
                rows.append((number, option.loss, mean_result(view, option.move, seeds, guest) - best))
    return np.array(rows)


def ratio(rows: np.ndarray, above: np.ndarray, below: np.ndarray) -> Estimate:
    """The ratio of two sums, with its interval taken over positions, whose moves share their rollouts."""
    value = above.sum() / below.sum()
    margin = Z * np.linalg.norm(np.bincount(rows[:, 0].astype(int), above - value * below)) / below.sum()
    return Estimate(value, value - margin, value + margin)


def chart(series: dict[int, list[tuple[float, Estimate]]]) -> str:
    def x(points: float) -> float:
        return round(60 + 18 * points, 1)

    def y(points: float) -> float:
        return round(450 - 18 * points, 1)

    def mark(players: int, across: float, up: float) -> str:
        corners = 'rx="4.5" fill="#0072b2"' if players == 2 else 'fill="#d55e00"'
        return f'<rect x="{across - 4.5:.1f}" y="{up - 4.5:.1f}" width="9" height="9" {corners}/>'

    parts = ['<rect width="520" height="510" rx="12" fill="#fbf8ef"/>']
    for tick in range(0, 25, 3):
        parts += [
            f'<path d="M{x(tick)} {y(0)}V{y(24)}M{x(0)} {y(tick)}H{x(24)}" stroke="#e4dfd0"/>',
            f'<text x="{x(tick)}" y="{y(0) + 20}" text-anchor="middle">{tick}</text>',
            f'<text x="{x(0) - 10}" y="{y(tick) + 5}" text-anchor="end">{tick}</text>',
        ]
    parts.append(f'<path d="M{x(0)} {y(0)}L{x(24)} {y(24)}" stroke="#4d5f63" stroke-dasharray="3 4"/>')
    for line, (players, bins) in enumerate(series.items()):
        parts += [mark(players, 85, 42 + 22 * line), f'<text x="97" y="{47 + 22 * line}">{players} players</text>']
        for predicted, measured in bins:
            parts.append(f'<path d="M{x(predicted)} {y(measured.low)}V{y(measured.high)}" stroke="#1c2b2e"/>')
            parts.append(mark(players, x(predicted), y(measured.value)))
    parts += [
        '<text x="276" y="496" text-anchor="middle">Loss that the coach predicts, in points</text>',
        '<text transform="translate(22 234) rotate(-90)" text-anchor="middle">Loss in rollouts, 95% interval</text>',
    ]
    style = 'font-family="sans-serif" font-size="14" fill="#1c2b2e"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="520" height="510" {style}>', *parts, "</svg>\n"])


if __name__ == "__main__":
    series: dict[int, list[tuple[float, Estimate]]] = {}
    for players in POSITIONS:
        found, series[players] = measure(players), []
        overall = ratio(found, found[:, 2], found[:, 1])
        print(f"{players} players: measured loss is {overall.as_number()} times the predicted, in {len(found)} moves")
        for low, high in pairwise(EDGES):
            rows = found[(low <= found[:, 1]) & (found[:, 1] < high)]
            series[players].append((rows[:, 1].mean(), measured := ratio(rows, rows[:, 2], np.ones(len(rows)))))
            print(f"  {len(rows):5} moves: predicted {rows[:, 1].mean():5.2f}, measured {measured.as_number()}")
    CHART.write_text(chart(series), encoding="utf-8")
