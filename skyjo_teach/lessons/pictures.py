"""The pictures that several lessons share. They are drawn on paper, so they also print."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from ..core.charting import round_step
from ..core.html import Templates
from ..core.words import a_number, decimal, percent, signed
from ..skyjo.render import band
from .wording import exactly

STYLE = Path(__file__).with_name("pictures.css").read_text(encoding="utf-8")
Band = Callable[[Any], str]
MOST_LABELS = 15  # under one chart, on a phone


def prose(text: str) -> Markup:
    """Text that stays text, but for **bold**."""
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(text))))


HELPERS = {"band": band, "prose": prose, "decimal": decimal, "percent": percent, "exactly": exactly}
TEMPLATES = Templates(__package__, a_number=a_number, **HELPERS)


def picture(name: str, /, **values: Any) -> Markup:
    return TEMPLATES.render(f"{name}.html", **values)


def groups(
    cards: Mapping[str, Sequence[int | str]], *, marked: Collection[int] = (), rows: int = 1, band: Band = band
) -> Markup:
    """Cards in labelled groups, each filled column by column. `marked` counts places through all the groups."""
    return picture("groups", groups=cards, marked=marked, rows=rows, band=band)


def hand(cards: Sequence[int | str]) -> Markup:
    return groups({"": cards})


def grid(cards: Sequence[int | str], marked: Collection[int] = ()) -> Markup:
    return groups({"": cards}, marked=marked, rows=3)


def wall(
    cards: Sequence[int | str], *, marked: Collection[int | str] | None = None, columns: int = 15, band: Band = band
) -> Markup:
    """A whole deck, row by row."""
    return picture("wall", cards=cards, marked=marked, columns=columns, band=band)


def stacks(counts: Mapping[int, int], *, seen: Sequence[int] = (), marked: Collection[int] | None = None) -> Markup:
    """A deck in one stack for each value, with the seen cards crossed out."""
    return picture("stacks", counts=counts, seen=list(seen), marked=marked)


def bars(
    heights: Mapping[int, Any],
    axis: str,
    *,
    marked: Collection[int] = (),
    names: Mapping[int, str] | None = None,
    figures: Mapping[int, str] | None = None,
    curve: Mapping[int, float] | None = None,
) -> Markup:
    """A bar for each number from the lowest to the highest. `figures` stand above their bars."""
    values = range(min(heights), max(heights) + 1)
    every = round_step(len(values) / MOST_LABELS)
    top = float(max(*heights.values(), *(curve or {}).values(), 0)) or 1
    return picture(
        "bars",
        bars=[(value, 100 * float(heights.get(value, 0)) / top) for value in values],
        labels=names or {value: signed(value) for value in values if value % every == 0},
        curve=[100 - 100 * curve[value] / top for value in values] if curve else (),
        axis=axis,
        marked=marked,
        figures=figures or {},
        wordy=bool(names),
    )


def strips(rows: Sequence[tuple[str, Fraction | float, str]], *, marked: Collection[int] = ()) -> Markup:
    """Bars that lie down: a label, a length from 0 to 1, and a figure."""
    return picture("strips", rows=rows, marked=marked)
