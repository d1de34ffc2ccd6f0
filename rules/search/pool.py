"""A check in a search: a d10 for each point of an attribute and a skill."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.dice import Dice, Rolled, handful
from rules.errors import RuleError
from rules.names import fold, tidy
from rules.ruleset import SearchRule, Side
from rules.settings import Settings
from rules.sheet import Rating, Ratings, value_of

MAX_RATING = 10
MAX_TRAIT = 30
MAX_WHY = 300


@dataclass(frozen=True, slots=True)
class Check:
    traits: Ratings
    why: str
    difficulty: int
    roll: Rolled
    successes: int


def traits(rule: SearchRule, side: Side, attribute: str, skill: str) -> tuple[str, str]:
    """What is left blank is the side's basic trait."""
    basic = rule.sides[side]
    pair = _trait(attribute or basic.attribute), _trait(skill or basic.skill)
    if fold(pair[0]) == fold(pair[1]):
        raise RuleError("A check takes two different traits: an attribute and a skill.")
    return pair


def unusual(rule: SearchRule, side: Side, names: Sequence[str]) -> list[str]:
    """Those that need a justification, and serve once."""
    basic = rule.sides[side]
    return [name for name in names if fold(name) not in (fold(basic.attribute), fold(basic.skill))]


def difficulty(rule: SearchRule, side: Side, attempt: int) -> int:
    return rule.sides[side].difficulty + (attempt - 1) * rule.sides[side].harder


def rated(known: Ratings, names: Sequence[str]) -> Ratings:
    ratings = tuple(Rating(name, value_of(known, name) or 0) for name in names)
    for each in ratings:
        if not 0 <= each.value <= MAX_RATING:
            raise RuleError(f"In a search a trait is rated from 0 to {MAX_RATING}, and {each.name} is {each.value}.")
    return ratings


def roll(rule: SearchRule, settings: Settings, ratings: Ratings, why: str, needed: int, dice: Dice) -> Check:
    rolled = handful(sum(each.value for each in ratings), rule.die, dice)
    return Check(ratings, why, needed, rolled, successes(rule, settings, rolled.faces, needed))


def successes(rule: SearchRule, settings: Settings, faces: Sequence[int], needed: int) -> int:
    return max(0, sum(worth(rule, settings, face, needed) for face in faces))


def worth(rule: SearchRule, settings: Settings, face: int, needed: int) -> int:
    if face >= needed:
        return 2 if settings.tens_twice and face == rule.die else 1
    return -1 if settings.ones_cancel and face == 1 else 0


def _trait(typed: str) -> str:
    """A name that a sheet can hold, so "Law/Civil" is "Law Civil"."""
    if any(letter.isdigit() for letter in typed):
        raise RuleError("Name a trait without its rating. If the sheet lacks that, you are asked.")
    name = tidy(typed.translate(str.maketrans("/,;:=", "     ")), "A trait", MAX_TRAIT)
    return name[:1].upper() + name[1:]
