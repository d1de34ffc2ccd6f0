"""A DM's own table of troubles, read from lines as people paste them."""

import re

from rules.errors import RuleError
from rules.names import MAX_NAME, fold, tidy
from rules.ruleset import Effect, Trouble, Troubles

MAX_ROWS = 100
MAX_TEXT = 1000

_NUMBER = re.compile(r"([0-9]{1,3})(?: ?[-–] ?([0-9]{1,3}))?(?:[.):](?![0-9])| *[\t|]| [-–—]| |$)")
_TAG = re.compile(r"\[([^\[\]]*)\](?!\()")
_AFTER_NAME = re.compile(r"[:.!?](?:\s|$)|\t|\s[-–—|]\s")
_EDGES = " \t\ufeff\xa0|•*-–—"


def read(pasted: str, usual: Troubles) -> Troubles:
    """Each line is "Name: what happens [effect]". With no effect it is a hook, unless its name is an effect's."""
    effects = {fold(each): each for each in Effect} | {fold(row.name): row.effect for row in usual}
    lines = [line for typed in pasted.splitlines() if fold(line := typed.replace("**", "").strip(_EDGES))]
    rows = [row for line, sides in _weighted(lines) for row in [_row(line, effects)] * sides]
    if not 1 <= len(rows) <= MAX_ROWS:
        raise RuleError(f"A table has from 1 to {MAX_ROWS} rows, and this one has {len(rows)}.")
    return tuple(rows)


def spell(table: Troubles) -> str:
    """A table written so that it reads back as itself."""
    return "\n".join(f"{number}. {row.name}: {row.text} [{row.effect}]" for number, row in enumerate(table, 1))


def _weighted(lines: list[str]) -> list[tuple[str, int]]:
    """Each row, and how many sides of the die it takes. In a numbered table, what is above row 1 is a heading."""
    numbers = [_NUMBER.match(line) for line in lines]
    if 2 * sum(map(bool, numbers)) < len(lines) and not (numbers[0] and int(numbers[0][1]) == 1):
        return [(line, 1) for line in lines]
    rows, last = list[tuple[str, int]](), 0
    for line, found in zip(lines, numbers, strict=True):
        if not found and not rows:
            continue
        # A d100 table ends in 00.
        first, end = (int(found[1]) or 100, int(found[2] or found[1]) or 100) if found else (0, 0)
        if not found or first != last + 1 or end < first:
            raise RuleError(f"Row {last + 1} should come next, not “{line[:30]}”. Number every row from 1, or none.")
        rows.append((line[found.end() :], end - last))
        last = end
    return rows


def _row(line: str, effects: dict[str, Effect]) -> Trouble:
    tags, line = _TAG.findall(line), _TAG.sub("", line).strip(_EDGES)
    *cells, last = re.split(r"\t|\s\|\s", line)
    if cells and not tags and fold(last) in effects:  # A spreadsheet's last column.
        tags, line = [last], "\t".join(cells)
    if len(tags) > 1 or (tags and fold(tags[0]) not in effects):
        raise RuleError(f"“{line[:30]}” has [{'] ['.join(tags)[:40]}]. Give one effect: {', '.join(Effect)}.")
    name, *rest = _AFTER_NAME.split(line, maxsplit=1)
    text = "".join(rest).strip(_EDGES)
    if len(name) > MAX_NAME:
        name, text = name[: MAX_NAME - 1].rsplit(" ", 1)[0] + "…", line
    name = tidy(name, "A trouble's name")
    text = tidy(text, f"The text of “{name}”", MAX_TEXT) if fold(text) else ""
    return Trouble(name, text, effects.get(fold(tags[0] if tags else name), Effect.HOOK))
