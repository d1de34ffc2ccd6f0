"""Parsing and rolling against d20: both cached, on the same seeded generator."""

import random
import re
import sys
import timeit

lazy import d20

from rules.dice import parse, roll

EXPRESSIONS = ["1d20", "2d6+1", "1d6*25", "4d6kh3", "2d20kl1+5", "(1d8+4)*2", "1d6*1d6*10", "8d6+2d8+3", "100d6"]
ROLLS = 2000


def microseconds(rolling):
    random.seed(1)
    return min(timeit.repeat(rolling, number=ROLLS, repeat=5)) / ROLLS * 1e6


async def main():
    sys.modules.update(sre_parse=re._parser, sre_constants=re._constants)  # Old names, which d20's parser imports.
    print("\n| Dice | Stoolpigeon (µs) | d20 (µs) | Times as fast |\n|---|---|---|---|")
    for text in EXPRESSIONS:
        peers = (lambda text=text: roll(parse(text), random).total, lambda text=text: d20.roll(text).total)
        totals = []
        for rolling in peers:
            random.seed(1)
            totals.append([rolling() for _ in range(50)])
        assert totals[0] == totals[1], f"The two read {text} differently."
        ours, theirs = map(microseconds, peers)
        print(f"| `{text}` | {ours:.1f} | {theirs:.1f} | {theirs / ours:.1f} |")
