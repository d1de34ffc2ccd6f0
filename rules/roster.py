"""A DM's spreadsheet of characters, with its headers and figures as people write them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from rules import spreadsheet
from rules.errors import RuleError
from rules.names import fold, tidy, whole_number
from rules.sheet import (
    ABILITIES,
    ABILITY_NAMES,
    MAX_COINS,
    MAX_HP,
    Rating,
    Ratings,
    read_classes,
    read_score,
    read_skills,
)
from rules.spreadsheet import Reading

MAX_CHARACTERS = 200
MAX_ABOVE = 100  # Rows in which to find the header.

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
_OTHER_UNIT = re.compile(r"[(\[]\s*(?:[scep]p|mod|bonus|silver|copper|platinum|current)", re.IGNORECASE)
_TOTAL = re.compile(r"(?:\w+ )?totals?:?|sum:?", re.IGNORECASE)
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


@dataclass(frozen=True, slots=True)
class _Header:
    reading: Reading
    number: int
    cells: list[str]

    @property
    def columns(self) -> list[str | None]:
        """With no classes, levels say nothing that a sheet can hold."""
        found = [*map(_column, self.cells)]
        return [None if each == "level" and "class" not in found else each for each in found]


def read(data: bytes, aliases: Mapping[str, str], coin: str) -> Roster:
    if not (headers := [found for each in spreadsheet.readings(data) if (found := _header(each))]):
        raise RuleError("I find no header. One row must name the columns, with Name or Character among them.")
    # A workbook's first sheet with a header, or the separator under which a text names the most columns.
    header = headers[0] if headers[0].reading.sheet else max(headers, key=lambda each: sum(map(bool, each.columns)))
    _require_distinct(header.cells)
    ignored = [
        cell[:40] for cell, column in zip(header.cells, header.columns, strict=True) if fold(cell) and not column
    ]
    sheets = [f"all of the sheet “{each.reading.sheet}”" for each in headers[1:] if each.reading.sheet]
    return Roster(_entries(header, aliases, coin), (*ignored, *sheets))


def _header(reading: Reading) -> _Header | None:
    """A title that only says "Characters" gives way to a fuller header."""
    top = [_Header(reading, number, row) for number, row in enumerate(islice(reading.rows, MAX_ABOVE), 1)]
    named = [each for each in top if "name" in each.columns]
    if not (header := next((each for each in named if sum(map(bool, each.cells)) > 1), named[0] if named else None)):
        return None
    below = chain((each.cells for each in top[header.number :]), reading.rows)
    return _Header(Reading(reading.sheet, below), header.number, header.cells)


def _column(header: str) -> str | None:
    """What is in brackets, as in "Gold (carried)", is no part of the name, unless it changes the meaning."""
    return None if _OTHER_UNIT.search(header[:60]) else _COLUMNS.get(re.sub(r"[(\[].*|[\W_]", "", fold(header[:60])))


def _require_distinct(header: Sequence[str]) -> None:
    seen: dict[str, str] = {}
    for cell in header:
        if (column := _column(cell)) in seen:
            raise RuleError(f"“{seen[column]}” and “{cell}” both read as the {column} column. Rename one of them.")
        if column:
            seen[column] = cell


def _entries(header: _Header, aliases: Mapping[str, str], coin: str) -> tuple[Entry, ...]:
    columns, entries = header.columns, dict[str, Entry]()
    for number, row in enumerate(header.reading.rows, header.number + 1):
        given = {
            column: cell for column, cell in zip(columns, row, strict=False) if column and fold(cell) not in _BLANKS
        }
        if not given or row == header.cells or _TOTAL.fullmatch(given.get("name", "")):
            continue
        try:
            if any(row[len(columns) :]):
                raise RuleError("It has more cells than the header. A figure such as 1,200 needs quotes in a CSV.")
            if _column(given.get("name", "")) == "name":
                raise RuleError("It is a second header, unlike the first. Keep to one table.")
            entry = _entry(given, aliases, coin)
            if entries.setdefault(fold(entry.name), entry) != entry:
                raise RuleError(f"{entry.name} is there twice.")
        except RuleError as error:
            raise RuleError(f"Row {number}: {error}") from None
    if not 1 <= len(entries) <= MAX_CHARACTERS:
        raise RuleError(f"A roster has from 1 to {MAX_CHARACTERS} characters under its header.")
    return (*entries.values(),)


def _entry(given: Mapping[str, str], aliases: Mapping[str, str], coin: str) -> Entry:
    return Entry(
        tidy(given.get("name", ""), "A name"),
        " ".join(given.get("player", "").split())[:60],
        _classes(given.get("class", ""), _whole(given.get("level", "")), aliases),
        _gold(given["gold"], coin) if "gold" in given else None,
        tuple(_score(name, given[name]) for name in ABILITIES if name in given),
        read_skills(given["skills"]) if "skills" in given else (),
        whole_number(_whole(given["hp"]), "Hit points", 1, MAX_HP) if "hp" in given else None,
        tidy(given["race"], "A race") if "race" in given else None,
    )


def _classes(typed: str, level: str, aliases: Mapping[str, str]) -> Ratings | None:
    if not typed:
        if level:
            raise RuleError("A level needs its class.")
        return None
    levels = re.findall("[0-9]+", level) if re.fullmatch("[0-9]{1,3}(?:[ /,+]+[0-9]{1,3})*", level) else []
    if fold(typed) == "none" or re.search("[0-9]", typed):
        classes = read_classes(typed, aliases)
        own = [each.value for each in classes] or [0]
        if level and [*map(int, levels)] not in (own, [max(own)], [sum(own)]):
            raise RuleError(f"“{typed[:30]}” does not agree with the level “{level[:20]}”.")
        return classes
    if not levels:
        raise RuleError(f"“{typed[:30]}” needs its level as a number{f', not “{level[:20]}”' if level else ''}.")
    return read_classes(f"{typed} {'/'.join(levels if levels[1:] else levels * (typed.count('/') + 1))}", aliases)


def _gold(typed: str, coin: str) -> int:
    if (unit := fold(re.sub(r"[\d\W]", "", typed))) not in ("", fold(coin), "g", "gp", "gold", "coins"):
        raise RuleError(f"Gold must be a whole number of {coin}, with no “{unit[:20]}”.")
    return whole_number(_whole(typed), "Gold", 0, MAX_COINS)


def _score(ability: str, typed: str) -> Rating:
    """Neither a modifier after it nor an exceptional strength is part of it."""
    if typed.startswith("+"):
        raise RuleError(f"{ability} must be a score, not a modifier such as “{typed[:5]}”.")
    return read_score(ability, re.split("[(/]", _whole(typed))[0])


def _whole(figure: str) -> str:
    """Without the zeros that a cell's format adds. Three after a point could be thousands, and stay."""
    return re.sub(r"(?<=[0-9])[.,]00?(?![0-9])", "", figure)
