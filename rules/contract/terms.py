"""A job's terms: the fee, the chance, and the time that it takes."""

from dataclasses import dataclass

from rules.check import Bonus, Bonuses, Ground, worth
from rules.contract.tables import ContractRule, Difficulty, Grid
from rules.dice import Dice, Rolled, handful
from rules.schema import band
from rules.sheet import Sheet, value_of

MAX_OUTLINE = 1000
MAX_MODIFIER = 100


@dataclass(frozen=True, slots=True)
class Special:
    outline: str
    difficulty: Difficulty
    fee: int


@dataclass(frozen=True, slots=True)
class Target:
    name: str
    station: str
    level: int
    special: Special | None = None


@dataclass(frozen=True, slots=True)
class Chance:
    """In percent."""

    base: int
    bonuses: Bonuses = ()

    @property
    def total(self) -> int:
        return self.base + worth(self.bonuses)


@dataclass(frozen=True, slots=True)
class Percentile:
    roll: Rolled
    chance: Chance

    @property
    def made(self) -> bool:
        return self.missed_by <= 0

    @property
    def missed_by(self) -> int:
        return self.roll.total - self.chance.total


@dataclass(frozen=True, slots=True)
class Duration:
    roll: Rolled
    days: int


def level_of(rule: ContractRule, sheet: Sheet) -> int:
    """The assassin level, as the tables read it."""
    return min(value_of(sheet.classes, rule.assassin) or 0, rule.top_level)


def fee(rule: ContractRule, level: int, target: Target) -> int:
    return target.special.fee if target.special else _look_up(rule.fee, level, target.level)


def chance(rule: ContractRule, level: int, target: Target, failures: int, plan: int = 0, shame: int = 0) -> Chance:
    """Where the table gives no chance, nothing adds one."""
    base = _look_up(rule.chance, level, target.level)
    parts = {"earlier failures": failures * rule.retry, "the plan": plan, "hurt pride": shame}
    return Chance(base, itemised(parts) if base else ())


def itemised(parts: dict[str, int]) -> Bonuses:
    return tuple(Bonus(Ground.RULE, reason, value) for reason, value in parts.items() if value)


def try_for(odds: Chance, dice: Dice) -> Percentile:
    return Percentile(handful(1, 100, dice), odds)


def duration(rule: ContractRule, target: Target, dice: Dice) -> Duration:
    roll = handful(target.level + 1, rule.time_die, dice)
    return Duration(roll, max(1, sum(face >= rule.day_from for face in roll.faces)))


def _look_up(grid: Grid, level: int, target: int) -> int:
    return band(dict(zip(grid.columns, band(grid.rows, level), strict=True)), target)
