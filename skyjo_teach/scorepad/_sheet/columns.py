"""Find the rows that name the players, and what each column under them holds."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...core.checks import shown
from ...core.errors import InputError
from ...core.sheets import Row, Sheet
from .._export import HEADINGS, SKIPBO_HEADINGS
from .._record import same_name
from .dates import date_in

# In English, German and French.
TOTAL = r"(sub|grand )?totals?|totaux|sum|summe|somme|gesamt\w*|endstand|zwischen\w+|final( score)?|result|Σ|="
ROUND = r"rounds?|rnd|rd|hand|runden?|manches?|tour"
GAME = r"game|spiel|partie"
ROLES = {
    "round": rf"({ROUND})( ?(#|no|nr|number))?|#|no|nr|n°",
    "game": rf"({GAME})( ?(#|no|nr|number|id))?",
    "date": r"date|datum|day|jour|when|played on",
    "finisher": r"(ended|finished|closed)( by)?|finisher|went out|beendet( von)?|(fini|terminée?) par",
    "rules": r"rules|rule set|regeln|règles",
    "winner": r"(game )?won by|winner|sieger|gewinner|gagnant|vainqueur",
    "other": rf"(.* )?({TOTAL})( .*)?|notes?|comments?|notiz(en)?|bemerkung(en)?|remarques?"
    r"|doubled|time|place|rank|platz|average|mean|durchschnitt|moyenne",
}
ANY_ROLE = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in ROLES.items()), re.IGNORECASE)
NOTHING = ("", "-", "–", "—", "n/a", "na")


class Table(NamedTuple):
    """A heading and what follows it."""

    above: tuple[Row, ...]  # titles
    rows: tuple[Row, ...]
    players: dict[int, str]  # by column
    roles: dict[str, int]
    is_export: bool

    def cell(self, row: Row, role: str) -> str:
        return cell(row, self.roles[role]) if role in self.roles else ""


def cell(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def role_of(text: str) -> str | None:
    words = text[:60].rstrip(".:? ").replace("_", " ")
    found = ANY_ROLE.fullmatch(words)
    return found.lastgroup if found else None


def score_in(sheet: Sheet, text: str) -> int | float | None:
    """People mark a doubled round as 56* or as 28x2."""
    if len(text) < 4 and text.isdecimal():  # nearly every cell
        return int(text)
    if doubled := re.fullmatch(r"(\d{1,3}) ?[x×*] ?2", text, re.IGNORECASE):
        return 2 * int(doubled[1])
    return sheet.number(text.strip("*"))


def names_in(sheet: Sheet, row: Row) -> list[str]:
    """The names in a row, if it could be a heading."""
    if row.cells[: len(HEADINGS)] == HEADINGS:
        return list(row.cells[len(HEADINGS) :])
    texts = [text for text in row.cells if text.lower() not in NOTHING]
    names = [text for text in texts if not role_of(text)]
    if len(names) < 2 or role_of(texts[0]) in ("winner", "finisher", "other"):
        return []
    seat_numbers = role_of(texts[0]) == "round" and names == [str(seat + 1) for seat in range(len(names))]
    is_data = any(score_in(sheet, name) is not None or date_in(name) for name in names)
    return names if seat_numbers or not (is_data or all(name[0].isdigit() for name in names)) else []


def tables(sheet: Sheet, notes: list[str]) -> Iterator[Table]:
    """A heading is the last row of names before a row of scores."""
    rows = sheet.rows
    if any(row.cells[: len(SKIPBO_HEADINGS)] == SKIPBO_HEADINGS for row in rows):
        raise InputError("This is a sheet of Skip-Bo, and only Skyjo sheets can be read. Upload a backup instead.")
    starts: list[tuple[int, int]] = []  # where each table's titles begin, and where its heading is
    after_scores, candidate, known = 0, None, list[str]()
    for at, row in enumerate(rows):
        if names := names_in(sheet, row):
            # Further down, two stray words are a remark, unless they look like the table before.
            if not known or len(names) == len(known) or {*map(same_name, names)} & {*map(same_name, known)}:
                candidate = at
        elif sum(score_in(sheet, text) is not None for text in row.cells) >= 2:
            if candidate is not None:
                starts.append((after_scores, candidate))
                known = names_in(sheet, rows[candidate])
            elif not starts:
                continue
            after_scores, candidate = at + 1, None
        elif candidate is None and re.match(r"\W*\d{1,3}(\s|$)", " ".join(row.cells)):
            after_scores = at + 1  # a round with a score missing must not pass for the next table's title
    if not starts:
        raise InputError(
            "No scores were found. The sheet needs a row with the players' names across the top, "
            "and under it a row of scores for each round."
        )
    ends = [first for first, _ in starts[1:]] + [len(rows)]
    for (first, heading), end in zip(starts, ends):
        yield table(sheet, rows[first:heading], rows[heading], rows[heading + 1 : end], notes)


def table(sheet: Sheet, above: tuple[Row, ...], heading: Row, rows: tuple[Row, ...], notes: list[str]) -> Table:
    is_export = heading.cells[: len(HEADINGS)] == HEADINGS
    columns: dict[int, list[str]] = {}
    for row in rows:
        for column, text in enumerate(row.cells):
            if text.lower() not in NOTHING:
                columns.setdefault(column, []).append(text)
    players, roles = dict[int, str](), dict[str, int]()
    for column, texts in sorted(columns.items()):
        name = cell(heading, column)
        numbers = [number for text in texts if (number := score_in(sheet, text)) is not None]
        if is_export and column >= len(HEADINGS):
            players[column] = name
        elif role := role_of(name):
            roles.setdefault(role, column)
        elif not players and "round" not in roles and counts_rounds(numbers, named=bool(name)):
            roles["round"] = column
            if name:
                notes.append(f"The column {shown(name)} counts upwards, so it was read as the round.")
        elif not players and not numbers:
            roles.setdefault("date" if date_in(texts[0]) else "round", column)
        elif name and (numbers or any(text[0].isdigit() for text in texts)):
            players[column] = name
        elif not numbers or is_running_total(sheet, columns.get(column - 1, []), numbers):
            notes.append(f"The column {shown(name) if name else column + 1} holds no round scores, and was left out.")
        else:
            raise InputError(
                f"Column {column + 1} has numbers but no name in row {heading.number}. Name it, or delete it."
            )
    found = Table(above, rows, players, roles, is_export)
    numbered = all(re.fullmatch(rf"({ROUND}|r)? ?\d+", name, re.IGNORECASE) for name in players.values())
    if players and numbered and not is_export and role_of(cell(heading, min(columns))) != "round":
        raise InputError("The rounds run across this sheet. Turn it, so that the players are across the top.")
    if len(players) < 2:
        raise InputError(f"Row {heading.number} should name two or more players, each with a column of scores.")
    return found


def counts_rounds(numbers: Sequence[float], *, named: bool) -> bool:
    """1, 2, 3, perhaps starting again. Under what could be a name, it takes more than one number to tell."""
    rising = all(after == before + 1 or after == numbers[0] for before, after in pairwise(numbers))
    return rising and (numbers[:2] == [1, 2] if named else numbers[:1] in ([0], [1]))


def is_running_total(sheet: Sheet, beside: Sequence[str], numbers: Sequence[float]) -> bool:
    totals = list(accumulate(score_in(sheet, text) or 0 for text in beside))
    return numbers[-1] in totals or numbers[:2] == totals[:2]
