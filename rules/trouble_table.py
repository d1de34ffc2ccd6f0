"""A DM's own table of troubles, read from lines as people paste them."""

import re
from dataclasses import dataclass

from rules.errors import RuleError
from rules.names import MAX_NAME, fold, tidy
from rules.ruleset import Effect, Trouble, Troubles
from rules.trouble_cells import as_lines

MAX_ROWS = 100
MAX_TEXT = 1000

_EDGES = " \t\ufeff\xa0|•*-–—"
_NUMBER = re.compile(
    r"\(?([0-9]{1,3})(?: ?[-–—] ?([0-9]{1,3}))?\+?"  # 3, (3), 1-3 or 6+
    r"(?:(?P<mark>[.):,;](?![0-9])| [-–—])| |$)"
)
_RULER = re.compile(r"[\s|:=_\[\]-]*")
_HEADING = re.compile(r"#.*|[^:]*:|(?:.*\W)?[0-9]?d[0-9]+\)?", re.IGNORECASE)
_TAG = re.compile(r"\[([^\[\]]*)\](?!\()")
_AFTER_NAME = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)[:.!?](?:\s|$)|\s[-–—]\s")


@dataclass(slots=True)
class _Line:
    words: str
    sides: int = 1


def read(pasted: str, usual: Troubles) -> Troubles:
    """Each line is "Name: what happens [effect]". With no effect it is a hook, unless its name is an effect's."""
    effects = {fold(each): each for each in Effect} | {fold(row.name): row.effect for row in usual}
    lines = [typed.replace("**", "").strip(_EDGES) for typed in as_lines(pasted, effects)]
    lines = [line for line in lines if fold(line) and not _RULER.fullmatch(line)]
    rows = [row for line in _weighted(lines) for row in [_row(line.words, effects)] * line.sides]
    if not 1 <= len(rows) <= MAX_ROWS:
        raise RuleError(f"A table has from 1 to {MAX_ROWS} rows, and this one has {len(rows)}.")
    return tuple(rows)


def spell(table: Troubles) -> str:
    """A table written so that it reads back as itself."""
    return "\n".join(f"{number}. {row.name}: {row.text} [{row.effect}]" for number, row in enumerate(table, 1))


def _weighted(lines: list[str]) -> list[_Line]:
    """In a numbered table, what is above row 1 is a heading, and a line with no number carries on the row before."""
    numbers = [_NUMBER.match(line) for line in lines]
    if not any(found and (found["mark"] or found[2]) for found in numbers) and 2 * sum(map(bool, numbers)) < len(lines):
        while lines[1:] and _HEADING.fullmatch(lines[0]):
            lines = lines[1:]
        return [*map(_Line, lines)]
    rows, last = list[_Line](), 0
    for line, found in zip(lines, numbers, strict=True):
        if found:
            first, end = _face(found[1]), _face(found[2] or found[1])
            if first != last + 1 or end < first:
                raise RuleError(
                    f"Row {last + 1} should come next, not “{line[:30]}”. One die is rolled, so number the rows "
                    "from 1, or not at all. A range such as 2-4 makes a row likelier."
                )
            rows.append(_Line(line[found.end() :], end - last))
            last = end
        elif rows:
            wrapped = line[0].islower() or _AFTER_NAME.search(rows[-1].words.strip(_EDGES))
            rows[-1].words += f"{' ' if wrapped or not fold(rows[-1].words) else ': '}{line}"
    return rows


def _face(digits: str) -> int:
    """A d10 ends in 0, and a d100 in 00."""
    return int(digits) or 10 ** min(len(digits), 2)


def _row(line: str, effects: dict[str, Effect]) -> Trouble:
    tags, line = _TAG.findall(line), _TAG.sub("", line).strip(_EDGES)
    if len(tags) > 1 or (tags and fold(tags[0]) not in effects):
        raise RuleError(f"“{line[:30]}” has [{'] ['.join(tags)[:40]}]. Give one effect: {', '.join(Effect)}.")
    name, *rest = _AFTER_NAME.split(line, maxsplit=1)
    text = "".join(rest).strip(_EDGES)
    if len(name) > MAX_NAME:
        name, text = name[: MAX_NAME - 1].rsplit(" ", 1)[0] + "…", line
    name = tidy(name, "A trouble's name")
    text = tidy(text, f"The text of “{name}”", MAX_TEXT) if fold(text) else ""
    return Trouble(name, text, effects.get(fold(tags[0] if tags else name), Effect.HOOK))
