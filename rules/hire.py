"""Hiring a relation to spy."""

from dataclasses import dataclass

from rules import check
from rules.check import Bonus, Bonuses, Ground
from rules.dice import Dice, Rolled, parse, throw
from rules.relations import Tier
from rules.ruleset import Danger, HireRule
from rules.sheet import Sheet, value_of

MAX_ASKED = 20


@dataclass(frozen=True, slots=True)
class Spy:
    """A relation, on the terms that they were offered."""

    name: str
    sheet: Sheet
    wage: int


@dataclass(frozen=True, slots=True)
class Answer:
    spy: Spy
    roll: Rolled
    bonuses: Bonuses
    willing: bool


@dataclass(frozen=True, slots=True)
class Trace:
    """The hidden roll for whether a blown cover leads to the employer."""

    roll: Rolled
    chance: int

    @property
    def found(self) -> bool:
        return self.roll.total <= self.chance


def wage(rule: HireRule, sheet: Sheet, *, double_pay: bool) -> int:
    rates = [rate for name, rate in rule.wage_by_class.items() if value_of(sheet.classes, name)]
    return (sheet.level * max(rates, default=rule.wage) or rule.wage_at_level_0) * (2 if double_pay else 1)


def ask(rule: HireRule, name: str, sheet: Sheet, tier: Tier, danger: Danger, dice: Dice, *, double_pay: bool) -> Answer:
    terms = ((tier, rule.tiers[tier]), (danger, rule.danger[danger]), ("double pay", rule.double_pay * double_pay))
    bonuses = tuple(Bonus(Ground.RULE, str(reason), value) for reason, value in terms if value)
    roll = throw(rule.dice, dice)
    spy = Spy(name, sheet, wage(rule, sheet, double_pay=double_pay))
    return Answer(spy, roll, bonuses, roll.total + check.worth(bonuses) >= rule.willing)


def penalties(rule: HireRule) -> Bonuses:
    return (Bonus(Ground.RULE, "a hired spy", rule.penalty),)


def trace(rule: HireRule, dice: Dice) -> Trace:
    return Trace(throw(parse("d100"), dice), rule.trace)
