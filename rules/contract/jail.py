"""A sentence of hard labor."""

from math import ceil

from rules.contract.tables import JailRule
from rules.contract.terms import Chance


def tries_left(days_served: int, week: int, used: int) -> int:
    """There is one for each week that has begun."""
    return days_served // week + 1 - used


def escape(rule: JailRule, level: int) -> Chance:
    return Chance(rule.escape_per_level * level)


def release(rule: JailRule, days_left: int, week: int) -> int:
    return ceil(days_left / week) * rule.release_per_week
