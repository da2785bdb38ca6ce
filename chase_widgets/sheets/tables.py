"""Rows of cells, from a workbook or from delimited text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from ..core.errors import ChaseError
from .cells import text

MAX_CELLS = 100_000  # empty ones too
MAX_UNPACKED = 10_000_000  # bytes
_EXCEL_ROWS = 1_048_576

Table = dict[int, list[str]]  # the rows that hold something, by their number


def _table(rows: Iterable[Iterable[object]]) -> Table:
    table, seen = {}, 0
    for number, row in enumerate(rows, 1):
        cells = [text(cell) for cell in row]
        if (seen := seen + len(cells)) > MAX_CELLS:
            raise ChaseError(f"A roster has at most {MAX_CELLS:,} cells. Copy it to a new file.")
        if any(cells):
            table[number] = cells
    return table


def delimited(written: str) -> Iterator[Table]:
    """The text under each separator that it holds. Its headings will tell which is right."""
    for separator in filter(written.__contains__, ",;\t|"):
        lines = io.StringIO(written, newline="")
        try:
            yield _table(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise ChaseError(f"It cannot be read as CSV: {error}. Check its quotes.") from None


def workbook(data: bytes) -> dict[str, Table]:
    """Each visible worksheet, by its title."""
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise ChaseError(
                    f"It unpacks to over {MAX_UNPACKED // 10**6} MB, which is the limit. "
                    "Copy the roster to a new workbook."
                )
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it drops
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {text(sheet.title): _table(_rows(sheet)) for sheet in shown}
    except ChaseError:
        raise
    except Exception:  # openpyxl has no error of its own: a damaged part may raise anything
        raise ChaseError("It is not a readable workbook. Save it again as xlsx or CSV.") from None


def _rows(sheet: Any) -> Iterator[list[object]]:
    sheet.reset_dimensions()  # some programs write wrong ones, which would cut rows off
    for row in islice(sheet.iter_rows(), _EXCEL_ROWS):
        yield [_shown(cell) for cell in row]


def _shown(cell: Any) -> object:
    """Typing 45% stores 0.45."""
    percent = isinstance(cell.value, int | float) and "%" in cell.number_format
    scaled = percent and '"%"' not in cell.number_format and "\\%" not in cell.number_format
    return round(cell.value * 100, 6) if scaled else cell.value
