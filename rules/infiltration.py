"""Spying, in the clocks style. The dice fall in this order: check, heat."""

import re
from dataclasses import dataclass, replace

from rules import check
from rules.check import Band, Bonus, Bonuses, Check, Ground
from rules.conditions import Heat
from rules.dice import Dice, Rolled, pick
from rules.names import fold
from rules.relations import Tier
from rules.ruleset import HeatRow, InfiltrationRule, Ruleset
from rules.settings import Settings
from rules.sheet import Sheet

_PADDING = re.compile(
    r"\b(?:an?|at least|tier|of|level|relation(?:ship)?|or (?:better|above|higher))\b|[:+.]", re.IGNORECASE
)


@dataclass(frozen=True, slots=True)
class Week:
    check: Check
    heat: Heat  # As the roll leaves it.
    points: int = 0
    die: Rolled | None = None
    row: HeatRow | None = None


def spy(rules: Ruleset, settings: Settings, sheet: Sheet, heat: Heat, dice: Dice) -> Week:
    rule = rules.infiltration
    result, heat = (
        check.by_ability(rules, settings, sheet, rule.ability, dice, absences(rule, heat)),
        replace(heat, missed=0),
    )
    if result.band is Band.HIGH:
        return Week(result, heat, rule.points)
    if result.band is Band.MIDDLE:
        return Week(result, warmed(rule, heat, 1), 1)
    die, row = pick(rule.heat, dice)
    if die.total > heat.level:
        return Week(result, warmed(rule, heat, 1), die=die)
    return Week(result, warmed(rule, heat, row.heat), die=die, row=row)


def absences(rule: InfiltrationRule, heat: Heat) -> Bonuses:
    return (Bonus(Ground.RULE, "missed weeks", heat.missed * rule.missed),) if heat.missed else ()


def warmed(rule: InfiltrationRule, heat: Heat, change: int) -> Heat:
    return replace(heat, level=max(0, min(heat.level + change, len(rule.heat))))


def tier_of(wall: str) -> Tier | None:
    """The tier of relation that a wall demands, if it names one."""
    return next((tier for tier in Tier if tier == fold(_PADDING.sub("", wall))), None)
