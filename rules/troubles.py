"""A spy's troubles: which one comes, and what becomes of it."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from rules.dice import Dice, Rolled, pick
from rules.names import fold
from rules.ruleset import Effect, SpyRule, Trouble, Troubles
from rules.sheet import Sheet

STORY = frozenset({Effect.LASTING, Effect.HOOK})  # These change no roll.
CLOSING = frozenset({Effect.FROZEN_OUT, Effect.COVER_BLOWN})
BLOCKING = CLOSING | {Effect.EXPENSE, Effect.QUANDARY}

_ONLY_IN_THE_WAY = frozenset({Effect.EXPENSE, Effect.QUANDARY, Effect.FROZEN_OUT})


@dataclass(frozen=True, slots=True)
class Drawn:
    roll: Rolled
    trouble: Trouble
    suspected: bool = False


def draw(rule: SpyRule, table: Troubles, standing: Collection[Effect], dice: Dice) -> Drawn | None:
    """None when a rival spy has the DM pick instead. Suspicion comes before that."""
    if Effect.SUSPICION in standing:
        roll, effect = pick(rule.suspicion, dice)
        return Drawn(roll, next(row for row in table + rule.troubles if row.effect is effect), suspected=True)
    return None if Effect.RIVAL in standing else Drawn(*pick(table, dice))


def as_it_falls(trouble: Trouble, *, last_step: bool, under_way: bool) -> Trouble:
    """A trouble with nothing left to hinder is a hook."""
    idle = (last_step and trouble.effect in _ONLY_IN_THE_WAY) or (trouble.effect is Effect.BLACKMAIL and not under_way)
    return replace(trouble, effect=Effect.HOOK) if idle else trouble


def repeats(new: Trouble, old: Trouble) -> bool:
    return new.effect is old.effect and (new.effect not in STORY or fold(new.name) == fold(old.name))


def reprisals(rule: SpyRule, table: Troubles) -> Troubles:
    """What a refused blackmailer can bring about. Whatever the table, they can end the operation."""
    lacking = CLOSING - {row.effect for row in table}
    rows = (*table, *(row for row in rule.troubles if row.effect in lacking))
    return tuple(row for row in dict.fromkeys(rows) if row.effect is not Effect.BLACKMAIL)


def hush_money(rule: SpyRule, sheet: Sheet) -> int:
    return max(sheet.level, 1) * rule.blackmail
