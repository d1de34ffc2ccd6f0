"""The roll that gathering and spying share: 2d6 and a capped modifier, read in three bands."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Rolled, throw
from rules.errors import RuleError
from rules.names import fold, split, tidy
from rules.ruleset import CheckRule

MAX_NAMED = 6
MAX_REASON = 100


class Band(StrEnum):
    LOW = "low"
    MIDDLE = "middle"
    HIGH = "high"


class Ground(StrEnum):
    """What a bonus rests on."""

    RELATION = "relation"
    CONTACT = "contact"
    EDGE = "edge"
    BRIBE = "bribe"
    TRAINING = "training"


@dataclass(frozen=True, slots=True)
class Bonus:
    ground: Ground
    reason: str
    value: int


Bonuses = tuple[Bonus, ...]


@dataclass(frozen=True, slots=True)
class Check:
    roll: Rolled
    bonuses: Bonuses
    modifier: int
    band: Band

    @property
    def total(self) -> int:
        return self.roll.total + self.modifier

    @property
    def capped(self) -> bool:
        return worth(self.bonuses) > self.modifier


def worth(bonuses: Bonuses) -> int:
    return sum(bonus.value for bonus in bonuses)


def named(rule: CheckRule, ground: Ground, typed: str, already: Bonuses = ()) -> Bonuses:
    """The relations, contacts or edges in a typed list, less those that count already."""
    counted = {fold(bonus.reason) for bonus in already}
    names = [name for name in split(typed) if fold(name) not in counted]
    if len(names) + sum(bonus.ground is ground for bonus in already) > MAX_NAMED:
        raise RuleError(f"Name {MAX_NAMED} {ground}s at most. Bonuses stop at +{rule.cap} anyway.")
    value = rule.edge if ground is Ground.EDGE else rule.relation
    return tuple(Bonus(ground, tidy(name, f"Each {ground}", MAX_REASON), value) for name in names)


def make(rule: CheckRule, bonuses: Bonuses, dice: Dice) -> Check:
    return score(rule, throw(rule.dice, dice), bonuses)


def score(rule: CheckRule, roll: Rolled, bonuses: Bonuses) -> Check:
    modifier = min(worth(bonuses), rule.cap)
    total = roll.total + modifier
    band = Band.HIGH if total >= rule.high else Band.MIDDLE if total >= rule.middle else Band.LOW
    return Check(roll, bonuses, modifier, band)
