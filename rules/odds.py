"""The exact odds of a check, and of a search."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import comb, inf, prod

from rules import check
from rules.check import Band, Bonuses
from rules.dice import Rolled
from rules.dice.spread import spread, summed
from rules.ruleset import RollRule, SearchRule, Side
from rules.search import pool
from rules.settings import Settings


@dataclass(frozen=True, slots=True)
class Bands:
    modifier: int
    chances: dict[Band, Fraction]


@dataclass(frozen=True, slots=True)
class SearchOdds:
    round: dict[Side, Fraction]
    search: dict[Side, Fraction]


def bands(rule: RollRule, bonuses: Bonuses, penalties: Bonuses = ()) -> Bands:
    modifier, totals = check.score(rule, Rolled("", (), 0), bonuses, penalties).modifier, spread(rule.dice)
    edges = (-inf, rule.middle - modifier, rule.high - modifier, inf)
    return Bands(modifier, {band: totals.chance(edges[at], edges[at + 1]) for at, band in enumerate(Band)})


def search(
    rule: SearchRule, settings: Settings, pools: dict[Side, Sequence[int]], attempt: int, victories: Sequence[Side] = ()
) -> SearchOdds:
    """With everyone rolling these dice in each round."""
    size = 2 * max(max(each) for each in pools.values()) + 1
    seekers, hiders = ([_at_most(rule, settings, side, dice, attempt, size) for dice in pools[side]] for side in Side)
    best = [prod(each[score] for each in seekers) for score in range(size)]  # At most this.
    worst = [prod(each[-1] - each[score] for each in hiders) for score in range(size)]  # More than this.
    all_hiders, exactly = (
        prod(each[-1] for each in hiders),
        [now - before for before, now in zip([0, *best], best, strict=False)],
    )
    seek = sum(ways * (all_hiders - worst[score - 1]) for score, ways in enumerate(exactly) if score)
    hide = sum(ways * worst[score] for score, ways in enumerate(exactly))
    per_round = {
        Side.SEEKERS: Fraction(seek, best[-1] * all_hiders),
        Side.HIDERS: Fraction(hide, best[-1] * all_hiders),
    }
    if not seek + hide:
        return SearchOdds(per_round, per_round)
    needed, spare = (rule.victories - victories.count(side) for side in Side)
    rounds = max(1, needed + spare - 1)  # After this many that are not ties, one side has won.
    ways = sum(comb(rounds, won) * seek**won * hide ** (rounds - won) for won in range(max(0, needed), rounds + 1))
    discovery = Fraction(ways, (seek + hide) ** rounds)
    return SearchOdds(per_round, {Side.SEEKERS: discovery, Side.HIDERS: 1 - discovery})


def _at_most(rule: SearchRule, settings: Settings, side: Side, dice: int, attempt: int, size: int) -> list[int]:
    """The ways to score at most 0, 1, 2 and so on."""
    needed = pool.difficulty(rule, side, attempt)
    die = Counter(pool.worth(rule, settings, face, needed) for face in range(1, rule.die + 1))
    ways = [0] * size
    for total, count in summed(die, dice).items():
        ways[max(0, total)] += count
    return [*accumulate(ways)]
