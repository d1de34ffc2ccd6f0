"""Exact odds against icepool."""

import timeit

from icepool import Die

from rules import odds
from rules.dice import parse
from rules.dice.spread import spread
from rules.ruleset import Side, default_ruleset
from rules.settings import Settings
from tests.support.oracle import search_by_icepool


def die(sides):
    return Die(range(1, sides + 1))


def search(seekers, hiders):
    def ours():
        found = odds.search(default_ruleset().search, Settings(), dict(zip(Side, (seekers, hiders), strict=True)), 1)
        return (*found.round.values(), found.search[Side.SEEKERS])

    return ours, lambda: search_by_icepool(seekers, hiders, 7)


def mean(notation, theirs):
    return lambda: spread(parse(notation)).mean, lambda: theirs().mean()


CASES = {
    "A search, 6 dice against 6": search([6], [6]),
    "A search, 7, 6 and 5 against 7 and 6": search([7, 6, 5], [7, 6]),
    "A search, twelve a side": search([*range(4, 16)], [*range(3, 15)]),
    "`2d6+1`": mean("2d6+1", lambda: 2 @ die(6) + 1),
    "`4d6kh3`": mean("4d6kh3", lambda: die(6).highest(4, 3)),
    "`10d10kh5`": mean("10d10kh5", lambda: die(10).highest(10, 5)),
    "`100d6`": mean("100d6", lambda: 100 @ die(6)),
}


async def main():
    print("\n| Odds | Stoolpigeon (µs) | icepool (µs) | Times as fast |\n|---|---|---|---|")
    for name, peers in CASES.items():
        assert peers[0]() == peers[1](), name
        ours, theirs = (min(timeit.repeat(each, number=10, repeat=5)) * 1e5 for each in peers)
        print(f"| {name} | {ours:,.0f} | {theirs:,.0f} | {theirs / ours:.1f} |")
