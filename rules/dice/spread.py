"""The exact chance of each total of a formula."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from math import comb

from rules.dice.formula import Arithmetic, Bracketed, Formula, Negated, Node, Pool
from rules.dice.rolling import MAX_EXPLOSIONS, apply
from rules.errors import RuleError

MAX_PAIRS = 300_000  # Of totals, met in arithmetic or in keeping dice.
MAX_BITS = 4_000_000  # In the weights of all the pools.


@dataclass(frozen=True, slots=True)
class Spread:
    """How many ways each total can come up."""

    ways: dict[int, int]

    def chance(self, low: float, high: float = float("inf")) -> Fraction:
        """Of a total from `low` up to, but not including, `high`."""
        return Fraction(sum(ways for total, ways in self.ways.items() if low <= total < high), sum(self.ways.values()))

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), sum(self.ways.values()))


@dataclass(slots=True)
class _Budget:
    """The work that is left for one formula, so that no roll keeps the bot busy."""

    pairs: int = MAX_PAIRS
    bits: int = MAX_BITS

    def spend(self, pairs: int = 0, bits: int = 0) -> None:
        self.pairs -= pairs
        self.bits -= bits
        if self.pairs < 0 or self.bits < 0:
            raise RuleError("That has too many outcomes for exact odds. Try fewer or smaller dice.")


def spread(formula: Formula) -> Spread:
    return Spread(dict(sorted(_ways(formula.root, _Budget()).items())))


def summed(die: dict[int, int], count: int, budget: _Budget | None = None) -> dict[int, int]:
    """A die's weights are the digits of one long number, whose power then has the sum's weights as its digits."""
    low, span = min(die), max(die) - min(die)
    width = (sum(die.values()) ** count).bit_length() // 8 + 1
    (budget or _Budget()).spend(bits=width * 8 * (span * count + 1))
    packed = int.from_bytes(
        b"".join(die.get(low + at, 0).to_bytes(width, "little") for at in range(span + 1)), "little"
    )
    return _digits(packed**count, width, span * count + 1, low * count)


def _ways(node: Node, budget: _Budget) -> dict[int, int]:
    match node:
        case int():
            return {node: 1}
        case Pool():
            return _pool(node, budget)
        case Negated(inner):
            return {-total: ways for total, ways in _ways(inner, budget).items()}
        case Bracketed(inner):
            return _ways(inner, budget)
        case Arithmetic(left, sign, right):
            first, second, totals = _ways(left, budget), _ways(right, budget), Counter[int]()
            weight = max(first.values()) * max(second.values())
            budget.spend(len(first) * len(second) * (1 + weight.bit_length() // 256))
            for one, ways in first.items():
                for other, more in second.items():
                    totals[apply(one, sign, other)] += ways * more
            return totals


def _pool(pool: Pool, budget: _Budget) -> dict[int, int]:
    budget.spend(pool.sides * (MAX_EXPLOSIONS if pool.explodes else 1) * pool.count)
    scores = [int(pool.target.met_by(face)) if pool.target else face for face in range(1, pool.sides + 1)]
    if chosen := pool.selection:
        if pool.explodes:
            raise RuleError("I cannot work out odds for dice that both explode and are kept or dropped.")
        budget.spend(pool.sides * pool.count**2)
        kept = min(pool.count, chosen.count) if chosen.keep else max(0, pool.count - chosen.count)
        return _best(scores[::-1] if chosen.keep == chosen.highest else scores, pool.count, kept, budget)
    return summed(_exploding(scores) if pool.explodes else Counter(scores), pool.count, budget)


def _exploding(scores: list[int]) -> dict[int, int]:
    die, sides = Counter[int](), len(scores)
    for depth in range(MAX_EXPLOSIONS + 1):
        ways = sides ** (MAX_EXPLOSIONS - depth)
        for score in scores if depth == MAX_EXPLOSIONS else scores[:-1]:
            die[depth * scores[-1] + score] += ways
    return die


def _best(scores: list[int], count: int, kept: int, budget: _Budget) -> dict[int, int]:
    """The first `kept` dice count, with faces in the order of `scores`. Weights are packed as in `summed`."""
    width, length = (len(scores) ** count).bit_length() // 8 + 1, max(scores) * kept + 1
    budget.spend(bits=width * 8 * length * count * len(scores) // 50)  # Shifts cost far less than a power.
    done, placed = int(not kept) * len(scores) ** count, [1] + [0] * (kept - 1)  # By how many dice have a face.
    for at, score in enumerate(scores if kept else (), 1):
        step, lesser = 8 * width * score, len(scores) - at
        for before in reversed(range(kept)):
            ways, left, wanted = placed[before], count - before, kept - before
            # With too few showing this face, the rest are still to be placed. Otherwise the sum is settled.
            unsettled = 0
            for showing in range(wanted):
                unsettled += comb(left, showing) * lesser ** (left - showing)
                if showing:
                    placed[before + showing] += ways * comb(left, showing) << step * showing
            done += ways * ((lesser + 1) ** left - unsettled) << step * wanted
    return _digits(done, width, length, 0)


def _digits(packed: int, width: int, length: int, first: int) -> dict[int, int]:
    raw = packed.to_bytes(width * length, "little")
    digits = (int.from_bytes(raw[at * width : (at + 1) * width], "little") for at in range(length))
    return {total: ways for total, ways in enumerate(digits, first) if ways}
