"""Gathering, in the clocks style, and the DM's stock of rumors. The dice fall in this order: check, then its sequel."""

import re
from dataclasses import dataclass

from rules import check
from rules.check import Band, Check
from rules.dice import Dice, Rolled, pick, throw
from rules.errors import RuleError
from rules.names import fold, tidy, unlisted
from rules.ruleset import Ruleset, Snag
from rules.settings import Settings
from rules.sheet import Sheet

MAX_RUMOR = 1000
MAX_STOCK = 500  # About one target.

_WORDS = r"true|false|t|f"
_VERDICT = re.compile(
    rf"[\[(]\s*({_WORDS})\s*[\])]|^({_WORDS})\s*(?:[:\t|]|\s[-–—]\s)|(?:[\t|]|\s[-–—]\s)\s*({_WORDS})\.?$",
    re.IGNORECASE,
)
_BOTCHED = re.compile(r"[\[(][^\])]*\b(?:true|false|fasle|flase|lie)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Asked:
    check: Check
    ticks: int = 0
    how_many: Rolled | None = None
    snag: tuple[Rolled, Snag] | None = None
    bribe: Rolled | None = None


@dataclass(frozen=True, slots=True)
class Hearsay:
    text: str
    false: bool


def ask_around(rules: Ruleset, settings: Settings, sheet: Sheet, dice: Dice) -> Asked:
    rule = rules.rumors
    result = check.by_ability(rules, settings, sheet, rule.ability, dice)
    if result.band is Band.HIGH:
        return Asked(result, (how_many := throw(rule.good, dice)).total, how_many)
    if result.band is Band.MIDDLE:
        return Asked(result, rule.mixed)
    snag = pick(rule.snags, dice)
    return Asked(result, snag=snag, bribe=throw(rule.bribe, dice) if snag[1] is Snag.BRIBE else None)


def read(typed: str) -> list[Hearsay]:
    """A rumor on each line. It is true unless it is marked [false], (F) or the like, and no mark stays in its text."""
    rumors = []
    for line in filter(fold, map(unlisted, typed.splitlines())):
        verdicts = {"".join(found)[0].lower() for found in _VERDICT.findall(line)}
        text = _VERDICT.sub(" ", line)
        if len(verdicts) > 1 or _BOTCHED.search(text):
            raise RuleError(f"Is “{line[:40]}” true? Mark it [true] or [false], with nothing else in the brackets.")
        rumors.append(Hearsay(tidy(text, "A rumor", MAX_RUMOR), verdicts == {"f"}))
    if not rumors:
        raise RuleError("Write a rumor on each line.")
    return rumors
