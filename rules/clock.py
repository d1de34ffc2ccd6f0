"""A clock: ordered ticks, each of which may tell something."""

from dataclasses import dataclass, replace
from enum import StrEnum

from rules.errors import RuleError
from rules.names import fold

MAX_TICKS = 20
MAX_CLUE = 4000
UNWRITTEN = "?"


class Shape(StrEnum):
    LAYERS = "layers"
    PAYOFF = "payoff"
    OUTCOME = "outcome"  # The payoff is a deed, such as sabotage or a killing.


@dataclass(frozen=True, slots=True)
class Tick:
    text: str | None = None  # None until the DM writes it.
    silent: bool = False  # A step on the way to a single payoff, which tells nothing.
    deed: bool = False


Ticks = tuple[Tick, ...]


def tracker(steps: int | None, typed: str, shape: Shape) -> Ticks:
    """A tracker with a line for each step so far written, or with all the lines as its one payoff."""
    spaced = [line.strip() for line in typed.strip().splitlines()]
    lines = [line for line in spaced if fold(line)]
    if shape is Shape.LAYERS:
        steps = steps or len(lines)
    if not steps or steps > MAX_TICKS:
        raise RuleError(f"Say how many steps the tracker has, from 1 to {MAX_TICKS}.")
    if shape is not Shape.LAYERS:
        payoff = "\n".join(line for line in lines if line != UNWRITTEN) or None
        return (*[Tick(silent=True)] * (steps - 1), Tick(payoff, deed=shape is Shape.OUTCOME))
    if len(lines) > steps:
        raise RuleError(f"There are {len(lines)} lines of clues for {steps} steps. Write one line for each step.")
    if len(lines) < min(steps, len(spaced)):  # A wrong guess would hand a clue over early.
        raise RuleError(f"Is the empty line a step? Put {UNWRITTEN} on it if so, and otherwise remove it.")
    return (*(Tick(None if line == UNWRITTEN else line) for line in lines), *[Tick()] * (steps - len(lines)))


def spell(ticks: Ticks) -> str:
    """The clues as `tracker` reads them."""
    told = [tick.text or UNWRITTEN for tick in ticks if not tick.silent]
    while told[-1:] == [UNWRITTEN]:
        told.pop()
    return "\n".join(told)


def shape_of(ticks: Ticks) -> Shape:
    if ticks[-1].deed:
        return Shape.OUTCOME
    return Shape.PAYOFF if ticks[0].silent or "\n" in (ticks[0].text or "") else Shape.LAYERS


def written(ticks: Ticks, step: int, text: str) -> Ticks:
    """The ticks with a step, counted from 1, filled in."""
    return (*ticks[: step - 1], replace(ticks[step - 1], text=text), *ticks[step:])
