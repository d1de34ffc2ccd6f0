"""Gathering, in the clocks style, and the DM's stock of rumors. The dice fall in this order: check, then its sequel."""

from dataclasses import dataclass

from rules import check, marks
from rules.check import Band, Check
from rules.dice import Dice, Rolled, pick, throw
from rules.errors import RuleError
from rules.names import fold, tidy, unlisted
from rules.ruleset import Ruleset, Snag
from rules.settings import Settings
from rules.sheet import Sheet

MAX_RUMOR = 1000
MAX_STOCK = 500  # About one target.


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
    false: bool | None  # None if it has no mark.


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
    """A rumor on each line, each once."""
    rumors: dict[str, Hearsay] = {}
    for line in filter(fold, map(unlisted, typed.splitlines())):
        marked = marks.read(line)
        if marked.wall is not None or marked.branch is not None:
            raise RuleError(f"A rumor has no wall or branch, and “{line[:40]}” is marked with one.")
        rumor = Hearsay(tidy(marked.text, "A rumor", MAX_RUMOR), marked.false)
        if bool(rumors.setdefault(fold(rumor.text), rumor).false) != bool(rumor.false):
            raise RuleError(f"“{rumor.text[:40]}” is there twice, once as false and once not.")
    if not rumors:
        raise RuleError("Write a rumor on each line.")
    return [*rumors.values()]
