"""What a ruleset must hold beyond its shape, so that every rule can be run on it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, is_dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from rules.contract.tables import ContractRule
from rules.dice import Formula
from rules.dice.spread import spread
from rules.errors import RuleError
from rules.ruleset import RollRule, Ruleset
from rules.schema import Rule
from rules.sheet import ABILITIES

MAX_ROWS = 100
MAX_TEXT = 300
MIN_NAMES = 1000  # So that no board has one twice.

# By the end of a key, the first that fits. For dice, it is the range of their totals.
_RANGES = {
    r"^(week|month)": (1, 366),
    r"^rumors\.(good|mixed)|\.gems|\.points|^search\.(victories|attempts|voids)": (1, 10),
    r"\.(months|weeks)|\.(top_level|hours_to_act)": (1, 720),
    r"\.people_per_die": (500, 1_000_000),
    r"^(search|contract\.board)\.die": (4, 100),
    r"\.board\.level": (0, 99),
    r"\.(wound|beaten_to|carry_over|trace|revenge)": (0, 100),
    r"\.(price|expense|bribe|value|damage)|\.(fee|chance)\.rows\..*|\.gem_values\..*": (0, 1_000_000),
    r"_ticks|\.(cap|xp_per_level|chance_per_level|release_per_week)|^tiers\..*|\.(combat|difficulty)\..*": (
        0,
        1_000_000,
    ),
    r"": (-1_000_000, 1_000_000),
}


def vet(rules: Ruleset) -> None:
    for key, value in _walk("", rules):
        if fault := _fault(key, value):
            raise RuleError(f"{key}: {fault}")
    for key, fault in _mismatches(rules):
        raise RuleError(f"{key}: {fault}")


def _walk(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    yield key, value
    if isinstance(value, Formula):
        return
    parts = (
        dict(value)
        if isinstance(value, Rule)
        else asdict(value)
        if is_dataclass(value) and not isinstance(value, type)
        else value
    )
    pairs = parts.items() if isinstance(parts, Mapping) else enumerate(parts, 1) if isinstance(parts, tuple) else ()
    for name, part in pairs:
        yield from _walk(f"{key}.{name}".lstrip("."), part)


def _fault(key: str, value: Any) -> str | None:
    if isinstance(value, tuple | dict) and not 1 <= len(value) <= MAX_ROWS:
        return f"a table has from 1 to {MAX_ROWS} rows."
    if isinstance(value, RollRule) and value.middle > value.high:
        return "middle cannot be more than high."
    if isinstance(value, str):
        most = MAX_TEXT if key.endswith(".text") else 40
        if key.endswith(".ability") and value not in ABILITIES:
            return f"use one of {', '.join(ABILITIES)}."
        return None if value.strip() and len(value) <= most else f"give from 1 to {most} characters."
    return _out_of_range(key, value) if isinstance(value, Formula | int | Fraction) else None


def _out_of_range(key: str, value: Formula | int | Fraction) -> str | None:
    low, high = next(bounds for pattern, bounds in _RANGES.items() if re.search(f"(?:{pattern})$", key))
    try:
        totals: list[int | Fraction] = [*spread(value).ways] if isinstance(value, Formula) else [value]
    except RuleError as error:
        return str(error)
    return None if low <= totals[0] and totals[-1] <= high else f"it must stay from {low:,} to {high:,}."


def _contract_mismatches(contract: ContractRule) -> Iterator[tuple[str, str]]:
    for name, grid in (("chance", contract.chance), ("fee", contract.fee)):
        if any(before >= after for before, after in pairwise(grid.columns)):
            yield f"contract.{name}.columns", "they must rise."
        for level, row in grid.rows.items():
            if len(row) != len(grid.columns):
                yield f"contract.{name}.rows.{level}", f"it has {len(row)} figures, for {len(grid.columns)} columns."
    whole: dict[str, Mapping[int, Any]] = {
        "chance.rows": contract.chance.rows,
        "fee.rows": contract.fee.rows,
        "failure.rows": contract.failure.rows,
    }
    for name, rows in whole.items():
        if gap := next((before + 1 for before, after in pairwise(sorted(rows)) if after > before + 1), None):
            yield f"contract.{name}", f"there is a gap, with no row {gap}."
    if len(set(contract.board.given_names)) * len(set(contract.board.surnames)) < MIN_NAMES:
        yield "contract.board.surnames", f"with the given names, they must make {MIN_NAMES:,} different names."


def _mismatches(rules: Ruleset) -> Iterator[tuple[str, str]]:
    yield from _contract_mismatches(rules.contract)
    if any(before >= after for before, after in pairwise(rules.tiers.values())) or min(rules.tiers.values()):
        yield "tiers", "they start at 0, and each takes more ticks than the one before."
    for effect in set(rules.spy.suspicion) - {row.effect for row in rules.spy.troubles}:
        yield "spy.troubles", f"spy.suspicion needs a row with the effect “{effect}”."
    if len(rules.spy.skills) > 3:
        yield "spy.skills", "there can be 3 at most."
