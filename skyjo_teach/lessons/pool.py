"""A class's results: one number for each seat."""

from collections import defaultdict
from collections.abc import Callable, Container
from math import ceil, floor

import numpy as np

from ..classroom import ClassData
from ..classroom.data import seats_in_words
from ..core.charting import round_steps
from ..core.errors import InputError
from ..core.words import counted, signed
from .experiment import Experiment

MOST_SEATS = 200
MOST_COLUMNS = 14

Pooled = dict[int, int]  # each seat's result


def results_in(read: Callable[..., ClassData], experiment: Experiment, pooled: Pooled) -> tuple[Pooled, list[str]]:
    """What a paste or a file adds to the pool, and any remarks. A seat gives its result, or every one of its trials."""
    shape = read(allowed=None).by_seat
    every_trial = None not in shape and any(len(values) > 1 for values in shape.values())
    allowed: Container[int] = experiment.values if every_trial else experiment.results
    data = read(allowed=allowed)
    notes = list(data.warnings)
    by_seat = {seat: [int(value) for value in values] for seat, values in data.by_seat.items() if seat is not None}
    if every_trial:
        results = added_up(by_seat, experiment, notes)
    elif by_seat:
        results = {seat: values[0] for seat, values in by_seat.items()}
    else:
        results = {seat: int(value) for seat, value in enumerate(data.values, start=max(pooled, default=0) + 1)}
        notes.append(f"There were no seat numbers, so that went into {seats_in_words(results)}.")
    if outside := [seat for seat in results if not 1 <= seat <= MOST_SEATS]:
        raise InputError(
            f"Seats run from 1 to {MOST_SEATS}, with one result each, and this needs seat {outside[-1]:,}."
        )
    if changed := [seat for seat, result in results.items() if pooled.get(seat, result) != result]:
        notes.append(f"This replaced what was there for {seats_in_words(changed)}.")
    return results, notes


def added_up(by_seat: dict[int, list[int]], experiment: Experiment, notes: list[str]) -> Pooled:
    whole = {seat: values for seat, values in by_seat.items() if len(values) == experiment.trials}
    wanted = counted(experiment.trials, experiment.trial)
    if not whole:
        seat, values = max(by_seat.items(), key=lambda each: len(each[1]))
        raise InputError(f"Seat {seat} has {len(values):,} values. Each seat gives one result, or all of its {wanted}.")
    if others := [seat for seat in by_seat if seat not in whole]:
        notes.append(f"Left out, for not having exactly {wanted}: {seats_in_words(others)}.")
    return {seat: int(experiment.scores(np.array(values, np.int64)).sum()) for seat, values in whole.items()}


def dot_plot(results: Pooled, experiment: Experiment) -> list[tuple[str, list[int]]]:
    """Each column's label and seats. The axis covers what is likely, so it seldom moves as results come in."""
    middle = experiment.answer * experiment.trials
    reach = 1.2 * experiment.margin(experiment.trials) * experiment.trials
    low = min([max(floor(middle - reach), experiment.results[0]), *results.values()])
    high = max([min(ceil(middle + reach), experiment.results[-1]), *results.values()])
    width = next(width for width in round_steps() if high // width - low // width < MOST_COLUMNS)
    columns = defaultdict(list)
    for seat, result in sorted(results.items()):
        columns[result // width].append(seat)
    return [
        (signed(at * width) + (f" to {signed(at * width + width - 1)}" if width > 1 else ""), columns[at])
        for at in range(low // width, high // width + 1)
    ]
