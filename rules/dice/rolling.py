"""Rolling a formula. Every die is one `randint(1, sides)`, and results keep every die."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from rules.dice.formula import Arithmetic, Bracketed, Formula, Negated, Node, Pool, Selection
from rules.errors import RuleError

MAX_EXPLOSIONS = 100


class Dice(Protocol):
    """The part of `random.Random` that the rules use."""

    def randint(self, a: int, b: int, /) -> int: ...


class Forewarned(ABC):
    """Dice that are told of each roll before it is made."""

    @abstractmethod
    def expect(self, formula: Formula) -> None:
        pass


class Handful(NamedTuple):
    """How one pool fell. `dropped` holds positions in `faces`."""

    faces: tuple[int, ...]
    dropped: tuple[int, ...]


class Roll(NamedTuple):
    formula: Formula
    handfuls: tuple[Handful, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Rolled:
    """A roll as the game remembers it, whatever becomes of the rule that asked for it."""

    notation: str
    faces: tuple[int, ...]
    total: int


def roll(formula: Formula, dice: Dice) -> Roll:
    handfuls: list[Handful] = []
    total = _value(formula.root, dice, handfuls)
    return Roll(formula, tuple(handfuls), total)


def throw(formula: Formula, dice: Dice) -> Rolled:
    if isinstance(dice, Forewarned):
        dice.expect(formula)
    _, handfuls, total = roll(formula, dice)
    return Rolled(str(formula), tuple(face for each in handfuls for face in each.faces), total)


def handful(count: int, sides: int, dice: Dice) -> Rolled:
    return throw(Formula(Pool(count, sides)), dice)


def pick[T](table: Sequence[T], dice: Dice) -> tuple[Rolled, T]:
    """Roll on a table, with a die that has a side for each row."""
    rolled = handful(1, len(table), dice)
    return rolled, table[rolled.total - 1]


def _value(node: Node, dice: Dice, handfuls: list[Handful]) -> int:
    # isinstance, because class patterns cost twice as much on this hot path.
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return _pool(node, dice, handfuls)
    if isinstance(node, Arithmetic):
        return apply(_value(node.left, dice, handfuls), node.sign, _value(node.right, dice, handfuls))
    wrapper: Negated | Bracketed = node
    inner = _value(wrapper.inner, dice, handfuls)
    return -inner if isinstance(wrapper, Negated) else inner


def apply(left: int, sign: str, right: int) -> int:
    if sign == "+":
        return left + right
    if sign == "−":
        return left - right
    if sign == "×":
        return left * right
    if right == 0:
        raise RuleError("That roll divides by zero.")
    return left // right


def _pool(pool: Pool, dice: Dice, handfuls: list[Handful]) -> int:
    randint, sides = dice.randint, pool.sides
    faces = _exploding(pool, dice) if pool.explodes else [randint(1, sides) for _ in range(pool.count)]
    dropped = _dropped(faces, pool.selection) if pool.selection else ()
    handfuls.append(Handful(tuple(faces), dropped))
    for position in reversed(dropped):
        del faces[position]
    return sum(map(pool.target.met_by, faces)) if pool.target else sum(faces)


def _exploding(pool: Pool, dice: Dice) -> list[int]:
    faces = []
    for _ in range(pool.count):
        for _ in range(1 + MAX_EXPLOSIONS):
            faces.append(dice.randint(1, pool.sides))
            if faces[-1] != pool.sides:
                break
    return faces


def _dropped(faces: list[int], selection: Selection) -> tuple[int, ...]:
    ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=selection.highest)
    return tuple(sorted(ranked[selection.count :] if selection.keep else ranked[: selection.count]))
