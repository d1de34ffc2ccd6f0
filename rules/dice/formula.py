"""A parsed dice expression, as frozen nodes."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "≥": operator.ge,
    "≤": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


@dataclass(frozen=True, slots=True)
class Selection:
    """Keep, or else drop, the `count` highest or lowest dice."""

    keep: bool
    highest: bool
    count: int


@dataclass(frozen=True, slots=True)
class Target:
    """Count the dice that meet a number, instead of adding them up."""

    comparison: str
    number: int

    def met_by(self, face: int) -> bool:
        return COMPARISONS[self.comparison](face, self.number)


@dataclass(frozen=True, slots=True)
class Pool:
    count: int
    sides: int
    explodes: bool = False
    selection: Selection | None = None
    target: Target | None = None


@dataclass(frozen=True, slots=True)
class Negated:
    inner: Node


@dataclass(frozen=True, slots=True)
class Bracketed:
    inner: Node


@dataclass(frozen=True, slots=True)
class Arithmetic:
    left: Node
    sign: str
    right: Node


type Node = int | Pool | Negated | Bracketed | Arithmetic


@dataclass(frozen=True, slots=True)
class Formula:
    root: Node
    unit: str = ""

    def __str__(self) -> str:
        return spell(self.root, spell_pool)


def spell(node: Node, pool: Callable[[Pool], str]) -> str:
    """Write an expression out. `pool` is called for each pool, in the order in which they are rolled."""
    match node:
        case int():
            return f"{node:,}"
        case Pool():
            return pool(node)
        case Negated(inner):
            return f"−{spell(inner, pool)}"
        case Bracketed(inner):
            return f"({spell(inner, pool)})"
        case Arithmetic(left, sign, right):
            return f"{spell(left, pool)} {sign} {spell(right, pool)}"


def spell_pool(pool: Pool) -> str:
    text = f"{pool.count}d{pool.sides}{'!' if pool.explodes else ''}"
    if chosen := pool.selection:
        text += f"{'k' if chosen.keep else 'd'}{'h' if chosen.highest else 'l'}{chosen.count}"
    if pool.target:
        text += f"{pool.target.comparison}{pool.target.number}"
    return text
