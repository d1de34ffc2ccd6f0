"""A table of troubles that was pasted as cells, turned into the lines that a person would type."""

import csv
import re
from collections.abc import Container

from rules.names import fold

_HEADERS = {
    "name": ("name", "trouble", "result", "title"),
    "text": ("text", "description", "whathappens"),
    "effect": ("effect",),
}
_FACES = re.compile(r"([0-9]{1,3}(?: ?[-–—] ?[0-9]{1,3})?)(?:\+|\.0*)?")


def as_lines(pasted: str, effects: Container[str]) -> list[str]:
    """Text that is not in cells comes back as it is. Commas and semicolons part cells only under a header."""
    lines = [line for line in pasted.splitlines(keepends=True) if fold(line)]
    for delimiter in "\t|;,":
        rows = [[" ".join(cell.split()) for cell in row] for row in csv.reader(lines, delimiter=delimiter)]
        headers = [(at, columns) for at, row in enumerate(rows) if len(columns := _columns(row)) > 1]
        if headers:
            at, columns = headers[0]
            return [_under_header(row, columns) for row in rows[at + 1 :]]
        if delimiter in "\t|" and 2 * sum(len([*filter(None, row)]) > 1 for row in rows) >= len(rows):
            return [_by_look(row, effects) for row in rows]
    return pasted.splitlines()


def _columns(row: list[str]) -> dict[str, int]:
    return {part: at for at, cell in enumerate(row) for part, names in _HEADERS.items() if fold(cell) in names}


def _under_header(row: list[str], columns: dict[str, int]) -> str:
    name, text, effect = (row[at] if (at := columns.get(part, len(row))) < len(row) else "" for part in _HEADERS)
    return _line([cell for at, cell in enumerate(row) if at not in columns.values()], [name, text], effect)


def _by_look(row: list[str], effects: Container[str]) -> str:
    words = [cell for cell in row if cell and not _FACES.fullmatch(cell)]
    effect = words.pop() if words[1:] and fold(words[-1]) in effects else ""
    return _line(row, words, effect)


def _line(others: list[str], words: list[str], effect: str) -> str:
    faces = next((f"{found[1]}. " for cell in others if (found := _FACES.fullmatch(cell))), "")
    return f"{faces}{': '.join(filter(None, words))}{f' [{effect}]' if effect else ''}"
