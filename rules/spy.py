"""Spying, in the trackers style. The dice fall in this order: price, check, trouble."""

from dataclasses import dataclass, replace
from math import ceil

from rules import check
from rules.check import Bonus, Bonuses, Check, Ground
from rules.dice import Dice
from rules.names import fold
from rules.ruleset import SpyRule
from rules.settings import System
from rules.sheet import Sheet, value_of

MAX_TARGET = 100
MAX_GOAL = 200
MAX_PLAN = 1000
MAX_OPERATIONS = 25  # Under way, for one character.


@dataclass(frozen=True, slots=True)
class Scheme:
    """Whom a character spies on, to what end and how, and what they bring to it."""

    target: str
    goal: str = ""
    plan: str = ""
    advantages: Bonuses = ()
    skills: tuple[str, ...] = ()  # Those that the DM finds the plan to rely on, in Jorune.


def revised(rule: SpyRule, scheme: Scheme, goal: str, plan: str, contacts: str, edges: str) -> Scheme:
    """A scheme with whatever a player newly says of it. Saying the same again changes nothing."""
    advantages = scheme.advantages + check.named(rule.check, Ground.CONTACT, contacts, scheme.advantages)
    advantages += check.named(rule.check, Ground.EDGE, edges, advantages)
    return replace(scheme, goal=_reworded(scheme.goal, goal), plan=_reworded(scheme.plan, plan), advantages=advantages)


def training(rule: SpyRule, system: System, sheet: Sheet, scheme: Scheme) -> Bonuses:
    """In Jorune, each skill that the plan relies on. In D&D, a share of each sneaking class's level, rounded up."""
    if system is System.JORUNE:
        return tuple(
            Bonus(Ground.RULE, skill, rank) for skill in scheme.skills if (rank := value_of(sheet.skills, skill))
        )
    return tuple(
        Bonus(Ground.RULE, f"{name.title()} {level}", ceil(level / levels))
        for name, levels in rule.levels_per_point.items()
        if (level := value_of(sheet.classes, name))
    )


def attempt(rule: SpyRule, system: System, sheet: Sheet, scheme: Scheme, dice: Dice, penalties: Bonuses = ()) -> Check:
    """Any band but the lowest is a step, and any but the highest is trouble."""
    return check.make(rule.check, training(rule, system, sheet, scheme) + scheme.advantages, dice, penalties)


def _reworded(old: str, new: str) -> str:
    return old if fold(new) in ("", fold(old)) else new.strip()
