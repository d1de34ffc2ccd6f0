"""A DM's spreadsheet of characters, with its headers and figures as people write them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rules import spreadsheet
from rules.errors import RuleError
from rules.names import fold, tidy, whole_number
from rules.sheet import ABILITIES, ABILITY_NAMES, MAX_COINS, MAX_HP, Ratings, read_classes, read_score, read_skills
from rules.spreadsheet import Cells

MAX_CHARACTERS = 200

_SPELLINGS = {
    "name": "name names character characters charactername char charname pc pcname",
    "player": "player players playername playedby owner discord discordname discordid",
    "class": "class classes classlevel classandlevel characterclass",
    "level": "level levels lvl lv lev",
    "gold": "gold gp coins money purse goldpieces cn wealth",
    "hp": "hp maxhp hpmax hitpoints",
    "race": "race ancestry",
    "skills": "skills",
} | {short: f"{short.lower()} {long}" for short, long in zip(ABILITIES, ABILITY_NAMES, strict=True)}
_COLUMNS = {spelling: column for column, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_BLANKS = ("", "-", "–", "—", "?", "n/a", "na", "null")


@dataclass(frozen=True, slots=True)
class Entry:
    """None, or nothing, leaves that part of a sheet as it is."""

    name: str
    player: str
    classes: Ratings | None
    gold: int | None
    abilities: Ratings
    skills: Ratings
    hp: int | None
    race: str | None


@dataclass(frozen=True, slots=True)
class Roster:
    entries: tuple[Entry, ...]
    ignored: tuple[str, ...]  # Headers.


def read(data: bytes, aliases: Mapping[str, str]) -> Roster:
    """The header is the row, in any sheet and under any separator, that names the most columns."""
    headers = [
        (cells, at)
        for cells in spreadsheet.readings(data)
        for at, row in enumerate(cells)
        if "name" in map(_column, row)
    ]
    if not headers:
        raise RuleError("I find no header. One row must name the columns, with Name or Character among them.")
    cells, at = max(headers, key=lambda each: sum(bool(_column(cell)) for cell in each[0][each[1]]))
    header = cells[at]
    _require_distinct(header)
    return Roster(
        _entries(cells, at, aliases),
        tuple(tidy(cell[:40], "A header") for cell in header if fold(cell) and not _column(cell)),
    )


def _column(header: str) -> str | None:
    """A unit in brackets, as in "Gold (gp)", is no part of the name."""
    return _COLUMNS.get(re.sub(r"[(\[].*|[\W_]", "", fold(header[:60])))


def _require_distinct(header: Sequence[str]) -> None:
    seen: dict[str, str] = {}
    for cell in header:
        if (column := _column(cell)) in seen:
            raise RuleError(f"“{seen[column]}” and “{cell}” both read as the {column} column. Rename one of them.")
        if column:
            seen[column] = cell


def _entries(cells: Cells, at: int, aliases: Mapping[str, str]) -> tuple[Entry, ...]:
    header, entries = cells[at], dict[str, Entry]()
    for number, row in enumerate(cells[at + 1 :], at + 2):
        given = {
            column: cell
            for name, cell in zip(header, row, strict=False)
            if (column := _column(name)) and fold(cell) not in _BLANKS
        }
        is_total = fold(given.get("name", "")).rstrip(":") in ("total", "totals", "sum", "grandtotal")
        if not given or row == header or is_total:
            continue
        try:
            if any(row[len(header) :]):
                raise RuleError("It has more cells than the header. A figure such as 1,200 needs quotes in a CSV.")
            entry = _entry(given, aliases)
            if entries.setdefault(fold(entry.name), entry) != entry:
                raise RuleError(f"{entry.name} is there twice.")
        except RuleError as error:
            raise RuleError(f"Row {number}: {error}") from None
    if not 1 <= len(entries) <= MAX_CHARACTERS:
        raise RuleError(f"A roster has from 1 to {MAX_CHARACTERS} characters under its header.")
    return (*entries.values(),)


def _entry(given: Mapping[str, str], aliases: Mapping[str, str]) -> Entry:
    if "level" in given and "class" not in given:
        raise RuleError("A level needs its class.")
    classes = given.get("class", "")
    if classes and fold(classes) != "none" and not re.search("[0-9]", classes):
        if not re.fullmatch("[0-9]+(?:[ /,+]+[0-9]+)*", level := _whole(given.get("level", ""))):
            raise RuleError(f"“{classes[:30]}” needs its level as a number{f', not “{level[:20]}”' if level else ''}.")
        classes += f" {level}"
    return Entry(
        tidy(given.get("name", ""), "A name"),
        " ".join(given.get("player", "").split())[:60],
        read_classes(classes, aliases) if classes else None,
        whole_number(_whole(given["gold"]), "Gold", 0, MAX_COINS) if "gold" in given else None,
        tuple(read_score(name, _whole(given[name]).partition("(")[0]) for name in ABILITIES if name in given),
        read_skills(given["skills"]) if "skills" in given else (),
        whole_number(_whole(given["hp"]), "Hit points", 1, MAX_HP) if "hp" in given else None,
        tidy(given["race"], "A race") if "race" in given else None,
    )


def _whole(figure: str) -> str:
    """Without the zeros that a cell's format adds. Three after a point could be thousands, and stay."""
    return re.sub(r"(?<=[0-9])[.,]00?(?![0-9])", "", figure)
