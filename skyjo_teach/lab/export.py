"""Results as a CSV file or a pandas DataFrame."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.saving import FilePath, write_whole
from .estimates import blocks

Columns = dict[str, Sequence[Any] | NDArray[Any]]


class Exportable:
    def _columns(self) -> Columns:
        raise NotImplementedError

    def to_csv(self, path: FilePath) -> None:
        """Write a heading and the rows, in UTF-8 with the mark that Excel needs to read it as such."""
        write_whole(path, csv_pieces(self._columns()))

    def to_pandas(self) -> Any:
        """The same table as a DataFrame."""
        try:
            import pandas
        except ImportError:
            raise ImportError("to_pandas needs pandas. Install it with: pip install pandas") from None
        return pandas.DataFrame(self._columns())


def csv_pieces(columns: Columns) -> Iterator[bytes]:
    yield as_csv([columns]).encode("utf-8-sig")
    for block in blocks(len(next(iter(columns.values())))):
        parts = [column[block] for column in columns.values()]
        yield as_csv(
            zip(*(part.tolist() if isinstance(part, np.ndarray) else map(as_text, part) for part in parts))
        ).encode()


def as_csv(rows: Iterable[Iterable[Any]]) -> str:
    text = io.StringIO()
    # Text is quoted, so that a semicolon in a name cannot start a cell where that is the separator.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()


def as_text(cell: Any) -> Any:
    """A leading apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
