"""A month's board. The dice fall in this order: carry-overs, how many, then each target's level."""

from collections.abc import Sequence
from itertools import count
from math import ceil, gcd
from zlib import crc32

from rules.contract.tables import BoardRule
from rules.contract.terms import Target
from rules.dice import Dice, handful, throw
from rules.schema import band

MAX_POPULATION = 2_000_000


def carries_over(rule: BoardRule, months: int, dice: Dice) -> bool:
    return all(handful(1, 100, dice).total <= rule.carry_over for _ in range(months))


def how_many(rule: BoardRule, population: int, dice: Dice) -> int:
    if population < rule.hamlet:
        return handful(1, rule.hamlet_die, dice).faces.count(1)
    return handful(ceil(population / rule.people_per_die), rule.die, dice).faces.count(1)


def target_level(rule: BoardRule, dice: Dice) -> int | None:
    """None is a special contract."""
    rolls = (throw(rule.level, dice).total for _ in range(2))
    return next((level for level in rolls if level < rule.special), None)


def target(rule: BoardRule, settlement: str, number: int, level: int) -> Target:
    """A settlement's nth target. No name comes round again until every one has been used."""
    names = len(rule.given_names) * len(rule.surnames)
    stride = next(each for each in count(names * 5 // 13) if gcd(each, names) == 1)
    surname, given = divmod((crc32(settlement.encode()) + number * stride) % names, len(rule.given_names))
    name, stations = f"{rule.given_names[given]} {rule.surnames[surname]}", band(rule.stations, level)
    return Target(name, stations[crc32(name.encode()) % len(stations)], level)


def thinned[T](contracts: Sequence[T], fewer: int) -> list[T]:
    """`fewer` percent are left out, to the nearest. One that is added to the end changes none of the others."""

    def kept(among: int) -> int:
        return (among * (100 - fewer) + 50) // 100

    return [each for at, each in enumerate(contracts) if kept(at + 1) > kept(at)]
