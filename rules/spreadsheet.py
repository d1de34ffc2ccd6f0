"""The cells of a CSV or xlsx file, and cells that stay text in one."""

import csv
from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from itertools import islice

from rules import files
from rules.errors import RuleError

MAX_BYTES = 2_000_000
MAX_UNPACKED = 20_000_000
MAX_ROWS = 5000  # Empty ones too.
MAX_COLUMNS = 100
MAX_SHEETS = 20

Cells = list[list[str]]

_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def readings(data: bytes) -> Iterator[Cells]:
    """Each sheet of a workbook, or a text as each separator would split it. The caller knows its own header."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise RuleError("That is an old Excel file, or one with a password. Save it as xlsx or CSV.")
    if data.startswith(b"PK"):
        yield from _sheets(data)
        return
    text = files.as_text(data).lstrip("\ufeff")
    for separator in ",;\t|":
        try:
            rows = csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
            yield _bounded([*islice(rows, MAX_ROWS + 1)])
        except csv.Error as error:
            raise RuleError(f"That is not a CSV file: {error}.") from None


def as_cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula."""
    return (
        f"'{value}"
        if isinstance(value, str) and (value.startswith(_FORMULA) or value.lstrip().startswith(_FORMULA))
        else value
    )


def _sheets(data: bytes) -> list[Cells]:
    from openpyxl import load_workbook  # Loaded on first use, to keep an idle bot small.

    files.as_zip(data, MAX_UNPACKED, "an xlsx file")
    try:
        book = load_workbook(BytesIO(data), read_only=True, data_only=True)
        sheets = [
            [_texts(row) for row in sheet.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS + 1, values_only=True)]
            for sheet in book.worksheets[:MAX_SHEETS]
            if sheet.sheet_state == "visible"
        ]
    except Exception:  # openpyxl raises whatever its parsers do.
        raise RuleError("That is not an xlsx file that I can read. Save it as xlsx or CSV.") from None
    return [*map(_bounded, sheets)]


def _texts(row: Sequence[object]) -> list[str]:
    return [] if row.count(None) == len(row) else ["" if cell is None else str(cell) for cell in row]


def _bounded(rows: Cells) -> Cells:
    if any(any(row) for row in rows[MAX_ROWS:]) or any(any(row[MAX_COLUMNS:]) for row in rows):
        raise RuleError(f"A sheet can have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns at most.")
    return [
        [cell.strip()[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell.strip() for cell in row]
        for row in rows
    ]
