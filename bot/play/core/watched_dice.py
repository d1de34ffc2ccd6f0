"""The dice of one action. They remember how each fell, and use any that the DM has entered from the table."""

from collections import deque
from collections.abc import Sequence

from rules.dice import Dice, Formula
from rules.dice.entered import Throw
from rules.dice.formula import Pool, spell
from rules.dice.rolling import Forewarned


class WatchedDice(Forewarned):
    def __init__(self, source: Dice, entered: Sequence[Throw]) -> None:
        self.source = source
        self.fallen: list[tuple[int, int]] = []
        self.used: list[Throw] = []
        self._entered = [*entered]
        self._coming: deque[int | None] = deque()

    @property
    def unused(self) -> Sequence[Throw]:
        return self._entered

    def expect(self, formula: Formula) -> None:
        if self._entered:
            spell(formula.root, self._line_up)

    def randint(self, low: int, sides: int, /) -> int:
        face = (self._coming.popleft() if self._coming else None) or self.source.randint(low, sides)
        self.fallen.append((sides, face))
        return face

    def _line_up(self, pool: Pool) -> str:
        throw = next(
            (each for each in self._entered if (len(each.faces), each.sides) == (pool.count, pool.sides)), None
        )
        if throw:
            self._entered.remove(throw)
            self.used.append(throw)
        self._coming.extend(throw.faces if throw else [None] * pool.count)
        return ""
