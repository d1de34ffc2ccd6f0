"""The cells of a CSV or xlsx file, and cells that stay text in one."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO, StringIO

lazy from openpyxl import load_workbook

from rules import files
from rules.errors import RuleError

MAX_BYTES = 2_000_000
MAX_UNPACKED = 5_000_000
MAX_ROWS = 5000  # Empty ones too.
MAX_COLUMNS = 100
MAX_SHEETS = 20

_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


@dataclass(frozen=True, slots=True)
class Reading:
    """One sheet of a workbook, or a text as one separator would split it. `rows` reads as it goes."""

    sheet: str
    rows: Iterator[list[str]]


def readings(data: bytes) -> list[Reading]:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise RuleError("That is an old Excel file, or one with a password. Save it as xlsx or CSV.")
    if data.startswith(b"PK"):
        return _sheets(data)
    text = files.as_text(data).lstrip("\ufeff")
    return [Reading("", _cells(_split(text, separator))) for separator in ",;\t|"]


def as_cell(value: object) -> object:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula."""
    return (
        f"'{value}"
        if isinstance(value, str) and (value.startswith(_FORMULA) or value.lstrip().startswith(_FORMULA))
        else value
    )


def _split(text: str, separator: str) -> Iterator[Sequence[object]]:
    for row in csv.reader(StringIO(text, newline=""), delimiter=separator, skipinitialspace=True):
        # A quote that is never closed takes in the rows after it.
        if text.count('"') % 2 and any("\n" in cell.rstrip() for cell in row):
            raise RuleError(f"A quote is never closed, in the row that starts “{row[0][:30]}”.")
        yield row


def _sheets(data: bytes) -> list[Reading]:
    files.as_zip(data, MAX_UNPACKED, "an xlsx file")
    with _parsing():
        sheets = load_workbook(BytesIO(data), read_only=True, data_only=True).worksheets[:MAX_SHEETS]
    return [
        Reading(each.title, _cells(each.iter_rows(max_row=MAX_ROWS + 1, max_col=MAX_COLUMNS + 1, values_only=True)))
        for each in sheets
        if each.sheet_state == "visible"
    ]


def _cells(rows: Iterable[Sequence[object]]) -> Iterator[list[str]]:
    with _parsing():
        for number, row in enumerate(rows, 1):
            cells = ["" if cell is None else str(cell).strip() for cell in row]
            if any(cells[MAX_COLUMNS:]) or (number > MAX_ROWS and any(cells)):
                raise RuleError(f"A sheet can have {MAX_ROWS:,} rows and {MAX_COLUMNS} columns at most.")
            yield [cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA) else cell for cell in cells]


@contextmanager
def _parsing() -> Iterator[None]:
    try:
        yield
    except RuleError:
        raise
    except Exception:  # openpyxl raises whatever its parsers do.
        raise RuleError("That is not a spreadsheet that I can read. Save it as xlsx or CSV.") from None
