"""Spying, in the trackers style. The dice fall in this order: price, check, trouble."""

from dataclasses import dataclass
from math import ceil

from rules import check
from rules.check import Band, Bonus, Bonuses, Check, Ground
from rules.dice import Dice, Rolled, pick
from rules.names import fold
from rules.ruleset import SpyRule, Trouble
from rules.sheet import Sheet, value_of

MAX_TARGET = 80
MAX_GOAL = 200
MAX_PLAN = 1000


@dataclass(frozen=True, slots=True)
class Scheme:
    """Whom a character spies on, to what end and how, and what they bring to it."""

    target: str
    goal: str
    plan: str
    advantages: Bonuses


@dataclass(frozen=True, slots=True)
class Drawn:
    roll: Rolled
    trouble: Trouble


@dataclass(frozen=True, slots=True)
class Attempt:
    check: Check
    drawn: Drawn | None

    @property
    def steps(self) -> bool:
        return self.check.band is not Band.LOW


def revised(rule: SpyRule, scheme: Scheme, goal: str, plan: str, contacts: str, edges: str) -> Scheme:
    """A scheme with whatever a player newly says of it. Saying the same again changes nothing."""
    advantages = scheme.advantages + check.named(rule.check, Ground.CONTACT, contacts, scheme.advantages)
    advantages += check.named(rule.check, Ground.EDGE, edges, advantages)
    return Scheme(scheme.target, _reworded(scheme.goal, goal), _reworded(scheme.plan, plan), advantages)


def training(rule: SpyRule, sheet: Sheet) -> Bonuses:
    """A share of each sneaking class's level, rounded up."""
    return tuple(
        Bonus(Ground.TRAINING, f"{name.title()} {level}", ceil(level / levels))
        for name, levels in rule.levels_per_point.items()
        if (level := value_of(sheet.classes, name))
    )


def attempt(rule: SpyRule, sheet: Sheet, scheme: Scheme, dice: Dice) -> Attempt:
    result = check.make(rule.check, training(rule, sheet) + scheme.advantages, dice)
    return Attempt(result, None if result.band is Band.HIGH else Drawn(*pick(rule.troubles, dice)))


def _reworded(old: str, new: str) -> str:
    return old if fold(new) in ("", fold(old)) else new.strip()
