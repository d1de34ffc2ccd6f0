"""Cultivating a relation."""

from dataclasses import dataclass

from rules import check
from rules.check import Band, Check
from rules.dice import Dice
from rules.relations import Tier
from rules.ruleset import Ruleset
from rules.sheet import Sheet


@dataclass(frozen=True, slots=True)
class Cultivated:
    check: Check
    before: int
    after: int


def cultivate(rules: Ruleset, sheet: Sheet, ticks: int, dice: Dice) -> Cultivated:
    rule = rules.cultivate
    result = check.make(rule.roll, check.ability(rules.abilities, sheet, rule.ability), dice)
    gain = {Band.LOW: 0, Band.MIDDLE: rule.middle_ticks, Band.HIGH: rule.high_ticks}[result.band]
    return Cultivated(result, ticks, min(ticks + gain, rules.tiers[Tier.INTIMATE]))
