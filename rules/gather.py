"""Gathering rumors, in the trackers style. The dice fall in this order: price, check, flag."""

from dataclasses import dataclass, replace

from rules import check
from rules.check import Band, Bonus, Bonuses, Check, Ground
from rules.dice import Dice, Rolled, pick
from rules.ruleset import GatherRule, Slant

ANYTHING = "anything interesting"
MAX_TOPIC = 100
MAX_METHOD = 500


@dataclass(frozen=True, slots=True)
class Inquiry:
    """What a character asks, of whom and how, and what they bring to it."""

    about: str
    source: str
    how: str
    advantages: Bonuses
    offered: int


@dataclass(frozen=True, slots=True)
class Gathered:
    """All that the player sees of the roll."""

    price: Rolled
    bribe: int
    check: Check

    @property
    def cost(self) -> int:
        return self.price.total + self.bribe


@dataclass(frozen=True, slots=True)
class Flag:
    """The hidden suggestion to the DM of how honest a middling rumor should be."""

    roll: Rolled
    slant: Slant


def gather(rule: GatherRule, inquiry: Inquiry, price: Rolled, purse: int | None, dice: Dice) -> Gathered:
    """Only the coins that buy something are taken: whole steps, under the cap, and in the purse."""
    spare = inquiry.offered if purse is None else min(inquiry.offered, purse - price.total)
    steps = max(0, min(spare // rule.bribe_step, rule.check.cap - check.worth(inquiry.advantages)))
    bribe = (Bonus(Ground.BRIBE, "", steps),) if steps else ()
    return Gathered(price, steps * rule.bribe_step, check.make(rule.check, inquiry.advantages + bribe, dice))


def strike(rule: GatherRule, gathered: Gathered, struck: Bonuses) -> Gathered:
    """Score the same dice again, without the advantages that the DM finds irrelevant."""
    kept = tuple(bonus for bonus in gathered.check.bonuses if bonus not in struck)
    return replace(gathered, check=check.score(rule.check, gathered.check.roll, kept))


def flag(rule: GatherRule, gathered: Gathered, dice: Dice, earlier: Flag | None = None) -> Flag | None:
    """A flag goes with the middle band alone, and is rolled once."""
    if gathered.check.band is not Band.MIDDLE:
        return None
    return earlier or Flag(*pick(rule.flag, dice))
