"""A class's tournament entries, as a teacher types or pastes them: a name and a code on each line."""

import re
from typing import NamedTuple

from ..core.checks import shown
from ..core.errors import InputError
from ..skyjo import Strategy

MOST_ENTRIES = 60
LONGEST_LIST = 20_000
SEPARATORS = " \t,;:|=\"'-–\N{NO-BREAK SPACE}\N{ZERO WIDTH NO-BREAK SPACE}"
# A lookahead, so that a four-letter name just before the code cannot hide it.
CODE = re.compile(r"(?<![^\W_])(?=([0-9A-Z]{4}(?:[-– ]?[0-9A-Z]{4}){3})(?![^\W_]))", re.I)
NEARLY_A_CODE = re.compile(r"(?=[\w-]*\d)[\w-]{13,}|\b1\w{2,4}(?:[-– ]\w{3,5}){2}")


class Entries(NamedTuple):
    bots: tuple[Strategy, ...]
    skipped: tuple[str, ...]  # a title or a heading


def read_entries(text: str) -> Entries:
    if len(text) > LONGEST_LIST:
        raise InputError(f"The list can have at most {LONGEST_LIST:,} characters.")
    bots: list[Strategy] = []
    skipped = []
    for number, line in enumerate(text.splitlines(), start=1):
        if not line.strip(SEPARATORS):
            continue
        if not (bots or CODE.search(line) or NEARLY_A_CODE.search(line)):
            skipped.append(line.strip())
            continue
        try:
            bots.append(read_entry(line, unnamed=f"line {number}"))
        except InputError as error:
            raise InputError(f"Line {number}, {shown(line.strip())}: {error}") from None
    if len(bots) > MOST_ENTRIES:
        raise InputError(f"There are {len(bots)} entries, and the limit is {MOST_ENTRIES}.")
    return Entries(tuple(bots), tuple(skipped))


def read_entry(line: str, unnamed: str) -> Strategy:
    problem = InputError("It has no code of 16 letters and digits, in four groups of four.")
    bots = []
    for found in CODE.finditer(line):
        name = " ".join(f"{line[: found.start(1)]} {line[found.end(1) :]}".strip(SEPARATORS).split())
        try:
            bots.append(Strategy.from_code(found[1], name=name or unnamed))
        except InputError as error:
            problem = error
    if len(bots) > 1:
        raise InputError("It has more than one code. Put each entry on a line of its own.")
    if not bots:
        raise problem
    return bots[0]
