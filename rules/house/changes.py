"""House rules are kept as the JSON of all that differs from the default ruleset."""

import json
import tomllib
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import Any

from pydantic import ValidationError
lazy import tomlkit

from rules.errors import RuleError
from rules.house.bounds import vet
from rules.ruleset import Ruleset, default_ruleset, default_text

MAX_BYTES = 200_000
MAX_LINE = 4000
MAX_DEPTH = 8

type Table = dict[str, Any]

_BY_CLASS = ("levels_per_point", "wage_by_class")
_OPEN = (*_BY_CLASS, "class_aliases", "skills", "race")  # Any name can be a key in these.


@lru_cache(maxsize=256)
def ruleset(house: str) -> Ruleset:
    return Ruleset.model_validate(_whole(house)) if house else default_ruleset()


def amended(house: str, toml: str) -> str:
    """The house rules, with a file's on top."""
    if any(len(line) > MAX_LINE for line in toml.splitlines()):
        raise RuleError(f"A line can have {MAX_LINE:,} characters at most.")
    try:
        given = tomllib.loads("\n".join(toml.lstrip("\ufeff").splitlines()))
    except tomllib.TOMLDecodeError as error:
        raise RuleError(f"That is not valid TOML. {error}. Quotes must be straight ones.") from None
    except RecursionError:
        raise RuleError(f"Tables and lists nest {MAX_DEPTH} deep at most.") from None
    return _checked(_merged(_whole(house), given, ""))


def vetted(house: str) -> str:
    """For house rules that come from outside."""
    try:
        return _checked(_whole(house))
    except ValueError, AttributeError, RecursionError:
        raise RuleError("The house rules cannot be read.") from None


def differences(before: str, after: str) -> list[tuple[str, Any, Any]]:
    """Each key that changes, with its old value (if any) and its new one (if any)."""
    old, new = (dict(_leaves(_whole(each), "")) for each in (before, after))
    return [(key, old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)]


def as_toml(house: str) -> str:
    """The whole ruleset, with the default's comments."""

    def write(table: Any, changes: Table) -> None:
        for key, value in changes.items():
            if not isinstance(value, dict) or key not in table:
                table[key] = value
            elif not _is_whole(key, value):
                write(table[key], value)
            else:
                for gone in table[key].keys() - value.keys():
                    del table[key][gone]
                for name, row in value.items():
                    table[key][name] = tomlkit.item(row, _parent=tomlkit.inline_table())

    document = tomlkit.parse(default_text())
    write(document, json.loads(house or "{}"))
    return tomlkit.dumps(document)


@cache
def _default() -> Table:
    return tomllib.loads(default_text())


def _whole(house: str) -> Table:
    return _merged(_default(), json.loads(house or "{}"), "")


def _checked(whole: Table) -> str:
    try:
        vet(Ruleset.model_validate(whole))
    except ValidationError as errors:
        error = errors.errors(include_input=False)[0]
        key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in error["loc"])
        raise RuleError(f"{key[:100]}: {error['msg'].removeprefix('Value error, ').rstrip('.')}.") from None
    return json.dumps(changes, default=str) if (changes := _changed(_default(), whole)) else ""


def _merged(base: Table, changes: Table, path: str) -> Table:
    result = dict(base)
    for key, value in changes.items():
        old, where = base.get(key), f"{path}{key}"
        if old is None and not (path.endswith("rows.") and key.isdecimal()):
            nearest = get_close_matches(key.lower().replace(" ", "_"), base, 1, 0)
            raise RuleError(f"{where[:100]}: there is no such key. The nearest is {path}{nearest[0]}.")
        _require_shallow(value, where, path.count("."))
        if not isinstance(old, dict) or not isinstance(value, dict):
            result[key] = value
        elif key in _OPEN:
            result[key] = _by_name(key, value)
        elif _is_whole(key, old):
            result[key] = _gapless(old, value, where)
        else:
            result[key] = _merged(old, value, f"{where}.")
    return result


def _is_whole(key: str, table: Table) -> bool:
    """Whether an upload replaces a table, as it does a list, instead of changing it key by key."""
    return key in _OPEN or (key != "rows" and all(map(str.isdecimal, table)))


def _by_name(key: str, table: Table) -> Table:
    """Classes and races are looked up in lower case."""
    aliases = _default()["class_aliases"] if key in _BY_CLASS else {}
    return table if key == "skills" else {aliases.get(name.lower(), name.lower()): each for name, each in table.items()}


def _gapless(old: Table, new: Table, where: str) -> Table:
    if not new or not all(each.isdecimal() and len(each) < 7 for each in new):
        raise RuleError(f"{where}: each key is the number at which a band starts, as in {{ 1 = 10, 26 = 50 }}.")
    if (start := min(map(int, new))) > (first := min(map(int, old))):
        raise RuleError(f"{where}: there is a gap, from {first} to {start - 1}. Give the whole table.")
    return new


def _require_shallow(value: Any, where: str, depth: int) -> None:
    if depth > MAX_DEPTH:
        raise RuleError(f"{where[:100]}: tables and lists nest {MAX_DEPTH} deep at most.")
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _require_shallow(part, where, depth + 1)


def _changed(base: Table, whole: Table) -> Table:
    def part(key: str, new: Any) -> Any:
        old = base.get(key)
        return _changed(old, new) if isinstance(old, dict) and not _is_whole(key, old) else new

    return {key: part(key, value) for key, value in whole.items() if base.get(key) != value}


def _leaves(value: Any, key: str) -> Iterator[tuple[str, Any]]:
    rows = isinstance(value, list) and any(isinstance(each, dict) for each in value)
    if not rows and not isinstance(value, dict):
        yield key, value
        return
    for name, part in enumerate(value, 1) if rows else value.items():
        yield from _leaves(part, f"{key}.{name}".lstrip("."))
