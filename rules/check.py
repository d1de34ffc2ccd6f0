"""The roll that most activities share: 2d6 and an itemised modifier, read in three bands."""

from dataclasses import dataclass
from enum import StrEnum

from rules.dice import Dice, Rolled, throw
from rules.errors import RuleError
from rules.names import fold, split, tidy
from rules.ruleset import AbilityRule, CheckRule, RollRule, Ruleset
from rules.settings import Settings
from rules.sheet import Sheet, value_of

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
    RULE = "rule"  # A class, a score or a term of the rules, which needs nobody's acceptance.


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
    cap: int | None = None  # Where the bonuses stopped, if they came to more.
    penalties: Bonuses = ()  # Taken after the cap.

    @property
    def total(self) -> int:
        return self.roll.total + self.modifier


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


def ability(rule: AbilityRule, sheet: Sheet, name: str) -> Bonuses:
    rating = value_of(sheet.abilities, name)
    if rating is None or rule.low < rating < rule.high:
        return ()
    return (Bonus(Ground.RULE, f"{name} {rating}", 1 if rating >= rule.high else -1),)


def by_ability(rules: Ruleset, settings: Settings, sheet: Sheet, name: str, dice: Dice, others: Bonuses = ()) -> Check:
    """The roll of the clocks style. Its bands are called Poor, Mixed and Good."""
    return make(rules.clock_rolls[settings.clock_roll], ability(rules.abilities, sheet, name) + others, dice)


def make(rule: RollRule, bonuses: Bonuses, dice: Dice, penalties: Bonuses = ()) -> Check:
    return score(rule, throw(rule.dice, dice), bonuses, penalties)


def score(rule: RollRule, roll: Rolled, bonuses: Bonuses, penalties: Bonuses = ()) -> Check:
    cap = rule.cap if isinstance(rule, CheckRule) and worth(bonuses) > rule.cap else None
    modifier = (worth(bonuses) if cap is None else cap) + worth(penalties)
    total = roll.total + modifier
    band = Band.HIGH if total >= rule.high else Band.MIDDLE if total >= rule.middle else Band.LOW
    return Check(roll, bonuses, modifier, band, cap, penalties)
